//! The verbs of a timeline.
//!
//! A new command needs an arm in the test below, which says what verb gives it.

use earwitness::Command;

use super::actions::{self, Context, actor};
use super::{actors, moves};
use crate::action::Action;
use crate::table::{Form, Table};

type Verb = Form<fn(&mut Table, &Context) -> Action>;

fn one(command: impl Into<Command>) -> Action {
    Action::Commands(vec![command.into()])
}

pub(super) const VERBS: &[Verb] = &[
    Verb {
        word: "move",
        meaning: "Moves an actor in a straight line from where it is. The first step is on the \
                  tick after `at`.",
        read: |t, context| Action::Move(moves::straight(t, context)),
    },
    Verb {
        word: "walk",
        meaning: "The same along a walking route: round walls, through doors and up stairs. The \
                  defaults are the actor's `walking`.",
        read: |t, context| Action::Move(moves::walk(t, context)),
    },
    Verb {
        word: "halt",
        meaning: "Ends an actor's move where it is, and drops the rest of its steps.",
        read: |t, _| Action::Halt(actor(t)),
    },
    Verb {
        word: "pose",
        meaning: "Says where an actor is on this tick, as a game does. Any key but `actor` can be \
                  a list, with a value for each tick from now on.",
        read: moves::poses,
    },
    Verb {
        word: "teleport",
        meaning: "Puts an actor somewhere, with no footsteps. It ends any move.",
        read: |t, context| {
            one(Command::teleport(actor(t), actions::destination(t, context, "Where.")))
        },
    },
    Verb { word: "face", meaning: "Turns an actor.", read: |t, _| actions::face(t) },
    Verb {
        word: "stance",
        meaning: "Changes an actor's stance.",
        read: |t, _| one(Command::set_stance(actor(t), t.need("stance", "The new stance."))),
    },
    Verb {
        word: "equip",
        meaning: "Changes all that an actor wears.",
        read: |t, _| {
            t.exactly_one(&["equipment"]);
            one(Command::set_equipment(actor(t), actors::equipment(t)))
        },
    },
    Verb {
        word: "gait",
        meaning: "Changes an actor's footsteps.",
        read: |t, _| {
            t.exactly_one(&["footsteps"]);
            let doc = "A table as for an actor, or `false`.";
            one(Command::set_footsteps(actor(t), actors::footsteps(t, doc)))
        },
    },
    Verb {
        word: "faction",
        meaning: "Changes an actor's side.",
        read: |t, _| one(Command::set_faction(actor(t), t.need("faction", "The new side."))),
    },
    Verb {
        word: "squad",
        meaning: "Moves an actor to another squad.",
        read: |t, _| one(Command::set_squad(actor(t), t.need("squad", "The new squad."))),
    },
    Verb {
        word: "profile",
        meaning: "Switches an actor to another profile, such as a phase. Memory carries over.",
        read: |t, _| {
            one(Command::set_profile(actor(t), t.need("profile", "The new profile, or `none`.")))
        },
    },
    Verb {
        word: "senses",
        meaning: "Turns an actor's senses off or on.",
        read: |t, _| one(Command::set_senses(actor(t), t.need("on", "Whether it perceives."))),
    },
    Verb {
        word: "patrol",
        meaning: "Changes a hunter's patrol route.",
        read: |t, _| {
            let doc = "The patrol, or `none` to stay where it is.";
            one(Command::set_patrol(actor(t), t.need("patrol", doc)))
        },
    },
    Verb {
        word: "charges",
        meaning: "Sets how many distractions an actor can throw.",
        read: |t, _| one(Command::set_charges(actor(t), t.need("charges", "How many."))),
    },
    Verb {
        word: "appearance",
        meaning: "Overrides the light on an actor, its concealment and the surface under it, \
                  until its next `appearance`.",
        read: |t, _| Action::Appearance { actor: actor(t), look: actions::look(t) },
    },
    Verb {
        word: "emit",
        meaning: "Makes a noise. It needs `actor`, `origin` or both.",
        read: |t, context| one(actions::emit(t, context)),
    },
    Verb {
        word: "throw",
        meaning: "Throws a distraction. It is rejected if the actor has too few charges.",
        read: |t, context| one(actions::throw(t, context)),
    },
    Verb {
        word: "stop",
        meaning: "Stops every live noise that has this sound and this owner.",
        read: |t, _| one(actions::stop(t)),
    },
    Verb {
        word: "damage",
        meaning: "Hurts an actor, which is evidence to it.",
        read: |t, _| one(actions::damage(t)),
    },
    Verb {
        word: "takedown",
        meaning: "Strikes an actor down, from any distance: `damage`, and its senses off. That ends \
                  its move and its steps.",
        read: actions::takedown,
    },
    Verb {
        word: "trigger",
        meaning: "Gives an NPC evidence directly, bypassing its senses.",
        read: |t, _| one(actions::trigger(t)),
    },
    Verb {
        word: "alert",
        meaning: "Sets an NPC's alert level, up or down.",
        read: |t, _| one(Command::set_alert(actor(t), t.need("alert", "The new level."))),
    },
    Verb { word: "forget", meaning: "Makes an NPC forget.", read: |t, _| one(actions::forget(t)) },
    Verb {
        word: "searched",
        meaning: "Says that an NPC searched for its belief and found nothing.",
        read: |t, _| one(Command::searched(actor(t))),
    },
    Verb {
        word: "out_of_place",
        meaning: "Marks an object, such as a body, for NPCs to notice.",
        read: |t, _| one(actions::out_of_place(t)),
    },
    Verb {
        word: "in_place",
        meaning: "Removes an object's `out_of_place` mark.",
        read: |t, _| one(Command::in_place(t.need("object", "Its name."))),
    },
    Verb {
        word: "open",
        meaning: "Opens a door.",
        read: |t, context| Action::Commands(actions::open(t, context)),
    },
    Verb {
        word: "close",
        meaning: "Closes a door, which is then no longer out of place.",
        read: |t, _| {
            let door = t.need("door", "The door.");
            one(actions::move_door(t, door, false))
        },
    },
    Verb {
        word: "lock",
        meaning: "Locks a door.",
        read: |t, _| one(Command::set_lock(t.need("door", "The door."), true)),
    },
    Verb {
        word: "unlock",
        meaning: "Unlocks a door.",
        read: |t, _| one(Command::set_lock(t.need("door", "The door."), false)),
    },
    Verb {
        word: "keys",
        meaning: "Changes all the keys that an actor carries.",
        read: |t, _| {
            t.exactly_one(&["keys"]);
            one(Command::set_keys(actor(t), actors::keys(t)))
        },
    },
    Verb {
        word: "hide",
        meaning: "Puts an actor in a hiding place, until it moves or is found.",
        read: |t, _| {
            one(Command::hide(
                actor(t),
                t.need("place", "The hiding place, or `none` to come out."),
            ))
        },
    },
    Verb {
        word: "alarm",
        meaning: "Raises the alarm for a whole area, or calls it off.",
        read: |t, _| one(actions::alarm(t)),
    },
    Verb {
        word: "lamp",
        meaning: "Switches a lamp.",
        read: |t, _| {
            let lamp = t.need("lamp", "The lamp.");
            one(Command::set_lamp(lamp, t.need("on", "Whether it is lit.")))
        },
    },
    Verb {
        word: "aim",
        meaning: "Moves or turns a lamp. Whoever carried it lets go.",
        read: |t, context| one(actions::aim(t, context)),
    },
    Verb {
        word: "carry",
        meaning: "Has an actor pick up a lamp, an object or a body, from wherever it is.",
        read: |t, _| {
            let carrier = actor(t);
            one(Command::carry(actions::load(t), Some(carrier)))
        },
    },
    Verb {
        word: "drop",
        meaning: "Puts down a lamp, an object or a body where its carrier stands.",
        read: |t, _| one(Command::carry(actions::load(t), None)),
    },
    Verb {
        word: "disguise",
        meaning: "Dresses an actor as one of another side. Whoever sees it change is not fooled.",
        read: |t, _| {
            one(Command::set_disguise(
                actor(t),
                t.need("faction", "The side, or `none` to take it off."),
            ))
        },
    },
    Verb {
        word: "break",
        meaning: "Breaks cells, or a piece of a mesh. It makes no noise by itself.",
        read: actions::breakage,
    },
    Verb {
        word: "restore",
        meaning: "Puts back a piece of a mesh.",
        read: |t, _| one(Command::set_broken(t.need("piece", "The piece."), false)),
    },
    Verb {
        word: "set_cell",
        meaning: "Changes what cells are made of.",
        read: |t, context| {
            let material = t.need("material", "What they become.");
            actions::set_cells(t, context, material)
        },
    },
    Verb {
        word: "spawn",
        meaning: "Brings in an actor as its table describes it.",
        read: |t, context| one(actions::spawn(t, context)),
    },
    Verb {
        word: "remove",
        meaning: "Takes an actor out.",
        read: |t, _| one(Command::remove(actor(t))),
    },
    Verb {
        word: "command",
        meaning: "Gives a command as a replay stores it. `replay --scenario` writes this for one \
                  that no verb can give, such as a game's mistake.",
        read: |t, _| Action::Stored(actions::stored(t)),
    },
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use earwitness::CommandKind;
    use earwitness::internal::ExhaustiveKind as Kind;

    use super::VERBS;
    use crate::{Overrides, Scenario};

    /// Each verb that is there to give a kind of command, with keys that make it do so.
    fn verbs_giving(kind: Kind) -> &'static [(&'static str, &'static str)] {
        match kind {
            Kind::Spawn => &[("spawn", "actor = 'a'")],
            Kind::Pose => &[
                ("move", "actor = 'a', to = [1, 0], speed = 1"),
                ("walk", "actor = 'a', to = [1, 0]"),
                ("pose", "actor = 'a', to = [1, 0]"),
                ("face", "actor = 'a', facing = [1, 0]"),
                ("appearance", "actor = 'a'"),
            ],
            Kind::Emit => &[
                ("emit", "actor = 'a', sound = 'voice'"),
                ("throw", "actor = 'a', sound = 'voice', to = [1, 0]"),
            ],
            Kind::Damage => &[("damage", "target = 'a'")],
            Kind::Trigger => &[("trigger", "actor = 'a', point = [1, 0]")],
            Kind::Remove => &[("remove", "actor = 'a'")],
            Kind::Teleport => &[("teleport", "actor = 'a', to = [1, 0]")],
            Kind::SetStance => &[("stance", "actor = 'a', stance = 'prone'")],
            Kind::SetEquipment => &[("equip", "actor = 'a', equipment = []")],
            Kind::SetFaction => &[("faction", "actor = 'a', faction = 'npc'")],
            Kind::SetSquad => &[("squad", "actor = 'a', squad = 'watch'")],
            Kind::SetProfile => &[("profile", "actor = 'a', profile = 'guard'")],
            Kind::SetSenses => &[("senses", "actor = 'a', on = false")],
            Kind::SetPatrol => &[("patrol", "actor = 'a', patrol = 'none'")],
            Kind::SetCharges => &[("charges", "actor = 'a', charges = 1")],
            Kind::StopNoise => &[("stop", "noise = 7")],
            Kind::StopSound => &[("stop", "sound = 'voice'")],
            Kind::SetAlert => &[("alert", "actor = 'a', alert = 'danger'")],
            Kind::Forget => &[("forget", "actor = 'a', piece = 0")],
            Kind::ForgetAll => &[("forget", "actor = 'a'")],
            Kind::Searched => &[("searched", "actor = 'a'")],
            Kind::OutOfPlace => &[("out_of_place", "object = 'body', point = [1, 0]")],
            Kind::InPlace => &[("in_place", "object = 'body'")],
            Kind::SetDoor => &[("open", "door = 'gate'"), ("close", "door = 'gate'")],
            Kind::SetLamp => &[("lamp", "lamp = 'torch', on = false")],
            Kind::SetCell => {
                &[("break", "cell = [1, 0]"), ("set_cell", "cell = [1, 0], material = 'wall'")]
            }
            Kind::SetBroken => &[("break", "piece = 'pane'"), ("restore", "piece = 'pane'")],
            Kind::SetFootsteps => &[("gait", "actor = 'a', footsteps = false")],
            Kind::SetLock => &[("lock", "door = 'gate'"), ("unlock", "door = 'gate'")],
            Kind::SetKeys => &[("keys", "actor = 'a', keys = 'gate'")],
            Kind::UseDoor => {
                &[("open", "actor = 'a', door = 'gate'"), ("close", "actor = 'a', door = 'gate'")]
            }
            Kind::Hide => &[("hide", "actor = 'a', place = 'none'")],
            Kind::OutOfPlaceAs => {
                &[("out_of_place", "object = 'body', point = [1, 0], alert = 'danger'")]
            }
            Kind::MoveLamp => &[("aim", "lamp = 'torch', facing = [1, 0]")],
            Kind::Carry => &[("carry", "actor = 'a', lamp = 'torch'"), ("drop", "lamp = 'torch'")],
            Kind::SetDisguise => &[("disguise", "actor = 'a', faction = 'npc'")],
            Kind::Alarm => &[("alarm", "alert = 'danger'")],
        }
    }

    /// The kinds of command that the world is given because of one entry.
    fn given_by(verb: &str, keys: &str) -> Vec<CommandKind> {
        let level = match keys.contains("'pane'") {
            true => {
                "shapes.pane = { shape = 'floor', points = [[0, 0], [1, 1]] }, pieces.pane = {}"
            }
            false => "map = '...', doors.gate.cells = [[2, 0]], lamps.torch.at = [0, 0]",
        };
        let text = format!(
            "duration = 2
            level = {{ {level} }}
            actors.a.at = [0, 0]
            timeline = [{{ at = 1, do = '{verb}', {keys} }}]"
        );
        let scenario = Scenario::from_source(verb, &text, &Overrides::default()).unwrap();
        let mut run = scenario.start();
        // The first tick spawns the actor.
        run.step();
        let mut kinds = Vec::new();
        while run.step() {
            kinds.extend(run.commands().iter().map(|command| command.kind()));
        }
        kinds.dedup();
        kinds
    }

    #[test]
    fn every_verb_gives_the_command_that_it_is_named_for() {
        let mut unnamed: BTreeSet<_> = VERBS.iter().map(|verb| verb.word).collect();
        assert_eq!(unnamed.len(), VERBS.len(), "two verbs have one word");
        for &kind in CommandKind::ALL {
            for (verb, keys) in verbs_giving(Kind::of(kind)) {
                assert_eq!(given_by(verb, keys), [kind], "{verb}");
                unnamed.remove(verb);
            }
        }
        let give_no_one_kind = ["command", "halt", "takedown"];
        assert_eq!(unnamed, give_no_one_kind.into());
    }
}
