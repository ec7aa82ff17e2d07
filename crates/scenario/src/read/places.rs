//! The ways of saying where: a point, a cell, or an object of the level file.

use std::collections::BTreeMap;

use earwitness::{Cell, InvalidSetting, Level, LevelPlan, Scalar, Vec3};
use earwitness_import::{Map, Object};
use earwitness_text::{brief_point, quote};

use crate::source::Fault;
use crate::table::Table;
use crate::tree::Node;

/// A level while it is being read.
#[derive(Clone, Default)]
pub(super) struct LevelDraft {
    pub(super) plan: LevelPlan,
    /// The plan as of the last [`build`](Self::build).
    pub(super) level: Level,
    /// Each floor's level file, if it has one.
    pub(super) maps: Vec<Option<Map>>,
}

/// An object of a level file, on its floor.
pub(super) struct Placed<'a> {
    pub(super) object: &'a Object,
    floor: u32,
    level: &'a Level,
}

impl Placed<'_> {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.object.cells.iter().map(|&[column, row]| Cell::new(column, row).on_floor(self.floor))
    }

    /// A position in the file, which counts in cells, as a point in the world.
    pub(super) fn point(&self, [across, down]: [f64; 2]) -> Vec3 {
        let plan = self.level.plan();
        let offset = Vec3::from_f64([across, 0.0, down]).unwrap_or(Vec3::ground(Scalar::MAX, 0));
        let y = self.level.centre(Cell::default().on_floor(self.floor)).y;
        Vec3 { y, ..plan.origin + offset * plan.cell }
    }
}

impl LevelDraft {
    pub(super) const POSITION_KEYS: [&str; 3] = ["at", "at_cell", "object"];

    /// Builds the level of a plan, or reports what is wrong with it.
    pub(super) fn build(&mut self, t: &mut Table, plan: &LevelPlan) {
        if t.is_valid() {
            match Level::new(plan.clone()) {
                Ok(level) => self.level = level,
                Err(invalid) => t.reader.refuse(in_file_terms(invalid)),
            }
        }
    }

    /// Whether a point is in a wall that the importer had to judge. It may be in the open in the
    /// editor, or have been so in an earlier release, so somebody there is only warned of.
    pub(super) fn is_doubtful_wall(&self, point: Vec3) -> bool {
        self.level.cell_at(point).is_some_and(|cell| {
            let map = self.maps.get(cell.floor as usize).and_then(Option::as_ref);
            map.is_some_and(|map| !map.is_certain_wall([cell.column, cell.row]))
                && self.level.door_in(cell).is_none()
                && self.level.material_in(cell).is_some_and(|it| it.solid && !it.walkable)
        })
    }

    /// Reports somebody placed where nobody can be.
    pub(super) fn refuse_placement(&self, t: &mut Table, key: &str, at: Vec3, fault: Fault) {
        match self.is_doubtful_wall(at) {
            true => t.warn_at(key, fault),
            false => t.reject(key, fault),
        }
    }

    /// The objects that the table's `object` selects.
    pub(super) fn objects(&self, t: &mut Table, doc: &str) -> Vec<Placed<'_>> {
        let Some(selector) = t.get::<String>("object", doc) else { return Vec::new() };
        let mut placed = Vec::new();
        let mut problem = "needs a level `file` to look in".to_owned();
        let (only, selector) = split_floor(&selector);
        if only.is_some_and(|only| self.maps.get(only as usize).is_none_or(Option::is_none)) {
            problem = "names a floor that has no level `file`".to_owned();
        }
        for (floor, map) in (0..).zip(&self.maps).filter(|it| only.is_none_or(|only| only == it.0))
        {
            match map.as_ref().map(|map| map.select(&selector)) {
                Some(Ok(objects)) => placed.extend(objects.into_iter().map(|object| Placed {
                    object,
                    floor,
                    level: &self.level,
                })),
                Some(Err(error)) => problem = format!("is not in the level: {error}"),
                None => {}
            }
        }
        if placed.is_empty() {
            t.fail("object", problem);
        }
        placed
    }

    /// The point under a table's `at`, `at_cell` or `object`.
    pub(super) fn position(&self, t: &mut Table) -> Option<Vec3> {
        let point = self.point(t, ["at", "at_cell"], "Where it is.");
        let objects =
            self.objects(t, "An object of the level file whose centre it is at, in place of `at`.");
        if let [first, second, ..] = &objects[..] {
            let is_one_floor = objects.iter().all(|placed| placed.floor == first.floor);
            let [first, second] =
                [first, second].map(|Placed { object, floor, .. }| match is_one_floor {
                    true => quote(&format!("id:{}", object.id)),
                    false => quote(&format!("id:{} & floor:{floor}", object.id)),
                });
            t.fail(
                "object",
                format_args!(
                    "matches {} objects; choose one, such as {first} or {second}",
                    objects.len()
                ),
            );
        }
        t.at_most_one(&Self::POSITION_KEYS);
        point.or(objects.first().map(|placed| placed.point(placed.object.at)))
    }

    /// The points that the file names for a game.
    pub(super) fn places(&self, top: &mut Table) -> BTreeMap<String, Vec3> {
        let places = top.each(
            "places",
            "Points with names, such as an exit, for this file and for a game to look up.",
            |t, name| {
                let point = self.position(t);
                t.exactly_one(&Self::POSITION_KEYS);
                (name.to_owned(), point.unwrap_or_default())
            },
        );
        places.into_iter().collect()
    }

    /// The point under the first key, or the centre of the cell under the second.
    pub(super) fn point(&self, t: &mut Table, keys: [&'static str; 2], doc: &str) -> Option<Vec3> {
        let point = t.get(keys[0], doc);
        let cell = t.get(keys[1], &format!("A cell's centre, in place of `{}`.", keys[0]));
        t.at_most_one(&keys);
        cell.inspect(|&cell| self.check_cell(t, keys[1], cell))
            .map(|cell| self.level.centre(cell))
            .or(point)
    }

    pub(super) fn check_cell(&self, t: &mut Table, key: &str, cell: Cell) {
        let LevelPlan { columns, rows, floors, .. } = self.level.plan();
        if floors.is_empty() {
            t.fail(key, "needs a map, and the level has none");
        } else if cell.floor as usize >= floors.len() {
            t.fail(
                key,
                format_args!(
                    "is on floor {}, but the top floor is {}",
                    cell.floor,
                    floors.len() - 1
                ),
            );
        } else if self.level.material_in(cell).is_none() {
            t.fail(
                key,
                format_args!(
                    "is [{}, {}], which is off the {columns} by {rows} map",
                    cell.column, cell.row
                ),
            );
        }
    }
}

/// The selectors of the objects on one floor that a document makes actors or doors of.
pub(super) fn movable_objects(root: &Node, floor: usize) -> Vec<String> {
    let tables = [root.get("actors"), root.get("level").and_then(|level| level.get("doors"))];
    let rows = tables.into_iter().flatten().flat_map(Node::entries);
    let selectors = rows.filter_map(|(_, row)| row.get("object")?.text()).map(split_floor);
    let on_floor = selectors.filter(|(only, _)| only.is_none_or(|only| only as usize == floor));
    on_floor.map(|(_, selector)| selector).collect()
}

/// Takes any `floor:N` out of a selector. Each floor's file numbers its objects from the start.
fn split_floor(selector: &str) -> (Option<u32>, String) {
    let floor = |term: &str| term.trim().to_lowercase().strip_prefix("floor:")?.trim().parse().ok();
    let rest: Vec<_> = selector.split(" & ").filter(|term| floor(term).is_none()).collect();
    (selector.split(" & ").find_map(floor), rest.join(" & "))
}

/// Why nobody can be at a point, if that is so: "[1, 2], which is off the map".
pub(crate) fn obstruction(level: &Level, point: Vec3) -> Option<String> {
    if !level.contains(point) {
        return Some(format!("{}, which is off the map", brief_point(point)));
    }
    let material = level.material_in(level.cell_at(point)?)?;
    // Somebody can stand on top of a low wall.
    let floor = level.centre(level.cell_at(point)?).y;
    let is_above = material
        .height
        .is_some_and(|height| height > Scalar::ZERO && height.is_within(point.y - floor));
    (material.solid && !is_above).then(|| {
        format!("{}, which is in a solid cell of {}", brief_point(point), quote(&material.name))
    })
}

/// The name of the patrol that an actor has of its own.
pub(crate) fn own_patrol(actor: &str) -> String {
    format!("{actor}.patrol")
}

/// The engine's path to a setting, where a file's differs.
fn in_file_terms(mut invalid: InvalidSetting) -> InvalidSetting {
    let path: Vec<_> = invalid.path.iter().map(String::as_str).collect();
    let path = match path[..] {
        ["level", "ambient_light"] => vec!["level", "light"],
        ["patrols", name, "stops", ref rest @ ..] => match name.strip_suffix(&own_patrol("")) {
            Some(actor) => [&["actors", actor, "patrol"], rest].concat(),
            None => path,
        },
        _ => path,
    };
    invalid.path = path.into_iter().map(String::from).collect();
    invalid
}
