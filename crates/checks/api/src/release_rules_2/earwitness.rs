// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: *mut earwitness::Acoustics) -> *mut earwitness_level::Acoustics { it }
fn _2(it: *mut earwitness::ActorId) -> *mut earwitness_core::ActorId { it }
fn _3<'a>(it: &earwitness::ActorView<'a>) { if let earwitness::ActorView { .. } = it { } }
fn _4(it: &earwitness::Alarm) { if let earwitness::Alarm { alert: f0, seconds: f1, faction: f2, squad: f3, origin: f4, radius: f5, point: f6, .. } = it { let _: *const earwitness_core::Alert = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::FactionId = f2; let _: *const Option<earwitness_core::SquadId> = f3; let _: *const earwitness_core::Vec3 = f4; let _: *const Option<earwitness_core::Scalar> = f5; let _: *const Option<earwitness_core::Vec3> = f6; } }
fn _5(it: *mut earwitness::Alert) -> *mut earwitness_core::Alert { it }
fn _6(it: *mut earwitness::AlertFloor) -> *mut earwitness_perception::AlertFloor { it }
fn _7(it: *mut earwitness::Appearance) -> *mut earwitness_perception::Appearance { it }
fn _8(it: *mut earwitness::Arrival) -> *mut earwitness_level::Arrival { it }
const _: () = assert!(earwitness::Assist::LongerLock as i64 == 0);
const _: () = assert!(earwitness::Assist::WiderCounter as i64 == 1);
const _: () = assert!(earwitness::Assist::DullerEars as i64 == 2);
const _: () = assert!(earwitness::Assist::SlowerEyes as i64 == 3);
fn _13(it: *mut earwitness::Attack) -> *mut earwitness_behaviour::Attack { it }
fn _14(it: *mut earwitness::AttackKind) -> *mut earwitness_behaviour::AttackKind { it }
fn _15(it: *mut earwitness::Attunement) -> *mut earwitness_perception::Attunement { it }
fn _16(it: *mut earwitness::Awareness) -> *mut earwitness_perception::Awareness { it }
fn _17(it: *mut earwitness::Bake) -> *mut earwitness_level::Bake { it }
fn _18(it: *mut earwitness::BakeError) -> *mut earwitness_level::BakeError { it }
fn _19(it: *mut earwitness::BakeProgress) -> *mut earwitness_level::BakeProgress { it }
fn _20(it: *mut earwitness::BakeStage) -> *mut earwitness_level::BakeStage { it }
fn _21(it: *mut earwitness::BodySize) -> *mut earwitness_level::BodySize { it }
fn _22(it: *mut earwitness::Category) -> *mut earwitness_core::Category { it }
fn _23(it: *mut earwitness::Cell) -> *mut earwitness_level::Cell { it }
fn _24(it: *mut earwitness::Choosing) -> *mut earwitness_behaviour::Choosing { it }
fn _25(it: &earwitness::Command) { if let earwitness::Command::Spawn { 0: f0 } = it { let _: *const earwitness::Spawn = f0; matches!(it, earwitness::Command::Spawn(..)); } }
fn _26(it: &earwitness::Command) { if let earwitness::Command::Pose { 0: f0 } = it { let _: *const earwitness::Pose = f0; matches!(it, earwitness::Command::Pose(..)); } }
fn _27(it: &earwitness::Command) { if let earwitness::Command::Emit { 0: f0 } = it { let _: *const earwitness::Emit = f0; matches!(it, earwitness::Command::Emit(..)); } }
fn _28(it: &earwitness::Command) { if let earwitness::Command::Damage { 0: f0 } = it { let _: *const earwitness::Damage = f0; matches!(it, earwitness::Command::Damage(..)); } }
fn _29(it: &earwitness::Command) { if let earwitness::Command::Trigger { 0: f0 } = it { let _: *const earwitness::Trigger = f0; matches!(it, earwitness::Command::Trigger(..)); } }
fn _30(it: &earwitness::Command) { if let earwitness::Command::Remove { actor: f0, .. } = it { let _: *const earwitness_core::ActorId = f0; } }
fn _31(it: &earwitness::Command) { if let earwitness::Command::Teleport { actor: f0, to: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; } }
fn _32(it: &earwitness::Command) { if let earwitness::Command::SetStance { actor: f0, stance: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::StanceId = f1; } }
fn _33(it: &earwitness::Command) { if let earwitness::Command::SetEquipment { actor: f0, equipment: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Vec<earwitness_core::EquipmentId> = f1; } }
fn _34(it: &earwitness::Command) { if let earwitness::Command::SetFaction { actor: f0, faction: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::FactionId = f1; } }
fn _35(it: &earwitness::Command) { if let earwitness::Command::SetSquad { actor: f0, squad: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::SquadId = f1; } }
fn _36(it: &earwitness::Command) { if let earwitness::Command::SetProfile { actor: f0, profile: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::ProfileId> = f1; } }
fn _37(it: &earwitness::Command) { if let earwitness::Command::SetSenses { actor: f0, on: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const bool = f1; } }
fn _38(it: &earwitness::Command) { if let earwitness::Command::SetPatrol { actor: f0, patrol: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::PatrolId> = f1; } }
fn _39(it: &earwitness::Command) { if let earwitness::Command::SetCharges { actor: f0, charges: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const u32 = f1; } }
fn _40(it: &earwitness::Command) { if let earwitness::Command::StopNoise { noise: f0, .. } = it { let _: *const earwitness_core::NoiseId = f0; } }
fn _41(it: &earwitness::Command) { if let earwitness::Command::StopSound { sound: f0, owner: f1, .. } = it { let _: *const earwitness_core::SoundId = f0; let _: *const Option<earwitness_core::ActorId> = f1; } }
fn _42(it: &earwitness::Command) { if let earwitness::Command::SetAlert { actor: f0, alert: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Alert = f1; } }
fn _43(it: &earwitness::Command) { if let earwitness::Command::Forget { actor: f0, piece: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const u32 = f1; } }
fn _44(it: &earwitness::Command) { if let earwitness::Command::ForgetAll { actor: f0, .. } = it { let _: *const earwitness_core::ActorId = f0; } }
fn _45(it: &earwitness::Command) { if let earwitness::Command::Searched { actor: f0, .. } = it { let _: *const earwitness_core::ActorId = f0; } }
fn _46(it: &earwitness::Command) { if let earwitness::Command::OutOfPlace { object: f0, at: f1, .. } = it { let _: *const earwitness_core::ObjectId = f0; let _: *const earwitness_core::Vec3 = f1; } }
fn _47(it: &earwitness::Command) { if let earwitness::Command::InPlace { object: f0, .. } = it { let _: *const earwitness_core::ObjectId = f0; } }
fn _48(it: &earwitness::Command) { if let earwitness::Command::SetDoor { door: f0, open: f1, .. } = it { let _: *const earwitness_core::DoorId = f0; let _: *const bool = f1; } }
fn _49(it: &earwitness::Command) { if let earwitness::Command::SetLamp { lamp: f0, on: f1, .. } = it { let _: *const earwitness_core::LampId = f0; let _: *const bool = f1; } }
fn _50(it: &earwitness::Command) { if let earwitness::Command::SetCell { cell: f0, material: f1, .. } = it { let _: *const earwitness_level::Cell = f0; let _: *const earwitness_core::MaterialId = f1; } }
fn _51(it: &earwitness::Command) { if let earwitness::Command::SetFootsteps { actor: f0, footsteps: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness::Footsteps> = f1; } }
fn _52(it: &earwitness::Command) { if let earwitness::Command::SetLock { door: f0, locked: f1, .. } = it { let _: *const earwitness_core::DoorId = f0; let _: *const bool = f1; } }
fn _53(it: &earwitness::Command) { if let earwitness::Command::SetKeys { actor: f0, keys: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Vec<earwitness_core::KeyId> = f1; } }
fn _54(it: &earwitness::Command) { if let earwitness::Command::UseDoor { actor: f0, door: f1, open: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::DoorId = f1; let _: *const bool = f2; } }
fn _55(it: &earwitness::Command) { if let earwitness::Command::Hide { actor: f0, place: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::HidingPlaceId> = f1; } }
fn _56(it: &earwitness::Command) { if let earwitness::Command::Alarm { 0: f0 } = it { let _: *const earwitness::Alarm = f0; matches!(it, earwitness::Command::Alarm(..)); } }
fn _57(it: &earwitness::Command) { if let earwitness::Command::OutOfPlaceAs { object: f0, at: f1, alert: f2, .. } = it { let _: *const earwitness_core::ObjectId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Alert = f2; } }
fn _58(it: &earwitness::Command) { if let earwitness::Command::MoveLamp { lamp: f0, to: f1, facing: f2, .. } = it { let _: *const earwitness_core::LampId = f0; let _: *const Option<earwitness_core::Vec3> = f1; let _: *const Option<earwitness_core::Vec3> = f2; } }
fn _59(it: &earwitness::Command) { if let earwitness::Command::Carry { load: f0, carrier: f1, .. } = it { let _: *const earwitness::Load = f0; let _: *const Option<earwitness_core::ActorId> = f1; } }
fn _60(it: &earwitness::Command) { if let earwitness::Command::SetDisguise { actor: f0, disguise: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::FactionId> = f1; } }
fn _61(it: &earwitness::Command) { if let earwitness::Command::SetBroken { piece: f0, broken: f1, .. } = it { let _: *const earwitness_core::PieceId = f0; let _: *const bool = f1; } }
const _: () = assert!(earwitness::CommandKind::Spawn as i64 == 0);
const _: () = assert!(earwitness::CommandKind::Pose as i64 == 1);
const _: () = assert!(earwitness::CommandKind::Emit as i64 == 2);
const _: () = assert!(earwitness::CommandKind::Damage as i64 == 3);
const _: () = assert!(earwitness::CommandKind::Trigger as i64 == 4);
const _: () = assert!(earwitness::CommandKind::Remove as i64 == 5);
const _: () = assert!(earwitness::CommandKind::Teleport as i64 == 6);
const _: () = assert!(earwitness::CommandKind::SetStance as i64 == 7);
const _: () = assert!(earwitness::CommandKind::SetEquipment as i64 == 8);
const _: () = assert!(earwitness::CommandKind::SetFaction as i64 == 9);
const _: () = assert!(earwitness::CommandKind::SetSquad as i64 == 10);
const _: () = assert!(earwitness::CommandKind::SetProfile as i64 == 11);
const _: () = assert!(earwitness::CommandKind::SetSenses as i64 == 12);
const _: () = assert!(earwitness::CommandKind::SetPatrol as i64 == 13);
const _: () = assert!(earwitness::CommandKind::SetCharges as i64 == 14);
const _: () = assert!(earwitness::CommandKind::StopNoise as i64 == 15);
const _: () = assert!(earwitness::CommandKind::StopSound as i64 == 16);
const _: () = assert!(earwitness::CommandKind::SetAlert as i64 == 17);
const _: () = assert!(earwitness::CommandKind::Forget as i64 == 18);
const _: () = assert!(earwitness::CommandKind::ForgetAll as i64 == 19);
const _: () = assert!(earwitness::CommandKind::Searched as i64 == 20);
const _: () = assert!(earwitness::CommandKind::OutOfPlace as i64 == 21);
const _: () = assert!(earwitness::CommandKind::InPlace as i64 == 22);
const _: () = assert!(earwitness::CommandKind::SetDoor as i64 == 23);
const _: () = assert!(earwitness::CommandKind::SetLamp as i64 == 24);
const _: () = assert!(earwitness::CommandKind::SetCell as i64 == 25);
const _: () = assert!(earwitness::CommandKind::SetFootsteps as i64 == 26);
const _: () = assert!(earwitness::CommandKind::SetLock as i64 == 27);
const _: () = assert!(earwitness::CommandKind::SetKeys as i64 == 28);
const _: () = assert!(earwitness::CommandKind::UseDoor as i64 == 29);
const _: () = assert!(earwitness::CommandKind::Hide as i64 == 30);
const _: () = assert!(earwitness::CommandKind::Alarm as i64 == 31);
const _: () = assert!(earwitness::CommandKind::OutOfPlaceAs as i64 == 32);
const _: () = assert!(earwitness::CommandKind::MoveLamp as i64 == 33);
const _: () = assert!(earwitness::CommandKind::Carry as i64 == 34);
const _: () = assert!(earwitness::CommandKind::SetDisguise as i64 == 35);
const _: () = assert!(earwitness::CommandKind::SetBroken as i64 == 36);
fn _99(it: *mut earwitness::Contact) -> *mut earwitness_perception::Contact { it }
fn _100(it: &earwitness::CueVerdict) { if let earwitness::CueVerdict { observer: f0, sense: f1, ally: f2, lamp: f3, point: f4, distance: f5, view: f6, is_noticed: f7, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Sense = f1; let _: *const Option<earwitness_core::ActorId> = f2; let _: *const Option<earwitness_core::LampId> = f3; let _: *const earwitness_core::Vec3 = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Result<earwitness_core::Scalar, earwitness_perception::Gate> = f6; let _: *const bool = f7; } }
fn _101(it: *mut earwitness::Cues) -> *mut earwitness_perception::Cues { it }
fn _102(it: &earwitness::Damage) { if let earwitness::Damage { target: f0, attacker: f1, from: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const Option<earwitness_core::Vec3> = f2; } }
fn _103(it: *mut earwitness::Decision) -> *mut earwitness_behaviour::Decision { it }
fn _104(it: &earwitness::Difference) { if let earwitness::Difference { tick: f0, actor: f1, field: f2, left: f3, right: f4, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const String = f2; let _: *const String = f3; let _: *const String = f4; } }
const _: () = assert!(earwitness::Difficulty::Normal as i64 == 0);
const _: () = assert!(earwitness::Difficulty::Easy as i64 == 1);
const _: () = assert!(earwitness::Difficulty::Hard as i64 == 2);
fn _108(it: *mut earwitness::Disguises) -> *mut earwitness_perception::Disguises { it }
fn _109(it: &earwitness::Divergence) { if let earwitness::Divergence { tick: f0, kind: f1, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness::DivergenceKind = f1; } }
fn _110(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::Events {  } = it { matches!(it, earwitness::DivergenceKind::Events); } }
fn _111(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::State {  } = it { matches!(it, earwitness::DivergenceKind::State); } }
fn _112(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::MissingAnswer { 0: f0 } = it { let _: *const [earwitness_core::Vec3; 2] = f0; matches!(it, earwitness::DivergenceKind::MissingAnswer(..)); } }
fn _113(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::Cut {  } = it { matches!(it, earwitness::DivergenceKind::Cut); } }
fn _114(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::Unreadable { 0: f0 } = it { let _: *const earwitness::FileError = f0; matches!(it, earwitness::DivergenceKind::Unreadable(..)); } }
fn _115(it: *mut earwitness::Door) -> *mut earwitness_level::Door { it }
fn _116(it: *mut earwitness::DoorId) -> *mut earwitness_core::DoorId { it }
fn _117(it: *mut earwitness::Doors) -> *mut earwitness_behaviour::Doors { it }
const _: () = assert!(earwitness::Edition::One as i64 == 0);
const _: () = assert!(earwitness::Edition::Two as i64 == 1);
fn _120(it: &earwitness::Emit) { if let earwitness::Emit { sound: f0, owner: f1, origin: f2, end: f3, real: f4, scale: f5, surface: f6, cost: f7, .. } = it { let _: *const earwitness_core::SoundId = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const Option<earwitness_core::Vec3> = f2; let _: *const Option<earwitness_core::Vec3> = f3; let _: *const Option<earwitness_core::Vec3> = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Option<earwitness_core::MaterialId> = f6; let _: *const u32 = f7; } }
fn _121(it: &earwitness::Ending) { if let earwitness::Ending::Whole {  } = it { matches!(it, earwitness::Ending::Whole); } }
fn _122(it: &earwitness::Ending) { if let earwitness::Ending::Cut {  } = it { matches!(it, earwitness::Ending::Cut); } }
fn _123(it: &earwitness::Ending) { if let earwitness::Ending::Damaged { offset: f0, .. } = it { let _: *const usize = f0; } }
fn _124(it: *mut earwitness::Equipment) -> *mut earwitness_core::Equipment { it }
fn _125(it: *mut earwitness::EquipmentId) -> *mut earwitness_core::EquipmentId { it }
fn _126(it: &earwitness::Event) { if let earwitness::Event::Noise { noise: f0, .. } = it { let _: *const earwitness_core::Noise = f0; } }
fn _127(it: &earwitness::Event) { if let earwitness::Event::Heard { actor: f0, noise: f1, sound: f2, result: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::NoiseId = f1; let _: *const earwitness_core::SoundId = f2; let _: *const earwitness_perception::HearingResult = f3; } }
fn _128(it: &earwitness::Event) { if let earwitness::Event::Glimpsed { actor: f0, target: f1, point: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::Vec3 = f2; } }
fn _129(it: &earwitness::Event) { if let earwitness::Event::Spotted { actor: f0, target: f1, point: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::Vec3 = f2; } }
fn _130(it: &earwitness::Event) { if let earwitness::Event::LostSight { actor: f0, target: f1, point: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::Vec3 = f2; } }
fn _131(it: &earwitness::Event) { if let earwitness::Event::Registered { actor: f0, sense: f1, point: f2, confidence: f3, alert: f4, filing: f5, second_hand: f6, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Sense = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Alert = f4; let _: *const earwitness_perception::Filing = f5; let _: *const bool = f6; } }
fn _132(it: &earwitness::Event) { if let earwitness::Event::Forgot { actor: f0, reason: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Forgetting = f1; } }
fn _133(it: &earwitness::Event) { if let earwitness::Event::Alert { actor: f0, alert: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Alert = f1; } }
fn _134(it: &earwitness::Event) { if let earwitness::Event::State { actor: f0, state: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_behaviour::State = f1; } }
fn _135(it: &earwitness::Event) { if let earwitness::Event::Attack { actor: f0, strike: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_behaviour::Strike = f1; } }
fn _136(it: &earwitness::Event) { if let earwitness::Event::Hit { actor: f0, target: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; } }
fn _137(it: &earwitness::Event) { if let earwitness::Event::Countered { actor: f0, target: f1, .. } = it { let _: *const Option<earwitness_core::ActorId> = f0; let _: *const earwitness_core::ActorId = f1; } }
fn _138(it: &earwitness::Event) { if let earwitness::Event::Rejected { reason: f0, actor: f1, command: f2, .. } = it { let _: *const earwitness::Rejection = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const Option<earwitness::CommandKind> = f2; } }
fn _139(it: &earwitness::Event) { if let earwitness::Event::Spawned { actor: f0, point: f1, profile: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const Option<earwitness_core::ProfileId> = f2; } }
fn _140(it: &earwitness::Event) { if let earwitness::Event::Removed { actor: f0, .. } = it { let _: *const earwitness_core::ActorId = f0; } }
fn _141(it: &earwitness::Event) { if let earwitness::Event::Profile { actor: f0, profile: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::ProfileId> = f1; } }
fn _142(it: &earwitness::Event) { if let earwitness::Event::Damaged { actor: f0, target: f1, .. } = it { let _: *const Option<earwitness_core::ActorId> = f0; let _: *const earwitness_core::ActorId = f1; } }
fn _143(it: &earwitness::Event) { if let earwitness::Event::Stopped { noise: f0, sound: f1, .. } = it { let _: *const earwitness_core::NoiseId = f0; let _: *const earwitness_core::SoundId = f1; } }
fn _144(it: &earwitness::Event) { if let earwitness::Event::Door { door: f0, open: f1, actor: f2, .. } = it { let _: *const earwitness_core::DoorId = f0; let _: *const bool = f1; let _: *const Option<earwitness_core::ActorId> = f2; } }
fn _145(it: &earwitness::Event) { if let earwitness::Event::Lamp { lamp: f0, on: f1, .. } = it { let _: *const earwitness_core::LampId = f0; let _: *const bool = f1; } }
fn _146(it: &earwitness::Event) { if let earwitness::Event::Cell { cell: f0, material: f1, .. } = it { let _: *const earwitness_level::Cell = f0; let _: *const earwitness_core::MaterialId = f1; } }
fn _147(it: &earwitness::Event) { if let earwitness::Event::Lock { door: f0, locked: f1, .. } = it { let _: *const earwitness_core::DoorId = f0; let _: *const bool = f1; } }
fn _148(it: &earwitness::Event) { if let earwitness::Event::Decided { actor: f0, decision: f1, point: f2, door: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_behaviour::Decision = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const Option<earwitness_core::DoorId> = f3; } }
fn _149(it: &earwitness::Event) { if let earwitness::Event::Hiding { actor: f0, place: f1, inside: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::HidingPlaceId = f1; let _: *const bool = f2; } }
fn _150(it: &earwitness::Event) { if let earwitness::Event::Found { actor: f0, target: f1, place: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::HidingPlaceId = f2; } }
fn _151(it: &earwitness::Event) { if let earwitness::Event::AlertFloor { actor: f0, alert: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Alert = f1; } }
fn _152(it: &earwitness::Event) { if let earwitness::Event::Discovered { actor: f0, sense: f1, point: f2, ally: f3, lamp: f4, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Sense = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const Option<earwitness_core::ActorId> = f3; let _: *const Option<earwitness_core::LampId> = f4; } }
fn _153(it: &earwitness::Event) { if let earwitness::Event::Unmasked { actor: f0, target: f1, point: f2, giveaway: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const earwitness_perception::Giveaway = f3; } }
fn _154(it: &earwitness::Event) { if let earwitness::Event::Carrying { actor: f0, load: f1, held: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness::Load = f1; let _: *const bool = f2; } }
fn _155(it: &earwitness::Event) { if let earwitness::Event::Pan { actor: f0, motion: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::PanMotion = f1; } }
fn _156(it: &earwitness::Event) { if let earwitness::Event::Piece { piece: f0, broken: f1, .. } = it { let _: *const earwitness_core::PieceId = f0; let _: *const bool = f1; } }
const _: () = assert!(earwitness::EventKind::Noise as i64 == 0);
const _: () = assert!(earwitness::EventKind::Heard as i64 == 1);
const _: () = assert!(earwitness::EventKind::Glimpsed as i64 == 2);
const _: () = assert!(earwitness::EventKind::Spotted as i64 == 3);
const _: () = assert!(earwitness::EventKind::LostSight as i64 == 4);
const _: () = assert!(earwitness::EventKind::Registered as i64 == 5);
const _: () = assert!(earwitness::EventKind::Forgot as i64 == 6);
const _: () = assert!(earwitness::EventKind::Alert as i64 == 7);
const _: () = assert!(earwitness::EventKind::State as i64 == 8);
const _: () = assert!(earwitness::EventKind::Attack as i64 == 9);
const _: () = assert!(earwitness::EventKind::Hit as i64 == 10);
const _: () = assert!(earwitness::EventKind::Countered as i64 == 11);
const _: () = assert!(earwitness::EventKind::Rejected as i64 == 12);
const _: () = assert!(earwitness::EventKind::Spawned as i64 == 13);
const _: () = assert!(earwitness::EventKind::Removed as i64 == 14);
const _: () = assert!(earwitness::EventKind::Profile as i64 == 15);
const _: () = assert!(earwitness::EventKind::Damaged as i64 == 16);
const _: () = assert!(earwitness::EventKind::Stopped as i64 == 17);
const _: () = assert!(earwitness::EventKind::Door as i64 == 18);
const _: () = assert!(earwitness::EventKind::Lamp as i64 == 19);
const _: () = assert!(earwitness::EventKind::Cell as i64 == 20);
const _: () = assert!(earwitness::EventKind::Lock as i64 == 21);
const _: () = assert!(earwitness::EventKind::Decided as i64 == 22);
const _: () = assert!(earwitness::EventKind::Hiding as i64 == 23);
const _: () = assert!(earwitness::EventKind::Found as i64 == 24);
const _: () = assert!(earwitness::EventKind::AlertFloor as i64 == 25);
const _: () = assert!(earwitness::EventKind::Discovered as i64 == 26);
const _: () = assert!(earwitness::EventKind::Unmasked as i64 == 27);
const _: () = assert!(earwitness::EventKind::Carrying as i64 == 28);
const _: () = assert!(earwitness::EventKind::Pan as i64 == 29);
const _: () = assert!(earwitness::EventKind::Piece as i64 == 30);
fn _188(it: *mut earwitness::Evidence) -> *mut earwitness_perception::Evidence { it }
fn _189(it: *mut earwitness::Eye) -> *mut earwitness_perception::Eye { it }
const _: *const u32 = &earwitness::FORMAT_VERSION;
fn _191(it: *mut earwitness::FactionId) -> *mut earwitness_core::FactionId { it }
fn _192(it: &earwitness::FactionPair) { if let earwitness::FactionPair { first: f0, second: f1, relation: f2, .. } = it { let _: *const String = f0; let _: *const String = f1; let _: *const earwitness::Relation = f2; } }
fn _193(it: *mut earwitness::Factors) -> *mut earwitness_core::Factors { it }
fn _194(it: &earwitness::FileError) { if let earwitness::FileError::WrongMagic { expected: f0, .. } = it { let _: *const &'static str = f0; } }
fn _195(it: &earwitness::FileError) { if let earwitness::FileError::NewerFormat { found: f0, .. } = it { let _: *const u32 = f0; } }
fn _196(it: &earwitness::FileError) { if let earwitness::FileError::Cut { offset: f0, .. } = it { let _: *const usize = f0; } }
fn _197(it: &earwitness::FileError) { if let earwitness::FileError::Damaged { offset: f0, .. } = it { let _: *const usize = f0; } }
fn _198(it: &earwitness::FileError) { if let earwitness::FileError::Invalid { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness::FileError::Invalid(..)); } }
fn _199(it: *mut earwitness::Filing) -> *mut earwitness_perception::Filing { it }
fn _200(it: *mut earwitness::Flight) -> *mut earwitness_behaviour::Flight { it }
fn _201(it: *mut earwitness::Floor) -> *mut earwitness_level::Floor { it }
fn _202(it: &earwitness::Footsteps) { if let earwitness::Footsteps { sound: f0, stride: f1, .. } = it { let _: *const earwitness_core::SoundId = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _203(it: *mut earwitness::Forgetting) -> *mut earwitness_perception::Forgetting { it }
fn _204(it: &earwitness::Frame) { if let earwitness::Frame { tick: f0, commands: f1, events_digest: f2, checksum: f3, hash: f4, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const Vec<earwitness::Command> = f1; let _: *const u64 = f2; let _: *const u64 = f3; let _: *const Option<u64> = f4; } }
fn _205(it: *mut earwitness::Gate) -> *mut earwitness_perception::Gate { it }
struct _206(*const ()); impl earwitness::Geometry for _206 { fn distance(self: &mut Self, _: earwitness_core::Vec3, _: earwitness_core::Vec3) -> Option<earwitness_core::Scalar> { loop {} } fn line_of_sight(self: &mut Self, _: earwitness_core::Vec3, _: earwitness_core::Vec3) -> bool { loop {} } }
fn _207(_: &dyn earwitness::Geometry) {}
fn _208(it: *mut earwitness::Giveaway) -> *mut earwitness_perception::Giveaway { it }
fn _209(it: *mut earwitness::Habituation) -> *mut earwitness_perception::Habituation { it }
fn _210(it: *mut earwitness::Hearing) -> *mut earwitness_perception::Hearing { it }
fn _211(it: *mut earwitness::HearingResult) -> *mut earwitness_perception::HearingResult { it }
fn _212(it: &earwitness::HearingVerdict) { if let earwitness::HearingVerdict { listener: f0, position: f1, level: f2, noise: f3, result: f4, miss: f5, reach: f6, earshot: f7, masked_by: f8, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Alert = f2; let _: *const earwitness_core::Noise = f3; let _: *const earwitness_perception::HearingResult = f4; let _: *const Option<earwitness_perception::Miss> = f5; let _: *const earwitness_core::Scalar = f6; let _: *const Option<earwitness_core::Scalar> = f7; let _: *const Option<earwitness_core::NoiseId> = f8; } }
fn _213(it: *mut earwitness::HidingPlace) -> *mut earwitness_level::HidingPlace { it }
fn _214(it: *mut earwitness::HidingPlaceId) -> *mut earwitness_core::HidingPlaceId { it }
fn _215(it: *mut earwitness::Hunter) -> *mut earwitness_behaviour::Hunter { it }
fn _216(it: *mut earwitness::Intent) -> *mut earwitness_behaviour::Intent { it }
fn _217(it: *mut earwitness::InvalidNumber) -> *mut earwitness_core::InvalidNumber { it }
fn _218(it: *mut earwitness::InvalidSetting) -> *mut earwitness_core::InvalidSetting { it }
fn _219<'a>(it: &earwitness::Job<'a>) { if let earwitness::Job { .. } = it { } }
fn _220(it: *mut earwitness::KeyId) -> *mut earwitness_core::KeyId { it }
fn _221(it: *mut earwitness::Lamp) -> *mut earwitness_level::Lamp { it }
fn _222(it: *mut earwitness::LampId) -> *mut earwitness_core::LampId { it }
fn _223(it: *mut earwitness::LampPose) -> *mut earwitness_level::LampPose { it }
fn _224(it: *mut earwitness::Level) -> *mut earwitness_level::Level { it }
fn _225(it: *mut earwitness::LevelPlan) -> *mut earwitness_level::LevelPlan { it }
fn _226(it: *mut earwitness::Link) -> *mut earwitness_level::Link { it }
fn _227(it: &earwitness::Load) { if let earwitness::Load::Lamp { 0: f0 } = it { let _: *const earwitness_core::LampId = f0; matches!(it, earwitness::Load::Lamp(..)); } }
fn _228(it: &earwitness::Load) { if let earwitness::Load::Object { 0: f0 } = it { let _: *const earwitness_core::ObjectId = f0; matches!(it, earwitness::Load::Object(..)); } }
fn _229(it: &earwitness::Load) { if let earwitness::Load::Body { 0: f0 } = it { let _: *const earwitness_core::ActorId = f0; matches!(it, earwitness::Load::Body(..)); } }
fn _230(it: &earwitness::LoadError) { if let earwitness::LoadError::File { 0: f0 } = it { let _: *const earwitness::FileError = f0; matches!(it, earwitness::LoadError::File(..)); } }
fn _231(it: &earwitness::LoadError) { if let earwitness::LoadError::OtherRules {  } = it { matches!(it, earwitness::LoadError::OtherRules); } }
fn _232(it: &earwitness::LoadError) { if let earwitness::LoadError::OtherLevel {  } = it { matches!(it, earwitness::LoadError::OtherLevel); } }
fn _233(it: &earwitness::LoadError) { if let earwitness::LoadError::OtherTickRate { 0: f0 } = it { let _: *const u32 = f0; matches!(it, earwitness::LoadError::OtherTickRate(..)); } }
fn _234(it: &earwitness::LoadError) { if let earwitness::LoadError::Missing { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness::LoadError::Missing(..)); } }
fn _235(it: *mut earwitness::Material) -> *mut earwitness_level::Material { it }
fn _236(it: *mut earwitness::MaterialId) -> *mut earwitness_core::MaterialId { it }
fn _237(it: *mut earwitness::Memory) -> *mut earwitness_perception::Memory { it }
fn _238(it: &earwitness::MemoryVerdict) { if let earwitness::MemoryVerdict { actor: f0, evidence: f1, filing: f2, alert: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Evidence = f1; let _: *const Option<earwitness_perception::Filing> = f2; let _: *const earwitness_core::Alert = f3; } }
fn _239(it: *mut earwitness::MeshLink) -> *mut earwitness_level::MeshLink { it }
fn _240(it: *mut earwitness::MeshPart) -> *mut earwitness_level::MeshPart { it }
fn _241(it: *mut earwitness::MeshPlan) -> *mut earwitness_level::MeshPlan { it }
fn _242<'a>(it: &earwitness::MindView<'a>) { if let earwitness::MindView { .. } = it { } }
fn _243(it: *mut earwitness::Miss) -> *mut earwitness_perception::Miss { it }
fn _244(it: &earwitness::Names) { if let earwitness::Names { .. } = it { } }
fn _245(it: *mut earwitness::Noise) -> *mut earwitness_core::Noise { it }
fn _246(it: *mut earwitness::NoiseId) -> *mut earwitness_core::NoiseId { it }
fn _247(it: *mut earwitness::ObjectId) -> *mut earwitness_core::ObjectId { it }
fn _248(it: *mut earwitness::Occlusion) -> *mut earwitness_perception::Occlusion { it }
fn _249(it: &earwitness::OutOfOrder) { if let earwitness::OutOfOrder { expected: f0, found: f1, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness_core::Tick = f1; } }
fn _250(it: *mut earwitness::Pan) -> *mut earwitness_perception::Pan { it }
fn _251(it: *mut earwitness::PanMotion) -> *mut earwitness_perception::PanMotion { it }
fn _252(it: *mut earwitness::Patrol) -> *mut earwitness_level::Patrol { it }
fn _253(it: *mut earwitness::PatrolId) -> *mut earwitness_core::PatrolId { it }
fn _254(it: *mut earwitness::Piece) -> *mut earwitness_level::Piece { it }
fn _255(it: *mut earwitness::PieceId) -> *mut earwitness_core::PieceId { it }
fn _256<'a>(it: &earwitness::Playback<'a>) { if let earwitness::Playback { .. } = it { } }
fn _257(it: &earwitness::Pose) { if let earwitness::Pose { actor: f0, at: f1, facing: f2, speed: f3, on_ground: f4, surface: f5, light: f6, concealment: f7, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const Option<earwitness_core::Vec3> = f2; let _: *const Option<earwitness_core::Scalar> = f3; let _: *const bool = f4; let _: *const Option<earwitness_core::MaterialId> = f5; let _: *const Option<earwitness_core::Scalar> = f6; let _: *const earwitness_core::Scalar = f7; } }
fn _258(it: &earwitness::Profile) { if let earwitness::Profile { name: f0, hearing: f1, sight: f2, proximity: f3, cues: f4, memory: f5, squad: f6, hunter: f7, when: f8, .. } = it { let _: *const String = f0; let _: *const Option<earwitness_perception::Hearing> = f1; let _: *const Option<earwitness_perception::Sight> = f2; let _: *const Option<earwitness_perception::Proximity> = f3; let _: *const earwitness_perception::Cues = f4; let _: *const earwitness_perception::Memory = f5; let _: *const Option<earwitness_perception::Squad> = f6; let _: *const Option<earwitness_behaviour::Hunter> = f7; let _: *const Vec<earwitness::WhenAlert> = f8; } }
fn _259(it: *mut earwitness::ProfileId) -> *mut earwitness_core::ProfileId { it }
fn _260(it: *mut earwitness::Proximity) -> *mut earwitness_perception::Proximity { it }
const _: *const u32 = &earwitness::RULES_VERSION;
fn _262(it: *mut earwitness::Random) -> *mut earwitness_core::Random { it }
fn _263(it: &earwitness::Recorder) { if let earwitness::Recorder { .. } = it { } }
const _: () = assert!(earwitness::Rejection::UnknownActor as i64 == 0);
const _: () = assert!(earwitness::Rejection::DuplicateActor as i64 == 1);
const _: () = assert!(earwitness::Rejection::UnknownSound as i64 == 2);
const _: () = assert!(earwitness::Rejection::UnknownProfile as i64 == 3);
const _: () = assert!(earwitness::Rejection::UnknownStance as i64 == 4);
const _: () = assert!(earwitness::Rejection::UnknownEquipment as i64 == 5);
const _: () = assert!(earwitness::Rejection::UnknownMaterial as i64 == 6);
const _: () = assert!(earwitness::Rejection::UnknownDoor as i64 == 7);
const _: () = assert!(earwitness::Rejection::UnknownLamp as i64 == 8);
const _: () = assert!(earwitness::Rejection::UnknownPatrol as i64 == 9);
const _: () = assert!(earwitness::Rejection::UnknownCell as i64 == 10);
const _: () = assert!(earwitness::Rejection::UnknownNoise as i64 == 11);
const _: () = assert!(earwitness::Rejection::UnknownObject as i64 == 12);
const _: () = assert!(earwitness::Rejection::NoMind as i64 == 13);
const _: () = assert!(earwitness::Rejection::NoEvidence as i64 == 14);
const _: () = assert!(earwitness::Rejection::NoCharges as i64 == 15);
const _: () = assert!(earwitness::Rejection::NoOrigin as i64 == 16);
const _: () = assert!(earwitness::Rejection::CoordinateLimit as i64 == 17);
const _: () = assert!(earwitness::Rejection::OutOfRange as i64 == 18);
const _: () = assert!(earwitness::Rejection::LoudnessLimit as i64 == 19);
const _: () = assert!(earwitness::Rejection::ActorLimit as i64 == 20);
const _: () = assert!(earwitness::Rejection::NoiseLimit as i64 == 21);
const _: () = assert!(earwitness::Rejection::ObjectLimit as i64 == 22);
const _: () = assert!(earwitness::Rejection::EquipmentLimit as i64 == 23);
const _: () = assert!(earwitness::Rejection::FootstepLimit as i64 == 24);
const _: () = assert!(earwitness::Rejection::WaitingLimit as i64 == 25);
const _: () = assert!(earwitness::Rejection::TickLimit as i64 == 26);
const _: () = assert!(earwitness::Rejection::Locked as i64 == 27);
const _: () = assert!(earwitness::Rejection::UnknownHidingPlace as i64 == 28);
const _: () = assert!(earwitness::Rejection::KeyLimit as i64 == 29);
const _: () = assert!(earwitness::Rejection::CannotCarry as i64 == 30);
const _: () = assert!(earwitness::Rejection::UnknownPiece as i64 == 31);
const _: () = assert!(earwitness::Rejection::SightLimit as i64 == 32);
const _: () = assert!(earwitness::Rejection::EventLimit as i64 == 33);
const _: () = assert!(earwitness::Rejection::MarkLimit as i64 == 34);
const _: () = assert!(earwitness::Relation::Hostile as i64 == 0);
const _: () = assert!(earwitness::Relation::Neutral as i64 == 1);
const _: () = assert!(earwitness::Relation::Allied as i64 == 2);
fn _302(it: *mut earwitness::Repetition) -> *mut earwitness_perception::Repetition { it }
fn _303(it: *mut earwitness::Replace) -> *mut earwitness_perception::Replace { it }
fn _304(it: &earwitness::Replay) { if let earwitness::Replay { .. } = it { } }
fn _305(it: &earwitness::Replica) { if let earwitness::Replica { .. } = it { } }
fn _306(it: &earwitness::ReplicaError) { if let earwitness::ReplicaError::File { 0: f0 } = it { let _: *const earwitness::FileError = f0; matches!(it, earwitness::ReplicaError::File(..)); } }
fn _307(it: &earwitness::ReplicaError) { if let earwitness::ReplicaError::Gap { expected: f0, found: f1, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness_core::Tick = f1; } }
fn _308(it: &earwitness::ReplicaError) { if let earwitness::ReplicaError::Stale { 0: f0 } = it { let _: *const earwitness_core::Tick = f0; matches!(it, earwitness::ReplicaError::Stale(..)); } }
fn _309(it: &earwitness::ReplicaMind) { if let earwitness::ReplicaMind { actor: f0, alert: f1, state: f2, belief: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Alert = f1; let _: *const Option<earwitness_behaviour::State> = f2; let _: *const Option<earwitness_perception::Evidence> = f3; } }
fn _310(it: *mut earwitness::Route) -> *mut earwitness_level::Route { it }
fn _311(it: &earwitness::Rules) { if let earwitness::Rules { tick_rate: f0, sounds: f1, stances: f2, equipment: f3, speed_tiers: f4, profiles: f5, relations: f6, .. } = it { let _: *const earwitness_core::TickRate = f0; let _: *const Vec<earwitness_core::Sound> = f1; let _: *const Vec<earwitness_core::Stance> = f2; let _: *const Vec<earwitness_core::Equipment> = f3; let _: *const Vec<earwitness_core::SpeedTier> = f4; let _: *const Vec<earwitness::Profile> = f5; let _: *const Vec<earwitness::FactionPair> = f6; } }
fn _312(it: *mut earwitness::Scalar) -> *mut earwitness_core::Scalar { it }
fn _313(it: *mut earwitness::ScaledBy) -> *mut earwitness_core::ScaledBy { it }
fn _314(it: *mut earwitness::Search) -> *mut earwitness_behaviour::Search { it }
fn _315(it: &earwitness::SelfCheck) { if let earwitness::SelfCheck { .. } = it { } }
fn _316(it: *mut earwitness::Sense) -> *mut earwitness_perception::Sense { it }
fn _317(it: *mut earwitness::Sight) -> *mut earwitness_perception::Sight { it }
fn _318(it: &earwitness::SightVerdict) { if let earwitness::SightVerdict { watcher: f0, target: f1, position: f2, facing: f3, point: f4, distance: f5, view: f6, awareness: f7, shown: f8, disguise: f9, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const earwitness_core::Vec3 = f3; let _: *const earwitness_core::Vec3 = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Result<earwitness_perception::Visibility, earwitness_perception::Gate> = f6; let _: *const earwitness_perception::Awareness = f7; let _: *const earwitness_core::Scalar = f8; let _: *const Option<Result<(), earwitness_perception::Giveaway>> = f9; } }
fn _319(it: *mut earwitness::Sound) -> *mut earwitness_core::Sound { it }
fn _320(it: *mut earwitness::SoundId) -> *mut earwitness_core::SoundId { it }
fn _321(it: *mut earwitness::Source) -> *mut earwitness_perception::Source { it }
fn _322(it: &earwitness::Spawn) { if let earwitness::Spawn { actor: f0, at: f1, facing: f2, profile: f3, faction: f4, squad: f5, radius: f6, stance: f7, equipment: f8, footsteps: f9, charges: f10, patrol: f11, keys: f12, disguise: f13, lamp: f14, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const Option<earwitness_core::ProfileId> = f3; let _: *const Option<earwitness_core::FactionId> = f4; let _: *const earwitness_core::SquadId = f5; let _: *const earwitness_core::Scalar = f6; let _: *const earwitness_core::StanceId = f7; let _: *const Vec<earwitness_core::EquipmentId> = f8; let _: *const Option<earwitness::Footsteps> = f9; let _: *const u32 = f10; let _: *const Option<earwitness_core::PatrolId> = f11; let _: *const Vec<earwitness_core::KeyId> = f12; let _: *const Option<earwitness_core::FactionId> = f13; let _: *const Option<earwitness_core::LampId> = f14; } }
fn _323(it: *mut earwitness::SpeedTier) -> *mut earwitness_core::SpeedTier { it }
fn _324(it: *mut earwitness::Squad) -> *mut earwitness_perception::Squad { it }
fn _325(it: *mut earwitness::SquadId) -> *mut earwitness_core::SquadId { it }
fn _326(it: *mut earwitness::Stance) -> *mut earwitness_core::Stance { it }
fn _327(it: *mut earwitness::StanceId) -> *mut earwitness_core::StanceId { it }
fn _328(it: *mut earwitness::State) -> *mut earwitness_behaviour::State { it }
fn _329(it: *mut earwitness::Stop) -> *mut earwitness_level::Stop { it }
fn _330(it: *mut earwitness::Strike) -> *mut earwitness_behaviour::Strike { it }
fn _331(it: &earwitness::Subscription) { if let earwitness::Subscription { .. } = it { } }
fn _332(it: *mut earwitness::Thresholds) -> *mut earwitness_perception::Thresholds { it }
fn _333(it: *mut earwitness::ThresholdsWhen) -> *mut earwitness_perception::ThresholdsWhen { it }
fn _334(it: *mut earwitness::Tick) -> *mut u32 { it }
fn _335(it: *mut earwitness::TickRate) -> *mut earwitness_core::TickRate { it }
fn _336(it: *mut earwitness::Tier) -> *mut earwitness_perception::Tier { it }
fn _337(it: &earwitness::Tracing) { if let earwitness::Tracing::Off {  } = it { matches!(it, earwitness::Tracing::Off); } }
fn _338(it: &earwitness::Tracing) { if let earwitness::Tracing::Only { 0: f0 } = it { let _: *const earwitness_core::ActorId = f0; matches!(it, earwitness::Tracing::Only(..)); } }
fn _339(it: &earwitness::Tracing) { if let earwitness::Tracing::All {  } = it { matches!(it, earwitness::Tracing::All); } }
fn _340(it: &earwitness::Trigger) { if let earwitness::Trigger { actor: f0, point: f1, alert: f2, confidence: f3, uncertainty: f4, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Alert = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; } }
fn _341(it: *mut earwitness::Vec3) -> *mut earwitness_core::Vec3 { it }
fn _342(it: &earwitness::Verdict) { if let earwitness::Verdict::Hearing { 0: f0 } = it { let _: *const earwitness::HearingVerdict = f0; matches!(it, earwitness::Verdict::Hearing(..)); } }
fn _343(it: &earwitness::Verdict) { if let earwitness::Verdict::Sight { 0: f0 } = it { let _: *const earwitness::SightVerdict = f0; matches!(it, earwitness::Verdict::Sight(..)); } }
fn _344(it: &earwitness::Verdict) { if let earwitness::Verdict::Memory { 0: f0 } = it { let _: *const earwitness::MemoryVerdict = f0; matches!(it, earwitness::Verdict::Memory(..)); } }
fn _345(it: &earwitness::Verdict) { if let earwitness::Verdict::Cue { 0: f0 } = it { let _: *const earwitness::CueVerdict = f0; matches!(it, earwitness::Verdict::Cue(..)); } }
fn _346(it: *mut earwitness::View) -> *mut earwitness_level::View { it }
fn _347(it: *mut earwitness::Visibility) -> *mut earwitness_perception::Visibility { it }
fn _348(it: &earwitness::WhenAlert) { if let earwitness::WhenAlert { level: f0, speed: f1, sight: f2, search_duration: f3, search_radius: f4, .. } = it { let _: *const earwitness_core::Alert = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; } }
struct _349(*const ()); unsafe impl Send for _349 {} unsafe impl Sync for _349 {} impl earwitness::Workers for _349 { fn count(self: &Self) -> usize { loop {} } fn run(self: &Self, _: &mut [earwitness::Job<'_>]) { loop {} } fn least_job(self: &Self) -> u32 { loop {} } }
struct _350(*const ()); unsafe impl Send for _350 {} unsafe impl Sync for _350 {} impl earwitness::Workers for _350 { fn count(self: &Self) -> usize { loop {} } fn run(self: &Self, _: &mut [earwitness::Job<'_>]) { loop {} } }
fn _351(_: &dyn earwitness::Workers) {}
fn _352(it: &earwitness::World) { if let earwitness::World { .. } = it { } }
use earwitness::explain as _;
fn _354(it: &earwitness::explain::Account) { if let earwitness::explain::Account { headline: f0, steps: f1, .. } = it { let _: *const String = f0; let _: *const Vec<(&'static str, String)> = f1; } }
fn _355(it: &earwitness::explain::Action) { if let earwitness::explain::Action::Decided { 0: f0 } = it { let _: *const earwitness_behaviour::Decision = f0; matches!(it, earwitness::explain::Action::Decided(..)); } }
fn _356(it: &earwitness::explain::Action) { if let earwitness::explain::Action::Entered { 0: f0 } = it { let _: *const earwitness_behaviour::State = f0; matches!(it, earwitness::explain::Action::Entered(..)); } }
fn _357(it: &earwitness::explain::Action) { if let earwitness::explain::Action::StayedOnEdge { 0: f0 } = it { let _: *const Option<(earwitness_core::Alert, earwitness_core::Tick)> = f0; matches!(it, earwitness::explain::Action::StayedOnEdge(..)); } }
fn _358(it: &earwitness::explain::ActionReason) { if let earwitness::explain::ActionReason { action: f0, hunter: f1, point: f2, distance: f3, door: f4, belief: f5, mates_going: f6, .. } = it { let _: *const earwitness::explain::Action = f0; let _: *const Option<earwitness_behaviour::Hunter> = f1; let _: *const Option<earwitness_core::Vec3> = f2; let _: *const earwitness_core::Scalar = f3; let _: *const Option<(earwitness_core::DoorId, bool)> = f4; let _: *const Option<earwitness_perception::Evidence> = f5; let _: *const Vec<earwitness_core::ActorId> = f6; } }
fn _359(it: &earwitness::explain::Cause) { if let earwitness::explain::Cause::Hearing { 0: f0 } = it { let _: *const std::boxed::Box<earwitness::explain::HearingReason> = f0; matches!(it, earwitness::explain::Cause::Hearing(..)); } }
fn _360(it: &earwitness::explain::Cause) { if let earwitness::explain::Cause::Sight { 0: f0 } = it { let _: *const std::boxed::Box<earwitness::explain::SightReason> = f0; matches!(it, earwitness::explain::Cause::Sight(..)); } }
fn _361(it: &earwitness::explain::Cause) { if let earwitness::explain::Cause::Memory { 0: f0 } = it { let _: *const std::boxed::Box<earwitness::MemoryVerdict> = f0; matches!(it, earwitness::explain::Cause::Memory(..)); } }
fn _362(it: &earwitness::explain::Cause) { if let earwitness::explain::Cause::Cue { 0: f0 } = it { let _: *const std::boxed::Box<earwitness::CueVerdict> = f0; matches!(it, earwitness::explain::Cause::Cue(..)); } }
fn _363(it: &earwitness::explain::Cause) { if let earwitness::explain::Cause::Action { 0: f0 } = it { let _: *const std::boxed::Box<earwitness::explain::ActionReason> = f0; matches!(it, earwitness::explain::Cause::Action(..)); } }
fn _364(it: &earwitness::explain::ExplainError) { if let earwitness::explain::ExplainError::OutsideRun {  } = it { matches!(it, earwitness::explain::ExplainError::OutsideRun); } }
fn _365(it: &earwitness::explain::ExplainError) { if let earwitness::explain::ExplainError::NoActor {  } = it { matches!(it, earwitness::explain::ExplainError::NoActor); } }
fn _366(it: &earwitness::explain::ExplainError) { if let earwitness::explain::ExplainError::NoMind {  } = it { matches!(it, earwitness::explain::ExplainError::NoMind); } }
fn _367(it: &earwitness::explain::ExplainError) { if let earwitness::explain::ExplainError::Unplayable { 0: f0 } = it { let _: *const earwitness::Divergence = f0; matches!(it, earwitness::explain::ExplainError::Unplayable(..)); } }
fn _368(it: &earwitness::explain::Explainer) { if let earwitness::explain::Explainer { .. } = it { } }
fn _369(it: &earwitness::explain::Explanation) { if let earwitness::explain::Explanation { actor: f0, tick: f1, first: f2, last: f3, profile: f4, position: f5, has_senses: f6, alert: f7, alert_floor: f8, state: f9, evidence: f10, tolerated: f11, reasons: f12, divergence: f13, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Tick = f1; let _: *const earwitness_core::Tick = f2; let _: *const earwitness_core::Tick = f3; let _: *const earwitness_core::ProfileId = f4; let _: *const earwitness_core::Vec3 = f5; let _: *const bool = f6; let _: *const earwitness_core::Alert = f7; let _: *const Option<(earwitness_core::Alert, earwitness_core::Tick)> = f8; let _: *const Option<earwitness_behaviour::State> = f9; let _: *const Vec<earwitness_perception::Evidence> = f10; let _: *const Vec<earwitness_core::ActorId> = f11; let _: *const Vec<earwitness::explain::Reason> = f12; let _: *const Option<earwitness::Divergence> = f13; } }
fn _370(it: &earwitness::explain::HearingReason) { if let earwitness::explain::HearingReason { verdict: f0, thresholds: f1, straight: f2, route: f3, crossed: f4, storeys_up: f5, is_hosted: f6, masker: f7, least_loudness: f8, memory: f9, added_up_to: f10, .. } = it { let _: *const earwitness::HearingVerdict = f0; let _: *const earwitness_perception::Thresholds = f1; let _: *const earwitness_core::Scalar = f2; let _: *const Vec<earwitness_core::Vec3> = f3; let _: *const Vec<(earwitness_core::MaterialId, earwitness_core::Scalar)> = f4; let _: *const i32 = f5; let _: *const bool = f6; let _: *const Option<earwitness_core::SoundId> = f7; let _: *const Option<earwitness_core::Scalar> = f8; let _: *const Option<(earwitness_core::Tick, Option<earwitness_perception::Filing>)> = f9; let _: *const Option<earwitness_core::Alert> = f10; } }
fn _371(it: &earwitness::explain::Reason) { if let earwitness::explain::Reason { actor: f0, first: f1, last: f2, tick: f3, cause: f4, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Tick = f1; let _: *const earwitness_core::Tick = f2; let _: *const earwitness_core::Tick = f3; let _: *const earwitness::explain::Cause = f4; } }
fn _372(it: &earwitness::explain::SightReason) { if let earwitness::explain::SightReason { verdict: f0, sight: f1, vigilance: f2, off_centre_degrees: f3, blocked_at: f4, is_sighting: f5, sighted_on: f6, .. } = it { let _: *const earwitness::SightVerdict = f0; let _: *const earwitness_perception::Sight = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const Option<(earwitness_core::Vec3, Option<earwitness_core::MaterialId>)> = f4; let _: *const bool = f5; let _: *const Option<earwitness_core::Tick> = f6; } }
fn _373<'a>(it: &earwitness::explain::Wording<'a>) { if let earwitness::explain::Wording { .. } = it { } }
use earwitness::feedback as _;
fn _375(it: &earwitness::feedback::Caption) { if let earwitness::feedback::Caption { key: f0, text: f1, .. } = it { let _: *const String = f0; let _: *const String = f1; } }
fn _376(it: &earwitness::feedback::Cue) { if let earwitness::feedback::Cue { actor: f0, target: f1, point: f2, ring: f3, icon: f4, caption: f5, haptic: f6, .. } = it { let _: *const Option<earwitness_core::ActorId> = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const earwitness::feedback::Ring = f3; let _: *const earwitness::feedback::Icon = f4; let _: *const earwitness::feedback::Caption = f5; let _: *const earwitness::feedback::Haptic = f6; } }
fn _377(it: &earwitness::feedback::DebugDraw) { if let earwitness::feedback::DebugDraw { cones: f0, evidence: f1, searched: f2, .. } = it { let _: *const bool = f0; let _: *const bool = f1; let _: *const bool = f2; } }
fn _378(it: &earwitness::feedback::Form) { if let earwitness::feedback::Form::Circle { centre: f0, radius: f1, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _379(it: &earwitness::feedback::Form) { if let earwitness::feedback::Form::Capsule { from: f0, to: f1, radius: f2, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _380(it: &earwitness::feedback::Form) { if let earwitness::feedback::Form::Fan { points: f0, .. } = it { let _: *const Vec<earwitness_core::Vec3> = f0; } }
fn _381(it: &earwitness::feedback::Form) { if let earwitness::feedback::Form::Points { points: f0, .. } = it { let _: *const Vec<earwitness_core::Vec3> = f0; } }
fn _382(it: &earwitness::feedback::Haptic) { if let earwitness::feedback::Haptic { strength: f0, seconds: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
const _: () = assert!(earwitness::feedback::Icon::Noise as i64 == 0);
const _: () = assert!(earwitness::feedback::Icon::Masking as i64 == 1);
const _: () = assert!(earwitness::feedback::Icon::Heard as i64 == 2);
const _: () = assert!(earwitness::feedback::Icon::Glimpsed as i64 == 3);
const _: () = assert!(earwitness::feedback::Icon::Spotted as i64 == 4);
const _: () = assert!(earwitness::feedback::Icon::LostSight as i64 == 5);
const _: () = assert!(earwitness::feedback::Icon::Registered as i64 == 6);
const _: () = assert!(earwitness::feedback::Icon::Forgot as i64 == 7);
const _: () = assert!(earwitness::feedback::Icon::Alert as i64 == 8);
const _: () = assert!(earwitness::feedback::Icon::Idle as i64 == 9);
const _: () = assert!(earwitness::feedback::Icon::Noticed as i64 == 10);
const _: () = assert!(earwitness::feedback::Icon::Investigating as i64 == 11);
const _: () = assert!(earwitness::feedback::Icon::Locked as i64 == 12);
const _: () = assert!(earwitness::feedback::Icon::Attacking as i64 == 13);
const _: () = assert!(earwitness::feedback::Icon::Searching as i64 == 14);
const _: () = assert!(earwitness::feedback::Icon::Cleared as i64 == 15);
const _: () = assert!(earwitness::feedback::Icon::Returning as i64 == 16);
const _: () = assert!(earwitness::feedback::Icon::Hit as i64 == 17);
const _: () = assert!(earwitness::feedback::Icon::Countered as i64 == 18);
const _: () = assert!(earwitness::feedback::Icon::Watching as i64 == 19);
const _: () = assert!(earwitness::feedback::Icon::Pursuing as i64 == 20);
const _: () = assert!(earwitness::feedback::Icon::Covering as i64 == 21);
const _: () = assert!(earwitness::feedback::Icon::Fleeing as i64 == 22);
const _: () = assert!(earwitness::feedback::Icon::Fetching as i64 == 23);
const _: () = assert!(earwitness::feedback::Icon::Decided as i64 == 24);
const _: () = assert!(earwitness::feedback::Icon::Found as i64 == 25);
const _: () = assert!(earwitness::feedback::Icon::Unmasked as i64 == 26);
const _: () = assert!(earwitness::feedback::Icon::Pan as i64 == 27);
fn _411(it: &earwitness::feedback::MaskingWindow) { if let earwitness::feedback::MaskingWindow { noise: f0, sound: f1, origin: f2, radius: f3, since: f4, until: f5, seconds_left: f6, .. } = it { let _: *const earwitness_core::NoiseId = f0; let _: *const earwitness_core::SoundId = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Tick = f4; let _: *const earwitness_core::Tick = f5; let _: *const earwitness_core::Scalar = f6; } }
fn _412(it: &earwitness::feedback::NoiseMeter) { if let earwitness::feedback::NoiseMeter { loudness: f0, limit: f1, listener: f2, masking: f3, masked_by: f4, is_heard: f5, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const Option<earwitness_core::Scalar> = f1; let _: *const Option<earwitness_core::ActorId> = f2; let _: *const earwitness_core::Scalar = f3; let _: *const Option<earwitness_core::NoiseId> = f4; let _: *const bool = f5; } }
fn _413(it: &earwitness::feedback::Presentation) { if let earwitness::feedback::Presentation { ring_seconds: f0, haptic_scale: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _414<'a>(it: &earwitness::feedback::Preview<'a>) { if let earwitness::feedback::Preview { .. } = it { } }
fn _415(it: &earwitness::feedback::Previewer) { if let earwitness::feedback::Previewer { .. } = it { } }
fn _416(it: &earwitness::feedback::Ring) { if let earwitness::feedback::Ring { radius: f0, seconds: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
const _: () = assert!(earwitness::feedback::Role::Body as i64 == 0);
const _: () = assert!(earwitness::feedback::Role::Facing as i64 == 1);
const _: () = assert!(earwitness::feedback::Role::Cone as i64 == 2);
const _: () = assert!(earwitness::feedback::Role::Proximity as i64 == 3);
const _: () = assert!(earwitness::feedback::Role::Belief as i64 == 4);
const _: () = assert!(earwitness::feedback::Role::Evidence as i64 == 5);
const _: () = assert!(earwitness::feedback::Role::WindUp as i64 == 6);
const _: () = assert!(earwitness::feedback::Role::Strike as i64 == 7);
const _: () = assert!(earwitness::feedback::Role::Searched as i64 == 8);
const _: () = assert!(earwitness::feedback::Role::SearchTarget as i64 == 9);
const _: () = assert!(earwitness::feedback::Role::Noise as i64 == 10);
const _: () = assert!(earwitness::feedback::Role::Masking as i64 == 11);
const _: () = assert!(earwitness::feedback::Role::Object as i64 == 12);
const _: () = assert!(earwitness::feedback::Role::BlindSpot as i64 == 13);
const _: () = assert!(earwitness::feedback::Role::Beam as i64 == 14);
const _: () = assert!(earwitness::feedback::Role::EmptyPost as i64 == 15);
const _: () = assert!(earwitness::feedback::Role::Leash as i64 == 16);
fn _434(it: &earwitness::feedback::Shape) { if let earwitness::feedback::Shape { role: f0, actor: f1, form: f2, strength: f3, .. } = it { let _: *const earwitness::feedback::Role = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const earwitness::feedback::Form = f2; let _: *const earwitness_core::Scalar = f3; } }
fn _435(it: &earwitness::feedback::SoundField) { if let earwitness::feedback::SoundField { first: f0, spacing: f1, columns: f2, distances: f3, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const u32 = f2; let _: *const Vec<Option<earwitness_core::Scalar>> = f3; } }
fn _436(it: &earwitness::feedback::SurfaceWarning) { if let earwitness::feedback::SurfaceWarning { material: f0, point: f1, distance: f2, loudness: f3, underfoot: f4, .. } = it { let _: *const earwitness_core::MaterialId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; } }
fn _437<Impl4>() -> fn(earwitness_core::Vec3, earwitness_perception::Attunement, earwitness_perception::Source, Option<earwitness_core::Scalar>, Impl4) -> Option<earwitness_core::Vec3> where Impl4: std::ops::FnMut() -> u32 { earwitness::hear }
use earwitness::limits as _;
const _: *const usize = &earwitness::limits::MAX_ACTORS;
const _: *const usize = &earwitness::limits::MAX_CAPTION_BYTES;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_CELL;
const _: *const u64 = &earwitness::limits::MAX_CELLS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_COORDINATE;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_EDGE_LENGTH;
const _: *const usize = &earwitness::limits::MAX_EMPTY_POSTS;
const _: *const usize = &earwitness::limits::MAX_EQUIPMENT;
const _: *const usize = &earwitness::limits::MAX_EVIDENCE;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_FACTOR;
const _: *const usize = &earwitness::limits::MAX_FLOORS;
const _: *const u32 = &earwitness::limits::MAX_FOOTSTEPS;
const _: *const usize = &earwitness::limits::MAX_FRAME_BYTES;
const _: *const usize = &earwitness::limits::MAX_KEPT_FIELD_BYTES;
const _: *const usize = &earwitness::limits::MAX_KEYS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_LENGTH;
const _: *const usize = &earwitness::limits::MAX_LINKS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_LOUDNESS;
const _: *const usize = &earwitness::limits::MAX_MARKS;
const _: *const usize = &earwitness::limits::MAX_MATERIALS;
const _: *const u64 = &earwitness::limits::MAX_MESH_AREA;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_MESH_SPAN;
const _: *const usize = &earwitness::limits::MAX_METERS;
const _: *const usize = &earwitness::limits::MAX_NAME_BYTES;
const _: *const usize = &earwitness::limits::MAX_NOISES;
const _: *const usize = &earwitness::limits::MAX_OBJECTS;
const _: *const usize = &earwitness::limits::MAX_PAIRS;
const _: *const usize = &earwitness::limits::MAX_PARTS;
const _: *const usize = &earwitness::limits::MAX_ROWS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_SECONDS;
const _: *const u32 = &earwitness::limits::MAX_SIDE;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_SOUND_LOSS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_SPEED;
const _: *const usize = &earwitness::limits::MAX_SPEED_TIERS;
const _: *const usize = &earwitness::limits::MAX_STOPS;
const _: *const earwitness_core::Tick = &earwitness::limits::MAX_TICKS;
const _: *const u32 = &earwitness::limits::MAX_TICK_RATE;
const _: *const usize = &earwitness::limits::MAX_TRIANGLES;
const _: *const u32 = &earwitness::limits::MAX_WAITING;
const _: *const usize = &earwitness::limits::MAX_WORKERS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MIN_CELL;
const _: *const earwitness_core::Scalar = &earwitness::limits::MIN_STOREY;
const _: *const u32 = &earwitness::limits::PAIRS_FOR_EACH_NPC;
use earwitness::shapes as _;
fn _483(it: *mut earwitness::shapes::Block) -> *mut earwitness_level::shapes::Block { it }
const _: *const usize = &earwitness::shapes::MAX_CORNERS;
fn _485(it: *mut earwitness::shapes::Opening) -> *mut earwitness_level::shapes::Opening { it }
fn _486(it: *mut earwitness::shapes::Ramp) -> *mut earwitness_level::shapes::Ramp { it }
fn _487(it: *mut earwitness::shapes::Slab) -> *mut earwitness_level::shapes::Slab { it }
fn _488(it: *mut earwitness::shapes::Stairs) -> *mut earwitness_level::shapes::Stairs { it }
fn _489(it: *mut earwitness::shapes::Wall) -> *mut earwitness_level::shapes::Wall { it }
fn _490<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> u32 { <earwitness::ActorView<'a>>::charges }
fn _491<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Scalar { <earwitness::ActorView<'a>>::concealment }
fn _492<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> Option<earwitness_core::FactionId> { <earwitness::ActorView<'a>>::disguise }
fn _493<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> &'a [earwitness_core::EquipmentId] { <earwitness::ActorView<'a>>::equipment }
fn _494<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> Option<earwitness_core::Scalar> { <earwitness::ActorView<'a>>::eye_height }
fn _495<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Vec3 { <earwitness::ActorView<'a>>::facing }
fn _496<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::FactionId { <earwitness::ActorView<'a>>::faction }
fn _497<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> Option<earwitness::Footsteps> { <earwitness::ActorView<'a>>::footsteps }
fn _498<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> bool { <earwitness::ActorView<'a>>::has_senses }
fn _499<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> Option<earwitness_core::HidingPlaceId> { <earwitness::ActorView<'a>>::hiding_in }
fn _500<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::ActorId { <earwitness::ActorView<'a>>::id }
fn _501<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> &'a [earwitness_core::KeyId] { <earwitness::ActorView<'a>>::keys }
fn _502<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Scalar { <earwitness::ActorView<'a>>::light }
fn _503<'a, 'this>(a0: &'this earwitness::ActorView<'a>) -> impl std::iter::Iterator<Item = earwitness::Load> + use<'a> { let _: fn(&'this earwitness::ActorView<'a>) -> _ = <earwitness::ActorView<'a>>::loads; <earwitness::ActorView<'a>>::loads(a0) }
fn _504<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> Option<earwitness::MindView<'a>> { <earwitness::ActorView<'a>>::mind }
fn _505<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Vec3 { <earwitness::ActorView<'a>>::position }
fn _506<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> Option<earwitness_core::ProfileId> { <earwitness::ActorView<'a>>::profile }
fn _507<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Scalar { <earwitness::ActorView<'a>>::radius }
fn _508<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Scalar { <earwitness::ActorView<'a>>::speed }
fn _509<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::SquadId { <earwitness::ActorView<'a>>::squad }
fn _510<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::StanceId { <earwitness::ActorView<'a>>::stance }
fn _511<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::MaterialId { <earwitness::ActorView<'a>>::surface }
fn _512<'it, 'this>() -> fn(&'this earwitness::ActorView<'it>, earwitness::ActorView<'_>, earwitness_core::Vec3) -> Option<Result<(), earwitness_perception::Giveaway>> { <earwitness::ActorView<'it>>::judge_disguise }
fn _513<'it, 'this>() -> fn(&'this earwitness::ActorView<'it>, earwitness::ActorView<'_>, earwitness_core::Vec3) -> Option<earwitness_perception::Visibility> { <earwitness::ActorView<'it>>::would_see }
const fn _514(a0: earwitness_core::Alert, a1: earwitness_core::Scalar) -> earwitness::Alarm { let _: fn(earwitness_core::Alert, earwitness_core::Scalar) -> earwitness::Alarm = <earwitness::Alarm>::new; <earwitness::Alarm>::new(a0, a1) }
const fn _515(a0: earwitness::Alarm, a1: earwitness_core::Vec3) -> earwitness::Alarm { let _: fn(earwitness::Alarm, earwitness_core::Vec3) -> earwitness::Alarm = <earwitness::Alarm>::pointing_at; <earwitness::Alarm>::pointing_at(a0, a1) }
const fn _516(a0: earwitness::Alarm, a1: earwitness_core::Scalar, a2: earwitness_core::Vec3) -> earwitness::Alarm { let _: fn(earwitness::Alarm, earwitness_core::Scalar, earwitness_core::Vec3) -> earwitness::Alarm = <earwitness::Alarm>::within; <earwitness::Alarm>::within(a0, a1, a2) }
const _: *const &'static [earwitness::Assist] = &<earwitness::Assist>::ALL;
fn _518() -> fn(&str) -> Option<earwitness::Assist> { <earwitness::Assist>::from_name }
const fn _519(a0: earwitness::Assist) -> &'static str { let _: fn(earwitness::Assist) -> &'static str = <earwitness::Assist>::name; <earwitness::Assist>::name(a0) }
fn _520<'this>() -> fn(&'this earwitness::Command) -> Option<earwitness_core::ActorId> { <earwitness::Command>::actor }
fn _521() -> fn(earwitness::Load, Option<earwitness_core::ActorId>) -> earwitness::Command { <earwitness::Command>::carry }
fn _522() -> fn(earwitness_core::ActorId, u32) -> earwitness::Command { <earwitness::Command>::forget }
fn _523() -> fn(earwitness_core::ActorId) -> earwitness::Command { <earwitness::Command>::forget_all }
fn _524() -> fn(earwitness_core::ActorId, Option<earwitness_core::HidingPlaceId>) -> earwitness::Command { <earwitness::Command>::hide }
fn _525() -> fn(earwitness_core::ObjectId) -> earwitness::Command { <earwitness::Command>::in_place }
fn _526<'this>() -> fn(&'this earwitness::Command) -> earwitness::CommandKind { <earwitness::Command>::kind }
fn _527() -> fn(earwitness_core::LampId, Option<earwitness_core::Vec3>, Option<earwitness_core::Vec3>) -> earwitness::Command { <earwitness::Command>::move_lamp }
fn _528() -> fn(earwitness_core::ObjectId, earwitness_core::Vec3) -> earwitness::Command { <earwitness::Command>::out_of_place }
fn _529() -> fn(earwitness_core::ObjectId, earwitness_core::Vec3, earwitness_core::Alert) -> earwitness::Command { <earwitness::Command>::out_of_place_as }
fn _530() -> fn(earwitness_core::ActorId) -> earwitness::Command { <earwitness::Command>::remove }
fn _531() -> fn(earwitness_core::ActorId) -> earwitness::Command { <earwitness::Command>::searched }
fn _532() -> fn(earwitness_core::ActorId, earwitness_core::Alert) -> earwitness::Command { <earwitness::Command>::set_alert }
fn _533() -> fn(earwitness_core::PieceId, bool) -> earwitness::Command { <earwitness::Command>::set_broken }
fn _534() -> fn(earwitness_level::Cell, earwitness_core::MaterialId) -> earwitness::Command { <earwitness::Command>::set_cell }
fn _535() -> fn(earwitness_core::ActorId, u32) -> earwitness::Command { <earwitness::Command>::set_charges }
fn _536() -> fn(earwitness_core::ActorId, Option<earwitness_core::FactionId>) -> earwitness::Command { <earwitness::Command>::set_disguise }
fn _537() -> fn(earwitness_core::DoorId, bool) -> earwitness::Command { <earwitness::Command>::set_door }
fn _538() -> fn(earwitness_core::ActorId, Vec<earwitness_core::EquipmentId>) -> earwitness::Command { <earwitness::Command>::set_equipment }
fn _539() -> fn(earwitness_core::ActorId, earwitness_core::FactionId) -> earwitness::Command { <earwitness::Command>::set_faction }
fn _540() -> fn(earwitness_core::ActorId, Option<earwitness::Footsteps>) -> earwitness::Command { <earwitness::Command>::set_footsteps }
fn _541() -> fn(earwitness_core::ActorId, Vec<earwitness_core::KeyId>) -> earwitness::Command { <earwitness::Command>::set_keys }
fn _542() -> fn(earwitness_core::LampId, bool) -> earwitness::Command { <earwitness::Command>::set_lamp }
fn _543() -> fn(earwitness_core::DoorId, bool) -> earwitness::Command { <earwitness::Command>::set_lock }
fn _544() -> fn(earwitness_core::ActorId, Option<earwitness_core::PatrolId>) -> earwitness::Command { <earwitness::Command>::set_patrol }
fn _545() -> fn(earwitness_core::ActorId, Option<earwitness_core::ProfileId>) -> earwitness::Command { <earwitness::Command>::set_profile }
fn _546() -> fn(earwitness_core::ActorId, bool) -> earwitness::Command { <earwitness::Command>::set_senses }
fn _547() -> fn(earwitness_core::ActorId, earwitness_core::SquadId) -> earwitness::Command { <earwitness::Command>::set_squad }
fn _548() -> fn(earwitness_core::ActorId, earwitness_core::StanceId) -> earwitness::Command { <earwitness::Command>::set_stance }
fn _549() -> fn(earwitness_core::NoiseId) -> earwitness::Command { <earwitness::Command>::stop_noise }
fn _550() -> fn(earwitness_core::SoundId, Option<earwitness_core::ActorId>) -> earwitness::Command { <earwitness::Command>::stop_sound }
fn _551() -> fn(earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Command { <earwitness::Command>::teleport }
fn _552() -> fn(earwitness_core::ActorId, earwitness_core::DoorId, bool) -> earwitness::Command { <earwitness::Command>::use_door }
const _: *const &'static [earwitness::CommandKind] = &<earwitness::CommandKind>::ALL;
fn _554() -> fn(&str) -> Option<earwitness::CommandKind> { <earwitness::CommandKind>::from_name }
const fn _555(a0: earwitness::CommandKind) -> &'static str { let _: fn(earwitness::CommandKind) -> &'static str = <earwitness::CommandKind>::name; <earwitness::CommandKind>::name(a0) }
const fn _556(a0: earwitness::Damage, a1: earwitness_core::ActorId) -> earwitness::Damage { let _: fn(earwitness::Damage, earwitness_core::ActorId) -> earwitness::Damage = <earwitness::Damage>::by; <earwitness::Damage>::by(a0, a1) }
const fn _557(a0: earwitness::Damage, a1: earwitness_core::Vec3) -> earwitness::Damage { let _: fn(earwitness::Damage, earwitness_core::Vec3) -> earwitness::Damage = <earwitness::Damage>::coming_from; <earwitness::Damage>::coming_from(a0, a1) }
const fn _558(a0: earwitness_core::ActorId) -> earwitness::Damage { let _: fn(earwitness_core::ActorId) -> earwitness::Damage = <earwitness::Damage>::new; <earwitness::Damage>::new(a0) }
fn _559() -> fn(&earwitness::World, &earwitness::World) -> Option<earwitness::Difference> { <earwitness::Difference>::between }
fn _560() -> fn(&earwitness::Replay, &earwitness::Replay) -> Option<earwitness::Difference> { <earwitness::Difference>::between_replays }
const _: *const &'static [earwitness::Difficulty] = &<earwitness::Difficulty>::ALL;
fn _562() -> fn(&str) -> Option<earwitness::Difficulty> { <earwitness::Difficulty>::from_name }
const fn _563(a0: earwitness::Difficulty) -> &'static str { let _: fn(earwitness::Difficulty) -> &'static str = <earwitness::Difficulty>::name; <earwitness::Difficulty>::name(a0) }
const _: *const &'static [earwitness::Edition] = &<earwitness::Edition>::ALL;
fn _565() -> fn(earwitness::Edition) -> earwitness::Profile { <earwitness::Edition>::defaults }
fn _566() -> fn(earwitness::Edition, &str) -> Option<earwitness::Profile> { <earwitness::Edition>::profile }
fn _567() -> fn(earwitness::Edition) -> earwitness::Rules { <earwitness::Edition>::rules }
const fn _568(a0: earwitness::Emit, a1: earwitness_core::Vec3) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::Vec3) -> earwitness::Emit = <earwitness::Emit>::along_to; <earwitness::Emit>::along_to(a0, a1) }
const fn _569(a0: earwitness::Emit, a1: earwitness_core::Vec3) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::Vec3) -> earwitness::Emit = <earwitness::Emit>::at; <earwitness::Emit>::at(a0, a1) }
const fn _570(a0: earwitness::Emit, a1: earwitness_core::ActorId) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::ActorId) -> earwitness::Emit = <earwitness::Emit>::by; <earwitness::Emit>::by(a0, a1) }
const fn _571(a0: earwitness_core::SoundId, a1: earwitness_core::ActorId, a2: earwitness_core::Vec3) -> earwitness::Emit { let _: fn(earwitness_core::SoundId, earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Emit = <earwitness::Emit>::distraction; <earwitness::Emit>::distraction(a0, a1, a2) }
const fn _572(a0: earwitness_core::SoundId) -> earwitness::Emit { let _: fn(earwitness_core::SoundId) -> earwitness::Emit = <earwitness::Emit>::new; <earwitness::Emit>::new(a0) }
const fn _573(a0: earwitness::Emit, a1: earwitness_core::Vec3) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::Vec3) -> earwitness::Emit = <earwitness::Emit>::really_from; <earwitness::Emit>::really_from(a0, a1) }
const fn _574(a0: earwitness::Emit, a1: earwitness_core::Scalar) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::Scalar) -> earwitness::Emit = <earwitness::Emit>::scaled; <earwitness::Emit>::scaled(a0, a1) }
const _: *const &'static [&'static str] = &<earwitness::Event>::NAMES;
fn _576<'this>() -> fn(&'this earwitness::Event) -> Option<earwitness_core::ActorId> { <earwitness::Event>::actor }
const fn _577<'this>(a0: &'this earwitness::Event) -> earwitness::EventKind { let _: fn(&'this earwitness::Event) -> earwitness::EventKind = <earwitness::Event>::kind; <earwitness::Event>::kind(a0) }
fn _578<'this>() -> fn(&'this earwitness::Event) -> &'static str { <earwitness::Event>::name }
fn _579<'this>() -> fn(&'this earwitness::Event) -> Option<earwitness_core::ActorId> { <earwitness::Event>::target }
const _: *const &'static [earwitness::EventKind] = &<earwitness::EventKind>::ALL;
const fn _581(a0: earwitness::EventKind) -> &'static str { let _: fn(earwitness::EventKind) -> &'static str = <earwitness::EventKind>::name; <earwitness::EventKind>::name(a0) }
fn _582() -> fn(&str, &str, earwitness::Relation) -> earwitness::FactionPair { <earwitness::FactionPair>::new }
const fn _583(a0: earwitness_core::SoundId, a1: earwitness_core::Scalar) -> earwitness::Footsteps { let _: fn(earwitness_core::SoundId, earwitness_core::Scalar) -> earwitness::Footsteps = <earwitness::Footsteps>::new; <earwitness::Footsteps>::new(a0, a1) }
fn _584<'it, 'this>() -> fn(&'this mut earwitness::Job<'it>) { <earwitness::Job<'it>>::run }
fn _585() -> fn(earwitness::Load) -> Option<earwitness_core::ActorId> { <earwitness::Load>::body }
fn _586() -> fn(earwitness::Load) -> Option<earwitness_core::LampId> { <earwitness::Load>::lamp }
fn _587() -> fn(earwitness::Load) -> u64 { <earwitness::Load>::number }
fn _588() -> fn(earwitness::Load) -> Option<earwitness_core::ObjectId> { <earwitness::Load>::object }
fn _589<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> earwitness_core::Alert { <earwitness::MindView<'a>>::alert }
fn _590<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<(earwitness_core::Alert, earwitness_core::Tick)> { <earwitness::MindView<'a>>::alert_floor }
fn _591<'a, 'this>(a0: &'this earwitness::MindView<'a>) -> impl std::iter::Iterator<Item = (earwitness_core::ActorId, earwitness_perception::Awareness)> + use<'a> { let _: fn(&'this earwitness::MindView<'a>) -> _ = <earwitness::MindView<'a>>::awareness; <earwitness::MindView<'a>>::awareness(a0) }
fn _592<'a, 'this>() -> fn(&'this earwitness::MindView<'a>, earwitness_core::ActorId) -> earwitness_perception::Awareness { <earwitness::MindView<'a>>::awareness_of }
fn _593<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_perception::Evidence> { <earwitness::MindView<'a>>::belief }
fn _594<'a, 'this>(a0: &'this earwitness::MindView<'a>) -> impl std::iter::Iterator<Item = earwitness_perception::Evidence> + use<'a> { let _: fn(&'this earwitness::MindView<'a>) -> _ = <earwitness::MindView<'a>>::evidence; <earwitness::MindView<'a>>::evidence(a0) }
fn _595<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> earwitness_behaviour::Intent { <earwitness::MindView<'a>>::intent }
fn _596<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<(earwitness_core::Vec3, earwitness_core::Scalar)> { <earwitness::MindView<'a>>::leash }
fn _597<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_perception::PanMotion> { <earwitness::MindView<'a>>::pan }
fn _598<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_core::PatrolId> { <earwitness::MindView<'a>>::patrol }
fn _599<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> &'a earwitness::Profile { <earwitness::MindView<'a>>::profile }
fn _600<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_core::Vec3> { <earwitness::MindView<'a>>::search_target }
fn _601<'a, 'this>(a0: &'this earwitness::MindView<'a>) -> impl std::iter::Iterator<Item = earwitness_core::Vec3> + use<'a> { let _: fn(&'this earwitness::MindView<'a>) -> _ = <earwitness::MindView<'a>>::searched; <earwitness::MindView<'a>>::searched(a0) }
fn _602<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_behaviour::State> { <earwitness::MindView<'a>>::state }
fn _603<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> earwitness_core::Tick { <earwitness::MindView<'a>>::state_since }
fn _604<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_core::Tick> { <earwitness::MindView<'a>>::state_until }
fn _605<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_behaviour::Strike> { <earwitness::MindView<'a>>::strike }
fn _606<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_core::ActorId> { <earwitness::MindView<'a>>::target }
fn _607<'it, 'this>() -> fn(&'this earwitness::MindView<'it>) -> Vec<earwitness::feedback::Form> { <earwitness::MindView<'it>>::strike_ground }
fn _608<'it, 'this>() -> fn(&'this earwitness::MindView<'it>, earwitness_core::Vec3, earwitness_core::Scalar) -> bool { <earwitness::MindView<'it>>::would_hit }
fn _609<'this>() -> fn(&'this earwitness::Names, &str) -> Option<earwitness_core::ActorId> { <earwitness::Names>::find }
fn _610<'this>() -> fn(&'this mut earwitness::Names, earwitness_core::ActorId, &str) { <earwitness::Names>::insert }
fn _611<'this>(a0: &'this earwitness::Names) -> impl std::iter::Iterator<Item = (earwitness_core::ActorId, &'this str)> { let _: fn(&'this earwitness::Names) -> _ = <earwitness::Names>::iter; <earwitness::Names>::iter(a0) }
fn _612<'this>() -> fn(&'this earwitness::Names, earwitness_core::ActorId) -> String { <earwitness::Names>::of }
fn _613<'this>() -> fn(&'this mut earwitness::Names, earwitness_core::ActorId) { <earwitness::Names>::remove }
fn _614<'a, 'this>() -> fn(&'this earwitness::Playback<'a>) -> &'this [earwitness::Command] { <earwitness::Playback<'a>>::commands }
fn _615<'a, 'this>() -> fn(&'this mut earwitness::Playback<'a>, earwitness_core::Tick) -> Result<(), earwitness::Divergence> { <earwitness::Playback<'a>>::seek }
fn _616<'a, 'this>() -> fn(&'this mut earwitness::Playback<'a>, earwitness::Tracing) { <earwitness::Playback<'a>>::set_tracing }
fn _617<'a, 'this>() -> fn(&'this mut earwitness::Playback<'a>) -> Option<Result<(), earwitness::Divergence>> { <earwitness::Playback<'a>>::step }
fn _618<'a, 'this>() -> fn(&'this earwitness::Playback<'a>) -> &'this earwitness::World { <earwitness::Playback<'a>>::world }
const fn _619(a0: earwitness::Pose, a1: earwitness_core::Vec3) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::Vec3) -> earwitness::Pose = <earwitness::Pose>::facing; <earwitness::Pose>::facing(a0, a1) }
const fn _620(a0: earwitness::Pose) -> earwitness::Pose { let _: fn(earwitness::Pose) -> earwitness::Pose = <earwitness::Pose>::in_the_air; <earwitness::Pose>::in_the_air(a0) }
const fn _621(a0: earwitness_core::ActorId, a1: earwitness_core::Vec3) -> earwitness::Pose { let _: fn(earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Pose = <earwitness::Pose>::new; <earwitness::Pose>::new(a0, a1) }
const fn _622(a0: earwitness::Pose, a1: earwitness_core::MaterialId) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::MaterialId) -> earwitness::Pose = <earwitness::Pose>::on_surface; <earwitness::Pose>::on_surface(a0, a1) }
const fn _623(a0: earwitness::Pose, a1: earwitness_core::Scalar) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::Scalar) -> earwitness::Pose = <earwitness::Pose>::with_concealment; <earwitness::Pose>::with_concealment(a0, a1) }
const fn _624(a0: earwitness::Pose, a1: earwitness_core::Scalar) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::Scalar) -> earwitness::Pose = <earwitness::Pose>::with_light; <earwitness::Pose>::with_light(a0, a1) }
const fn _625(a0: earwitness::Pose, a1: earwitness_core::Scalar) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::Scalar) -> earwitness::Pose = <earwitness::Pose>::with_speed; <earwitness::Pose>::with_speed(a0, a1) }
fn _626() -> fn() -> earwitness::Profile { <earwitness::Profile>::blind_hunter }
fn _627() -> fn() -> Vec<earwitness::Profile> { <earwitness::Profile>::built_in }
fn _628() -> fn() -> earwitness::Profile { <earwitness::Profile>::civilian }
fn _629<'this>() -> fn(&'this earwitness::Profile, earwitness_core::Alert) -> earwitness::WhenAlert { <earwitness::Profile>::factors_at }
fn _630() -> fn() -> earwitness::Profile { <earwitness::Profile>::guard }
fn _631<'this>() -> fn(&'this earwitness::Profile) -> earwitness_core::ProfileId { <earwitness::Profile>::id }
fn _632() -> fn(&str) -> earwitness::Profile { <earwitness::Profile>::new }
fn _633() -> fn(earwitness::Profile, &str) -> earwitness::Profile { <earwitness::Profile>::renamed }
fn _634() -> fn() -> earwitness::Profile { <earwitness::Profile>::soldier }
fn _635() -> fn(earwitness::Profile, earwitness::Assist) -> earwitness::Profile { <earwitness::Profile>::with_assist }
fn _636() -> fn(earwitness::Profile, earwitness::Difficulty) -> earwitness::Profile { <earwitness::Profile>::with_difficulty }
fn _637<'this>() -> fn(&'this mut earwitness::Recorder, &earwitness::Frame) -> Result<Vec<u8>, earwitness::OutOfOrder> { <earwitness::Recorder>::append }
fn _638<'this>() -> fn(&'this earwitness::Recorder, &earwitness::World, &[earwitness::Command]) -> earwitness::Frame { <earwitness::Recorder>::capture }
fn _639<'this>() -> fn(&'this earwitness::Recorder, &earwitness::World, &[earwitness::Command]) -> earwitness::Frame { <earwitness::Recorder>::capture_hashed }
fn _640() -> fn(earwitness::Recorder) -> Vec<u8> { <earwitness::Recorder>::finish }
fn _641<'this>() -> fn(&'this earwitness::Recorder, earwitness_core::ActorId, &str) -> Vec<u8> { <earwitness::Recorder>::name }
fn _642<'this>() -> fn(&'this earwitness::Recorder) -> earwitness_core::Tick { <earwitness::Recorder>::next_tick }
fn _643<'this>() -> fn(&'this mut earwitness::Recorder, &earwitness::World, &[earwitness::Command]) -> Result<Vec<u8>, earwitness::OutOfOrder> { <earwitness::Recorder>::record }
fn _644<'this>() -> fn(&'this mut earwitness::Recorder, earwitness_core::Tick) { <earwitness::Recorder>::set_keyframe_ticks }
fn _645() -> fn(&earwitness::World, &earwitness::Names, &str) -> (earwitness::Recorder, Vec<u8>) { <earwitness::Recorder>::start }
const _: *const &'static [earwitness::Rejection] = &<earwitness::Rejection>::ALL;
fn _647() -> fn(&str) -> Option<earwitness::Rejection> { <earwitness::Rejection>::from_name }
const fn _648(a0: earwitness::Rejection) -> &'static str { let _: fn(earwitness::Rejection) -> &'static str = <earwitness::Rejection>::name; <earwitness::Rejection>::name(a0) }
const _: *const &'static [earwitness::Relation] = &<earwitness::Relation>::ALL;
fn _650() -> fn(&str) -> Option<earwitness::Relation> { <earwitness::Relation>::from_name }
const fn _651(a0: earwitness::Relation) -> &'static str { let _: fn(earwitness::Relation) -> &'static str = <earwitness::Relation>::name; <earwitness::Relation>::name(a0) }
fn _652<'this>() -> fn(&'this earwitness::Replay) -> earwitness::Ending { <earwitness::Replay>::ending }
fn _653<'this>() -> fn(&'this earwitness::Replay, earwitness_core::Tick) -> Result<earwitness::Frame, earwitness::FileError> { <earwitness::Replay>::frame }
fn _654<'this>() -> fn(&'this earwitness::Replay) -> &'this earwitness::Names { <earwitness::Replay>::names }
fn _655() -> fn(Vec<u8>) -> Result<earwitness::Replay, earwitness::FileError> { <earwitness::Replay>::open }
fn _656<'this>() -> fn(&'this earwitness::Replay) -> earwitness::Playback<'this> { <earwitness::Replay>::play }
fn _657<'this>() -> fn(&'this earwitness::Replay) -> u32 { <earwitness::Replay>::rules_version }
fn _658<'this>() -> fn(&'this earwitness::Replay) -> &'this earwitness::World { <earwitness::Replay>::start }
fn _659<'this>() -> fn(&'this earwitness::Replay, earwitness_core::Tick) -> Result<earwitness::Frame, earwitness::FileError> { <earwitness::Replay>::stored_frame }
fn _660<'this>() -> fn(&'this earwitness::Replay) -> std::ops::Range<earwitness_core::Tick> { <earwitness::Replay>::ticks }
fn _661<'this>() -> fn(&'this earwitness::Replay) -> &'this str { <earwitness::Replay>::title }
fn _662<'this>() -> fn(&'this earwitness::Replay) -> Result<u64, earwitness::Divergence> { <earwitness::Replay>::verify }
fn _663<'this>() -> fn(&'this mut earwitness::Replica, &[u8]) -> Result<&'this [earwitness::Event], earwitness::ReplicaError> { <earwitness::Replica>::apply }
fn _664<'this>() -> fn(&'this earwitness::Replica, earwitness_core::ActorId) -> Option<earwitness::ReplicaMind> { <earwitness::Replica>::mind }
fn _665<'this>(a0: &'this earwitness::Replica) -> impl std::iter::Iterator<Item = earwitness::ReplicaMind> { let _: fn(&'this earwitness::Replica) -> _ = <earwitness::Replica>::minds; <earwitness::Replica>::minds(a0) }
fn _666<'this>() -> fn(&'this earwitness::Replica) -> earwitness_core::Tick { <earwitness::Replica>::tick }
fn _667<'this>() -> fn(&'this mut earwitness::Rules, earwitness_core::Equipment) -> earwitness_core::EquipmentId { <earwitness::Rules>::add_equipment }
fn _668<'this>() -> fn(&'this mut earwitness::Rules, earwitness::Profile) -> earwitness_core::ProfileId { <earwitness::Rules>::add_profile }
fn _669<'this>() -> fn(&'this mut earwitness::Rules, earwitness_core::Sound) -> earwitness_core::SoundId { <earwitness::Rules>::add_sound }
fn _670<'this>() -> fn(&'this mut earwitness::Rules, earwitness_core::Stance) -> earwitness_core::StanceId { <earwitness::Rules>::add_stance }
fn _671<'this>() -> fn(&'this earwitness::Rules, earwitness_core::ProfileId) -> Option<&'this earwitness::Profile> { <earwitness::Rules>::profile }
fn _672<'this>() -> fn(&'this earwitness::Rules, earwitness_core::SoundId) -> Option<&'this earwitness_core::Sound> { <earwitness::Rules>::sound }
fn _673<'this>() -> fn(&'this earwitness::Rules, &str) -> Option<&'this earwitness_core::Sound> { <earwitness::Rules>::sound_named }
fn _674<'this>() -> fn(&'this earwitness::Rules, earwitness_core::StanceId) -> Option<&'this earwitness_core::Stance> { <earwitness::Rules>::stance }
fn _675<'this>() -> fn(&'this earwitness::Rules) -> Result<(), earwitness_core::InvalidSetting> { <earwitness::Rules>::validate }
fn _676() -> fn(usize) -> earwitness::SelfCheck { <earwitness::SelfCheck>::new }
fn _677<'w, 'this>() -> fn(&'this mut earwitness::SelfCheck, &'w mut earwitness::World, &[earwitness::Command]) -> Result<&'w [earwitness::Event], earwitness::Difference> { <earwitness::SelfCheck>::step }
fn _678<'w, 'this>() -> fn(&'this mut earwitness::SelfCheck, &'w mut earwitness::World, &[earwitness::Command], &mut (dyn earwitness::Geometry)) -> Result<&'w [earwitness::Event], earwitness::Difference> { <earwitness::SelfCheck>::step_with }
fn _679<'this>() -> fn(&'this earwitness::SightVerdict) -> bool { <earwitness::SightVerdict>::is_fooled }
fn _680() -> fn(earwitness::Spawn, earwitness_core::FactionId) -> earwitness::Spawn { <earwitness::Spawn>::disguised_as }
fn _681() -> fn(earwitness::Spawn, earwitness_core::Vec3) -> earwitness::Spawn { <earwitness::Spawn>::facing }
fn _682() -> fn(earwitness::Spawn, earwitness_core::FactionId) -> earwitness::Spawn { <earwitness::Spawn>::in_faction }
fn _683() -> fn(earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Spawn { <earwitness::Spawn>::new }
fn _684() -> fn(earwitness::Spawn, earwitness_core::PatrolId) -> earwitness::Spawn { <earwitness::Spawn>::on_patrol }
fn _685<'this>() -> fn(&'this earwitness::Spawn) -> earwitness_core::FactionId { <earwitness::Spawn>::side }
fn _686() -> fn(earwitness::Spawn, u32) -> earwitness::Spawn { <earwitness::Spawn>::with_charges }
fn _687() -> fn(earwitness::Spawn, earwitness::Footsteps) -> earwitness::Spawn { <earwitness::Spawn>::with_footsteps }
fn _688() -> fn(earwitness::Spawn, earwitness_core::LampId) -> earwitness::Spawn { <earwitness::Spawn>::with_lamp }
fn _689() -> fn(earwitness::Spawn, earwitness_core::ProfileId) -> earwitness::Spawn { <earwitness::Spawn>::with_profile }
const _: *const earwitness::Subscription = &<earwitness::Subscription>::ALL;
const _: *const earwitness::Subscription = &<earwitness::Subscription>::NONE;
const fn _692(a0: earwitness::Subscription, a1: earwitness::EventKind) -> bool { let _: fn(earwitness::Subscription, earwitness::EventKind) -> bool = <earwitness::Subscription>::has; <earwitness::Subscription>::has(a0, a1) }
const fn _693(a0: &[earwitness::EventKind]) -> earwitness::Subscription { let _: fn(&[earwitness::EventKind]) -> earwitness::Subscription = <earwitness::Subscription>::of; <earwitness::Subscription>::of(a0) }
const fn _694(a0: earwitness::Subscription, a1: earwitness::EventKind) -> earwitness::Subscription { let _: fn(earwitness::Subscription, earwitness::EventKind) -> earwitness::Subscription = <earwitness::Subscription>::with; <earwitness::Subscription>::with(a0, a1) }
const fn _695(a0: earwitness::Subscription, a1: earwitness::EventKind) -> earwitness::Subscription { let _: fn(earwitness::Subscription, earwitness::EventKind) -> earwitness::Subscription = <earwitness::Subscription>::without; <earwitness::Subscription>::without(a0, a1) }
const fn _696(a0: earwitness_core::ActorId, a1: earwitness_core::Vec3) -> earwitness::Trigger { let _: fn(earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Trigger = <earwitness::Trigger>::new; <earwitness::Trigger>::new(a0, a1) }
const fn _697(a0: earwitness::Trigger, a1: earwitness_core::Alert) -> earwitness::Trigger { let _: fn(earwitness::Trigger, earwitness_core::Alert) -> earwitness::Trigger = <earwitness::Trigger>::with_alert; <earwitness::Trigger>::with_alert(a0, a1) }
fn _698<'this>() -> fn(&'this earwitness::Verdict) -> earwitness_core::ActorId { <earwitness::Verdict>::actor }
const fn _699(a0: earwitness_core::Alert) -> earwitness::WhenAlert { let _: fn(earwitness_core::Alert) -> earwitness::WhenAlert = <earwitness::WhenAlert>::new; <earwitness::WhenAlert>::new(a0) }
fn _700<'this>() -> fn(&'this earwitness::World, earwitness_core::ActorId) -> Option<earwitness::ActorView<'this>> { <earwitness::World>::actor }
fn _701<'this>(a0: &'this earwitness::World) -> impl std::iter::ExactSizeIterator<Item = earwitness::ActorView<'this>> { let _: fn(&'this earwitness::World) -> _ = <earwitness::World>::actors; <earwitness::World>::actors(a0) }
fn _702<'this>() -> fn(&'this earwitness::World) -> Vec<u8> { <earwitness::World>::briefing }
fn _703<'this>() -> fn(&'this earwitness::World) -> Vec<u8> { <earwitness::World>::broadcast }
fn _704<'this>() -> fn(&'this earwitness::World, earwitness::Load) -> Option<earwitness_core::ActorId> { <earwitness::World>::carrier_of }
fn _705<'this>() -> fn(&'this earwitness::World) -> u64 { <earwitness::World>::checksum }
fn _706<'this>(a0: &'this earwitness::World) -> impl std::iter::ExactSizeIterator<Item = (earwitness_core::ActorId, earwitness_core::Vec3)> { let _: fn(&'this earwitness::World) -> _ = <earwitness::World>::empty_posts; <earwitness::World>::empty_posts(a0) }
fn _707<'this>() -> fn(&'this earwitness::World) -> &'this [earwitness::Event] { <earwitness::World>::events }
fn _708<'this>() -> fn(&'this earwitness::World) -> u64 { <earwitness::World>::hash }
fn _709<'this>() -> fn(&'this earwitness::World) -> earwitness_core::Tick { <earwitness::World>::last_tick }
fn _710<'this>() -> fn(&'this earwitness::World) -> &'this earwitness_level::Level { <earwitness::World>::level }
fn _711<'this>() -> fn(&'this mut earwitness::World, &[u8]) -> Result<(), earwitness::LoadError> { <earwitness::World>::load }
fn _712<'this>() -> fn(&'this mut earwitness::World, &[u8]) -> Result<(), earwitness::LoadError> { <earwitness::World>::load_retuned }
fn _713<'this>() -> fn(&'this earwitness::World, earwitness_core::ActorId) -> Option<earwitness::MindView<'this>> { <earwitness::World>::mind }
fn _714() -> fn(earwitness::Rules, earwitness_level::Level, u64) -> Result<earwitness::World, earwitness_core::InvalidSetting> { <earwitness::World>::new }
fn _715<'this>(a0: &'this earwitness::World) -> impl std::iter::ExactSizeIterator<Item = &'this earwitness_core::Noise> { let _: fn(&'this earwitness::World) -> _ = <earwitness::World>::noises; <earwitness::World>::noises(a0) }
fn _716<'this>() -> fn(&'this earwitness::World, earwitness_core::ObjectId) -> Option<earwitness_core::Alert> { <earwitness::World>::object_alert }
fn _717<'this>(a0: &'this earwitness::World) -> impl std::iter::ExactSizeIterator<Item = (earwitness_core::ObjectId, earwitness_core::Vec3)> { let _: fn(&'this earwitness::World) -> _ = <earwitness::World>::objects; <earwitness::World>::objects(a0) }
fn _718<'this>() -> fn(&'this earwitness::World, earwitness_core::FactionId, earwitness_core::FactionId) -> earwitness::Relation { <earwitness::World>::relation }
fn _719<'this>() -> fn(&'this earwitness::World) -> &'this earwitness::Rules { <earwitness::World>::rules }
fn _720<'this>() -> fn(&'this earwitness::World) -> Vec<u8> { <earwitness::World>::save }
fn _721<'this>() -> fn(&'this earwitness::World) -> u64 { <earwitness::World>::seed }
fn _722<'this>() -> fn(&'this mut earwitness::World, earwitness::Tracing) { <earwitness::World>::set_tracing }
fn _723<'this>() -> fn(&'this mut earwitness::World, Option<std::sync::Arc<(dyn earwitness::Workers)>>) { <earwitness::World>::set_workers }
fn _724<'this>() -> fn(&'this earwitness::World) -> u64 { <earwitness::World>::setup_checksum }
fn _725<'this>() -> fn(&'this mut earwitness::World, &[earwitness::Command]) -> &'this [earwitness::Event] { <earwitness::World>::step }
fn _726<'this>() -> fn(&'this mut earwitness::World, &[earwitness::Command], &mut (dyn earwitness::Geometry)) -> &'this [earwitness::Event] { <earwitness::World>::step_with }
fn _727<'this>() -> fn(&'this mut earwitness::World, earwitness::Subscription) { <earwitness::World>::subscribe }
fn _728<'this>() -> fn(&'this earwitness::World) -> earwitness::Subscription { <earwitness::World>::subscription }
fn _729<'this>() -> fn(&'this earwitness::World) -> earwitness_core::Tick { <earwitness::World>::tick }
fn _730<'this>() -> fn(&'this earwitness::World) -> earwitness_core::TickRate { <earwitness::World>::tick_rate }
fn _731<'this>() -> fn(&'this earwitness::World) -> &'this [earwitness::Verdict] { <earwitness::World>::verdicts }
fn _732<'this>() -> fn(&'this earwitness::World) -> Option<std::sync::Arc<(dyn earwitness::Workers)>> { <earwitness::World>::workers }
fn _733<'this>() -> fn(&'this earwitness::explain::Explainer) -> &'this [usize] { <earwitness::explain::Explainer>::changed }
fn _734<'this>() -> fn(&'this earwitness::explain::Explainer) -> bool { <earwitness::explain::Explainer>::is_waiting }
fn _735<'this>() -> fn(&'this mut earwitness::explain::Explainer, &earwitness::World) { <earwitness::explain::Explainer>::observe }
fn _736<'this>() -> fn(&'this mut earwitness::explain::Explainer, &earwitness::World) { <earwitness::explain::Explainer>::pass_over }
fn _737<'this>() -> fn(&'this earwitness::explain::Explainer) -> &'this [earwitness::explain::Reason] { <earwitness::explain::Explainer>::reasons }
fn _738<'this>() -> fn(&'this mut earwitness::explain::Explainer) { <earwitness::explain::Explainer>::skip_the_obvious }
fn _739() -> fn() -> earwitness::explain::Explainer { <earwitness::explain::Explainer>::up_to_date }
fn _740() -> fn(&earwitness::Replay, earwitness_core::ActorId, earwitness_core::Tick, earwitness_core::Tick) -> Result<earwitness::explain::Explanation, earwitness::explain::ExplainError> { <earwitness::explain::Explanation>::of }
fn _741<'a, 'this>() -> fn(&'this earwitness::explain::Wording<'a>, &earwitness::explain::Reason) -> earwitness::explain::Account { <earwitness::explain::Wording<'a>>::account }
fn _742<'a, 'this>() -> fn(&'this earwitness::explain::Wording<'a>, &earwitness::explain::Explanation) -> String { <earwitness::explain::Wording<'a>>::explanation }
fn _743<'a>() -> fn(&'a earwitness::World, &'a earwitness::Names) -> earwitness::explain::Wording<'a> { <earwitness::explain::Wording<'a>>::new }
fn _744<'a, 'this>() -> fn(&'this earwitness::explain::Wording<'a>, &earwitness::explain::Reason) -> String { <earwitness::explain::Wording<'a>>::timed }
fn _745<'this>() -> fn(&'this earwitness::feedback::DebugDraw, earwitness::ActorView<'_>, &mut Vec<earwitness::feedback::Shape>) { <earwitness::feedback::DebugDraw>::actor }
fn _746() -> fn(&earwitness::World, &earwitness_level::Lamp) -> Option<earwitness::feedback::Shape> { <earwitness::feedback::DebugDraw>::beam }
fn _747<'this>() -> fn(&'this earwitness::feedback::DebugDraw, &earwitness::World, &mut Vec<earwitness::feedback::Shape>) { <earwitness::feedback::DebugDraw>::world }
const _: *const &'static [earwitness::feedback::Icon] = &<earwitness::feedback::Icon>::ALL;
fn _749() -> fn(&str) -> Option<earwitness::feedback::Icon> { <earwitness::feedback::Icon>::from_name }
const fn _750(a0: earwitness::feedback::Icon) -> &'static str { let _: fn(earwitness::feedback::Icon) -> &'static str = <earwitness::feedback::Icon>::name; <earwitness::feedback::Icon>::name(a0) }
fn _751<'this>(a0: &'this earwitness::World) -> impl std::iter::Iterator<Item = earwitness::feedback::MaskingWindow> { let _: fn(&'this earwitness::World) -> _ = <earwitness::feedback::MaskingWindow>::all; <earwitness::feedback::MaskingWindow>::all(a0) }
fn _752<'this>() -> fn(&'this earwitness::feedback::NoiseMeter) -> earwitness_core::Scalar { <earwitness::feedback::NoiseMeter>::fill }
fn _753() -> fn(&earwitness::World, &earwitness_core::Noise) -> earwitness::feedback::NoiseMeter { <earwitness::feedback::NoiseMeter>::of }
fn _754<'this>() -> fn(&'this earwitness::feedback::Presentation, &earwitness::World, &earwitness::Event) -> Option<earwitness::feedback::Cue> { <earwitness::feedback::Presentation>::cue }
fn _755<'a, 'this>(a0: &'a earwitness::feedback::Presentation, a1: &'a earwitness::World) -> impl std::iter::Iterator<Item = earwitness::feedback::Cue> + 'a { let _: fn(&'a earwitness::feedback::Presentation, &'a earwitness::World) -> _ = <earwitness::feedback::Presentation>::cues; <earwitness::feedback::Presentation>::cues(a0, a1) }
fn _756<'this>() -> fn(&'this earwitness::feedback::Presentation, &earwitness::World, &earwitness_core::Noise) -> Option<earwitness::feedback::Cue> { <earwitness::feedback::Presentation>::noise_cue }
fn _757<'a, 'this>(a0: &'this earwitness::feedback::Preview<'a>, a1: earwitness_core::ActorId) -> impl std::iter::Iterator<Item = &'a earwitness::HearingVerdict> + use<'a> { let _: fn(&'this earwitness::feedback::Preview<'a>, earwitness_core::ActorId) -> _ = <earwitness::feedback::Preview<'a>>::hearers_of; <earwitness::feedback::Preview<'a>>::hearers_of(a0, a1) }
fn _758<'a, 'this>() -> fn(&'this earwitness::feedback::Preview<'a>, earwitness_core::ActorId) -> Option<earwitness::feedback::NoiseMeter> { <earwitness::feedback::Preview<'a>>::meter }
fn _759<'a, 'this>(a0: &'this earwitness::feedback::Preview<'a>) -> impl std::iter::Iterator<Item = &'a earwitness_core::Noise> + use<'a> { let _: fn(&'this earwitness::feedback::Preview<'a>) -> _ = <earwitness::feedback::Preview<'a>>::noises; <earwitness::feedback::Preview<'a>>::noises(a0) }
fn _760<'a>() -> fn(&'a earwitness::World) -> earwitness::feedback::Preview<'a> { <earwitness::feedback::Preview<'a>>::of }
fn _761<'a, 'this>(a0: &'this earwitness::feedback::Preview<'a>, a1: earwitness_core::ActorId) -> impl std::iter::Iterator<Item = &'a earwitness::SightVerdict> + use<'a> { let _: fn(&'this earwitness::feedback::Preview<'a>, earwitness_core::ActorId) -> _ = <earwitness::feedback::Preview<'a>>::watchers_of; <earwitness::feedback::Preview<'a>>::watchers_of(a0, a1) }
fn _762<'a, 'this>() -> fn(&'this earwitness::feedback::Preview<'a>) -> &'a earwitness::World { <earwitness::feedback::Preview<'a>>::world }
fn _763<'this>() -> fn(&'this mut earwitness::feedback::Previewer, &earwitness::World, earwitness_core::ActorId, earwitness_core::Vec3, earwitness_core::Scalar) -> Option<earwitness::feedback::NoiseMeter> { <earwitness::feedback::Previewer>::footstep }
fn _764<'this>() -> fn(&'this mut earwitness::feedback::Previewer, &earwitness::World, &[earwitness::Command]) -> earwitness::feedback::Preview<'this> { <earwitness::feedback::Previewer>::preview }
fn _765<'this>() -> fn(&'this mut earwitness::feedback::Previewer, &earwitness::World, &[earwitness::Command], &mut (dyn earwitness::Geometry)) -> earwitness::feedback::Preview<'this> { <earwitness::feedback::Previewer>::preview_with }
const _: *const &'static [earwitness::feedback::Role] = &<earwitness::feedback::Role>::ALL;
fn _767() -> fn(&str) -> Option<earwitness::feedback::Role> { <earwitness::feedback::Role>::from_name }
const fn _768(a0: earwitness::feedback::Role) -> &'static str { let _: fn(earwitness::feedback::Role) -> &'static str = <earwitness::feedback::Role>::name; <earwitness::feedback::Role>::name(a0) }
fn _769() -> fn(&earwitness_level::Level, &earwitness_core::Noise, u32, &mut earwitness_level::Acoustics) -> Option<earwitness::feedback::SoundField> { <earwitness::feedback::SoundField>::of }
fn _770() -> fn(&earwitness::World, earwitness_core::ActorId, earwitness_core::Vec3) -> Option<earwitness::feedback::SurfaceWarning> { <earwitness::feedback::SurfaceWarning>::ahead }
fn _771<'a>(it: earwitness::ActorView<'a>) -> impl Clone + Copy + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _772<'it>(it: earwitness::ActorView<'it>) -> impl std::fmt::Debug { it }
fn _773(it: earwitness::Alarm) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _774(it: earwitness::Assist) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _775(it: earwitness::Command) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness::Alarm> + std::convert::From<earwitness::Damage> + std::convert::From<earwitness::Emit> + std::convert::From<earwitness::Pose> + std::convert::From<earwitness::Spawn> + std::convert::From<earwitness::Trigger> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _776(it: earwitness::CommandKind) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _777(it: earwitness::CueVerdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _778(it: earwitness::Damage) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _779(it: earwitness::Difference) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _780(it: earwitness::Difficulty) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _781(it: earwitness::Divergence) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _782(it: earwitness::DivergenceKind) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _783(it: earwitness::Edition) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _784(it: earwitness::Emit) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _785(it: earwitness::Ending) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _786(it: earwitness::Event) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _787(it: earwitness::EventKind) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _788(it: earwitness::FactionPair) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _789(it: earwitness::FileError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _790(it: earwitness::Footsteps) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _791(it: earwitness::Frame) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _792(it: earwitness::HearingVerdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _793<'a>(it: earwitness::Job<'a>) -> impl Send + Unpin { it }
fn _794<'it>(it: earwitness::Job<'it>) -> impl std::fmt::Debug { it }
fn _795(it: earwitness::Load) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _796(it: earwitness::LoadError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness::FileError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _797(it: earwitness::MemoryVerdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _798<'a>(it: earwitness::MindView<'a>) -> impl Clone + Copy + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _799<'it>(it: earwitness::MindView<'it>) -> impl std::fmt::Debug { it }
fn _800(it: earwitness::Names) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _801(it: earwitness::OutOfOrder) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _802<'a>(it: earwitness::Playback<'a>) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _803(it: earwitness::Pose) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _804(it: earwitness::Profile) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _805(it: earwitness::Recorder) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _806(it: earwitness::Rejection) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _807(it: earwitness::Relation) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _808(it: earwitness::Replay) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _809(it: earwitness::Replica) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _810(it: earwitness::ReplicaError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness::FileError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _811(it: earwitness::ReplicaMind) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _812(it: earwitness::Rules) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _813(it: earwitness::SelfCheck) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _814(it: earwitness::SightVerdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _815(it: earwitness::Spawn) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _816(it: earwitness::Subscription) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::iter::FromIterator<earwitness::EventKind> + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _817(it: earwitness::Tracing) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _818(it: earwitness::Trigger) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _819(it: earwitness::Verdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _820(it: earwitness::WhenAlert) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _821(it: earwitness::World) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _822(it: earwitness::explain::Account) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _823(it: earwitness::explain::Action) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _824(it: earwitness::explain::ActionReason) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _825(it: earwitness::explain::Cause) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _826(it: earwitness::explain::ExplainError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _827(it: earwitness::explain::Explainer) -> impl Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _828(it: earwitness::explain::Explanation) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _829(it: earwitness::explain::HearingReason) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _830(it: earwitness::explain::Reason) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _831(it: earwitness::explain::SightReason) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _832<'a>(it: earwitness::explain::Wording<'a>) -> impl Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _833(it: earwitness::feedback::Caption) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _834(it: earwitness::feedback::Cue) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _835(it: earwitness::feedback::DebugDraw) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _836(it: earwitness::feedback::Form) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _837(it: earwitness::feedback::Haptic) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _838(it: earwitness::feedback::Icon) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _839(it: earwitness::feedback::MaskingWindow) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _840(it: earwitness::feedback::NoiseMeter) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _841(it: earwitness::feedback::Presentation) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _842<'a>(it: earwitness::feedback::Preview<'a>) -> impl Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _843(it: earwitness::feedback::Previewer) -> impl Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _844(it: earwitness::feedback::Ring) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _845(it: earwitness::feedback::Role) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _846(it: earwitness::feedback::Shape) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _847(it: earwitness::feedback::SoundField) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _848(it: earwitness::feedback::SurfaceWarning) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
