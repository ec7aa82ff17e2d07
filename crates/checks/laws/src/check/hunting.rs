//! The laws of the hunter.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::internal::Nav;
use earwitness::{
    ActorId, ActorView, Alert, Cell, Command, Event, FactionId, Level, Load, Scalar, State, Strike,
    Tick, Vec3, World,
};

use super::{Checked, Trial, mesh};

/// Longer than any chain of tame or built-in settings, with a walk home across the map.
const QUIET_WITHIN_SECONDS: i32 = 600;
/// Longer than any tame delay, so that nothing is still on its way to a memory.
const QUIET_FOR_SECONDS: i32 = 3;

/// Ends the episode in peace, and waits.
pub(super) fn the_world_goes_quiet(trial: &mut Trial<'_>) -> Checked {
    if trial.episode.is_wild {
        return Ok(());
    }
    let mut world = trial.episode.excerpt(&mut trial.dice, 0).0.clone();
    let friends = world.actors().map(|it| Command::set_faction(it.id(), FactionId::named("peace")));
    let mut commands: Vec<_> = friends.collect();
    commands.extend(world.noises().map(|noise| Command::stop_noise(noise.id)));
    trial.episode.step(&mut world, &commands);

    let [within, lasting] =
        [QUIET_WITHIN_SECONDS, QUIET_FOR_SECONDS].map(|it| world.tick_rate().ticks(it.into()));
    let start = world.tick();
    let mut last_stir = world.tick();
    while world.tick() < last_stir + lasting {
        trial.episode.step(&mut world, &[]);
        if let Some(actor) = world.actors().find(is_restless) {
            last_stir = world.tick();
            let mind = actor.mind();
            ensure!(trial, start, last_stir < start + within, "{actor:?} never settles: {mind:?}");
        }
    }
    Ok(())
}

fn is_restless(actor: &ActorView<'_>) -> bool {
    actor.mind().is_some_and(|mind| {
        let is_idle = mind.state().is_none_or(|state| state == State::Idle);
        !is_idle || mind.alert() != Alert::Free || mind.belief().is_some()
    })
}

/// A hunter's state as its events tell it.
#[derive(Clone, Copy, Debug, Default)]
struct Stage {
    state: State,
    /// When its warning ends, by the profile that it began with.
    warned_until: Tick,
    strike: Option<Strike>,
}

pub(super) fn reaction_window(trial: &mut Trial<'_>) -> Checked {
    let mut stages = BTreeMap::<ActorId, Stage>::new();
    for moment in &trial.episode.moments {
        let tick = moment.tick;
        for event in &moment.events {
            let Some(actor) = event.actor() else { continue };
            let stage = stages.entry(actor).or_default();
            let was = *stage;
            let holds = match *event {
                Event::State { state, .. } => {
                    *stage = entered(&moment.after, actor, state, was);
                    may_enter(state, was, tick)
                }
                Event::Attack { strike, .. } => {
                    (was.state, was.warned_until, was.strike)
                        == (State::Attacking, tick, Some(strike))
                }
                Event::Hit { .. } => was.state == State::Attacking,
                Event::Removed { .. } | Event::Profile { profile: None, .. } => {
                    stages.remove(&actor);
                    continue;
                }
                _ => continue,
            };
            ensure!(trial, tick, holds, "{event:?} follows {was:?}");
        }
        for actor in moment.after.actors() {
            let Some(state) = actor.mind().and_then(|mind| mind.state()) else { continue };
            let told = stages.get(&actor.id()).map_or(State::Idle, |stage| stage.state);
            ensure!(trial, tick, state == told, "{:?} is {state} with no event", actor.id());
        }
    }
    Ok(())
}

fn entered(world: &World, actor: ActorId, state: State, was: Stage) -> Stage {
    let mind = world.mind(actor);
    let hunter = mind.and_then(|mind| mind.profile().hunter).unwrap_or_default();
    let seconds = match state {
        State::Noticed => hunter.notice_seconds,
        State::Locked => hunter.lock_seconds,
        _ => return Stage { state, ..was },
    };
    let warned_until = world.last_tick() + world.tick_rate().ticks(seconds).max(1);
    Stage { state, warned_until, strike: mind.and_then(|mind| mind.strike()) }
}

fn may_enter(state: State, was: Stage, tick: Tick) -> bool {
    use State::{Attacking, Covering, Investigating, Pursuing, Searching, Watching};
    match (was.state, state) {
        (State::Noticed, Investigating | Covering | State::Fleeing | State::Fetching) => {
            tick >= was.warned_until
        }
        (State::Locked, Attacking) => tick == was.warned_until,
        (from, Investigating) => {
            matches!(from, Searching | Attacking | Watching | Pursuing | Covering)
        }
        (from, State::Locked) => matches!(from, Investigating | Watching | Attacking),
        (from, Searching) => matches!(from, Investigating | Attacking | Watching | Pursuing),
        (from, Watching | Covering) => from == Investigating,
        (from, Pursuing) => matches!(from, Investigating | Watching | Attacking),
        (_, Attacking) => false,
        _ => true,
    }
}

/// No actor opens a locked door without its key.
pub(super) fn locks_hold(trial: &mut Trial<'_>) -> Checked {
    for moment in &trial.episode.moments {
        let level = moment.after.level();
        for event in &moment.events {
            let &Event::Door { door, open: true, actor: Some(id), .. } = event else { continue };
            let (Some(actor), Some(fixture)) = (moment.after.actor(id), level.door(door)) else {
                continue;
            };
            let is_about_keys = |it: &Command| {
                it.actor() == Some(id) && !matches!(it, Command::UseDoor { .. } | Command::Pose(_))
            };
            let has_key =
                actor.keys().contains(&fixture.key()) || moment.commands.iter().any(is_about_keys);
            ensure!(
                trial,
                moment.tick,
                level.is_locked(door) == Some(false) || has_key,
                "{event:?} with no key"
            );
        }
    }
    Ok(())
}

/// A hunter that `watches` never searches for what it can see, and nobody is calmer than their floor.
pub(super) fn settings_are_kept(trial: &mut Trial<'_>) -> Checked {
    for moment in &trial.episode.moments {
        for (actor, mind) in moment.after.actors().filter_map(|it| Some((it.id(), it.mind()?))) {
            let floor = mind.alert_floor().unwrap_or_default().0;
            ensure!(trial, moment.tick, mind.alert() >= floor, "{actor:?} is below {floor}");
            let is_vain = mind.profile().hunter.is_some_and(|hunter| hunter.watches)
                && mind.state() == Some(State::Searching)
                && mind.target().is_some();
            ensure!(trial, moment.tick, !is_vain, "{actor:?} searches for a target in view");
        }
    }
    Ok(())
}

/// A hunter that the engine moves never steps from open ground into a wall or off the map.
pub(super) fn hunters_keep_out_of_walls(trial: &mut Trial<'_>) -> Checked {
    if trial.episode.is_on_mesh() {
        return mesh::bodies::hunters_keep_out_of_walls(trial);
    }
    // Those on their way out of a place with no footing, which may lead through air and walls.
    let mut stranded = BTreeSet::new();
    for (before, moment) in trial.episode.steps().filter(|step| step.0.level().has_map()) {
        let level = moment.after.level();
        for actor in moment.after.actors() {
            let id = actor.id();
            let to = actor.position();
            let Some(from) = before.actor(id).map(|actor| actor.position()) else { continue };
            let is_own_move = moment.commands.iter().all(|command| command.actor() != Some(id))
                && moment.after.carrier_of(Load::Body(id)).is_none();
            if !has_footing(level, from) {
                stranded.insert(id);
            } else if level.cell_at(from).is_some_and(|cell| level.is_walkable(cell)) {
                stranded.remove(&id);
            }
            let takes_link = is_on_link(level, to) || Nav::of(level).is_on_stairs(from);
            if from != to && is_own_move && !stranded.contains(&id) && !takes_link {
                ensure!(
                    trial,
                    moment.tick,
                    is_open(level, to),
                    "{id:?} went from {from:?} to {to:?}"
                );
            }
        }
    }
    Ok(())
}

/// Whether a point is on ground or can drop to some. From anywhere else, as from inside a wall, a
/// hunter takes the shortest way out.
fn has_footing(level: &Level, point: Vec3) -> bool {
    let Some(cell) = level.cell_at(point) else { return false };
    let is_air = |&cell: &Cell| level.material_in(cell).is_some_and(|it| it.walkable);
    (cell.row..).map(|row| Cell { row, ..cell }).take_while(is_air).any(|it| level.is_walkable(it))
}

pub(super) fn is_open(level: &Level, point: Vec3) -> bool {
    let nudge = level.plan().cell * Scalar::ratio(1, 10_000);
    // A point on a face belongs to the side that can be walked.
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(|(x, z)| {
        let cell = level.cell_at(point + Vec3::ground(x, z) * nudge);
        cell.and_then(|cell| level.material_in(cell)).is_some_and(|material| material.walkable)
    })
}

/// A link is a straight way, a cell wide, through whatever lies between its ends.
pub(super) fn is_on_link(level: &Level, point: Vec3) -> bool {
    level.plan().links.iter().filter(|link| link.walkable).any(|link| {
        let nearest = point.nearest_on(level.centre(link.from), level.centre(link.to));
        nearest.is_within(level.plan().cell * Scalar::HALF, point)
    })
}
