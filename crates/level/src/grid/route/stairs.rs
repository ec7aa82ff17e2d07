//! Points partway along a walkable link, where no floor holds them up.

use earwitness_core::{Scalar, Vec3};

use crate::grid::Grid;
use crate::grid::coordinates::FLOOR_SLACK;
use crate::{Cell, Link};

/// How near to a link's line a walker keeps, in cells.
const LINK_HALF_WIDTH: Scalar = Scalar::ratio(1, 16);
/// How far from a link's line rounding can leave a body that is on it, in metres.
const LINK_SLACK: Scalar = Scalar::ratio(1, 100);
/// How far real steps may lie beside or below the line, in metres, however small the cells.
const STEP_SLACK: Scalar = Scalar::HALF;

/// Where a point is on a link.
#[derive(Clone, Copy)]
pub(super) struct OnStairs {
    ends: [Cell; 2],
    /// The nearest point of its line.
    pub(super) point: Vec3,
}

impl Grid {
    /// The link that somebody at a point is standing on.
    #[inline]
    pub(super) fn stairs_at(&self, point: Vec3) -> Option<OnStairs> {
        let is_near = |stairs: &OnStairs| point.is_within(self.half_width(), stairs.point);
        self.stairs_below(point, Scalar::ZERO).filter(is_near)
    }

    /// The link that is the ground for a point, which may be high above it.
    #[inline]
    pub(super) fn stairs_below(&self, point: Vec3, uncertainty: Scalar) -> Option<OnStairs> {
        self.has_stairs().then(|| self.nearest_stairs(point, uncertainty))?
    }

    fn half_width(&self) -> Scalar {
        (self.placement().cell * Scalar::HALF).max(STEP_SLACK)
    }

    #[inline]
    fn has_stairs(&self) -> bool {
        !self.layout.stairs.entries().is_empty()
    }

    /// A link is a cell wide. It holds what has no floor, or is nearer to it than to the ground.
    fn nearest_stairs(&self, point: Vec3, uncertainty: Scalar) -> Option<OnStairs> {
        let place = self.placement().place(point).filter(|_| !self.is_on_floor(point))?;
        let view = self.plan().view;
        let height = self.placement().height(&place);
        let has_floor = self.stands(point).is_some();
        let landing = self.landing(&place).filter(|_| !has_floor);
        let drop = landing.map_or(height, |cell| self.centre(cell).z - point.z);
        let half_cell = self.placement().cell * Scalar::HALF;
        let half_width = self.half_width() + uncertainty;

        let holding = self.plan().links.iter().filter(|link| link.walkable).filter_map(|link| {
            let ends = [link.from, link.to];
            let [one, other] = ends.map(|end| self.centre(end));
            let [at, first, last] = [point, one, other].map(|it| view.along_ground(it));
            if !at.is_within(half_width, at.nearest_on(first, last)) {
                return None;
            }
            let nearest = point.nearest_on(one, other);
            let distance = point.distance(nearest);
            let is_bridged = !has_floor && distance.is_within(half_cell);
            let is_above = view.rise(nearest - point) <= STEP_SLACK + uncertainty;
            let point = if distance <= self.line_slack() { point } else { nearest };
            let stairs = OnStairs { ends, point };
            let holds = (is_bridged || is_above && distance < drop) && self.is_usable(stairs);
            holds.then_some((distance, stairs))
        });
        holding.min_by_key(|(distance, _)| *distance).map(|(_, stairs)| stairs)
    }

    fn is_on_floor(&self, point: Vec3) -> bool {
        let is_low = |place| self.placement().height(&place).abs() <= FLOOR_SLACK;
        self.placement().place(point).is_some_and(is_low) && self.stands(point).is_some()
    }

    /// Stairs under a shut trapdoor can still be climbed, as far as the trapdoor.
    fn is_usable(&self, stairs: OnStairs) -> bool {
        let shut = stairs.ends.map(|end| (!self.is_walkable(end)).then_some(end));
        let is_in_door = self.cell_at(stairs.point).is_some_and(|it| shut.contains(&Some(it)));
        shut.contains(&None) && !is_in_door && !self.is_on_floor(stairs.point)
    }

    /// The ends that can be walked to. If one is shut, the other is given twice.
    pub(super) fn open_ends(&self, OnStairs { ends: [one, other], .. }: OnStairs) -> [Cell; 2] {
        [[one, other], [other, one]].map(|[end, or]| if self.is_walkable(end) { end } else { or })
    }

    pub(crate) fn is_on_stairs(&self, point: Vec3) -> bool {
        self.stairs_at(point).is_some()
    }

    pub(crate) fn is_up_or_down_stairs(&self, from: Vec3, to: Vec3) -> bool {
        let floors = [from, to].map(|point| self.placement().floor(point.y));
        let joins = |(one, other): &(Cell, Cell)| [one.floor, other.floor] == floors;
        self.is_on_stairs(from)
            || floors[0] != floors[1] && self.layout.stairs.entries().iter().any(joins)
    }

    pub(crate) fn onto_stairs(&self, point: Vec3, uncertainty: Scalar) -> Option<Vec3> {
        self.stairs_below(point, uncertainty).map(|stairs| stairs.point)
    }

    pub(crate) fn under_stairs(&self, point: Vec3, like: Vec3) -> Vec3 {
        let on_floor =
            |at: Vec3| self.cell_at(at).map(|cell| Vec3 { y: self.centre(cell).y, ..at });
        // The last finger's breadth of a flight counts as floor, and would be kept for good.
        let is_at_foot =
            || self.is_on_floor(point) && (on_floor(like) == Some(like) || self.is_on_stairs(like));
        let is_lowered = self.has_stairs() && (self.is_on_stairs(point) || is_at_foot());
        is_lowered.then(|| on_floor(point)).flatten().unwrap_or(point)
    }

    pub(crate) fn stairs_exit(&self, point: Vec3, walker: Vec3, heading: Vec3) -> Option<Vec3> {
        let [one, other] = self.open_ends(self.stairs_at(point)?).map(|end| self.centre(end));
        let view = self.plan().view;
        let along = other - one;
        let onward = point - walker;
        let clues = [
            view.along_ground(heading).dot(along),
            view.rise(onward) * view.rise(along),
            onward.dot(along),
            view.rise(along),
        ];
        let clue = clues.into_iter().find(|&clue| clue != Scalar::ZERO).unwrap_or_default();
        Some(if clue < Scalar::ZERO { one } else { other })
    }

    /// Whether two points are along one link. `None` if neither is partway along any.
    #[inline]
    pub(in crate::grid) fn share_stairs(&self, one: Vec3, other: Vec3) -> Option<bool> {
        let is_along = |stairs: OnStairs, point| {
            self.is_near_line(point, stairs.ends, self.line_slack()) && self.stands(point).is_some()
        };
        match (self.stairs_at(one), self.stairs_at(other)) {
            (None, None) => None,
            (Some(stairs), None) => Some(is_along(stairs, other)),
            (None, Some(stairs)) => Some(is_along(stairs, one)),
            (Some(first), Some(second)) => Some(first.ends == second.ends),
        }
    }

    pub(crate) fn takes_link(&self, from: Vec3, to: Vec3) -> bool {
        let carries = |link: &Link| {
            let ends = [link.from, link.to];
            ends.iter().any(|&end| to == self.centre(end))
                && self.is_near_line(from, ends, LINK_SLACK)
        };
        let links = &self.plan().links;
        !links.is_empty() && !self.can_walk_straight(from, to) && links.iter().any(carries)
    }

    /// On a map of tiny cells, [`LINK_SLACK`] would reach into the next one.
    fn line_slack(&self) -> Scalar {
        LINK_SLACK.min(LINK_HALF_WIDTH * self.placement().cell)
    }

    pub(super) fn is_between(&self, point: Vec3, one: Cell, other: Cell) -> bool {
        self.is_near_line(point, [one, other], LINK_HALF_WIDTH * self.placement().cell)
    }

    fn is_near_line(&self, point: Vec3, ends: [Cell; 2], metres: Scalar) -> bool {
        let [one, other] = ends.map(|end| self.centre(end));
        point.is_within(metres, point.nearest_on(one, other))
    }
}
