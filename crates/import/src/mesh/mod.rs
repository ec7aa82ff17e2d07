//! Levels of triangles. A reader gives a `Scene`; `choose` says which of its triangles are kept and
//! what they are made of; and `assemble` places those in the world.

mod assemble;
mod choose;
mod format;
mod geometry;
mod gltf;
mod map;
mod obj;
mod objects;
mod path;
mod polygon;
mod raise;
mod scene;
mod transform;
mod tree;

use std::io;
use std::path::Path;

use self::format::Format;
pub use self::format::is_mesh_file;
pub use self::map::{MeshLight, MeshMap, MeshObject};
pub use self::raise::{RaiseOptions, raise, raise_with};
use self::transform::Transform;
use crate::ImportError;
use crate::files::{self, Files};
use crate::limits::{Budget, MESH_FILE_BYTES};

/// What to take from a mesh file. The default is every triangle of its main scene, in metres.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshOptions {
    /// Which scene of a glTF file: its name, or its index from 0.
    pub level: Option<String>,
    /// The metres in one of the file's units. Default 1.
    pub scale: f64,
    /// Whether the file has z up. Its `[x, y, z]` is then the world's `[x, z, -y]`.
    pub z_up: bool,
    /// Selectors for all that is wall. With these, nothing else is kept but what `materials` and
    /// `doors` select.
    pub walls: Option<Vec<String>>,
    /// Selectors for what is left out, such as decoration or a sky box. These win over all others.
    pub ignore: Vec<String>,
    /// Selectors, each with the name of the material that it stands for. Of two that match a
    /// triangle, the one that matches fewer triangles wins.
    pub materials: Vec<(String, String)>,
    /// The names of the game's materials. A material of the file that has such a name is that one.
    pub known_materials: Vec<String>,
    /// Selectors for the objects that become actors, lamps or hiding places. Their own triangles
    /// are left out.
    pub movable: Vec<String>,
    /// Selectors for what becomes a door or a breakable piece, which is kept whatever `walls` says.
    pub doors: Vec<String>,
}

impl Default for MeshOptions {
    fn default() -> Self {
        Self {
            level: None,
            scale: 1.0,
            z_up: false,
            walls: None,
            ignore: Vec::new(),
            materials: Vec::new(),
            known_materials: Vec::new(),
            movable: Vec::new(),
            doors: Vec::new(),
        }
    }
}

/// Reads an OBJ, glTF or GLB file, and the buffers that it uses. Textures and `.mtl` files are
/// never opened.
///
/// # Errors
///
/// If a file cannot be read, is damaged, needs something unsupported or is past one of the
/// [`limits`](crate::limits); if a selector in `walls`, `ignore` or `materials` matches nothing; or
/// if no triangle is left and `walls` is not empty.
pub fn import_mesh(path: &Path, options: &MeshOptions) -> Result<MeshMap, ImportError> {
    import_mesh_with(path, options, &mut |path| files::read_up_to(path, MESH_FILE_BYTES))
}

/// Like [`import_mesh`], but asks `read` for every file.
///
/// ```
/// use earwitness_import::{MeshOptions, import_mesh_with};
///
/// let file = "v 0 0 0\nv 400 0 0\nv 400 300 0\nv 0 300 0\ng gate\nf 1 2 3 4";
/// let mut options = MeshOptions::default();
/// options.scale = 0.01;
/// let map = import_mesh_with("yard.obj".as_ref(), &options, &mut |_| Ok(file.into()))?;
/// assert_eq!(map.parts[0].triangles.len(), 2);
/// assert_eq!(map.select("gate")?[0].at.to_f64(), [2.0, 0.0, 0.0]);
/// # Ok::<(), earwitness_import::ImportError>(())
/// ```
///
/// # Errors
///
/// As for [`import_mesh`].
pub fn import_mesh_with(
    path: &Path,
    options: &MeshOptions,
    read: &mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
) -> Result<MeshMap, ImportError> {
    let error = |cause| ImportError::in_file(path, cause);
    let to_metres = Transform::to_metres(options.scale, options.z_up).map_err(error)?;
    let mut files = Files::within(MESH_FILE_BYTES, read);
    let mut budget = Budget::new();
    let bytes = files.open_bytes(path)?;
    let scene = match Format::of(path, &bytes).map_err(error)? {
        Format::Obj => obj::read(path, &bytes, options, to_metres, &mut budget)?,
        Format::Gltf => gltf::read(path, &bytes, options, to_metres, &mut files, &mut budget)?,
    };
    assemble::assemble(scene, options, files.into_paths(), &mut budget).map_err(error)
}
