//! Reasons in English.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use earwitness_core::internal::printable;
use earwitness_core::{ActorId, MaterialId, Scalar, SoundId, Tick, Vec3};
use earwitness_perception::{Evidence, Filing, Sense};

use super::{Cause, Explanation, Reason};
use crate::{MemoryVerdict, Names, World};

/// A reason in words: what happened, and each link of the chain that decided it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// The outcome, in one line.
    pub headline: String,
    /// Each link's label, such as `route`, and its text.
    pub steps: Vec<(&'static str, String)>,
}

impl Account {
    pub(super) fn new(headline: String) -> Self {
        Self { headline, steps: Vec::new() }
    }

    pub(super) fn step(&mut self, label: &'static str, text: impl Into<String>) {
        self.steps.push((label, text.into()));
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline)?;
        self.steps.iter().try_for_each(|(label, text)| write!(f, "\n    {label:<10} {text}"))
    }
}

/// Puts reasons into words, which may change between releases. Control characters in names are
/// written as escapes, so the text is safe for a terminal.
#[derive(Clone, Copy, Debug)]
pub struct Wording<'a> {
    pub(super) world: &'a World,
    names: &'a Names,
}

impl<'a> Wording<'a> {
    /// Takes the names of sounds and materials from a world, at any tick of the run.
    pub fn new(world: &'a World, names: &'a Names) -> Self {
        Self { world, names }
    }

    /// One reason.
    pub fn account(&self, reason: &Reason) -> Account {
        match &reason.cause {
            Cause::Hearing(hearing) => self.hearing(hearing),
            Cause::Sight(sight) => self.sight(sight),
            Cause::Memory(memory) => self.memory(memory),
            Cause::Cue(cue) => self.cue(cue),
            Cause::Action(action) => self.action(action),
        }
    }

    /// One reason with its times, as lines of text.
    pub fn timed(&self, reason: &Reason) -> String {
        let mut account = self.account(reason);
        if reason.first != reason.last {
            let last = self.time(reason.last);
            let tick = self.time(reason.tick);
            account.step("lasting", format!("until {last}; the numbers are from {tick}"));
        }
        format!("{}  {account}", self.time(reason.first))
    }

    /// A whole explanation, as lines of text.
    pub fn explanation(&self, explanation: &Explanation) -> String {
        let mut text = format!("{}\n", self.summary(explanation));
        let span = format!("{} to {}", self.time(explanation.first), self.time(explanation.last));
        if explanation.reasons.is_empty() {
            text += &format!("\nFrom {span} there was no noise and no target for it to judge.\n");
        } else {
            text += &format!("\nFrom {span}:\n");
        }
        for reason in &explanation.reasons {
            text += &format!("\n{}\n", self.timed(reason));
        }
        text
    }

    fn summary(&self, explanation: &Explanation) -> Account {
        let Explanation { actor, tick, alert, .. } = *explanation;
        let mut account =
            Account::new(format!("{} at {} (tick {tick})", self.actor(actor), self.time(tick)));
        let mut profiles = self.world.rules().profiles.iter();
        if let Some(profile) = profiles.find(|profile| profile.id() == explanation.profile) {
            let senses = match (&profile.hearing, &profile.sight) {
                _ if !explanation.has_senses => "with its senses off",
                (Some(_), Some(_)) => "which hears and sees",
                (Some(_), None) => "which hears and has no sight",
                (None, Some(_)) => "which sees and has no hearing",
                (None, None) => "which has no hearing and no sight",
            };
            account.step("profile", format!("{}, {senses}", printable(&profile.name)));
        }
        account.step("position", place(explanation.position));
        explanation.state.into_iter().for_each(|state| account.step("state", state.name()));
        account.step("alert", alert.name());
        if let Some((floor, until)) = explanation.alert_floor {
            account.step("floor", format!("no lower than {floor} until {}", self.time(until)));
        }
        if explanation.evidence.is_empty() {
            account.step("belief", "none");
        }
        for (index, piece) in explanation.evidence.iter().enumerate() {
            let source = self.source(piece);
            let when = self.time(piece.tick);
            let text = format!("{}, from {source} at {when}", held(piece));
            account.step(if index == 0 { "belief" } else { "behind it" }, text);
        }
        for &other in &explanation.tolerated {
            account.step("ignores", format!("{}, who is not hostile", self.actor(other)));
        }
        account
    }

    fn memory(&self, verdict: &MemoryVerdict) -> Account {
        let evidence = &verdict.evidence;
        let verb = if verdict.filing.is_some() { "Took in" } else { "Ignored" };
        let mut account = Account::new(format!("{verb} {}", self.source(evidence)));
        account.step("evidence", format!("{}, level {}", held(evidence), evidence.alert));
        account.step("memory", filed(verdict.filing));
        account
    }

    pub(super) fn source(&self, evidence: &Evidence) -> String {
        let who = evidence.label.map_or("somebody".into(), |label| self.actor(label));
        let source = match (evidence.sense, evidence.sound) {
            (Sense::Alarm, _) => return "an ally's alarm".into(),
            (Sense::Hearing, Some(sound)) => format!("the sound of {}", self.sound(sound)),
            (Sense::Hearing, None) => "a sound".into(),
            (Sense::Sight, _) => format!("the sight of {who}"),
            (Sense::Proximity, _) => format!("the nearness of {who}"),
            (Sense::Damage, _) => "damage".into(),
            (Sense::OutOfPlace, _) => "an object out of place".into(),
            (Sense::Takedown, _) => "the sight of an ally struck down".into(),
            (Sense::Body, _) => "the sight of an ally's body".into(),
            (Sense::EmptyPost, _) => "an empty post".into(),
            (Sense::LampOut, _) => "a lamp going out".into(),
            (Sense::Beam, _) => "a stranger's light".into(),
            _ => "a scripted trigger".into(),
        };
        if evidence.second_hand { format!("an ally's report of {source}") } else { source }
    }

    pub(super) fn actor(&self, actor: ActorId) -> String {
        printable(&self.names.of(actor))
    }

    pub(super) fn sound(&self, sound: SoundId) -> String {
        printable(self.world.rules.sound(sound).map_or("a sound", |sound| &sound.name))
    }

    pub(super) fn material(&self, id: MaterialId) -> String {
        printable(self.world.level().material(id).map_or("something", |material| &material.name))
    }

    pub(super) fn time(&self, tick: Tick) -> String {
        let rate = self.world.tick_rate();
        format!("{:.*} s", if rate.per_second() > 100 { 3 } else { 2 }, rate.seconds(tick))
    }
}

fn held(evidence: &Evidence) -> String {
    let Evidence { point, uncertainty, confidence, .. } = *evidence;
    format!("{} ± {}, confidence {confidence:.2}", place(point), metres(uncertainty))
}

pub(super) fn filed(filing: Option<Filing>) -> &'static str {
    match filing {
        Some(Filing::Believed) => "became the belief",
        Some(Filing::Combined) => "agreed with the belief, and strengthened it",
        Some(Filing::Replaced) => "replaced the belief",
        Some(Filing::KeptBehind) => "was kept behind the belief, which it widened",
        Some(Filing::Dropped) => "was dropped, as the weakest in a full memory",
        Some(_) => "added nothing to what it knew",
        None => "was ignored, as in a counter window or with senses off",
    }
}

pub(super) fn metres(length: Scalar) -> String {
    format!("{length:.1} m")
}

/// A point as a scenario would write it.
pub(super) fn place(Vec3 { x, y, z }: Vec3) -> String {
    match y == Scalar::ZERO {
        true => format!("[{x:.1}, {z:.1}]"),
        false => format!("[{x:.1}, {y:.1}, {z:.1}]"),
    }
}

/// Two numbers that are compared, with enough places to tell them apart.
pub(super) fn apart(a: Scalar, b: Scalar, least_places: usize) -> [String; 2] {
    let written = |places: usize| [a, b].map(|number| format!("{number:.places$}"));
    let differing = (least_places..=4).map(written).find(|[a, b]| a != b);
    differing.unwrap_or_else(|| written(least_places))
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use earwitness_core::Alert;
    use earwitness_perception::internal::StoredEvidence;

    use super::*;
    use crate::{Level, Rules};

    /// `Sense` is open to other crates, so a new sense would be called a trigger.
    #[test]
    fn each_sense_has_words_of_its_own() {
        let world = World::new(Rules::default(), Level::default(), 0).unwrap();
        let names = Names::default();
        let mut taken = BTreeSet::new();
        for &sense in Sense::ALL {
            let evidence = StoredEvidence::new(sense, Vec3::ZERO, Alert::Alert).at(0);
            let words = Wording::new(&world, &names).source(&evidence);
            assert!(taken.insert(words), "{sense} has another sense's words");
        }
    }
}
