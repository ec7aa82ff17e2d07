// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_level::Acoustics) { if let earwitness_level::Acoustics { .. } = it { } }
fn _2(it: &earwitness_level::Arrival) { if let earwitness_level::Arrival { distance: f0, direction: f1, straight: f2, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _3(it: &earwitness_level::Cell) { if let earwitness_level::Cell { floor: f0, column: f1, row: f2 } = it { let _: *const u32 = f0; let _: *const u32 = f1; let _: *const u32 = f2; } }
fn _4(it: &earwitness_level::Door) { if let earwitness_level::Door { name: f0, cells: f1, material: f2, open: f3, .. } = it { let _: *const String = f0; let _: *const Vec<earwitness_level::Cell> = f1; let _: *const earwitness_core::MaterialId = f2; let _: *const bool = f3; } }
fn _5(it: &earwitness_level::Floor) { if let earwitness_level::Floor { elevation: f0, sound_loss: f1, cells: f2, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const Option<earwitness_core::Scalar> = f1; let _: *const Vec<u8> = f2; } }
fn _6(it: &earwitness_level::Lamp) { if let earwitness_level::Lamp { name: f0, at: f1, radius: f2, brightness: f3, on: f4, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const bool = f4; } }
fn _7(it: &earwitness_level::Level) { if let earwitness_level::Level { .. } = it { } }
fn _8(it: &earwitness_level::LevelPlan) { if let earwitness_level::LevelPlan { view: f0, cell: f1, origin: f2, columns: f3, rows: f4, ambient_light: f5, materials: f6, floors: f7, links: f8, doors: f9, lamps: f10, patrols: f11, .. } = it { let _: *const earwitness_level::View = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const u32 = f3; let _: *const u32 = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Vec<earwitness_level::Material> = f6; let _: *const Vec<earwitness_level::Floor> = f7; let _: *const Vec<earwitness_level::Link> = f8; let _: *const Vec<earwitness_level::Door> = f9; let _: *const Vec<earwitness_level::Lamp> = f10; let _: *const Vec<earwitness_level::Patrol> = f11; } }
fn _9(it: &earwitness_level::Link) { if let earwitness_level::Link { name: f0, from: f1, to: f2, walkable: f3, sight: f4, sound_loss: f5, .. } = it { let _: *const String = f0; let _: *const earwitness_level::Cell = f1; let _: *const earwitness_level::Cell = f2; let _: *const bool = f3; let _: *const bool = f4; let _: *const Option<earwitness_core::Scalar> = f5; } }
fn _10(it: &earwitness_level::Material) { if let earwitness_level::Material { name: f0, solid: f1, walkable: f2, opaque: f3, height: f4, concealment: f5, sound_loss: f6, loudness: f7, light: f8, ladder: f9, .. } = it { let _: *const String = f0; let _: *const bool = f1; let _: *const bool = f2; let _: *const bool = f3; let _: *const Option<earwitness_core::Scalar> = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Option<earwitness_core::Scalar> = f6; let _: *const earwitness_core::Scalar = f7; let _: *const Option<earwitness_core::Scalar> = f8; let _: *const bool = f9; } }
fn _11(it: &earwitness_level::Patrol) { if let earwitness_level::Patrol { name: f0, stops: f1, back_and_forth: f2, .. } = it { let _: *const String = f0; let _: *const Vec<earwitness_level::Stop> = f1; let _: *const bool = f2; } }
fn _12(it: &earwitness_level::Route) { if let earwitness_level::Route { waypoints: f0, reaches_goal: f1, .. } = it { let _: *const Vec<earwitness_core::Vec3> = f0; let _: *const bool = f1; } }
fn _13(it: &earwitness_level::Stop) { if let earwitness_level::Stop { at: f0, wait_seconds: f1, facing: f2, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Vec3 = f2; } }
const _: () = assert!(earwitness_level::View::Top as i64 == 0);
const _: () = assert!(earwitness_level::View::Side as i64 == 1);
use earwitness_level::limits as _;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MAX_CELL;
const _: *const u64 = &earwitness_level::limits::MAX_CELLS;
const _: *const usize = &earwitness_level::limits::MAX_FLOORS;
const _: *const usize = &earwitness_level::limits::MAX_LINKS;
const _: *const usize = &earwitness_level::limits::MAX_MATERIALS;
const _: *const u32 = &earwitness_level::limits::MAX_SIDE;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MAX_SOUND_LOSS;
const _: *const usize = &earwitness_level::limits::MAX_STOPS;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MIN_CELL;
const _: *const earwitness_core::Scalar = &earwitness_level::limits::MIN_STOREY;
fn _27<'this>() -> fn(&'this mut earwitness_level::Acoustics, &earwitness_level::Level, earwitness_core::Vec3) -> Option<earwitness_level::Arrival> { <earwitness_level::Acoustics>::arrival }
fn _28<'this, Impl2, Impl3>() -> fn(&'this mut earwitness_level::Acoustics, &earwitness_level::Level, Impl2, Impl3) where Impl2: std::iter::IntoIterator<Item = (usize, earwitness_core::Vec3)>, Impl3: std::ops::FnMut(usize, earwitness_level::Arrival) { <earwitness_level::Acoustics>::arrivals }
fn _29<'this>() -> fn(&'this mut earwitness_level::Acoustics, &earwitness_level::Level, earwitness_core::Vec3) -> Vec<earwitness_core::Vec3> { <earwitness_level::Acoustics>::route }
fn _30<'this>() -> fn(&'this mut earwitness_level::Acoustics, &earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Scalar) { <earwitness_level::Acoustics>::set_source }
const fn _31(a0: u32, a1: u32) -> earwitness_level::Cell { let _: fn(u32, u32) -> earwitness_level::Cell = <earwitness_level::Cell>::new; <earwitness_level::Cell>::new(a0, a1) }
const fn _32(a0: earwitness_level::Cell, a1: u32) -> earwitness_level::Cell { let _: fn(earwitness_level::Cell, u32) -> earwitness_level::Cell = <earwitness_level::Cell>::on_floor; <earwitness_level::Cell>::on_floor(a0, a1) }
fn _33<'this>() -> fn(&'this earwitness_level::Door) -> earwitness_core::DoorId { <earwitness_level::Door>::id }
fn _34<Impl0>() -> fn(Impl0, Vec<earwitness_level::Cell>, earwitness_core::MaterialId) -> earwitness_level::Door where Impl0: std::convert::Into<String> { <earwitness_level::Door>::new }
fn _35() -> fn(Vec<u8>) -> earwitness_level::Floor { <earwitness_level::Floor>::new }
fn _36<'this>() -> fn(&'this earwitness_level::Lamp) -> earwitness_core::LampId { <earwitness_level::Lamp>::id }
fn _37<Impl0>() -> fn(Impl0, earwitness_core::Vec3) -> earwitness_level::Lamp where Impl0: std::convert::Into<String> { <earwitness_level::Lamp>::new }
fn _38<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> bool { <earwitness_level::Level>::can_walk_straight }
fn _39<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> Option<earwitness_level::Cell> { <earwitness_level::Level>::cell_at }
fn _40<'this>() -> fn(&'this earwitness_level::Level, earwitness_level::Cell) -> earwitness_core::Vec3 { <earwitness_level::Level>::centre }
fn _41<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> bool { <earwitness_level::Level>::contains }
fn _42<'this>() -> fn(&'this earwitness_level::Level, &[earwitness_core::Vec3]) -> Vec<(earwitness_core::MaterialId, earwitness_core::Scalar)> { <earwitness_level::Level>::crossed }
fn _43<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::DoorId) -> Option<&'this earwitness_level::Door> { <earwitness_level::Level>::door }
fn _44<'this>() -> fn(&'this earwitness_level::Level, earwitness_level::Cell) -> Option<&'this earwitness_level::Door> { <earwitness_level::Level>::door_in }
fn _45<'this>() -> fn(&'this earwitness_level::Level) -> bool { <earwitness_level::Level>::has_map }
fn _46<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::LampId) -> Option<bool> { <earwitness_level::Level>::is_lit }
fn _47<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::DoorId) -> Option<bool> { <earwitness_level::Level>::is_open }
fn _48<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> bool { <earwitness_level::Level>::is_unobstructed }
fn _49<'this>() -> fn(&'this earwitness_level::Level, earwitness_level::Cell) -> bool { <earwitness_level::Level>::is_walkable }
fn _50<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::LampId) -> Option<&'this earwitness_level::Lamp> { <earwitness_level::Level>::lamp }
fn _51<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> earwitness_core::Scalar { <earwitness_level::Level>::light_at }
fn _52<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::MaterialId) -> Option<&'this earwitness_level::Material> { <earwitness_level::Level>::material }
fn _53<'this>() -> fn(&'this earwitness_level::Level, earwitness_level::Cell) -> Option<&'this earwitness_level::Material> { <earwitness_level::Level>::material_in }
fn _54() -> fn(earwitness_level::LevelPlan) -> Result<earwitness_level::Level, earwitness_core::InvalidSetting> { <earwitness_level::Level>::new }
fn _55<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::PatrolId) -> Option<&'this earwitness_level::Patrol> { <earwitness_level::Level>::patrol }
fn _56<'this>() -> fn(&'this earwitness_level::Level) -> &'this earwitness_level::LevelPlan { <earwitness_level::Level>::plan }
fn _57<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_core::Vec3 { <earwitness_level::Level>::raised }
fn _58<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_level::Route { <earwitness_level::Level>::route }
fn _59<'this>() -> fn(&'this mut earwitness_level::Level, earwitness_level::Cell, earwitness_core::MaterialId) -> bool { <earwitness_level::Level>::set_cell }
fn _60<'this>() -> fn(&'this mut earwitness_level::Level, earwitness_core::DoorId, bool) -> bool { <earwitness_level::Level>::set_door }
fn _61<'this>() -> fn(&'this mut earwitness_level::Level, earwitness_core::LampId, bool) -> bool { <earwitness_level::Level>::set_lamp }
fn _62<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> Option<earwitness_core::Scalar> { <earwitness_level::Level>::sight }
fn _63<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_core::Vec3 { <earwitness_level::Level>::sight_stop }
fn _64<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> Option<earwitness_core::Scalar> { <earwitness_level::Level>::sound_distance }
fn _65<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_core::Vec3 { <earwitness_level::Level>::stop_short_of_walls }
fn _66<'this>() -> fn(&'this earwitness_level::Level, earwitness_core::Vec3) -> &'this earwitness_level::Material { <earwitness_level::Level>::surface_at }
fn _67<'this>() -> fn(&'this mut earwitness_level::LevelPlan, earwitness_level::Material) -> u8 { <earwitness_level::LevelPlan>::add_material }
fn _68() -> fn(&[&str]) -> earwitness_level::LevelPlan { <earwitness_level::LevelPlan>::from_rows }
fn _69<Impl0>() -> fn(Impl0, earwitness_level::Cell, earwitness_level::Cell) -> earwitness_level::Link where Impl0: std::convert::Into<String> { <earwitness_level::Link>::new }
fn _70<'this>() -> fn(&'this earwitness_level::Material) -> earwitness_core::MaterialId { <earwitness_level::Material>::id }
fn _71<Impl0>() -> fn(Impl0) -> earwitness_level::Material where Impl0: std::convert::Into<String> { <earwitness_level::Material>::new }
fn _72<Impl0>() -> fn(Impl0) -> earwitness_level::Material where Impl0: std::convert::Into<String> { <earwitness_level::Material>::solid }
fn _73<'this>() -> fn(&'this earwitness_level::Patrol) -> earwitness_core::PatrolId { <earwitness_level::Patrol>::id }
fn _74<Impl0>() -> fn(Impl0, Vec<earwitness_level::Stop>) -> earwitness_level::Patrol where Impl0: std::convert::Into<String> { <earwitness_level::Patrol>::new }
fn _75() -> fn(earwitness_core::Vec3) -> earwitness_level::Stop { <earwitness_level::Stop>::new }
const _: *const &'static [earwitness_level::View] = &<earwitness_level::View>::ALL;
fn _77() -> fn(&str) -> Option<earwitness_level::View> { <earwitness_level::View>::from_name }
const fn _78(a0: earwitness_level::View) -> &'static str { let _: fn(earwitness_level::View) -> &'static str = <earwitness_level::View>::name; <earwitness_level::View>::name(a0) }
fn _79(it: earwitness_level::Acoustics) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _80(it: earwitness_level::Arrival) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _81(it: earwitness_level::Cell) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _82(it: earwitness_level::Door) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _83(it: earwitness_level::Floor) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _84(it: earwitness_level::Lamp) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _85(it: earwitness_level::Level) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _86(it: earwitness_level::LevelPlan) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _87(it: earwitness_level::Link) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _88(it: earwitness_level::Material) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _89(it: earwitness_level::Patrol) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _90(it: earwitness_level::Route) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _91(it: earwitness_level::Stop) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _92(it: earwitness_level::View) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
