//! What the fuzz targets for meshes share.

use std::hint::black_box;

use earwitness::{Door, Level, LevelPlan, MaterialId, MeshLink, Piece, Vec3};
use earwitness_import::{ImportError, MeshMap, MeshOptions, import_mesh_with};
use earwitness_level::internal::unbaked;

const HUT: &str = include_str!("../../../import/tests/import/meshes/fixtures/hut.obj");
/// A mesh of any size may come of a small file, and building it all would be slow.
const BUILT_TRIANGLES: usize = 1 << 12;

/// Reads a file of this name as it is, and again with every kind of selector.
pub fn import_mesh_both_ways(name: &str, data: &[u8]) {
    let mut chosen = MeshOptions::default();
    chosen.scale = 0.125;
    chosen.walls = Some(vec!["auto:walls".into(), "layer:*".into()]);
    chosen.materials = vec![("name:*o* & material:*".into(), "stone".into())];
    chosen.known_materials = vec!["glass".into()];
    chosen.movable = vec!["Guard*".into()];
    chosen.doors = vec!["class:Door".into()];
    for options in [MeshOptions::default(), chosen] {
        // Every buffer that it refers to is itself.
        examine_import(import_mesh_with(name.as_ref(), &options, &mut |_| Ok(data.to_vec())));
    }
}

/// Checks that a message is fit to print, or that a mesh is whole and makes a level.
pub fn examine_import(imported: Result<MeshMap, ImportError>) {
    let map = match imported {
        Ok(map) => map,
        Err(fault) => return assert!(!fault.to_string().contains(char::is_control), "{fault:?}"),
    };
    assert!(map.notes.iter().chain(&map.warnings).all(|line| !line.contains(char::is_control)));
    for object in &map.objects {
        assert!(object.parts.iter().all(|index| *index < map.parts.len()));
        assert!(object.points.iter().chain([&object.at]).all(|point| point.is_in_bounds()));
    }
    black_box(map.select("guard").map_err(|fault| fault.to_string())).ok();
    black_box(map.parts_of("name:gate*").map_err(|fault| fault.to_string())).ok();
    if map.parts.iter().map(|part| part.triangles.len()).sum::<usize>() <= BUILT_TRIANGLES
        && let Err(fault) = unbaked(map.to_plan())
    {
        // Only snapping can tell that every triangle is too small.
        assert!(fault.to_string().contains("no triangle with any area"), "{fault}");
    }
}

/// A hut with a door, a breakable pane and a link, whose bake is the one that is damaged.
pub fn hut() -> LevelPlan {
    let read = &mut |_: &_| Ok(HUT.into());
    let map = import_mesh_with("hut.obj".as_ref(), &MeshOptions::default(), read);
    let map = map.expect("it is a fixture");
    let mut plan = map.to_plan();
    plan.doors = vec![Door::new("gate", Vec::new(), MaterialId::WALL)];
    plan.pieces = vec![Piece::new("pane")];
    let mesh = plan.mesh.as_mut().expect("it is a mesh");
    let part = |selector| map.parts_of(selector).expect("the hut has it")[0];
    mesh.parts[part("door_1")].door = Some(plan.doors[0].id());
    mesh.parts[part("material:Glass*")].piece = Some(plan.pieces[0].id());
    mesh.links = vec![MeshLink::new("vent", Vec3::ground(2, 1), Vec3::ground(4, 1))];
    plan
}

/// Asks the hut all that its bake answers, with its door and its pane there and gone.
pub fn question_hut(mut level: Level) {
    let places = [[1, 0, 3], [5, 0, 1], [5, 2, 3], [3, 0, 2], [40, 9, -7]];
    let places = places.map(|[x, y, z]| Vec3::new(x.into(), y.into(), z.into()));
    let door = level.plan().doors[0].id();
    let piece = level.plan().pieces[0].id();
    for [is_open, is_broken] in [[false, false], [true, false], [false, true]] {
        level.set_door(door, is_open);
        level.set_broken(piece, is_broken);
        for (from, to) in places.into_iter().flat_map(|from| places.map(|to| (from, to))) {
            black_box(level.sound_distance(from, to));
            black_box(level.route(from, to));
            black_box(level.can_walk_straight(from, to));
        }
    }
}
