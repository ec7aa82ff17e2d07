//! A flat level's outlines, raised into walls on a ground.

mod cells;
mod cut;
mod figures;
mod solids;

use std::io;
use std::path::Path;

use earwitness_core::{Scalar, Vec3};
use earwitness_level::Material;
use earwitness_level::limits::{MAX_CELL, MAX_MESH_SPAN, MIN_CELL};
use earwitness_text::{brief, counted, metres};

use self::cells::Cells;
use self::solids::Solids;
use super::MeshMap;
use super::assemble::check_span;
use crate::drawing::Drawing;
use crate::files::{self, Files};
use crate::limits::Budget;
use crate::paint::{Painting, paint_cells};
use crate::{Cause, ImportError, Options};

/// How a flat level becomes a mesh.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RaiseOptions {
    /// The side of a tile, in metres. Default 1.
    pub cell: Scalar,
    /// How high walls are, in metres. Default 3.
    pub height: Scalar,
    /// Where the top-left corner of the map goes.
    pub origin: Vec3,
    /// Whether it is closed in, by a ceiling and by walls round its edge, so that no sound goes over
    /// a wall or round the outside. Default true.
    pub ceiling: bool,
    /// The game's materials. What has one that blocks or hides is raised, to that material's
    /// `height` if it has one. Any other covers the ground.
    pub materials: Vec<Material>,
    /// Selectors for the objects that become doors or breakable pieces. Each is raised, and takes
    /// the place of any wall that it is drawn over.
    pub doors: Vec<String>,
}

impl Default for RaiseOptions {
    fn default() -> Self {
        Self {
            cell: Scalar::ONE,
            height: Scalar::from_int(3),
            origin: Vec3::ZERO,
            ceiling: true,
            materials: Vec::new(),
            doors: Vec::new(),
        }
    }
}

impl RaiseOptions {
    fn check(&self, [columns, rows]: [u32; 2]) -> Result<(), Cause> {
        for (name, length) in [("cell", self.cell), ("height", self.height)] {
            if !(MIN_CELL..=MAX_CELL).contains(&length) {
                let [length, least, most] = [length, MIN_CELL, MAX_CELL].map(brief);
                let problem =
                    format!("the {name} is {length} m; it must be from {least} to {most}");
                return Err(Cause::Malformed(problem));
            }
        }
        let span = self.cell * Scalar::from_int(columns.max(rows) as i32);
        if span > MAX_MESH_SPAN {
            let limit = MAX_MESH_SPAN.floor() as u64;
            return Err(Cause::Limit { what: "metres across a mesh", limit });
        }
        Ok(())
    }
}

/// Reads a level as [`import`](crate::import) does, and raises what it finds into a mesh. A polyline
/// is a thin wall at its true angle, and other shapes keep their true outlines.
///
/// # Errors
///
/// As for [`import`](crate::import); or if the mesh is past one of the [`limits`](crate::limits).
pub fn raise(
    path: &Path,
    options: &Options,
    raising: &RaiseOptions,
) -> Result<MeshMap, ImportError> {
    let mut options = options.clone();
    options.project = options.project.or_else(|| crate::find_project(path));
    raise_with(path, &options, raising, &mut files::read_from_disk)
}

/// Like [`raise`], but asks `read` for every file.
///
/// # Errors
///
/// As for [`raise`].
pub fn raise_with(
    path: &Path,
    options: &Options,
    raising: &RaiseOptions,
    read: &mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
) -> Result<MeshMap, ImportError> {
    let mut files = Files::new(read);
    let mut budget = Budget::new();
    let text = files.open(path)?;
    let mut drawing = crate::draw(&text, options, &mut files, &mut budget)?;
    paint_cells(&mut drawing, options, files.into_paths(), &mut budget)
        .and_then(|painting| build(&drawing, painting, raising, &mut budget))
        .map_err(|cause| text.error(cause))
}

fn build(
    drawing: &Drawing,
    painting: Painting,
    raising: &RaiseOptions,
    budget: &mut Budget,
) -> Result<MeshMap, Cause> {
    raising.check(painting.area.size)?;
    let mut solids = Solids::new(&painting, raising);
    let mut map = MeshMap::default();
    let figures = figures::list(drawing, &painting, raising, &solids, &mut map, budget)?;
    let mut cells = Cells::paint(drawing, &painting, &solids, budget)?;
    figures::raise(&figures, &mut cells, &mut solids, budget)?;
    cells.raise(&mut solids)?;
    if raising.ceiling {
        solids.close_in(painting.area.size)?;
    }
    solids.hand_to(&mut map)?;
    check_span(&map.parts, "move its objects nearer")?;
    let triangles = counted(map.parts.iter().map(|part| part.triangles.len()).sum(), "triangle");
    let cover = if raising.ceiling { "under a ceiling" } else { "open to the sky" };
    map.notes = painting.map.notes;
    map.notes.push(format!("raised {} m into {triangles}, {cover}", metres(raising.height)));
    map.warnings = painting.map.warnings;
    map.files = painting.map.files;
    Ok(map)
}
