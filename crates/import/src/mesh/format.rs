//! Tells the kinds of mesh file apart, and names those that cannot be read.

use std::path::Path;

use crate::Cause;

pub(super) const GLB_MAGIC: &[u8] = b"glTF";

const EXTENSIONS: [&str; 3] = ["obj", "gltf", "glb"];

/// A format's name, its extensions, and the ways in which its files start.
type OtherFormat = (&'static str, &'static [&'static str], &'static [&'static [u8]]);

const UNSUPPORTED: [OtherFormat; 9] = [
    ("an FBX", &["fbx"], &[b"Kaydara FBX", b"; FBX"]),
    ("a Blender", &["blend"], &[b"BLENDER"]),
    ("a COLLADA", &["dae"], &[]),
    ("an STL", &["stl"], &[b"solid "]),
    ("a PLY", &["ply"], &[b"ply\n", b"ply\r"]),
    ("a USD", &["usd", "usda", "usdc", "usdz"], &[b"#usda", b"PXR-USDC"]),
    ("a 3D Studio", &["3ds", "max"], &[]),
    ("a BSP", &["bsp"], &[b"IBSP", b"VBSP"]),
    ("a Draco", &["drc"], &[b"DRACO"]),
];

/// Whether the extension is one that mesh files have: `obj`, `gltf` or `glb`; or that of a format
/// such as FBX, which [`import_mesh`](crate::import_mesh) refuses by name.
pub fn is_mesh_file(path: &Path) -> bool {
    has_extension(path, &EXTENSIONS)
        || UNSUPPORTED.iter().any(|(_, extensions, _)| has_extension(path, extensions))
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

pub(super) enum Format {
    Obj,
    /// Text or binary.
    Gltf,
}

impl Format {
    /// Judged by content first, since a file may have been renamed.
    pub(super) fn of(path: &Path, bytes: &[u8]) -> Result<Self, Cause> {
        if bytes.starts_with(GLB_MAGIC) || bytes.trim_ascii_start().starts_with(b"{") {
            return Ok(Self::Gltf);
        }
        let other = UNSUPPORTED.iter().find(|(_, extensions, starts)| {
            has_extension(path, extensions) || starts.iter().any(|start| bytes.starts_with(start))
        });
        match other {
            Some((name, ..)) => Err(Cause::Unsupported(format!(
                "this is {name} file, which is not supported; export the level as glTF, GLB or OBJ"
            ))),
            None if has_extension(path, &["gltf", "glb"]) => Ok(Self::Gltf),
            None => Ok(Self::Obj),
        }
    }
}
