//! What triangles do to sight, sound and blows.

use earwitness::shapes::Block;
use earwitness::{Level, Scalar, Vec3};

use super::triangles::Triangles;
use super::{baked, mesh_of, up};
use crate::check::probe::Reading;
use crate::check::{Checked, Trial};
use crate::dice::Dice;
use crate::random::{self, add_t_junctions};

/// A sight line is stopped within 2/1,024 m of a triangle, so that it finds no crack.
const GRAZE: i128 = 3;
/// Feet that are a little under a floor have sunk into it, and so are on its other side.
const CLEAR_OF_FLOOR: Scalar = Scalar::ratio(3, 10);
const CLEAR_OF_WALL: Scalar = Scalar::ratio(1, 100);

pub(crate) fn sight_is_exact(trial: &mut Trial<'_>) -> Checked {
    for _ in 0..trial.samples(50) {
        let world = trial.episode.excerpt(&mut trial.dice, 0).0;
        let level = world.level();
        let opaque = Triangles::of(level, |it| it.opaque);
        let hiding = Triangles::of(level, |it| it.concealment > Scalar::ZERO);
        for _ in 0..40 {
            let dice = &mut trial.dice;
            let a = random::point(dice, level) + up(dice.tenths(0, 20));
            // Half are aimed at a face, and often at its very edge.
            let beyond = a.lerp(random::point_on_face(dice, level), dice.tenths(10, 20));
            let anywhere = random::point(dice, level) + up(dice.tenths(0, 20));
            let b = dice.pick(&[beyond, anywhere]);
            let share = level.sight(a, b);
            let holds = match share {
                _ if !level.contains(a) || !level.contains(b) => share.is_none(),
                None => opaque.come_within(GRAZE, a, b),
                Some(share) if share == Scalar::ONE => !opaque.cut(a, b) && !hiding.cut(a, b),
                Some(_) => !opaque.cut(a, b) && hiding.come_within(GRAZE, a, b),
            };
            ensure!(trial, world.tick(), holds, "{a:?} sees {share:?} of {b:?}");
        }
    }
    Ok(())
}

pub(crate) fn closing_gates_shortens_nothing(trial: &mut Trial<'_>) -> Checked {
    let Some((tick, level, [a, b])) = trial.open_pair() else { return Ok(()) };
    let mut compare = |name: &str, set: &dyn Fn(&mut Level, bool) -> bool| {
        let [open, closed] = [true, false].map(|is_open| {
            let mut level = level.clone();
            set(&mut level, is_open);
            level.sound_distance(a, b).unwrap_or(Scalar::MAX)
        });
        ensure!(trial, tick, closed >= open, "{name} takes {a:?} to {b:?} from {open} to {closed}");
        Ok(())
    };
    for door in &level.plan().doors {
        compare(&door.name, &|level, open| level.set_door(door.id(), open))?;
    }
    for piece in &level.plan().pieces {
        compare(&piece.name, &|level, broken| level.set_broken(piece.id(), broken))?;
    }
    Ok(())
}

/// Seals some of the level in a turned box of sheets, full of T-junctions, and listens across it.
pub(crate) fn watertight(trial: &mut Trial<'_>) -> Checked {
    let start = trial.episode.start.level();
    let dice = &mut trial.dice;
    let Some(middle) = random::open_point(dice, start) else { return Ok(()) };
    let size = Vec3::new(dice.tenths(20, 70), dice.tenths(25, 50), dice.tenths(20, 70));
    let mut cage = Block::new(middle - up(dice.tenths(4, 10)), size);
    cage.turn_degrees = dice.tenths(0, 900);
    let mut part = cage.part("cage").expect("it has a size");
    (0..2).for_each(|_| add_t_junctions(dice, &mut part));
    let mut plan = start.plan().clone();
    mesh_of(&mut plan).links.clear();
    mesh_of(&mut plan).parts.push(part.clone());
    let level = baked(plan);

    for _ in 0..trial.samples(3) {
        let dice = &mut trial.dice;
        let [first, second, _] = dice.pick(&part.triangles).map(|it| part.points[it as usize]);
        let ends = either_side(dice, &level, first, second);
        let [Some(one), Some(other)] = ends.map(|end| is_inside(&cage, end)) else { continue };
        if one != other {
            let line = (level.sight(ends[0], ends[1]), level.sound_distance(ends[0], ends[1]));
            ensure!(trial, 0, line == (None, None), "between {ends:?}: {line:?}");
            let found = trial.probe(&level, ends);
            ensure!(trial, 0, found == [Reading::default(); 2], "between {ends:?}: {found:?}");
        }
    }
    Ok(())
}

/// Two points on a line through an edge, or on the ground under those.
fn either_side(dice: &mut Dice, level: &Level, first: Vec3, second: Vec3) -> [Vec3; 2] {
    let seam = first.lerp(second, dice.tenths(0, 10));
    let way = Vec3::new(dice.tenths(-10, 10), dice.tenths(-10, 10), dice.tenths(-10, 10));
    let ends = [seam + way * dice.tenths(1, 20), seam - way * dice.tenths(1, 20)];
    if dice.one_in(2) { ends } else { ends.map(|end| level.ground_below(end).unwrap_or(end)) }
}

/// `None` for a point that is too near a face to be on one side.
fn is_inside(cage: &Block, point: Vec3) -> Option<bool> {
    let offset = point - cage.at;
    let flat = offset.turned(-cage.turn_degrees);
    let half = cage.size * Scalar::HALF;
    let past_wall = (flat.x.abs() - half.x).max(flat.z.abs() - half.z);
    let past_floor = (offset.y - half.y).abs() - half.y;
    let is_outside = past_wall > CLEAR_OF_WALL || past_floor > CLEAR_OF_FLOOR;
    let is_inside = past_wall < -CLEAR_OF_WALL && past_floor < -CLEAR_OF_FLOOR;
    (is_inside || is_outside).then_some(is_inside)
}

/// Whether something solid lies between two pairs of feet, at every height that a blow comes at.
pub(crate) fn is_walled(level: &Level, from: Vec3, to: Vec3) -> bool {
    let solid = Triangles::of(level, |it| it.solid);
    (4..=16).all(|eighths| {
        let [from, to] = [from, to].map(|feet| level.raised(feet, Scalar::ratio(eighths, 8)));
        solid.cut(from, to)
    })
}
