use proptest::prelude::*;

use super::*;

#[test]
fn each_material_of_each_group_is_a_part() {
    let map = open(HUT);
    let parts: Vec<_> = map.parts.iter().map(|part| (&*part.name, area(part))).collect();
    let groups = [("ground", 24.0), ("partition", 6.0), ("partition", 3.0), ("door_1 doors", 3.0)];
    assert_eq!(parts, [&groups[..], &[("Guard", 0.9)]].concat());
    assert_eq!(map.notes, ["`wall`: 9 triangles in 5 parts"]);
    assert!(map.warnings.is_empty());
    assert_eq!(map.files, [Path::new("level")]);
    assert_eq!(map.select("Hut").unwrap()[0].parts, [0, 1, 2, 3]);
    for selector in ["name:door_1", "name:door_1 doors", "layer:doors", "Hut & door*"] {
        assert_eq!(map.parts_of(selector).unwrap(), [3], "{selector}");
    }
}

#[test]
fn objects_stand_under_their_middles_and_lines_are_paths() {
    let map = open(HUT);
    let at = |name| rounded(map.select(name).unwrap()[0].at);
    assert_eq!([at("Guard"), at("Hut"), at("Exit")], [[1.5, 0., 1.], [3., 0., 2.], [5.5, 0., 0.5]]);
    // Its segments are out of order.
    let round = map.select("Round").unwrap()[0];
    assert_eq!(all_rounded(&round.points), [[5., 0., 1.], [5., 0., 3.], [1., 0., 3.]]);
    assert!(!round.closed);

    let map = open(format!("{HUT}o Loop\nl 1 2 3 1\no Fork\nl 1 2\nl 1 3\nl 1 4"));
    let round = map.select("Loop").unwrap()[0];
    assert_eq!(all_rounded(&round.points), [[0., 0., 0.], [6., 0., 0.], [6., 0., 4.]]);
    assert!(round.closed);
    assert!(map.select("Fork").unwrap()[0].points.is_empty());
    assert_eq!(map.notes[1], "the lines of `Fork` fork or break, so are no path");
}

#[test]
fn the_ways_that_exporters_write_make_no_difference() {
    let utf16 = format!("\u{feff}{HUT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 7] = [
        HUT.replace('\n', "\r\n").into(),
        HUT.replace("v ", "  v\t ").into(),
        HUT.replace("v 6 0 0\n", "v +6.0e0 -0 0 0.5 0.5 0.5 # grey\n").into(),
        HUT.replace("f -7 -6 ", "f -7 \\\n -6 ").into(),
        HUT.replace("# A hut", "# C:\\levels\\\n# A hut").into(),
        [b"# cr\xe9\xe9 hier\n", HUT.as_bytes()].concat(),
        utf16,
    ];
    for variant in variants {
        let map = open_all(&[("level", &variant)], &MeshOptions::default()).unwrap();
        let areas = |map: &MeshMap| map.parts.iter().map(area).collect::<Vec<_>>();
        assert_eq!(areas(&map), areas(&open(HUT)));
        assert_eq!(map.objects, open(HUT).objects);
        assert!(map.warnings.is_empty());
    }
}

#[test]
fn degenerate_faces_are_ordinary_and_a_face_may_come_first() {
    let map =
        open("f 1 2 3\nf 1 1 2\nf 1 2\nf 1 2 4\nf 1 2 4 2 1\nv 0 0 0\nv 1 0 0\nv 0 2 0\nv 2 0 0");
    assert_eq!(area(&map.parts[0]), 1.0);
    assert_eq!(
        map.warnings,
        ["the face on line 3 has under three corners; the file may be cut short"]
    );
}

#[test]
fn what_is_not_understood_is_warned_of() {
    let map = open(format!("curv 0 1 1 2\nv1 2 3\n{HUT}"));
    assert_eq!(
        map.warnings,
        ["line 1 was passed over, and so were 1 more: `curv` is not supported"]
    );
}

#[test]
fn a_scale_of_millimetres_keeps_its_precision_far_from_the_origin() {
    let file = "v 5000000.25 0 -5000000\nv 5001000 0 -5000000\nv 5000000 1 -5000000\nf 1 2 3";
    let map = open_with(file, |options| options.scale = 0.001).unwrap();
    let [x, _, z] = map.parts[0].points[0].to_f64();
    assert!((x - 5000.00025).abs() < 1e-9 && z == -5000.0, "{x} {z}");
}

proptest! {
    /// A comb, whose area is the sum of its teeth, in each plane and from each first corner.
    #[test]
    fn a_concave_face_covers_its_own_area(
        teeth in prop::collection::vec(1..9u32, 2..8),
        axis in 0..3usize,
        first in 0..18usize,
        is_reversed: bool,
    ) {
        let mut corners = vec![[teeth.len() as u32, 0, 0], [0, 0, 0]];
        for (left, height) in (0..).zip(&teeth) {
            corners.extend([[left, *height, 0], [left + 1, *height, 0]]);
        }
        let count = corners.len();
        corners.rotate_left(first % count);
        if is_reversed {
            corners.reverse();
        }
        let vertex = |it: &[u32; 3]| format!("v {} {} {}\n", it[axis], it[(axis + 1) % 3], it[(axis + 2) % 3]);
        let face: String = (1..=count).map(|number| format!(" {number}")).collect();
        let map = open(corners.iter().map(vertex).collect::<String>() + "f" + &face);
        prop_assert_eq!(area(&map.parts[0]), f64::from(teeth.iter().sum::<u32>()));
    }
}
