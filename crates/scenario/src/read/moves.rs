//! The keys of the verbs that move an actor.

use earwitness::limits::MAX_SPEED;
use earwitness::{ActorId, Cell, Pose, Scalar, Vec3};

use super::actions::{Context, actor};
use crate::action::{Action, Goal, Move, Pace, Walking};
use crate::table::{Direction, OneOrMore, Readable, Table};

pub(super) fn straight(t: &mut Table, context: &Context) -> Move {
    let actor = actor(t);
    let goals = goals(t, context, actor);
    let until = until(t, context);
    let speed = t.get("speed", "Metres a second, in place of `until`. Above 0.");
    t.exactly_one(if context.at.is_some() { &["until", "speed"] } else { &["speed"] });
    t.check(|check| check.positive("speed", speed.unwrap_or(Scalar::ONE), MAX_SPEED));
    let (facing, turns) = facing(t);
    Move {
        actor,
        goals,
        pace: until.unwrap_or(Pace::Speed(speed.unwrap_or_default())),
        facing,
        turns,
        on_ground: t.or(
            "on_ground",
            true,
            "With `false` it jumps or falls, and makes no footsteps.",
        ),
        is_carried: t.or(
            "carried",
            false,
            "With `true` it rides a platform: no footsteps, and no speed of its own.",
        ),
        is_rigid: t.or(
            "straight",
            false,
            "With `true` it does not follow the ground of a mesh from one end to the other.",
        ),
        walking: None,
    }
}

pub(super) fn walk(t: &mut Table, context: &Context) -> Move {
    let actor = actor(t);
    let goals = goals(t, context, actor);
    let until = until(t, context);
    let mut walking = context.actors.get(&actor).map(|it| it.walking).unwrap_or_default();
    self::walking(t, &mut walking);
    t.at_most_one(&["until", "speed"]);
    if until.is_some() && goals.iter().any(|goal| matches!(goal, Goal::Actor(_))) {
        t.fail("until", "cannot be kept to by one who follows an actor; give `speed`");
    }
    let pace = until.unwrap_or(Pace::Speed(walking.speed));
    let (facing, turns) = facing(t);
    Move {
        actor,
        goals,
        pace,
        facing,
        turns,
        on_ground: true,
        is_carried: false,
        is_rigid: false,
        walking: Some(walking),
    }
}

pub(super) fn walking(t: &mut Table, walking: &mut Walking) {
    t.set("speed", &mut walking.speed, "Metres a second. Above 0.");
    t.set(
        "opens_doors",
        &mut walking.opens_doors,
        "Whether it opens the doors that are unlocked, or whose keys it has.",
    );
    t.set("shuts_doors", &mut walking.shuts_doors, "Whether it shuts those behind it.");
    t.set(
        "door_time",
        &mut walking.door_seconds,
        "Seconds that it stands to open or shut one: at least a tick.",
    );
    t.set("door_sound", &mut walking.door_sound, "A sound that it makes as a door moves.");
    t.set("stop_short", &mut walking.stop_short, "How near it comes to an actor, in metres.");
    t.check(|check| {
        check.positive("speed", walking.speed, MAX_SPEED)?;
        check.seconds("door_time", walking.door_seconds)?;
        check.length("stop_short", walking.stop_short)
    });
}

fn goals(t: &mut Table, context: &Context, mover: ActorId) -> Vec<Goal> {
    let goals = t.get::<OneOrMore<Goal>>("to", "A point or an actor, or a list of them.");
    let doc = "A cell's centre, or a list of them, in place of `to`.";
    let cells = t.get::<OneOrMore<Cell>>("to_cell", doc).unwrap_or_default().0;
    t.exactly_one(&["to", "to_cell"]);
    cells.iter().for_each(|&cell| context.draft.check_cell(t, "to_cell", cell));
    let centres = cells.into_iter().map(|cell| Goal::Point(context.draft.level.centre(cell)));
    let goals = goals.map_or_else(|| centres.collect(), |goals| goals.0);
    if goals.contains(&Goal::Actor(mover)) {
        t.fail("to", "names the actor who is to go");
    }
    goals
}

fn until(t: &mut Table, context: &Context) -> Option<Pace> {
    let until = t.get::<Scalar>("until", "When it arrives, in seconds.")?;
    let Some(at) = context.at else {
        t.fail("until", "needs a fixed time to start from; give `speed`");
        return None;
    };
    t.check(|check| {
        check.that("until", until > at, format_args!("must be after `at`, which is {at}"))?;
        check.seconds("until", until)
    });
    Some(Pace::Ticks(context.rate.tick_at(until).saturating_sub(context.rate.tick_at(at)).max(1)))
}

/// The way to face, and whether it turns at all.
fn facing(t: &mut Table) -> (Option<Vec3>, bool) {
    let doc =
        "The way that it faces. By default, the way that it goes. With `none` it does not turn.";
    let facing = t.get::<Option<Direction>>("facing", doc);
    (facing.flatten().map(|facing| facing.0), !matches!(facing, Some(None)))
}

pub(super) fn poses(t: &mut Table, context: &Context) -> Action {
    let actor = actor(t);
    let points = t.need::<OneOrMore<Vec3>>("to", "Where its feet are.").0;
    let mut poses: Vec<_> = points.into_iter().map(|at| Pose::new(actor, at)).collect();
    let mut column = Column { t, poses: &mut poses };
    column.read("facing", "By default it does not turn.", |pose, facing: Direction| {
        pose.facing = Some(facing.0)
    });
    column.read("speed", "Its own speed, if that is not how far it moved.", |pose, speed| {
        pose.speed = Some(speed)
    });
    column.read("on_ground", "With `false` it makes no footsteps.", |pose, it| pose.on_ground = it);
    column.read("light", "As for `appearance`.", |pose, light| pose.light = Some(light));
    column.read("concealment", "As for `appearance`.", |pose, it| pose.concealment = it);
    column.read("surface", "As for `appearance`.", |pose, surface| pose.surface = Some(surface));
    t.check(|check| {
        poses.iter().try_for_each(|pose| {
            check.speed("speed", pose.speed.unwrap_or_default())?;
            check.fraction("light", pose.light.unwrap_or_default())?;
            check.fraction("concealment", pose.concealment)
        })
    });
    let hold =
        t.or("hold", Scalar::ZERO, "Seconds for which the last pose is given again on each tick.");
    t.check(|check| check.seconds("hold", hold));
    Action::Poses(poses, context.rate.ticks(hold))
}

/// A key with one value for all of some poses, or one for each.
struct Column<'c, 'a, 'd> {
    t: &'c mut Table<'a, 'd>,
    poses: &'c mut [Pose],
}

impl Column<'_, '_, '_> {
    fn read<T: Readable + Copy>(
        &mut self,
        key: &'static str,
        doc: &str,
        set: impl Fn(&mut Pose, T),
    ) {
        let Some(OneOrMore(values)) = self.t.get::<OneOrMore<T>>(key, doc) else { return };
        let [given, points] = [values.len(), self.poses.len()];
        if given != 1 && given != points {
            self.t.fail(key, format_args!("has {given} values, but `to` has {points}"));
        }
        self.poses
            .iter_mut()
            .zip(values.iter().cycle())
            .for_each(|(pose, &value)| set(pose, value));
    }
}
