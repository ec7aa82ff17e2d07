//! The places where a node might be. Short rays find them, so a mesh needs no topology and no winding.

use alloc::vec::Vec;

use earwitness_core::Random;
use earwitness_core::internal::Check;
use earwitness_core::internal::store::hash_words;

use super::draft::block_of;
use crate::limits::MAX_EDGE_LENGTH;
use crate::mesh::BakeError;
use crate::mesh::face::{Ray, THIN};
use crate::mesh::gates::GateIndex;
use crate::mesh::lines::KNEE;
use crate::mesh::point::{METRE, Point, centimetres};
use crate::mesh::progress::{BakeStage, Reporter};
use crate::mesh::sound::hinders;
use crate::mesh::soup::Soup;

/// Probes stand this far apart, and this high where there is room.
const PROBE_SPACING: i32 = centimetres(250);
const PROBE_HEIGHT: i32 = centimetres(150);
/// A floor with less room than this has no probe. Most such are inside something.
const PROBE_ROOM: i32 = centimetres(120);
/// Sites are this far apart along an edge.
const EDGE_SPACING: i32 = METRE / 2;
/// How far a site is from an outer edge, and from an inner one.
const OUTER_OFFSET: i32 = centimetres(5);
const INNER_OFFSET: i32 = centimetres(12);
/// No face is this near to a node, along any axis.
const CLEARANCE: i32 = centimetres(2);
/// The least and most height above a floor of the sites that are judged first.
const WAIST: [i32; 2] = [centimetres(60), centimetres(120)];
/// The times that the sites' order goes over the level.
const SWEEPS: u64 = 4;
/// A direction's length.
const UNIT: i32 = METRE;

/// Why a node might be somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SiteKind {
    /// Sound may bend round an edge here.
    Outer,
    /// It is in a corner, which may be in a duct or out of every node's sight.
    Inner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Site {
    pub kind: SiteKind,
    pub point: Point,
}

/// A point above each floor, on a lattice that is off the round numbers where walls mostly are.
pub(super) fn above_floors(
    soup: &Soup,
    reporter: &mut Reporter<'_>,
) -> Result<Vec<Point>, BakeError> {
    let line = |low: i32, high: i32| {
        let count = ((high - low) / PROBE_SPACING).max(1);
        let first = low.midpoint(high) - (count - 1) * PROBE_SPACING / 2 + centimetres(23);
        (0..count).map(move |at| first + at * PROBE_SPACING)
    };
    let (low, high) = (soup.bounds.low, soup.bounds.high);
    let mut probes = Vec::new();
    for (row, z) in line(low.z, high.z).enumerate() {
        reporter.report(BakeStage::Floors, row, 2 * line(low.z, high.z).len())?;
        for column in line(low.x, high.x).map(|x| Point::new(x, 0, z)) {
            probes.extend(in_column(soup, column, PROBE_HEIGHT));
        }
    }
    Ok(probes)
}

/// Points scattered above the floors, four for each probe, at the heights where most sounds are made
/// and heard.
pub(super) fn for_people(soup: &Soup, random: &mut Random) -> Vec<Point> {
    let spacing = PROBE_SPACING / 2;
    let (low, high) = (soup.bounds.low, soup.bounds.high);
    let mut points = Vec::new();
    for z in (low.z..high.z).step_by(spacing as usize) {
        for x in (low.x..high.x).step_by(spacing as usize) {
            let [x, z] = [x, z].map(|start| start + random.below(spacing as u32) as i32);
            let height = [KNEE, PROBE_HEIGHT][random.below(2) as usize];
            points.extend(in_column(soup, soup.bounds.nearest(Point::new(x, 0, z)), height));
        }
    }
    points
}

/// A point at some height above each floor of a column, or lower where there is little room.
fn in_column(soup: &Soup, column: Point, height: i32) -> impl Iterator<Item = Point> {
    let grounds = soup.shut().grounds(column).into_iter().filter(|it| it.1 >= PROBE_ROOM);
    let points = grounds.map(move |(floor, room)| column.at_height(floor + height.min(room / 2)));
    points.filter(|&point| has_clearance(soup, point))
}

/// One face's side of an edge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Flank {
    edge: [Point; 2],
    gate: Option<GateIndex>,
    /// Into the face, square to the edge.
    inward: Point,
}

/// The sites off every edge, in an order that is scattered, so that those kept are well spread.
pub(super) fn along_edges(
    soup: &Soup,
    reporter: &mut Reporter<'_>,
) -> Result<Vec<Site>, BakeError> {
    let faces = soup.faces.iter().filter(|face| hinders(soup.surface(face)));
    let flanks = faces.flat_map(|face| {
        let [a, b, c] = face.corners;
        let normal = face.normal().with_length(1 << 20).wide();
        // With sorted corners, the long way round runs against the other two.
        [([a, b], b - a), ([b, c], c - b), ([a, c], a - c)].map(|(edge, along)| Flank {
            edge,
            gate: soup.surface(face).gate,
            inward: normal.cross(along.wide()).with_length(UNIT),
        })
    });
    let mut flanks: Vec<_> = flanks.collect();
    flanks.sort_unstable();
    flanks.dedup();

    let edges = flanks.chunk_by(|a, b| (a.edge, a.gate) == (b.edge, b.gate));
    let edges: Vec<_> = edges.filter(|flanks| !is_flat(flanks)).collect();
    let length =
        edges.iter().map(|flanks| i64::from(flanks[0].edge[0].distance(flanks[0].edge[1])));
    let length = length.sum::<i64>() / i64::from(METRE);
    let problem = format_args!("has {length} m of edges; the limit is {MAX_EDGE_LENGTH} m");
    Check::default().at(&"level").that(
        "mesh",
        length <= i64::from(MAX_EDGE_LENGTH.floor()),
        problem,
    )?;

    let mut finder = Finder { soup, found: Vec::new() };
    for (done, flanks) in edges.iter().enumerate() {
        reporter.report_often(BakeStage::Edges, done, edges.len())?;
        finder.add_edge(flanks);
    }
    let mut found = finder.found;
    found.sort_unstable();
    found.dedup_by_key(|it| it.0);
    let mut sites: Vec<_> = found.into_iter().map(|it| it.1).collect();
    sites.sort_by_cached_key(|site| {
        (site.kind, !is_waist_high(soup, site.point), scattered_rank(site.point), site.point)
    });
    Ok(sites)
}

/// A node there serves both feet and ears, so it has the first claim on an upright edge.
pub(super) fn is_waist_high(soup: &Soup, point: Point) -> bool {
    let floor = soup.shut().highest_ground(point, [point.y - WAIST[1], point.y]);
    floor.is_some_and(|floor| point.y - floor.height >= WAIST[0])
}

/// An order that is random within each block, and goes over the blocks several times.
fn scattered_rank(point: Point) -> (u8, [i32; 2], u64) {
    let hash = hash_words(point.parts().map(|it| it as u64));
    ((hash % SWEEPS) as u8, block_of(point), hash)
}

/// Whether a surface carries on across an edge, to within 3 degrees. No sound bends there.
fn is_flat(flanks: &[Flank]) -> bool {
    let continues = |a: &Flank, b: &Flank| a.inward.distance(-b.inward) < UNIT as u32 / 20;
    // Any more faces on one edge are not worth the square of their number.
    flanks.iter().take(8).any(|a| flanks.iter().any(|b| continues(a, b)))
}

/// Sites with one of these are as good as each other: they are in one small cube, and off their edges the same way.
type Likeness = (SiteKind, [i32; 3], [i8; 3]);

struct Finder<'a> {
    soup: &'a Soup,
    found: Vec<(Likeness, Site)>,
}

impl Finder<'_> {
    fn add_edge(&mut self, flanks: &[Flank]) {
        let [start, end] = flanks[0].edge;
        let count = i64::from(start.distance(end) as i32 / EDGE_SPACING).max(1);
        for at in (0..count).map(|at| start.part_way(end, 2 * at + 1, 2 * count)) {
            let is_done =
                matches!(flanks, [one, other] if self.add_wedge(at, [one.inward, other.inward]));
            if !is_done {
                flanks.iter().for_each(|flank| self.add_flank(at, flank));
            }
        }
    }

    /// Off an edge where two faces meet. False if it is buried, as a box's is in a floor: each face
    /// then meets something else.
    fn add_wedge(&mut self, at: Point, inward: [Point; 2]) -> bool {
        let middle = (inward[0] + inward[1]).wide();
        let outside = -middle.with_length(OUTER_OFFSET);
        let beside =
            inward.map(|inward| at + outside + inward.wide().with_length(2 * OUTER_OFFSET));
        self.add(SiteKind::Inner, at, middle.with_length(INNER_OFFSET));
        self.sees(at + outside, beside) && self.add(SiteKind::Outer, at, outside)
    }

    /// Off an edge whose neighbours are not known.
    fn add_flank(&mut self, at: Point, flank: &Flank) {
        let along = (flank.edge[1] - flank.edge[0]).wide();
        let normal = along.cross(flank.inward.wide()).with_length(UNIT);
        // An offset by centimetres into the face and away from it.
        let offset = |into: i32, away: i32| {
            let sum = |axis: usize| {
                i64::from(flank.inward.parts()[axis] * into + normal.parts()[axis] * away) / 100
            };
            Point::from([0, 1, 2].map(|axis| sum(axis) as i32))
        };
        let is_free = self.sees(at + offset(-5, 0), [at + offset(5, 5), at + offset(5, -5)])
            && self.add(SiteKind::Outer, at, offset(-5, 0));
        for side in [1, -1] {
            let outside = offset(-3, 4 * side);
            // Past the edge, the surface falls away below this face's plane.
            let around = [at + offset(8, 4 * side), at + offset(-30, -4 * side)];
            if !is_free && self.sees(at + outside, around) {
                self.add(SiteKind::Outer, at, outside);
            } else if !is_free && !self.sees(at + offset(8, 8 * side), [at + offset(-8, 8 * side)])
            {
                self.add(SiteKind::Inner, at, offset(8, 8 * side));
            }
        }
    }

    /// Whether a point sees some others, with every gate open.
    fn sees<const N: usize>(&self, from: Point, others: [Point; N]) -> bool {
        let stops = |surface: &_| hinders(surface) && surface.gate.is_none();
        others.into_iter().all(|to| !self.soup.shut().is_blocked(&Ray::new(from, to, THIN), stops))
    }

    /// False if there is no room for it.
    fn add(&mut self, kind: SiteKind, edge: Point, offset: Point) -> bool {
        let point = edge + offset;
        let has_room = has_clearance(self.soup, point);
        if has_room && !is_under_the_level(self.soup, point) {
            let cube = if kind == SiteKind::Outer { EDGE_SPACING } else { 2 * EDGE_SPACING };
            let way = offset.wide().with_length(1).parts().map(|part| part as i8);
            self.found.push((
                (kind, point.parts().map(|it| it.div_euclid(cube)), way),
                Site { kind, point },
            ));
        }
        has_room
    }
}

/// A node in or very near a face would be on both sides of it.
fn has_clearance(soup: &Soup, point: Point) -> bool {
    let is_clear =
        |axis: Point| !soup.shut().is_blocked(&Ray::new(point - axis, point + axis, THIN), hinders);
    Point::axes(CLEARANCE).into_iter().all(is_clear)
}

/// Whether a point has faces above it and none below. No way worth taking goes there.
fn is_under_the_level(soup: &Soup, point: Point) -> bool {
    let meets_face =
        |y| soup.shut().is_blocked(&Ray::new(point, point.at_height(y), THIN), |_| true);
    !meets_face(point.y.min(soup.bounds.low.y - 1))
        && meets_face(point.y.max(soup.bounds.high.y + 1))
}
