//! Levels of triangles: OBJ and glTF files, and flat levels that are raised.

mod choosing;
mod gltf;
mod obj;
mod raising;
mod refusals;

use std::io;
use std::path::Path;

use base64::prelude::*;
use earwitness_core::{MaterialId, Vec3};
use earwitness_import::{ImportError, MeshMap, MeshOptions, import_mesh_with};
use earwitness_level::MeshPart;
use serde_json::{Value, json};

const HUT: &str = include_str!("fixtures/hut.obj");
const COURT: &str = include_str!("fixtures/court.tmx");
const HALL: &str = include_str!("fixtures/hall.gltf");

/// Imports the first of these files.
fn open_all(files: &[(&str, &[u8])], options: &MeshOptions) -> Result<MeshMap, ImportError> {
    import_mesh_with(Path::new(files[0].0), options, &mut |path| {
        let file = files.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
    })
}

fn open_with(
    file: impl ToString,
    change: impl FnOnce(&mut MeshOptions),
) -> Result<MeshMap, String> {
    let mut options = MeshOptions::default();
    change(&mut options);
    open_all(&[("level", file.to_string().as_bytes())], &options).map_err(|it| it.to_string())
}

fn open(file: impl ToString) -> MeshMap {
    open_with(file, |_| {}).unwrap()
}

fn texts(texts: &[&str]) -> Vec<String> {
    texts.iter().map(ToString::to_string).collect()
}

fn hall() -> Value {
    serde_json::from_str(HALL).unwrap()
}

fn hall_buffer() -> Vec<u8> {
    let hall = hall();
    let (_, text) = hall["buffers"][0]["uri"].as_str().unwrap().split_once(',').unwrap();
    BASE64_STANDARD.decode(text).unwrap()
}

/// Gives a glTF file a buffer view of these bytes, in a buffer of its own, and returns its index.
fn add_view(file: &mut Value, bytes: &[u8]) -> usize {
    let uri = format!("data:application/gltf-buffer;base64,{}", BASE64_STANDARD.encode(bytes));
    let buffer = push(&mut file["buffers"], json!({ "uri": uri }));
    push(&mut file["bufferViews"], json!({ "buffer": buffer, "byteLength": bytes.len() }))
}

fn push(list: &mut Value, row: Value) -> usize {
    let list = list.as_array_mut().unwrap();
    list.push(row);
    list.len() - 1
}

fn glb(file: &Value, buffer: &[u8]) -> Vec<u8> {
    let mut json = file.to_string().into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let length = word(28 + json.len() + buffer.len());
    let json = [&word(json.len())[..], b"JSON", &json].concat();
    [&b"glTF"[..], &word(2), &length, &json, &word(buffer.len()), b"BIN\0", buffer].concat()
}

/// To the hundredth of a millimetre.
fn rounded(point: Vec3) -> [f64; 3] {
    point.to_f64().map(|along| (along * 1e5).round() / 1e5)
}

fn all_rounded(points: &[Vec3]) -> Vec<[f64; 3]> {
    points.iter().copied().map(rounded).collect()
}

fn part<'a>(map: &'a MeshMap, name: &str) -> &'a MeshPart {
    map.parts.iter().find(|part| part.name == name).unwrap()
}

fn area(part: &MeshPart) -> f64 {
    let area = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|index| part.points[index as usize].to_f64());
        let cross =
            |i: usize, j: usize| (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
        cross(0, 1).hypot(cross(1, 2)).hypot(cross(2, 0)) / 2.0
    };
    (part.triangles.iter().map(area).sum::<f64>() * 1e4).round() / 1e4
}

/// Each part as `name=material`.
fn summary(map: &MeshMap) -> String {
    let material = |id| map.materials.iter().find(|name| MaterialId::named(name) == id).unwrap();
    let parts = map.parts.iter().map(|part| format!("{}={}", part.name, material(part.material)));
    parts.collect::<Vec<_>>().join(" ")
}
