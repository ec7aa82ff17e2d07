//! Where to divide a mesh into storeys: between ground and the ground over it.

use alloc::vec::Vec;

use earwitness_core::{Scalar, Vec3};

use super::LEAST_STOREY;
use crate::Level;
use crate::internal::surfaces_at;

/// The survey has at most this many columns along a side, and they are at least `FINEST` apart.
const MAX_SIDE: i32 = 160;
const FINEST: Scalar = Scalar::HALF;
const MAX_STOREYS: usize = 64;
/// A storey begins this far under its ground, so that all in the room below is in the storey below.
const UNDERSIDE: Scalar = Scalar::ratio(1, 4);
/// A storey should not end less than this above its ground.
const HEADROOM: Scalar = Scalar::ratio(3, 2);
/// Ground that does not reach this far each way is the top of a wall or a beam.
const HALF_WIDTH: Scalar = Scalar::ratio(9, 16);
/// Ground with a wall this near on every side is taken for the inside of a pillar.
const ELBOW_ROOM: Scalar = Scalar::ratio(5, 2);
const WAYS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
/// A hill is not cut in two for a hut: a storey may cramp this many times the ground that it covers.
const MAX_CRAMPED: i64 = 6;
/// A storey must cover this many square metres of other ground, and this share of the most that any does.
const LEAST_AREA: Scalar = Scalar::from_int(3);
const LEAST_SHARE: Scalar = Scalar::ratio(1, 12);
/// Heights that are nearer than this are alike.
const STEP: Scalar = Scalar::ratio(1, 8);

pub(super) struct Bands {
    /// The commonest height of each storey's ground.
    pub heights: Vec<Scalar>,
    /// Where each but the lowest begins.
    pub bases: Vec<Scalar>,
}

struct Survey {
    /// The square metres that a column stands for.
    area: Scalar,
    /// Every surface, in order.
    heights: Vec<Scalar>,
    /// Each surface with the one over it.
    stacks: Vec<[Scalar; 2]>,
}

pub(super) fn find(level: &Level, bounds: [Vec3; 2]) -> Bands {
    let Survey { area, heights, mut stacks } = survey(level, bounds);
    let mut bases = Vec::new();
    let mut least = LEAST_AREA;
    while let Some(base) = best_base(&heights, &stacks, &bases, (least / area).ceil() as usize)
        && bases.len() + 1 < MAX_STOREYS
    {
        let before = stacks.len();
        stacks.retain(|&[lower, upper]| base <= lower || upper < base);
        least = least.max(area * LEAST_SHARE * Scalar::from((before - stacks.len()) as i32));
        bases.push(base);
    }
    bases.sort_unstable();
    let storey_of = |height: &Scalar| bases.partition_point(|base| base <= height);
    let mut heights: Vec<_> =
        heights.chunk_by(|a, b| storey_of(a) == storey_of(b)).map(commonest).collect();
    if heights.is_empty() {
        heights.push(bounds[0].y);
    }
    Bands { heights, bases }
}

fn survey(level: &Level, [low, high]: [Vec3; 2]) -> Survey {
    let size = high - low;
    let spacing = (size.x.max(size.z) / MAX_SIDE.into()).max(FINEST);
    // Off the round numbers, where walls are.
    let along = |from: Scalar, metres: Scalar| {
        (0..(metres / spacing).ceil())
            .map(move |step| from + spacing * (Scalar::from(step) + Scalar::ratio(3, 7)))
    };
    let mut survey = Survey { area: spacing * spacing, heights: Vec::new(), stacks: Vec::new() };
    for z in along(low.z, size.z) {
        for x in along(low.x, size.x) {
            let mut surfaces = surfaces_at(level, x, z);
            if surfaces.len() > 1 {
                surfaces.retain(|&surface| is_wide(level, surface));
            }
            let is_stack = |pair: &&[Vec3]| {
                pair[1].y - pair[0].y >= LEAST_STOREY && !is_boxed_in(level, pair[0])
            };
            let stacks = surfaces.windows(2).filter(is_stack);
            survey.stacks.extend(stacks.map(|pair| [pair[0].y, pair[1].y]));
            survey.heights.extend(surfaces.iter().map(|surface| surface.y));
        }
    }
    survey.heights.sort_unstable();
    survey
}

fn is_wide(level: &Level, surface: Vec3) -> bool {
    WAYS.into_iter().all(|(x, z)| {
        let beside = surface + Vec3::ground(x, z) * HALF_WIDTH;
        let is_level = |it: Vec3| (it.y - surface.y).abs() <= HALF_WIDTH;
        level.ground_below(Vec3 { y: surface.y + HALF_WIDTH, ..beside }).is_some_and(is_level)
    })
}

fn is_boxed_in(level: &Level, surface: Vec3) -> bool {
    let is_open =
        |(x, z)| level.is_unobstructed(surface, surface + Vec3::ground(x, z) * ELBOW_ROOM);
    !WAYS.into_iter().any(is_open)
}

/// Of the heights that part at least `least` stacks, the one that parts most, has most ground just
/// over it and least just under it.
fn best_base(
    heights: &[Scalar],
    stacks: &[[Scalar; 2]],
    taken: &[Scalar],
    least: usize,
) -> Option<Scalar> {
    let [lowers, uppers] = [0, 1].map(|end| {
        let mut ends: Vec<_> = stacks.iter().map(|stack| stack[end]).collect();
        ends.sort_unstable();
        ends
    });
    let under =
        |sorted: &[Scalar], height: Scalar| sorted.partition_point(|&it| it < height) as i64;
    let score = |base: Scalar| {
        let parted = under(&lowers, base) - under(&uppers, base);
        let founded = under(heights, base + UNDERSIDE + STEP) - under(heights, base);
        let cramped = under(heights, base) - under(heights, base - HEADROOM);
        let is_worth_it = parted >= least.max(1) as i64 && cramped <= parted * MAX_CRAMPED;
        is_worth_it.then_some((parted + founded - cramped, base))
    };
    let is_clear = |&base: &Scalar| taken.iter().all(|&it| (it - base).abs() >= LEAST_STOREY);
    let candidates = uppers.chunk_by(|&a, &b| is_alike(a, b)).map(|run| run[0] - UNDERSIDE);
    candidates.filter(is_clear).filter_map(score).max().map(|(_, base)| base)
}

fn is_alike(a: Scalar, b: Scalar) -> bool {
    (a / STEP).floor() == (b / STEP).floor()
}

fn commonest(sorted: &[Scalar]) -> Scalar {
    let runs = sorted.chunk_by(|&a, &b| is_alike(a, b));
    let longest = runs.rev().max_by_key(|run| run.len()).unwrap_or(sorted);
    longest[longest.len() / 2]
}
