//! A glTF or GLB file is refused with a message, or it gives a whole mesh.

#![no_main]

use earwitness_fuzz::import_mesh_both_ways;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|data: &[u8]| import_mesh_both_ways("level.gltf", data));
