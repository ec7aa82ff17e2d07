//! Points in the air, and the straight links between them that a sound can take.

use alloc::vec::Vec;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored};
use earwitness_core::sections;

use super::columns::Columns;
use super::field::Field;
use super::lists::Lists;
use super::turns::{Hop, Turns};
use crate::mesh::BakeError;
use crate::mesh::gates::{GateIndex, OpenGates};
use crate::mesh::numbers::Numbers;
use crate::mesh::point::{Bounds, Point};
use crate::mesh::progress::Reporter;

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub to: Node,
    pub cost: u32,
}

/// The baked ways round corners, through lossy walls and through gates.
#[derive(Default, PartialEq)]
pub(crate) struct SoundGraph {
    points: Vec<Point>,
    columns: Columns,
    /// With their points, so that a search reads one run.
    by_column: Lists<(Node, Point)>,
    /// For each node, its links that cross no gate. More lists follow, as [`Turns::hops`] makes them.
    hops: Lists<Hop>,
    turns: Turns,
    /// For each node, the others, each with an index into `tolls`.
    gated_steps: Lists<(Step, u32)>,
    tolls: Vec<Vec<Toll>>,
}

impl SoundGraph {
    /// From points that are in range, and links between them.
    pub(super) fn of(
        points: Vec<Point>,
        links: Vec<Link>,
        reporter: &mut Reporter<'_>,
    ) -> Result<Self, BakeError> {
        Self::with_turns(points, links, |steps| Turns::find(steps, reporter))
    }

    fn with_turns<E>(
        points: Vec<Point>,
        mut links: Vec<Link>,
        turns: impl FnOnce(&Lists<Step>) -> Result<Turns, E>,
    ) -> Result<Self, E> {
        links.sort_unstable();
        let steps_of = |link: &Link| {
            let [one, other] = link.ends;
            let length = points[one as usize].distance(points[other as usize]);
            let cost = length.saturating_add(link.loss);
            [(one as usize, Step { to: other, cost }), (other as usize, Step { to: one, cost })]
        };
        let (mut free, gated): (Vec<_>, Vec<_>) =
            links.into_iter().partition(|it| it.tolls.is_empty());
        free.dedup_by_key(|link| steps_of(link));
        let gated_steps = gated
            .iter()
            .zip(0..)
            .flat_map(|(link, index)| steps_of(link).map(|(from, step)| (from, (step, index))));
        let columns = Columns::over(Bounds::of(points.iter().copied()));
        let by_column =
            points.iter().zip(0..).map(|(&point, node)| (columns.of(point), (node, point)));
        let gated_steps = Lists::new(points.len(), gated_steps);
        let steps = Lists::new(points.len(), free.iter().flat_map(steps_of));
        let turns = turns(&steps)?;
        Ok(Self {
            by_column: Lists::new(columns.count(), by_column),
            hops: turns.hops(&steps),
            turns,
            gated_steps,
            tolls: gated.into_iter().map(|link| link.tolls).collect(),
            columns,
            points,
        })
    }

    pub(crate) fn node_count(&self) -> usize {
        self.points.len()
    }

    pub(crate) fn link_count(&self) -> usize {
        self.hops.run(0..self.points.len()).len() / 2 + self.tolls.len()
    }

    #[inline]
    pub(super) fn point(&self, node: Node) -> Point {
        self.points[node as usize]
    }

    /// Calls `visit` with each node within `radius` of a point.
    #[inline]
    pub(super) fn each_near(&self, point: Point, radius: i32, mut visit: impl FnMut(Node, Point)) {
        for &(node, at) in self.columns.near(point, radius).flat_map(|run| self.by_column.run(run))
        {
            if at.distance_squared(point) <= i64::from(radius).pow(2) {
                visit(node, at);
            }
        }
    }

    /// Takes a field as far as `most`, with each link at its cost as the gates stand.
    #[inline]
    pub(super) fn spread(&self, field: &mut Field, most: u32, open: &OpenGates) {
        field.spread(most, &self.hops, |field, from| {
            if self.tolls.is_empty() {
                return;
            }
            for &(step, index) in self.gated_steps.of(from.node as usize) {
                let shut = self.tolls[index as usize].iter().filter(|toll| !open.has(toll.gate));
                let cost = shut.fold(step.cost, |cost, toll| cost.saturating_add(toll.loss));
                field.offer(step.to, from.distance.saturating_add(cost), from.node);
            }
        });
    }
}

/// A graph's points and links, and its turns, which are slow to find. The rest follows from them.
#[derive(Default)]
struct StoredGraph {
    points: Numbers<i32>,
    /// For each link: how far its lower end is past the last link's, how far its other end is past
    /// that, and its loss.
    links: Numbers<u32>,
    /// For each toll: its link, its gate and its loss.
    tolls: Numbers<u32>,
    turns: Numbers<u16>,
}

sections!(StoredGraph { 1 points, 2 links, 3 tolls, 4 turns });

impl Stored for SoundGraph {
    fn write(&self, sink: &mut impl Sink) {
        let mut stored = StoredGraph {
            points: Numbers::of_points(self.points.iter().copied()),
            turns: self.turns.to_numbers(|node| self.hops.of(node).len()),
            ..StoredGraph::default()
        };
        let mut last = 0;
        for (point, from) in self.points.iter().zip(0..) {
            let own = from as usize;
            let free = self.hops.of(own).iter().map(|hop| (hop.step, &[][..]));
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
        Self::with_turns(points, links, |steps| Turns::from_numbers(&stored.turns, steps))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;
    use core::ops::ControlFlow;

    use earwitness_core::Random;
    use earwitness_core::internal::store::{decode, encode};

    use super::*;

    /// Points on a small lattice, so that many ways tie and some links have no length.
    fn random_graph(random: &mut Random, nodes: u32, links: u32) -> (Vec<Point>, Vec<Link>) {
        let mut point =
            |_| Point::new(random.below(6) as i32 * 700, 0, random.below(2) as i32 * 9000);
        let points = (0..nodes).map(&mut point).collect();
        let link = |_| {
            // Half of them share the first node, which may then have too many for turns.
            let from = random.below(2) * random.below(nodes - 1);
            let toll = Toll {
                gate: random.below(2) as GateIndex,
                loss: [0, 700, NO_WAY][random.below(3) as usize],
            };
            Link {
                ends: [from, from + 1 + random.below(nodes - 1 - from)],
                loss: random.below(3) * 700,
                tolls: vec![toll; usize::from(random.below(8) == 0)],
            }
        };
        (points, (0..links).map(link).collect())
    }

    /// Bellman and Ford's distances, with only the first gate open.
    fn plain_distances(points: &[Point], links: &[Link], seeds: &[(Node, u32)]) -> Vec<u32> {
        let mut distances = vec![NO_WAY; points.len()];
        seeds.iter().for_each(|&(node, distance)| distances[node as usize] = distance);
        loop {
            let before = distances.clone();
            for link in links {
                let [one, other] = link.ends.map(|node| node as usize);
                let free = points[one].distance(points[other]) + link.loss;
                let shut = link.tolls.iter().filter(|toll| toll.gate != 0);
                let cost = shut.fold(free, |cost, toll| cost.saturating_add(toll.loss));
                distances[one] = distances[one].min(distances[other].saturating_add(cost));
                distances[other] = distances[other].min(distances[one].saturating_add(cost));
            }
            if distances == before {
                return distances;
            }
        }
    }

    #[test]
    fn following_only_the_links_that_are_worth_it_changes_no_distance() {
        let random = &mut Random::new(2, [0, 0]);
        let mut open = OpenGates::default();
        open.set(0, true);
        let mut field = Field::default();
        for (nodes, links) in [(8, 12), (40, 60), (40, 300), (200, 400), (700, 1400)].repeat(30) {
            let (points, links) = random_graph(random, nodes, links);
            let seeds = [(1 + random.below(3), 700), (4 + random.below(nodes - 4), 0)];
            let expected = plain_distances(&points, &links, &seeds);
            let go_on = &mut |_| ControlFlow::Continue(());
            let made = SoundGraph::of(points, links, &mut Reporter::new(go_on)).unwrap();
            let graph: SoundGraph = decode(&encode(&made)).unwrap();
            assert!(graph == made);
            let limit = [NO_WAY, 701 + random.below(20_000)][random.below(2) as usize];
            field.restart(nodes as usize, limit);
            seeds.iter().for_each(|&(node, distance)| field.offer(node, distance, node));
            for most in [1500, 9000, NO_WAY - 1] {
                graph.spread(&mut field, most, &open);
                let within = |distance: u32| distance.min(most + 1).min(limit);
                let found = (0..nodes).map(|node| within(field.distance(node)));
                assert!(found.eq(expected.iter().map(|&it| within(it))));
            }
        }
    }
}
