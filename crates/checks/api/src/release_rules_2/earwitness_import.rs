// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_import::Cause) { if let earwitness_import::Cause::Unreadable { 0: f0 } = it { let _: *const std::io::Error = f0; matches!(it, earwitness_import::Cause::Unreadable(..)); } }
fn _2(it: &earwitness_import::Cause) { if let earwitness_import::Cause::Malformed { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness_import::Cause::Malformed(..)); } }
fn _3(it: &earwitness_import::Cause) { if let earwitness_import::Cause::Unsupported { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness_import::Cause::Unsupported(..)); } }
fn _4(it: &earwitness_import::Cause) { if let earwitness_import::Cause::Limit { what: f0, limit: f1, .. } = it { let _: *const &'static str = f0; let _: *const u64 = f1; } }
fn _5(it: &earwitness_import::Cause) { if let earwitness_import::Cause::NoSuchLevel { name: f0, nearest: f1, levels: f2, .. } = it { let _: *const String = f0; let _: *const Option<String> = f1; let _: *const Vec<String> = f2; } }
fn _6(it: &earwitness_import::Cause) { if let earwitness_import::Cause::NoMatch { selector: f0, nearest: f1, found: f2, .. } = it { let _: *const String = f0; let _: *const Option<String> = f1; let _: *const Vec<String> = f2; } }
fn _7(it: &earwitness_import::Cause) { if let earwitness_import::Cause::NoWalls { found: f0, .. } = it { let _: *const Vec<String> = f0; } }
fn _8(it: &earwitness_import::ImportError) { if let earwitness_import::ImportError { file: f0, line: f1, cause: f2, .. } = it { let _: *const std::path::PathBuf = f0; let _: *const Option<u32> = f1; let _: *const earwitness_import::Cause = f2; } }
fn _9(it: &earwitness_import::Map) { if let earwitness_import::Map { columns: f0, rows: f1, first_cell: f2, materials: f3, cells: f4, objects: f5, notes: f6, warnings: f7, files: f8, .. } = it { let _: *const u32 = f0; let _: *const u32 = f1; let _: *const [i32; 2] = f2; let _: *const Vec<String> = f3; let _: *const Vec<u8> = f4; let _: *const Vec<earwitness_import::Object> = f5; let _: *const Vec<String> = f6; let _: *const Vec<String> = f7; let _: *const Vec<std::path::PathBuf> = f8; } }
fn _10(it: &earwitness_import::MeshLight) { if let earwitness_import::MeshLight { range: f0, cone_degrees: f1, .. } = it { let _: *const Option<earwitness_core::Scalar> = f0; let _: *const Option<earwitness_core::Scalar> = f1; } }
fn _11(it: &earwitness_import::MeshMap) { if let earwitness_import::MeshMap { parts: f0, materials: f1, objects: f2, notes: f3, warnings: f4, files: f5, .. } = it { let _: *const Vec<earwitness_level::MeshPart> = f0; let _: *const Vec<String> = f1; let _: *const Vec<earwitness_import::MeshObject> = f2; let _: *const Vec<String> = f3; let _: *const Vec<String> = f4; let _: *const Vec<std::path::PathBuf> = f5; } }
fn _12(it: &earwitness_import::MeshObject) { if let earwitness_import::MeshObject { name: f0, class: f1, id: f2, at: f3, facing: f4, points: f5, closed: f6, properties: f7, parts: f8, light: f9, .. } = it { let _: *const String = f0; let _: *const String = f1; let _: *const String = f2; let _: *const earwitness_core::Vec3 = f3; let _: *const earwitness_core::Vec3 = f4; let _: *const Vec<earwitness_core::Vec3> = f5; let _: *const bool = f6; let _: *const std::collections::BTreeMap<String, String> = f7; let _: *const Vec<usize> = f8; let _: *const Option<earwitness_import::MeshLight> = f9; } }
fn _13(it: &earwitness_import::MeshOptions) { if let earwitness_import::MeshOptions { level: f0, scale: f1, z_up: f2, walls: f3, ignore: f4, materials: f5, known_materials: f6, movable: f7, doors: f8, .. } = it { let _: *const Option<String> = f0; let _: *const f64 = f1; let _: *const bool = f2; let _: *const Option<Vec<String>> = f3; let _: *const Vec<String> = f4; let _: *const Vec<(String, String)> = f5; let _: *const Vec<String> = f6; let _: *const Vec<String> = f7; let _: *const Vec<String> = f8; } }
fn _14(it: &earwitness_import::Object) { if let earwitness_import::Object { name: f0, class: f1, layer: f2, id: f3, at: f4, cells: f5, points: f6, starts_at_entity: f7, closed: f8, properties: f9, .. } = it { let _: *const String = f0; let _: *const String = f1; let _: *const String = f2; let _: *const String = f3; let _: *const [f64; 2] = f4; let _: *const Vec<[u32; 2]> = f5; let _: *const Vec<[f64; 2]> = f6; let _: *const bool = f7; let _: *const bool = f8; let _: *const std::collections::BTreeMap<String, String> = f9; } }
fn _15(it: &earwitness_import::Options) { if let earwitness_import::Options { level: f0, walls: f1, materials: f2, surfaces: f3, project: f4, movable: f5, .. } = it { let _: *const Option<String> = f0; let _: *const Option<Vec<String>> = f1; let _: *const Vec<(String, String)> = f2; let _: *const Vec<String> = f3; let _: *const Option<std::path::PathBuf> = f4; let _: *const Vec<String> = f5; } }
fn _16(it: &earwitness_import::RaiseOptions) { if let earwitness_import::RaiseOptions { cell: f0, height: f1, origin: f2, ceiling: f3, materials: f4, doors: f5, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const bool = f3; let _: *const Vec<earwitness_level::Material> = f4; let _: *const Vec<String> = f5; } }
fn _17() -> fn(&std::path::Path) -> Option<std::path::PathBuf> { earwitness_import::find_project }
fn _18() -> fn(&std::path::Path, &earwitness_import::Options) -> Result<earwitness_import::Map, earwitness_import::ImportError> { earwitness_import::import }
fn _19() -> fn(&std::path::Path, &earwitness_import::MeshOptions) -> Result<earwitness_import::MeshMap, earwitness_import::ImportError> { earwitness_import::import_mesh }
fn _20() -> fn(&std::path::Path, &earwitness_import::MeshOptions, &mut (dyn std::ops::FnMut(&std::path::Path) -> std::io::Result<Vec<u8>>)) -> Result<earwitness_import::MeshMap, earwitness_import::ImportError> { earwitness_import::import_mesh_with }
fn _21() -> fn(&std::path::Path, &earwitness_import::Options, &mut (dyn std::ops::FnMut(&std::path::Path) -> std::io::Result<Vec<u8>>)) -> Result<earwitness_import::Map, earwitness_import::ImportError> { earwitness_import::import_with }
fn _22() -> fn(&std::path::Path) -> bool { earwitness_import::is_level_file }
fn _23() -> fn(&std::path::Path) -> bool { earwitness_import::is_mesh_file }
fn _24() -> fn(&std::path::Path) -> Result<Vec<String>, earwitness_import::ImportError> { earwitness_import::level_names }
use earwitness_import::limits as _;
const _: *const u64 = &earwitness_import::limits::ATTRIBUTES;
const _: *const u64 = &earwitness_import::limits::CELLS;
const _: *const u64 = &earwitness_import::limits::COORDINATE_CELLS;
const _: *const u64 = &earwitness_import::limits::COVERED_CELLS;
const _: *const u64 = &earwitness_import::limits::FACE_CORNERS;
const _: *const u64 = &earwitness_import::limits::FILES;
const _: *const u64 = &earwitness_import::limits::FILE_BYTES;
const _: *const u64 = &earwitness_import::limits::GLTF_ELEMENTS;
const _: *const u64 = &earwitness_import::limits::INSTANCES;
const _: *const u64 = &earwitness_import::limits::LABEL_BYTES;
const _: *const u64 = &earwitness_import::limits::LAYERS;
const _: *const u64 = &earwitness_import::limits::LDTK_ELEMENTS;
const _: *const u64 = &earwitness_import::limits::MATERIALS;
const _: *const u64 = &earwitness_import::limits::MESH_CORNERS;
const _: *const u64 = &earwitness_import::limits::MESH_FILE_BYTES;
const _: *const u64 = &earwitness_import::limits::NESTING;
const _: *const u64 = &earwitness_import::limits::NODE_DEPTH;
const _: *const u64 = &earwitness_import::limits::OBJECTS;
const _: *const u64 = &earwitness_import::limits::PARTS;
const _: *const u64 = &earwitness_import::limits::PATH_BYTES;
const _: *const u64 = &earwitness_import::limits::PROPERTY_BYTES;
const _: *const u64 = &earwitness_import::limits::SIDE_CELLS;
const _: *const u64 = &earwitness_import::limits::TILED_ELEMENTS;
const _: *const u64 = &earwitness_import::limits::TILES;
const _: *const u64 = &earwitness_import::limits::TRIANGLES;
const _: *const u64 = &earwitness_import::limits::VERTICES;
const _: *const u64 = &earwitness_import::limits::WORK;
fn _53() -> fn(&std::path::Path, &earwitness_import::Options, &earwitness_import::RaiseOptions) -> Result<earwitness_import::MeshMap, earwitness_import::ImportError> { earwitness_import::raise }
fn _54() -> fn(&std::path::Path, &earwitness_import::Options, &earwitness_import::RaiseOptions, &mut (dyn std::ops::FnMut(&std::path::Path) -> std::io::Result<Vec<u8>>)) -> Result<earwitness_import::MeshMap, earwitness_import::ImportError> { earwitness_import::raise_with }
fn _55<'this>() -> fn(&'this earwitness_import::Map, [u32; 2]) -> bool { <earwitness_import::Map>::is_certain_wall }
fn _56<'this>() -> fn(&'this earwitness_import::Map, usize) -> bool { <earwitness_import::Map>::is_wall_material }
fn _57<'this>() -> fn(&'this earwitness_import::Map, &str) -> Result<Vec<&'this earwitness_import::Object>, earwitness_import::ImportError> { <earwitness_import::Map>::select }
fn _58<'this>() -> fn(&'this earwitness_import::Map) -> earwitness_level::LevelPlan { <earwitness_import::Map>::to_plan }
fn _59<'this>() -> fn(&'this earwitness_import::MeshMap, usize) -> bool { <earwitness_import::MeshMap>::is_wall_material }
fn _60<'this>() -> fn(&'this earwitness_import::MeshMap, &str) -> Result<Vec<usize>, earwitness_import::ImportError> { <earwitness_import::MeshMap>::parts_of }
fn _61<'this>() -> fn(&'this earwitness_import::MeshMap, &str) -> Result<Vec<&'this earwitness_import::MeshObject>, earwitness_import::ImportError> { <earwitness_import::MeshMap>::select }
fn _62<'this>() -> fn(&'this earwitness_import::MeshMap) -> earwitness_level::LevelPlan { <earwitness_import::MeshMap>::to_plan }
fn _63(it: earwitness_import::Cause) -> impl Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
fn _64(it: earwitness_import::ImportError) -> impl Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
fn _65(it: earwitness_import::Map) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _66(it: earwitness_import::MeshLight) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _67(it: earwitness_import::MeshMap) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _68(it: earwitness_import::MeshObject) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _69(it: earwitness_import::MeshOptions) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _70(it: earwitness_import::Object) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _71(it: earwitness_import::Options) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _72(it: earwitness_import::RaiseOptions) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
