//! Feedback and explanations in one small level, with numbers worked out from the model.

mod drawing;
mod explanations;
mod meshes;
mod meters;
#[path = "../shorthand/mod.rs"]
mod shorthand;

use earwitness::*;
use shorthand::{at, n, with};

const GUARD: ActorId = ActorId::new(1);
const THIEF: ActorId = ActorId::new(2);
const KNOCK: SoundId = SoundId::named("knock");
const PUMP: SoundId = SoundId::named("pump");

#[track_caller]
fn assert_near(found: Scalar, wanted: f64) {
    assert!((found.to_f64() - wanted).abs() < 0.005, "{found} is not {wanted}");
}

/// Ten ticks a second. `knock` and `pump` have range 20, and the pump masks for 3 seconds. The
/// `guard` hears from 0.2, reacts in 0.3 seconds, and sees 10 metres across 90 degrees.
fn rules() -> Rules {
    let mut guard = Profile::new("guard");
    guard.hearing = Some(with(Hearing::default(), |ear| {
        (ear.attunement, ear.reaction_seconds) = (Attunement::new(n(1.), n(0.)), n(0.3));
        ear.thresholds.disturbed = n(0.2);
    }));
    guard.sight =
        Some(with(Sight::default(), |eye| (eye.range, eye.fov_degrees) = (Some(n(10.)), n(90.))));
    with(Rules::default(), |rules| {
        rules.tick_rate = TickRate::new(10);
        rules.add_profile(guard);
        rules.add_sound(with(Sound::new("knock"), |knock| knock.range = n(20.)));
        rules.add_sound(with(Sound::new("pump"), |pump| {
            (pump.range, pump.loudness, pump.lifetime_seconds) = (n(20.), n(0.5), n(3.));
            (pump.masks, pump.alert) = (true, None);
        }));
    })
}

/// `c` is a curtain that loses 3 metres a metre, and `g` is gravel of loudness 2.
fn level() -> Level {
    let rows = ["....#.......", "....#.......", "............", "############", "....c...gg.."];
    let mut plan = LevelPlan::from_rows(&rows);
    let curtain = with(Material::new("curtain"), |curtain| curtain.sound_loss = Some(n(3.)));
    let gravel = with(Material::new("gravel"), |gravel| gravel.loudness = n(2.));
    let (curtain, gravel) = (plan.add_material(curtain), plan.add_material(gravel));
    plan.floors[0].cells[52] = curtain;
    plan.floors[0].cells[56..58].fill(gravel);
    Level::new(plan).unwrap()
}

/// The guard faces along x.
fn cast(guard: Vec3, thief: Vec3) -> Vec<Command> {
    let guard = Spawn::new(GUARD, guard).with_profile(ProfileId::named("guard")).facing(at(1., 0.));
    vec![guard.into(), Spawn::new(THIEF, thief).with_footsteps(Footsteps::default()).into()]
}

fn world(guard: Vec3, thief: Vec3) -> World {
    let mut world = World::new(rules(), level(), 0).unwrap();
    world.step(&cast(guard, thief));
    world
}
