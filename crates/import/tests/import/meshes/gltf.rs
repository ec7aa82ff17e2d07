use earwitness_core::Scalar;

use super::*;

/// The hall with only its crate, a unit square, for a test to change.
fn crate_only() -> Value {
    let mut file = hall();
    file["scene"] = json!(1);
    file
}

#[test]
fn nodes_are_placed_by_their_transforms_and_those_above_them() {
    let map = open(HALL);
    let corners = |name| all_rounded(&part(&map, name).points);
    assert_eq!(corners("Ground"), [[10., 0., 0.], [18., 0., 0.], [18., 0., 8.], [10., 0., 8.]]);
    assert_eq!(corners("Window"), [[10., 0., 4.], [12., 0., 4.], [12., 3., 4.], [10., 3., 4.]]);
    assert_eq!(corners("Gate"), [[12., 0., 4.], [14., 0., 4.], [14., 3., 4.], [12., 3., 4.]]);
    assert_eq!([corners("Posts")[0], corners("Posts")[4]], [[16., 0., 5.], [16., 0., 7.]]);
    assert_eq!(area(part(&map, "Posts")), 2.0);
    // The file's quarter turn is not quite 1 long, and must not tilt the ground.
    assert!(part(&map, "Ground").points.iter().all(|point| point.y == Scalar::ZERO));
}

#[test]
fn nodes_are_actors_lamps_and_patrols() {
    let map = open(HALL);
    let one = |selector| map.select(selector).unwrap()[0];
    assert_eq!([one("Kern").at, one("Kern").facing].map(rounded), [[12., 0., 1.], [1., 0., 0.]]);
    assert_eq!(one("rank=2").properties["rank"], "2");
    assert_eq!((&*one("class:Door").name, &*one("class:Door").id), ("Gate", "3"));
    assert_eq!(all_rounded(&one("Round").points), [[11., 0., 1.], [17., 0., 1.], [17., 0., 3.]]);
    assert_eq!([one("Torch").at, one("Torch").facing].map(rounded), [[14., 2., 2.], [0., 0., -1.]]);
    let light = one("Torch").light.unwrap();
    assert_eq!([light.range, light.cone_degrees], [6, 60].map(|it| Some(Scalar::from(it))));
}

#[test]
fn the_buffer_may_be_in_a_glb_chunk_or_another_file() {
    let mut file = hall();
    file["buffers"] = json!([{ "byteLength": 84 }]);
    let binary = open_all(&[("hall.glb", &glb(&file, &hall_buffer()))], &MeshOptions::default());
    assert_eq!(binary.unwrap().parts, open(HALL).parts);

    file["buffers"] = json!([{ "uri": "old%20hall.bin" }, { "uri": "textures.bin" }]);
    let text = file.to_string();
    let files = [("maps/hall.gltf", text.as_bytes()), ("maps/old hall.bin", &hall_buffer())];
    let map = open_all(&files, &MeshOptions::default()).unwrap();
    assert_eq!(map.parts, open(HALL).parts);
    assert_eq!(map.files, files.map(|(name, _)| Path::new(name)));
}

#[test]
fn a_scene_is_chosen_by_name_or_number() {
    let scene = |name: &str| open_with(HALL, |options| options.level = Some(name.to_owned()));
    assert_eq!(summary(&scene("cellar").unwrap()), "Crate=wall");
    assert_eq!(summary(&scene("1").unwrap()), "Crate=wall");
    assert!(scene("Celar").unwrap_err().contains("did you mean `Cellar`?"));
    let mut file = hall();
    file["scenes"] = json!([]);
    assert_eq!(open(file).parts.len(), open(HALL).parts.len() + 1);
}

#[test]
fn strips_and_lines_are_read() {
    let drawn = |mode: u32, indices: &[u8]| {
        let mut file = hall();
        let view = add_view(&mut file, indices);
        let count = indices.len();
        let list =
            json!({ "bufferView": view, "componentType": 5121, "count": count, "type": "SCALAR" });
        let list = push(&mut file["accessors"], list);
        file["meshes"][1]["primitives"][0]["indices"] = json!(list);
        file["meshes"][1]["primitives"][0]["mode"] = json!(mode);
        open(file)
    };
    assert_eq!(area(part(&drawn(5, &[0, 1, 3, 2, 2, 2]), "Window")), 6.0);
    let lines = [(1, &[0, 1, 1, 2][..], false), (2, &[0, 1, 2], true), (3, &[0, 1, 2], false)];
    for (mode, indices, is_closed) in lines {
        let map = drawn(mode, indices);
        let line = map.select("Window").unwrap()[0];
        assert_eq!(all_rounded(&line.points), [[10., 0., 4.], [12., 0., 4.], [12., 3., 4.]]);
        assert_eq!((line.closed, line.parts.len()), (is_closed, 0));
    }
}

#[test]
fn quantized_interleaved_and_sparse_vertices_are_read() {
    let mut file = crate_only();
    file["extensionsRequired"] = json!(["KHR_mesh_quantization", "KHR_texture_basisu"]);
    let shorts: [i16; 15] = [0, 0, 0, 9, 32767, 0, 0, 9, 0, 0, 0, 9, 0, -32768, 0];
    let view = add_view(&mut file, shorts.map(i16::to_le_bytes).as_flattened());
    file["bufferViews"][view]["byteStride"] = json!(8);
    let indices = add_view(&mut file, &[2]);
    let values = add_view(&mut file, [32767, -32767, 0].map(i16::to_le_bytes).as_flattened());
    file["accessors"][0] = json!({
        "bufferView": view, "componentType": 5122, "normalized": true, "count": 4, "type": "VEC3",
        "sparse": {
            "count": 1,
            "indices": { "bufferView": indices, "componentType": 5121 },
            "values": { "bufferView": values },
        },
    });
    let corners = all_rounded(&open(file).parts[0].points);
    assert_eq!(corners, [[0., 0., 0.], [1., 0., 0.], [1., -1., 0.], [0., -1., 0.]]);
}

#[test]
fn small_scales_and_far_places_keep_their_precision() {
    let mut file = crate_only();
    let half_turn = 17_f64.to_radians() / 2.0;
    file["nodes"][13] = json!({
        "scale": [0.001, 0.001, 0.001], "rotation": [0, half_turn.sin(), 0, half_turn.cos()], "children": [14],
    });
    let far =
        json!({ "mesh": 0, "translation": [5_000_000.125, 0, 0], "scale": [1000, 1000, 1000] });
    push(&mut file["nodes"], far);
    let found = open(file).parts[0].points[2].to_f64();
    let (sin, cos) = 17_f64.to_radians().sin_cos();
    let wanted = [5001.000125 * cos, 1.0, -5001.000125 * sin];
    assert!((0..3).all(|axis| (found[axis] - wanted[axis]).abs() < 1e-9), "{found:?} {wanted:?}");
}

#[test]
fn a_model_whose_transform_was_applied_stands_under_its_triangles() {
    let mut file = crate_only();
    let points: [f32; 12] = [4., 1., 7., 6., 1., 7., 6., 3., 7., 4., 3., 7.];
    file["accessors"][0]["bufferView"] =
        json!(add_view(&mut file, points.map(f32::to_le_bytes).as_flattened()));
    assert_eq!(rounded(open(file).objects[0].at), [5., 1., 7.]);
}

#[test]
fn skins_and_morphs_are_warned_of_unless_they_are_left_out() {
    let mut file = hall();
    file["nodes"][5]["skin"] = json!(0);
    file["meshes"][1]["weights"] = json!([0, 0.5]);
    let map = open(&file);
    assert!(map.select("Kern").unwrap()[0].parts.is_empty());
    assert!(map.warnings[0].starts_with("skins") && map.warnings[0].contains("`Kern`"));
    assert!(map.warnings[1].starts_with("morph") && map.warnings[1].contains("`Window`"));
    let map = open_with(file, |options| {
        options.movable = texts(&["Kern"]);
        options.ignore = texts(&["Window"]);
    });
    assert!(map.unwrap().warnings.is_empty());
}

#[test]
fn a_file_with_z_up_is_stood_upright_and_its_models_face_along_minus_y() {
    let mut file = crate_only();
    // A quarter turn to the left, about the file's up.
    file["nodes"][13] = json!({ "mesh": 0, "translation": [1, 2, 3], "rotation": [0, 0, 1, 1] });
    let map = open_with(file, |options| options.z_up = true).unwrap();
    let corners = [[1., 3., -2.], [1., 3., -3.], [0., 3., -3.], [0., 3., -2.]];
    assert_eq!(all_rounded(&map.parts[0].points), corners);
    assert_eq!(rounded(map.objects[0].facing), [1., 0., 0.]);
}
