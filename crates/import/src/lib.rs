//! Reads the level that a designer already has: Tiled (TMX and JSON), LDtk and Moving AI files
//! with [`import`], and OBJ, glTF and GLB meshes with [`import_mesh`]. [`raise`] makes a mesh of a
//! flat level.
//!
//! The usual ways of marking walls are recognised, and [`Options`] can say outright what is what.
//! `docs/importing.md` describes both, and the selectors that name things in a file.
//!
//! ```
//! use earwitness_import::{Options, import_with};
//!
//! let file = r#"<map width="3" height="1" tilewidth="16" tileheight="16">
//!   <layer name="Walls" width="3" height="1"><data encoding="csv">1,0,1</data></layer>
//!   <objectgroup name="People"><object name="guard" x="24" y="8"/></objectgroup>
//! </map>"#;
//! let map = import_with("hall.tmx".as_ref(), &Options::default(), &mut |_| Ok(file.into()))?;
//! assert_eq!(map.cells, [1, 0, 1]);
//! assert_eq!(map.select("guard")?[0].at, [1.5, 0.5]);
//! # Ok::<(), earwitness_import::ImportError>(())
//! ```

#![forbid(unsafe_code)]

mod crop;
mod drawing;
mod error;
mod files;
mod json;
mod labels;
mod ldtk;
pub mod limits;
mod map;
mod matching;
mod mesh;
mod moving_ai;
mod paint;
mod painted;
mod recognise;
mod selector;
mod shape;
mod tiled;

use std::io;
use std::path::{Path, PathBuf};

use drawing::Drawing;
pub use error::{Cause, ImportError};
use files::{Files, Format, Text};
use limits::Budget;
pub use map::{Map, Object};
pub use mesh::{
    MeshLight, MeshMap, MeshObject, MeshOptions, RaiseOptions, import_mesh, import_mesh_with,
    is_mesh_file, raise, raise_with,
};
pub use tiled::find_project;

/// What to take from a file. The default is its first level, with the walls that are recognised.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Which level of several: its identifier, or its index from 0.
    pub level: Option<String>,
    /// Selectors for all that is wall, in place of recognition. Empty if the level has no walls.
    pub walls: Option<Vec<String>>,
    /// Selectors, each with the name of the material that it stands for. These win over walls.
    pub materials: Vec<(String, String)>,
    /// The names of materials that only cover the floor, such as a carpet. A wall that stands on one
    /// of these stays a wall.
    pub surfaces: Vec<String>,
    /// The `.tiled-project` file that holds the defaults of a Tiled map's classes. With none,
    /// [`import`] uses [`find_project`], and [`import_with`] notes that they are left out.
    pub project: Option<PathBuf>,
    /// Selectors for the objects that become actors or doors. The defaults of their classes do not
    /// make walls of them.
    pub movable: Vec<String>,
}

impl Options {
    fn is_surface(&self, material: &str) -> bool {
        self.surfaces.iter().any(|surface| labels::same(surface, material))
    }
}

/// Reads a level file, and the tilesets, templates or level files that it uses.
///
/// # Errors
///
/// If a file cannot be read, is damaged or is past one of the [`limits`]; if a selector matches
/// nothing; or if no walls are found and `options` does not say that there are none.
pub fn import(path: &Path, options: &Options) -> Result<Map, ImportError> {
    let mut options = options.clone();
    options.project = options.project.or_else(|| find_project(path));
    import_with(path, &options, &mut files::read_from_disk)
}

/// Like [`import`], but asks `read` for every file, so a level can come from an archive or memory.
///
/// A path that a file refers to is joined to that file's folder; `..` is left for `read` to resolve.
///
/// # Errors
///
/// As for [`import`].
pub fn import_with(
    path: &Path,
    options: &Options,
    read: &mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
) -> Result<Map, ImportError> {
    let mut files = Files::new(read);
    let mut budget = Budget::new();
    let text = files.open(path)?;
    let drawing = draw(&text, options, &mut files, &mut budget)?;
    paint::paint(drawing, options, files.into_paths(), &mut budget)
        .map_err(|cause| text.error(cause))
}

/// Whether the extension is one that level files have: `tmx`, `tmj`, `json`, `ldtk`, `ldtkl` or
/// `map`.
pub fn is_level_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["tmx", "tmj", "json", "ldtk", "ldtkl", "map"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// The names that [`Options::level`] accepts, in order. A Tiled or Moving AI file holds one level,
/// named as the file is.
///
/// # Errors
///
/// If the file cannot be read or is in no known format.
pub fn level_names(path: &Path) -> Result<Vec<String>, ImportError> {
    let text = Files::new(&mut files::read_from_disk).open(path)?;
    match text.format()? {
        Format::Ldtk => ldtk::level_names(&text),
        _ => Ok(vec![text.stem()]),
    }
}

fn draw(
    text: &Text,
    options: &Options,
    files: &mut Files,
    budget: &mut Budget,
) -> Result<Drawing, ImportError> {
    let format = text.format()?;
    if format != Format::Ldtk {
        drawing::choose_level(&[text.stem()], options.level.as_deref())
            .map_err(|cause| text.error(cause))?;
    }
    match format {
        Format::Tiled => tiled::draw(text, options, files, budget),
        Format::Ldtk => ldtk::draw(text, options, files, budget),
        Format::MovingAi => moving_ai::draw(text),
    }
}
