// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_level::Acoustics) { if let earwitness_level::Acoustics { .. } = it { } }
fn _2(it: &earwitness_level::Arrival) { if let earwitness_level::Arrival { distance: f0, direction: f1, straight: f2, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _3(it: &earwitness_level::Bake) { if let earwitness_level::Bake { .. } = it { } }
fn _4(it: &earwitness_level::BakeError) { if let earwitness_level::BakeError::Invalid { 0: f0 } = it { let _: *const earwitness_core::InvalidSetting = f0; matches!(it, earwitness_level::BakeError::Invalid(..)); } }
fn _5(it: &earwitness_level::BakeError) { if let earwitness_level::BakeError::Cancelled {  } = it { matches!(it, earwitness_level::BakeError::Cancelled); } }
fn _6(it: &earwitness_level::BakeError) { if let earwitness_level::BakeError::Unreadable { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness_level::BakeError::Unreadable(..)); } }
fn _7(it: &earwitness_level::BakeError) { if let earwitness_level::BakeError::OtherLevel {  } = it { matches!(it, earwitness_level::BakeError::OtherLevel); } }
fn _8(it: &earwitness_level::BakeProgress) { if let earwitness_level::BakeProgress { stage: f0, share: f1, .. } = it { let _: *const earwitness_level::BakeStage = f0; let _: *const earwitness_core::Scalar = f1; } }
const _: () = assert!(earwitness_level::BakeStage::Walking as i64 == 0);
const _: () = assert!(earwitness_level::BakeStage::Edges as i64 == 1);
const _: () = assert!(earwitness_level::BakeStage::Floors as i64 == 2);
const _: () = assert!(earwitness_level::BakeStage::Corners as i64 == 3);
const _: () = assert!(earwitness_level::BakeStage::Passages as i64 == 4);
const _: () = assert!(earwitness_level::BakeStage::Crowds as i64 == 5);
const _: () = assert!(earwitness_level::BakeStage::Doors as i64 == 6);
const _: () = assert!(earwitness_level::BakeStage::Paths as i64 == 7);
const _: () = assert!(earwitness_level::BakeStage::Doorways as i64 == 8);
const _: () = assert!(earwitness_level::BakeStage::Turns as i64 == 9);
fn _19(it: &earwitness_level::BodySize) { if let earwitness_level::BodySize { radius: f0, height: f1, step: f2, slope_degrees: f3, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; } }
fn _20(it: &earwitness_level::Cell) { if let earwitness_level::Cell { floor: f0, column: f1, row: f2 } = it { let _: *const u32 = f0; let _: *const u32 = f1; let _: *const u32 = f2; } }
fn _21(it: &earwitness_level::Door) { if let earwitness_level::Door { name: f0, cells: f1, material: f2, open: f3, locked: f4, key: f5, .. } = it { let _: *const String = f0; let _: *const Vec<earwitness_level::Cell> = f1; let _: *const earwitness_core::MaterialId = f2; let _: *const bool = f3; let _: *const bool = f4; let _: *const Option<earwitness_core::KeyId> = f5; } }
fn _22(it: &earwitness_level::Floor) { if let earwitness_level::Floor { elevation: f0, sound_loss: f1, cells: f2, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const Option<earwitness_core::Scalar> = f1; let _: *const Vec<u8> = f2; } }
fn _23(it: &earwitness_level::HidingPlace) { if let earwitness_level::HidingPlace { name: f0, at: f1, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Vec3 = f1; } }
fn _24(it: &earwitness_level::Lamp) { if let earwitness_level::Lamp { name: f0, at: f1, radius: f2, brightness: f3, on: f4, facing: f5, cone_degrees: f6, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const bool = f4; let _: *const earwitness_core::Vec3 = f5; let _: *const earwitness_core::Scalar = f6; } }
fn _25(it: &earwitness_level::LampPose) { if let earwitness_level::LampPose { at: f0, facing: f1, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Vec3 = f1; } }
fn _26(it: &earwitness_level::Level) { if let earwitness_level::Level { .. } = it { } }
fn _27(it: &earwitness_level::LevelPlan) { if let earwitness_level::LevelPlan { view: f0, cell: f1, origin: f2, columns: f3, rows: f4, ambient_light: f5, materials: f6, floors: f7, links: f8, doors: f9, lamps: f10, patrols: f11, hiding_places: f12, mesh: f13, pieces: f14, .. } = it { let _: *const earwitness_level::View = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const u32 = f3; let _: *const u32 = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Vec<earwitness_level::Material> = f6; let _: *const Vec<earwitness_level::Floor> = f7; let _: *const Vec<earwitness_level::Link> = f8; let _: *const Vec<earwitness_level::Door> = f9; let _: *const Vec<earwitness_level::Lamp> = f10; let _: *const Vec<earwitness_level::Patrol> = f11; let _: *const Vec<earwitness_level::HidingPlace> = f12; let _: *const Option<earwitness_level::MeshPlan> = f13; let _: *const Vec<earwitness_level::Piece> = f14; } }
fn _28(it: &earwitness_level::Link) { if let earwitness_level::Link { name: f0, from: f1, to: f2, walkable: f3, sight: f4, sound_loss: f5, .. } = it { let _: *const String = f0; let _: *const earwitness_level::Cell = f1; let _: *const earwitness_level::Cell = f2; let _: *const bool = f3; let _: *const bool = f4; let _: *const Option<earwitness_core::Scalar> = f5; } }
fn _29(it: &earwitness_level::Material) { if let earwitness_level::Material { name: f0, solid: f1, walkable: f2, opaque: f3, height: f4, concealment: f5, sound_loss: f6, loudness: f7, light: f8, ladder: f9, .. } = it { let _: *const String = f0; let _: *const bool = f1; let _: *const bool = f2; let _: *const bool = f3; let _: *const Option<earwitness_core::Scalar> = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Option<earwitness_core::Scalar> = f6; let _: *const earwitness_core::Scalar = f7; let _: *const Option<earwitness_core::Scalar> = f8; let _: *const bool = f9; } }
fn _30(it: &earwitness_level::MeshLink) { if let earwitness_level::MeshLink { name: f0, from: f1, to: f2, walkable: f3, sound_loss: f4, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const bool = f3; let _: *const Option<earwitness_core::Scalar> = f4; } }
fn _31(it: &earwitness_level::MeshPart) { if let earwitness_level::MeshPart { name: f0, material: f1, door: f2, piece: f3, points: f4, triangles: f5, .. } = it { let _: *const String = f0; let _: *const earwitness_core::MaterialId = f1; let _: *const Option<earwitness_core::DoorId> = f2; let _: *const Option<earwitness_core::PieceId> = f3; let _: *const Vec<earwitness_core::Vec3> = f4; let _: *const Vec<[u32; 3]> = f5; } }
fn _32(it: &earwitness_level::MeshPlan) { if let earwitness_level::MeshPlan { parts: f0, links: f1, .. } = it { let _: *const Vec<earwitness_level::MeshPart> = f0; let _: *const Vec<earwitness_level::MeshLink> = f1; } }
fn _33(it: &earwitness_level::Patrol) { if let earwitness_level::Patrol { name: f0, stops: f1, back_and_forth: f2, .. } = it { let _: *const String = f0; let _: *const Vec<earwitness_level::Stop> = f1; let _: *const bool = f2; } }
fn _34(it: &earwitness_level::Piece) { if let earwitness_level::Piece { name: f0, broken: f1, .. } = it { let _: *const String = f0; let _: *const bool = f1; } }
fn _35(it: &earwitness_level::Route) { if let earwitness_level::Route { waypoints: f0, reaches_goal: f1, .. } = it { let _: *const Vec<earwitness_core::Vec3> = f0; let _: *const bool = f1; } }
fn _36(it: &earwitness_level::Stop) { if let earwitness_level::Stop { at: f0, wait_seconds: f1, facing: f2, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Vec3 = f2; } }
const _: () = assert!(earwitness_level::View::Top as i64 == 0);
const _: () = assert!(earwitness_level::View::Side as i64 == 1);
use earwitness_level::limits as _;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MAX_CELL;
const _: *const u64 = &earwitness_level::limits::MAX_CELLS;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MAX_EDGE_LENGTH;
const _: *const usize = &earwitness_level::limits::MAX_FLOORS;
const _: *const usize = &earwitness_level::limits::MAX_LINKS;
const _: *const usize = &earwitness_level::limits::MAX_MATERIALS;
const _: *const u64 = &earwitness_level::limits::MAX_MESH_AREA;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MAX_MESH_SPAN;
const _: *const usize = &earwitness_level::limits::MAX_PARTS;
const _: *const u32 = &earwitness_level::limits::MAX_SIDE;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MAX_SOUND_LOSS;
const _: *const usize = &earwitness_level::limits::MAX_STOPS;
const _: *const usize = &earwitness_level::limits::MAX_TRIANGLES;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MIN_CELL;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MIN_STOREY;
use earwitness_level::shapes as _;
fn _56(it: &earwitness_level::shapes::Block) { if let earwitness_level::shapes::Block { at: f0, size: f1, turn_degrees: f2, filled: f3, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; let _: *const bool = f3; } }
const _: *const usize = &earwitness_level::shapes::MAX_CORNERS;
fn _58(it: &earwitness_level::shapes::Opening) { if let earwitness_level::shapes::Opening { at: f0, width: f1, sill: f2, height: f3, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; } }
fn _59(it: &earwitness_level::shapes::Ramp) { if let earwitness_level::shapes::Ramp { from: f0, to: f1, width: f2, thickness: f3, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; let _: *const Option<earwitness_core::Scalar> = f3; } }
fn _60(it: &earwitness_level::shapes::Slab) { if let earwitness_level::shapes::Slab { outline: f0, thickness: f1, openings: f2, .. } = it { let _: *const Vec<earwitness_core::Vec3> = f0; let _: *const earwitness_core::Scalar = f1; let _: *const Vec<Vec<earwitness_core::Vec3>> = f2; } }
fn _61(it: &earwitness_level::shapes::Stairs) { if let earwitness_level::shapes::Stairs { from: f0, to: f1, width: f2, steps: f3, thickness: f4, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; let _: *const Option<u32> = f3; let _: *const Option<earwitness_core::Scalar> = f4; } }
fn _62(it: &earwitness_level::shapes::Wall) { if let earwitness_level::shapes::Wall { points: f0, closed: f1, height: f2, thickness: f3, openings: f4, .. } = it { let _: *const Vec<earwitness_core::Vec3> = f0; let _: *const bool = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const Vec<earwitness_level::shapes::Opening> = f4; } }
fn _63<'this>() -> fn(&'this mut earwitness_level::Acoustics, &earwitness_level::Level, earwitness_core::Vec3) -> Option<earwitness_level::Arrival> { <earwitness_level::Acoustics>::arrival }
fn _64<'this, Impl2, Impl3>() -> fn(&'this mut earwitness_level::Acoustics, &earwitness_level::Level, Impl2, Impl3) where Impl2: std::iter::IntoIterator<Item = (usize, earwitness_core::Vec3)>, Impl3: std::ops::FnMut(usize, earwitness_level::Arrival) { <earwitness_level::Acoustics>::arrivals }
fn _65<'this>() -> fn(&'this mut earwitness_level::Acoustics, &earwitness_level::Level, earwitness_core::Vec3) -> Vec<earwitness_core::Vec3> { <earwitness_level::Acoustics>::route }
fn _66<'this>() -> fn(&'this mut earwitness_level::Acoustics, &earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Scalar) { <earwitness_level::Acoustics>::set_source }
fn _67<'this>() -> fn(&'this earwitness_level::Bake) -> u64 { <earwitness_level::Bake>::checksum }
fn _68<'this>() -> fn(&'this earwitness_level::Bake, &earwitness_level::LevelPlan) -> bool { <earwitness_level::Bake>::fits }
fn _69() -> fn(&[u8]) -> Result<earwitness_level::Bake, earwitness_level::BakeError> { <earwitness_level::Bake>::from_bytes }
fn _70() -> fn(&earwitness_level::LevelPlan, &mut (dyn std::ops::FnMut(earwitness_level::BakeProgress) -> std::ops::ControlFlow<()>)) -> Result<earwitness_level::Bake, earwitness_level::BakeError> { <earwitness_level::Bake>::new }
fn _71<'this>() -> fn(&'this earwitness_level::Bake) -> Vec<u8> { <earwitness_level::Bake>::to_bytes }
const _: *const earwitness_level::BodySize = &<earwitness_level::BodySize>::PERSON;
const fn _73(a0: u32, a1: u32) -> earwitness_level::Cell { let _: fn(u32, u32) -> earwitness_level::Cell = <earwitness_level::Cell>::new; <earwitness_level::Cell>::new(a0, a1) }
const fn _74(a0: earwitness_level::Cell, a1: u32) -> earwitness_level::Cell { let _: fn(earwitness_level::Cell, u32) -> earwitness_level::Cell = <earwitness_level::Cell>::on_floor; <earwitness_level::Cell>::on_floor(a0, a1) }
fn _75<'this>() -> fn(&'this earwitness_level::Door) -> earwitness_core::DoorId { <earwitness_level::Door>::id }
fn _76<'this>() -> fn(&'this earwitness_level::Door) -> earwitness_core::KeyId { <earwitness_level::Door>::key }
fn _77<Impl0>() -> fn(Impl0, Vec<earwitness_level::Cell>, earwitness_core::MaterialId) -> earwitness_level::Door where Impl0: std::convert::Into<String> { <earwitness_level::Door>::new }
fn _78() -> fn(Vec<u8>) -> earwitness_level::Floor { <earwitness_level::Floor>::new }
fn _79<'this>() -> fn(&'this earwitness_level::HidingPlace) -> earwitness_core::HidingPlaceId { <earwitness_level::HidingPlace>::id }
fn _80<Impl0>() -> fn(Impl0, earwitness_core::Vec3) -> earwitness_level::HidingPlace where Impl0: std::convert::Into<String> { <earwitness_level::HidingPlace>::new }
fn _81<'this>() -> fn(&'this earwitness_level::Lamp) -> earwitness_core::LampId { <earwitness_level::Lamp>::id }
fn _82<Impl0>() -> fn(Impl0, earwitness_core::Vec3) -> earwitness_level::Lamp where Impl0: std::convert::Into<String> { <earwitness_level::Lamp>::new }
fn _83() -> fn(earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_level::LampPose { <earwitness_level::LampPose>::new }
fn _84<'this>() -> fn(&'this earwitness_level::Level) -> Option<&'this earwitness_level::Bake> { <earwitness_level::Level>::bake }
fn _85<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> Option<&'this earwitness_level::Material> { <earwitness_level::Level>::blocker }
fn _86<'this>() -> fn(&'this earwitness_level::Level) -> Option<[earwitness_core::Vec3; 2]> { <earwitness_level::Level>::bounds }
fn _87<'this>() -> fn(&'this earwitness_level::Level, &earwitness_level::Door, &[earwitness_core::KeyId]) -> bool { <earwitness_level::Level>::can_open }
fn _88<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> bool { <earwitness_level::Level>::can_walk_straight }
fn _89<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> Option<earwitness_level::Cell> { <earwitness_level::Level>::cell_at }
fn _90<'this>() -> fn(&'this earwitness_level::Level, earwitness_level::Cell) -> earwitness_core::Vec3 { <earwitness_level::Level>::centre }
fn _91<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> bool { <earwitness_level::Level>::contains }
fn _92<'this>() -> fn(&'this earwitness_level::Level, &[earwitness_core::Vec3]) -> Vec<(earwitness_core::MaterialId, earwitness_core::Scalar)> { <earwitness_level::Level>::crossed }
fn _93<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::DoorId) -> Option<&'this earwitness_level::Door> { <earwitness_level::Level>::door }
fn _94<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> Option<&'this earwitness_level::Door> { <earwitness_level::Level>::door_at }
fn _95<'this>() -> fn(&'this earwitness_level::Level, earwitness_level::Cell) -> Option<&'this earwitness_level::Door> { <earwitness_level::Level>::door_in }
fn _96<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::DoorId, earwitness_core::Vec3) -> Option<earwitness_core::Vec3> { <earwitness_level::Level>::door_place }
fn _97<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> Option<earwitness_core::Vec3> { <earwitness_level::Level>::ground_below }
fn _98<'this>() -> fn(&'this earwitness_level::Level) -> bool { <earwitness_level::Level>::has_map }
fn _99<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::HidingPlaceId) -> Option<&'this earwitness_level::HidingPlace> { <earwitness_level::Level>::hiding_place }
fn _100<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::PieceId) -> Option<bool> { <earwitness_level::Level>::is_broken }
fn _101<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::LampId) -> Option<bool> { <earwitness_level::Level>::is_lit }
fn _102<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::DoorId) -> Option<bool> { <earwitness_level::Level>::is_locked }
fn _103<'this>() -> fn(&'this earwitness_level::Level) -> bool { <earwitness_level::Level>::is_mesh }
fn _104<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::DoorId) -> Option<bool> { <earwitness_level::Level>::is_open }
fn _105<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> bool { <earwitness_level::Level>::is_unobstructed }
fn _106<'this>() -> fn(&'this earwitness_level::Level, earwitness_level::Cell) -> bool { <earwitness_level::Level>::is_walkable }
fn _107<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::LampId) -> Option<&'this earwitness_level::Lamp> { <earwitness_level::Level>::lamp }
fn _108<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::LampId) -> Option<earwitness_level::LampPose> { <earwitness_level::Level>::lamp_pose }
fn _109<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> earwitness_core::Scalar { <earwitness_level::Level>::light_at }
fn _110<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::MaterialId) -> Option<&'this earwitness_level::Material> { <earwitness_level::Level>::material }
fn _111<'this>() -> fn(&'this earwitness_level::Level, earwitness_level::Cell) -> Option<&'this earwitness_level::Material> { <earwitness_level::Level>::material_in }
fn _112<'this>() -> fn(&'this mut earwitness_level::Level, earwitness_core::LampId, earwitness_level::LampPose) -> bool { <earwitness_level::Level>::move_lamp }
fn _113() -> fn(earwitness_level::LevelPlan) -> Result<earwitness_level::Level, earwitness_core::InvalidSetting> { <earwitness_level::Level>::new }
fn _114<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::PatrolId) -> Option<&'this earwitness_level::Patrol> { <earwitness_level::Level>::patrol }
fn _115<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::PieceId) -> Option<&'this earwitness_level::Piece> { <earwitness_level::Level>::piece }
fn _116<'this>() -> fn(&'this earwitness_level::Level) -> &'this earwitness_level::LevelPlan { <earwitness_level::Level>::plan }
fn _117<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_core::Vec3 { <earwitness_level::Level>::raised }
fn _118<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_level::Route { <earwitness_level::Level>::route }
fn _119<'this>() -> fn(&'this mut earwitness_level::Level, earwitness_core::PieceId, bool) -> bool { <earwitness_level::Level>::set_broken }
fn _120<'this>() -> fn(&'this mut earwitness_level::Level, earwitness_level::Cell, earwitness_core::MaterialId) -> bool { <earwitness_level::Level>::set_cell }
fn _121<'this>() -> fn(&'this mut earwitness_level::Level, earwitness_core::DoorId, bool) -> bool { <earwitness_level::Level>::set_door }
fn _122<'this>() -> fn(&'this mut earwitness_level::Level, earwitness_core::LampId, bool) -> bool { <earwitness_level::Level>::set_lamp }
fn _123<'this>() -> fn(&'this mut earwitness_level::Level, earwitness_core::DoorId, bool) -> bool { <earwitness_level::Level>::set_lock }
fn _124<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> Option<earwitness_core::Scalar> { <earwitness_level::Level>::sight }
fn _125<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_core::Vec3 { <earwitness_level::Level>::sight_stop }
fn _126<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> Option<earwitness_core::Scalar> { <earwitness_level::Level>::sound_distance }
fn _127<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_core::Vec3 { <earwitness_level::Level>::stop_short_of_walls }
fn _128<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> &'this earwitness_level::Material { <earwitness_level::Level>::surface_at }
fn _129<'this>() -> fn(&'this earwitness_level::Level) -> earwitness_level::View { <earwitness_level::Level>::view }
fn _130() -> fn(earwitness_level::LevelPlan, &earwitness_level::Bake) -> Result<earwitness_level::Level, earwitness_level::BakeError> { <earwitness_level::Level>::with_bake }
fn _131<'this>() -> fn(&'this mut earwitness_level::LevelPlan, earwitness_level::Material) -> u8 { <earwitness_level::LevelPlan>::add_material }
fn _132() -> fn(&[&str]) -> earwitness_level::LevelPlan { <earwitness_level::LevelPlan>::from_rows }
fn _133<Impl0>() -> fn(Impl0, earwitness_level::Cell, earwitness_level::Cell) -> earwitness_level::Link where Impl0: std::convert::Into<String> { <earwitness_level::Link>::new }
fn _134<'this>() -> fn(&'this earwitness_level::Material) -> earwitness_core::MaterialId { <earwitness_level::Material>::id }
fn _135<Impl0>() -> fn(Impl0) -> earwitness_level::Material where Impl0: std::convert::Into<String> { <earwitness_level::Material>::new }
fn _136<Impl0>() -> fn(Impl0) -> earwitness_level::Material where Impl0: std::convert::Into<String> { <earwitness_level::Material>::solid }
fn _137<Impl0>() -> fn(Impl0, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_level::MeshLink where Impl0: std::convert::Into<String> { <earwitness_level::MeshLink>::new }
fn _138<Impl0>() -> fn(Impl0, Vec<earwitness_core::Vec3>, Vec<[u32; 3]>) -> earwitness_level::MeshPart where Impl0: std::convert::Into<String> { <earwitness_level::MeshPart>::new }
fn _139() -> fn(Vec<earwitness_level::MeshPart>) -> earwitness_level::MeshPlan { <earwitness_level::MeshPlan>::new }
fn _140<'this>() -> fn(&'this earwitness_level::Patrol) -> earwitness_core::PatrolId { <earwitness_level::Patrol>::id }
fn _141<Impl0>() -> fn(Impl0, Vec<earwitness_level::Stop>) -> earwitness_level::Patrol where Impl0: std::convert::Into<String> { <earwitness_level::Patrol>::new }
fn _142<'this>() -> fn(&'this earwitness_level::Piece) -> earwitness_core::PieceId { <earwitness_level::Piece>::id }
fn _143<Impl0>() -> fn(Impl0) -> earwitness_level::Piece where Impl0: std::convert::Into<String> { <earwitness_level::Piece>::new }
fn _144() -> fn(earwitness_core::Vec3) -> earwitness_level::Stop { <earwitness_level::Stop>::new }
const _: *const &'static [earwitness_level::View] = &<earwitness_level::View>::ALL;
fn _146() -> fn(earwitness_level::View, earwitness_core::Vec3) -> earwitness_core::Vec3 { <earwitness_level::View>::along_ground }
fn _147() -> fn(&str) -> Option<earwitness_level::View> { <earwitness_level::View>::from_name }
fn _148() -> fn(earwitness_level::View, earwitness_core::Vec3) -> earwitness_core::Scalar { <earwitness_level::View>::ground_length }
const fn _149(a0: earwitness_level::View) -> &'static str { let _: fn(earwitness_level::View) -> &'static str = <earwitness_level::View>::name; <earwitness_level::View>::name(a0) }
fn _150() -> fn(earwitness_level::View, earwitness_core::Vec3) -> earwitness_core::Scalar { <earwitness_level::View>::rise }
fn _151() -> fn(earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_level::shapes::Block { <earwitness_level::shapes::Block>::new }
fn _152<'this, Impl1>() -> fn(&'this earwitness_level::shapes::Block, Impl1) -> Result<earwitness_level::MeshPart, earwitness_core::InvalidSetting> where Impl1: std::convert::Into<String> { <earwitness_level::shapes::Block>::part }
fn _153() -> fn(earwitness_core::Vec3) -> earwitness_level::shapes::Opening { <earwitness_level::shapes::Opening>::doorway }
fn _154() -> fn(earwitness_core::Vec3) -> earwitness_level::shapes::Opening { <earwitness_level::shapes::Opening>::window }
fn _155() -> fn(earwitness_core::Vec3, earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_level::shapes::Ramp { <earwitness_level::shapes::Ramp>::new }
fn _156<'this, Impl1>() -> fn(&'this earwitness_level::shapes::Ramp, Impl1) -> Result<earwitness_level::MeshPart, earwitness_core::InvalidSetting> where Impl1: std::convert::Into<String> { <earwitness_level::shapes::Ramp>::part }
fn _157<'this, Impl2>() -> fn(&'this earwitness_level::shapes::Slab, usize, Impl2) -> Result<earwitness_level::MeshPart, earwitness_core::InvalidSetting> where Impl2: std::convert::Into<String> { <earwitness_level::shapes::Slab>::filling }
fn _158() -> fn(Vec<earwitness_core::Vec3>) -> earwitness_level::shapes::Slab { <earwitness_level::shapes::Slab>::new }
fn _159<'this, Impl1>() -> fn(&'this earwitness_level::shapes::Slab, Impl1) -> Result<earwitness_level::MeshPart, earwitness_core::InvalidSetting> where Impl1: std::convert::Into<String> { <earwitness_level::shapes::Slab>::part }
fn _160() -> fn(earwitness_core::Vec3, earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_level::shapes::Stairs { <earwitness_level::shapes::Stairs>::new }
fn _161<'this, Impl1>() -> fn(&'this earwitness_level::shapes::Stairs, Impl1) -> Result<earwitness_level::MeshPart, earwitness_core::InvalidSetting> where Impl1: std::convert::Into<String> { <earwitness_level::shapes::Stairs>::part }
fn _162<'this, Impl2>() -> fn(&'this earwitness_level::shapes::Wall, usize, Impl2) -> Result<earwitness_level::MeshPart, earwitness_core::InvalidSetting> where Impl2: std::convert::Into<String> { <earwitness_level::shapes::Wall>::filling }
fn _163() -> fn(Vec<earwitness_core::Vec3>) -> earwitness_level::shapes::Wall { <earwitness_level::shapes::Wall>::new }
fn _164<'this, Impl1>() -> fn(&'this earwitness_level::shapes::Wall, Impl1) -> Result<earwitness_level::MeshPart, earwitness_core::InvalidSetting> where Impl1: std::convert::Into<String> { <earwitness_level::shapes::Wall>::part }
fn _165(it: earwitness_level::Acoustics) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _166(it: earwitness_level::Arrival) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _167(it: earwitness_level::Bake) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _168(it: earwitness_level::BakeError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness_core::InvalidSetting> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _169(it: earwitness_level::BakeProgress) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _170(it: earwitness_level::BakeStage) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _171(it: earwitness_level::BodySize) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _172(it: earwitness_level::Cell) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _173(it: earwitness_level::Door) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _174(it: earwitness_level::Floor) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _175(it: earwitness_level::HidingPlace) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _176(it: earwitness_level::Lamp) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _177(it: earwitness_level::LampPose) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _178(it: earwitness_level::Level) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _179(it: earwitness_level::LevelPlan) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _180(it: earwitness_level::Link) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _181(it: earwitness_level::Material) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _182(it: earwitness_level::MeshLink) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _183(it: earwitness_level::MeshPart) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _184(it: earwitness_level::MeshPlan) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _185(it: earwitness_level::Patrol) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _186(it: earwitness_level::Piece) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _187(it: earwitness_level::Route) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _188(it: earwitness_level::Stop) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _189(it: earwitness_level::View) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _190(it: earwitness_level::shapes::Block) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _191(it: earwitness_level::shapes::Opening) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _192(it: earwitness_level::shapes::Ramp) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _193(it: earwitness_level::shapes::Slab) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _194(it: earwitness_level::shapes::Stairs) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _195(it: earwitness_level::shapes::Wall) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
