//! Floors, level files and their objects.

use earwitness::{Cell, MaterialId, Scalar, Vec3};
use earwitness_scenario::internal::{timeline, to_toml};
use earwitness_scenario::{Overrides, Scenario};

use crate::{assert_passes, load, load_among};

const YARD: &str = r#"<map width="4" height="2" tilewidth="8" tileheight="8">
  <layer name="Rugs" width="4" height="2"><data encoding="csv">1,1,0,1,0,0,0,0</data></layer>
  <layer name="Walls" width="4" height="2">
    <properties><property name="material" value="brick"/></properties>
    <data encoding="csv">0,0,0,1,0,0,0,1</data>
  </layer>
  <objectgroup name="Things">
    <object id="1" name="Guard" x="4" y="4"/>
    <object id="2" name="Gate" x="16" y="0" width="8" height="16"/>
    <object id="3" name="Round" x="4" y="4"><polyline points="0,0 8,8"/></object>
  </objectgroup>
</map>"#;

fn yard() -> Scenario {
    let files = [
        (
            "a.toml",
            "include = 'maps/yard.toml'\nduration = 3\nactors.g = { object = 'guard', profile = 'guard', patrol = 'r' }",
        ),
        (
            "maps/yard.toml",
            "materials = { rug.loudness = 0.5, brick.sound_loss = 4 }
            patrols.r = { object = 'round', wait = 1 }
            [level]
            file = 'yard.tmx'
            cell = 2
            origin = [10, 20]
            tiles = { 'layer:Rugs' = 'rug' }
            doors.gate.object = 'gate'
            lamps.torch.object = 'id:1'",
        ),
        ("maps/yard.tmx", YARD),
    ];
    load_among(&files, &Overrides::default().seed(u64::MAX))
        .unwrap_or_else(|problem| panic!("{problem}"))
}

#[test]
fn a_level_file_is_beside_whoever_names_it_and_places_things() {
    let scenario = yard();
    let level = scenario.level();
    let plan = scenario.level().plan();
    assert_eq!(scenario.actor("g").unwrap().spawn.at, Vec3::ground(11, 21));
    assert_eq!(plan.doors[0].cells, [Cell::new(2, 0), Cell::new(2, 1)]);
    assert_eq!(plan.patrols[0].stops[1].at, Vec3::ground(13, 23));
    assert_eq!(level.material_in(Cell::new(0, 0)).unwrap().loudness, Scalar::HALF);
    let wall = level.material_in(Cell::new(3, 0)).unwrap();
    assert_eq!(
        (wall.id(), wall.solid, wall.sound_loss),
        (MaterialId::named("brick"), true, Some(4.into()))
    );
}

#[test]
fn the_merged_text_stands_alone_and_takes_more_entries() {
    let scenario = yard();
    let text = to_toml(&scenario, &[]);
    let copy = Scenario::from_source("b", &text, &Overrides::default())
        .unwrap_or_else(|problem| panic!("{problem}"));
    assert_eq!(copy.level().plan(), scenario.level().plan());
    assert_eq!(copy.check().checksum, scenario.check().checksum);

    let inline =
        load("timeline = [{ at = 1, do = 'stop', sound = 'voice' }]\nexpect = [{ event = 'hit' }]");
    let text = to_toml(&inline, &["expect"]) + "[[timeline]]\nat = 2\ndo = 'stop'\nsound = 'voice'";
    let longer = Scenario::from_source("b", &text, &Overrides::default()).unwrap();
    assert_eq!((timeline(&longer).len(), longer.check().expectations), (2, 0));
}

#[test]
fn floors_stack_three_metres_apart() {
    assert_passes(&load(
        "level.floors = [{ map = ['...', '...'] }, { map = '''...\n...''', sound_loss = 2 }]
        profiles.ears.hearing = {}
        actors.up = { at_cell = [1, 1, 1], profile = 'ears' }
        timeline = [{ at = 1, do = 'emit', sound = 'weapon', origin_cell = [1, 1] }]
        expect = [{ actor = 'up', position = [1.5, 3, 1.5] }, { event = 'heard', distance = 5 }]",
    ));
}

#[test]
fn objects_alike_on_two_floors_are_told_apart_by_floor() {
    let place = |selector| {
        let floors = "level.floors = [{ file = 'yard.tmx' }, { file = 'yard.tmx' }]";
        let text = format!("duration = 1\n{floors}\nactors.g.object = '{selector}'");
        load_among(&[("a.toml", &text), ("yard.tmx", YARD)], &Overrides::default())
            .map(|scenario| scenario.actor("g").unwrap().spawn.at.y)
            .map_err(|problem| problem.message)
    };
    assert!(place("guard").unwrap_err().ends_with("`id:1 & floor:0` or `id:1 & floor:1`"));
    assert_eq!(place("id:1 & floor:1"), Ok(3.into()));
    assert!(place("guard & floor:2").unwrap_err().contains("floor that has no level"));
}

fn beside(level: &str, text: &str) -> Scenario {
    let project = r#"{"propertyTypes": [{"name": "Solid thing",
        "members": [{"name": "solid", "value": true}]}]}"#;
    let text = format!("duration = 30\n[level]\nfile = 'level'\n{text}");
    let files = [("a.toml", &*text), ("level", level), ("game.tiled-project", project)];
    load_among(&files, &Overrides::default()).unwrap_or_else(|problem| panic!("{problem}"))
}

fn cells(scenario: &Scenario) -> &[u8] {
    &scenario.level().plan().floors[0].cells
}

#[test]
fn a_doubt_is_a_warning_until_its_line_is_pasted() {
    let level = YARD.replace("Rugs", "Col\\\\lision &quot;&#x202e;2").replace("1,1,0,1", "1,0,0,0");
    let scenario = beside(&level, "");
    let [warning] = scenario.warnings() else { panic!("{:?}", scenario.warnings()) };
    assert_eq!(warning.place.line, 3);
    assert!(warning.message.starts_with("`level.file` may be misread: `layer:Walls` is not taken"));
    let lines = warning.message.split('`').filter(|part| part.starts_with("walls = "));
    let settled: Vec<_> = lines.map(|line| beside(&level, line)).collect();
    assert!(settled.iter().all(|scenario| scenario.warnings().is_empty()));
    let is_solid = |scenario: &Scenario| {
        [0, 3].map(|column| !scenario.level().is_walkable(Cell::new(column, 0)))
    };
    assert_eq!(is_solid(&scenario), [true, false]);
    assert_eq!(settled.iter().map(is_solid).collect::<Vec<_>>(), [[true, false], [true, true]]);
}

#[test]
fn a_class_makes_no_wall_of_an_actor_or_a_door() {
    let thing = |id: u32| {
        format!("<object id='{id}' type='Solid thing' x='{}' width='8' height='8'/>", id * 8)
    };
    let things: String = (0..3).map(thing).collect();
    let level = format!(
        "<map width='3' height='1' tilewidth='8' tileheight='8'><objectgroup>{things}</objectgroup></map>"
    );
    let project = "project = 'game.tiled-project'\n";
    assert_eq!(cells(&beside(&level, project)), [1, 1, 1]);
    let placed = "doors.gate.object = 'id:1'\n[actors.g]\nobject = 'id:2 & floor:0'";
    let scenario = beside(&level, &format!("{project}{placed}"));
    assert_eq!((cells(&scenario), scenario.warnings()), (&[1, 0, 0][..], &[][..]));
    let copy = Scenario::from_source("b", &to_toml(&scenario, &[]), &Overrides::default()).unwrap();
    assert_eq!(cells(&copy), [1, 0, 0]);
    let dated = level.replace("id='2'", "id='2' name='2024-01-01'");
    let by_bare_date = format!("{project}[actors.g]\nobject = 2024-01-01");
    assert_eq!(cells(&beside(&dated, &by_bare_date)), [1, 1, 0]);
}

/// A corridor with one entity, so many pixels along, whose path leads to column 8.
fn corridor(x: i32) -> String {
    let field = r#"{"identifier": "patrol", "editorDisplayMode": "PointPath"}"#;
    let points = r#"{"__identifier": "patrol", "__value": [{"cx": 8, "cy": 1}]}"#;
    format!(
        r#"{{"defs": {{"entities": [{{"identifier": "Mob", "fieldDefs": [{field}]}}]}},
        "levels": [{{"identifier": "L", "pxWid": 160, "pxHei": 48, "layerInstances": [
        {{"__identifier": "E", "__type": "Entities", "__cWid": 10, "__cHei": 3, "__gridSize": 16,
        "entityInstances": [{{"__identifier": "Mob", "px": [{x}, 16], "fieldInstances": [{points}]}}]
        }}]}}]}}"#
    )
}

const ROUND: &str = "walls = []\n[patrols.round]\nobject = 'class:Mob'\nback_and_forth = true\n";

#[test]
fn a_guard_paces_between_its_entity_and_the_end_of_its_path() {
    let guard = "[actors.mob]\nobject = 'class:Mob'\nprofile = 'guard'\npatrol = 'round'";
    let scenario = beside(&corridor(16), &format!("{ROUND}{guard}"));
    let id = scenario.actor("mob").unwrap().spawn.actor;
    let mut run = scenario.start();
    let mut ends = Vec::new();
    while run.step() {
        let x = run.world().actor(id).unwrap().position().x.to_f64();
        if [1.5, 8.5].contains(&x) && ends.last() != Some(&x) {
            ends.push(x);
        }
    }
    assert!(ends.windows(3).any(|ends| ends == [8.5, 1.5, 8.5]), "{ends:?}");
}

#[test]
fn a_path_from_an_entity_off_the_map_starts_at_its_first_point() {
    let scenario = beside(&corridor(-32), ROUND);
    let stops = &scenario.level().plan().patrols[0].stops;
    assert_eq!(stops.iter().map(|stop| stop.at.x.to_f64()).collect::<Vec<_>>(), [8.5]);
    assert!(scenario.warnings()[0].message.contains("starts at its first point"));
}

#[test]
fn a_scenario_still_opens_with_somebody_in_a_wall_that_was_rounded_to_cells() {
    let cast = "[actors.g]\nprofile = 'guard'\nfacing = [1, 0]\nat_cell = [2, 0]\npatrol = [[2.5, 1.5], [0.5, 0.5]]";
    let scenario = beside(YARD, &format!("walls = ['layer:Walls', 'name:Gate']\n{cast}"));
    let warnings: Vec<_> = scenario.warnings().iter().map(|it| &*it.message).collect();
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    assert!(warnings.iter().any(|it| it.ends_with("in a wall, so it is made at [1.5, 1.5]")));
    assert!(warnings.iter().any(|it| it.contains("is placed at [2.5, 0.5], which is in a solid")));
    assert_eq!(scenario.level().plan().patrols[0].stops[0].at.x.to_f64(), 1.5);

    let in_tile = "duration = 1\nlevel.file = 'level'\nactors.g.at_cell = [3, 0]";
    let problem = load_among(&[("a.toml", in_tile), ("level", YARD)], &Overrides::default());
    assert!(problem.unwrap_err().to_string().contains("in a solid cell"));
}
