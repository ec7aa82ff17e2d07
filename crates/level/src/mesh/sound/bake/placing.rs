//! Chooses the sites that become nodes.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::draft::{Draft, PointSet};
use super::sites::{Site, SiteKind, is_waist_high};
use crate::mesh::BakeError;
use crate::mesh::face::{Ray, THICK};
use crate::mesh::gates::GateIndex;
use crate::mesh::point::{Bounds, METRE, Point, centimetres};
use crate::mesh::progress::{BakeStage, Reporter};
use crate::mesh::sound::graph::{NO_WAY, Node, Step};
use crate::mesh::sound::hinders;
use crate::mesh::soup::Soup;

/// A site is judged by the nodes that it sees within this.
pub(super) const NEIGHBOURHOOD: i32 = 7 * METRE;
/// A corner that sees another within this leaves that one to judge the sites beyond [`NEARBY`].
const CLUSTER: i32 = 2 * METRE;
const NEARBY: i32 = centimetres(350);
/// A site that sees no node within this is kept.
const LONELY: i32 = centimetres(450);
/// The ways from a node are known this far.
const HORIZON: u32 = 16 * METRE as u32;
/// A site is kept if a way is longer than the one through it by these hundredths, and this much more.
const GAIN_PERCENT: u32 = 3;
const GAIN_LENGTH: u32 = centimetres(25) as u32;
/// And by this more for each corner nearby, or fine detail would call for more and more of them.
const CROWDING: u32 = METRE as u32 / 64;

/// To shorten a way by this much is to open a new one.
pub(super) const OPENING_GAIN: u32 = 3 * METRE as u32;

/// Why there is a node.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// So that every place is near one.
    Probe,
    /// It shortens a way.
    Corner,
    /// So does this, but it is in another's cluster.
    LesserCorner,
}

/// What has become of a site.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    /// It sees no node. It may be inside something.
    Lost,
    /// It is not needed, and this is the nearest node that it sees.
    Beside {
        node: Node,
        distance: u32,
    },
    Kept(Node),
}

impl Standing {
    pub(super) fn node(self) -> Option<Node> {
        match self {
            Self::Lost => None,
            Self::Beside { node, .. } | Self::Kept(node) => Some(node),
        }
    }
}

/// The ways from one node. The graph may since have gained shorter ones.
#[derive(Clone, Default)]
struct Ways {
    /// The gate that was open. `None` if they have yet to be found.
    found_with: Option<Option<GateIndex>>,
    distances: Vec<(Node, u32)>,
}

pub(super) struct Placer<'a> {
    pub soup: &'a Soup,
    pub draft: Draft,
    pub sites: PointSet,
    pub kinds: Vec<SiteKind>,
    pub standings: Vec<Standing>,
    /// For each site, how many nodes there were when it was last judged.
    pub nodes_when_judged: Vec<u32>,
    /// The nodes that have opened a way, until the sites round them are judged again.
    pub openings: Vec<Node>,
    /// The one gate that is open, and the links through it, which go when it shuts.
    pub open: Option<GateIndex>,
    gated_links: Vec<[Node; 2]>,
    ways: Vec<Ways>,
    roles: Vec<Role>,
    /// For each node, its distance by the ways that were last laid out, or [`NO_WAY`].
    laid_out: Vec<u32>,
    laid_out_from: Option<Node>,
    /// The nodes that the point in hand sees, each with its distance and whether that is through the open gate.
    seen: Vec<(Node, u32, bool)>,
    near: Vec<(u32, u32)>,
}

impl<'a> Placer<'a> {
    pub(super) fn new(soup: &'a Soup, sites: Vec<Site>) -> Self {
        let mut points = PointSet::new(soup.bounds);
        sites.iter().for_each(|site| _ = points.add(site.point));
        Self {
            soup,
            draft: Draft::new(soup.bounds),
            sites: points,
            kinds: sites.iter().map(|site| site.kind).collect(),
            standings: vec![Standing::Lost; sites.len()],
            nodes_when_judged: vec![0; sites.len()],
            openings: Vec::new(),
            open: None,
            gated_links: Vec::new(),
            ways: Vec::new(),
            roles: Vec::new(),
            laid_out: Vec::new(),
            laid_out_from: None,
            seen: Vec::new(),
            near: Vec::new(),
        }
    }

    /// Adds a node that is wanted whatever it gains.
    pub(super) fn add_probe(&mut self, point: Point) -> Node {
        self.look_from(point);
        self.add_node(point, Role::Probe)
    }

    /// Places nodes with every gate shut.
    pub(super) fn place_all(&mut self, reporter: &mut Reporter<'_>) -> Result<(), BakeError> {
        let count = self.kinds.len();
        for site in 0..count {
            reporter.report_often(BakeStage::Corners, site, count)?;
            self.judge(site as u32);
        }
        self.review_openings(&mut Vec::new());
        // Sites of one node go together, since they ask about the ways from it.
        let node_of = |site: u32| match self.standings[site as usize] {
            Standing::Beside { node, .. } => Some((node, site)),
            _ => None,
        };
        let mut order: Vec<_> = (0..count as u32).filter_map(node_of).collect();
        order.sort_unstable();
        for (done, &(_, site)) in order.iter().enumerate() {
            reporter.report_often(BakeStage::Passages, done, order.len())?;
            self.bridge_from(site);
        }
        Ok(())
    }

    /// Places the nodes that are wanted round a leaf's box when its gate is open.
    pub(super) fn place_round(&mut self, gate: GateIndex, bounds: Bounds) {
        self.open = Some(gate);
        let radius = bounds.low.distance(bounds.high) as i32 / 2 + NEIGHBOURHOOD;
        let within = |margin: i32| move |_, point| bounds.grown(margin).holds(point);
        let mut near = Vec::new();
        self.draft.nodes.list_near(bounds.centre(), radius, within(NEIGHBOURHOOD), &mut near);
        for &(_, node) in &near {
            self.look_from(self.draft.point(node));
            for at in 0..self.seen.len() {
                let (other, distance, is_gated) = self.seen[at];
                if is_gated && other < node {
                    self.link([node, other], distance, true);
                }
            }
        }
        self.sites.list_near(bounds.centre(), radius, within(METRE), &mut near);
        near.sort_unstable_by_key(|it| it.1);
        near.iter().for_each(|&(_, site)| self.judge(site));
        self.review_openings(&mut Vec::new());
        near.iter().for_each(|&(_, site)| self.bridge_from(site));
        while let Some(ends) = self.gated_links.pop() {
            self.draft.unlink(ends);
        }
    }

    /// `None` if the line between two points is hindered, and otherwise whether it passes the open gate.
    #[inline]
    pub(super) fn line(&self, one: Point, other: Point) -> Option<bool> {
        let mut is_gated = false;
        let stopped =
            self.soup.shut().cast(&Ray::between(one, other, THICK), &mut |_, surface, _| {
                let is_open = surface.gate.is_some() && surface.gate == self.open;
                is_gated |= is_open;
                if hinders(surface) && !is_open {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        stopped.is_continue().then_some(is_gated)
    }

    fn look_from(&mut self, point: Point) {
        let counts = |node: Node, at: Point| {
            self.roles[node as usize] != Role::LesserCorner
                || at.distance_squared(point) <= i64::from(NEARBY).pow(2)
        };
        self.draft.nodes.list_near(point, NEIGHBOURHOOD, counts, &mut self.near);
        self.seen.clear();
        for &(distance, node) in &self.near {
            if let Some(is_gated) = self.line(point, self.draft.point(node)) {
                self.seen.push((node, distance, is_gated));
            }
        }
    }

    /// The links that a node at a point would have.
    pub(super) fn steps_from(&mut self, point: Point) -> impl Iterator<Item = Step> {
        self.look_from(point);
        self.seen.iter().map(|&(to, cost, _)| Step { to, cost })
    }

    /// The nearest node within `radius` that a point sees.
    pub(super) fn nearest_seen(&mut self, point: Point, radius: i32) -> Standing {
        // Most have one close by.
        let mut tried = 0;
        for radius in [CLUSTER, radius] {
            self.draft.nodes.list_near(
                point,
                radius,
                |_, at| at.distance_squared(point) >= tried,
                &mut self.near,
            );
            self.near.sort_unstable();
            let seen =
                self.near.iter().find(|it| self.line(point, self.draft.point(it.1)).is_some());
            if let Some(&(distance, node)) = seen {
                return Standing::Beside { node, distance };
            }
            tried = i64::from(radius).pow(2);
        }
        Standing::Lost
    }

    /// Keeps a site if it is out of the way of every node, shortens a way between two, or is the
    /// first at waist height on its corner.
    pub(super) fn judge(&mut self, site: u32) {
        let point = self.sites.points[site as usize];
        if let Standing::Kept(_) = self.standings[site as usize] {
            return;
        }
        self.nodes_when_judged[site as usize] = self.roles.len() as u32;
        let standing = self.nearest_seen(point, NEIGHBOURHOOD);
        self.standings[site as usize] = standing;
        let Standing::Beside { distance, .. } = standing else { return };
        if distance > LONELY as u32 {
            self.keep(site);
        } else if self.kinds[site as usize] == SiteKind::Outer {
            self.look_from(point);
            let leads = |&(node, distance, _): &(Node, u32, bool)| {
                distance <= CLUSTER as u32 && self.roles[node as usize] == Role::Corner
            };
            let role = if self.seen.iter().any(leads) { Role::LesserCorner } else { Role::Corner };
            let gain = self.shortens_a_way();
            // A probe by a corner serves the other probes, but not feet that are close to the wall.
            if gain.is_some() || role == Role::Corner && is_waist_high(self.soup, point) {
                self.openings
                    .extend((gain > Some(OPENING_GAIN)).then_some(self.roles.len() as Node));
                self.standings[site as usize] = Standing::Kept(self.add_node(point, role));
            }
        }
    }

    pub(super) fn keep(&mut self, site: u32) {
        let node = self.add_probe(self.sites.points[site as usize]);
        self.standings[site as usize] = Standing::Kept(node);
        self.openings.push(node);
    }

    /// Adds a node, linked to all in `seen`.
    fn add_node(&mut self, point: Point, role: Role) -> Node {
        let node = self.draft.add(point);
        self.ways.push(Ways::default());
        self.laid_out.push(NO_WAY);
        self.roles.push(role);
        for at in 0..self.seen.len() {
            let (other, distance, is_gated) = self.seen[at];
            self.link([node, other], distance, is_gated);
        }
        node
    }

    fn link(&mut self, ends: [Node; 2], length: u32, is_gated: bool) {
        self.draft.link(ends, length);
        self.gated_links.extend(is_gated.then_some(ends));
    }

    /// By how much the way through the point in hand is shorter, for the first two nodes in `seen` for
    /// which that is enough.
    fn shortens_a_way(&mut self) -> Option<u32> {
        let is_near_corner = |it: &&(Node, u32, bool)| {
            self.roles[it.0 as usize] != Role::Probe && it.1 <= NEARBY as u32
        };
        let gain = GAIN_LENGTH + CROWDING * self.seen.iter().filter(is_near_corner).count() as u32;
        // A later node's ways take in the earlier nodes.
        self.seen.sort_unstable();
        for later in (1..self.seen.len()).rev() {
            let (from, to_from, _) = self.seen[later];
            for earlier in 0..later {
                let (to, to_to, _) = self.seen[earlier];
                let through = to_from + to_to;
                if !self.is_farther([from, to], through + through * GAIN_PERCENT / 100 + gain) {
                    continue;
                }
                let [one, other] = [from, to].map(|node| self.draft.point(node));
                let Some(is_gated) = self.line(one, other) else {
                    return Some(self.laid_out[to as usize] - through);
                };
                self.link([from, to], one.distance(other), is_gated);
            }
        }
        None
    }

    /// Whether the graph has no way between two nodes that is within `most`, or within the horizon.
    #[inline]
    pub(super) fn is_farther(&mut self, [from, to]: [Node; 2], most: u32) -> bool {
        self.seems_farther([from, to], most) && {
            self.lay_out(from, true);
            self.laid_out[to as usize] > most
        }
    }

    /// The same by the ways as they were last found, which is quick, but may be wrongly true.
    #[inline]
    pub(super) fn seems_farther(&mut self, [from, to]: [Node; 2], most: u32) -> bool {
        if self.laid_out_from != Some(from)
            || self.ways[from as usize].found_with != Some(self.open)
        {
            self.lay_out(from, false);
        }
        self.laid_out[to as usize] > most
    }

    /// For when nodes have been taken out, and ways may be longer than they were found to be.
    pub(super) fn forget_ways(&mut self) {
        self.ways.iter_mut().for_each(|ways| ways.found_with = None);
    }

    fn lay_out(&mut self, from: Node, is_afresh: bool) {
        if let Some(last) = self.laid_out_from.replace(from) {
            self.ways[last as usize]
                .distances
                .iter()
                .for_each(|it| self.laid_out[it.0 as usize] = NO_WAY);
        }
        let ways = &mut self.ways[from as usize];
        if is_afresh || ways.found_with != Some(self.open) {
            self.draft.search_within(from, HORIZON);
            ways.distances.clear();
            ways.distances.extend(self.draft.field.reached());
            ways.found_with = Some(self.open);
        }
        ways.distances.iter().for_each(|&(node, distance)| self.laid_out[node as usize] = distance);
    }
}
