//! What a timeline does that is allowed, but is probably a slip.

use std::collections::BTreeMap;

use earwitness::internal::Nav;
use earwitness::{ActorId, Pose, Scalar, World};
use earwitness_text::{brief, brief_point, quote};

use super::agenda::Agenda;
use crate::phrasing::Phrasing;
use crate::read::{MAX_WARNINGS, obstruction};
use crate::source::{Fault, Span};
use crate::timeline::Conditional;
use crate::{Problem, Scenario};

/// The height at which a move over a mesh must be clear, which is above any step.
const KNEES: Scalar = Scalar::ratio(3, 5);

#[derive(Clone, Debug)]
pub(super) struct Slips<'a> {
    scenario: &'a Scenario,
    /// What each entry did wrong, the first time.
    found: BTreeMap<Span, String>,
}

impl<'a> Slips<'a> {
    pub(super) fn new(scenario: &'a Scenario) -> Self {
        Self { scenario, found: BTreeMap::new() }
    }

    pub(super) fn warnings(&self) -> Vec<Problem> {
        let faults = self.found.iter().map(|(&span, message)| Fault::new(span, message));
        faults.take(MAX_WARNINGS).map(|fault| self.scenario.document.problem(fault)).collect()
    }

    /// Notes what an actor does on the tick that the world is about to run.
    pub(super) fn note(&mut self, span: Span, actor: ActorId, problem: &str, world: &World) {
        self.found.entry(span).or_insert_with(|| {
            let time = brief(world.tick_rate().seconds(world.tick()));
            format!("at {time} s, {} {problem}", quote(&self.scenario.names().of(actor)))
        });
    }

    pub(super) fn check_step(&mut self, span: Span, pose: &Pose, world: &World) {
        let (level, Some(actor)) = (world.level(), world.actor(pose.actor)) else { return };
        let is_on_link = level.is_mesh() && Nav::of(level).takes_link(actor.position(), pose.at);
        if !level.has_map() || is_on_link || self.found.contains_key(&span) {
            return;
        }
        let is_level = actor.position().y == pose.at.y && pose.at.y <= level.plan().origin.y;
        let is_leap = match level.is_mesh() {
            true => {
                let [from, to] = [actor.position(), pose.at].map(|feet| level.raised(feet, KNEES));
                !level.is_unobstructed(from, to)
            }
            false => is_level && !level.is_unobstructed(actor.position(), pose.at),
        };
        let leap = || is_leap.then(|| format!("a wall near {}", brief_point(pose.at)));
        if let Some(place) = obstruction(level, pose.at).or_else(leap) {
            self.note(span, pose.actor, &format!("moves through {place}"), world);
        }
    }

    pub(super) fn note_what_never_happened(&mut self, agenda: &Agenda<'_>) {
        let in_words = |condition| Phrasing::of(self.scenario).condition(condition);
        for (Conditional { entry, wait, .. }, is_met) in agenda.unmet().take(MAX_WARNINGS) {
            let start = brief(self.scenario.rules().tick_rate.seconds(wait.not_before));
            let cause = match wait.when.as_ref().filter(|_| !is_met) {
                Some(when) => format!("from {start} s on, the run never has {}", in_words(when)),
                None => "its `when` is met too late".to_owned(),
            };
            let span = self.scenario.script.timeline.entries[*entry].span;
            self.found.insert(span, format!("this never happens: {cause}"));
        }
        for (actor, entry, when) in agenda.next_steps().take(MAX_WARNINGS) {
            let name = quote(&self.scenario.names().of(actor));
            let message = match when {
                Some(when) => format!("{name} is still waiting for {}", in_words(when)),
                None => format!("{name} has yet to take this step"),
            };
            self.found.insert(entry.span, format!("when the run ends, {message}"));
        }
    }
}
