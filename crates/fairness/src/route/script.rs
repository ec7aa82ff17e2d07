//! A scenario, rewritten with one actor's part changed.

use std::path::Path;

use earwitness::{ActorId, Command, Scalar, Spawn, Tick, Vec3};
use earwitness_scenario::Scenario;
use earwitness_scenario::internal::{Export, drop_script_of, to_file, with_run_keys};
use earwitness_text::{brief_point, printable};
use toml::{Table, Value};

use super::Deed;
use super::plan::Plan;
use super::proof::Playing;
use super::request::find_command;
use super::walk::{Course, Walk};
use crate::Error;
use crate::written::{coordinates, table, unchecked_run_keys};

/// The first line of a route's file starts and ends with these. They tell it from a user's own
/// file, in every release.
const HEADING: [&str; 2] = ["# A route for ", ", found by `earwitness route`."];

/// An entry to add, with the list that it goes in.
type Entry = (&'static str, Value);

pub(super) struct Script<'a> {
    pub(super) scenario: &'a Scenario,
    pub(super) spawn: &'a Spawn,
    /// When and where the actor first appears.
    pub(super) start: (Tick, Vec3),
    name: &'a str,
    is_present: bool,
    /// The duration, the actors and the timeline, without the actor's part.
    rest: Table,
}

impl<'a> Script<'a> {
    pub(super) fn new(scenario: &'a Scenario, name: &str) -> Result<Self, Error> {
        let names = scenario.actors().iter().map(|actor| actor.name.as_str());
        let actor = scenario.actor(name).ok_or_else(|| Error::unknown("actor", name, names))?;
        let spawn = &actor.spawn;
        let is_present = actor.is_present;
        let start = is_present.then_some((0, spawn.at)).or_else(|| entrance(scenario, spawn));
        let start = start.ok_or_else(|| Error::request(format!("`{name}` is never spawned")))?;
        let mut rest = unchecked_run_keys(scenario);
        drop_script_of(name, &mut rest);
        let mut script = Self { scenario, spawn, start, name: &actor.name, is_present, rest };
        script.drop_profile();
        Ok(script)
    }

    /// With a profile, the actor would have a will of its own.
    fn drop_profile(&mut self) {
        let Some(row) = row_of(&mut self.rest, self.name) else { return };
        row.remove("profile");
        if self.spawn.profile.is_some() {
            row.entry("faction").or_insert("npc".into());
        }
        if row.remove("patrol").is_some() {
            row.remove("at_cell");
            row.remove("object");
            row.insert("at".to_owned(), point(self.spawn.at, self.scenario));
        }
    }

    pub(super) fn without_actor(&self, last: Tick) -> Result<Scenario, Error> {
        let mut top = self.rest.clone();
        row_of(&mut top, self.name).map(|row| row.insert("spawn".to_owned(), false.into()));
        self.load(top, last)
    }

    /// The scenario in which the actor follows a plan.
    pub(super) fn write(
        &self,
        Plan { walk, stances, deeds }: &Plan,
        last: Tick,
        claims: &[Entry],
    ) -> Result<Scenario, Error> {
        let act = |tick, verb: &str, more: Vec<(&str, Value)>| {
            let keys = [("at", self.time(tick)), ("do", verb.into()), ("actor", self.name.into())];
            (tick, table(keys.into_iter().chain(more)))
        };
        let mut acts = Vec::new();
        if !self.is_present {
            acts.push(act(self.start.0, "spawn", vec![("to", point(self.start.1, self.scenario))]));
        }
        acts.extend(
            stances.iter().map(|(at, it)| act(*at, "stance", vec![("stance", it.as_str().into())])),
        );
        acts.extend(deeds.iter().filter(|it| it.0 <= last).map(|&(at, ref deed)| match deed {
            Deed::Open { door } => act(at, "open", vec![("door", door.as_str().into())]),
            Deed::Close { door } => act(at, "close", vec![("door", door.as_str().into())]),
            Deed::Throw { sound, to } => {
                let to = point(*to, self.scenario);
                act(at, "throw", vec![("sound", sound.as_str().into()), ("to", to)])
            }
            Deed::SwitchOff { lamp } => {
                let keys = [("do", "lamp".into()), ("lamp", lamp.as_str().into())];
                let when = [("at", self.time(at))].into_iter();
                (at, table(when.chain(keys).chain([("on", false.into())])))
            }
        }));
        acts.extend(walk.legs().map(|leg| {
            let mut keys =
                vec![("to", point(leg.to, self.scenario)), ("until", self.time(leg.arrival()))];
            keys.extend((leg.course == Course::Link).then(|| ("straight", true.into())));
            act(leg.departure, "move", keys)
        }));
        acts.sort_by_key(|act| act.0);
        let mut top = self.rest.clone();
        let entries = acts.into_iter().map(|act| ("timeline", act.1));
        for (list, entry) in entries.chain(claims.iter().cloned()) {
            if let Value::Array(list) = top.entry(list).or_insert(Value::Array(Vec::new())) {
                list.push(entry);
            }
        }
        self.load(top, last)
    }

    /// What [`write`](Self::write) made of a walk, as a file in `folder`.
    pub(super) fn export(&self, walk: &Walk, written: &Scenario, folder: &Path) -> Export {
        let name = printable(self.name);
        let goal = brief_point(walk.at(walk.arrival()));
        let [start, end] = HEADING;
        to_file(written, &format!("{start}{name} to {goal}{end}\n"), folder)
    }

    /// The expectations of a quiet plan: all that held when it was played. `awareness` is the most
    /// that was allowed.
    pub(super) fn claims(
        &self,
        Plan { walk, deeds, .. }: &Plan,
        last: Tick,
        playing: &Playing,
        awareness: Scalar,
    ) -> Vec<Entry> {
        let own = ("actor", Value::from(self.name));
        let span = [("from", self.time(walk.arrival())), ("to", self.time(last))];
        let there = [own.clone(), ("position", point(walk.at(last), self.scenario))];
        let mut claims = vec![("expect", table(span.into_iter().chain(there)))];
        let never = |event: &str| [("event", Value::from(event)), ("count", 0.into())];
        claims.extend(playing.heard.is_empty().then(|| ("expect", table(never("heard")))));
        let glimpsed = (!playing.awareness.meets(Scalar::HALF)).then_some("glimpsed");
        for event in glimpsed.into_iter().chain(["spotted"]) {
            let keys = never(event).into_iter().chain([("target", self.name.into())]);
            claims.push(("expect", table(keys)));
        }
        let is_unseen = playing.awareness == Scalar::ZERO;
        let most = if is_unseen { 0.into() } else { table([("max", decimal(awareness).into())]) };
        claims.extend(self.watchers(&playing.removed).map(|watcher| {
            let meter =
                [("target", self.name.into()), ("awareness", most.clone()), ("within", 0.into())];
            ("expect", table(meter.into_iter().chain([("actor", watcher.into())])))
        }));
        if is_unseen && !deeds.iter().any(|(_, deed)| matches!(deed, Deed::Throw { .. })) {
            claims.push(("fair", table([("that", "unnoticed".into()), own])));
        } else if let Some(step) = self.unheard_footstep(playing) {
            claims.push((
                "expect",
                table(never("heard").into_iter().chain([("sound", step.into())])),
            ));
        }
        claims
    }

    /// The name of the actor's footstep, if other sounds were heard but never that one.
    fn unheard_footstep(&self, Playing { heard, .. }: &Playing) -> Option<&str> {
        let step = self.scenario.rules().sound(self.spawn.footsteps?.sound)?;
        (!heard.is_empty() && !heard.contains(&step.id)).then_some(&step.name)
    }

    /// The NPCs with eyes that are there from the first tick to the last.
    fn watchers(&self, removed: &[ActorId]) -> impl Iterator<Item = &str> {
        let has_eyes = |spawn: &Spawn| self.scenario.rules().profile(spawn.profile?)?.sight;
        let cast = self.scenario.actors().iter();
        cast.filter(move |it| it.is_present && has_eyes(&it.spawn).is_some())
            .filter(move |it| it.name != self.name && !removed.contains(&it.spawn.actor))
            .map(|actor| actor.name.as_str())
    }

    fn load(&self, mut top: Table, last: Tick) -> Result<Scenario, Error> {
        top.insert("duration".to_owned(), self.time(last));
        Ok(with_run_keys(self.scenario, "the route", &top)?)
    }

    /// To four places, which tells ticks apart at any rate.
    fn time(&self, tick: Tick) -> Value {
        let rate = f64::from(self.scenario.rules().tick_rate.per_second());
        ((f64::from(tick) / rate * 1e4).round() / 1e4).into()
    }
}

/// Whether a text begins as the file of a route does.
pub fn is_route_file(start: &str) -> bool {
    let mut lines = start.lines();
    lines.next().is_some_and(|line| line.starts_with(HEADING[0]) && line.ends_with(HEADING[1]))
        && lines.next().is_some_and(|line| line.starts_with("seed = "))
}

/// The name under an entry's `actor`. One that looks like a date may have no quotes.
fn entrance(scenario: &Scenario, own: &Spawn) -> Option<(Tick, Vec3)> {
    find_command(scenario, |_, command| match command {
        Command::Spawn(spawn) if spawn.actor == own.actor => Some(spawn.at),
        _ => None,
    })
}

fn row_of<'t>(top: &'t mut Table, actor: &str) -> Option<&'t mut Table> {
    top.get_mut("actors")?.get_mut(actor)?.as_table_mut()
}

/// The shortest decimal that reads back as the same number.
fn decimal(number: Scalar) -> f64 {
    format!("{number:?}").parse().unwrap_or(number.to_f64())
}

fn point(point: Vec3, scenario: &Scenario) -> Value {
    coordinates(point, scenario, decimal)
}
