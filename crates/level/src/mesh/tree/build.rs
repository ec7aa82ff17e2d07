//! Builds the hierarchy from the top, by the surface area heuristic.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::{COARSE_MARGIN, COARSE_MAX, Child, Coarse, Lanes, MAX_DEPTH, Node, Tree, WIDTH};
use crate::mesh::face::{Face, THICK};
use crate::mesh::point::{Bounds, Point};

/// The places along an axis at which a split is tried.
const BINS: usize = 16;
/// From this depth down, runs are halved by count, which ends within [`MAX_DEPTH`] for any mesh.
const HALVING_DEPTH: usize = MAX_DEPTH - 10;

#[derive(Clone, Copy)]
struct Item {
    bounds: Bounds,
    centre: [i32; 3],
    face: u32,
}

/// Some of the items, next to each other.
#[derive(Clone)]
struct Run {
    items: Range<usize>,
    bounds: Bounds,
}

impl Run {
    fn of(items: &[Item], range: Range<usize>) -> Self {
        let bounds = items[range.clone()].iter().fold(Bounds::EMPTY, |all, it| all.with(it.bounds));
        Self { items: range, bounds }
    }
}

/// Half a box's surface, in coarser units so that a count can multiply it.
fn area(bounds: Bounds) -> i64 {
    let [x, y, z] = bounds.size().wide().0.map(|side| (side >> 3) + 4);
    x * y + y * z + z * x
}

impl Tree {
    /// Sorts the faces into the order of its leaves.
    pub(crate) fn new(faces: &mut Vec<Face>, bounds: Bounds) -> Self {
        let item = |(face, index): (&Face, u32)| {
            let bounds = face.bounds();
            Item { bounds, centre: bounds.centre().parts(), face: index }
        };
        let mut items: Vec<_> = faces.iter().zip(0..).map(item).collect();
        let coarse = Coarse::over(bounds);
        let mut nodes = vec![Node::EMPTY];
        let mut pending = vec![(0, Run { items: 0..items.len(), bounds }, 0)];
        while let Some((index, run, depth)) = pending.pop() {
            let children = divide(&mut items, run, depth >= HALVING_DEPTH);
            for (lane, run) in children.into_iter().enumerate().filter(|it| !it.1.items.is_empty())
            {
                let is_leaf = run.items.len() <= Child::LEAF_FACES;
                let child =
                    if is_leaf { Child::leaf(run.items.clone()) } else { Child::node(nodes.len()) };
                nodes[index].set(lane, child, run.bounds, &coarse);
                if !is_leaf {
                    pending.push((nodes.len(), run, depth + 1));
                    nodes.push(Node::EMPTY);
                }
            }
        }
        *faces = items.iter().map(|item| faces[item.face as usize]).collect();
        nodes.shrink_to_fit();
        Self { nodes, coarse }
    }
}

impl Node {
    const EMPTY: Self = Self {
        sides: [[Lanes::from_array([COARSE_MAX as i16 + 1; WIDTH]), Lanes::from_array([0; WIDTH])];
            3],
        children: [Child(0); WIDTH],
    };

    fn set(&mut self, lane: usize, child: Child, bounds: Bounds, coarse: &Coarse) {
        let Bounds { low, high } = bounds.grown(THICK);
        self.children[lane] = child;
        for (axis, sides) in self.sides.iter_mut().enumerate() {
            sides[0].as_mut_array()[lane] = (coarse.of(low)[axis] - COARSE_MARGIN) as i16;
            sides[1].as_mut_array()[lane] = (coarse.of(high)[axis] + COARSE_MARGIN) as i16;
        }
    }
}

/// A run as up to [`WIDTH`] smaller ones, with the likeliest to stop a ray first.
fn divide(items: &mut [Item], run: Run, by_count: bool) -> Vec<Run> {
    let mut runs = Vec::with_capacity(WIDTH);
    runs.push(run);
    while runs.len() < WIDTH {
        let weight = |run: &Run| if by_count { run.items.len() as i64 } else { area(run.bounds) };
        let divisible = (0..runs.len()).filter(|&at| runs[at].items.len() > 1);
        let Some(at) = divisible.max_by_key(|&at| weight(&runs[at])) else { break };
        let range = runs[at].items.clone();
        let middle = range.start + split(&mut items[range.clone()], by_count);
        runs[at] = Run::of(items, range.start..middle);
        runs.push(Run::of(items, middle..range.end));
    }
    runs.sort_by_key(|run| (run.items.len() > Child::LEAF_FACES, Reverse(area(run.bounds))));
    runs
}

/// Puts one part of the items before the other, and gives its length.
fn split(items: &mut [Item], by_count: bool) -> usize {
    let centres = Bounds::of(items.iter().map(|item| Point::from(item.centre)));
    let low = centres.low.parts();
    let spans = centres.size().wide().0;
    let scales = spans.map(|span| ((BINS as i64) << 32) / (span + 1));
    let bin = |item: &Item, axis: usize| {
        ((i64::from(item.centre[axis] - low[axis]) * scales[axis]) >> 32) as usize
    };
    let axes = (0..3).filter(|&axis| spans[axis] > 0 && !by_count && items.len() > 2);
    let cuts = axes.filter_map(|axis| Some((best_cut(items, |item| bin(item, axis))?, axis)));
    let Some(((_, cut), axis)) = cuts.min() else { return items.len() / 2 };
    let mut before = 0;
    for at in 0..items.len() {
        if bin(&items[at], axis) < cut {
            items.swap(before, at);
            before += 1;
        }
    }
    before
}

/// The cost of the best cut between two bins, and the bin after it.
fn best_cut(items: &[Item], bin: impl Fn(&Item) -> usize) -> Option<(i64, usize)> {
    let mut bins = [(0, Bounds::EMPTY); BINS];
    for item in items {
        let (count, bounds) = &mut bins[bin(item)];
        *count += 1;
        *bounds = bounds.with(item.bounds);
    }
    let filled = (0..BINS).filter(|&at| bins[at].0 > 0);
    let add = |sum: &mut (i64, Bounds), at: usize| {
        *sum = (sum.0 + bins[at].0, sum.1.with(bins[at].1));
        sum.0 * area(sum.1)
    };
    let mut costs_from = [0; BINS];
    let mut sum = (0, Bounds::EMPTY);
    filled.clone().rev().for_each(|at| costs_from[at] = add(&mut sum, at));
    let mut sum = (0, Bounds::EMPTY);
    let cuts = filled.clone().zip(filled.skip(1));
    cuts.map(|(last, next)| (add(&mut sum, last) + costs_from[next], next)).min()
}
