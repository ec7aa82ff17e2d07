// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_import::Cause) { if let earwitness_import::Cause::Unreadable { 0: f0 } = it { let _: *const std::io::Error = f0; matches!(it, earwitness_import::Cause::Unreadable(..)); } }
fn _2(it: &earwitness_import::Cause) { if let earwitness_import::Cause::Malformed { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness_import::Cause::Malformed(..)); } }
fn _3(it: &earwitness_import::Cause) { if let earwitness_import::Cause::Unsupported { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness_import::Cause::Unsupported(..)); } }
fn _4(it: &earwitness_import::Cause) { if let earwitness_import::Cause::Limit { what: f0, limit: f1, .. } = it { let _: *const &'static str = f0; let _: *const u64 = f1; } }
fn _5(it: &earwitness_import::Cause) { if let earwitness_import::Cause::NoSuchLevel { name: f0, nearest: f1, levels: f2, .. } = it { let _: *const String = f0; let _: *const Option<String> = f1; let _: *const Vec<String> = f2; } }
fn _6(it: &earwitness_import::Cause) { if let earwitness_import::Cause::NoMatch { selector: f0, nearest: f1, found: f2, .. } = it { let _: *const String = f0; let _: *const Option<String> = f1; let _: *const Vec<String> = f2; } }
fn _7(it: &earwitness_import::Cause) { if let earwitness_import::Cause::NoWalls { found: f0, .. } = it { let _: *const Vec<String> = f0; } }
fn _8(it: &earwitness_import::ImportError) { if let earwitness_import::ImportError { file: f0, line: f1, cause: f2, .. } = it { let _: *const std::path::PathBuf = f0; let _: *const Option<u32> = f1; let _: *const earwitness_import::Cause = f2; } }
fn _9(it: &earwitness_import::Map) { if let earwitness_import::Map { columns: f0, rows: f1, first_cell: f2, materials: f3, cells: f4, objects: f5, notes: f6, files: f7, .. } = it { let _: *const u32 = f0; let _: *const u32 = f1; let _: *const [i32; 2] = f2; let _: *const Vec<String> = f3; let _: *const Vec<u8> = f4; let _: *const Vec<earwitness_import::Object> = f5; let _: *const Vec<String> = f6; let _: *const Vec<std::path::PathBuf> = f7; } }
fn _10(it: &earwitness_import::Object) { if let earwitness_import::Object { name: f0, class: f1, layer: f2, id: f3, at: f4, cells: f5, points: f6, closed: f7, properties: f8, .. } = it { let _: *const String = f0; let _: *const String = f1; let _: *const String = f2; let _: *const String = f3; let _: *const [f64; 2] = f4; let _: *const Vec<[u32; 2]> = f5; let _: *const Vec<[f64; 2]> = f6; let _: *const bool = f7; let _: *const std::collections::BTreeMap<String, String> = f8; } }
fn _11(it: &earwitness_import::Options) { if let earwitness_import::Options { level: f0, walls: f1, materials: f2, surfaces: f3, .. } = it { let _: *const Option<String> = f0; let _: *const Option<Vec<String>> = f1; let _: *const Vec<(String, String)> = f2; let _: *const Vec<String> = f3; } }
fn _12() -> fn(&std::path::Path, &earwitness_import::Options) -> Result<earwitness_import::Map, earwitness_import::ImportError> { earwitness_import::import }
fn _13() -> fn(&std::path::Path, &earwitness_import::Options, &mut (dyn std::ops::FnMut(&std::path::Path) -> std::io::Result<Vec<u8>>)) -> Result<earwitness_import::Map, earwitness_import::ImportError> { earwitness_import::import_with }
fn _14() -> fn(&std::path::Path) -> bool { earwitness_import::is_level_file }
fn _15() -> fn(&std::path::Path) -> Result<Vec<String>, earwitness_import::ImportError> { earwitness_import::level_names }
use earwitness_import::limits as _;
const _: *const u64 = &earwitness_import::limits::ATTRIBUTES;
const _: *const u64 = &earwitness_import::limits::CELLS;
const _: *const u64 = &earwitness_import::limits::COORDINATE_CELLS;
const _: *const u64 = &earwitness_import::limits::COVERED_CELLS;
const _: *const u64 = &earwitness_import::limits::FILES;
const _: *const u64 = &earwitness_import::limits::FILE_BYTES;
const _: *const u64 = &earwitness_import::limits::LABEL_BYTES;
const _: *const u64 = &earwitness_import::limits::LAYERS;
const _: *const u64 = &earwitness_import::limits::LDTK_ELEMENTS;
const _: *const u64 = &earwitness_import::limits::MATERIALS;
const _: *const u64 = &earwitness_import::limits::NESTING;
const _: *const u64 = &earwitness_import::limits::OBJECTS;
const _: *const u64 = &earwitness_import::limits::PATH_BYTES;
const _: *const u64 = &earwitness_import::limits::PROPERTY_BYTES;
const _: *const u64 = &earwitness_import::limits::SIDE_CELLS;
const _: *const u64 = &earwitness_import::limits::TILED_ELEMENTS;
const _: *const u64 = &earwitness_import::limits::TILES;
const _: *const u64 = &earwitness_import::limits::VERTICES;
const _: *const u64 = &earwitness_import::limits::WORK;
fn _36<'this>() -> fn(&'this earwitness_import::Map, usize) -> bool { <earwitness_import::Map>::is_wall_material }
fn _37<'this>() -> fn(&'this earwitness_import::Map, &str) -> Result<Vec<&'this earwitness_import::Object>, earwitness_import::ImportError> { <earwitness_import::Map>::select }
fn _38<'this>() -> fn(&'this earwitness_import::Map) -> earwitness_level::LevelPlan { <earwitness_import::Map>::to_plan }
fn _39(it: earwitness_import::Cause) -> impl Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
fn _40(it: earwitness_import::ImportError) -> impl Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
fn _41(it: earwitness_import::Map) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _42(it: earwitness_import::Object) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _43(it: earwitness_import::Options) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
