use std::collections::BTreeMap;
use std::fmt;

use earwitness::internal::{Nav, is_on_far_route};
use earwitness::{
    ActorView, Alert, BodySize, CommandKind, Decision, Event, Filing, Forgetting, Rejection, Sense,
    State, Vec3, World,
};

use crate::episode::Moment;
use crate::random::{PROPERTIES, sole_difference};
use crate::{Episode, LAWS, Law};

const FAR_ROUTE: &str = "a tick on a far one";
const FAR_ROUTE_AND_CHANGE: &str = "a change of level on a far one";

const ON_GRIDS: &str = "comparisons on grids";
const ON_MESHES: &str = "comparisons on meshes";

/// Something that a hunter on a mesh does on a tick, given where it was before.
type Feat = fn(&Moment, ActorView<'_>, Vec3) -> bool;

const FEATS: [(&str, Feat); 6] = [
    ("attacks", |_, it, _| it.mind().is_some_and(|it| it.state() == Some(State::Attacking))),
    ("searches", |_, it, _| it.mind().is_some_and(|it| it.state() == Some(State::Searching))),
    ("climbs a slope or stairs", |moment, it, from| {
        it.position().y > from.y && moment.after.level().can_walk_straight(from, it.position())
    }),
    ("is on a link", |moment, it, from| {
        Nav::of(moment.after.level()).takes_link(from, it.position())
    }),
    ("opens a door", |moment, it, _| {
        let opens = |event: &Event| matches!(event, Event::Door { open: true, actor, .. } if *actor == Some(it.id()));
        moment.events.iter().any(opens)
    }),
    ("walks with another size", |_, it, from| {
        let hunter = it.mind().and_then(|mind| mind.profile().hunter);
        it.position() != from && hunter.is_some_and(|it| it.size != BodySize::PERSON)
    }),
];

/// How often each thing happened. All that can happen is listed from the start, at zero.
#[derive(Clone, Debug)]
pub struct Tally {
    counts: BTreeMap<(&'static str, &'static str), u64>,
}

impl Default for Tally {
    fn default() -> Self {
        let mut counts = BTreeMap::new();
        let mut expect = |group, names: Vec<_>| {
            counts.extend(names.into_iter().map(|name| ((group, name), 0)));
        };
        expect("alert levels", Alert::ALL.iter().map(|it| it.name()).collect());
        expect("changed alone", PROPERTIES.iter().map(|it| it.name).collect());
        expect("commands", CommandKind::ALL.iter().map(|it| it.name()).collect());
        expect(ON_GRIDS, LAWS.iter().filter(|law| !law.needs_mesh).map(|law| law.name).collect());
        expect(ON_MESHES, LAWS.iter().map(|law| law.name).collect());
        expect("hunters on meshes", FEATS.iter().map(|feat| feat.0).collect());
        expect("decisions", Decision::ALL.iter().map(|it| it.name()).collect());
        expect("events", Event::NAMES.to_vec());
        expect("forgetting", Forgetting::ALL.iter().map(|it| it.name()).collect());
        expect("filing", Filing::ALL.iter().map(|it| it.name()).collect());
        expect("rejections", Rejection::ALL.iter().map(|it| it.name()).collect());
        expect("routes on grids", vec![FAR_ROUTE, FAR_ROUTE_AND_CHANGE]);
        expect("senses", Sense::ALL.iter().map(|it| it.name()).collect());
        expect("states", State::ALL.iter().map(|it| it.name()).collect());
        Self { counts }
    }
}

impl Tally {
    /// Counts an episode's commands and events.
    pub fn add_episode(&mut self, episode: &Episode) {
        for (before, moment) in episode.steps() {
            moment
                .commands
                .iter()
                .for_each(|command| self.add("commands", command.kind().name(), 1));
            self.add_events(&moment.events);
            if episode.is_on_mesh() {
                self.add_feats(before, moment);
            }
            let minds = moment.after.actors().filter_map(|it| it.mind());
            let far = minds.filter(|&mind| is_on_far_route(mind)).count() as u64;
            let [old, new] = [before, &moment.after].map(|it| Nav::of(it.level()).version());
            // They are too rare on a mesh to be expected of a short run.
            let routes = if episode.is_on_mesh() { "routes on meshes" } else { "routes on grids" };
            self.add(routes, FAR_ROUTE, far);
            self.add(routes, FAR_ROUTE_AND_CHANGE, far * u64::from(old != new));
            for event in &moment.events {
                let &Event::Cell { cell, .. } = event else { continue };
                let [old, new] = [before, &moment.after].map(|it| it.level().material_in(cell));
                let property = old.zip(new).and_then(|(old, new)| sole_difference(old, new));
                property.into_iter().for_each(|name| self.add("changed alone", name, 1));
            }
        }
    }

    /// All that has never happened, such as `states: locked`.
    pub fn missing(&self) -> Vec<String> {
        let missing = self.counts.iter().filter(|row| *row.1 == 0);
        missing.map(|((group, name), _)| format!("{group}: {name}")).collect()
    }

    pub(crate) fn add(&mut self, group: &'static str, name: &'static str, count: u64) {
        if count > 0 {
            *self.counts.entry((group, name)).or_default() += count;
        }
    }

    pub(crate) fn add_comparisons(&mut self, episode: &Episode, law: &Law, count: u64) {
        self.add(if episode.is_on_mesh() { ON_MESHES } else { ON_GRIDS }, law.name, count);
    }

    fn add_feats(&mut self, before: &World, moment: &Moment) {
        for actor in
            moment.after.actors().filter(|it| it.mind().is_some_and(|it| it.state().is_some()))
        {
            let Some(from) = before.actor(actor.id()).map(|it| it.position()) else { continue };
            for (name, happens) in FEATS {
                self.add("hunters on meshes", name, happens(moment, actor, from).into());
            }
        }
    }

    pub(crate) fn add_events(&mut self, events: &[Event]) {
        for event in events {
            self.add("events", event.name(), 1);
            match *event {
                Event::Alert { alert, .. } => self.add("alert levels", alert.name(), 1),
                Event::Decided { decision, .. } => self.add("decisions", decision.name(), 1),
                Event::Forgot { reason, .. } => self.add("forgetting", reason.name(), 1),
                Event::Rejected { reason, .. } => self.add("rejections", reason.name(), 1),
                Event::State { state, .. } => self.add("states", state.name(), 1),
                Event::Registered { sense, filing, .. } => {
                    self.add("senses", sense.name(), 1);
                    self.add("filing", filing.name(), 1);
                }
                _ => {}
            }
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = self.counts.iter().collect();
        for group in rows.chunk_by(|a, b| a.0.0 == b.0.0) {
            writeln!(f, "{}", group[0].0.0)?;
            for pair in group.chunks(2) {
                let cells = pair.iter().map(|((_, name), count)| format!("{count:>11} {name:<32}"));
                writeln!(f, "{}", cells.collect::<String>().trim_end())?;
            }
        }
        Ok(())
    }
}
