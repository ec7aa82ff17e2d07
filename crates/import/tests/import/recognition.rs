//! What is taken as wall in a Tiled map, and the warnings where it could be read another way.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

/// Global id 1 is plain and 2 has a shape. Then come a ladder, `collides=true` and `solid=false`.
fn level(columns: u32, layers: &str) -> String {
    let tileset = format!(
        "<tileset firstgid='1' tilewidth='16' tileheight='16'>
        <tile id='1'><objectgroup><object x='4' y='4' width='8' height='8'/></objectgroup></tile>
        <tile id='2' type='Ladder'/><tile id='3'>{}</tile><tile id='4'>{}</tile></tileset>",
        properties("collides=true"),
        properties("solid=false"),
    );
    tmx(columns, 1, &(tileset + layers))
}

fn row(name: &str, gids: &str) -> String {
    csv_layer(name, gids.split(',').count(), gids)
}

fn rows(layers: &[(&str, &str)]) -> String {
    let body: String = layers.iter().map(|(name, gids)| row(name, gids)).collect();
    level(layers[0].1.split(',').count() as u32, &body)
}

fn row_with(name: &str, pairs: &str, gids: &str) -> String {
    row(name, gids).replace("<data", &(properties(pairs) + "<data"))
}

fn block(column: u32, attributes: &str, pairs: &str) -> String {
    let x = column * 16;
    format!("<object x='{x}' width='16' height='16' {attributes}>{}</object>", properties(pairs))
}

fn objects(name: &str, body: &str) -> String {
    format!("<objectgroup name='{name}'>{body}</objectgroup>")
}

#[test]
fn wall_tiles_beside_what_may_be_a_collision_layer_are_in_doubt() {
    assert_eq!(settled(&rows(&[("walls", "1,1,1"), ("Meta", "0,4,0")])), ["###", ".#."]);
    assert_eq!(settled(&rows(&[("walls", "1,1,1"), ("Blocked", "0,1,0")])), ["###", "###", ".#."]);
}

#[test]
fn wall_tiles_beside_any_collision_layer_are_art() {
    let art = row("Walls 2", "1,1,0");
    let collision_layers = [
        row("COLLIDERS", "1,0,0"),
        row("Solid", "1,0,0"),
        objects("collision_layer", &block(0, "", "")),
        format!("<group name='Collisions'>{}</group>", row("Main", "1,0,0")),
    ];
    for collisions in collision_layers {
        assert_eq!(settled(&level(3, &format!("{art}{collisions}"))), ["#..", "##."]);
        assert_eq!(settled(&level(3, &format!("{collisions}{art}"))), ["#..", "##."]);
    }
    let together = row("Art", "1,1,0") + &row("Collision", "1,0,0");
    assert_eq!(
        settled(&level(3, &format!("<group name='Walls'>{together}</group>"))),
        ["#..", "##."]
    );
}

#[test]
fn walls_that_are_more_than_a_name_stay_beside_a_collision_layer() {
    let beside = |walls: &str| level(3, &(row("Collision", "1,0,0") + walls));
    assert_eq!(plainly(&beside(&objects("Walls", &block(2, "", "")))), "#.#");
    assert_eq!(plainly(&beside(&row_with("Walls", "solid=true", "0,0,1"))), "#.#");
    assert_eq!(plainly(&beside(&row("Walls", "1,2,4"))), "###");
    assert_eq!(settled(&beside(&row("Obstacles", "0,0,1"))), ["#.#", "#.."]);
    assert_eq!(plainly(&rows(&[("Collision", "0,0"), ("Walls", "1,0")])), "#.");
    assert_eq!(plainly(&rows(&[("Obstacles", "0,1"), ("Walls", "1,0")])), "##");
}

#[test]
fn shapes_alone_do_not_show_that_the_walls_were_found() {
    let stars = ("Stars", "0,0,2,0,0");
    for name in ["Platforms", "Ground", "Tile Layer 1", "Outer walls"] {
        assert_eq!(settled(&rows(&[(name, "1,1,0,1,1"), stars])), ["##.##", "..#.."], "{name}");
    }
    assert_eq!(settled(&rows(&[("Blocks", "1,0,0"), ("Pickups", "0,2,2")])), ["#.."]);
    assert_eq!(settled(&rows(&[("Ground", "1,1,0"), ("Coins", "0,0,2")])), ["##.", "..."]);
    assert_eq!(settled(&rows(&[("Level", "1,1,2,1,1,0")])), ["#####.", "..#..."]);
    assert_eq!(
        settled(&rows(&[("Platforms", "1,1,0"), ("Props", "0,0,4")])),
        ["..#", "###", "##."]
    );
    assert_eq!(
        settled(&rows(&[("Walls", "1,1,0"), ("Collision map", "0,0,1")])),
        ["##.", "###", "..#"]
    );
}

#[test]
fn floors_and_scenery_are_not_suspected() {
    for floor in [("Ground", "1,1,1,1,1"), ("Ground", "0,1,1,1,0"), ("Decor", "1,1,0,1,1")] {
        assert_eq!(plainly(&rows(&[floor, ("Props", "0,0,2,0,0")])), "..#..", "{floor:?}");
    }
    assert_eq!(plainly(&rows(&[("Ground", "0,1,1"), ("Walls", "1,0,0")])), "#..");
    assert_eq!(plainly(&rows(&[("Trees", "0,1,1"), ("Collision", "1,0,0")])), "#..");
}

#[test]
fn ladders_and_coins_among_walls_are_open() {
    assert_eq!(plainly(&rows(&[("Collision", "1,3,0"), ("Gems", "0,0,2")])), "#..");
    let things = block(0, "", "") + &block(1, "name='rope 2'", "") + &block(2, "", "ladder=true");
    assert_eq!(plainly(&level(3, &objects("Walls", &things))), "#..");
    let things = block(0, "", "drops_coin=true") + &block(1, "type='Water'", "");
    assert_eq!(settled(&level(2, &objects("Walls", &things))), ["#.", "##"]);
    assert_eq!(plainly(&rows(&[("Water", "2,0")])), "#.");
}

#[test]
fn every_way_of_saying_not_solid_is_heard_wherever_it_is_said() {
    let denials = "solid=false Collides=FALSE is_solid=0 collision=none collidable=no \
                   blocking=false sensor=true isSensor=1 isTrigger=true passable=true";
    let wall = objects("Walls", &block(0, "", ""));
    for denial in denials.split_whitespace() {
        let said = properties(denial);
        let with_tile = |tile: String| {
            format!("<tileset firstgid='9'><tile id='0'>{tile}</tile></tileset>") + &row("A", "0,9")
        };
        let shape = "<objectgroup><object width='16' height='16'/></objectgroup>";
        let places = [
            objects("Walls", &block(1, "", denial)),
            objects("A", &block(1, "type='Wall'", &format!("bodyType=static {denial}"))),
            objects("Walls", &(said.clone() + &block(1, "", ""))),
            row_with("A", denial, "0,2"),
            format!("<group>{said}{}</group>", row("Walls", "0,1")),
            with_tile(said.clone() + shape),
            with_tile(format!("<objectgroup>{}</objectgroup>", block(0, "", denial))),
        ];
        for place in places {
            assert_eq!(plainly(&level(2, &format!("{wall}{place}"))), "#.", "{place}");
        }
    }
}

#[test]
fn the_nearest_word_on_blocking_wins() {
    let tile =
        |gid, pairs| level(1, &objects("A", &block(0, &format!("y='16' gid='{gid}'"), pairs)));
    assert_eq!(plainly(&tile(4, "solid=false")), ".");
    assert_eq!(plainly(&tile(5, "collides=true")), "#");
    assert_eq!(plainly(&tile(1, "collides=true sensor=true")), ".");
    assert_eq!(plainly(&tile(1, "collides=true wall=false")), "#");
    assert_eq!(plainly(&tile(2, "sensor=false trigger=1")), "#");
    let body = properties("solid=false") + &block(0, "", "solid=true") + &block(1, "", "");
    assert_eq!(plainly(&level(2, &objects("Walls", &body))), "#.");
}

#[test]
fn words_on_blocking_that_may_not_be_meant_earn_a_warning() {
    let layers = row("A", "4,0") + &row_with("B", "solid=false", "0,4");
    assert_eq!(settled(&level(2, &layers)), ["##", "#."]);
    assert_eq!(settled(&rows(&[("Collision", "5,0")])), ["..", "#."]);
    let body = block(0, "", "") + &block(1, "", "walkable=true");
    assert_eq!(settled(&level(2, &objects("Walls", &body))), ["#.", "##"]);
}

#[test]
fn any_name_survives_in_a_walls_line() {
    for name in ["Rocks &amp; trees", "a\\&quot;b` rocks", "&#x202e;&#x7f; rocks"] {
        let text = rows(&[(name, "1,0"), ("Props", "0,2")]);
        assert_eq!(settled(&text), ["#.", ".#"], "{name}");
        assert!(!open(&text).warnings[0].contains(['\u{202e}', '\u{7f}']));
    }
    let many: String = (0..20).map(|n| block(n, &format!("name='wall {n}'"), "")).collect();
    let text = level(21, &(objects("A", &many) + &objects("B", &block(20, "", "solid=?"))));
    assert_eq!(settled(&text), ["#".repeat(20) + ".", "#".repeat(21)]);
}

#[test]
fn walls_that_all_miss_the_map_earn_a_warning() {
    assert_eq!(settled(&level(1, &objects("Walls", &block(5, "", "")))), ["."]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_line_that_keeps_a_reading_keeps_it(
        layers in prop::collection::vec(
            (
                select(&["Walls", "Collision", "Obstacles", "Coins", "Platforms", "Ground", ""][..]),
                select(&["", "", "", "solid=false", "collides=true"][..]),
                prop::collection::vec(select(&["0", "0", "1", "2", "3", "4", "5"][..]), 4),
            ),
            1..4,
        ),
    ) {
        let layers = layers.iter().map(|(name, pairs, gids)| row_with(name, pairs, &gids.join(",")));
        let text = level(4, &layers.collect::<String>());
        let Ok(map) = open_bytes(text.as_bytes()) else { return Ok(()) };
        for warning in &map.warnings {
            let (before, _) = warning.split_once("` keeps this reading").unwrap();
            let mut options = Options::default();
            options.walls = serde_json::from_str(before.rsplit_once("walls = ").unwrap().1).unwrap();
            prop_assert_eq!(&open_with(&text, &options).unwrap().cells, &map.cells, "{}", warning);
        }
    }
}
