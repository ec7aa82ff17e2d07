//! The laws of distance and of walls.

use std::collections::BTreeMap;

use earwitness::{
    ActorId, Alert, Cell, Emit, Event, Level, LevelPlan, MaterialId, Occlusion, Scalar, Tick, Vec3,
    World,
};

use super::probe::{Reading, probe};
use super::{Checked, Trial, follows_owner, mesh};
use crate::random::{self, open_point, point_in};

impl<'a> Trial<'a> {
    pub(super) fn probe(&mut self, level: &Level, ends: [Vec3; 2]) -> [Reading; 2] {
        let occlusion = self.dice.pick(&[Occlusion::Path, Occlusion::Blocked]);
        probe(
            level,
            ends,
            occlusion,
            self.dice.maybe(60, |dice| dice.tenths(2, 30)).unwrap_or_default(),
        )
    }

    /// A level as it stood on some tick, and two open points in it. In a mesh, any points will do.
    pub(super) fn open_pair(&mut self) -> Option<(Tick, &'a Level, [Vec3; 2])> {
        let world = self.episode.excerpt(&mut self.dice, 0).0;
        let level = world.level();
        let mut end = || match level.is_mesh() {
            true => Some(random::point(&mut self.dice, level)),
            false => open_point(&mut self.dice, level),
        };
        Some((world.tick(), level, [end()?, end()?]))
    }
}

pub(super) fn reciprocity(trial: &mut Trial<'_>) -> Checked {
    // A mesh has more kinds of place.
    for _ in 0..trial.samples(if trial.episode.is_on_mesh() { 8 } else { 40 }) {
        let Some((tick, level, ends)) = trial.open_pair() else { continue };
        let [there, back] = trial.probe(level, ends);
        ensure!(trial, tick, there == back, "between {ends:?}, one has {there:?} and one {back:?}");
        let [a, b] = ends.map(|end| level.raised(end, trial.dice.tenths(0, 20)));
        let there = level.sight(a, b);
        let back = level.sight(b, a);
        ensure!(trial, tick, there == back, "{a:?} sees {there:?} of {b:?}, but is seen {back:?}");
    }
    Ok(())
}

pub(super) fn loss_is_never_negative(trial: &mut Trial<'_>) -> Checked {
    nothing_arrives_louder(trial)?;
    for _ in 0..trial.samples(60) {
        match trial.episode.is_on_mesh() {
            true => (0..8).try_for_each(|_| mesh::lines::closing_gates_shortens_nothing(trial))?,
            false => closing_doors_shortens_nothing(trial)?,
        }
        louder_is_no_less_audible(trial)?;
    }
    Ok(())
}

fn nothing_arrives_louder(trial: &mut Trial<'_>) -> Checked {
    let mut noises = BTreeMap::new();
    for (before, moment) in trial.episode.steps() {
        for event in &moment.events {
            if let Event::Noise { noise, .. } = event {
                noises.insert(noise.id, noise);
            }
            let Event::Heard { actor, noise, sound, result, .. } = event else { continue };
            let noise = noises[noise];
            let is_boosted = before.rules().sound(*sound).is_some_and(|it| it.power_boost);
            let holds = is_boosted || result.power <= noise.loudness;
            ensure!(trial, moment.tick, holds, "{noise:?} arrived louder: {event:?}");
            // With no command about it, a listener heard from where the last tick left it.
            let is_still = moment.commands.iter().all(|command| command.actor() != Some(*actor));
            if let Some(at) = before.actor(*actor).filter(|_| is_still).map(|it| it.position()) {
                // One that follows its owner is where the tick left it, which is unknown once it is over.
                let live = moment.after.noises().find(|live| live.id == noise.id);
                let Some(noise) = live.or(Some(noise).filter(|it| !follows_owner(before, it)))
                else {
                    continue;
                };
                let line = at.distance(noise.source_for(at));
                ensure!(trial, moment.tick, result.distance >= line, "{event:?} is {line:?} away");
            }
        }
    }
    Ok(())
}

fn closing_doors_shortens_nothing(trial: &mut Trial<'_>) -> Checked {
    let Some((tick, level, [a, b])) = trial.open_pair() else { return Ok(()) };
    let loss = |level: &Level, cell| level.material_in(cell)?.sound_loss;
    let or_endless = |metres: Option<Scalar>| metres.unwrap_or(Scalar::MAX);
    for door in &level.plan().doors {
        let [mut open, mut closed] = [level.clone(), level.clone()];
        open.set_door(door.id(), true);
        closed.set_door(door.id(), false);
        // A curtain drawn on a wall is a door that does shorten a distance.
        let muffles =
            |&cell: &Cell| or_endless(loss(&closed, cell)) >= or_endless(loss(&open, cell));
        let is_end = |&cell: &Cell| [a, b].iter().any(|&end| level.cell_at(end) == Some(cell));
        if door.cells.iter().all(|cell| muffles(cell) && !is_end(cell)) {
            let [open, closed] = [open, closed].map(|it| or_endless(it.sound_distance(a, b)));
            let name = &door.name;
            ensure!(
                trial,
                tick,
                closed >= open,
                "{name} takes {a:?} to {b:?} from {open} to {closed}"
            );
        }
    }
    Ok(())
}

fn louder_is_no_less_audible(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let dice = &mut trial.dice;
    let world = episode.excerpt(dice, 0).0;
    let Some(sound) = dice.any(&world.rules().sounds) else { return Ok(()) };
    let emit = Emit::new(sound.id).at(random::point(dice, world.level()));
    let [soft, loud] = [dice.tenths(1, 15), dice.tenths(15, 40)].map(|scale| {
        let mut world = world.clone();
        episode.step(&mut world, &[emit.scaled(scale).into()]);
        levels_reached(&world)
    });
    let (Some(soft), Some(loud)) = (soft, loud) else { return Ok(()) };
    for (actor, level) in &soft {
        let louder = loud.get(actor);
        let holds = louder >= Some(level);
        ensure!(
            trial,
            world.tick(),
            holds,
            "{emit:?} takes {actor:?} to {level}, or {louder:?} if louder"
        );
    }
    Ok(())
}

/// The level that the last step's ownerless noise reached in each listener. `None` if it was refused.
fn levels_reached(world: &World) -> Option<BTreeMap<ActorId, Alert>> {
    let id = world.events().iter().find_map(|event| match event {
        Event::Noise { noise, .. } if noise.owner.is_none() => Some(noise.id),
        _ => None,
    })?;
    let levels = world.events().iter().filter_map(|event| match *event {
        Event::Heard { actor, noise, result, .. } if noise == id => Some((actor, result.alert)),
        _ => None,
    });
    Some(levels.collect())
}

/// Cuts the episode's map with a diagonal wall and opaque floors, and listens across them.
pub(super) fn watertight(trial: &mut Trial<'_>) -> Checked {
    if trial.episode.is_on_mesh() {
        return mesh::lines::watertight(trial);
    }
    let plan = trial.episode.start.level().plan();
    if plan.floors.is_empty() {
        return Ok(());
    }
    let shift = trial.dice.below(plan.columns);
    let is_mirrored = trial.dice.one_in(2);
    let side = |cell: Cell| {
        let row = if is_mirrored { plan.rows - 1 - cell.row } else { cell.row };
        (cell.column + plan.rows / 2).cmp(&(row + shift))
    };
    let level = partitioned(plan, |cell| side(cell).is_eq());
    for _ in 0..trial.samples(12) {
        let a = random::cell(&mut trial.dice, &level);
        // Neighbours across a corner are the likeliest to leak.
        let mut near = |at: u32| (at + trial.dice.below(3)).saturating_sub(1);
        let near = Cell { column: near(a.column), row: near(a.row), floor: near(a.floor) };
        let anywhere = random::cell(&mut trial.dice, &level);
        let b = trial.dice.pick(&[near, anywhere]);
        let is_open = |cell| level.material_in(cell).is_some_and(|it| it.id() == MaterialId::FLOOR);
        if is_open(a) && is_open(b) && (a.floor != b.floor || side(a) != side(b)) {
            let ends = [a, b].map(|cell| point_in(&mut trial.dice, &level, cell));
            let found = trial.probe(&level, ends);
            ensure!(trial, 0, found == [Reading::default(); 2], "between {ends:?}: {found:?}");
        }
    }
    Ok(())
}

fn partitioned(plan: &LevelPlan, is_wall: impl Fn(Cell) -> bool) -> Level {
    let mut plan = plan.clone();
    plan.links.clear();
    plan.doors.clear();
    plan.floors.iter_mut().for_each(|floor| floor.sound_loss = None);
    let floors = plan.floors.len() as u32;
    let columns = plan.columns;
    let rows = plan.rows;
    let mut level = Level::new(plan).expect("it has only lost its links and doors");
    for index in 0..floors * rows * columns {
        let cell =
            Cell::new(index % columns, index / columns % rows).on_floor(index / columns / rows);
        if is_wall(cell) {
            level.set_cell(cell, MaterialId::WALL);
        }
    }
    level
}
