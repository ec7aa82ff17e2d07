//! Points in the air, and the straight links between them that a sound can take.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored};
use earwitness_core::sections;

use super::columns::Columns;
use super::field::Field;
use crate::mesh::gates::{GateIndex, OpenGates};
use crate::mesh::numbers::Numbers;
use crate::mesh::point::{Bounds, Point};

/// An index into a graph's points.
pub(super) type Node = u32;

/// The length of no way at all. Sums are held at it.
pub(super) const NO_WAY: u32 = u32::MAX;

/// What a gate adds to a link while it is shut, which may be [`NO_WAY`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Toll {
    pub gate: GateIndex,
    pub loss: u32,
}

/// A link, both ways.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    /// The lower first.
    pub ends: [Node; 2],
    /// What it costs beyond its length, whatever the gates do.
    pub loss: u32,
    pub tolls: Vec<Toll>,
}

/// A link from one of its ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Step {
    pub to: Node,
    pub cost: u32,
}

/// Lists of items, one for each number, in one block.
#[derive(Default, PartialEq)]
struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Each list keeps the order of its entries.
    fn new(count: usize, entries: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0; count + 2];
        entries.clone().for_each(|(list, _)| starts[list + 2] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut items = vec![T::default(); starts[count + 1] as usize];
        for (list, item) in entries {
            items[starts[list + 1] as usize] = item;
            starts[list + 1] += 1;
        }
        Self { starts, items }
    }

    /// Some lists that follow each other, as one.
    #[inline]
    fn of(&self, lists: Range<usize>) -> &[T] {
        &self.items[self.starts[lists.start] as usize..self.starts[lists.end] as usize]
    }
}

/// The baked ways round corners, through lossy walls and through gates.
#[derive(Default, PartialEq)]
pub(crate) struct SoundGraph {
    points: Vec<Point>,
    columns: Columns,
    by_column: Lists<Node>,
    /// For each node, its links that cross no gate.
    steps: Lists<Step>,
    /// For each node, the others, each with an index into `tolls`.
    gated_steps: Lists<(Step, u32)>,
    tolls: Vec<Vec<Toll>>,
}

impl SoundGraph {
    /// From points that are in range, and sorted links between them.
    pub(super) fn of(points: Vec<Point>, links: Vec<Link>) -> Self {
        let steps_of = |link: &Link| {
            let [one, other] = link.ends;
            let cost =
                points[one as usize].distance(points[other as usize]).saturating_add(link.loss);
            [(one as usize, Step { to: other, cost }), (other as usize, Step { to: one, cost })]
        };
        let (free, gated): (Vec<_>, Vec<_>) = links.into_iter().partition(|it| it.tolls.is_empty());
        let gated_steps = gated
            .iter()
            .zip(0..)
            .flat_map(|(link, index)| steps_of(link).map(|(from, step)| (from, (step, index))));
        let columns = Columns::over(Bounds::of(points.iter().copied()));
        let by_column = points.iter().zip(0..).map(|(&point, node)| (columns.of(point), node));
        Self {
            by_column: Lists::new(columns.count(), by_column),
            steps: Lists::new(points.len(), free.iter().flat_map(steps_of)),
            gated_steps: Lists::new(points.len(), gated_steps),
            tolls: gated.into_iter().map(|link| link.tolls).collect(),
            columns,
            points,
        }
    }

    pub(crate) fn node_count(&self) -> usize {
        self.points.len()
    }

    pub(crate) fn link_count(&self) -> usize {
        self.steps.items.len() / 2 + self.tolls.len()
    }

    #[inline]
    pub(super) fn point(&self, node: Node) -> Point {
        self.points[node as usize]
    }

    /// Calls `visit` with each node within `radius` of a point.
    #[inline]
    pub(super) fn each_near(&self, point: Point, radius: i32, mut visit: impl FnMut(Node, Point)) {
        for &node in self.columns.near(point, radius).flat_map(|run| self.by_column.of(run)) {
            if self.point(node).distance_squared(point) <= i64::from(radius).pow(2) {
                visit(node, self.point(node));
            }
        }
    }

    /// Has a field follow each link from a node, at its cost as the gates stand.
    #[inline]
    pub(super) fn follow(&self, field: &mut Field, from: (Node, u32), open: &OpenGates) {
        let own = from.0 as usize..from.0 as usize + 1;
        field.follow(from, self.steps.of(own.clone()));
        for &(step, index) in self.gated_steps.of(own) {
            let shut = self.tolls[index as usize].iter().filter(|toll| !open.has(toll.gate));
            let cost = shut.fold(step.cost, |cost, toll| cost.saturating_add(toll.loss));
            field.offer(step.to, from.1.saturating_add(cost), from.0);
        }
    }
}

/// A graph's points and links. The rest follows from them.
#[derive(Default)]
struct StoredGraph {
    points: Numbers<i32>,
    /// For each link: how far its lower end is past the last link's, how far its other end is past
    /// that, and its loss.
    links: Numbers<u32>,
    /// For each toll: its link, its gate and its loss.
    tolls: Numbers<u32>,
}

sections!(StoredGraph { 1 points, 2 links, 3 tolls });

impl Stored for SoundGraph {
    fn write(&self, sink: &mut impl Sink) {
        let mut stored = StoredGraph {
            points: Numbers::of_points(self.points.iter().copied()),
            ..StoredGraph::default()
        };
        let mut last = 0;
        for (point, from) in self.points.iter().zip(0..) {
            let own = from as usize..from as usize + 1;
            let free = self.steps.of(own.clone()).iter().map(|&step| (step, &[][..]));
            let gated =
                self.gated_steps.of(own).iter().map(|it| (it.0, &self.tolls[it.1 as usize][..]));
            for (step, tolls) in free.chain(gated).filter(|it| it.0.to > from) {
                let link = stored.links.0.len() as u32 / 3;
                let loss = step.cost - point.distance(self.point(step.to));
                stored.links.0.extend([from - last, step.to - from, loss]);
                stored
                    .tolls
                    .0
                    .extend(tolls.iter().flat_map(|toll| [link, toll.gate.into(), toll.loss]));
                last = from;
            }
        }
        stored.write(sink);
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let stored = StoredGraph::read(bytes, allowance)?;
        let points = stored.points.to_points()?;
        let rows = stored.links.in_groups()?;
        if !points.iter().all(|point| point.is_in_range()) {
            return Err(Malformed::Invalid);
        }
        let mut links = Vec::with_capacity(rows.len());
        let mut from: Node = 0;
        for &[ahead, across, loss] in rows {
            from = from.saturating_add(ahead);
            let to = from.saturating_add(across);
            if across == 0 || to as usize >= points.len() {
                return Err(Malformed::Invalid);
            }
            links.push(Link { ends: [from, to], loss, tolls: Vec::new() });
        }
        for &[link, gate, loss] in stored.tolls.in_groups()? {
            let gate = gate.try_into().map_err(|_| Malformed::Invalid)?;
            links.get_mut(link as usize).ok_or(Malformed::Invalid)?.tolls.push(Toll { gate, loss });
        }
        Ok(Self::of(points, links))
    }
}
