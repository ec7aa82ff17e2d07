use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use earwitness_core::internal::Check;
use earwitness_core::{InvalidSetting, Scalar, Vec3};

use super::MAX_CORNERS;
use super::figure::{Figure, Point, rectangle, scaled};
use crate::MeshPart;
use crate::limits::MAX_MESH_SPAN;

/// How far a filling reaches into the wall round it, so that snapping opens no crack.
const OVERLAP: Scalar = Scalar::ratio(1, 128);
/// How far from a wall's face the point that places an opening may be.
const OPENING_SLACK: Scalar = Scalar::HALF;
/// By how much an opening may pass the end of its stretch, as rounded coordinates make it do.
const END_SLACK: Scalar = Scalar::ratio(1, 50);
/// One plus the cosine of the sharpest turn that gets a whole mitre.
const SHARPEST_MITRE: Scalar = Scalar::ratio(1, 8);
const LONGEST: Scalar = Scalar::from_int(1_000_000);

/// An upright wall along a run of points, with mitred corners.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wall {
    /// The middle of its foot, at each end and corner. It slopes where their heights differ.
    pub points: Vec<Vec3>,
    /// Whether it goes on from the last point to the first. Default false.
    pub closed: bool,
    /// Metres above its foot. Default 3.
    pub height: Scalar,
    /// Metres from face to face. With 0 it is a sheet. Default 0.2.
    pub thickness: Scalar,
    /// Its doorways and windows.
    pub openings: Vec<Opening>,
}

/// A rectangular hole in a straight stretch of a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// Where its middle is on the ground plan: on the wall, or within half a metre of it.
    pub at: Vec3,
    /// Metres along the wall.
    pub width: Scalar,
    /// Metres from the foot of the wall to its bottom.
    pub sill: Scalar,
    /// Metres from its bottom to its top, or to the wall's if that is lower.
    pub height: Scalar,
}

impl Default for Opening {
    fn default() -> Self {
        Self::doorway(Vec3::ZERO)
    }
}

impl Opening {
    /// 1.2 m wide and 2.2 m high.
    pub fn doorway(at: Vec3) -> Self {
        Self { at, width: Scalar::ratio(6, 5), sill: Scalar::ZERO, height: Scalar::ratio(11, 5) }
    }

    /// 1.2 m each way, with its sill at 1 m.
    pub fn window(at: Vec3) -> Self {
        Self { sill: Scalar::ONE, height: Scalar::ratio(6, 5), ..Self::doorway(at) }
    }
}

impl Default for Wall {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Wall {
    /// One with no openings.
    pub fn new(points: Vec<Vec3>) -> Self {
        let thickness = Scalar::ratio(1, 5);
        Self { points, closed: false, height: 3.into(), thickness, openings: Vec::new() }
    }

    /// Its triangles, with its openings left open.
    ///
    /// # Errors
    ///
    /// If it has no length or height or is past a limit, or an opening does not fit in it.
    pub fn part(&self, name: impl Into<String>) -> Result<MeshPart, InvalidSetting> {
        let course = Course::of(self)?;
        let foot = course.distances.iter().map(|&along| [along, Scalar::ZERO]);
        let head = [[course.length(), self.height], [Scalar::ZERO, self.height]];
        let mut rings = vec![foot.chain(head).collect()];
        for index in 0..self.openings.len() {
            rings.push(self.hole(index, &course, Scalar::ZERO)?);
        }
        let faces = Figure::new(&rings)?.extruded(|point| course.faces(point));
        Ok(faces.into_part(name))
    }

    /// A sheet in the middle of one of its openings: a pane, a door or a breakable piece.
    ///
    /// # Errors
    ///
    /// If there is no such opening, or that or the wall is invalid.
    pub fn filling(
        &self,
        index: usize,
        name: impl Into<String>,
    ) -> Result<MeshPart, InvalidSetting> {
        let course = Course::of(self)?;
        let figure = Figure::new(&[self.hole(index, &course, OVERLAP)?])?;
        Ok(figure.extruded(|point| [course.middle(point); 2]).into_part(name))
    }

    /// An opening's corners on the unrolled wall, with a margin wherever there is wall for it.
    fn hole(
        &self,
        index: usize,
        course: &Course,
        margin: Scalar,
    ) -> Result<Vec<Point>, InvalidSetting> {
        let root = Check::default();
        let all = root.at(&"openings");
        let &Opening { at, width, sill, height } =
            self.openings.get(index).ok_or_else(|| all.fault(index, "does not exist"))?;
        let check = all.at(&index);
        check.point("at", at)?;
        check.positive("width", width, MAX_MESH_SPAN)?;
        check.positive("height", height, MAX_MESH_SPAN)?;
        check.length("sill", sill)?;
        let problem = format_args!("must be below the wall's height of {}", self.height);
        check.that("sill", sill < self.height, problem)?;
        let (gap, stretch, middle) = course.nearest(at);
        let is_near = gap <= course.half_thickness + OPENING_SLACK;
        check.that("at", is_near, format_args!("is {gap:.2} m from the wall, and not on it"))?;
        let [start, end] = [stretch, stretch + 1].map(|corner| course.distances[corner]);
        let reach = width * Scalar::HALF;
        let room = (middle - start).min(end - middle);
        let problem = format_args!(
            "is {room:.2} m from an end or a corner of the wall: too near for a width of {width}"
        );
        check.that("at", reach <= room + END_SLACK, problem)?;
        Ok(rectangle(
            [(middle - reach - margin).max(start), (sill - margin).max(Scalar::ZERO)],
            [(middle + reach + margin).min(end), (sill + height + margin).min(self.height)],
        ))
    }
}

/// A wall's line on the ground, which places the points of the unrolled wall.
struct Course {
    /// No two in a row are one above the other. A closed wall's first is also its last.
    corners: Vec<Vec3>,
    /// How far along the ground plan each corner is.
    distances: Vec<Scalar>,
    /// The way that each stretch goes.
    headings: Vec<Vec3>,
    is_closed: bool,
    half_thickness: Scalar,
}

impl Course {
    fn of(wall: &Wall) -> Result<Self, InvalidSetting> {
        let check = Check::default();
        check.entries("points", wall.points.len(), MAX_CORNERS)?;
        check.entries("openings", wall.openings.len(), MAX_CORNERS / 4)?;
        wall.points.iter().try_for_each(|&point| check.point("points", point))?;
        check.positive("height", wall.height, MAX_MESH_SPAN)?;
        check.between("thickness", wall.thickness, Scalar::ZERO, MAX_MESH_SPAN)?;
        let mut corners = wall.points.clone();
        corners.extend(wall.points.first().filter(|_| wall.closed));
        corners.dedup_by(|next, last| next.flat().is_within(OVERLAP, last.flat()));
        check.that("points", corners.len() > 1, "needs two that are apart on the ground plan")?;
        let mut distances = vec![Scalar::ZERO];
        let mut headings = Vec::new();
        for (index, two) in corners.windows(2).enumerate() {
            let stretch = (two[1] - two[0]).flat();
            distances.push(distances[index] + stretch.length());
            headings.push(stretch.normalized());
        }
        let is_closed = corners.first() == corners.last();
        let half_thickness = wall.thickness * Scalar::HALF;
        let course = Self { corners, distances, headings, is_closed, half_thickness };
        let problem = format_args!("make a wall longer than the limit of {LONGEST} m");
        check.that("points", course.length() <= LONGEST, problem)?;
        Ok(course)
    }

    fn length(&self) -> Scalar {
        self.distances[self.headings.len()]
    }

    /// How far a point is from the wall on the ground plan, by which stretch, and how far along.
    fn nearest(&self, point: Vec3) -> (Scalar, usize, Scalar) {
        let on_stretch = |(stretch, ends): (usize, &[Vec3])| {
            let nearest = point.flat().nearest_on(ends[0].flat(), ends[1].flat());
            let along = self.distances[stretch] + nearest.distance(ends[0].flat());
            (nearest.distance(point.flat()), stretch, along)
        };
        self.corners.windows(2).enumerate().map(on_stretch).min().expect("a wall has a stretch")
    }

    fn stretch_at(&self, along: Scalar) -> usize {
        self.distances[1..self.headings.len()].partition_point(|&corner| corner <= along)
    }

    fn middle(&self, [along, up]: Point) -> Vec3 {
        let stretch = self.stretch_at(along);
        let start = self.distances[stretch];
        let length = self.distances[stretch + 1] - start;
        let whole = self.corners[stretch + 1] - self.corners[stretch];
        let [x, y, z] = [whole.x, whole.y, whole.z].map(|it| scaled(it, along - start, length));
        self.corners[stretch] + Vec3::new(x, y + up, z)
    }

    /// The same point on each face.
    fn faces(&self, point: Point) -> [Vec3; 2] {
        let along = point[0];
        let middle = self.middle(point);
        let stretch = self.stretch_at(along);
        let heading = self.headings[stretch];
        let ends = [stretch, stretch + 1];
        [self.half_thickness, -self.half_thickness].map(|offset| {
            if let Some(&corner) = ends.iter().find(|&&corner| self.distances[corner] == along) {
                return middle + self.mitre(corner) * offset;
            }
            // The face inside a corner ends before the middle line does.
            let [first, last] = ends.map(|corner| {
                self.distances[corner] + self.mitre(corner).dot(heading) * offset - along
            });
            middle + heading.across() * offset + heading * first.max(Scalar::ZERO).min(last)
        })
    }

    /// From a corner of the middle line to that of a face which is 1 from it.
    fn mitre(&self, corner: usize) -> Vec3 {
        let count = self.headings.len();
        let stretches = match self.is_closed {
            true => [(corner + count - 1) % count, corner % count],
            false => [corner.saturating_sub(1), corner.min(count - 1)],
        };
        let [before, after] = stretches.map(|stretch| self.headings[stretch]);
        let spread = (Scalar::ONE + before.dot(after)).max(SHARPEST_MITRE);
        (before + after).across() * (Scalar::ONE / spread)
    }
}
