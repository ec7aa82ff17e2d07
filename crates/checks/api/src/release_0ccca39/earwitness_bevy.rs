// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_bevy::Actor) { if let earwitness_bevy::Actor { id: f0, facing: f1, radius: f2, faction: f3, stance: f4, equipment: f5, speed: f6, light: f7, concealment: f8, .. } = it { let _: *const Option<earwitness_core::ActorId> = f0; let _: *const Option<bevy_math::Vec3> = f1; let _: *const f32 = f2; let _: *const Option<earwitness_core::FactionId> = f3; let _: *const earwitness_core::StanceId = f4; let _: *const Vec<earwitness_core::EquipmentId> = f5; let _: *const Option<f32> = f6; let _: *const Option<f32> = f7; let _: *const f32 = f8; } }
fn _2(it: &earwitness_bevy::EarwitnessPlugin) { if let earwitness_bevy::EarwitnessPlugin { .. } = it { } }
fn _3(it: &earwitness_bevy::Hurt) { if let earwitness_bevy::Hurt { target: f0, by: f1, .. } = it { let _: *const bevy_ecs::entity::Entity = f0; let _: *const Option<bevy_ecs::entity::Entity> = f1; } }
fn _4(it: &earwitness_bevy::Listener) { if let earwitness_bevy::Listener { profile: f0, squad: f1, patrol: f2, has_senses: f3, .. } = it { let _: *const earwitness_core::ProfileId = f0; let _: *const earwitness_core::SquadId = f1; let _: *const Option<earwitness_core::PatrolId> = f2; let _: *const bool = f3; } }
fn _5(it: &earwitness_bevy::MakeNoise) { if let earwitness_bevy::MakeNoise { sound: f0, by: f1, at: f2, scale: f3, cost: f4, .. } = it { let _: *const std::borrow::Cow<'static, str> = f0; let _: *const Option<bevy_ecs::entity::Entity> = f1; let _: *const Option<bevy_math::Vec3> = f2; let _: *const f32 = f3; let _: *const u32 = f4; } }
fn _6(it: &earwitness_bevy::Mind) { if let earwitness_bevy::Mind { alert: f0, state: f1, belief: f2, target: f3, destination: f4, speed: f5, facing: f6, .. } = it { let _: *const earwitness_core::Alert = f0; let _: *const Option<earwitness_behaviour::State> = f1; let _: *const Option<bevy_math::Vec3> = f2; let _: *const Option<bevy_ecs::entity::Entity> = f3; let _: *const Option<bevy_math::Vec3> = f4; let _: *const f32 = f5; let _: *const bevy_math::Vec3 = f6; } }
fn _7(it: &earwitness_bevy::NoiseMaker) { if let earwitness_bevy::NoiseMaker { footstep: f0, stride: f1, on_ground: f2, surface: f3, charges: f4, .. } = it { let _: *const Option<std::borrow::Cow<'static, str>> = f0; let _: *const f32 = f1; let _: *const bool = f2; let _: *const Option<earwitness_core::MaterialId> = f3; let _: *const u32 = f4; } }
fn _8(it: *mut earwitness_bevy::Overrides) -> *mut earwitness_scenario::Overrides { it }
fn _9(it: &earwitness_bevy::Perception) { if let earwitness_bevy::Perception { .. } = it { } }
fn _10(it: &earwitness_bevy::PerceptionEvent) { if let earwitness_bevy::PerceptionEvent { tick: f0, event: f1, actor: f2, target: f3, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness::Event = f1; let _: *const Option<bevy_ecs::entity::Entity> = f2; let _: *const Option<bevy_ecs::entity::Entity> = f3; } }
const _: () = assert!(earwitness_bevy::PerceptionSystems::Gather as i64 == 0);
const _: () = assert!(earwitness_bevy::PerceptionSystems::Step as i64 == 1);
const _: () = assert!(earwitness_bevy::PerceptionSystems::Report as i64 == 2);
fn _14(it: *mut earwitness_bevy::Problem) -> *mut earwitness_scenario::Problem { it }
fn _15(it: &earwitness_bevy::Space) { if let earwitness_bevy::Space { .. } = it { } }
fn _16(it: *mut earwitness_bevy::Tuning) -> *mut earwitness_scenario::Tuning { it }
use earwitness_bevy::earwitness as _;
fn _18() -> fn(earwitness_bevy::Actor, bevy_math::Vec3) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::facing }
fn _19() -> fn(earwitness_bevy::Actor, &str) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::in_faction }
fn _20() -> fn(&str) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::named }
fn _21() -> fn(earwitness_core::ActorId) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::with_id }
fn _22() -> fn(earwitness_bevy::Actor, f32) -> earwitness_bevy::Actor { <earwitness_bevy::Actor>::with_radius }
fn _23() -> fn(earwitness_bevy::EarwitnessPlugin, earwitness_bevy::Space) -> earwitness_bevy::EarwitnessPlugin { <earwitness_bevy::EarwitnessPlugin>::in_space }
fn _24() -> fn(earwitness_scenario::Tuning) -> bevy_ecs::error::Result<earwitness_bevy::EarwitnessPlugin, earwitness_core::InvalidSetting> { <earwitness_bevy::EarwitnessPlugin>::new }
fn _25() -> fn(earwitness_bevy::EarwitnessPlugin) -> earwitness_bevy::EarwitnessPlugin { <earwitness_bevy::EarwitnessPlugin>::stepped_by_game }
fn _26() -> fn(earwitness_bevy::Hurt, bevy_ecs::entity::Entity) -> earwitness_bevy::Hurt { <earwitness_bevy::Hurt>::by }
fn _27() -> fn(bevy_ecs::entity::Entity) -> earwitness_bevy::Hurt { <earwitness_bevy::Hurt>::new }
fn _28() -> fn(earwitness_bevy::Listener, &str) -> earwitness_bevy::Listener { <earwitness_bevy::Listener>::in_squad }
fn _29() -> fn(&str) -> earwitness_bevy::Listener { <earwitness_bevy::Listener>::new }
fn _30() -> fn(earwitness_bevy::Listener, &str) -> earwitness_bevy::Listener { <earwitness_bevy::Listener>::on_patrol }
fn _31() -> fn(earwitness_bevy::MakeNoise, bevy_math::Vec3) -> earwitness_bevy::MakeNoise { <earwitness_bevy::MakeNoise>::at }
fn _32() -> fn(earwitness_bevy::MakeNoise, bevy_ecs::entity::Entity) -> earwitness_bevy::MakeNoise { <earwitness_bevy::MakeNoise>::by }
fn _33<Impl0>() -> fn(Impl0, bevy_ecs::entity::Entity, bevy_math::Vec3) -> earwitness_bevy::MakeNoise where Impl0: std::convert::Into<std::borrow::Cow<'static, str>> { <earwitness_bevy::MakeNoise>::distraction }
fn _34<Impl0>() -> fn(Impl0) -> earwitness_bevy::MakeNoise where Impl0: std::convert::Into<std::borrow::Cow<'static, str>> { <earwitness_bevy::MakeNoise>::new }
fn _35() -> fn(earwitness_bevy::MakeNoise, f32) -> earwitness_bevy::MakeNoise { <earwitness_bevy::MakeNoise>::scaled }
fn _36<Impl0>() -> fn(Impl0, f32) -> earwitness_bevy::NoiseMaker where Impl0: std::convert::Into<std::borrow::Cow<'static, str>> { <earwitness_bevy::NoiseMaker>::new }
fn _37() -> fn(earwitness_bevy::NoiseMaker, u32) -> earwitness_bevy::NoiseMaker { <earwitness_bevy::NoiseMaker>::with_charges }
fn _38<'this>() -> fn(&'this earwitness_bevy::Perception, bevy_ecs::entity::Entity) -> Option<earwitness_core::ActorId> { <earwitness_bevy::Perception>::actor_of }
fn _39<'this>() -> fn(&'this earwitness_bevy::Perception, earwitness_core::ActorId) -> Option<bevy_ecs::entity::Entity> { <earwitness_bevy::Perception>::entity_of }
fn _40<'this>() -> fn(&'this mut earwitness_bevy::Perception) -> std::io::Result<()> { <earwitness_bevy::Perception>::finish_recording }
fn _41<'this, Impl1>() -> fn(&'this mut earwitness_bevy::Perception, Impl1) where Impl1: std::convert::Into<earwitness::Command> { <earwitness_bevy::Perception>::give }
fn _42<'this>() -> fn(&'this earwitness_bevy::Perception, bevy_ecs::entity::Entity) -> Option<earwitness::MindView<'this>> { <earwitness_bevy::Perception>::mind }
fn _43<'this, Impl2>() -> fn(&'this mut earwitness_bevy::Perception, &str, Impl2) -> std::io::Result<()> where Impl2: std::io::Write + Send + Sync + 'static { <earwitness_bevy::Perception>::record }
fn _44<'this>() -> fn(&'this mut earwitness_bevy::Perception, earwitness::World) { <earwitness_bevy::Perception>::replace }
fn _45<'this>() -> fn(&'this mut earwitness_bevy::Perception, earwitness::World) -> Result<(), earwitness::LoadError> { <earwitness_bevy::Perception>::retune }
fn _46<'this>() -> fn(&'this earwitness_bevy::Perception) -> earwitness_bevy::Space { <earwitness_bevy::Perception>::space }
fn _47<'a, 'this>() -> fn(&'this earwitness_bevy::Perception, &earwitness_scenario::Actor, &'a mut bevy_ecs::system::Commands<'_, '_>) -> bevy_ecs::system::EntityCommands<'a> { <earwitness_bevy::Perception>::spawn_actor }
fn _48<'this>() -> fn(&'this earwitness_bevy::Perception, &earwitness_scenario::Tuning, &mut bevy_ecs::system::Commands<'_, '_>) { <earwitness_bevy::Perception>::spawn_actors }
fn _49<'this>() -> fn(&'this mut earwitness_bevy::Perception, &mut (dyn earwitness::Geometry)) { <earwitness_bevy::Perception>::step_with }
fn _50<'this>() -> fn(&'this earwitness_bevy::Perception) -> &'this earwitness::World { <earwitness_bevy::Perception>::world }
const fn _51(a0: f32) -> earwitness_bevy::Space { let _: fn(f32) -> earwitness_bevy::Space = <earwitness_bevy::Space>::in_2d; <earwitness_bevy::Space>::in_2d(a0) }
const fn _52(a0: f32) -> earwitness_bevy::Space { let _: fn(f32) -> earwitness_bevy::Space = <earwitness_bevy::Space>::in_3d; <earwitness_bevy::Space>::in_3d(a0) }
fn _53() -> fn(earwitness_bevy::Space, earwitness_core::Vec3) -> bevy_math::Vec3 { <earwitness_bevy::Space>::to_game }
fn _54() -> fn(earwitness_bevy::Space, bevy_math::Vec3) -> bevy_ecs::error::Result<earwitness_core::Vec3, earwitness_core::InvalidNumber> { <earwitness_bevy::Space>::to_world }
fn _55(it: earwitness_bevy::Actor) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _56(it: earwitness_bevy::Actor) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::Actor: Send + Sync + 'static { it }
fn _57(it: earwitness_bevy::EarwitnessPlugin) -> impl Clone + Send + Sync + Unpin + bevy_app::Plugin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _58(it: earwitness_bevy::Hurt) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _59(it: earwitness_bevy::Hurt) -> impl bevy_ecs::message::Message where earwitness_bevy::Hurt: Send + Sync + 'static { it }
fn _60(it: earwitness_bevy::Listener) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _61(it: earwitness_bevy::Listener) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::Listener: Send + Sync + 'static { it }
fn _62(it: earwitness_bevy::MakeNoise) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _63(it: earwitness_bevy::MakeNoise) -> impl bevy_ecs::message::Message where earwitness_bevy::MakeNoise: Send + Sync + 'static { it }
fn _64(it: earwitness_bevy::Mind) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _65(it: earwitness_bevy::Mind) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::Mind: Send + Sync + 'static { it }
fn _66(it: earwitness_bevy::NoiseMaker) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _67(it: earwitness_bevy::NoiseMaker) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> where earwitness_bevy::NoiseMaker: Send + Sync + 'static { it }
fn _68(it: earwitness_bevy::Perception) -> impl Send + Sync + Unpin + std::fmt::Debug { it }
fn _69(it: earwitness_bevy::Perception) -> impl bevy_ecs::component::Component<Mutability = bevy_ecs::component::Mutable> + bevy_ecs::resource::Resource where earwitness_bevy::Perception: Send + Sync + 'static { it }
fn _70(it: earwitness_bevy::PerceptionEvent) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _71(it: earwitness_bevy::PerceptionEvent) -> impl bevy_ecs::message::Message where earwitness_bevy::PerceptionEvent: Send + Sync + 'static { it }
fn _72(it: earwitness_bevy::PerceptionSystems) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _73(it: earwitness_bevy::PerceptionSystems) -> impl bevy_ecs::schedule::SystemSet where earwitness_bevy::PerceptionSystems: 'static + Send + Sync + Clone + Eq + std::fmt::Debug + std::hash::Hash { it }
fn _74(it: earwitness_bevy::Space) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
