// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_core::ActorId) { if let earwitness_core::ActorId { .. } = it { } }
const _: () = assert!(earwitness_core::Alert::Free as i64 == 0);
const _: () = assert!(earwitness_core::Alert::Disturbed as i64 == 1);
const _: () = assert!(earwitness_core::Alert::LightAlert as i64 == 2);
const _: () = assert!(earwitness_core::Alert::Alert as i64 == 3);
const _: () = assert!(earwitness_core::Alert::UberAlert as i64 == 4);
const _: () = assert!(earwitness_core::Alert::Danger as i64 == 5);
const _: () = assert!(earwitness_core::Category::Other as i64 == 0);
const _: () = assert!(earwitness_core::Category::Footstep as i64 == 1);
const _: () = assert!(earwitness_core::Category::Landing as i64 == 2);
const _: () = assert!(earwitness_core::Category::Roll as i64 == 3);
const _: () = assert!(earwitness_core::Category::Weapon as i64 == 4);
const _: () = assert!(earwitness_core::Category::Collision as i64 == 5);
const _: () = assert!(earwitness_core::Category::Voice as i64 == 6);
const _: () = assert!(earwitness_core::Category::Interactable as i64 == 7);
fn _16(it: &earwitness_core::DoorId) { if let earwitness_core::DoorId { .. } = it { } }
fn _17(it: &earwitness_core::Equipment) { if let earwitness_core::Equipment { name: f0, loudness: f1, concealment: f2, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _18(it: &earwitness_core::EquipmentId) { if let earwitness_core::EquipmentId { .. } = it { } }
fn _19(it: &earwitness_core::FactionId) { if let earwitness_core::FactionId { .. } = it { } }
fn _20(it: &earwitness_core::Factors) { if let earwitness_core::Factors { sound: f0, speed: f1, stance: f2, equipment: f3, surface: f4, scale: f5, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; let _: *const earwitness_core::Scalar = f5; } }
fn _21(it: &earwitness_core::HidingPlaceId) { if let earwitness_core::HidingPlaceId { .. } = it { } }
const _: () = assert!(earwitness_core::InvalidNumber::NotFinite as i64 == 0);
const _: () = assert!(earwitness_core::InvalidNumber::TooLarge as i64 == 1);
fn _24(it: &earwitness_core::InvalidSetting) { if let earwitness_core::InvalidSetting { path: f0, problem: f1, .. } = it { let _: *const Vec<String> = f0; let _: *const String = f1; } }
fn _25(it: &earwitness_core::KeyId) { if let earwitness_core::KeyId { .. } = it { } }
fn _26(it: &earwitness_core::LampId) { if let earwitness_core::LampId { .. } = it { } }
fn _27(it: &earwitness_core::MaterialId) { if let earwitness_core::MaterialId { .. } = it { } }
fn _28(it: &earwitness_core::Noise) { if let earwitness_core::Noise { id: f0, tick: f1, sound: f2, category: f3, owner: f4, origin: f5, end: f6, real: f7, loudness: f8, factors: f9, radius: f10, material: f11, lifetime_ticks: f12, cost: f13, .. } = it { let _: *const earwitness_core::NoiseId = f0; let _: *const earwitness_core::Tick = f1; let _: *const earwitness_core::SoundId = f2; let _: *const earwitness_core::Category = f3; let _: *const Option<earwitness_core::ActorId> = f4; let _: *const earwitness_core::Vec3 = f5; let _: *const Option<earwitness_core::Vec3> = f6; let _: *const Option<earwitness_core::Vec3> = f7; let _: *const earwitness_core::Scalar = f8; let _: *const earwitness_core::Factors = f9; let _: *const earwitness_core::Scalar = f10; let _: *const earwitness_core::MaterialId = f11; let _: *const earwitness_core::Tick = f12; let _: *const u32 = f13; } }
fn _29(it: &earwitness_core::NoiseId) { if let earwitness_core::NoiseId { .. } = it { } }
fn _30(it: &earwitness_core::ObjectId) { if let earwitness_core::ObjectId { .. } = it { } }
fn _31(it: &earwitness_core::PatrolId) { if let earwitness_core::PatrolId { .. } = it { } }
fn _32(it: &earwitness_core::PieceId) { if let earwitness_core::PieceId { .. } = it { } }
fn _33(it: &earwitness_core::ProfileId) { if let earwitness_core::ProfileId { .. } = it { } }
fn _34(it: &earwitness_core::Random) { if let earwitness_core::Random { .. } = it { } }
fn _35(it: &earwitness_core::Scalar) { if let earwitness_core::Scalar { .. } = it { } }
fn _36(it: &earwitness_core::ScaledBy) { if let earwitness_core::ScaledBy { speed: f0, stance: f1, equipment: f2, surface: f3, .. } = it { let _: *const bool = f0; let _: *const bool = f1; let _: *const bool = f2; let _: *const bool = f3; } }
fn _37(it: &earwitness_core::Sound) { if let earwitness_core::Sound { name: f0, id: f1, category: f2, loudness: f3, range: f4, alert: f5, lifetime_seconds: f6, power_boost: f7, masks: f8, allies: f9, feel_to_real_seconds: f10, scaled_by: f11, caption: f12, follows_owner: f13, .. } = it { let _: *const String = f0; let _: *const earwitness_core::SoundId = f1; let _: *const earwitness_core::Category = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; let _: *const Option<earwitness_core::Alert> = f5; let _: *const earwitness_core::Scalar = f6; let _: *const bool = f7; let _: *const bool = f8; let _: *const bool = f9; let _: *const Option<earwitness_core::Scalar> = f10; let _: *const earwitness_core::ScaledBy = f11; let _: *const String = f12; let _: *const bool = f13; } }
fn _38(it: &earwitness_core::SoundId) { if let earwitness_core::SoundId { .. } = it { } }
fn _39(it: &earwitness_core::SpeedTier) { if let earwitness_core::SpeedTier { from: f0, factor: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _40(it: &earwitness_core::SquadId) { if let earwitness_core::SquadId { .. } = it { } }
fn _41(it: &earwitness_core::Stance) { if let earwitness_core::Stance { name: f0, loudness: f1, height: f2, visibility: f3, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; } }
fn _42(it: &earwitness_core::StanceId) { if let earwitness_core::StanceId { .. } = it { } }
fn _43(it: *mut earwitness_core::Tick) -> *mut u32 { it }
fn _44(it: &earwitness_core::TickRate) { if let earwitness_core::TickRate { .. } = it { } }
fn _45(it: &earwitness_core::Vec3) { if let earwitness_core::Vec3 { x: f0, y: f1, z: f2 } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; } }
use earwitness_core::limits as _;
const _: *const usize = &earwitness_core::limits::MAX_CAPTION_BYTES;
const _: *const earwitness_core::Scalar = &earwitness_core::limits::MAX_COORDINATE;
const _: *const earwitness_core::Scalar = &earwitness_core::limits::MAX_FACTOR;
const _: *const earwitness_core::Scalar = &earwitness_core::limits::MAX_LENGTH;
const _: *const earwitness_core::Scalar = &earwitness_core::limits::MAX_LOUDNESS;
const _: *const usize = &earwitness_core::limits::MAX_NAME_BYTES;
const _: *const usize = &earwitness_core::limits::MAX_ROWS;
const _: *const earwitness_core::Scalar = &earwitness_core::limits::MAX_SECONDS;
const _: *const earwitness_core::Scalar = &earwitness_core::limits::MAX_SPEED;
const _: *const earwitness_core::Tick = &earwitness_core::limits::MAX_TICKS;
const _: *const u32 = &earwitness_core::limits::MAX_TICK_RATE;
const fn _58(a0: &str) -> earwitness_core::ActorId { let _: fn(&str) -> earwitness_core::ActorId = <earwitness_core::ActorId>::named; <earwitness_core::ActorId>::named(a0) }
const fn _59(a0: u64) -> earwitness_core::ActorId { let _: fn(u64) -> earwitness_core::ActorId = <earwitness_core::ActorId>::new; <earwitness_core::ActorId>::new(a0) }
const fn _60(a0: earwitness_core::ActorId) -> u64 { let _: fn(earwitness_core::ActorId) -> u64 = <earwitness_core::ActorId>::number; <earwitness_core::ActorId>::number(a0) }
const _: *const &'static [earwitness_core::Alert] = &<earwitness_core::Alert>::ALL;
const fn _62(a0: earwitness_core::Alert) -> earwitness_core::Alert { let _: fn(earwitness_core::Alert) -> earwitness_core::Alert = <earwitness_core::Alert>::calmer; <earwitness_core::Alert>::calmer(a0) }
fn _63() -> fn(&str) -> Option<earwitness_core::Alert> { <earwitness_core::Alert>::from_name }
const fn _64(a0: earwitness_core::Alert) -> &'static str { let _: fn(earwitness_core::Alert) -> &'static str = <earwitness_core::Alert>::name; <earwitness_core::Alert>::name(a0) }
const _: *const &'static [earwitness_core::Category] = &<earwitness_core::Category>::ALL;
fn _66() -> fn(&str) -> Option<earwitness_core::Category> { <earwitness_core::Category>::from_name }
const fn _67(a0: earwitness_core::Category) -> &'static str { let _: fn(earwitness_core::Category) -> &'static str = <earwitness_core::Category>::name; <earwitness_core::Category>::name(a0) }
const fn _68(a0: &str) -> earwitness_core::DoorId { let _: fn(&str) -> earwitness_core::DoorId = <earwitness_core::DoorId>::named; <earwitness_core::DoorId>::named(a0) }
const fn _69(a0: u32) -> earwitness_core::DoorId { let _: fn(u32) -> earwitness_core::DoorId = <earwitness_core::DoorId>::new; <earwitness_core::DoorId>::new(a0) }
const fn _70(a0: earwitness_core::DoorId) -> u32 { let _: fn(earwitness_core::DoorId) -> u32 = <earwitness_core::DoorId>::number; <earwitness_core::DoorId>::number(a0) }
fn _71() -> fn() -> Vec<earwitness_core::Equipment> { <earwitness_core::Equipment>::built_in }
fn _72<'this>() -> fn(&'this earwitness_core::Equipment) -> earwitness_core::EquipmentId { <earwitness_core::Equipment>::id }
fn _73() -> fn(&str) -> earwitness_core::Equipment { <earwitness_core::Equipment>::new }
const fn _74(a0: &str) -> earwitness_core::EquipmentId { let _: fn(&str) -> earwitness_core::EquipmentId = <earwitness_core::EquipmentId>::named; <earwitness_core::EquipmentId>::named(a0) }
const fn _75(a0: u32) -> earwitness_core::EquipmentId { let _: fn(u32) -> earwitness_core::EquipmentId = <earwitness_core::EquipmentId>::new; <earwitness_core::EquipmentId>::new(a0) }
const fn _76(a0: earwitness_core::EquipmentId) -> u32 { let _: fn(earwitness_core::EquipmentId) -> u32 = <earwitness_core::EquipmentId>::number; <earwitness_core::EquipmentId>::number(a0) }
const _: *const earwitness_core::FactionId = &<earwitness_core::FactionId>::NPC;
const _: *const earwitness_core::FactionId = &<earwitness_core::FactionId>::PLAYER;
const fn _79(a0: &str) -> earwitness_core::FactionId { let _: fn(&str) -> earwitness_core::FactionId = <earwitness_core::FactionId>::named; <earwitness_core::FactionId>::named(a0) }
const fn _80(a0: u32) -> earwitness_core::FactionId { let _: fn(u32) -> earwitness_core::FactionId = <earwitness_core::FactionId>::new; <earwitness_core::FactionId>::new(a0) }
const fn _81(a0: earwitness_core::FactionId) -> u32 { let _: fn(earwitness_core::FactionId) -> u32 = <earwitness_core::FactionId>::number; <earwitness_core::FactionId>::number(a0) }
fn _82<'this>() -> fn(&'this earwitness_core::Factors) -> earwitness_core::Scalar { <earwitness_core::Factors>::loudness }
const fn _83(a0: &str) -> earwitness_core::HidingPlaceId { let _: fn(&str) -> earwitness_core::HidingPlaceId = <earwitness_core::HidingPlaceId>::named; <earwitness_core::HidingPlaceId>::named(a0) }
const fn _84(a0: u32) -> earwitness_core::HidingPlaceId { let _: fn(u32) -> earwitness_core::HidingPlaceId = <earwitness_core::HidingPlaceId>::new; <earwitness_core::HidingPlaceId>::new(a0) }
const fn _85(a0: earwitness_core::HidingPlaceId) -> u32 { let _: fn(earwitness_core::HidingPlaceId) -> u32 = <earwitness_core::HidingPlaceId>::number; <earwitness_core::HidingPlaceId>::number(a0) }
const fn _86(a0: &str) -> earwitness_core::KeyId { let _: fn(&str) -> earwitness_core::KeyId = <earwitness_core::KeyId>::named; <earwitness_core::KeyId>::named(a0) }
const fn _87(a0: u32) -> earwitness_core::KeyId { let _: fn(u32) -> earwitness_core::KeyId = <earwitness_core::KeyId>::new; <earwitness_core::KeyId>::new(a0) }
const fn _88(a0: earwitness_core::KeyId) -> u32 { let _: fn(earwitness_core::KeyId) -> u32 = <earwitness_core::KeyId>::number; <earwitness_core::KeyId>::number(a0) }
const fn _89(a0: &str) -> earwitness_core::LampId { let _: fn(&str) -> earwitness_core::LampId = <earwitness_core::LampId>::named; <earwitness_core::LampId>::named(a0) }
const fn _90(a0: u32) -> earwitness_core::LampId { let _: fn(u32) -> earwitness_core::LampId = <earwitness_core::LampId>::new; <earwitness_core::LampId>::new(a0) }
const fn _91(a0: earwitness_core::LampId) -> u32 { let _: fn(earwitness_core::LampId) -> u32 = <earwitness_core::LampId>::number; <earwitness_core::LampId>::number(a0) }
const _: *const earwitness_core::MaterialId = &<earwitness_core::MaterialId>::FLOOR;
const _: *const earwitness_core::MaterialId = &<earwitness_core::MaterialId>::WALL;
const fn _94(a0: &str) -> earwitness_core::MaterialId { let _: fn(&str) -> earwitness_core::MaterialId = <earwitness_core::MaterialId>::named; <earwitness_core::MaterialId>::named(a0) }
const fn _95(a0: u32) -> earwitness_core::MaterialId { let _: fn(u32) -> earwitness_core::MaterialId = <earwitness_core::MaterialId>::new; <earwitness_core::MaterialId>::new(a0) }
const fn _96(a0: earwitness_core::MaterialId) -> u32 { let _: fn(earwitness_core::MaterialId) -> u32 = <earwitness_core::MaterialId>::number; <earwitness_core::MaterialId>::number(a0) }
fn _97<'this>() -> fn(&'this earwitness_core::Noise, earwitness_core::Vec3) -> earwitness_core::Vec3 { <earwitness_core::Noise>::source_for }
const fn _98(a0: u64) -> earwitness_core::NoiseId { let _: fn(u64) -> earwitness_core::NoiseId = <earwitness_core::NoiseId>::new; <earwitness_core::NoiseId>::new(a0) }
const fn _99(a0: earwitness_core::NoiseId) -> u64 { let _: fn(earwitness_core::NoiseId) -> u64 = <earwitness_core::NoiseId>::number; <earwitness_core::NoiseId>::number(a0) }
const fn _100(a0: &str) -> earwitness_core::ObjectId { let _: fn(&str) -> earwitness_core::ObjectId = <earwitness_core::ObjectId>::named; <earwitness_core::ObjectId>::named(a0) }
const fn _101(a0: u64) -> earwitness_core::ObjectId { let _: fn(u64) -> earwitness_core::ObjectId = <earwitness_core::ObjectId>::new; <earwitness_core::ObjectId>::new(a0) }
const fn _102(a0: earwitness_core::ObjectId) -> u64 { let _: fn(earwitness_core::ObjectId) -> u64 = <earwitness_core::ObjectId>::number; <earwitness_core::ObjectId>::number(a0) }
const fn _103(a0: &str) -> earwitness_core::PatrolId { let _: fn(&str) -> earwitness_core::PatrolId = <earwitness_core::PatrolId>::named; <earwitness_core::PatrolId>::named(a0) }
const fn _104(a0: u32) -> earwitness_core::PatrolId { let _: fn(u32) -> earwitness_core::PatrolId = <earwitness_core::PatrolId>::new; <earwitness_core::PatrolId>::new(a0) }
const fn _105(a0: earwitness_core::PatrolId) -> u32 { let _: fn(earwitness_core::PatrolId) -> u32 = <earwitness_core::PatrolId>::number; <earwitness_core::PatrolId>::number(a0) }
const fn _106(a0: &str) -> earwitness_core::PieceId { let _: fn(&str) -> earwitness_core::PieceId = <earwitness_core::PieceId>::named; <earwitness_core::PieceId>::named(a0) }
const fn _107(a0: u32) -> earwitness_core::PieceId { let _: fn(u32) -> earwitness_core::PieceId = <earwitness_core::PieceId>::new; <earwitness_core::PieceId>::new(a0) }
const fn _108(a0: earwitness_core::PieceId) -> u32 { let _: fn(earwitness_core::PieceId) -> u32 = <earwitness_core::PieceId>::number; <earwitness_core::PieceId>::number(a0) }
const fn _109(a0: &str) -> earwitness_core::ProfileId { let _: fn(&str) -> earwitness_core::ProfileId = <earwitness_core::ProfileId>::named; <earwitness_core::ProfileId>::named(a0) }
const fn _110(a0: u32) -> earwitness_core::ProfileId { let _: fn(u32) -> earwitness_core::ProfileId = <earwitness_core::ProfileId>::new; <earwitness_core::ProfileId>::new(a0) }
const fn _111(a0: earwitness_core::ProfileId) -> u32 { let _: fn(earwitness_core::ProfileId) -> u32 = <earwitness_core::ProfileId>::number; <earwitness_core::ProfileId>::number(a0) }
fn _112<'this>() -> fn(&'this mut earwitness_core::Random, u32) -> u32 { <earwitness_core::Random>::below }
fn _113<'this>() -> fn(&'this mut earwitness_core::Random) -> u32 { <earwitness_core::Random>::bits }
fn _114<'this>() -> fn(&'this mut earwitness_core::Random) -> earwitness_core::Scalar { <earwitness_core::Random>::fraction }
fn _115() -> fn(u64, [u64; 2]) -> earwitness_core::Random { <earwitness_core::Random>::new }
const _: *const earwitness_core::Scalar = &<earwitness_core::Scalar>::HALF;
const _: *const earwitness_core::Scalar = &<earwitness_core::Scalar>::LENGTH_SLACK;
const _: *const earwitness_core::Scalar = &<earwitness_core::Scalar>::MAX;
const _: *const earwitness_core::Scalar = &<earwitness_core::Scalar>::MIN;
const _: *const earwitness_core::Scalar = &<earwitness_core::Scalar>::ONE;
const _: *const earwitness_core::Scalar = &<earwitness_core::Scalar>::ZERO;
const fn _122(a0: earwitness_core::Scalar) -> earwitness_core::Scalar { let _: fn(earwitness_core::Scalar) -> earwitness_core::Scalar = <earwitness_core::Scalar>::abs; <earwitness_core::Scalar>::abs(a0) }
const fn _123(a0: earwitness_core::Scalar) -> i32 { let _: fn(earwitness_core::Scalar) -> i32 = <earwitness_core::Scalar>::ceil; <earwitness_core::Scalar>::ceil(a0) }
fn _124() -> fn(earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_core::Scalar>::clamp_unit }
fn _125() -> fn(earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_core::Scalar>::cos_degrees }
const fn _126(a0: earwitness_core::Scalar) -> i32 { let _: fn(earwitness_core::Scalar) -> i32 = <earwitness_core::Scalar>::floor; <earwitness_core::Scalar>::floor(a0) }
const fn _127(a0: i64) -> earwitness_core::Scalar { let _: fn(i64) -> earwitness_core::Scalar = <earwitness_core::Scalar>::from_bits; <earwitness_core::Scalar>::from_bits(a0) }
fn _128() -> fn(f32) -> Result<earwitness_core::Scalar, earwitness_core::InvalidNumber> { <earwitness_core::Scalar>::from_f32 }
fn _129() -> fn(f64) -> Result<earwitness_core::Scalar, earwitness_core::InvalidNumber> { <earwitness_core::Scalar>::from_f64 }
const fn _130(a0: i32) -> earwitness_core::Scalar { let _: fn(i32) -> earwitness_core::Scalar = <earwitness_core::Scalar>::from_int; <earwitness_core::Scalar>::from_int(a0) }
fn _131() -> fn(earwitness_core::Scalar, earwitness_core::Scalar) -> bool { <earwitness_core::Scalar>::is_within }
fn _132() -> fn(earwitness_core::Scalar, earwitness_core::Scalar, earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_core::Scalar>::lerp }
fn _133() -> fn(earwitness_core::Scalar, earwitness_core::Scalar) -> bool { <earwitness_core::Scalar>::meets }
const fn _134(a0: i32, a1: u32) -> earwitness_core::Scalar { let _: fn(i32, u32) -> earwitness_core::Scalar = <earwitness_core::Scalar>::ratio; <earwitness_core::Scalar>::ratio(a0, a1) }
fn _135() -> fn(earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_core::Scalar>::sin_degrees }
fn _136() -> fn(earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_core::Scalar>::sqrt }
const fn _137(a0: earwitness_core::Scalar) -> i64 { let _: fn(earwitness_core::Scalar) -> i64 = <earwitness_core::Scalar>::to_bits; <earwitness_core::Scalar>::to_bits(a0) }
fn _138() -> fn(earwitness_core::Scalar) -> f32 { <earwitness_core::Scalar>::to_f32 }
fn _139() -> fn(earwitness_core::Scalar) -> f64 { <earwitness_core::Scalar>::to_f64 }
const _: *const earwitness_core::ScaledBy = &<earwitness_core::ScaledBy>::ALL;
const _: *const earwitness_core::ScaledBy = &<earwitness_core::ScaledBy>::NONE;
fn _142() -> fn() -> Vec<earwitness_core::Sound> { <earwitness_core::Sound>::built_in }
fn _143() -> fn(&str) -> earwitness_core::Sound { <earwitness_core::Sound>::new }
const fn _144(a0: &str) -> earwitness_core::SoundId { let _: fn(&str) -> earwitness_core::SoundId = <earwitness_core::SoundId>::named; <earwitness_core::SoundId>::named(a0) }
const fn _145(a0: u32) -> earwitness_core::SoundId { let _: fn(u32) -> earwitness_core::SoundId = <earwitness_core::SoundId>::new; <earwitness_core::SoundId>::new(a0) }
const fn _146(a0: earwitness_core::SoundId) -> u32 { let _: fn(earwitness_core::SoundId) -> u32 = <earwitness_core::SoundId>::number; <earwitness_core::SoundId>::number(a0) }
const _: *const &'static [earwitness_core::SpeedTier] = &<earwitness_core::SpeedTier>::STANDARD;
const fn _148(a0: earwitness_core::Scalar, a1: earwitness_core::Scalar) -> earwitness_core::SpeedTier { let _: fn(earwitness_core::Scalar, earwitness_core::Scalar) -> earwitness_core::SpeedTier = <earwitness_core::SpeedTier>::new; <earwitness_core::SpeedTier>::new(a0, a1) }
const fn _149(a0: &str) -> earwitness_core::SquadId { let _: fn(&str) -> earwitness_core::SquadId = <earwitness_core::SquadId>::named; <earwitness_core::SquadId>::named(a0) }
const fn _150(a0: u32) -> earwitness_core::SquadId { let _: fn(u32) -> earwitness_core::SquadId = <earwitness_core::SquadId>::new; <earwitness_core::SquadId>::new(a0) }
const fn _151(a0: earwitness_core::SquadId) -> u32 { let _: fn(earwitness_core::SquadId) -> u32 = <earwitness_core::SquadId>::number; <earwitness_core::SquadId>::number(a0) }
fn _152() -> fn() -> Vec<earwitness_core::Stance> { <earwitness_core::Stance>::built_in }
fn _153<'this>() -> fn(&'this earwitness_core::Stance) -> earwitness_core::StanceId { <earwitness_core::Stance>::id }
fn _154() -> fn(&str) -> earwitness_core::Stance { <earwitness_core::Stance>::new }
const _: *const earwitness_core::StanceId = &<earwitness_core::StanceId>::CROUCHING;
const _: *const earwitness_core::StanceId = &<earwitness_core::StanceId>::PRONE;
const _: *const earwitness_core::StanceId = &<earwitness_core::StanceId>::STANDING;
const fn _158(a0: &str) -> earwitness_core::StanceId { let _: fn(&str) -> earwitness_core::StanceId = <earwitness_core::StanceId>::named; <earwitness_core::StanceId>::named(a0) }
const fn _159(a0: u32) -> earwitness_core::StanceId { let _: fn(u32) -> earwitness_core::StanceId = <earwitness_core::StanceId>::new; <earwitness_core::StanceId>::new(a0) }
const fn _160(a0: earwitness_core::StanceId) -> u32 { let _: fn(earwitness_core::StanceId) -> u32 = <earwitness_core::StanceId>::number; <earwitness_core::StanceId>::number(a0) }
fn _161() -> fn(earwitness_core::TickRate, earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_core::TickRate>::each_second }
fn _162() -> fn(earwitness_core::TickRate, earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_core::TickRate>::each_tick }
const fn _163(a0: u32) -> earwitness_core::TickRate { let _: fn(u32) -> earwitness_core::TickRate = <earwitness_core::TickRate>::new; <earwitness_core::TickRate>::new(a0) }
const fn _164(a0: earwitness_core::TickRate) -> u32 { let _: fn(earwitness_core::TickRate) -> u32 = <earwitness_core::TickRate>::per_second; <earwitness_core::TickRate>::per_second(a0) }
fn _165() -> fn(earwitness_core::TickRate, earwitness_core::Tick) -> earwitness_core::Scalar { <earwitness_core::TickRate>::seconds }
fn _166() -> fn(earwitness_core::TickRate, earwitness_core::Scalar) -> earwitness_core::Tick { <earwitness_core::TickRate>::tick_at }
fn _167() -> fn(earwitness_core::TickRate, earwitness_core::Scalar) -> earwitness_core::Tick { <earwitness_core::TickRate>::ticks }
const _: *const earwitness_core::Vec3 = &<earwitness_core::Vec3>::ZERO;
fn _169() -> fn(earwitness_core::Vec3) -> earwitness_core::Vec3 { <earwitness_core::Vec3>::across }
fn _170() -> fn(earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_core::Scalar { <earwitness_core::Vec3>::distance }
fn _171() -> fn(earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_core::Scalar { <earwitness_core::Vec3>::dot }
const fn _172(a0: earwitness_core::Vec3) -> earwitness_core::Vec3 { let _: fn(earwitness_core::Vec3) -> earwitness_core::Vec3 = <earwitness_core::Vec3>::flat; <earwitness_core::Vec3>::flat(a0) }
fn _173() -> fn([f32; 3]) -> Result<earwitness_core::Vec3, earwitness_core::InvalidNumber> { <earwitness_core::Vec3>::from_f32 }
fn _174() -> fn([f64; 3]) -> Result<earwitness_core::Vec3, earwitness_core::InvalidNumber> { <earwitness_core::Vec3>::from_f64 }
fn _175<Impl0, Impl1>() -> fn(Impl0, Impl1) -> earwitness_core::Vec3 where Impl0: std::convert::Into<earwitness_core::Scalar>, Impl1: std::convert::Into<earwitness_core::Scalar> { <earwitness_core::Vec3>::ground }
fn _176() -> fn(earwitness_core::Vec3) -> bool { <earwitness_core::Vec3>::is_in_bounds }
fn _177() -> fn(earwitness_core::Vec3, earwitness_core::Scalar, earwitness_core::Vec3) -> bool { <earwitness_core::Vec3>::is_within }
fn _178() -> fn(earwitness_core::Vec3) -> earwitness_core::Scalar { <earwitness_core::Vec3>::length }
fn _179() -> fn(earwitness_core::Vec3, earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_core::Vec3 { <earwitness_core::Vec3>::lerp }
fn _180() -> fn(earwitness_core::Vec3, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_core::Vec3 { <earwitness_core::Vec3>::nearest_on }
const fn _181(a0: earwitness_core::Scalar, a1: earwitness_core::Scalar, a2: earwitness_core::Scalar) -> earwitness_core::Vec3 { let _: fn(earwitness_core::Scalar, earwitness_core::Scalar, earwitness_core::Scalar) -> earwitness_core::Vec3 = <earwitness_core::Vec3>::new; <earwitness_core::Vec3>::new(a0, a1, a2) }
fn _182() -> fn(earwitness_core::Vec3) -> earwitness_core::Vec3 { <earwitness_core::Vec3>::normalized }
fn _183() -> fn(earwitness_core::Vec3) -> [f32; 3] { <earwitness_core::Vec3>::to_f32 }
fn _184() -> fn(earwitness_core::Vec3) -> [f64; 3] { <earwitness_core::Vec3>::to_f64 }
fn _185() -> fn(earwitness_core::Vec3, earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_core::Vec3 { <earwitness_core::Vec3>::towards }
fn _186() -> fn(earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_core::Vec3 { <earwitness_core::Vec3>::turned }
fn _187() -> fn(earwitness_core::Vec3, earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_core::Vec3 { <earwitness_core::Vec3>::turned_towards }
fn _188(it: earwitness_core::ActorId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _189(it: earwitness_core::Alert) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _190(it: earwitness_core::Category) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _191(it: earwitness_core::DoorId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _192(it: earwitness_core::Equipment) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _193(it: earwitness_core::EquipmentId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _194(it: earwitness_core::FactionId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _195(it: earwitness_core::Factors) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _196(it: earwitness_core::HidingPlaceId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _197(it: earwitness_core::InvalidNumber) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _198(it: earwitness_core::InvalidSetting) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _199(it: earwitness_core::KeyId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _200(it: earwitness_core::LampId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _201(it: earwitness_core::MaterialId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _202(it: earwitness_core::Noise) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _203(it: earwitness_core::NoiseId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _204(it: earwitness_core::ObjectId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _205(it: earwitness_core::PatrolId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _206(it: earwitness_core::PieceId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _207(it: earwitness_core::ProfileId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _208(it: earwitness_core::Random) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _209(it: earwitness_core::Scalar) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::convert::From<i32> + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::iter::Product + std::ops::Add<Output = earwitness_core::Scalar> + std::ops::AddAssign + std::ops::Div<Output = earwitness_core::Scalar> + std::ops::Mul<Output = earwitness_core::Scalar> + std::ops::Neg<Output = earwitness_core::Scalar> + std::ops::Sub<Output = earwitness_core::Scalar> + std::ops::SubAssign + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _210(it: earwitness_core::ScaledBy) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _211(it: earwitness_core::Sound) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _212(it: earwitness_core::SoundId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _213(it: earwitness_core::SpeedTier) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _214(it: earwitness_core::SquadId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _215(it: earwitness_core::Stance) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _216(it: earwitness_core::StanceId) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _217(it: earwitness_core::TickRate) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _218(it: earwitness_core::Vec3) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::ops::Add<Output = earwitness_core::Vec3> + std::ops::AddAssign + std::ops::Mul<earwitness_core::Scalar, Output = earwitness_core::Vec3> + std::ops::Neg<Output = earwitness_core::Vec3> + std::ops::Sub<Output = earwitness_core::Vec3> + std::ops::SubAssign + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
