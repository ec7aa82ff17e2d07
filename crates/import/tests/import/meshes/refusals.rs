use earwitness_import::{Options, RaiseOptions, is_mesh_file, limits, raise_with};
use earwitness_level::internal::unbaked;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::bad_input::with_odd_numbers;

#[track_caller]
fn refuses(name: &str, bytes: impl AsRef<[u8]>, message: &str) {
    let error = open_all(&[(name, bytes.as_ref())], &MeshOptions::default()).unwrap_err();
    assert!(error.to_string().contains(message), "{error}");
}

#[track_caller]
fn refuses_hall(change: impl FnOnce(&mut Value), message: &str) {
    let mut file = hall();
    change(&mut file);
    refuses("hall.gltf", file.to_string(), message);
}

#[test]
fn other_formats_are_named() {
    assert!(["a.OBJ", "a.glb", "a.fbx"].iter().all(|name| is_mesh_file(name.as_ref())));
    assert!(!is_mesh_file("a.tmx".as_ref()));
    refuses("a.obj", "Kaydara FBX Binary  \0", "this is an FBX file");
    refuses("a.blend", [0x28, 0xb5, 0x2f, 0xfd], "this is a Blender file");
    refuses("a.obj", "d\u{86}\0\0", "not OBJ text");
    refuses("a.obj", "<html>", "a.obj:1: this is not an OBJ, glTF or GLB file");
    refuses("a.gltf", r#"{"layers": []}"#, "not a glTF file");
    refuses("a.glb", b"glTF\x01\0\0\0", "glTF version `1` is not supported");
    refuses("a.gltf", r#"{"asset": {"version": "1.0"}, "nodes": {}}"#, "version `1.0`");
    for name in ["a.obj", "a.gltf", "a.glb"] {
        refuses(name, "version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer");
        refuses(name, "", "the file is empty");
    }
}

#[test]
fn compression_and_other_required_extensions_are_named() {
    for (name, message) in [
        ("KHR_draco_mesh_compression", "Draco compression"),
        ("EXT_meshopt_compression", "meshopt compression"),
        ("ACME_voxels", "requires the extension `ACME_voxels`"),
    ] {
        refuses_hall(|file| file["extensionsRequired"] = json!([name]), message);
    }
    let unannounced = |file: &mut Value| {
        file["meshes"][0]["primitives"][0]["extensions"] =
            json!({ "KHR_draco_mesh_compression": {} });
        file["accessors"][0]["bufferView"] = Value::Null;
    };
    refuses_hall(unannounced, "Draco compression");
}

#[test]
fn a_fault_in_an_obj_file_has_its_line() {
    for (line, message) in [
        ("v 1 nan 0", "`nan` is not a finite number"),
        ("v 1 1e999 0", "`1e999` is not a finite number"),
        ("v 1,5 0 0", "`1,5` is not a number: OBJ has decimal points"),
        ("v 1 2", "a vertex needs three numbers"),
        ("f 1 2 0", "`0` names no vertex; the file has 19"),
        ("f 1 2 20/1", "`20/1` names no vertex"),
        ("f 1 2 -1", "`-1` counts back past the first vertex"),
        ("f 1 2 x", "`x` is not the number of a vertex"),
        ("surf 0 1 0 1 1 2 3", "free-form surfaces"),
    ] {
        refuses("a.obj", format!("#\n\n{line}\n{HUT}"), &format!("a.obj:3: {message}"));
    }
    refuses("a.obj", "v 0 0 0", "the file has no triangles");
    let emptied = open_with(HUT, |options| options.ignore = texts(&["*"])).unwrap_err();
    assert!(emptied.contains("no triangle is kept (left out: 9 triangles in 5 parts, by `*`)"));
}

#[test]
fn a_damaged_gltf_file_says_where() {
    refuses_hall(|it| it["nodes"][3]["children"] = json!([0]), "node `Building`: it is in a cycle");
    refuses_hall(|it| it["nodes"][4]["children"] = json!([5, 1]), "`Ground`: it is a child twice");
    refuses_hall(|it| it["nodes"][1]["mesh"] = json!(7), "node `Ground`: there is no mesh 7");
    refuses_hall(|it| it["accessors"][0]["count"] = json!(3), "names vertex 3, of only 3");
    refuses_hall(|it| it["accessors"][0]["count"] = json!(5), "accessor `0`: it has 5 elements");
    refuses_hall(|it| it["bufferViews"][0]["byteOffset"] = json!(40), "buffer 0 is cut short");
    refuses_hall(|it| it["buffers"][0]["uri"] = json!("gone.bin"), "(gone.bin) cannot be read");
    refuses_hall(|it| it["buffers"][0]["uri"] = json!("ftp://a/b.bin"), "only files beside");
    let not_a_number = |file: &mut Value| {
        let view = add_view(file, [f32::NAN; 12].map(f32::to_le_bytes).as_flattened());
        file["accessors"][0]["bufferView"] = json!(view);
    };
    refuses_hall(not_a_number, "node `Ground`: accessor `0`: NaN is not a finite number");
    refuses("a.gltf", HALL.replace("[10, 0, 0]", "[1e999, 0, 0]"), "a.gltf:7: bad JSON: `1e999`");

    let mut file = hall();
    file["buffers"] = json!([{}]);
    let whole = glb(&file, &hall_buffer());
    for length in (4..40).chain(whole.len() - 84..whole.len()) {
        refuses("a.glb", &whole[..length], "cut short");
    }
}

#[test]
fn what_is_past_a_limit_is_refused_before_it_is_made() {
    let zeros = |count: u64| json!({ "componentType": 5126, "count": count, "type": "VEC3" });
    refuses_hall(|it| it["accessors"][0] = zeros(1 << 31), "corners of faces and lines");
    refuses_hall(|it| it["accessors"][0] = zeros(1 << 24), "past the limit of 2097152 vertices");
    refuses_hall(|it| it["accessors"][2] = zeros(1 << 31), "instances");
    refuses_hall(|it| it["nodes"][0]["scale"] = json!([1e18, 1e18, 1]), "metres from the origin");

    // A mesh of 1,000 triangles, many times over.
    let mut file = hall();
    let view = add_view(&mut file, &[0, 1, 2].repeat(1000));
    file["accessors"][1] =
        json!({ "bufferView": view, "componentType": 5121, "count": 3000, "type": "SCALAR" });
    file["accessors"][2] = zeros(limits::TRIANGLES / 1000 + 1);
    refuses(
        "a.gltf",
        file.to_string(),
        &format!("past the limit of {} triangles", limits::TRIANGLES),
    );
    assert!(open_with(file, |options| options.ignore = texts(&["Posts"])).is_ok());

    let chain = |file: &mut Value| {
        file["scenes"][0]["nodes"] = json!([0]);
        let links = (1..300).map(|next| json!({ "children": [next] }));
        file["nodes"] = links.chain([json!({})]).collect();
    };
    refuses_hall(chain, "past the limit of 256 nodes inside one another");
}

#[test]
fn a_level_that_is_too_wide_names_its_widest_part() {
    let file = format!("{HUT}o Sky\nv -900 0 0\nv 900 0 0\nv 0 500 0\nf -1 -2 -3");
    refuses("a.obj", &file, "1800 m across, past the limit of 1000 m. Its widest part is `Sky`");
    assert!(open_with(&file, |options| options.ignore = texts(&["Sky"])).is_ok());
    for scale in [0.0, -1.0, f64::NAN] {
        assert!(open_with(&file, |it| it.scale = scale).unwrap_err().contains("the scale is"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_numbers_give_a_valid_level_or_a_one_line_error(
        mesh in with_odd_numbers(&[HUT, HALL]),
        flat in with_odd_numbers(&[COURT]),
    ) {
        let mut raising = RaiseOptions::default();
        raising.doors = texts(&["gate"]);
        let read = &mut |_: &Path| Ok(flat.clone().into());
        let raised = raise_with("level".as_ref(), &Options::default(), &raising, read);
        for imported in [open_with(&mesh, |_| {}), raised.map_err(|error| error.to_string())] {
            match imported {
                Ok(map) => prop_assert_eq!(unbaked(map.to_plan()).err(), None),
                Err(message) => prop_assert!(!message.contains('\n'), "{message}"),
            }
        }
    }
}
