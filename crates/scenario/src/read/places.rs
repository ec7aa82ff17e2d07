//! The ways of saying where: a point, a cell, or an object of the level file.

use std::collections::BTreeMap;
use std::sync::Arc;

use earwitness::{BakeError, Cell, InvalidSetting, Level, LevelPlan, Scalar, Vec3};
use earwitness_import::{Map, MeshMap};
use earwitness_level::internal::unbaked;
use earwitness_text::{brief_point, full_point, metres, quote};

use super::mesh::{IS_MESH, StoredBake};
use super::objects::Placed;
use crate::bakes::{bake_for, keep};
use crate::ground::Ground;
use crate::source::Fault;
use crate::table::Table;

/// Metres above a mesh's ground from which an actor is probably misplaced.
const FLOATING: Scalar = Scalar::HALF;

/// A level while it is being read.
#[derive(Clone, Default)]
pub(super) struct LevelDraft {
    pub(super) plan: LevelPlan,
    /// The plan as of the last [`sketch`](Self::sketch) or [`finish`](Self::finish).
    pub(super) level: Level,
    /// Each floor's level file, if it has one.
    pub(super) maps: Vec<Option<Map>>,
    /// A mesh's level file, if it has one.
    pub(super) mesh_map: Option<Arc<MeshMap>>,
    pub(super) stored_bake: Option<StoredBake>,
    /// Whether `level` is a mesh that has yet to be baked.
    needs_bake: bool,
}

impl LevelDraft {
    pub(super) const POSITION_KEYS: [&str; 3] = ["at", "at_cell", "object"];

    /// Builds enough of a level to place things on, or reports what is wrong with its plan.
    pub(super) fn sketch(&mut self, t: &mut Table, plan: &LevelPlan) {
        if t.is_valid() {
            self.needs_bake = plan.mesh.is_some();
            let build = if self.needs_bake { unbaked } else { Level::new };
            self.take(t, build(plan.clone()));
            t.known().ground = Ground::of(&self.level);
        }
    }

    /// Builds the whole level. Only here is a mesh baked.
    pub(super) fn finish(&mut self, top: &mut Table, plan: LevelPlan) {
        if !top.is_valid() || (!self.needs_bake && *self.level.plan() == plan) {
            return;
        } else if plan.mesh.is_none() {
            return self.take(top, Level::new(plan));
        }
        let stored = self.stored_bake.take().and_then(|stored| stored.fitting(top, &plan));
        let own = self.level.bake().filter(|bake| !self.needs_bake && bake.fits(&plan)).cloned();
        let bake = stored.or(own).inspect(keep).map_or_else(|| bake_for(&plan), Ok);
        self.needs_bake = false;
        match bake.and_then(|bake| Level::with_bake(plan, &bake)) {
            Ok(level) => self.level = level,
            Err(BakeError::Invalid(invalid)) => self.take(top, Err(invalid)),
            Err(cause) => top.fail("level", format_args!("cannot be baked: {cause}")),
        }
    }

    fn take(&mut self, t: &mut Table, built: Result<Level, InvalidSetting>) {
        match built {
            Ok(level) => self.level = level,
            Err(invalid) => t.reader.refuse(in_file_terms(invalid)),
        }
    }

    /// The names of the materials that the level files build walls of.
    pub(super) fn wall_materials(&self) -> Vec<String> {
        let among = |names: &[String], is_wall: &dyn Fn(usize) -> bool| {
            let own = names.iter().enumerate().skip(2);
            own.filter(|it| is_wall(it.0)).map(|it| it.1.clone()).collect::<Vec<_>>()
        };
        let grids = self.maps.iter().flatten();
        let of_grids = grids.flat_map(|map| among(&map.materials, &|it| map.is_wall_material(it)));
        let meshes = self.mesh_map.iter();
        of_grids
            .chain(meshes.flat_map(|map| among(&map.materials, &|it| map.is_wall_material(it))))
            .collect()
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

    /// The feet of somebody at a table's `at`, `at_cell` or `object`.
    pub(super) fn position(&self, t: &mut Table) -> Option<Vec3> {
        self.placed(t).map(|placed| placed.feet)
    }

    /// What is at a table's `at`, `at_cell` or `object`.
    pub(super) fn placed(&self, t: &mut Table) -> Option<Placed> {
        let point = self.point(t, ["at", "at_cell"], "Where it is.");
        let object =
            self.object(t, "An object of the level file whose centre it is at, in place of `at`.");
        t.at_most_one(&Self::POSITION_KEYS);
        point.map(Placed::at).or(object)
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
        if self.level.is_mesh() {
            t.fail(key, format_args!("is for a grid, {IS_MESH}, which has no cells"));
        } else if floors.is_empty() {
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

/// Why somebody is probably not meant to be at a point of a mesh, in the same form.
pub(super) fn bad_footing(
    ground: &Ground,
    level: &Level,
    feet: Vec3,
    may_hang: bool,
) -> Option<String> {
    let gap = level.ground_below(feet).map(|ground| feet.y - ground.y);
    let problem = match gap {
        _ if !level.is_mesh() => return None,
        _ if ground.is_in_solid(feet) => "which is inside something solid".to_owned(),
        None => {
            let [low, high] = level.bounds()?.map(full_point);
            format!("with no ground under it; the level is from {low} to {high}")
        }
        Some(gap) if gap > FLOATING && !may_hang => format!("{} m above the ground", metres(gap)),
        Some(_) => return None,
    };
    Some(format!("{}, {problem}", brief_point(feet)))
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
        ["level", "mesh"] => vec!["level"],
        ["patrols", name, "stops", ref rest @ ..] => match name.strip_suffix(&own_patrol("")) {
            Some(actor) => [&["actors", actor, "patrol"], rest].concat(),
            None => path,
        },
        _ => path,
    };
    invalid.path = path.into_iter().map(String::from).collect();
    invalid
}
