//! What stays put in a level, whatever its doors do.
//!
//! Most pairs of a watcher and a place have a wall between them. That is worked out once for each
//! pair of cells, which spares the search nearly all the looks that would fail. A mesh has no cells, so
//! there every look is made.

use std::collections::HashMap;

use earwitness::internal::Versioned;
use earwitness::{Cell, Level, Rules, Vec3, View};

use super::doors::with_all_doors;

/// The answers that are kept, before all are forgotten to bound the memory.
const MOST_ANSWERS: usize = 64 << 20;
/// More than any rounding moves the end of a line, in cells.
const SLACK: f64 = 0.05;

pub(super) struct Walls {
    shape: Shape,
    /// The cells from which NPCs have looked, and each one's number.
    viewpoints: Vec<Cell>,
    numbers: HashMap<Cell, u32>,
    /// For each cell that is looked at, whether it is hidden from each viewpoint.
    answers: HashMap<Cell, Vec<Option<bool>>>,
    answer_count: usize,
}

struct Shape {
    /// The level as it starts and after each change of a cell or a piece, each also with every door open and
    /// with every door shut.
    states: Vec<Level>,
    /// The cells that lines pass between floors.
    holes: Vec<Cell>,
    /// How far the end of a sight line can be from the centre of its cell along an axis, in cells.
    spread: f64,
}

/// The walls, as they bear on one place.
pub(super) struct Shelter<'a> {
    shape: &'a Shape,
    viewpoints: &'a [Cell],
    target: Option<(Cell, &'a mut [Option<bool>])>,
}

impl Walls {
    pub(super) fn new(level: &Level, rules: &Rules) -> Self {
        let plan = level.plan();
        let widths = rules.profiles.iter().filter_map(|profile| Some(profile.sight?.body_width));
        let shoulder = widths.max().unwrap_or_default().to_f64() / 2.0 / plan.cell.to_f64();
        let holes = plan.links.iter().filter(|link| link.sight).flat_map(|link| {
            let mut ends = [link.from, link.to];
            ends.sort_by_key(|end| end.floor);
            (ends[0].floor + 1..=ends[1].floor).map(move |floor| ends[1].on_floor(floor))
        });
        let shape =
            Shape { states: Vec::new(), holes: holes.collect(), spread: 0.5 + shoulder + SLACK };
        let mut walls = Self {
            shape,
            viewpoints: Vec::new(),
            numbers: HashMap::new(),
            answers: HashMap::new(),
            answer_count: 0,
        };
        walls.allow_for(level);
        walls
    }

    /// Takes in a level whose cells or pieces may have changed.
    pub(super) fn allow_for(&mut self, level: &Level) {
        for state in [with_all_doors(level, true), with_all_doors(level, false), level.clone()] {
            let revision = state.revision().without_lamps();
            if self.shape.states.iter().all(|old| old.revision().without_lamps() != revision) {
                self.shape.states.push(state);
                self.forget();
            }
        }
    }

    fn forget(&mut self) {
        self.answers.clear();
        self.answer_count = 0;
    }

    /// Between them, these have each cell, door and piece in every state that it is ever in.
    pub(super) fn states(&self) -> &[Level] {
        &self.shape.states
    }

    /// The number of the cell that a watcher stands in, if walls can be judged from there.
    pub(super) fn viewpoint(&mut self, at: Vec3) -> Option<u32> {
        let cell = self.shape.cell_under(at)?;
        Some(*self.numbers.entry(cell).or_insert_with(|| {
            self.viewpoints.push(cell);
            self.viewpoints.len() as u32 - 1
        }))
    }

    pub(super) fn shelter(&mut self, at: Vec3) -> Shelter<'_> {
        if self.answer_count > MOST_ANSWERS {
            self.forget();
        }
        let target = self.shape.cell_under(at).map(|cell| {
            let answers = self.answers.entry(cell).or_default();
            self.answer_count += self.viewpoints.len() - answers.len();
            answers.resize(self.viewpoints.len(), None);
            (cell, &mut answers[..])
        });
        Shelter { shape: &self.shape, viewpoints: &self.viewpoints, target }
    }
}

impl Shelter<'_> {
    /// True only if nobody anywhere in the viewpoint's cell ever sees into the place's.
    pub(super) fn hides_from(&mut self, viewpoint: Option<u32>) -> bool {
        let (Some(number), Some((target, answers))) = (viewpoint, &mut self.target) else {
            return false;
        };
        let from = self.viewpoints[number as usize];
        *answers[number as usize].get_or_insert_with(|| self.shape.parts(from, *target))
    }
}

impl Shape {
    /// `None` on stairs, on the plain, in a mesh and side-on, where heads are not in the cells of their feet.
    fn cell_under(&self, point: Vec3) -> Option<Cell> {
        let level = &self.states[0];
        let cell = level.cell_at(point).filter(|_| level.view() == View::Top)?;
        (level.centre(cell).y == point.y).then_some(cell)
    }

    fn parts(&self, one: Cell, other: Cell) -> bool {
        if one.floor == other.floor {
            return self.has_wall_between(one, other);
        }
        let (lower, upper) = if one.floor < other.floor { (one, other) } else { (other, one) };
        let mut holes = self.holes.iter().filter(|hole| hole.floor == upper.floor);
        holes.all(|&hole| {
            let is_next_floor = lower.floor + 1 == upper.floor;
            !self.passes_over(lower, upper, hole)
                || self.has_wall_between(upper, hole)
                || is_next_floor && self.has_wall_between(lower, hole)
        })
    }

    /// Whether any line between two cells could pass over a third, on the ground plan.
    fn passes_over(&self, one: Cell, other: Cell, hole: Cell) -> bool {
        let [one, other, hole] =
            [one, other, hole].map(|it| Vec3::ground(it.column as i32, it.row as i32));
        let gap = hole.distance(hole.nearest_on(one, other)).to_f64();
        gap <= (self.spread + 0.5) * std::f64::consts::SQRT_2
    }

    /// Whether one straight stretch of wall, on the floor of `one`, cuts every line between two cells.
    fn has_wall_between(&self, one: Cell, other: Cell) -> bool {
        let is_wall = |column, row| self.is_wall(Cell::new(column, row).on_floor(one.floor));
        let columns = [one.column, other.column];
        let rows = [one.row, other.row];
        self.is_cut(columns, rows, is_wall)
            || self.is_cut(rows, columns, |row, column| is_wall(column, row))
    }

    /// Goes along one axis, and looks for a wall right across the band that the lines fill.
    fn is_cut(
        &self,
        along: [u32; 2],
        across: [u32; 2],
        is_wall: impl Fn(u32, u32) -> bool,
    ) -> bool {
        let [start, end] = along.map(f64::from);
        let [from, to] = across.map(f64::from);
        let slope = (to - from) / (end - start);
        let half_width = self.spread * (1.0 + slope.abs());
        let clear = self.spread as u32 + 1;
        let [first, last] = [along[0].min(along[1]), along[0].max(along[1])];
        (first.saturating_add(clear)..(last + 1).saturating_sub(clear)).any(|line| {
            let middle = from + slope * (f64::from(line) - start);
            let [low, high] = [-half_width, half_width].map(|it| (middle + it + 0.5) as u32);
            (low..=high).all(|offset| is_wall(line, offset))
        })
    }

    fn is_wall(&self, cell: Cell) -> bool {
        let mut materials = self.states.iter().map(|level| level.material_in(cell));
        materials.all(|it| it.is_none_or(|material| material.opaque && material.height.is_none()))
    }
}

#[cfg(test)]
mod tests {
    use earwitness::internal::{Figure, Gear, Lens, Posture, Space, Watcher, look};
    use earwitness::{Edition, Profile, Random, Scalar};
    use earwitness_scenario::{Overrides, Scenario};

    use super::*;

    #[test]
    fn no_look_gets_through_what_is_taken_for_a_wall() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios/mint/mint.toml");
        let mint = Scenario::load(path, &Overrides::default().set("duration=1")).unwrap();
        let level = with_all_doors(mint.level(), true);
        let rules = Edition::Two.rules();
        let sight = rules.profile(Profile::guard().id()).unwrap().sight.unwrap();
        let lens = Lens::new(&sight);
        let gear = Gear::of([].iter());
        let posture = Posture { speed: Scalar::ZERO, stance: &rules.stances[0], gear };
        let mut walls = Walls::new(mint.level(), &rules);
        let mut random = Random::new(1, [0, 0]);
        let mut place = || loop {
            let [x, z] = [4800, 3200].map(|most| Scalar::ratio(random.below(most) as i32, 100));
            let at = Vec3::new(x, level.centre(Cell::new(0, 0).on_floor(random.below(2))).y, z);
            if level.can_walk_straight(at, at) {
                break at;
            }
        };
        let mut unseen = 0;
        let mut hidden = 0;
        for _ in 0..10_000 {
            let [eye, target] = [place(), place()];
            let watcher = Watcher::new(&sight, &lens, eye, Vec3::ZERO);
            let view = look(Space::of(&level), &watcher, &Figure::of(target, &posture));
            let viewpoint = walls.viewpoint(eye);
            let is_hidden = walls.shelter(target).hides_from(viewpoint);
            assert!(!(is_hidden && view.is_ok()), "{eye:?} sees {target:?}");
            let is_near = eye.is_within(18.into(), target);
            unseen += usize::from(is_near && view.is_err());
            hidden += usize::from(is_near && is_hidden);
        }
        assert!(hidden * 4 > unseen * 3, "{hidden} of {unseen} failed looks are spared");
    }
}
