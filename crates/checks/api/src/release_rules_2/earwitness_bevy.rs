// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_bevy::Actor) { if let earwitness_bevy::Actor { id: f0, facing: f1, radius: f2, faction: f3, stance: f4, equipment: f5, speed: f6, light: f7, concealment: f8, disguise: f9, lamp: f10, .. } = it { let _: *const Option<earwitness_core::ActorId> = f0; let _: *const Option<bevy_math::Vec3> = f1; let _: *const f32 = f2; let _: *const Option<earwitness_core::FactionId> = f3; let _: *const earwitness_core::StanceId = f4; let _: *const Vec<earwitness_core::EquipmentId> = f5; let _: *const Option<f32> = f6; let _: *const Option<f32> = f7; let _: *const f32 = f8; let _: *const Option<earwitness_core::FactionId> = f9; let _: *const Option<earwitness_core::LampId> = f10; } }
fn _2(it: &earwitness_bevy::EarwitnessPlugin) { if let earwitness_bevy::EarwitnessPlugin { .. } = it { } }
fn _3(it: &earwitness_bevy::Hurt) { if let earwitness_bevy::Hurt { target: f0, by: f1, .. } = it { let _: *const bevy_ecs::entity::Entity = f0; let _: *const Option<bevy_ecs::entity::Entity> = f1; } }
fn _4(it: &earwitness_bevy::LevelBake) { if let earwitness_bevy::LevelBake { .. } = it { } }
fn _5(it: &earwitness_bevy::LevelBaked) { if let earwitness_bevy::LevelBaked { 0: f0 } = it { let _: *const bevy_ecs::error::Result<earwitness_scenario::Tuning, earwitness_bevy::LevelError> = f0; matches!(it, earwitness_bevy::LevelBaked(..)); } }
fn _6(it: *mut earwitness_bevy::LevelBuilder) -> *mut earwitness_adapter::LevelBuilder { it }
fn _7(it: &earwitness_bevy::LevelDoor) { if let earwitness_bevy::LevelDoor { 0: f0 } = it { let _: *const earwitness_level::Door = f0; matches!(it, earwitness_bevy::LevelDoor(..)); } }
fn _8(it: &earwitness_bevy::LevelError) { if let earwitness_bevy::LevelError::Mesh { entity: f0, name: f1, problem: f2, .. } = it { let _: *const bevy_ecs::entity::Entity = f0; let _: *const String = f1; let _: *const String = f2; } }
fn _9(it: &earwitness_bevy::LevelError) { if let earwitness_bevy::LevelError::FlatSpace {  } = it { matches!(it, earwitness_bevy::LevelError::FlatSpace); } }
fn _10(it: &earwitness_bevy::LevelError) { if let earwitness_bevy::LevelError::Bake { 0: f0 } = it { let _: *const earwitness_level::BakeError = f0; matches!(it, earwitness_bevy::LevelError::Bake(..)); } }
fn _11(it: &earwitness_bevy::LevelGeometry) { if let earwitness_bevy::LevelGeometry { material: f0, .. } = it { let _: *const earwitness_core::MaterialId = f0; } }
fn _12(it: &earwitness_bevy::LevelPiece) { if let earwitness_bevy::LevelPiece { 0: f0 } = it { let _: *const earwitness_level::Piece = f0; matches!(it, earwitness_bevy::LevelPiece(..)); } }
fn _13(it: &earwitness_bevy::Listener) { if let earwitness_bevy::Listener { profile: f0, squad: f1, patrol: f2, has_senses: f3, .. } = it { let _: *const earwitness_core::ProfileId = f0; let _: *const earwitness_core::SquadId = f1; let _: *const Option<earwitness_core::PatrolId> = f2; let _: *const bool = f3; } }
fn _14(it: &earwitness_bevy::MakeNoise) { if let earwitness_bevy::MakeNoise { sound: f0, by: f1, at: f2, scale: f3, cost: f4, .. } = it { let _: *const std::borrow::Cow<'static, str> = f0; let _: *const Option<bevy_ecs::entity::Entity> = f1; let _: *const Option<bevy_math::Vec3> = f2; let _: *const f32 = f3; let _: *const u32 = f4; } }
fn _15(it: &earwitness_bevy::Mind) { if let earwitness_bevy::Mind { alert: f0, state: f1, belief: f2, target: f3, destination: f4, door: f5, speed: f6, facing: f7, .. } = it { let _: *const earwitness_core::Alert = f0; let _: *const Option<earwitness_behaviour::State> = f1; let _: *const Option<bevy_math::Vec3> = f2; let _: *const Option<bevy_ecs::entity::Entity> = f3; let _: *const Option<bevy_math::Vec3> = f4; let _: *const Option<earwitness_core::DoorId> = f5; let _: *const f32 = f6; let _: *const bevy_math::Vec3 = f7; } }
fn _16(it: &earwitness_bevy::NoiseMaker) { if let earwitness_bevy::NoiseMaker { footstep: f0, stride: f1, on_ground: f2, surface: f3, charges: f4, .. } = it { let _: *const Option<std::borrow::Cow<'static, str>> = f0; let _: *const f32 = f1; let _: *const bool = f2; let _: *const Option<earwitness_core::MaterialId> = f3; let _: *const u32 = f4; } }
fn _17(it: &earwitness_bevy::NotInLevel) { if let earwitness_bevy::NotInLevel {  } = it { matches!(it, earwitness_bevy::NotInLevel); } }
fn _18(it: *mut earwitness_bevy::Overrides) -> *mut earwitness_scenario::Overrides { it }
fn _19(it: &earwitness_bevy::Perception) { if let earwitness_bevy::Perception { .. } = it { } }
fn _20(it: &earwitness_bevy::PerceptionEvent) { if let earwitness_bevy::PerceptionEvent { tick: f0, event: f1, actor: f2, target: f3, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness::Event = f1; let _: *const Option<bevy_ecs::entity::Entity> = f2; let _: *const Option<bevy_ecs::entity::Entity> = f3; } }
const _: () = assert!(earwitness_bevy::PerceptionSystems::Gather as i64 == 0);
const _: () = assert!(earwitness_bevy::PerceptionSystems::Step as i64 == 1);
const _: () = assert!(earwitness_bevy::PerceptionSystems::Report as i64 == 2);
fn _24(it: *mut earwitness_bevy::Problem) -> *mut earwitness_scenario::Problem { it }
fn _25(it: &earwitness_bevy::Space) { if let earwitness_bevy::Space { .. } = it { } }
fn _26(it: &earwitness_bevy::TaskPoolWorkers) { if let earwitness_bevy::TaskPoolWorkers {  } = it { matches!(it, earwitness_bevy::TaskPoolWorkers); } }
fn _27(it: *mut earwitness_bevy::Tuning) -> *mut earwitness_scenario::Tuning { it }
use earwitness_bevy::earwitness as _;
fn _29() -> fn(earwitness_bevy::Actor, bevy_math::Vec3) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::facing }
fn _30() -> fn(earwitness_bevy::Actor, &str) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::in_faction }
fn _31() -> fn(&str) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::named }
fn _32() -> fn(earwitness_core::ActorId) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::with_id }
fn _33() -> fn(earwitness_bevy::Actor, f32) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::with_radius }
fn _34() -> fn(earwitness_bevy::EarwitnessPlugin, earwitness_bevy::Space) -> earwitness_bevy::EarwitnessPlugin { <earwitness_bevy::EarwitnessPlugin>::in_space }
fn _35() -> fn(earwitness_scenario::Tuning) -> bevy_ecs::error::Result<earwitness_bevy::EarwitnessPlugin, earwitness_core::InvalidSetting> { <earwitness_bevy::EarwitnessPlugin>::new }
fn _36() -> fn(earwitness_bevy::EarwitnessPlugin) -> earwitness_bevy::EarwitnessPlugin { <earwitness_bevy::EarwitnessPlugin>::on_task_pool }
fn _37() -> fn(earwitness_bevy::EarwitnessPlugin) -> earwitness_bevy::EarwitnessPlugin { <earwitness_bevy::EarwitnessPlugin>::stepped_by_game }
fn _38() -> fn(earwitness_bevy::EarwitnessPlugin, earwitness::Subscription) -> earwitness_bevy::EarwitnessPlugin { <earwitness_bevy::EarwitnessPlugin>::subscribed_to }
fn _39() -> fn(earwitness_bevy::Hurt, bevy_ecs::entity::Entity) -> earwitness_bevy::Hurt { <earwitness_bevy::Hurt>::by }
fn _40() -> fn(bevy_ecs::entity::Entity) -> earwitness_bevy::Hurt { <earwitness_bevy::Hurt>::new }
fn _41() -> fn(earwitness_bevy::LevelBake) -> earwitness_bevy::LevelBake { <earwitness_bevy::LevelBake>::ahead }
fn _42() -> fn(&earwitness_scenario::Tuning) -> earwitness_bevy::LevelBake { <earwitness_bevy::LevelBake>::new }
fn _43<Impl1>() -> fn(earwitness_bevy::LevelBake, Impl1) -> earwitness_bevy::LevelBake where Impl1: std::convert::Into<Vec<u8>> { <earwitness_bevy::LevelBake>::or_stored }
fn _44<'this>() -> fn(&'this earwitness_bevy::LevelBake) -> Option<earwitness_level::BakeProgress> { <earwitness_bevy::LevelBake>::progress }
fn _45<'this>() -> fn(&'this earwitness_bevy::LevelBake) -> Option<bevy_ecs::entity::Entity> { <earwitness_bevy::LevelBake>::waiting_for }
fn _46<Impl0>() -> fn(Impl0) -> earwitness_bevy::LevelDoor where Impl0: std::convert::Into<String> { <earwitness_bevy::LevelDoor>::new }
fn _47() -> fn(&str) -> earwitness_bevy::LevelGeometry { <earwitness_bevy::LevelGeometry>::of }
fn _48<Impl0>() -> fn(Impl0) -> earwitness_bevy::LevelPiece where Impl0: std::convert::Into<String> { <earwitness_bevy::LevelPiece>::new }
fn _49() -> fn(earwitness_bevy::Listener, &str) -> earwitness_bevy::Listener { <earwitness_bevy::Listener>::in_squad }
fn _50() -> fn(&str) -> earwitness_bevy::Listener { <earwitness_bevy::Listener>::new }
fn _51() -> fn(earwitness_bevy::Listener, &str) -> earwitness_bevy::Listener { <earwitness_bevy::Listener>::on_patrol }
fn _52() -> fn(earwitness_bevy::MakeNoise, bevy_math::Vec3) -> earwitness_bevy::MakeNoise { <earwitness_bevy::MakeNoise>::at }
fn _53() -> fn(earwitness_bevy::MakeNoise, bevy_ecs::entity::Entity) -> earwitness_bevy::MakeNoise { <earwitness_bevy::MakeNoise>::by }
fn _54<Impl0>() -> fn(Impl0, bevy_ecs::entity::Entity, bevy_math::Vec3) -> earwitness_bevy::MakeNoise where Impl0: std::convert::Into<std::borrow::Cow<'static, str>> { <earwitness_bevy::MakeNoise>::distraction }
fn _55<Impl0>() -> fn(Impl0) -> earwitness_bevy::MakeNoise where Impl0: std::convert::Into<std::borrow::Cow<'static, str>> { <earwitness_bevy::MakeNoise>::new }
fn _56() -> fn(earwitness_bevy::MakeNoise, f32) -> earwitness_bevy::MakeNoise { <earwitness_bevy::MakeNoise>::scaled }
fn _57<Impl0>() -> fn(Impl0, f32) -> earwitness_bevy::NoiseMaker where Impl0: std::convert::Into<std::borrow::Cow<'static, str>> { <earwitness_bevy::NoiseMaker>::new }
fn _58() -> fn(earwitness_bevy::NoiseMaker, u32) -> earwitness_bevy::NoiseMaker { <earwitness_bevy::NoiseMaker>::with_charges }
fn _59<'this>() -> fn(&'this earwitness_bevy::Perception, bevy_ecs::entity::Entity) -> Option<earwitness_core::ActorId> { <earwitness_bevy::Perception>::actor_of }
fn _60<'this>() -> fn(&'this earwitness_bevy::Perception, earwitness_core::ActorId) -> Option<bevy_ecs::entity::Entity> { <earwitness_bevy::Perception>::entity_of }
fn _61<'this>() -> fn(&'this mut earwitness_bevy::Perception) -> std::io::Result<()> { <earwitness_bevy::Perception>::finish_recording }
fn _62<'this, Impl1>() -> fn(&'this mut earwitness_bevy::Perception, Impl1) where Impl1: std::convert::Into<earwitness::Command> { <earwitness_bevy::Perception>::give }
fn _63<'this>() -> fn(&'this earwitness_bevy::Perception, bevy_ecs::entity::Entity) -> Option<earwitness::MindView<'this>> { <earwitness_bevy::Perception>::mind }
fn _64<'this, Impl2>() -> fn(&'this mut earwitness_bevy::Perception, &str, Impl2) -> std::io::Result<()> where Impl2: std::io::Write + Send + Sync + 'static { <earwitness_bevy::Perception>::record }
fn _65<'this>() -> fn(&'this mut earwitness_bevy::Perception, earwitness::World) { <earwitness_bevy::Perception>::replace }
fn _66<'this>() -> fn(&'this mut earwitness_bevy::Perception, earwitness::World) -> Result<(), earwitness::LoadError> { <earwitness_bevy::Perception>::retune }
fn _67<'this>() -> fn(&'this mut earwitness_bevy::Perception, Option<std::sync::Arc<(dyn earwitness::Workers)>>) { <earwitness_bevy::Perception>::set_workers }
fn _68<'this>() -> fn(&'this earwitness_bevy::Perception) -> earwitness_bevy::Space { <earwitness_bevy::Perception>::space }
fn _69<'a, 'this>() -> fn(&'this earwitness_bevy::Perception, &earwitness_scenario::Actor, &'a mut bevy_ecs::system::Commands<'_, '_>) -> bevy_ecs::system::EntityCommands<'a> { <earwitness_bevy::Perception>::spawn_actor }
fn _70<'this>() -> fn(&'this earwitness_bevy::Perception, &earwitness_scenario::Tuning, &mut bevy_ecs::system::Commands<'_, '_>) { <earwitness_bevy::Perception>::spawn_actors }
fn _71<'this>() -> fn(&'this mut earwitness_bevy::Perception, &mut (dyn earwitness::Geometry)) { <earwitness_bevy::Perception>::step_with }
fn _72<'this>() -> fn(&'this mut earwitness_bevy::Perception, earwitness::Subscription) { <earwitness_bevy::Perception>::subscribe }
fn _73<'this>() -> fn(&'this earwitness_bevy::Perception) -> &'this earwitness::World { <earwitness_bevy::Perception>::world }
const fn _74(a0: f32) -> earwitness_bevy::Space { let _: fn(f32) -> earwitness_bevy::Space = <earwitness_bevy::Space>::in_2d; <earwitness_bevy::Space>::in_2d(a0) }
const fn _75(a0: f32) -> earwitness_bevy::Space { let _: fn(f32) -> earwitness_bevy::Space = <earwitness_bevy::Space>::in_3d; <earwitness_bevy::Space>::in_3d(a0) }
fn _76() -> fn(earwitness_bevy::Space, earwitness_core::Vec3) -> bevy_math::Vec3 { <earwitness_bevy::Space>::to_game }
fn _77() -> fn(earwitness_bevy::Space, bevy_math::Vec3) -> Result<earwitness_core::Vec3, earwitness_core::InvalidNumber> { <earwitness_bevy::Space>::to_world }
fn _78(it: earwitness_bevy::Actor) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _79(it: earwitness_bevy::Actor) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::Actor: Send + Sync + 'static { it }
fn _80(it: earwitness_bevy::EarwitnessPlugin) -> impl Clone + Send + Sync + Unpin + bevy_app::Plugin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _81(it: earwitness_bevy::Hurt) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _82(it: earwitness_bevy::Hurt) -> impl bevy_ecs::message::Message where earwitness_bevy::Hurt: Send + Sync + 'static { it }
fn _83(it: earwitness_bevy::LevelBake) -> impl Send + Sync + Unpin + std::convert::From<earwitness_adapter::LevelBuilder> + std::fmt::Debug { it }
fn _84(it: earwitness_bevy::LevelBake) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> + bevy_ecs::resource::Resource where earwitness_bevy::LevelBake: Send + Sync + 'static { it }
fn _85(it: earwitness_bevy::LevelBaked) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _86(it: earwitness_bevy::LevelBaked) -> impl bevy_ecs::message::Message where earwitness_bevy::LevelBaked: Send + Sync + 'static { it }
fn _87(it: earwitness_bevy::LevelDoor) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _88(it: earwitness_bevy::LevelDoor) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::LevelDoor: Send + Sync + 'static { it }
fn _89(it: earwitness_bevy::LevelError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness_level::BakeError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _90(it: earwitness_bevy::LevelGeometry) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _91(it: earwitness_bevy::LevelGeometry) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::LevelGeometry: Send + Sync + 'static { it }
fn _92(it: earwitness_bevy::LevelPiece) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _93(it: earwitness_bevy::LevelPiece) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::LevelPiece: Send + Sync + 'static { it }
fn _94(it: earwitness_bevy::Listener) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _95(it: earwitness_bevy::Listener) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::Listener: Send + Sync + 'static { it }
fn _96(it: earwitness_bevy::MakeNoise) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _97(it: earwitness_bevy::MakeNoise) -> impl bevy_ecs::message::Message where earwitness_bevy::MakeNoise: Send + Sync + 'static { it }
fn _98(it: earwitness_bevy::Mind) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _99(it: earwitness_bevy::Mind) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::Mind: Send + Sync + 'static { it }
fn _100(it: earwitness_bevy::NoiseMaker) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _101(it: earwitness_bevy::NoiseMaker) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::NoiseMaker: Send + Sync + 'static { it }
fn _102(it: earwitness_bevy::NotInLevel) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _103(it: earwitness_bevy::NotInLevel) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::NotInLevel: Send + Sync + 'static { it }
fn _104(it: earwitness_bevy::Perception) -> impl Send + Sync + Unpin + std::fmt::Debug { it }
fn _105(it: earwitness_bevy::Perception) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> + bevy_ecs::resource::Resource where earwitness_bevy::Perception: Send + Sync + 'static { it }
fn _106(it: earwitness_bevy::PerceptionEvent) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _107(it: earwitness_bevy::PerceptionEvent) -> impl bevy_ecs::message::Message where earwitness_bevy::PerceptionEvent: Send + Sync + 'static { it }
fn _108(it: earwitness_bevy::PerceptionSystems) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _109(it: earwitness_bevy::PerceptionSystems) -> impl bevy_ecs::schedule::SystemSet where earwitness_bevy::PerceptionSystems: 'static + Send + Sync + Clone + Eq + std::fmt::Debug + std::hash::Hash { it }
fn _110(it: earwitness_bevy::Space) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _111(it: earwitness_bevy::TaskPoolWorkers) -> impl Clone + Copy + Default + Send + Sync + Unpin + earwitness::Workers + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
