//! Levels of triangles: typed shapes, mesh files, and where points and moves are on them.

use earwitness::internal::Versioned;
use earwitness::{
    ActorId, Command, Difference, DoorId, PieceId, Recorder, Replay, Scalar, Tracing, Vec3, World,
};
use earwitness_scenario::internal::to_toml;
use earwitness_scenario::{Overrides, Retuning, Scenario, Transcript, TranscriptOptions};

use crate::{assert_passes, load, load_among, try_load};

/// A room with a gate and a window in its partition, and a loft that a ramp leads to.
const BARN: &str = "
materials.glass = { solid = true, sight = 'clear', sound_loss = 4 }
level.doors.gate = {}
level.pieces.pane = {}
level.shapes.ground = { shape = 'floor', points = [[0, 0], [12, 6]], thickness = 2 }
level.shapes.loft = { shape = 'floor', points = [[9, 0], [12, 6]], elevation = 2.5 }
level.shapes.ramp = { shape = 'ramp', from = [5, 1], to = [9, 2.5, 1] }
level.shapes.crate = { shape = 'box', at = [7, 5], size = [1, 2, 1], turn = 30 }
level.shapes.partition.shape = 'wall'
level.shapes.partition.points = [[3, 0], [3, 6]]
level.shapes.partition.openings.gate.at = [3, 1]
level.shapes.partition.openings.hatch = { at = [3, 3], sill = 1 }
level.shapes.partition.openings.pane = { at = [3, 5], sill = 1, material = 'glass' }
";

/// In centimetres: a floor, a door, and a marker for a guard that floats above the floor.
const HUT: &str = "
o ground\nusemtl Carpet\nv 0 0 0\nv 800 0 0\nv 800 0 400\nv 0 0 400\nf 1 2 3 4
o door_1\nusemtl paint\nv 400 0 0\nv 400 0 400\nv 400 300 400\nv 400 300 0\nf 5 6 7 8
o sentry\nv 90 50 200\nv 110 50 200\nv 100 180 200\nf 9 10 11
";

const ON_HUT: &str = "
duration = 1
materials.carpet.loudness = 0.3
level = { file = 'hut.obj', scale = 0.01, doors.front.object = 'name:door_1' }
actors.a.object = 'sentry'
timeline = [{ at = 0.5, do = 'emit', actor = 'a', sound = 'footstep' }]
expect = [{ event = 'noise', material = 'carpet', origin = [1, 0, 2] }]
";

fn point(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::from_f64([x, y, z]).unwrap()
}

fn barn(more: &str) -> Scenario {
    load(&format!("{BARN}{more}"))
}

fn hut(overrides: &Overrides) -> Scenario {
    let files = [("a.toml", ON_HUT), ("hut.obj", HUT)];
    load_among(&files, overrides).unwrap_or_else(|problem| panic!("{problem}"))
}

#[test]
fn a_walk_goes_through_a_door_and_up_a_ramp() {
    let scenario = barn(
        "actors.a = { at = [1, 4], walking = { speed = 2, shuts_doors = true } }
        timeline = [{ at = 0, do = 'walk', actor = 'a', to = [11, 2.5, 4] }]
        expect = [
          { in_order = [
            { event = 'door', actor = 'a', open = true },
            { event = 'door', actor = 'a', open = false },
            { actor = 'a', position = [7, 1.25, 1], within = 0.6 },
          ] },
          { from = 9, actor = 'a', position = [11, 2.5, 4], within = 0 },
        ]",
    );
    assert_passes(&scenario);
    assert!(scenario.check().warnings.is_empty());
}

#[test]
fn an_opening_is_empty_or_filled_by_a_pane_a_door_or_a_piece() {
    let mut level = barn("").level().clone();
    let is_clear = |level: &earwitness::Level| {
        [1.0, 2.0, 3.0, 5.0].map(|z| level.is_unobstructed(point(2.0, 1.5, z), point(4.0, 1.5, z)))
    };
    assert_eq!(is_clear(&level), [false, false, true, false]);
    assert!(level.sight(point(2.0, 1.5, 5.0), point(4.0, 1.5, 5.0)).is_some());
    level.set_door(DoorId::named("gate"), true);
    level.set_broken(PieceId::named("pane"), true);
    assert_eq!(is_clear(&level), [true, false, true, true]);
}

#[test]
fn a_point_of_two_numbers_is_on_the_ground_floor_and_inside_nothing() {
    let places =
        "places = { under.at = [10, 3], crate.at = [7, 5], ramp.at = [7, 1], off.at = [40, 0] }";
    let heights = |more: &str| {
        let scenario = barn(&format!("{places}\n{more}"));
        ["under", "crate", "ramp", "off"].map(|it| format!("{:.2}", scenario.tuning().places[it].y))
    };
    assert_eq!(heights(""), ["0.00", "2.00", "1.25", "0.00"]);
    let cellar =
        "level.shapes.cellar = { shape = 'floor', points = [[9, 0], [12, 6]], elevation = -5 }";
    assert_eq!(heights(cellar)[0], "0.00");
}

#[test]
fn a_sealed_room_is_not_taken_for_a_box() {
    let room = "level.shapes.room = { shape = 'box', at = [0, 7, 0], size = [4, 3, 4] }";
    let scenario = load(&format!("{room}\nactors.a.at = [1, 1]"));
    assert_eq!(
        (scenario.actors()[0].spawn.at, scenario.warnings()),
        (point(1.0, 7.0, 1.0), &[][..])
    );
}

#[test]
fn a_move_follows_the_ground_where_that_leads_to_its_end() {
    let height_midway = |keys: &str| {
        let scenario = barn(&format!(
            "actors.a.at = [4, 1]\ntimeline = [{{ at = 0, do = 'move', actor = 'a', until = 8, {keys} }}]"
        ));
        let mut run = scenario.start();
        (0..=40).for_each(|_| assert!(run.step()));
        format!("{:.2}", run.world().actor(ActorId::named("a")).unwrap().position().y)
    };
    assert_eq!(height_midway("to = [11, 2.5, 1]"), "1.56");
    assert_eq!(height_midway("to = [11, 2.5, 1], straight = true"), "1.25");
    assert_eq!(height_midway("to = [11, 4, 1]"), "2.00");
}

#[test]
fn a_misplaced_actor_is_warned_of() {
    for (at, wanted) in [
        ("[40, 0]", "with no ground under it; the level is from [0, -2, 0] to [12, 3, 6]"),
        ("[3, 2]", "is taken as [3, 3, 2], on top of it"),
        ("[5, 2, 4]", "2 m above the ground"),
        ("[7, 0, 5]", "which is inside something solid"),
        ("[1, 1]\ntimeline = [{ at = 1, do = 'teleport', actor = 'a', to = [-5, 1] }]", "3, 6]"),
    ] {
        let scenario = barn(&format!("actors.a.at = {at}"));
        let [warning] = scenario.warnings() else { panic!("{:?}", scenario.warnings()) };
        assert!(warning.message.ends_with(wanted), "{warning}");
    }
}

#[test]
fn glass_that_is_only_a_covering_is_warned_of() {
    let text = format!("duration = 1\n{BARN}");
    let unsolid = Overrides::default().set("materials.glass={ solid = false, sound_loss = 0 }");
    let scenario = Scenario::from_source("a", &text, &unsolid).unwrap();
    assert!(scenario.warnings()[0].message.ends_with("add `solid = true` for glass"));
}

#[test]
fn a_door_that_has_only_a_sound_loss_is_warned_of() {
    let warnings = |oak: &str| {
        let text = BARN.replace("doors.gate = {}", "doors.gate.material = 'oak'");
        let scenario = load(&format!("materials.oak = {{ {oak} }}{text}"));
        scenario.warnings().iter().map(|it| it.message.clone()).collect::<Vec<_>>()
    };
    assert!(warnings("sound_loss = 6")[0].ends_with("for a wall or a door"));
    assert!(warnings("sound_loss = 6, solid = false").is_empty());
}

#[test]
fn two_openings_of_one_name_are_one_door_with_no_doorway_between_them() {
    let scenario = barn(
        "level.shapes.far = { shape = 'wall', points = [[8, 4], [12, 4]], openings.gate.at = [10, 4] }",
    );
    let (level, gate) = (scenario.level(), DoorId::named("gate"));
    let doors = [[3.2, 1.0], [10.0, 4.2], [6.5, 2.5]]
        .map(|[x, z]| level.door_at(point(x, 0.0, z)).map(|it| it.id()));
    assert_eq!(doors, [Some(gate), Some(gate), None]);
    let place = level.door_place(gate, point(10.0, 0.0, 6.0)).unwrap();
    assert!(place.is_within(Scalar::ratio(1, 100), point(10.0, 0.0, 4.0)), "{place}");
}

#[test]
fn a_file_with_z_up_gives_the_same_level() {
    let turned = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        ["v", x, y, z] => format!("v {x} -{z} {y}\n"),
        _ => format!("{line}\n"),
    };
    let scenario = ON_HUT.replace("scale = 0.01", "scale = 0.01, z_up = true");
    let mesh: String = HUT.lines().map(turned).collect();
    let plain = Overrides::default();
    let upright = load_among(&[("a.toml", &scenario), ("hut.obj", &mesh)], &plain).unwrap();
    assert_eq!(upright.level().plan(), hut(&plain).level().plan());
}

#[test]
fn a_key_of_the_other_kind_of_level_or_a_bad_shape_is_explained() {
    let on_mesh = [
        ("actors.a.at_cell = [1, 1]", "`actors.a.at_cell` is for a grid"),
        ("level.doors.b.cells = [[1, 1]]", "`level.doors.b.cells` is for a grid"),
        ("level.doors.hach = {}", "did you mean `hatch`?"),
        ("level.pieces.b.object = 'name:gate'", "which another door or piece has"),
        ("level.links.b = { from = [1, 1], to = [1, 1] }", "give [x, y, z]"),
        ("level.links.b = { from = [1, 1], to = [2, 1], sight = true }", "sight` is for a grid"),
        ("level.shapes.partition.openings.high.at = [3, 2.5, 2]", "give its `sill`"),
        (
            "level.shapes.b = { shape = 'floor', points = [[0, 0], [4, 0], [0, 3], [4, 3]] }",
            "the side [4.00, 0.00] to [0.00, 3.00] crosses [4.00, 3.00] to [0.00, 0.00]",
        ),
        ("level.scale = 2", "`level.scale` is about a level `file`"),
        ("level.view = 'side'", "`level.view`"),
        ("level.map = '..'", "`level.shapes` is for a mesh level"),
        ("timeline = [{ at = 0, do = 'break', cell = [1, 1] }]", "cell` is for a grid"),
        ("timeline = [{ at = 0, do = 'break' }]", "needs `piece`"),
        ("timeline = [{ at = 0, do = 'restore', piece = 'pain' }]", "the unknown piece"),
        ("level.shapes.partition.openings.far.at = [5, 2]", "openings.far.at` is 2.00 m from"),
        ("level.shapes.b = { shape = 'box', at = [0, 0], size = [1, 1] }", "three numbers"),
        ("level.shapes.b = { shape = 'box', hieght = 1 }", "unknown key `hieght`"),
        (
            "level.shapes.b = { shape = 'triangles', points = [[0, 0]], triangles = [[0, 0, 1]] }",
            "corner 1",
        ),
    ];
    let on_grid = [
        ("level = { map = '..', pieces.a = {} }", "`level.pieces` is for a mesh level"),
        ("level = { map = '..', raise = true }", "`level.raise` is about a Tiled or LDtk"),
        ("level.floors = [{ file = 'a.glb' }]", "name it as `level.file`"),
    ];
    let on_mesh = on_mesh.map(|(text, wanted)| (format!("{BARN}{text}"), wanted));
    for (text, wanted) in on_mesh.into_iter().chain(on_grid.map(|it| (it.0.to_owned(), it.1))) {
        let problem = try_load(&text).expect_err(wanted);
        assert!(problem.message.contains(wanted), "{problem}");
    }
}

#[test]
fn a_mesh_file_gives_materials_doors_and_places_and_takes_shapes() {
    let post = "level.shapes.post={ shape = 'box', at = [6, 1], size = [1, 3, 1] }";
    let scenario = hut(&Overrides::default().set(post).set("level.pieces.post={}"));
    assert_passes(&scenario);
    let mut level = scenario.level().clone();
    let sees = |level: &earwitness::Level| {
        [1.0, 3.0].map(|z| level.sight(point(1.0, 1.0, z), point(7.5, 1.0, z)).is_some())
    };
    assert_eq!(sees(&level), [false, false]);
    level.set_door(DoorId::named("front"), true);
    assert_eq!(sees(&level), [false, true]);
}

#[test]
fn an_export_needs_no_mesh_file() {
    let scenario = hut(&Overrides::default());
    let again =
        Scenario::from_source("b", &to_toml(&scenario, &[]), &Overrides::default()).unwrap();
    assert_eq!(again.level().plan_checksum(), scenario.level().plan_checksum());
    assert_eq!(again.actors(), scenario.actors());
}

const BREAK_IN: &str = "
level.links.ladder = { from = [11, 5], to = [11, 2.5, 4], sound_loss = 2 }
actors.guard = { profile = 'guard', at = [1, 5], facing = [-1, 0] }
actors.thief = { at = [4, 1], footsteps = {} }
timeline = [
  { at = 0, do = 'move', actor = 'thief', to = [11, 2.5, 1], speed = 2 },
  { at = 1, do = 'break', piece = 'pane' },
  { at = 2, do = 'break', piece = 'pane' },
  { at = 3, do = 'emit', sound = 'collision', origin = [4, 1.5, 5] },
  { at = 5, do = 'restore', piece = 'pane' },
  { at = 6, do = 'break', piece = 'pane' },
]
expect = [
  { event = 'piece', piece = 'pane', broken = true, count = 2 },
  { at = 5, event = 'piece', broken = false },
  { at = 3, event = 'heard', sound = 'collision', distance = { max = 4 } },
]
";

fn recorded(scenario: &Scenario) -> (Replay, World) {
    let (mut recorder, mut bytes) = Recorder::start(scenario.world(), scenario.names(), "Barn");
    let mut end = scenario.world().clone();
    scenario.play(Tracing::Off, |run| {
        bytes.extend(recorder.record(run.world(), run.commands()).unwrap());
        end.clone_from(run.world());
    });
    (Replay::open(bytes).unwrap(), end)
}

#[test]
fn a_broken_piece_stays_broken_in_a_saved_game_and_after_a_patch() {
    let scenario = barn(BREAK_IN);
    assert_passes(&scenario);
    let saved = recorded(&scenario).1.save();
    let mut same = scenario.world().clone();
    same.load(&saved).unwrap();
    assert_eq!(same.level().is_broken(PieceId::named("pane")), Some(true));
    for patch in ["level.light=0.5", "level.pieces.pane.broken=true"] {
        let text = format!("duration = 1\ntick_rate = 10\n{BARN}");
        let patched = Scenario::from_source("b", &text, &Overrides::default().set(patch)).unwrap();
        let mut world = patched.world().clone();
        world.load_retuned(&saved).unwrap();
        assert_eq!(world.level().is_broken(PieceId::named("pane")), Some(true), "{patch}");
    }
}

#[test]
fn a_replay_becomes_a_scenario_with_the_same_checksum() {
    let (replay, end) = recorded(&barn(BREAK_IN));
    for window in [None, Some(20..=100)] {
        let mut options = TranscriptOptions::default();
        options.window = window;
        let transcript = Transcript::of(&replay, &options).unwrap();
        assert_eq!(transcript.stored_commands, 0);
        let again = Scenario::from_source("b", &transcript.text, &Overrides::default()).unwrap();
        assert_eq!(recorded(&again).1.checksum(), end.checksum());
    }
}

#[test]
fn a_replay_can_be_played_with_other_numbers_and_more_shapes() {
    let (replay, _) = recorded(&barn(BREAK_IN));
    let retuned =
        |setting| Retuning::new(Overrides::default().set(setting)).apply(&replay).unwrap();
    let differs = |setting| retuned(setting).compare(Tracing::Off, |_| {}).cause.is_some();
    assert!(!differs("level.pieces.pane.broken=false"));
    assert!(differs("level.pieces.pane.broken=true"));
    let boarded = retuned("level.shapes.board={ shape = 'wall', points = [[3.5, 2], [3.5, 4]] }");
    let sees = |world: &World| world.level().sight(point(2.0, 1.5, 3.0), point(4.0, 1.5, 3.0));
    assert_eq!((sees(replay.start()), sees(&boarded.world)), (Some(Scalar::ONE), None));
}

#[test]
fn a_desync_names_the_piece_or_the_part() {
    let whole = barn("").world().clone();
    let mut broken = whole.clone();
    broken.step(&[Command::set_broken(PieceId::named("pane"), true)]);
    let mut waited = whole.clone();
    waited.step(&[]);
    assert_eq!(Difference::between(&waited, &broken).unwrap().field, "level.pieces.pane.broken");
    let reshaped = barn("level.shapes.partition.height = 4");
    let difference = Difference::between(&whole, reshaped.world()).unwrap();
    assert!(difference.left.starts_with("partition, "), "{difference}");
}

#[test]
fn a_flat_level_is_raised_into_thin_walls_at_their_true_angle() {
    let map = r#"<map width="8" height="8" tilewidth="10" tileheight="10"><objectgroup name="Walls">
      <object id="1" x="0" y="0"><polyline points="0,0 80,80"/></object></objectgroup>
      <objectgroup name="Things"><object id="2" name="gate" x="55" y="55" width="10" height="10"/>
      <object id="3" name="sentry" x="30" y="10"><point/></object></objectgroup></map>"#;
    let text = "duration = 1\nactors.a.object = 'sentry'
        level = { file = 'a.tmx', cell = 2, raise.height = 4, doors.gate = {} }";
    let scenario = load_among(&[("a.toml", text), ("a.tmx", map)], &Overrides::default()).unwrap();
    assert_eq!(scenario.actors()[0].spawn.at, point(6.0, 0.0, 2.0));
    let mut level = scenario.level().clone();
    level.set_door(DoorId::named("gate"), true);
    let sees = |from: [f64; 2], to: [f64; 2]| {
        level.sight(point(from[0], 3.5, from[1]), point(to[0], 3.5, to[1])).is_some()
    };
    assert!(sees([1.1, 1.0], [9.1, 9.0]) && !sees([5.1, 5.0], [5.0, 5.1]));
    assert!(sees([14.0, 10.0], [10.0, 14.0]));
}
