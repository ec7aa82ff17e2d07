//! The second edition's NPCs, played as scenarios.

mod allies;
mod cameras;
mod consequences;
mod cover;
mod disguises;
mod doors;
mod editions;
mod explained;
mod hunting;
mod lamps;
mod noises;
mod squads;
mod stored;

use earwitness::{ActorId, ActorView, Tracing, World};
use earwitness_scenario::{Overrides, Scenario};

/// The built-in profiles with the eyes of a person.
const PEOPLE: [&str; 3] = ["guard", "soldier", "civilian"];

/// Loads a scenario of the second edition, in which `eyes` is a guard that keeps still.
#[track_caller]
fn load(seconds: u32, text: &str) -> Scenario {
    let text = format!(
        "edition = 2\nduration = {seconds}\ntick_rate = 20\n\
         profiles.eyes = {{ base = 'guard', hunter = false, squad = false }}\n{text}"
    );
    Scenario::from_source("test", &text, &Overrides::default()).unwrap_or_else(|it| panic!("{it}"))
}

#[track_caller]
fn assert_passes(scenario: &Scenario, about: &str) {
    let outcome = scenario.check();
    let failures: Vec<_> = outcome.failures.iter().map(ToString::to_string).collect();
    assert!(outcome.expectations > 0 && failures.is_empty(), "{about}\n{}", failures.join("\n"));
}

/// Plays a scenario, whose own expectations must hold.
#[track_caller]
fn check(seconds: u32, text: &str) {
    assert_passes(&load(seconds, text), text);
}

/// The world at the end of a scenario.
#[track_caller]
fn play(seconds: u32, text: &str) -> World {
    let scenario = load(seconds, text);
    let mut run = scenario.start();
    while run.step() {}
    run.world().clone()
}

/// The headline and steps of every reason in a scenario, as `explain` words them.
fn explanations(seconds: u32, text: &str) -> String {
    let scenario = load(seconds, text);
    let mut explainer = earwitness::explain::Explainer::default();
    scenario.play(Tracing::All, |run| explainer.observe(run.world()));
    let wording = earwitness::explain::Wording::new(scenario.world(), scenario.names());
    explainer.reasons().iter().map(|reason| format!("{}\n", wording.account(reason))).collect()
}

fn actor<'a>(world: &'a World, name: &str) -> ActorView<'a> {
    world.actor(ActorId::named(name)).unwrap()
}
