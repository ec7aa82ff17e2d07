//! The laws that say two meshes are the same mesh.

use std::ops::ControlFlow;

use earwitness::{Acoustics, Bake, Level, LevelPlan, Scalar, Vec3, World};

use super::{baked, mesh_of, up};
use crate::check::portrait::portraits;
use crate::check::{Checked, Trial};
use crate::dice::Dice;
use crate::random::{self, scramble};

fn world_on(level: Level, start: &World) -> World {
    World::new(start.rules().clone(), level, start.seed()).expect("it was built once")
}

fn checksum(level: &Level) -> Option<u64> {
    level.bake().map(Bake::checksum)
}

pub(crate) fn a_stored_bake_is_the_same(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let plan = episode.start.level().plan();
    let bake = Bake::new(plan, &mut |_| ControlFlow::Continue(())).expect("it was baked once");
    let bytes = bake.to_bytes();
    let loaded = Bake::from_bytes(&bytes).and_then(|bake| Level::with_bake(plan.clone(), &bake));
    let level = loaded.map_err(|cause| trial.breach(0, cause.to_string()))?;
    let is_same = checksum(&level) == checksum(episode.start.level())
        && level.bake().map(Bake::to_bytes) == Some(bytes);
    ensure!(trial, 0, is_same, "it loads as {:?}", level.bake());
    let mut world = world_on(level, &episode.start);
    episode.moments.iter().try_for_each(|moment| trial.repeat(&mut world, &moment.commands, moment))
}

/// The plan's checksum differs, and so the world's does, but nothing that happens may.
pub(crate) fn only_the_shape_counts(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let level = baked(rearranged(&mut trial.dice, episode.start.level().plan()));
    ensure!(trial, 0, checksum(&level) == checksum(episode.start.level()), "the bakes differ");
    let mut world = world_on(level, &episode.start);
    for moment in &episode.moments {
        trial.same_items(
            moment.tick,
            &moment.events,
            episode.step(&mut world, &moment.commands),
        )?;
        trial.same_items(moment.tick, &portraits(&moment.after), &portraits(&world))?;
    }
    Ok(())
}

fn rearranged(dice: &mut Dice, plan: &LevelPlan) -> LevelPlan {
    let mut plan = plan.clone();
    dice.shuffle(&mut plan.materials);
    dice.shuffle(&mut plan.doors);
    dice.shuffle(&mut plan.pieces);
    dice.shuffle(&mut plan.lamps);
    let mesh = mesh_of(&mut plan);
    for index in 0..mesh.parts.len() {
        let part = &mut mesh.parts[index];
        scramble(dice, part);
        let mut rest = part.clone();
        rest.triangles = part.triangles.split_off(dice.index(part.triangles.len()));
        mesh.parts.push(rest);
    }
    dice.shuffle(&mut mesh.parts);
    dice.shuffle(&mut mesh.links);
    plan
}

/// A level whose doors and pieces have been changed answers as one that was planned so.
pub(crate) fn a_change_equals_a_plan(trial: &mut Trial<'_>) -> Checked {
    let dice = &mut trial.dice;
    let mut changed = trial.episode.start.level().clone();
    let mut plan = changed.plan().clone();
    for door in &mut plan.doors {
        changed.set_door(door.id(), dice.one_in(2));
        door.open = dice.one_in(2);
        changed.set_door(door.id(), door.open);
    }
    for piece in &mut plan.pieces {
        changed.set_broken(piece.id(), dice.one_in(2));
        piece.broken = dice.one_in(2);
        changed.set_broken(piece.id(), piece.broken);
    }
    let planned = baked(plan);
    ensure!(trial, 0, checksum(&planned) == checksum(&changed), "the bakes differ");
    for _ in 0..trial.samples(5) {
        let [a, b] = [(); 2].map(|()| random::point(&mut trial.dice, &changed));
        let [one, other] = [&changed, &planned].map(|level| {
            let lines = (level.sight(a + up(Scalar::ONE), b), level.is_unobstructed(a, b));
            let ground = (level.ground_below(a), level.light_at(a), level.route(a, b));
            (lines, ground, level.sound_distance(a, b))
        });
        ensure!(trial, 0, one == other, "from {a:?} to {b:?}: {one:?}, or if planned {other:?}");
    }
    Ok(())
}

/// One `Acoustics` is asked about a few points, while gates change and other levels take turns.
pub(crate) fn warm_acoustics_equal_cold(trial: &mut Trial<'_>) -> Checked {
    let level = trial.episode.start.level();
    let mut plan = level.plan().clone();
    // It has the same triangles and gates, and only its losses tell it apart.
    for loss in plan.materials.iter_mut().map(|material| &mut material.sound_loss) {
        *loss = loss.map(|loss| loss * Scalar::HALF).or(Some(Scalar::ONE));
    }
    let mut levels = [level.clone(), baked(plan), Level::default()];
    let points: [Vec3; 6] = std::array::from_fn(|_| random::point(&mut trial.dice, level));
    let mut sound = (points[0], Scalar::MAX);
    let mut warm = Acoustics::default();
    for _ in 0..trial.samples(1) {
        let dice = &mut trial.dice;
        let door = dice.any(&level.plan().doors).map(|door| door.id());
        let piece = dice.any(&level.plan().pieces).map(|piece| piece.id());
        let is_open = dice.one_in(2);
        match (dice.below(8), door, piece) {
            (0 | 1, Some(id), _) => levels.iter_mut().for_each(|it| _ = it.set_door(id, is_open)),
            (2, _, Some(id)) => levels.iter_mut().for_each(|it| _ = it.set_broken(id, is_open)),
            (3, ..) => sound.0 = dice.pick(&points),
            (4, ..) => sound.1 = dice.tenths(20, 600),
            _ => {}
        }
        let asked = &levels[dice.pick(&[0, 0, 0, 0, 0, 1, 1, 2])];
        let listener = dice.pick(&points);
        let [warm, cold] = [&mut warm, &mut Acoustics::default()].map(|acoustics| {
            acoustics.set_source(asked, sound.0, sound.1);
            (acoustics.arrival(asked, listener), acoustics.route(asked, listener))
        });
        ensure!(trial, 0, warm == cold, "{sound:?} at {listener:?} is {warm:?}, or cold {cold:?}");
    }
    Ok(())
}
