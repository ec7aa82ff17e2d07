//! A storey of a mesh as rows of characters.

use std::collections::BTreeMap;

use earwitness::internal::Storeys;
use earwitness::{Level, Material, MaterialId, MeshPart, Scalar, Vec3};
use earwitness_viewer::internal::{StoreyPlan, material_of};

/// The widths that a character may stand for, in metres. It is twice as deep, as it is on a screen.
const WIDTHS: [(i32, u32); 9] =
    [(1, 8), (1, 4), (1, 2), (3, 4), (1, 1), (3, 2), (2, 1), (3, 1), (4, 1)];
/// Ground this far from a storey's main height is marked as higher or lower.
const RAISED: Scalar = Scalar::ratio(2, 5);
/// Ground that rises less than this for each metre is not marked as a slope.
const LEAST_SLOPE: Scalar = Scalar::ratio(3, 20);
/// A face this short may be the side of a doorway, and must not shut it.
const JAMB: Scalar = Scalar::ratio(2, 5);

/// What a character stands for. Of two in one place, the later shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark<'a> {
    Nothing,
    Below,
    Ground,
    Higher,
    Lower,
    Slope(char),
    /// A surface, or something that stands but is not solid.
    Material(&'a str),
    Wall,
    Glass,
    Piece,
    BrokenPiece,
    ShutDoor,
    LockedDoor,
    OpenDoor,
}

/// Where the characters fall. Their middles are at round numbers, as walls mostly are.
pub(super) struct Frame {
    /// The middle of the top-left character.
    pub(super) first: Vec3,
    /// What a character covers along x and along z.
    pub(super) size: [Scalar; 2],
    counts: [i32; 2],
}

impl Frame {
    /// The finest that has at most `width` characters in a row, and half as many rows.
    pub(super) fn fitting([low, high]: [Vec3; 2], width: u16) -> Self {
        let frame = |across: Scalar| {
            let size = [across, across + across];
            let nearest = |metres: Scalar, size| (metres / size + Scalar::HALF).floor();
            let [left, right] = [low.x, high.x].map(|x| nearest(x, size[0]));
            let [top, bottom] = [low.z, high.z].map(|z| nearest(z, size[1]));
            let first = Vec3::ground(size[0] * left.into(), size[1] * top.into());
            Self { first, size, counts: [right - left + 1, bottom - top + 1] }
        };
        let fine = WIDTHS.into_iter().map(|(metres, parts)| Scalar::ratio(metres, parts));
        let fits = |it: &Self| it.counts[0].max(2 * it.counts[1]) <= i32::from(width);
        let mut frames = fine.chain((5..).map(Scalar::from)).map(frame);
        frames.find(fits).expect("a wide enough character holds any mesh")
    }

    fn middle(&self, [column, row]: [i32; 2]) -> Vec3 {
        self.first + Vec3::ground(self.size[0] * column.into(), self.size[1] * row.into())
    }

    /// A point in characters from the first.
    fn place(&self, point: Vec3) -> [Scalar; 2] {
        [(point.x - self.first.x) / self.size[0], (point.z - self.first.z) / self.size[1]]
    }

    /// The characters through whose middle lines a face passes, so that a wall is one character thick.
    fn crossed_by(&self, ends: [Vec3; 2]) -> Vec<[i32; 2]> {
        let [from, to] = ends.map(|end| self.place(end));
        let is_jamb = ends[0].distance(ends[1]) < JAMB;
        let mut crossed = Vec::new();
        for (axis, other) in [(0, 1), (1, 0)].into_iter().filter(|it| from[it.0] != to[it.0]) {
            for line in from[axis].min(to[axis]).ceil()..=from[axis].max(to[axis]).floor() {
                let share = (Scalar::from(line) - from[axis]) / (to[axis] - from[axis]);
                let beside = from[other].lerp(to[other], share);
                let mut at = [line; 2];
                at[other] = (beside + Scalar::HALF).floor();
                let gap = (beside - at[other].into()).abs() * self.size[other];
                crossed.extend((!is_jamb || gap + gap < JAMB).then_some(at));
            }
        }
        crossed
    }
}

pub(super) struct Sketcher<'a> {
    pub(super) level: &'a Level,
    pub(super) storeys: &'a Storeys,
    pub(super) frame: &'a Frame,
}

impl<'a> Sketcher<'a> {
    pub(super) fn rows(&self, storey: u32, plan: &StoreyPlan) -> Vec<Vec<Mark<'a>>> {
        let parts = self.level.plan().mesh.as_ref().map_or(&[][..], |mesh| &mesh.parts);
        let mut walls = BTreeMap::new();
        for wall in &plan.walls {
            let mark = self.standing(&parts[wall.part]);
            for at in self.frame.crossed_by(wall.ends) {
                walls.entry(at).and_modify(|known| *known = mark.max(*known)).or_insert(mark);
            }
        }
        let mark = |at| {
            let middle = self.frame.middle(at);
            let inside = || plan.part_at(middle).map(|part| self.standing(&parts[part]));
            walls.get(&at).copied().or_else(inside).unwrap_or_else(|| self.lying(storey, middle))
        };
        let [columns, rows] = self.frame.counts;
        (0..rows).map(|row| (0..columns).map(|column| mark([column, row])).collect()).collect()
    }

    fn standing(&self, part: &MeshPart) -> Mark<'a> {
        let level = self.level;
        if let Some(door) = part.door.and_then(|door| level.door(door)) {
            return match (door.open, door.locked) {
                (true, _) => Mark::OpenDoor,
                (false, true) => Mark::LockedDoor,
                (false, false) => Mark::ShutDoor,
            };
        }
        if let Some(piece) = part.piece.and_then(|piece| level.piece(piece)) {
            return if piece.broken { Mark::BrokenPiece } else { Mark::Piece };
        }
        match level.material(material_of(level, part)) {
            Some(material) if material.solid && !material.opaque => Mark::Glass,
            Some(material) if !material.solid && !is_covering(material) => {
                Mark::Material(&material.name)
            }
            _ => Mark::Wall,
        }
    }

    fn lying(&self, storey: u32, at: Vec3) -> Mark<'a> {
        let Self { level, storeys, .. } = *self;
        let ground_at = |storey, at: Vec3| storeys.ground_at(level, storey, at.x, at.z);
        let Some(ground) = ground_at(storey, at) else {
            let is_over_ground = (0..storey).any(|lower| ground_at(lower, at).is_some());
            return if is_over_ground { Mark::Below } else { Mark::Nothing };
        };
        // The rise for each metre, if the ground rises both to here and from here.
        let slope = |way: Vec3| {
            let side = |way| Some(ground_at(storey, at + way * JAMB)?.y - ground.y);
            let (Some(ahead), Some(behind)) = (side(way), side(-way)) else { return Scalar::ZERO };
            let is_steady = ahead * behind < Scalar::ZERO;
            if is_steady { (ahead - behind) / (JAMB + JAMB) } else { Scalar::ZERO }
        };
        let [x, z] = [Vec3::ground(1, 0), Vec3::ground(0, 1)].map(slope);
        let surface = level.surface_at(ground);
        let rise = ground.y - storeys.heights()[storey as usize];
        if x.abs().max(z.abs()) >= LEAST_SLOPE {
            let (arrows, slope) =
                if x.abs() >= z.abs() { (['<', '>'], x) } else { (['^', 'v'], z) };
            Mark::Slope(arrows[usize::from(slope > Scalar::ZERO)])
        } else if ![MaterialId::FLOOR, MaterialId::WALL].contains(&surface.id()) {
            Mark::Material(&surface.name)
        } else if rise.abs() < RAISED {
            Mark::Ground
        } else if rise > Scalar::ZERO {
            Mark::Higher
        } else {
            Mark::Lower
        }
    }
}

/// Whether a triangle of it blocks as `wall` does.
fn is_covering(material: &Material) -> bool {
    !material.opaque
        && material.concealment == Scalar::ZERO
        && material.sound_loss == Some(Scalar::ZERO)
}
