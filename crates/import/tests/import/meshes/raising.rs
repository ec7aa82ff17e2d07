use earwitness_core::Scalar;
use earwitness_import::{Options, RaiseOptions, raise_with};
use earwitness_level::{Door, Level, Material};

use super::*;
use crate::{KEEP, YARD_TMX, csv_layer, tmx};

fn raised_with(file: &str, options: &Options, change: impl FnOnce(&mut RaiseOptions)) -> MeshMap {
    let mut raising = RaiseOptions::default();
    change(&mut raising);
    raise_with("level".as_ref(), options, &raising, &mut |_| Ok(file.into())).unwrap()
}

fn raised(file: &str, change: impl FnOnce(&mut RaiseOptions)) -> MeshMap {
    raised_with(file, &Options::default(), change)
}

/// A map of 8 by 8 tiles, with these objects on a layer of walls, and those on another.
fn drawn(walls: &str, others: &str) -> String {
    let walls = format!(r#"<objectgroup name="Walls">{walls}</objectgroup>"#);
    tmx(8, 8, &format!(r#"{walls}<objectgroup name="Things">{others}</objectgroup>"#))
}

fn eye(x: f64, z: f64) -> Vec3 {
    Vec3::from_f64([x, 1.6, z]).unwrap()
}

fn sees(level: &Level, from: [f64; 2], to: [f64; 2]) -> bool {
    level.sight(eye(from[0], from[1]), eye(to[0], to[1])).is_some()
}

/// The level with its object `gate` as a door.
fn with_gate(map: &MeshMap, is_open: bool) -> Level {
    let mut plan = map.to_plan();
    let mut door = Door::new("gate", Vec::new(), MaterialId::WALL);
    door.open = is_open;
    for index in map.parts_of("gate").unwrap() {
        plan.mesh.as_mut().unwrap().parts[index].door = Some(door.id());
    }
    plan.doors.push(door);
    Level::new(plan).unwrap()
}

#[test]
fn a_polyline_is_a_thin_wall_at_its_true_angle() {
    let fence = r#"<object name="fence" x="16" y="16"><polyline points="0,0 48,64"/></object>"#;
    let map = raised(&drawn(fence, r#"<object name="guard" x="24" y="40"/>"#), |raising| {
        raising.cell = Scalar::from(2);
        raising.height = Scalar::from(4);
        raising.origin = Vec3::ground(100, 0);
    });
    let corners = [[102., 0., 2.], [108., 0., 10.], [108., 4., 10.], [102., 4., 2.]];
    assert_eq!(all_rounded(&part(&map, "fence").points), corners);
    assert_eq!(rounded(map.select("guard").unwrap()[0].at), [103., 0., 5.]);
    let areas = ["floor", "ceiling", "wall"].map(|name| area(part(&map, name)));
    assert_eq!(areas, [256.0, 256.0, 256.0]);
}

#[test]
fn shapes_keep_their_outlines() {
    let pillar = r#"<object x="32" y="32" width="32" height="32"><ellipse/></object>"#;
    let slab = r#"<object name="slab" x="96" y="16" width="20" height="4" rotation="30"/>"#;
    let map = raised(&drawn(&format!("{pillar}{slab}"), ""), |raising| raising.ceiling = false);
    assert_eq!(area(part(&map, "slab")), 3.0 * 3.0 + 1.25 * 0.25);
    // The pillar is 1 m round [3, 3]. These pass 1.06 m and 0.92 m from there, over its cells.
    let level = Level::new(map.to_plan()).unwrap();
    assert!(sees(&level, [0.5, 4.0], [4.0, 0.5]));
    assert!(!sees(&level, [0.7, 4.0], [4.0, 0.7]));
}

#[test]
fn wall_tiles_merge_into_one_outline() {
    let file = tmx(4, 3, &csv_layer("Walls", 4, "1,1,1,0, 1,1,1,0, 1,0,0,0"));
    let map = raised(&file, |raising| raising.ceiling = false);
    // Six sides, and two rectangles on top. There is no ground under it.
    assert_eq!(part(&map, "wall").triangles.len(), 2 * (6 + 2));
    assert_eq!([area(part(&map, "wall")), area(part(&map, "floor"))], [12.0 * 3.0 + 7.0, 5.0]);
}

#[test]
fn a_tiles_collision_shape_is_its_outline_and_leaves_no_crack() {
    let tileset = r#"<tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><tile id="0">
        <objectgroup><object x="0.5" y="6" width="15" height="4"/></objectgroup></tile></tileset>"#;
    let file = tmx(2, 2, &format!("{tileset}{}", csv_layer("Fence", 2, "1,1,0,0")));
    let level = Level::new(raised(&file, |_| {}).to_plan()).unwrap();
    assert!(!sees(&level, [0.99, 0.1], [0.99, 1.5]));
    assert!(sees(&level, [0.1, 0.2], [1.9, 0.2]));
}

#[test]
fn a_door_opens_whatever_wall_it_is_drawn_over() {
    let gate = r#"<object name="gate" x="48" y="64" width="16" height="16"/>"#;
    let line = r#"<object x="0" y="72"><polyline points="0,0 128,0"/></object>"#;
    let thick = r#"<object x="0" y="64" width="128" height="16"/>"#;
    let rows = ["0,".repeat(32), "1,".repeat(8), "0,".repeat(23)].concat() + "0";
    let things = format!(r#"<objectgroup name="Things">{gate}</objectgroup>"#);
    let tiles = tmx(8, 8, &(csv_layer("Walls", 8, &rows) + &things));
    let leaf = r#"<object name="gate" x="48" y="72"><polyline points="0,0 16,0"/></object>"#;
    for file in [drawn(line, gate), drawn(thick, gate), tiles, drawn(line, leaf)] {
        let map = raised(&file, |raising| raising.doors = texts(&["gate"]));
        let [shut, open] = [false, true].map(|is_open| with_gate(&map, is_open));
        assert!(!sees(&shut, [3.5, 1.0], [3.5, 7.0]) && sees(&open, [3.5, 1.0], [3.5, 7.0]));
        assert!(!sees(&open, [2.95, 1.0], [2.95, 7.0]) && !sees(&open, [4.05, 1.0], [4.05, 7.0]));
        assert_eq!(open.ground_below(eye(3.5, 4.4)).map(rounded), Some([3.5, 0., 4.4]));
    }
    // A thick wall has jambs.
    let map = raised(&drawn(thick, gate), |raising| raising.doors = texts(&["gate"]));
    assert!(!sees(&with_gate(&map, true), [3.5, 4.5], [2.5, 4.5]));
}

#[test]
fn materials_cover_the_ground_or_rise_to_their_own_heights() {
    let things = r#"<object name="rug" x="0" y="0"><polygon points="0,0 64,0 0,64"/></object>
        <object name="puddle" x="8" y="8" width="8" height="8"/>
        <object name="hedge" x="64" y="96" width="48" height="16"/>"#;
    let mut options = Options::default();
    options.walls = Some(Vec::new());
    options.materials = ["rug", "puddle", "hedge"].map(|name| (name.into(), name.into())).into();
    options.surfaces = texts(&["rug", "puddle", "hedge"]);
    let mut hedge = Material::new("hedge");
    hedge.concealment = Scalar::HALF;
    hedge.height = Some(Scalar::ONE);
    let map = raised_with(&drawn("", things), &options, |raising| raising.materials = vec![hedge]);
    // Its sides, its top, and a face between each two of its three cells.
    assert_eq!(area(part(&map, "hedge")), 8.0 + 3.0 + 2.0);
    let level = Level::new(map.to_plan()).unwrap();
    let surface = |x, z| {
        let ground = level.ground_below(eye(x, z)).unwrap();
        level.surface_at(ground).name.clone()
    };
    assert_eq!(
        [surface(0.7, 0.7), surface(1.9, 1.9), surface(2.1, 2.1)],
        ["puddle", "rug", "floor"]
    );
}

#[test]
fn a_level_of_plain_tiles_hides_what_its_grid_does() {
    let maze = "1,0,0,1,0,0, 0,0,1,0,0,1, 0,1,1,0,0,0, 0,0,0,0,1,0, 1,1,0,1,1,0";
    for file in [KEEP, &tmx(6, 5, &csv_layer("Walls", 6, maze))] {
        let grid = Level::new(crate::open(file).to_plan()).unwrap();
        let mesh = Level::new(raised(file, |_| {}).to_plan()).unwrap();
        let [columns, rows] = [grid.plan().columns, grid.plan().rows];
        // Off the centres, so that no line grazes a corner.
        let point = |at: u32| {
            [f64::from(at % columns) + 0.37, f64::from(at / columns) + 0.5 + f64::from(at) * 1e-3]
        };
        let is_open = |[x, z]: &[f64; 2]| grid.is_walkable(grid.cell_at(eye(*x, *z)).unwrap());
        let points: Vec<_> = (0..columns * rows).map(point).filter(is_open).collect();
        assert!(points.len() > 1);
        for (from, to) in points.iter().flat_map(|from| points.iter().map(move |to| (*from, *to))) {
            assert_eq!(sees(&mesh, from, to), sees(&grid, from, to), "{from:?} {to:?}");
        }
    }
}

#[test]
fn sizes_that_no_mesh_can_have_are_refused() {
    let refusal = |change: fn(&mut RaiseOptions), file: &str| {
        let mut raising = RaiseOptions::default();
        change(&mut raising);
        let options = crate::walls(&[]);
        let read = &mut |_: &Path| Ok(file.into());
        raise_with("level".as_ref(), &options, &raising, read).unwrap_err().to_string()
    };
    assert!(refusal(|it| it.height = Scalar::ZERO, YARD_TMX).contains("the height is 0 m"));
    assert!(refusal(|_| {}, &tmx(1001, 1, "")).contains("past the limit of 1000 metres"));
}

#[test]
fn each_object_that_is_made_of_something_is_a_part() {
    let map = raised(COURT, |it| it.doors = texts(&["class:Door"]));
    let tiles = "floor=floor wall=wall ceiling=ceiling";
    assert_eq!(
        summary(&map),
        format!("{tiles} id:1=wall id:2=wall id:3=wall gate=wall id:5=hedge id:6=rug")
    );
    assert_eq!(map.select("layer:Things").unwrap().len(), 4);
    assert_eq!(map.parts_of("material:rug").unwrap(), [8]);
    assert_eq!(area(&map.parts[8]), 1.25);
}

#[test]
fn sound_goes_only_through_the_door_unless_there_is_no_ceiling() {
    let gate = r#"<object name="gate" x="96" y="60" width="16" height="8"/>"#;
    let line = r#"<object x="0" y="64"><polyline points="0,0 128,0"/></object>"#;
    let distance = |ceiling: bool, is_open: bool| {
        let map = raised(&drawn(line, gate), |raising| {
            raising.doors = texts(&["gate"]);
            raising.ceiling = ceiling;
        });
        with_gate(&map, is_open).sound_distance(eye(3.0, 1.0), eye(3.0, 7.0)).map(Scalar::to_f64)
    };
    assert_eq!(distance(true, false), None);
    // By the jamb at [6, 4]; and over the wall, which is 1.4 m above the two ends.
    let ways =
        [(distance(true, true), 3_f64.hypot(3.0)), (distance(false, false), 3_f64.hypot(1.4))];
    for (found, half) in ways {
        assert!((1.0..1.15).contains(&(found.unwrap() / (2.0 * half))), "{found:?}");
    }
}
