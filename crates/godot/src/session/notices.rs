//! Events as signals, and as changes to nodes' properties. They wait until the world is not borrowed.

use earwitness::feedback::Presentation;
use earwitness::{CommandKind, Event, EventKind, Rejection, Scalar, Tick};
use earwitness_adapter::dynamic::{Field, views};
use earwitness_scenario::{EventLine, Glossary};
use godot::prelude::*;

use super::{Link, Running};
use crate::setup::without_game_moved;

pub(super) enum Notice {
    Signal { node: InstanceId, name: &'static str, arguments: Vec<Variant> },
    Set { node: InstanceId, property: &'static str, value: Variant },
}

/// An event, its field that names the node, that node's signal, and the fields that are its arguments.
#[rustfmt::skip]
const SIGNALS: [(EventKind, &str, &str, &[&str]); 19] = [
    (EventKind::Noise, "owner", "made_noise", &["sound", "loudness"]),
    (EventKind::Hit, "target", "was_hit", &["actor"]),
    (EventKind::Found, "target", "was_found", &["actor"]),
    (EventKind::Heard, "actor", "heard", &["sound", "point"]),
    (EventKind::Glimpsed, "actor", "glimpsed", &["target"]),
    (EventKind::Spotted, "actor", "spotted", &["target"]),
    (EventKind::LostSight, "actor", "lost_sight", &["target"]),
    (EventKind::Alert, "actor", "alert_changed", &["alert"]),
    (EventKind::State, "actor", "state_changed", &["state"]),
    (EventKind::Attack, "actor", "attacked", &["point"]),
    (EventKind::Hit, "actor", "hit", &["target"]),
    (EventKind::Countered, "target", "countered", &["actor"]),
    (EventKind::Decided, "actor", "decided", &["decision", "point"]),
    (EventKind::Discovered, "actor", "discovered", &["sense", "point"]),
    (EventKind::Unmasked, "actor", "unmasked", &["target", "giveaway"]),
    (EventKind::Door, "door", "moved", &["open", "actor"]),
    (EventKind::Lock, "door", "lock_changed", &["locked"]),
    (EventKind::Lamp, "lamp", "switched", &["on"]),
    (EventKind::Piece, "piece", "broken_changed", &["broken"]),
];

impl Notice {
    pub(super) fn set(node: InstanceId, property: &'static str, value: Variant) -> Self {
        Self::Set { node, property, value }
    }

    /// An earlier handler may have freed the node, or one of the arguments.
    pub(super) fn deliver(self) {
        let (Self::Signal { node, .. } | Self::Set { node, .. }) = self;
        let Ok(mut node) = Gd::<Node>::try_from_instance_id(node) else { return };
        match self {
            Self::Set { property, value, .. } => node.set(property, &value),
            Self::Signal { name, mut arguments, .. } => {
                let is_freed =
                    |it: &&mut Variant| it.get_type() == VariantType::OBJECT && !it.booleanize();
                arguments.iter_mut().filter(is_freed).for_each(|it| *it = Variant::nil());
                node.emit_signal(name, &arguments);
            }
        }
    }
}

impl Running {
    pub(super) fn announce_step(&mut self) {
        // First, so that every handler sees the doors and lamps of this tick.
        self.adopt_fixtures();
        let world = self.game.world();
        let mut notices = self.signals(world.last_tick(), world.events());
        if self.is_connected("cue_raised") {
            notices.extend(self.cues());
        }
        notices.push(self.own_signal("stepped", world.last_tick().to_variant()));
        self.notices.append(&mut notices);
    }

    pub(super) fn signals(&self, tick: Tick, events: &[Event]) -> Vec<Notice> {
        let wants_all = self.is_connected("event_occurred");
        let mut notices = Vec::new();
        for event in events {
            let line = EventLine::on_tick(tick, self.game.world().tick_rate(), event);
            self.log_if_a_bug(event, &line);
            let record = views::event_line(&line);
            for &(_, subject, name, keys) in SIGNALS.iter().filter(|row| row.0 == event.kind()) {
                let link = self.link_in(&record, subject);
                if let Some(link) = link.filter(|link| {
                    link.member.has_signal(name) && link.member.has_connections(name)
                }) {
                    let arguments =
                        keys.iter().map(|key| self.typed_argument(&record, key)).collect();
                    notices.push(Notice::Signal { node: link.id, name, arguments });
                }
            }
            notices.extend(
                wants_all.then(|| self.own_signal("event_occurred", self.variant(&record))),
            );
        }
        notices
    }

    /// The node that one of an event's fields names.
    pub(super) fn link_in(&self, record: &Field, key: &'static str) -> Option<&Link> {
        match *record.get(key)? {
            Field::Actor(actor) => self.roster.link_of(actor),
            Field::Name(id) => self.roster.named(key, &self.vocabulary.name(id)),
            _ => None,
        }
    }

    /// An actor with no node is null here, and not its name.
    fn typed_argument(&self, record: &Field, key: &str) -> Variant {
        match record.get(key) {
            Some(&Field::Actor(actor)) => self.roster.node_of(actor).to_variant(),
            field => field.map(|field| self.variant(field)).unwrap_or_default(),
        }
    }

    pub(crate) fn presentation(&self) -> Presentation {
        let mut presentation = Presentation::default();
        presentation.ring_seconds = Scalar::from_f64(self.options.ring_seconds).unwrap_or_default();
        presentation.haptic_scale = Scalar::from_f64(self.options.haptic_scale).unwrap_or_default();
        presentation
    }

    fn cues(&self) -> impl Iterator<Item = Notice> {
        let world = self.game.world();
        let presentation = self.presentation();
        world.events().iter().filter_map(move |event| {
            let mut cue = self.dictionary(&views::cue(presentation.cue(world, event)?));
            cue.set("event", &StringName::from(event.name()));
            Some(self.own_signal("cue_raised", cue.to_variant()))
        })
    }

    fn log_if_a_bug(&self, event: &Event, line: &EventLine) {
        let Event::Rejected { reason, command, .. } = *event else { return };
        let rules = self.game.world().rules();
        let known: Vec<&str> = match reason {
            // These are part of play.
            Rejection::Locked | Rejection::NoCharges => return,
            Rejection::UnknownSound => rules.sounds.iter().map(|it| &*it.name).collect(),
            Rejection::UnknownStance => rules.stances.iter().map(|it| &*it.name).collect(),
            Rejection::UnknownEquipment => rules.equipment.iter().map(|it| &*it.name).collect(),
            Rejection::UnknownProfile => rules
                .profiles
                .iter()
                .map(|it| &*it.name)
                .filter(|it| without_game_moved(it) == *it)
                .collect(),
            _ => Vec::new(),
        };
        let actor = Glossary::new(self.game.world(), self.game.names()).text(line.get("actor"));
        let what = match command {
            Some(CommandKind::Spawn) => format!("{actor} is left out of the world"),
            Some(command) if event.actor().is_some() => {
                format!("the command `{command}` for {actor} did nothing")
            }
            Some(command) => format!("the command `{command}` did nothing"),
            None => "a limit was reached".to_owned(),
        };
        let choices = if known.is_empty() {
            String::new()
        } else {
            format!(". The world has {}", known.join(", "))
        };
        godot_warn!("Earwitness: {what}: {reason}{choices}");
    }

    fn is_connected(&self, signal: &str) -> bool {
        Gd::<Node>::from_instance_id(self.node).has_connections(signal)
    }

    fn own_signal(&self, name: &'static str, argument: Variant) -> Notice {
        Notice::Signal { node: self.node, name, arguments: vec![argument] }
    }
}
