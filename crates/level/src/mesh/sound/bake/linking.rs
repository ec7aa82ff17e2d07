//! Joins the nodes, shortest links first, leaving out each that the graph nearly has already.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use earwitness_core::Scalar;

use super::Duct;
use super::draft::{Draft, block_of};
use crate::mesh::BakeError;
use crate::mesh::depth::{Crossing, total_loss};
use crate::mesh::face::{Ray, THICK};
use crate::mesh::gates::GateIndex;
use crate::mesh::point::{Bounds, METRE, Point, units};
use crate::mesh::progress::{BakeStage, Reporter};
use crate::mesh::sound::graph::{Link, NO_WAY, Node, Toll};
use crate::mesh::sound::{SoundGraph, hinders};
use crate::mesh::soup::Soup;
use crate::mesh::surface::Surface;

/// The lengths of the links of each round, in metres.
const ROUNDS: [Range<i32>; 3] = [0..5, 5..10, 10..20];
/// The lengths of the links through lossy walls, and through one gate whatever the others do.
const SHORT_ROUNDS: [Range<i32>; 2] = [0..4, 4..8];

/// The longest way over the graph that stands in for a link of some cost: 3% more.
const fn stand_in(cost: u32) -> u32 {
    cost.saturating_add(cost / 100 * 3)
}

/// What the links of a round may cross.
#[derive(Clone, Copy, PartialEq)]
enum Through {
    Air,
    LossyWalls,
    Gate(GateIndex),
    AnyGates,
}

struct Linker<'a> {
    soup: &'a Soup,
    draft: Draft,
    links: Vec<Link>,
    near: Vec<(u32, u32)>,
    /// What a line crosses, by gate. `None` is a face that lets nothing through.
    crossings: Vec<(Option<GateIndex>, Option<Crossing>)>,
}

/// The finished graph of a draft that has no links yet.
pub(super) fn link(
    soup: &Soup,
    draft: Draft,
    ducts: &[Duct<Node>],
    reporter: &mut Reporter<'_>,
) -> Result<SoundGraph, BakeError> {
    let mut order: Vec<_> = draft.nodes.numbers().collect();
    order.sort_unstable_by_key(|&node| (block_of(draft.point(node)), node));
    let nodes = order.len();
    let mut linker =
        Linker { soup, draft, links: Vec::new(), near: Vec::new(), crossings: Vec::new() };
    let is_lossy_wall =
        |it: &Surface| it.gate.is_none() && it.sound_loss.is_some_and(|loss| loss > Scalar::ZERO);
    let lossy_rounds = SHORT_ROUNDS.into_iter().filter(|_| soup.surfaces.iter().any(is_lossy_wall));
    let rounds = ROUNDS.map(|round| (round, Through::Air));
    let rounds: Vec<_> =
        rounds.into_iter().chain(lossy_rounds.map(|it| (it, Through::LossyWalls))).collect();
    for (number, (lengths, through)) in rounds.iter().enumerate() {
        for (done, &node) in order.iter().enumerate() {
            reporter.report_often(BakeStage::Paths, number * nodes + done, rounds.len() * nodes)?;
            linker.link_from(node, lengths, *through, &|_| true);
        }
    }

    // A gate's links must do without every other's, so each is taken out again until all are made.
    let ungated = linker.links.len();
    for gate in 0..soup.gates.len() {
        reporter.report(BakeStage::Doorways, gate, 2 * soup.gates.len())?;
        let first = linker.links.len();
        SHORT_ROUNDS
            .iter()
            .for_each(|it| linker.link_across(gate, it, Through::Gate(gate as GateIndex)));
        linker.links[first..].iter().rev().for_each(|link| linker.draft.unlink(link.ends));
    }
    for link in &linker.links[ungated..] {
        let [one, other] = link.ends.map(|node| linker.draft.point(node));
        linker.draft.link(link.ends, one.distance(other).saturating_add(link.loss));
    }
    for gate in 0..soup.gates.len() {
        reporter.report(BakeStage::Doorways, soup.gates.len() + gate, 2 * soup.gates.len())?;
        linker.link_across(gate, &(0..ROUNDS[ROUNDS.len() - 1].end), Through::AnyGates);
    }
    ducts.iter().for_each(|duct| linker.add_duct(duct));
    finished(&linker.draft, linker.links, reporter)
}

impl Linker<'_> {
    /// Adds the links of some lengths that pass through a gate's leaves.
    fn link_across(&mut self, gate: usize, lengths: &Range<i32>, through: Through) {
        for leaf in &self.soup.gates[gate].leaves {
            self.link_through(leaf.bounds.grown(THICK), lengths, through);
        }
    }

    fn link_through(&mut self, bounds: Bounds, lengths: &Range<i32>, through: Through) {
        let longest = lengths.end * METRE;
        let is_near = |_, point: Point| bounds.nearest(point).distance(point) <= longest as u32;
        let mut nodes = Vec::new();
        let radius = bounds.low.distance(bounds.high) as i32 / 2 + longest;
        self.draft.nodes.list_near(bounds.centre(), radius, is_near, &mut nodes);
        nodes.sort_unstable();
        for (_, node) in nodes {
            let from = self.draft.point(node);
            self.link_from(node, lengths, through, &|to| passes(bounds, from, to));
        }
    }

    /// Adds the links of some lengths from a node to later ones that are `wanted`.
    fn link_from(
        &mut self,
        from: Node,
        lengths: &Range<i32>,
        through: Through,
        wanted: &impl Fn(Point) -> bool,
    ) {
        let start = self.draft.point(from);
        let [shortest, longest] = [lengths.start, lengths.end].map(|metres| metres * METRE);
        let is_candidate = |node: Node, point| {
            node > from
                && start.distance_squared(point) >= i64::from(shortest).pow(2)
                && wanted(point)
        };
        let mut near = core::mem::take(&mut self.near);
        self.draft.nodes.list_near(start, longest, is_candidate, &mut near);
        near.sort_unstable();
        // No longer way could stand in for a link through the air.
        let limit = if through == Through::Air { stand_in(longest as u32) + 1 } else { NO_WAY };
        self.draft.search_from(from, limit);
        let has_way = |draft: &mut Draft, to: Node, cost: u32| {
            let most = stand_in(cost);
            draft.search(most, start, longest + METRE);
            draft.field.distance(to) <= most
        };
        for &(length, to) in &near {
            // Few lines pass a gate, so there it is quicker to cast first.
            if matches!(through, Through::Air | Through::LossyWalls)
                && has_way(&mut self.draft, to, length)
            {
                continue;
            }
            let Some(link) = self.cast([from, to], through) else { continue };
            let cost = length.saturating_add(link.loss);
            if !has_way(&mut self.draft, to, cost) {
                self.draft.link(link.ends, cost);
                self.draft.field.offer(to, cost, from);
                self.links.push(link);
            }
        }
        self.near = near;
    }

    /// The link between two nodes, if its line crosses what it is to and nothing else.
    #[inline]
    fn cast(&mut self, ends: [Node; 2], through: Through) -> Option<Link> {
        let may_cross = |gate: Option<GateIndex>, is_lossy: bool| match (through, gate) {
            (Through::Air, _) | (Through::LossyWalls, Some(_)) => false,
            (Through::Gate(own), Some(gate)) => gate == own,
            (Through::AnyGates, Some(_)) => true,
            (_, None) => is_lossy && through != Through::AnyGates,
        };
        let link =
            self.measure(ends, |gate, is_lossy| may_cross(gate, is_lossy).then_some(true))?;
        let is_gated = matches!(through, Through::Gate(_) | Through::AnyGates);
        (is_gated != link.tolls.is_empty()).then_some(link)
    }

    /// `counts` says of a face, by its gate and whether it lets some sound through, if it is charged
    /// for. `None` stops the line.
    #[inline]
    fn measure(
        &mut self,
        ends: [Node; 2],
        counts: impl Fn(Option<GateIndex>, bool) -> Option<bool>,
    ) -> Option<Link> {
        let ray = Ray::between(self.draft.point(ends[0]), self.draft.point(ends[1]), THICK);
        self.crossings.clear();
        let stopped = self.soup.shut().cast(&ray, &mut |_, surface, hit| {
            if hinders(surface) {
                let Some(counts) = counts(surface.gate, surface.sound_loss.is_some()) else {
                    return ControlFlow::Break(());
                };
                let crossing =
                    surface.sound_loss.map(|rate| Crossing::new(&ray, surface, hit, rate));
                self.crossings.extend(counts.then_some((surface.gate, crossing)));
            }
            ControlFlow::Continue(())
        });
        stopped.continue_value()?;
        self.crossings.sort_unstable();
        let mut link = Link { ends, loss: 0, tolls: Vec::new() };
        for faces in self.crossings.chunk_by(|a, b| a.0 == b.0) {
            let crossings: Option<Vec<_>> = faces.iter().map(|it| it.1).collect();
            let loss = crossings.map_or(NO_WAY, |mut it| units(total_loss(&mut it)) as u32);
            match faces[0].0 {
                Some(gate) => link.tolls.push(Toll { gate, loss }),
                None => link.loss = loss,
            }
        }
        Some(link)
    }

    /// A duct passes through walls, but a hatch across it counts.
    fn add_duct(&mut self, &Duct { ends, loss }: &Duct<Node>) {
        let link = self.measure(ends, |gate, _| Some(gate.is_some())).expect("nothing stops it");
        self.links.push(Link { loss, ..link });
    }
}

/// Whether a line might pass through a box.
#[inline]
fn passes(bounds: Bounds, from: Point, to: Point) -> bool {
    let along = (to - from).wide();
    let gaps = (bounds.centre() - from).wide().cross(along).0;
    let [x, y, z] = bounds.grown(1).size().wide().0;
    let [a, b, c] = along.0.map(i64::abs);
    let widths = [y * c + z * b, z * a + x * c, x * b + y * a];
    bounds.overlaps(Bounds::of([from, to]))
        && (0..3).all(|axis| 2 * gaps[axis].abs() <= widths[axis])
}

/// The graph of the nodes that have a link, with those that are near each other numbered together.
fn finished(
    draft: &Draft,
    mut links: Vec<Link>,
    reporter: &mut Reporter<'_>,
) -> Result<SoundGraph, BakeError> {
    let points = &draft.nodes.points;
    let place = |node: Node| {
        let Point { x, y, z } = points[node as usize];
        ([z, x, y].map(|part| part.div_euclid(8 * METRE)), node)
    };
    let linked: BTreeMap<_, _> =
        links.iter().flat_map(|link| link.ends).map(|it| (place(it), it)).collect();
    let mut numbers = vec![0; points.len()];
    linked.values().zip(0..).for_each(|(&node, number)| numbers[node as usize] = number);
    for link in &mut links {
        link.ends = link.ends.map(|node| numbers[node as usize]);
        link.ends.sort_unstable();
    }
    SoundGraph::of(linked.values().map(|&node| draft.point(node)).collect(), links, reporter)
}
