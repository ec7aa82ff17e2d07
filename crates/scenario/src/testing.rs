//! A test harness for a folder of scenarios. A game needs this in its `Cargo.toml`:
//!
//! ```toml
//! [dev-dependencies]
//! earwitness-scenario = { path = "../earwitness/crates/scenario", features = ["testing"] }
//!
//! [[test]]
//! name = "scenarios"
//! harness = false
//! ```
//!
//! and, as the whole of `tests/scenarios.rs`:
//!
//! ```no_run
//! earwitness_scenario::scenario_tests!("scenarios", "snapshots");
//! ```
//!
//! Scenarios with `[[fair]]` entries fail unless the crate `earwitness-fairness` is a dependency
//! too, and `earwitness_fairness::judge` is the macro's third argument.
//!
//! Each scenario is then a test of its expectations, of its [`snapshot`] and of a recording of it,
//! and so is each `.replay` among the snapshots. `INSTA_UPDATE=always cargo test` accepts new
//! snapshots, and `cargo insta review` shows them one at a time.

use std::fmt::Write;

use earwitness_text::{brief_point, printable};

use crate::story::{Detail, Story};
use crate::{Glossary, Scenario};

/// Writes a `main` that tests every scenario in one folder against the snapshots in another. Both
/// paths are relative to the package. See [`testing`](crate::testing).
#[macro_export]
macro_rules! scenario_tests {
    ($scenarios:expr, $snapshots:expr $(,)?) => {
        $crate::scenario_tests!($scenarios, $snapshots, $crate::internal::unchecked);
    };
    ($scenarios:expr, $snapshots:expr, $judge:expr $(,)?) => {
        fn main() -> ::std::process::ExitCode {
            let package = ::std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
            // The assertion is made here, so that snapshots name the caller's file as their source.
            $crate::internal::test_scenarios(
                &package.join($scenarios),
                &package.join($snapshots),
                $judge,
                |name, text| $crate::internal::insta::assert_snapshot!(name, text),
            )
        }
    };
}

/// A whole run as text to review: each tick on which something changed, with steady movement folded
/// into one line; then how each actor ends, and the checksum.
pub fn snapshot(scenario: &Scenario) -> String {
    let mut story = Story::new(scenario.world(), scenario.names(), Detail::Tracks);
    let mut run = scenario.start();
    while run.step() {
        story.tell(run.world(), run.commands());
    }
    let world = run.world();
    let rate = scenario.rules().tick_rate;
    let width = story.name_width();
    let name = printable(scenario.name());
    let seed = scenario.seed();
    let mut text = format!(
        "{name} ({} ticks a second, seed {seed})\n\nticks        time\n",
        rate.per_second()
    );
    for line in story.lines() {
        let last =
            if line.last_tick > line.tick { format!("-{}", line.last_tick) } else { String::new() };
        let ticks = format!("{}{last}", line.tick);
        let time = rate.seconds(line.tick);
        let _ = writeln!(text, "{ticks:9} {time:>7.2}  {:width$}  {}", line.who, line.text);
    }
    let _ = writeln!(text, "\nafter tick {}:", world.last_tick());
    let glossary = Glossary::new(world, scenario.names());
    for actor in scenario.actors().iter().filter_map(|actor| world.actor(actor.spawn.actor)) {
        let _ = write!(
            text,
            "{:width$}  at {}",
            glossary.text(actor.id()),
            brief_point(actor.position())
        );
        if let Some(mind) = actor.mind() {
            text.extend(mind.state().map(|state| format!(", {state}")));
            let belief =
                mind.belief().map_or("nothing".to_owned(), |belief| brief_point(belief.point));
            let _ = write!(text, ", {}, believing {belief}", mind.alert());
        }
        text.push('\n');
    }
    text + &format!("checksum {:016x}\n", world.checksum())
}
