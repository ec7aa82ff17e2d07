//! Which entries depend on what one actor does while nobody notices it.

use earwitness::{ActorId, Command, Scalar, Sound, Spawn};

use crate::action::{Action, Entry, Goal};
use crate::claim::{Aspect, Condition, EventClaim, StateClaim};
use crate::table::Wanted;
use crate::timeline::Wait;
use crate::tree::Node;
use crate::{Place, Scenario, Value};

/// What an actor may do without being noticed, besides moving.
#[derive(Clone, Copy)]
pub struct Conduct<'a> {
    /// Its name.
    pub name: &'a str,
    /// How it starts.
    pub spawn: &'a Spawn,
    /// Whether it opens and shuts doors.
    pub doors: bool,
    /// Whether it switches lamps off.
    pub lamps: bool,
    /// What it throws, if anything.
    pub lure: Option<&'a Sound>,
    /// How full a meter on it may get.
    pub awareness: Scalar,
}

/// What of the actor's a condition waits for. One with several parts takes the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Nothing,
    Conduct,
    /// It is never met while the actor goes unnoticed.
    Notice,
}

impl Need {
    fn conduct_if(holds: bool) -> Self {
        if holds { Self::Conduct } else { Self::Nothing }
    }
}

/// The entries that a run without the actor does not play as they would be played with it there,
/// unnoticed. It errs on the side of listing one. Those that only script the actor are left out.
pub fn dependent_entries(scenario: &Scenario, conduct: Conduct<'_>) -> Vec<Place> {
    let others = scenario.actors().iter().filter(|it| it.name != conduct.name);
    let mut sides = others.map(|it| it.spawn.side());
    let is_sole_intruder = sides.next().is_none_or(|first| sides.all(|side| side == first));
    let audit = Audit { scenario, conduct, actor: conduct.spawn.actor, is_sole_intruder };
    let entries = audit.in_timeline().into_iter().chain(audit.in_steps());
    entries.map(|entry| scenario.document.place(entry.span)).collect()
}

struct Audit<'a> {
    scenario: &'a Scenario,
    conduct: Conduct<'a>,
    actor: ActorId,
    /// Whether all the others are of one side, so that whoever is spotted is the actor.
    is_sole_intruder: bool,
}

impl<'a> Audit<'a> {
    fn in_timeline(&self) -> Vec<&'a Entry> {
        let timeline = &self.scenario.script.timeline;
        let nodes = self.scenario.document.root.get("timeline").map_or(&[][..], Node::items);
        let mut needs = vec![Need::Nothing; nodes.len()];
        for conditional in &timeline.conditionals {
            needs[conditional.entry] = self.need(&conditional.wait);
        }
        let rows = timeline.entries.iter().zip(nodes).zip(needs);
        let dependent = rows.filter(|&((entry, node), need)| match need {
            Need::Nothing => self.follows_actor(entry),
            Need::Conduct => self.has_effect(entry, node),
            Need::Notice => false,
        });
        dependent.map(|((entry, _), _)| entry).collect()
    }

    fn in_steps(&self) -> Vec<&'a Entry> {
        let timeline = &self.scenario.script.timeline;
        let written = self.scenario.document.root.get("steps").into_iter().flat_map(Node::entries);
        let lists = timeline.step_lists.iter().zip(written);
        let mut dependent = Vec::new();
        for (list, (_, nodes)) in lists.filter(|(list, _)| list.actor != self.actor) {
            // A step that waits for the actor matters only if it holds up one with an effect.
            let mut waiting = Vec::new();
            for ((wait, index), node) in list.steps.iter().zip(nodes.items()) {
                let entry = &timeline.entries[*index];
                let need = self.need(wait);
                if need == Need::Notice {
                    break;
                } else if need == Need::Conduct
                    || self.follows_actor(entry)
                    || self.moves_actor(entry)
                {
                    waiting.push(entry);
                }
                if self.has_effect(entry, node) {
                    dependent.append(&mut waiting);
                }
            }
        }
        dependent
    }

    /// A pause has none. Nor has an entry of the actor's own, unless it may open a way.
    fn has_effect(&self, entry: &Entry, node: &Node) -> bool {
        let is_own = node.get("actor").and_then(Node::text) == Some(self.conduct.name);
        let opens_way = |command: &Command| {
            matches!(
                command,
                Command::SetKeys { .. } | Command::SetDisguise { .. } | Command::Teleport { .. }
            )
        };
        if is_own {
            entry.action.commands().iter().any(opens_way)
        } else {
            node.get("do").is_some()
        }
    }

    fn follows_actor(&self, entry: &Entry) -> bool {
        matches!(&entry.action, Action::Move(it) if it.goals.contains(&Goal::Actor(self.actor)))
    }

    fn moves_actor(&self, entry: &Entry) -> bool {
        matches!(&entry.action, Action::Move(it) if it.actor == self.actor)
    }

    fn need(&self, wait: &Wait) -> Need {
        match &wait.when {
            None => Need::Nothing,
            Some(Condition::State(claim)) => self.state_need(claim),
            Some(Condition::Event(claim, _)) => self.event_need(claim),
        }
    }

    fn state_need(&self, claim: &StateClaim) -> Need {
        let need = |&(aspect, wanted): &(Aspect, Wanted)| match aspect {
            _ if claim.actor == self.actor => Need::Conduct,
            Aspect::Distance(target) => Need::conduct_if(target == self.actor),
            Aspect::Awareness(target) if target == self.actor => {
                self.meter_need(wanted, claim.within)
            }
            Aspect::Awareness(_) | Aspect::Position | Aspect::Charges => Need::Nothing,
            Aspect::State
            | Aspect::Alert
            | Aspect::Belief
            | Aspect::Confidence
            | Aspect::Uncertainty => Need::conduct_if(self.disturbs()),
        };
        claim.checks.iter().map(need).max().unwrap_or(Need::Nothing)
    }

    fn meter_need(&self, wanted: Wanted, within: Scalar) -> Need {
        let fullest = self.conduct.awareness.min(Scalar::ratio(998, 1000));
        let accepts = |meter: Scalar| wanted.accepts(meter.into(), within);
        match accepts(Scalar::ZERO) {
            true => Need::conduct_if(!accepts(fullest)),
            false if accepts(fullest) || wanted.gap(Scalar::ZERO.into()) < fullest => Need::Conduct,
            false => Need::Notice,
        }
    }

    fn event_need(&self, claim: &EventClaim) -> Need {
        let Conduct { spawn, doors, lamps, lure, .. } = self.conduct;
        let may_be = |field, value: Value| claim.field(field).is_none_or(|it| it == value);
        let may_be_actor = |field| may_be(field, self.actor.into());
        let may_sound_like =
            |it: &Sound| may_be("sound", it.id.into()) && may_be("category", it.category.into());
        let footstep = spawn.footsteps.and_then(|it| self.scenario.rules().sound(it.sound));
        let is_target =
            claim.field("target").map_or(self.is_sole_intruder, |_| may_be_actor("target"));
        match claim.event {
            "glimpsed" if self.is_glimpsed() => Need::conduct_if(may_be_actor("target")),
            "glimpsed" | "spotted" | "lost_sight" | "found" | "unmasked" if is_target => {
                Need::Notice
            }
            "spawned" => Need::conduct_if(may_be_actor("actor")),
            "door" => Need::conduct_if(doors && may_be_actor("actor")),
            "lamp" => Need::conduct_if(lamps && may_be("on", false.into())),
            "noise" => Need::conduct_if(
                may_be_actor("owner") && footstep.into_iter().chain(lure).any(may_sound_like),
            ),
            "heard" => Need::conduct_if(lure.is_some_and(may_sound_like)),
            "discovered" => Need::conduct_if(lamps),
            "registered" | "forgot" | "alert" | "alert_floor" | "state" | "decided" | "attack" => {
                Need::conduct_if(self.disturbs())
            }
            _ => Need::Nothing,
        }
    }

    fn is_glimpsed(&self) -> bool {
        self.conduct.awareness > Scalar::HALF
    }

    /// Whether it may give NPCs cause to act, and still count as unnoticed.
    fn disturbs(&self) -> bool {
        self.conduct.lamps || self.conduct.lure.is_some() || self.is_glimpsed()
    }
}
