// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: *mut earwitness::Acoustics) -> *mut earwitness_level::Acoustics { it }
fn _2(it: *mut earwitness::ActorId) -> *mut earwitness_core::ActorId { it }
fn _3<'a>(it: &earwitness::ActorView<'a>) { if let earwitness::ActorView { .. } = it { } }
fn _4(it: *mut earwitness::Alert) -> *mut earwitness_core::Alert { it }
fn _5(it: *mut earwitness::Appearance) -> *mut earwitness_perception::Appearance { it }
fn _6(it: *mut earwitness::Arrival) -> *mut earwitness_level::Arrival { it }
const _: () = assert!(earwitness::Assist::LongerLock as i64 == 0);
const _: () = assert!(earwitness::Assist::WiderCounter as i64 == 1);
const _: () = assert!(earwitness::Assist::DullerEars as i64 == 2);
const _: () = assert!(earwitness::Assist::SlowerEyes as i64 == 3);
fn _11(it: *mut earwitness::Attack) -> *mut earwitness_behaviour::Attack { it }
fn _12(it: *mut earwitness::AttackKind) -> *mut earwitness_behaviour::AttackKind { it }
fn _13(it: *mut earwitness::Attunement) -> *mut earwitness_perception::Attunement { it }
fn _14(it: *mut earwitness::Awareness) -> *mut earwitness_perception::Awareness { it }
fn _15(it: *mut earwitness::Category) -> *mut earwitness_core::Category { it }
fn _16(it: *mut earwitness::Cell) -> *mut earwitness_level::Cell { it }
fn _17(it: &earwitness::Command) { if let earwitness::Command::Spawn { 0: f0 } = it { let _: *const earwitness::Spawn = f0; matches!(it, earwitness::Command::Spawn(..)); } }
fn _18(it: &earwitness::Command) { if let earwitness::Command::Pose { 0: f0 } = it { let _: *const earwitness::Pose = f0; matches!(it, earwitness::Command::Pose(..)); } }
fn _19(it: &earwitness::Command) { if let earwitness::Command::Emit { 0: f0 } = it { let _: *const earwitness::Emit = f0; matches!(it, earwitness::Command::Emit(..)); } }
fn _20(it: &earwitness::Command) { if let earwitness::Command::Damage { 0: f0 } = it { let _: *const earwitness::Damage = f0; matches!(it, earwitness::Command::Damage(..)); } }
fn _21(it: &earwitness::Command) { if let earwitness::Command::Trigger { 0: f0 } = it { let _: *const earwitness::Trigger = f0; matches!(it, earwitness::Command::Trigger(..)); } }
fn _22(it: &earwitness::Command) { if let earwitness::Command::Remove { actor: f0, .. } = it { let _: *const earwitness_core::ActorId = f0; } }
fn _23(it: &earwitness::Command) { if let earwitness::Command::Teleport { actor: f0, to: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; } }
fn _24(it: &earwitness::Command) { if let earwitness::Command::SetStance { actor: f0, stance: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::StanceId = f1; } }
fn _25(it: &earwitness::Command) { if let earwitness::Command::SetEquipment { actor: f0, equipment: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Vec<earwitness_core::EquipmentId> = f1; } }
fn _26(it: &earwitness::Command) { if let earwitness::Command::SetFaction { actor: f0, faction: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::FactionId = f1; } }
fn _27(it: &earwitness::Command) { if let earwitness::Command::SetSquad { actor: f0, squad: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::SquadId = f1; } }
fn _28(it: &earwitness::Command) { if let earwitness::Command::SetProfile { actor: f0, profile: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::ProfileId> = f1; } }
fn _29(it: &earwitness::Command) { if let earwitness::Command::SetSenses { actor: f0, on: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const bool = f1; } }
fn _30(it: &earwitness::Command) { if let earwitness::Command::SetPatrol { actor: f0, patrol: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::PatrolId> = f1; } }
fn _31(it: &earwitness::Command) { if let earwitness::Command::SetCharges { actor: f0, charges: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const u32 = f1; } }
fn _32(it: &earwitness::Command) { if let earwitness::Command::StopNoise { noise: f0, .. } = it { let _: *const earwitness_core::NoiseId = f0; } }
fn _33(it: &earwitness::Command) { if let earwitness::Command::StopSound { sound: f0, owner: f1, .. } = it { let _: *const earwitness_core::SoundId = f0; let _: *const Option<earwitness_core::ActorId> = f1; } }
fn _34(it: &earwitness::Command) { if let earwitness::Command::SetAlert { actor: f0, alert: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Alert = f1; } }
fn _35(it: &earwitness::Command) { if let earwitness::Command::Forget { actor: f0, piece: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const u32 = f1; } }
fn _36(it: &earwitness::Command) { if let earwitness::Command::ForgetAll { actor: f0, .. } = it { let _: *const earwitness_core::ActorId = f0; } }
fn _37(it: &earwitness::Command) { if let earwitness::Command::Searched { actor: f0, .. } = it { let _: *const earwitness_core::ActorId = f0; } }
fn _38(it: &earwitness::Command) { if let earwitness::Command::OutOfPlace { object: f0, at: f1, .. } = it { let _: *const earwitness_core::ObjectId = f0; let _: *const earwitness_core::Vec3 = f1; } }
fn _39(it: &earwitness::Command) { if let earwitness::Command::InPlace { object: f0, .. } = it { let _: *const earwitness_core::ObjectId = f0; } }
fn _40(it: &earwitness::Command) { if let earwitness::Command::SetDoor { door: f0, open: f1, .. } = it { let _: *const earwitness_core::DoorId = f0; let _: *const bool = f1; } }
fn _41(it: &earwitness::Command) { if let earwitness::Command::SetLamp { lamp: f0, on: f1, .. } = it { let _: *const earwitness_core::LampId = f0; let _: *const bool = f1; } }
fn _42(it: &earwitness::Command) { if let earwitness::Command::SetCell { cell: f0, material: f1, .. } = it { let _: *const earwitness_level::Cell = f0; let _: *const earwitness_core::MaterialId = f1; } }
fn _43(it: &earwitness::Command) { if let earwitness::Command::SetFootsteps { actor: f0, footsteps: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness::Footsteps> = f1; } }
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
fn _71(it: *mut earwitness::Contact) -> *mut earwitness_perception::Contact { it }
fn _72(it: *mut earwitness::Cues) -> *mut earwitness_perception::Cues { it }
fn _73(it: &earwitness::Damage) { if let earwitness::Damage { target: f0, attacker: f1, from: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const Option<earwitness_core::Vec3> = f2; } }
fn _74(it: &earwitness::Difference) { if let earwitness::Difference { tick: f0, actor: f1, field: f2, left: f3, right: f4, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const String = f2; let _: *const String = f3; let _: *const String = f4; } }
const _: () = assert!(earwitness::Difficulty::Normal as i64 == 0);
const _: () = assert!(earwitness::Difficulty::Easy as i64 == 1);
const _: () = assert!(earwitness::Difficulty::Hard as i64 == 2);
fn _78(it: &earwitness::Divergence) { if let earwitness::Divergence { tick: f0, kind: f1, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness::DivergenceKind = f1; } }
fn _79(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::Events {  } = it { matches!(it, earwitness::DivergenceKind::Events); } }
fn _80(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::State {  } = it { matches!(it, earwitness::DivergenceKind::State); } }
fn _81(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::MissingAnswer { 0: f0 } = it { let _: *const [earwitness_core::Vec3; 2] = f0; matches!(it, earwitness::DivergenceKind::MissingAnswer(..)); } }
fn _82(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::Cut {  } = it { matches!(it, earwitness::DivergenceKind::Cut); } }
fn _83(it: &earwitness::DivergenceKind) { if let earwitness::DivergenceKind::Unreadable { 0: f0 } = it { let _: *const earwitness::FileError = f0; matches!(it, earwitness::DivergenceKind::Unreadable(..)); } }
fn _84(it: *mut earwitness::Door) -> *mut earwitness_level::Door { it }
fn _85(it: *mut earwitness::DoorId) -> *mut earwitness_core::DoorId { it }
fn _86(it: &earwitness::Emit) { if let earwitness::Emit { sound: f0, owner: f1, origin: f2, end: f3, real: f4, scale: f5, surface: f6, cost: f7, .. } = it { let _: *const earwitness_core::SoundId = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const Option<earwitness_core::Vec3> = f2; let _: *const Option<earwitness_core::Vec3> = f3; let _: *const Option<earwitness_core::Vec3> = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Option<earwitness_core::MaterialId> = f6; let _: *const u32 = f7; } }
fn _87(it: &earwitness::Ending) { if let earwitness::Ending::Whole {  } = it { matches!(it, earwitness::Ending::Whole); } }
fn _88(it: &earwitness::Ending) { if let earwitness::Ending::Cut {  } = it { matches!(it, earwitness::Ending::Cut); } }
fn _89(it: &earwitness::Ending) { if let earwitness::Ending::Damaged { offset: f0, .. } = it { let _: *const usize = f0; } }
fn _90(it: *mut earwitness::Equipment) -> *mut earwitness_core::Equipment { it }
fn _91(it: *mut earwitness::EquipmentId) -> *mut earwitness_core::EquipmentId { it }
fn _92(it: &earwitness::Event) { if let earwitness::Event::Noise { noise: f0, .. } = it { let _: *const earwitness_core::Noise = f0; } }
fn _93(it: &earwitness::Event) { if let earwitness::Event::Heard { actor: f0, noise: f1, sound: f2, result: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::NoiseId = f1; let _: *const earwitness_core::SoundId = f2; let _: *const earwitness_perception::HearingResult = f3; } }
fn _94(it: &earwitness::Event) { if let earwitness::Event::Glimpsed { actor: f0, target: f1, point: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::Vec3 = f2; } }
fn _95(it: &earwitness::Event) { if let earwitness::Event::Spotted { actor: f0, target: f1, point: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::Vec3 = f2; } }
fn _96(it: &earwitness::Event) { if let earwitness::Event::LostSight { actor: f0, target: f1, point: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::Vec3 = f2; } }
fn _97(it: &earwitness::Event) { if let earwitness::Event::Registered { actor: f0, sense: f1, point: f2, confidence: f3, alert: f4, filing: f5, second_hand: f6, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Sense = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Alert = f4; let _: *const earwitness_perception::Filing = f5; let _: *const bool = f6; } }
fn _98(it: &earwitness::Event) { if let earwitness::Event::Forgot { actor: f0, reason: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Forgetting = f1; } }
fn _99(it: &earwitness::Event) { if let earwitness::Event::Alert { actor: f0, alert: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Alert = f1; } }
fn _100(it: &earwitness::Event) { if let earwitness::Event::State { actor: f0, state: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_behaviour::State = f1; } }
fn _101(it: &earwitness::Event) { if let earwitness::Event::Attack { actor: f0, strike: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_behaviour::Strike = f1; } }
fn _102(it: &earwitness::Event) { if let earwitness::Event::Hit { actor: f0, target: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; } }
fn _103(it: &earwitness::Event) { if let earwitness::Event::Countered { actor: f0, target: f1, .. } = it { let _: *const Option<earwitness_core::ActorId> = f0; let _: *const earwitness_core::ActorId = f1; } }
fn _104(it: &earwitness::Event) { if let earwitness::Event::Rejected { reason: f0, actor: f1, command: f2, .. } = it { let _: *const earwitness::Rejection = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const Option<earwitness::CommandKind> = f2; } }
fn _105(it: &earwitness::Event) { if let earwitness::Event::Spawned { actor: f0, point: f1, profile: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const Option<earwitness_core::ProfileId> = f2; } }
fn _106(it: &earwitness::Event) { if let earwitness::Event::Removed { actor: f0, .. } = it { let _: *const earwitness_core::ActorId = f0; } }
fn _107(it: &earwitness::Event) { if let earwitness::Event::Profile { actor: f0, profile: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::ProfileId> = f1; } }
fn _108(it: &earwitness::Event) { if let earwitness::Event::Damaged { actor: f0, target: f1, .. } = it { let _: *const Option<earwitness_core::ActorId> = f0; let _: *const earwitness_core::ActorId = f1; } }
fn _109(it: &earwitness::Event) { if let earwitness::Event::Stopped { noise: f0, sound: f1, .. } = it { let _: *const earwitness_core::NoiseId = f0; let _: *const earwitness_core::SoundId = f1; } }
fn _110(it: &earwitness::Event) { if let earwitness::Event::Door { door: f0, open: f1, .. } = it { let _: *const earwitness_core::DoorId = f0; let _: *const bool = f1; } }
fn _111(it: &earwitness::Event) { if let earwitness::Event::Lamp { lamp: f0, on: f1, .. } = it { let _: *const earwitness_core::LampId = f0; let _: *const bool = f1; } }
fn _112(it: &earwitness::Event) { if let earwitness::Event::Cell { cell: f0, material: f1, .. } = it { let _: *const earwitness_level::Cell = f0; let _: *const earwitness_core::MaterialId = f1; } }
fn _113(it: *mut earwitness::Evidence) -> *mut earwitness_perception::Evidence { it }
fn _114(it: *mut earwitness::Eye) -> *mut earwitness_perception::Eye { it }
const _: *const u32 = &earwitness::FORMAT_VERSION;
fn _116(it: *mut earwitness::FactionId) -> *mut earwitness_core::FactionId { it }
fn _117(it: &earwitness::FactionPair) { if let earwitness::FactionPair { first: f0, second: f1, relation: f2, .. } = it { let _: *const String = f0; let _: *const String = f1; let _: *const earwitness::Relation = f2; } }
fn _118(it: *mut earwitness::Factors) -> *mut earwitness_core::Factors { it }
fn _119(it: &earwitness::FileError) { if let earwitness::FileError::WrongMagic { expected: f0, .. } = it { let _: *const &'static str = f0; } }
fn _120(it: &earwitness::FileError) { if let earwitness::FileError::NewerFormat { found: f0, .. } = it { let _: *const u32 = f0; } }
fn _121(it: &earwitness::FileError) { if let earwitness::FileError::Cut { offset: f0, .. } = it { let _: *const usize = f0; } }
fn _122(it: &earwitness::FileError) { if let earwitness::FileError::Damaged { offset: f0, .. } = it { let _: *const usize = f0; } }
fn _123(it: &earwitness::FileError) { if let earwitness::FileError::Invalid { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness::FileError::Invalid(..)); } }
fn _124(it: *mut earwitness::Filing) -> *mut earwitness_perception::Filing { it }
fn _125(it: *mut earwitness::Floor) -> *mut earwitness_level::Floor { it }
fn _126(it: &earwitness::Footsteps) { if let earwitness::Footsteps { sound: f0, stride: f1, .. } = it { let _: *const earwitness_core::SoundId = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _127(it: *mut earwitness::Forgetting) -> *mut earwitness_perception::Forgetting { it }
fn _128(it: &earwitness::Frame) { if let earwitness::Frame { tick: f0, commands: f1, events_digest: f2, checksum: f3, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const Vec<earwitness::Command> = f1; let _: *const u64 = f2; let _: *const u64 = f3; } }
fn _129(it: *mut earwitness::Gate) -> *mut earwitness_perception::Gate { it }
struct _130(*const ()); impl earwitness::Geometry for _130 { fn distance(self: &mut Self, _: earwitness_core::Vec3, _: earwitness_core::Vec3) -> Option<earwitness_core::Scalar> { loop {} } fn line_of_sight(self: &mut Self, _: earwitness_core::Vec3, _: earwitness_core::Vec3) -> bool { loop {} } }
fn _131(_: &dyn earwitness::Geometry) {}
fn _132(it: *mut earwitness::Habituation) -> *mut earwitness_perception::Habituation { it }
fn _133(it: *mut earwitness::Hearing) -> *mut earwitness_perception::Hearing { it }
fn _134(it: *mut earwitness::HearingResult) -> *mut earwitness_perception::HearingResult { it }
fn _135(it: &earwitness::HearingVerdict) { if let earwitness::HearingVerdict { listener: f0, position: f1, level: f2, noise: f3, result: f4, miss: f5, reach: f6, earshot: f7, masked_by: f8, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Alert = f2; let _: *const earwitness_core::Noise = f3; let _: *const earwitness_perception::HearingResult = f4; let _: *const Option<earwitness_perception::Miss> = f5; let _: *const earwitness_core::Scalar = f6; let _: *const Option<earwitness_core::Scalar> = f7; let _: *const Option<earwitness_core::NoiseId> = f8; } }
fn _136(it: *mut earwitness::Hunter) -> *mut earwitness_behaviour::Hunter { it }
fn _137(it: *mut earwitness::Intent) -> *mut earwitness_behaviour::Intent { it }
fn _138(it: *mut earwitness::InvalidNumber) -> *mut earwitness_core::InvalidNumber { it }
fn _139(it: *mut earwitness::InvalidSetting) -> *mut earwitness_core::InvalidSetting { it }
fn _140(it: *mut earwitness::Lamp) -> *mut earwitness_level::Lamp { it }
fn _141(it: *mut earwitness::LampId) -> *mut earwitness_core::LampId { it }
fn _142(it: *mut earwitness::Level) -> *mut earwitness_level::Level { it }
fn _143(it: *mut earwitness::LevelPlan) -> *mut earwitness_level::LevelPlan { it }
fn _144(it: *mut earwitness::Link) -> *mut earwitness_level::Link { it }
fn _145(it: &earwitness::LoadError) { if let earwitness::LoadError::File { 0: f0 } = it { let _: *const earwitness::FileError = f0; matches!(it, earwitness::LoadError::File(..)); } }
fn _146(it: &earwitness::LoadError) { if let earwitness::LoadError::OtherRules {  } = it { matches!(it, earwitness::LoadError::OtherRules); } }
fn _147(it: &earwitness::LoadError) { if let earwitness::LoadError::OtherLevel {  } = it { matches!(it, earwitness::LoadError::OtherLevel); } }
fn _148(it: &earwitness::LoadError) { if let earwitness::LoadError::OtherTickRate { 0: f0 } = it { let _: *const u32 = f0; matches!(it, earwitness::LoadError::OtherTickRate(..)); } }
fn _149(it: &earwitness::LoadError) { if let earwitness::LoadError::Missing { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness::LoadError::Missing(..)); } }
fn _150(it: *mut earwitness::Material) -> *mut earwitness_level::Material { it }
fn _151(it: *mut earwitness::MaterialId) -> *mut earwitness_core::MaterialId { it }
fn _152(it: *mut earwitness::Memory) -> *mut earwitness_perception::Memory { it }
fn _153(it: &earwitness::MemoryVerdict) { if let earwitness::MemoryVerdict { actor: f0, evidence: f1, filing: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Evidence = f1; let _: *const Option<earwitness_perception::Filing> = f2; } }
fn _154<'a>(it: &earwitness::MindView<'a>) { if let earwitness::MindView { .. } = it { } }
fn _155(it: *mut earwitness::Miss) -> *mut earwitness_perception::Miss { it }
fn _156(it: &earwitness::Names) { if let earwitness::Names { .. } = it { } }
fn _157(it: *mut earwitness::Noise) -> *mut earwitness_core::Noise { it }
fn _158(it: *mut earwitness::NoiseId) -> *mut earwitness_core::NoiseId { it }
fn _159(it: *mut earwitness::ObjectId) -> *mut earwitness_core::ObjectId { it }
fn _160(it: *mut earwitness::Occlusion) -> *mut earwitness_perception::Occlusion { it }
fn _161(it: &earwitness::OutOfOrder) { if let earwitness::OutOfOrder { expected: f0, found: f1, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness_core::Tick = f1; } }
fn _162(it: *mut earwitness::Patrol) -> *mut earwitness_level::Patrol { it }
fn _163(it: *mut earwitness::PatrolId) -> *mut earwitness_core::PatrolId { it }
fn _164<'a>(it: &earwitness::Playback<'a>) { if let earwitness::Playback { .. } = it { } }
fn _165(it: &earwitness::Pose) { if let earwitness::Pose { actor: f0, at: f1, facing: f2, speed: f3, on_ground: f4, surface: f5, light: f6, concealment: f7, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const Option<earwitness_core::Vec3> = f2; let _: *const Option<earwitness_core::Scalar> = f3; let _: *const bool = f4; let _: *const Option<earwitness_core::MaterialId> = f5; let _: *const Option<earwitness_core::Scalar> = f6; let _: *const earwitness_core::Scalar = f7; } }
fn _166(it: &earwitness::Profile) { if let earwitness::Profile { name: f0, hearing: f1, sight: f2, proximity: f3, cues: f4, memory: f5, squad: f6, hunter: f7, .. } = it { let _: *const String = f0; let _: *const Option<earwitness_perception::Hearing> = f1; let _: *const Option<earwitness_perception::Sight> = f2; let _: *const Option<earwitness_perception::Proximity> = f3; let _: *const earwitness_perception::Cues = f4; let _: *const earwitness_perception::Memory = f5; let _: *const Option<earwitness_perception::Squad> = f6; let _: *const Option<earwitness_behaviour::Hunter> = f7; } }
fn _167(it: *mut earwitness::ProfileId) -> *mut earwitness_core::ProfileId { it }
fn _168(it: *mut earwitness::Proximity) -> *mut earwitness_perception::Proximity { it }
const _: *const u32 = &earwitness::RULES_VERSION;
fn _170(it: *mut earwitness::Random) -> *mut earwitness_core::Random { it }
fn _171(it: &earwitness::Recorder) { if let earwitness::Recorder { .. } = it { } }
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
const _: () = assert!(earwitness::Relation::Hostile as i64 == 0);
const _: () = assert!(earwitness::Relation::Neutral as i64 == 1);
const _: () = assert!(earwitness::Relation::Allied as i64 == 2);
fn _202(it: *mut earwitness::Replace) -> *mut earwitness_perception::Replace { it }
fn _203(it: &earwitness::Replay) { if let earwitness::Replay { .. } = it { } }
fn _204(it: &earwitness::Replica) { if let earwitness::Replica { .. } = it { } }
fn _205(it: &earwitness::ReplicaError) { if let earwitness::ReplicaError::File { 0: f0 } = it { let _: *const earwitness::FileError = f0; matches!(it, earwitness::ReplicaError::File(..)); } }
fn _206(it: &earwitness::ReplicaError) { if let earwitness::ReplicaError::Gap { expected: f0, found: f1, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness_core::Tick = f1; } }
fn _207(it: &earwitness::ReplicaError) { if let earwitness::ReplicaError::Stale { 0: f0 } = it { let _: *const earwitness_core::Tick = f0; matches!(it, earwitness::ReplicaError::Stale(..)); } }
fn _208(it: &earwitness::ReplicaMind) { if let earwitness::ReplicaMind { actor: f0, alert: f1, state: f2, belief: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Alert = f1; let _: *const Option<earwitness_behaviour::State> = f2; let _: *const Option<earwitness_perception::Evidence> = f3; } }
fn _209(it: *mut earwitness::Route) -> *mut earwitness_level::Route { it }
fn _210(it: &earwitness::Rules) { if let earwitness::Rules { tick_rate: f0, sounds: f1, stances: f2, equipment: f3, speed_tiers: f4, profiles: f5, relations: f6, .. } = it { let _: *const earwitness_core::TickRate = f0; let _: *const Vec<earwitness_core::Sound> = f1; let _: *const Vec<earwitness_core::Stance> = f2; let _: *const Vec<earwitness_core::Equipment> = f3; let _: *const Vec<earwitness_core::SpeedTier> = f4; let _: *const Vec<earwitness::Profile> = f5; let _: *const Vec<earwitness::FactionPair> = f6; } }
fn _211(it: *mut earwitness::Scalar) -> *mut earwitness_core::Scalar { it }
fn _212(it: *mut earwitness::ScaledBy) -> *mut earwitness_core::ScaledBy { it }
fn _213(it: *mut earwitness::Search) -> *mut earwitness_behaviour::Search { it }
fn _214(it: &earwitness::SelfCheck) { if let earwitness::SelfCheck { .. } = it { } }
fn _215(it: *mut earwitness::Sense) -> *mut earwitness_perception::Sense { it }
fn _216(it: *mut earwitness::Sight) -> *mut earwitness_perception::Sight { it }
fn _217(it: &earwitness::SightVerdict) { if let earwitness::SightVerdict { watcher: f0, target: f1, position: f2, facing: f3, point: f4, distance: f5, view: f6, awareness: f7, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::ActorId = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const earwitness_core::Vec3 = f3; let _: *const earwitness_core::Vec3 = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Result<earwitness_perception::Visibility, earwitness_perception::Gate> = f6; let _: *const earwitness_perception::Awareness = f7; } }
fn _218(it: *mut earwitness::Sound) -> *mut earwitness_core::Sound { it }
fn _219(it: *mut earwitness::SoundId) -> *mut earwitness_core::SoundId { it }
fn _220(it: *mut earwitness::Source) -> *mut earwitness_perception::Source { it }
fn _221(it: &earwitness::Spawn) { if let earwitness::Spawn { actor: f0, at: f1, facing: f2, profile: f3, faction: f4, squad: f5, radius: f6, stance: f7, equipment: f8, footsteps: f9, charges: f10, patrol: f11, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const Option<earwitness_core::ProfileId> = f3; let _: *const Option<earwitness_core::FactionId> = f4; let _: *const earwitness_core::SquadId = f5; let _: *const earwitness_core::Scalar = f6; let _: *const earwitness_core::StanceId = f7; let _: *const Vec<earwitness_core::EquipmentId> = f8; let _: *const Option<earwitness::Footsteps> = f9; let _: *const u32 = f10; let _: *const Option<earwitness_core::PatrolId> = f11; } }
fn _222(it: *mut earwitness::SpeedTier) -> *mut earwitness_core::SpeedTier { it }
fn _223(it: *mut earwitness::Squad) -> *mut earwitness_perception::Squad { it }
fn _224(it: *mut earwitness::SquadId) -> *mut earwitness_core::SquadId { it }
fn _225(it: *mut earwitness::Stance) -> *mut earwitness_core::Stance { it }
fn _226(it: *mut earwitness::StanceId) -> *mut earwitness_core::StanceId { it }
fn _227(it: *mut earwitness::State) -> *mut earwitness_behaviour::State { it }
fn _228(it: *mut earwitness::Stop) -> *mut earwitness_level::Stop { it }
fn _229(it: *mut earwitness::Strike) -> *mut earwitness_behaviour::Strike { it }
fn _230(it: *mut earwitness::Thresholds) -> *mut earwitness_perception::Thresholds { it }
fn _231(it: *mut earwitness::ThresholdsWhen) -> *mut earwitness_perception::ThresholdsWhen { it }
fn _232(it: *mut earwitness::Tick) -> *mut u32 { it }
fn _233(it: *mut earwitness::TickRate) -> *mut earwitness_core::TickRate { it }
fn _234(it: *mut earwitness::Tier) -> *mut earwitness_perception::Tier { it }
fn _235(it: &earwitness::Tracing) { if let earwitness::Tracing::Off {  } = it { matches!(it, earwitness::Tracing::Off); } }
fn _236(it: &earwitness::Tracing) { if let earwitness::Tracing::Only { 0: f0 } = it { let _: *const earwitness_core::ActorId = f0; matches!(it, earwitness::Tracing::Only(..)); } }
fn _237(it: &earwitness::Tracing) { if let earwitness::Tracing::All {  } = it { matches!(it, earwitness::Tracing::All); } }
fn _238(it: &earwitness::Trigger) { if let earwitness::Trigger { actor: f0, point: f1, alert: f2, confidence: f3, uncertainty: f4, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Alert = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; } }
fn _239(it: *mut earwitness::Vec3) -> *mut earwitness_core::Vec3 { it }
fn _240(it: &earwitness::Verdict) { if let earwitness::Verdict::Hearing { 0: f0 } = it { let _: *const earwitness::HearingVerdict = f0; matches!(it, earwitness::Verdict::Hearing(..)); } }
fn _241(it: &earwitness::Verdict) { if let earwitness::Verdict::Sight { 0: f0 } = it { let _: *const earwitness::SightVerdict = f0; matches!(it, earwitness::Verdict::Sight(..)); } }
fn _242(it: &earwitness::Verdict) { if let earwitness::Verdict::Memory { 0: f0 } = it { let _: *const earwitness::MemoryVerdict = f0; matches!(it, earwitness::Verdict::Memory(..)); } }
fn _243(it: *mut earwitness::View) -> *mut earwitness_level::View { it }
fn _244(it: *mut earwitness::Visibility) -> *mut earwitness_perception::Visibility { it }
fn _245(it: &earwitness::World) { if let earwitness::World { .. } = it { } }
use earwitness::explain as _;
fn _247(it: &earwitness::explain::Account) { if let earwitness::explain::Account { headline: f0, steps: f1, .. } = it { let _: *const String = f0; let _: *const Vec<(&'static str, String)> = f1; } }
fn _248(it: &earwitness::explain::Cause) { if let earwitness::explain::Cause::Hearing { 0: f0 } = it { let _: *const std::boxed::Box<earwitness::explain::HearingReason> = f0; matches!(it, earwitness::explain::Cause::Hearing(..)); } }
fn _249(it: &earwitness::explain::Cause) { if let earwitness::explain::Cause::Sight { 0: f0 } = it { let _: *const std::boxed::Box<earwitness::explain::SightReason> = f0; matches!(it, earwitness::explain::Cause::Sight(..)); } }
fn _250(it: &earwitness::explain::Cause) { if let earwitness::explain::Cause::Memory { 0: f0 } = it { let _: *const std::boxed::Box<earwitness::MemoryVerdict> = f0; matches!(it, earwitness::explain::Cause::Memory(..)); } }
fn _251(it: &earwitness::explain::ExplainError) { if let earwitness::explain::ExplainError::OutsideRun {  } = it { matches!(it, earwitness::explain::ExplainError::OutsideRun); } }
fn _252(it: &earwitness::explain::ExplainError) { if let earwitness::explain::ExplainError::NoActor {  } = it { matches!(it, earwitness::explain::ExplainError::NoActor); } }
fn _253(it: &earwitness::explain::ExplainError) { if let earwitness::explain::ExplainError::NoMind {  } = it { matches!(it, earwitness::explain::ExplainError::NoMind); } }
fn _254(it: &earwitness::explain::ExplainError) { if let earwitness::explain::ExplainError::Unplayable { 0: f0 } = it { let _: *const earwitness::Divergence = f0; matches!(it, earwitness::explain::ExplainError::Unplayable(..)); } }
fn _255(it: &earwitness::explain::Explainer) { if let earwitness::explain::Explainer { .. } = it { } }
fn _256(it: &earwitness::explain::Explanation) { if let earwitness::explain::Explanation { actor: f0, tick: f1, first: f2, last: f3, profile: f4, position: f5, has_senses: f6, alert: f7, state: f8, evidence: f9, tolerated: f10, reasons: f11, divergence: f12, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Tick = f1; let _: *const earwitness_core::Tick = f2; let _: *const earwitness_core::Tick = f3; let _: *const earwitness_core::ProfileId = f4; let _: *const earwitness_core::Vec3 = f5; let _: *const bool = f6; let _: *const earwitness_core::Alert = f7; let _: *const Option<earwitness_behaviour::State> = f8; let _: *const Vec<earwitness_perception::Evidence> = f9; let _: *const Vec<earwitness_core::ActorId> = f10; let _: *const Vec<earwitness::explain::Reason> = f11; let _: *const Option<earwitness::Divergence> = f12; } }
fn _257(it: &earwitness::explain::HearingReason) { if let earwitness::explain::HearingReason { verdict: f0, thresholds: f1, straight: f2, route: f3, crossed: f4, is_hosted: f5, masker: f6, least_loudness: f7, memory: f8, .. } = it { let _: *const earwitness::HearingVerdict = f0; let _: *const earwitness_perception::Thresholds = f1; let _: *const earwitness_core::Scalar = f2; let _: *const Vec<earwitness_core::Vec3> = f3; let _: *const Vec<(earwitness_core::MaterialId, earwitness_core::Scalar)> = f4; let _: *const bool = f5; let _: *const Option<earwitness_core::SoundId> = f6; let _: *const Option<earwitness_core::Scalar> = f7; let _: *const Option<(earwitness_core::Tick, Option<earwitness_perception::Filing>)> = f8; } }
fn _258(it: &earwitness::explain::Reason) { if let earwitness::explain::Reason { actor: f0, first: f1, last: f2, tick: f3, cause: f4, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Tick = f1; let _: *const earwitness_core::Tick = f2; let _: *const earwitness_core::Tick = f3; let _: *const earwitness::explain::Cause = f4; } }
fn _259(it: &earwitness::explain::SightReason) { if let earwitness::explain::SightReason { verdict: f0, sight: f1, off_centre_degrees: f2, blocked_at: f3, .. } = it { let _: *const earwitness::SightVerdict = f0; let _: *const earwitness_perception::Sight = f1; let _: *const earwitness_core::Scalar = f2; let _: *const Option<(earwitness_core::Vec3, Option<earwitness_core::MaterialId>)> = f3; } }
fn _260<'a>(it: &earwitness::explain::Wording<'a>) { if let earwitness::explain::Wording { .. } = it { } }
use earwitness::feedback as _;
fn _262(it: &earwitness::feedback::Caption) { if let earwitness::feedback::Caption { key: f0, text: f1, .. } = it { let _: *const String = f0; let _: *const String = f1; } }
fn _263(it: &earwitness::feedback::Cue) { if let earwitness::feedback::Cue { actor: f0, target: f1, point: f2, ring: f3, icon: f4, caption: f5, haptic: f6, .. } = it { let _: *const Option<earwitness_core::ActorId> = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const earwitness::feedback::Ring = f3; let _: *const earwitness::feedback::Icon = f4; let _: *const earwitness::feedback::Caption = f5; let _: *const earwitness::feedback::Haptic = f6; } }
fn _264(it: &earwitness::feedback::DebugDraw) { if let earwitness::feedback::DebugDraw { cones: f0, evidence: f1, searched: f2, .. } = it { let _: *const bool = f0; let _: *const bool = f1; let _: *const bool = f2; } }
fn _265(it: &earwitness::feedback::Form) { if let earwitness::feedback::Form::Circle { centre: f0, radius: f1, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _266(it: &earwitness::feedback::Form) { if let earwitness::feedback::Form::Capsule { from: f0, to: f1, radius: f2, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _267(it: &earwitness::feedback::Form) { if let earwitness::feedback::Form::Fan { points: f0, .. } = it { let _: *const Vec<earwitness_core::Vec3> = f0; } }
fn _268(it: &earwitness::feedback::Form) { if let earwitness::feedback::Form::Points { points: f0, .. } = it { let _: *const Vec<earwitness_core::Vec3> = f0; } }
fn _269(it: &earwitness::feedback::Haptic) { if let earwitness::feedback::Haptic { strength: f0, seconds: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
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
fn _289(it: &earwitness::feedback::MaskingWindow) { if let earwitness::feedback::MaskingWindow { noise: f0, sound: f1, origin: f2, radius: f3, since: f4, until: f5, seconds_left: f6, .. } = it { let _: *const earwitness_core::NoiseId = f0; let _: *const earwitness_core::SoundId = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Tick = f4; let _: *const earwitness_core::Tick = f5; let _: *const earwitness_core::Scalar = f6; } }
fn _290(it: &earwitness::feedback::NoiseMeter) { if let earwitness::feedback::NoiseMeter { loudness: f0, limit: f1, listener: f2, masking: f3, masked_by: f4, is_heard: f5, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const Option<earwitness_core::Scalar> = f1; let _: *const Option<earwitness_core::ActorId> = f2; let _: *const earwitness_core::Scalar = f3; let _: *const Option<earwitness_core::NoiseId> = f4; let _: *const bool = f5; } }
fn _291(it: &earwitness::feedback::Presentation) { if let earwitness::feedback::Presentation { ring_seconds: f0, haptic_scale: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _292<'a>(it: &earwitness::feedback::Preview<'a>) { if let earwitness::feedback::Preview { .. } = it { } }
fn _293(it: &earwitness::feedback::Previewer) { if let earwitness::feedback::Previewer { .. } = it { } }
fn _294(it: &earwitness::feedback::Ring) { if let earwitness::feedback::Ring { radius: f0, seconds: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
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
fn _308(it: &earwitness::feedback::Shape) { if let earwitness::feedback::Shape { role: f0, actor: f1, form: f2, strength: f3, .. } = it { let _: *const earwitness::feedback::Role = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const earwitness::feedback::Form = f2; let _: *const earwitness_core::Scalar = f3; } }
fn _309(it: &earwitness::feedback::SoundField) { if let earwitness::feedback::SoundField { first: f0, spacing: f1, columns: f2, distances: f3, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const u32 = f2; let _: *const Vec<Option<earwitness_core::Scalar>> = f3; } }
fn _310(it: &earwitness::feedback::SurfaceWarning) { if let earwitness::feedback::SurfaceWarning { material: f0, point: f1, distance: f2, loudness: f3, underfoot: f4, .. } = it { let _: *const earwitness_core::MaterialId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; } }
fn _311<Impl4>() -> fn(earwitness_core::Vec3, earwitness_perception::Attunement, earwitness_perception::Source, Option<earwitness_core::Scalar>, Impl4) -> Option<earwitness_core::Vec3> where Impl4: std::ops::FnMut() -> u32 { earwitness::hear }
use earwitness::limits as _;
const _: *const usize = &earwitness::limits::MAX_ACTORS;
const _: *const usize = &earwitness::limits::MAX_CAPTION_BYTES;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_CELL;
const _: *const u64 = &earwitness::limits::MAX_CELLS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_COORDINATE;
const _: *const usize = &earwitness::limits::MAX_EQUIPMENT;
const _: *const usize = &earwitness::limits::MAX_EVIDENCE;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_FACTOR;
const _: *const usize = &earwitness::limits::MAX_FLOORS;
const _: *const u32 = &earwitness::limits::MAX_FOOTSTEPS;
const _: *const usize = &earwitness::limits::MAX_FRAME_BYTES;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_LENGTH;
const _: *const usize = &earwitness::limits::MAX_LINKS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_LOUDNESS;
const _: *const usize = &earwitness::limits::MAX_MATERIALS;
const _: *const usize = &earwitness::limits::MAX_NAME_BYTES;
const _: *const usize = &earwitness::limits::MAX_NOISES;
const _: *const usize = &earwitness::limits::MAX_OBJECTS;
const _: *const usize = &earwitness::limits::MAX_ROWS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_SECONDS;
const _: *const u32 = &earwitness::limits::MAX_SIDE;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_SOUND_LOSS;
const _: *const earwitness_core::Scalar = &earwitness::limits::MAX_SPEED;
const _: *const usize = &earwitness::limits::MAX_SPEED_TIERS;
const _: *const usize = &earwitness::limits::MAX_STOPS;
const _: *const earwitness_core::Tick = &earwitness::limits::MAX_TICKS;
const _: *const u32 = &earwitness::limits::MAX_TICK_RATE;
const _: *const u32 = &earwitness::limits::MAX_WAITING;
const _: *const earwitness_core::Scalar = &earwitness::limits::MIN_CELL;
const _: *const earwitness_core::Scalar = &earwitness::limits::MIN_STOREY;
fn _343<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> u32 { <earwitness::ActorView<'a>>::charges }
fn _344<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Scalar { <earwitness::ActorView<'a>>::concealment }
fn _345<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> &'a [earwitness_core::EquipmentId] { <earwitness::ActorView<'a>>::equipment }
fn _346<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Vec3 { <earwitness::ActorView<'a>>::facing }
fn _347<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::FactionId { <earwitness::ActorView<'a>>::faction }
fn _348<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> Option<earwitness::Footsteps> { <earwitness::ActorView<'a>>::footsteps }
fn _349<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> bool { <earwitness::ActorView<'a>>::has_senses }
fn _350<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::ActorId { <earwitness::ActorView<'a>>::id }
fn _351<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Scalar { <earwitness::ActorView<'a>>::light }
fn _352<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> Option<earwitness::MindView<'a>> { <earwitness::ActorView<'a>>::mind }
fn _353<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Vec3 { <earwitness::ActorView<'a>>::position }
fn _354<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> Option<earwitness_core::ProfileId> { <earwitness::ActorView<'a>>::profile }
fn _355<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Scalar { <earwitness::ActorView<'a>>::radius }
fn _356<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::Scalar { <earwitness::ActorView<'a>>::speed }
fn _357<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::SquadId { <earwitness::ActorView<'a>>::squad }
fn _358<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::StanceId { <earwitness::ActorView<'a>>::stance }
fn _359<'a, 'this>() -> fn(&'this earwitness::ActorView<'a>) -> earwitness_core::MaterialId { <earwitness::ActorView<'a>>::surface }
fn _360<'it, 'this>() -> fn(&'this earwitness::ActorView<'it>, earwitness::ActorView<'_>, earwitness_core::Vec3) -> Option<earwitness_perception::Visibility> { <earwitness::ActorView<'it>>::would_see }
const _: *const &'static [earwitness::Assist] = &<earwitness::Assist>::ALL;
fn _362() -> fn(&str) -> Option<earwitness::Assist> { <earwitness::Assist>::from_name }
const fn _363(a0: earwitness::Assist) -> &'static str { let _: fn(earwitness::Assist) -> &'static str = <earwitness::Assist>::name; <earwitness::Assist>::name(a0) }
fn _364<'this>() -> fn(&'this earwitness::Command) -> Option<earwitness_core::ActorId> { <earwitness::Command>::actor }
fn _365() -> fn(earwitness_core::ActorId, u32) -> earwitness::Command { <earwitness::Command>::forget }
fn _366() -> fn(earwitness_core::ActorId) -> earwitness::Command { <earwitness::Command>::forget_all }
fn _367() -> fn(earwitness_core::ObjectId) -> earwitness::Command { <earwitness::Command>::in_place }
fn _368<'this>() -> fn(&'this earwitness::Command) -> earwitness::CommandKind { <earwitness::Command>::kind }
fn _369() -> fn(earwitness_core::ObjectId, earwitness_core::Vec3) -> earwitness::Command { <earwitness::Command>::out_of_place }
fn _370() -> fn(earwitness_core::ActorId) -> earwitness::Command { <earwitness::Command>::remove }
fn _371() -> fn(earwitness_core::ActorId) -> earwitness::Command { <earwitness::Command>::searched }
fn _372() -> fn(earwitness_core::ActorId, earwitness_core::Alert) -> earwitness::Command { <earwitness::Command>::set_alert }
fn _373() -> fn(earwitness_level::Cell, earwitness_core::MaterialId) -> earwitness::Command { <earwitness::Command>::set_cell }
fn _374() -> fn(earwitness_core::ActorId, u32) -> earwitness::Command { <earwitness::Command>::set_charges }
fn _375() -> fn(earwitness_core::DoorId, bool) -> earwitness::Command { <earwitness::Command>::set_door }
fn _376() -> fn(earwitness_core::ActorId, Vec<earwitness_core::EquipmentId>) -> earwitness::Command { <earwitness::Command>::set_equipment }
fn _377() -> fn(earwitness_core::ActorId, earwitness_core::FactionId) -> earwitness::Command { <earwitness::Command>::set_faction }
fn _378() -> fn(earwitness_core::ActorId, Option<earwitness::Footsteps>) -> earwitness::Command { <earwitness::Command>::set_footsteps }
fn _379() -> fn(earwitness_core::LampId, bool) -> earwitness::Command { <earwitness::Command>::set_lamp }
fn _380() -> fn(earwitness_core::ActorId, Option<earwitness_core::PatrolId>) -> earwitness::Command { <earwitness::Command>::set_patrol }
fn _381() -> fn(earwitness_core::ActorId, Option<earwitness_core::ProfileId>) -> earwitness::Command { <earwitness::Command>::set_profile }
fn _382() -> fn(earwitness_core::ActorId, bool) -> earwitness::Command { <earwitness::Command>::set_senses }
fn _383() -> fn(earwitness_core::ActorId, earwitness_core::SquadId) -> earwitness::Command { <earwitness::Command>::set_squad }
fn _384() -> fn(earwitness_core::ActorId, earwitness_core::StanceId) -> earwitness::Command { <earwitness::Command>::set_stance }
fn _385() -> fn(earwitness_core::NoiseId) -> earwitness::Command { <earwitness::Command>::stop_noise }
fn _386() -> fn(earwitness_core::SoundId, Option<earwitness_core::ActorId>) -> earwitness::Command { <earwitness::Command>::stop_sound }
fn _387() -> fn(earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Command { <earwitness::Command>::teleport }
const _: *const &'static [earwitness::CommandKind] = &<earwitness::CommandKind>::ALL;
fn _389() -> fn(&str) -> Option<earwitness::CommandKind> { <earwitness::CommandKind>::from_name }
const fn _390(a0: earwitness::CommandKind) -> &'static str { let _: fn(earwitness::CommandKind) -> &'static str = <earwitness::CommandKind>::name; <earwitness::CommandKind>::name(a0) }
const fn _391(a0: earwitness::Damage, a1: earwitness_core::ActorId) -> earwitness::Damage { let _: fn(earwitness::Damage, earwitness_core::ActorId) -> earwitness::Damage = <earwitness::Damage>::by; <earwitness::Damage>::by(a0, a1) }
const fn _392(a0: earwitness::Damage, a1: earwitness_core::Vec3) -> earwitness::Damage { let _: fn(earwitness::Damage, earwitness_core::Vec3) -> earwitness::Damage = <earwitness::Damage>::coming_from; <earwitness::Damage>::coming_from(a0, a1) }
const fn _393(a0: earwitness_core::ActorId) -> earwitness::Damage { let _: fn(earwitness_core::ActorId) -> earwitness::Damage = <earwitness::Damage>::new; <earwitness::Damage>::new(a0) }
fn _394() -> fn(&earwitness::World, &earwitness::World) -> Option<earwitness::Difference> { <earwitness::Difference>::between }
fn _395() -> fn(&earwitness::Replay, &earwitness::Replay) -> Option<earwitness::Difference> { <earwitness::Difference>::between_replays }
const _: *const &'static [earwitness::Difficulty] = &<earwitness::Difficulty>::ALL;
fn _397() -> fn(&str) -> Option<earwitness::Difficulty> { <earwitness::Difficulty>::from_name }
const fn _398(a0: earwitness::Difficulty) -> &'static str { let _: fn(earwitness::Difficulty) -> &'static str = <earwitness::Difficulty>::name; <earwitness::Difficulty>::name(a0) }
const fn _399(a0: earwitness::Emit, a1: earwitness_core::Vec3) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::Vec3) -> earwitness::Emit = <earwitness::Emit>::along_to; <earwitness::Emit>::along_to(a0, a1) }
const fn _400(a0: earwitness::Emit, a1: earwitness_core::Vec3) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::Vec3) -> earwitness::Emit = <earwitness::Emit>::at; <earwitness::Emit>::at(a0, a1) }
const fn _401(a0: earwitness::Emit, a1: earwitness_core::ActorId) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::ActorId) -> earwitness::Emit = <earwitness::Emit>::by; <earwitness::Emit>::by(a0, a1) }
const fn _402(a0: earwitness_core::SoundId, a1: earwitness_core::ActorId, a2: earwitness_core::Vec3) -> earwitness::Emit { let _: fn(earwitness_core::SoundId, earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Emit = <earwitness::Emit>::distraction; <earwitness::Emit>::distraction(a0, a1, a2) }
const fn _403(a0: earwitness_core::SoundId) -> earwitness::Emit { let _: fn(earwitness_core::SoundId) -> earwitness::Emit = <earwitness::Emit>::new; <earwitness::Emit>::new(a0) }
const fn _404(a0: earwitness::Emit, a1: earwitness_core::Vec3) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::Vec3) -> earwitness::Emit = <earwitness::Emit>::really_from; <earwitness::Emit>::really_from(a0, a1) }
const fn _405(a0: earwitness::Emit, a1: earwitness_core::Scalar) -> earwitness::Emit { let _: fn(earwitness::Emit, earwitness_core::Scalar) -> earwitness::Emit = <earwitness::Emit>::scaled; <earwitness::Emit>::scaled(a0, a1) }
const _: *const &'static [&'static str] = &<earwitness::Event>::NAMES;
fn _407<'this>() -> fn(&'this earwitness::Event) -> Option<earwitness_core::ActorId> { <earwitness::Event>::actor }
fn _408<'this>() -> fn(&'this earwitness::Event) -> &'static str { <earwitness::Event>::name }
fn _409<'this>() -> fn(&'this earwitness::Event) -> Option<earwitness_core::ActorId> { <earwitness::Event>::target }
fn _410() -> fn(&str, &str, earwitness::Relation) -> earwitness::FactionPair { <earwitness::FactionPair>::new }
const fn _411(a0: earwitness_core::SoundId, a1: earwitness_core::Scalar) -> earwitness::Footsteps { let _: fn(earwitness_core::SoundId, earwitness_core::Scalar) -> earwitness::Footsteps = <earwitness::Footsteps>::new; <earwitness::Footsteps>::new(a0, a1) }
fn _412<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> earwitness_core::Alert { <earwitness::MindView<'a>>::alert }
fn _413<'a, 'this>(a0: &'this earwitness::MindView<'a>) -> impl std::iter::Iterator<Item = (earwitness_core::ActorId, earwitness_perception::Awareness)> + use<'a> { let _: fn(&'this earwitness::MindView<'a>) -> _ = <earwitness::MindView<'a>>::awareness; <earwitness::MindView<'a>>::awareness(a0) }
fn _414<'a, 'this>() -> fn(&'this earwitness::MindView<'a>, earwitness_core::ActorId) -> earwitness_perception::Awareness { <earwitness::MindView<'a>>::awareness_of }
fn _415<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_perception::Evidence> { <earwitness::MindView<'a>>::belief }
fn _416<'a, 'this>(a0: &'this earwitness::MindView<'a>) -> impl std::iter::Iterator<Item = earwitness_perception::Evidence> + use<'a> { let _: fn(&'this earwitness::MindView<'a>) -> _ = <earwitness::MindView<'a>>::evidence; <earwitness::MindView<'a>>::evidence(a0) }
fn _417<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> earwitness_behaviour::Intent { <earwitness::MindView<'a>>::intent }
fn _418<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_core::PatrolId> { <earwitness::MindView<'a>>::patrol }
fn _419<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> &'a earwitness::Profile { <earwitness::MindView<'a>>::profile }
fn _420<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_core::Vec3> { <earwitness::MindView<'a>>::search_target }
fn _421<'a, 'this>(a0: &'this earwitness::MindView<'a>) -> impl std::iter::Iterator<Item = earwitness_core::Vec3> + use<'a> { let _: fn(&'this earwitness::MindView<'a>) -> _ = <earwitness::MindView<'a>>::searched; <earwitness::MindView<'a>>::searched(a0) }
fn _422<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_behaviour::State> { <earwitness::MindView<'a>>::state }
fn _423<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> earwitness_core::Tick { <earwitness::MindView<'a>>::state_since }
fn _424<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_core::Tick> { <earwitness::MindView<'a>>::state_until }
fn _425<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_behaviour::Strike> { <earwitness::MindView<'a>>::strike }
fn _426<'a, 'this>() -> fn(&'this earwitness::MindView<'a>) -> Option<earwitness_core::ActorId> { <earwitness::MindView<'a>>::target }
fn _427<'this>() -> fn(&'this earwitness::Names, &str) -> Option<earwitness_core::ActorId> { <earwitness::Names>::find }
fn _428<'this>() -> fn(&'this mut earwitness::Names, earwitness_core::ActorId, &str) { <earwitness::Names>::insert }
fn _429<'this>(a0: &'this earwitness::Names) -> impl std::iter::Iterator<Item = (earwitness_core::ActorId, &'this str)> { let _: fn(&'this earwitness::Names) -> _ = <earwitness::Names>::iter; <earwitness::Names>::iter(a0) }
fn _430<'this>() -> fn(&'this earwitness::Names, earwitness_core::ActorId) -> String { <earwitness::Names>::of }
fn _431<'this>() -> fn(&'this mut earwitness::Names, earwitness_core::ActorId) { <earwitness::Names>::remove }
fn _432<'a, 'this>() -> fn(&'this earwitness::Playback<'a>) -> &'this [earwitness::Command] { <earwitness::Playback<'a>>::commands }
fn _433<'a, 'this>() -> fn(&'this mut earwitness::Playback<'a>, earwitness_core::Tick) -> Result<(), earwitness::Divergence> { <earwitness::Playback<'a>>::seek }
fn _434<'a, 'this>() -> fn(&'this mut earwitness::Playback<'a>, earwitness::Tracing) { <earwitness::Playback<'a>>::set_tracing }
fn _435<'a, 'this>() -> fn(&'this mut earwitness::Playback<'a>) -> Option<Result<(), earwitness::Divergence>> { <earwitness::Playback<'a>>::step }
fn _436<'a, 'this>() -> fn(&'this earwitness::Playback<'a>) -> &'this earwitness::World { <earwitness::Playback<'a>>::world }
const fn _437(a0: earwitness::Pose, a1: earwitness_core::Vec3) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::Vec3) -> earwitness::Pose = <earwitness::Pose>::facing; <earwitness::Pose>::facing(a0, a1) }
const fn _438(a0: earwitness::Pose) -> earwitness::Pose { let _: fn(earwitness::Pose) -> earwitness::Pose = <earwitness::Pose>::in_the_air; <earwitness::Pose>::in_the_air(a0) }
const fn _439(a0: earwitness_core::ActorId, a1: earwitness_core::Vec3) -> earwitness::Pose { let _: fn(earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Pose = <earwitness::Pose>::new; <earwitness::Pose>::new(a0, a1) }
const fn _440(a0: earwitness::Pose, a1: earwitness_core::MaterialId) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::MaterialId) -> earwitness::Pose = <earwitness::Pose>::on_surface; <earwitness::Pose>::on_surface(a0, a1) }
const fn _441(a0: earwitness::Pose, a1: earwitness_core::Scalar) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::Scalar) -> earwitness::Pose = <earwitness::Pose>::with_concealment; <earwitness::Pose>::with_concealment(a0, a1) }
const fn _442(a0: earwitness::Pose, a1: earwitness_core::Scalar) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::Scalar) -> earwitness::Pose = <earwitness::Pose>::with_light; <earwitness::Pose>::with_light(a0, a1) }
const fn _443(a0: earwitness::Pose, a1: earwitness_core::Scalar) -> earwitness::Pose { let _: fn(earwitness::Pose, earwitness_core::Scalar) -> earwitness::Pose = <earwitness::Pose>::with_speed; <earwitness::Pose>::with_speed(a0, a1) }
fn _444() -> fn() -> earwitness::Profile { <earwitness::Profile>::blind_hunter }
fn _445() -> fn() -> Vec<earwitness::Profile> { <earwitness::Profile>::built_in }
fn _446() -> fn() -> earwitness::Profile { <earwitness::Profile>::civilian }
fn _447() -> fn() -> earwitness::Profile { <earwitness::Profile>::guard }
fn _448<'this>() -> fn(&'this earwitness::Profile) -> earwitness_core::ProfileId { <earwitness::Profile>::id }
fn _449() -> fn(&str) -> earwitness::Profile { <earwitness::Profile>::new }
fn _450() -> fn(earwitness::Profile, &str) -> earwitness::Profile { <earwitness::Profile>::renamed }
fn _451() -> fn() -> earwitness::Profile { <earwitness::Profile>::soldier }
fn _452() -> fn(earwitness::Profile, earwitness::Assist) -> earwitness::Profile { <earwitness::Profile>::with_assist }
fn _453() -> fn(earwitness::Profile, earwitness::Difficulty) -> earwitness::Profile { <earwitness::Profile>::with_difficulty }
fn _454<'this>() -> fn(&'this mut earwitness::Recorder, &earwitness::Frame) -> Result<Vec<u8>, earwitness::OutOfOrder> { <earwitness::Recorder>::append }
fn _455<'this>() -> fn(&'this earwitness::Recorder, &earwitness::World, &[earwitness::Command]) -> earwitness::Frame { <earwitness::Recorder>::capture }
fn _456() -> fn(earwitness::Recorder) -> Vec<u8> { <earwitness::Recorder>::finish }
fn _457<'this>() -> fn(&'this earwitness::Recorder, earwitness_core::ActorId, &str) -> Vec<u8> { <earwitness::Recorder>::name }
fn _458<'this>() -> fn(&'this earwitness::Recorder) -> earwitness_core::Tick { <earwitness::Recorder>::next_tick }
fn _459<'this>() -> fn(&'this mut earwitness::Recorder, &earwitness::World, &[earwitness::Command]) -> Result<Vec<u8>, earwitness::OutOfOrder> { <earwitness::Recorder>::record }
fn _460<'this>() -> fn(&'this mut earwitness::Recorder, earwitness_core::Tick) { <earwitness::Recorder>::set_keyframe_ticks }
fn _461() -> fn(&earwitness::World, &earwitness::Names, &str) -> (earwitness::Recorder, Vec<u8>) { <earwitness::Recorder>::start }
const _: *const &'static [earwitness::Rejection] = &<earwitness::Rejection>::ALL;
fn _463() -> fn(&str) -> Option<earwitness::Rejection> { <earwitness::Rejection>::from_name }
const fn _464(a0: earwitness::Rejection) -> &'static str { let _: fn(earwitness::Rejection) -> &'static str = <earwitness::Rejection>::name; <earwitness::Rejection>::name(a0) }
const _: *const &'static [earwitness::Relation] = &<earwitness::Relation>::ALL;
fn _466() -> fn(&str) -> Option<earwitness::Relation> { <earwitness::Relation>::from_name }
const fn _467(a0: earwitness::Relation) -> &'static str { let _: fn(earwitness::Relation) -> &'static str = <earwitness::Relation>::name; <earwitness::Relation>::name(a0) }
fn _468<'this>() -> fn(&'this earwitness::Replay) -> earwitness::Ending { <earwitness::Replay>::ending }
fn _469<'this>() -> fn(&'this earwitness::Replay, earwitness_core::Tick) -> Result<earwitness::Frame, earwitness::FileError> { <earwitness::Replay>::frame }
fn _470<'this>() -> fn(&'this earwitness::Replay) -> &'this earwitness::Names { <earwitness::Replay>::names }
fn _471() -> fn(Vec<u8>) -> Result<earwitness::Replay, earwitness::FileError> { <earwitness::Replay>::open }
fn _472<'this>() -> fn(&'this earwitness::Replay) -> earwitness::Playback<'this> { <earwitness::Replay>::play }
fn _473<'this>() -> fn(&'this earwitness::Replay) -> u32 { <earwitness::Replay>::rules_version }
fn _474<'this>() -> fn(&'this earwitness::Replay) -> &'this earwitness::World { <earwitness::Replay>::start }
fn _475<'this>() -> fn(&'this earwitness::Replay) -> std::ops::Range<earwitness_core::Tick> { <earwitness::Replay>::ticks }
fn _476<'this>() -> fn(&'this earwitness::Replay) -> &'this str { <earwitness::Replay>::title }
fn _477<'this>() -> fn(&'this earwitness::Replay) -> Result<u64, earwitness::Divergence> { <earwitness::Replay>::verify }
fn _478<'this>() -> fn(&'this mut earwitness::Replica, &[u8]) -> Result<&'this [earwitness::Event], earwitness::ReplicaError> { <earwitness::Replica>::apply }
fn _479<'this>() -> fn(&'this earwitness::Replica, earwitness_core::ActorId) -> Option<earwitness::ReplicaMind> { <earwitness::Replica>::mind }
fn _480<'this>(a0: &'this earwitness::Replica) -> impl std::iter::Iterator<Item = earwitness::ReplicaMind> { let _: fn(&'this earwitness::Replica) -> _ = <earwitness::Replica>::minds; <earwitness::Replica>::minds(a0) }
fn _481<'this>() -> fn(&'this earwitness::Replica) -> earwitness_core::Tick { <earwitness::Replica>::tick }
fn _482<'this>() -> fn(&'this mut earwitness::Rules, earwitness_core::Equipment) -> earwitness_core::EquipmentId { <earwitness::Rules>::add_equipment }
fn _483<'this>() -> fn(&'this mut earwitness::Rules, earwitness::Profile) -> earwitness_core::ProfileId { <earwitness::Rules>::add_profile }
fn _484<'this>() -> fn(&'this mut earwitness::Rules, earwitness_core::Sound) -> earwitness_core::SoundId { <earwitness::Rules>::add_sound }
fn _485<'this>() -> fn(&'this mut earwitness::Rules, earwitness_core::Stance) -> earwitness_core::StanceId { <earwitness::Rules>::add_stance }
fn _486<'this>() -> fn(&'this earwitness::Rules, earwitness_core::ProfileId) -> Option<&'this earwitness::Profile> { <earwitness::Rules>::profile }
fn _487<'this>() -> fn(&'this earwitness::Rules, earwitness_core::SoundId) -> Option<&'this earwitness_core::Sound> { <earwitness::Rules>::sound }
fn _488<'this>() -> fn(&'this earwitness::Rules, &str) -> Option<&'this earwitness_core::Sound> { <earwitness::Rules>::sound_named }
fn _489<'this>() -> fn(&'this earwitness::Rules, earwitness_core::StanceId) -> Option<&'this earwitness_core::Stance> { <earwitness::Rules>::stance }
fn _490<'this>() -> fn(&'this earwitness::Rules) -> Result<(), earwitness_core::InvalidSetting> { <earwitness::Rules>::validate }
fn _491() -> fn(usize) -> earwitness::SelfCheck { <earwitness::SelfCheck>::new }
fn _492<'w, 'this>() -> fn(&'this mut earwitness::SelfCheck, &'w mut earwitness::World, &[earwitness::Command]) -> Result<&'w [earwitness::Event], earwitness::Difference> { <earwitness::SelfCheck>::step }
fn _493<'w, 'this>() -> fn(&'this mut earwitness::SelfCheck, &'w mut earwitness::World, &[earwitness::Command], &mut (dyn earwitness::Geometry)) -> Result<&'w [earwitness::Event], earwitness::Difference> { <earwitness::SelfCheck>::step_with }
fn _494() -> fn(earwitness::Spawn, earwitness_core::Vec3) -> earwitness::Spawn { <earwitness::Spawn>::facing }
fn _495() -> fn(earwitness::Spawn, earwitness_core::FactionId) -> earwitness::Spawn { <earwitness::Spawn>::in_faction }
fn _496() -> fn(earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Spawn { <earwitness::Spawn>::new }
fn _497() -> fn(earwitness::Spawn, earwitness_core::PatrolId) -> earwitness::Spawn { <earwitness::Spawn>::on_patrol }
fn _498() -> fn(earwitness::Spawn, u32) -> earwitness::Spawn { <earwitness::Spawn>::with_charges }
fn _499() -> fn(earwitness::Spawn, earwitness::Footsteps) -> earwitness::Spawn { <earwitness::Spawn>::with_footsteps }
fn _500() -> fn(earwitness::Spawn, earwitness_core::ProfileId) -> earwitness::Spawn { <earwitness::Spawn>::with_profile }
const fn _501(a0: earwitness_core::ActorId, a1: earwitness_core::Vec3) -> earwitness::Trigger { let _: fn(earwitness_core::ActorId, earwitness_core::Vec3) -> earwitness::Trigger = <earwitness::Trigger>::new; <earwitness::Trigger>::new(a0, a1) }
const fn _502(a0: earwitness::Trigger, a1: earwitness_core::Alert) -> earwitness::Trigger { let _: fn(earwitness::Trigger, earwitness_core::Alert) -> earwitness::Trigger = <earwitness::Trigger>::with_alert; <earwitness::Trigger>::with_alert(a0, a1) }
fn _503<'this>() -> fn(&'this earwitness::Verdict) -> earwitness_core::ActorId { <earwitness::Verdict>::actor }
fn _504<'this>() -> fn(&'this earwitness::World, earwitness_core::ActorId) -> Option<earwitness::ActorView<'this>> { <earwitness::World>::actor }
fn _505<'this>(a0: &'this earwitness::World) -> impl std::iter::ExactSizeIterator<Item = earwitness::ActorView<'this>> { let _: fn(&'this earwitness::World) -> _ = <earwitness::World>::actors; <earwitness::World>::actors(a0) }
fn _506<'this>() -> fn(&'this earwitness::World) -> Vec<u8> { <earwitness::World>::briefing }
fn _507<'this>() -> fn(&'this earwitness::World) -> Vec<u8> { <earwitness::World>::broadcast }
fn _508<'this>() -> fn(&'this earwitness::World) -> u64 { <earwitness::World>::checksum }
fn _509<'this>() -> fn(&'this earwitness::World) -> &'this [earwitness::Event] { <earwitness::World>::events }
fn _510<'this>() -> fn(&'this earwitness::World) -> earwitness_core::Tick { <earwitness::World>::last_tick }
fn _511<'this>() -> fn(&'this earwitness::World) -> &'this earwitness_level::Level { <earwitness::World>::level }
fn _512<'this>() -> fn(&'this mut earwitness::World, &[u8]) -> Result<(), earwitness::LoadError> { <earwitness::World>::load }
fn _513<'this>() -> fn(&'this mut earwitness::World, &[u8]) -> Result<(), earwitness::LoadError> { <earwitness::World>::load_retuned }
fn _514<'this>() -> fn(&'this earwitness::World, earwitness_core::ActorId) -> Option<earwitness::MindView<'this>> { <earwitness::World>::mind }
fn _515() -> fn(earwitness::Rules, earwitness_level::Level, u64) -> Result<earwitness::World, earwitness_core::InvalidSetting> { <earwitness::World>::new }
fn _516<'this>(a0: &'this earwitness::World) -> impl std::iter::ExactSizeIterator<Item = &'this earwitness_core::Noise> { let _: fn(&'this earwitness::World) -> _ = <earwitness::World>::noises; <earwitness::World>::noises(a0) }
fn _517<'this>(a0: &'this earwitness::World) -> impl std::iter::ExactSizeIterator<Item = (earwitness_core::ObjectId, earwitness_core::Vec3)> { let _: fn(&'this earwitness::World) -> _ = <earwitness::World>::objects; <earwitness::World>::objects(a0) }
fn _518<'this>() -> fn(&'this earwitness::World, earwitness_core::FactionId, earwitness_core::FactionId) -> earwitness::Relation { <earwitness::World>::relation }
fn _519<'this>() -> fn(&'this earwitness::World) -> &'this earwitness::Rules { <earwitness::World>::rules }
fn _520<'this>() -> fn(&'this earwitness::World) -> Vec<u8> { <earwitness::World>::save }
fn _521<'this>() -> fn(&'this earwitness::World) -> u64 { <earwitness::World>::seed }
fn _522<'this>() -> fn(&'this mut earwitness::World, earwitness::Tracing) { <earwitness::World>::set_tracing }
fn _523<'this>() -> fn(&'this earwitness::World) -> u64 { <earwitness::World>::setup_checksum }
fn _524<'this>() -> fn(&'this mut earwitness::World, &[earwitness::Command]) -> &'this [earwitness::Event] { <earwitness::World>::step }
fn _525<'this>() -> fn(&'this mut earwitness::World, &[earwitness::Command], &mut (dyn earwitness::Geometry)) -> &'this [earwitness::Event] { <earwitness::World>::step_with }
fn _526<'this>() -> fn(&'this earwitness::World) -> earwitness_core::Tick { <earwitness::World>::tick }
fn _527<'this>() -> fn(&'this earwitness::World) -> earwitness_core::TickRate { <earwitness::World>::tick_rate }
fn _528<'this>() -> fn(&'this earwitness::World) -> &'this [earwitness::Verdict] { <earwitness::World>::verdicts }
fn _529<'this>() -> fn(&'this mut earwitness::explain::Explainer, &earwitness::World) { <earwitness::explain::Explainer>::observe }
fn _530<'this>() -> fn(&'this earwitness::explain::Explainer) -> &'this [earwitness::explain::Reason] { <earwitness::explain::Explainer>::reasons }
fn _531<'this>() -> fn(&'this mut earwitness::explain::Explainer) { <earwitness::explain::Explainer>::skip_the_obvious }
fn _532() -> fn(&earwitness::Replay, earwitness_core::ActorId, earwitness_core::Tick, earwitness_core::Tick) -> Result<earwitness::explain::Explanation, earwitness::explain::ExplainError> { <earwitness::explain::Explanation>::of }
fn _533<'a, 'this>() -> fn(&'this earwitness::explain::Wording<'a>, &earwitness::explain::Reason) -> earwitness::explain::Account { <earwitness::explain::Wording<'a>>::account }
fn _534<'a, 'this>() -> fn(&'this earwitness::explain::Wording<'a>, &earwitness::explain::Explanation) -> String { <earwitness::explain::Wording<'a>>::explanation }
fn _535<'a>() -> fn(&'a earwitness::World, &'a earwitness::Names) -> earwitness::explain::Wording<'a> { <earwitness::explain::Wording<'a>>::new }
fn _536<'this>() -> fn(&'this earwitness::feedback::DebugDraw, earwitness::ActorView<'_>, &mut Vec<earwitness::feedback::Shape>) { <earwitness::feedback::DebugDraw>::actor }
fn _537<'this>() -> fn(&'this earwitness::feedback::DebugDraw, &earwitness::World, &mut Vec<earwitness::feedback::Shape>) { <earwitness::feedback::DebugDraw>::world }
const _: *const &'static [earwitness::feedback::Icon] = &<earwitness::feedback::Icon>::ALL;
fn _539() -> fn(&str) -> Option<earwitness::feedback::Icon> { <earwitness::feedback::Icon>::from_name }
const fn _540(a0: earwitness::feedback::Icon) -> &'static str { let _: fn(earwitness::feedback::Icon) -> &'static str = <earwitness::feedback::Icon>::name; <earwitness::feedback::Icon>::name(a0) }
fn _541<'this>(a0: &'this earwitness::World) -> impl std::iter::Iterator<Item = earwitness::feedback::MaskingWindow> { let _: fn(&'this earwitness::World) -> _ = <earwitness::feedback::MaskingWindow>::all; <earwitness::feedback::MaskingWindow>::all(a0) }
fn _542<'this>() -> fn(&'this earwitness::feedback::NoiseMeter) -> earwitness_core::Scalar { <earwitness::feedback::NoiseMeter>::fill }
fn _543() -> fn(&earwitness::World, &earwitness_core::Noise) -> earwitness::feedback::NoiseMeter { <earwitness::feedback::NoiseMeter>::of }
fn _544<'this>() -> fn(&'this earwitness::feedback::Presentation, &earwitness::World, &earwitness::Event) -> Option<earwitness::feedback::Cue> { <earwitness::feedback::Presentation>::cue }
fn _545<'a, 'this>(a0: &'a earwitness::feedback::Presentation, a1: &'a earwitness::World) -> impl std::iter::Iterator<Item = earwitness::feedback::Cue> + 'a { let _: fn(&'a earwitness::feedback::Presentation, &'a earwitness::World) -> _ = <earwitness::feedback::Presentation>::cues; <earwitness::feedback::Presentation>::cues(a0, a1) }
fn _546<'this>() -> fn(&'this earwitness::feedback::Presentation, &earwitness::World, &earwitness_core::Noise) -> Option<earwitness::feedback::Cue> { <earwitness::feedback::Presentation>::noise_cue }
fn _547<'a, 'this>(a0: &'this earwitness::feedback::Preview<'a>, a1: earwitness_core::ActorId) -> impl std::iter::Iterator<Item = &'a earwitness::HearingVerdict> + use<'a> { let _: fn(&'this earwitness::feedback::Preview<'a>, earwitness_core::ActorId) -> _ = <earwitness::feedback::Preview<'a>>::hearers_of; <earwitness::feedback::Preview<'a>>::hearers_of(a0, a1) }
fn _548<'a, 'this>() -> fn(&'this earwitness::feedback::Preview<'a>, earwitness_core::ActorId) -> Option<earwitness::feedback::NoiseMeter> { <earwitness::feedback::Preview<'a>>::meter }
fn _549<'a, 'this>(a0: &'this earwitness::feedback::Preview<'a>) -> impl std::iter::Iterator<Item = &'a earwitness_core::Noise> + use<'a> { let _: fn(&'this earwitness::feedback::Preview<'a>) -> _ = <earwitness::feedback::Preview<'a>>::noises; <earwitness::feedback::Preview<'a>>::noises(a0) }
fn _550<'a, 'this>(a0: &'this earwitness::feedback::Preview<'a>, a1: earwitness_core::ActorId) -> impl std::iter::Iterator<Item = &'a earwitness::SightVerdict> + use<'a> { let _: fn(&'this earwitness::feedback::Preview<'a>, earwitness_core::ActorId) -> _ = <earwitness::feedback::Preview<'a>>::watchers_of; <earwitness::feedback::Preview<'a>>::watchers_of(a0, a1) }
fn _551<'a, 'this>() -> fn(&'this earwitness::feedback::Preview<'a>) -> &'a earwitness::World { <earwitness::feedback::Preview<'a>>::world }
fn _552<'this>() -> fn(&'this mut earwitness::feedback::Previewer, &earwitness::World, earwitness_core::ActorId, earwitness_core::Vec3, earwitness_core::Scalar) -> Option<earwitness::feedback::NoiseMeter> { <earwitness::feedback::Previewer>::footstep }
fn _553<'this>() -> fn(&'this mut earwitness::feedback::Previewer, &earwitness::World, &[earwitness::Command]) -> earwitness::feedback::Preview<'this> { <earwitness::feedback::Previewer>::preview }
fn _554<'this>() -> fn(&'this mut earwitness::feedback::Previewer, &earwitness::World, &[earwitness::Command], &mut (dyn earwitness::Geometry)) -> earwitness::feedback::Preview<'this> { <earwitness::feedback::Previewer>::preview_with }
const _: *const &'static [earwitness::feedback::Role] = &<earwitness::feedback::Role>::ALL;
fn _556() -> fn(&str) -> Option<earwitness::feedback::Role> { <earwitness::feedback::Role>::from_name }
const fn _557(a0: earwitness::feedback::Role) -> &'static str { let _: fn(earwitness::feedback::Role) -> &'static str = <earwitness::feedback::Role>::name; <earwitness::feedback::Role>::name(a0) }
fn _558() -> fn(&earwitness_level::Level, &earwitness_core::Noise, u32, &mut earwitness_level::Acoustics) -> Option<earwitness::feedback::SoundField> { <earwitness::feedback::SoundField>::of }
fn _559() -> fn(&earwitness::World, earwitness_core::ActorId, earwitness_core::Vec3) -> Option<earwitness::feedback::SurfaceWarning> { <earwitness::feedback::SurfaceWarning>::ahead }
fn _560<'a>(it: earwitness::ActorView<'a>) -> impl Clone + Copy + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _561<'it>(it: earwitness::ActorView<'it>) -> impl std::fmt::Debug { it }
fn _562(it: earwitness::Assist) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _563(it: earwitness::Command) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness::Damage> + std::convert::From<earwitness::Emit> + std::convert::From<earwitness::Pose> + std::convert::From<earwitness::Spawn> + std::convert::From<earwitness::Trigger> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _564(it: earwitness::CommandKind) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _565(it: earwitness::Damage) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _566(it: earwitness::Difference) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _567(it: earwitness::Difficulty) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _568(it: earwitness::Divergence) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _569(it: earwitness::DivergenceKind) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _570(it: earwitness::Emit) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _571(it: earwitness::Ending) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _572(it: earwitness::Event) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _573(it: earwitness::FactionPair) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _574(it: earwitness::FileError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _575(it: earwitness::Footsteps) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _576(it: earwitness::Frame) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _577(it: earwitness::HearingVerdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _578(it: earwitness::LoadError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness::FileError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _579(it: earwitness::MemoryVerdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _580<'a>(it: earwitness::MindView<'a>) -> impl Clone + Copy + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _581<'it>(it: earwitness::MindView<'it>) -> impl std::fmt::Debug { it }
fn _582(it: earwitness::Names) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _583(it: earwitness::OutOfOrder) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _584<'a>(it: earwitness::Playback<'a>) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _585(it: earwitness::Pose) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _586(it: earwitness::Profile) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _587(it: earwitness::Recorder) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _588(it: earwitness::Rejection) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _589(it: earwitness::Relation) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _590(it: earwitness::Replay) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _591(it: earwitness::Replica) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _592(it: earwitness::ReplicaError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness::FileError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _593(it: earwitness::ReplicaMind) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _594(it: earwitness::Rules) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _595(it: earwitness::SelfCheck) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _596(it: earwitness::SightVerdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _597(it: earwitness::Spawn) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _598(it: earwitness::Tracing) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _599(it: earwitness::Trigger) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _600(it: earwitness::Verdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _601(it: earwitness::World) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _602(it: earwitness::explain::Account) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _603(it: earwitness::explain::Cause) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _604(it: earwitness::explain::ExplainError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _605(it: earwitness::explain::Explainer) -> impl Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _606(it: earwitness::explain::Explanation) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _607(it: earwitness::explain::HearingReason) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _608(it: earwitness::explain::Reason) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _609(it: earwitness::explain::SightReason) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _610<'a>(it: earwitness::explain::Wording<'a>) -> impl Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _611(it: earwitness::feedback::Caption) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _612(it: earwitness::feedback::Cue) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _613(it: earwitness::feedback::DebugDraw) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _614(it: earwitness::feedback::Form) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _615(it: earwitness::feedback::Haptic) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _616(it: earwitness::feedback::Icon) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _617(it: earwitness::feedback::MaskingWindow) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _618(it: earwitness::feedback::NoiseMeter) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _619(it: earwitness::feedback::Presentation) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _620<'a>(it: earwitness::feedback::Preview<'a>) -> impl Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _621(it: earwitness::feedback::Previewer) -> impl Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _622(it: earwitness::feedback::Ring) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _623(it: earwitness::feedback::Role) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _624(it: earwitness::feedback::Shape) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _625(it: earwitness::feedback::SoundField) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _626(it: earwitness::feedback::SurfaceWarning) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
