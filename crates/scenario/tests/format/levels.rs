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
