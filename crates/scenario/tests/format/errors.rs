//! Bad input is refused with its line and its cause.

use earwitness_scenario::{Overrides, Scenario};

use crate::{load, try_load};

/// Each text is wrong on its last line, and the message must hold the words given.
#[rustfmt::skip]
const REFUSED: &[(&str, &str)] = &[
    ("sounds.bell.rnage = 3", "unknown key `rnage` in `sounds.bell`; did you mean `range`?"),
    ("actors.a = { at = [0, 0], profile = 'boss' }\n[profile.boss]", "did you mean `profiles`?"),
    ("timeline = [{ at = 1, do = 'remove', actr = 'a' }]", "did you mean `actor`?"),
    ("timeline = [{ at = 1, do = 'mvoe', actor = 'a' }]", "did you mean `move`?"),
    ("timeline = [{ at = 1, do = 'emit', sound = 'shuot', origin = [0, 0] }]", "did you mean `shout`?"),
    ("profiles.p.hearing.attunement = 'kean'", "did you mean `keen`?"),
    ("profiles.p.hearing.thresholds_when.dangr.alert = 1", "did you mean `danger`?"),
    ("profiles.p.base = 'gaurd'", "did you mean `guard`?"),
    ("profiles.a.base = 'b'\nprofiles.b.base = 'a'", "cycle"),
    ("[sounds.bell]\nloudness = 1\nrange = -3", "`sounds.bell.range` must be above 0"),
    ("sounds.bell.range = nan", "must be a finite number"),
    ("sounds.bell.range = 1e999", "must be a finite number"),
    ("sounds.bell.range = 1e12", "limit"),
    ("sounds.bell.range = '3'", "must be a number"),
    ("sounds.a.id = 7\nsounds.b.id = 7", "has the same id as `a`"),
    ("sounds = 3", "must be a table"),
    ("seed = 1.5", "must be a whole number"),
    ("[level]\ncell = 1\nlight = 2", "`level.light` must be from 0 to 1"),
    ("level.map = '''\n...\n...\n..'''", "ragged: row 2 has 2 cells"),
    ("level.map = '''\n...\n.é.'''", "`é` in row 1"),
    ("level.map = '.#'\nactors.tavi.at = [1.5, 0.5]", "`actors.tavi` is placed at [1.5, 0.5], which is in a solid"),
    ("level.map = '.#'\nactors.tavi.at = [3, 0.5]", "off the map"),
    ("level.map = '.#'\nactors.tavi.at_cell = [2, 0]", "off the 2 by 1 map"),
    ("level.map = '.#'\nactors.a.patrol = [[0.5, 0.5],\n[1.5, 0.5]]", "`actors.a.patrol.1.at`"),
    ("level.map = '.#'\nactors.a.at = [0, 0]\ntimeline = [{ at = 1, do = 'teleport', actor = 'a', to_cell = [1, 0] }]", "places `a`"),
    ("actors.a.at = [2e6, 0]", "the limit is 1000000"),
    ("actors.a.radius = 1", "needs `at`"),
    ("actors.a = { at = [0, 0], footsteps.stride = 0 }", "stride` must be above 0"),
    ("actors.a.at = [0, 0]\ntimeline = [{ at = 2, do = 'move', actor = 'a', to = [1, 1], until = 1 }]", "must be after `at`"),
    ("actors.a.at = [0, 0]\ntimeline = [{ at = 2, do = 'move', actor = 'a', to = [1, 1] }]", "needs `until` or `speed`"),
    ("timeline = [{ at = -1, do = 'stop', sound = 'voice' }]", "must be from 0"),
    ("timeline = [{ at = 1, do = 'emit', sound = 'voice' }]", "needs `actor` or `origin`"),
    ("timeline = [{ at = 1, times = 2, do = 'stop', sound = 'voice' }]", "needs `every`"),
    ("timeline = [{ do = 'stop', sound = 'voice' }]", "needs `at` or `when`; entries that follow one another go in `steps`"),
    ("timeline = [{ at = 1, wait = 1, do = 'stop', sound = 'voice' }]", "needs `when`"),
    ("timeline = [{ when = { event = 'hit', cuont = 2 }, do = 'stop', sound = 'voice' }]", "did you mean `count`?"),
    ("timeline = [{ when = 'hit', do = 'stop', sound = 'voice' }]", "`timeline.0.when` must be a table"),
    ("timeline = [{ at = 1, do = 'command', bytes = 'AAAA' }]", "is not a command"),
    ("actors.thief.at = [0, 0]\nsteps.theif = []", "did you mean `thief`?"),
    ("actors.a.at = [0, 0]\nsteps.a = [{ wiat = 1 }]", "needs `do`, unless it has only `at`, `when` or `wait`"),
    ("actors.a.at = [0, 0]\nsteps.a = [{ to = [1, 1] }]", "needs `do`"),
    ("actors.a.at = [0, 0]\nsteps.a = [{ do = 'walk', to = [1, 1], until = 2 }]", "needs a fixed time"),
    ("actors.a.at = [0, 0]\nsteps.a = [{ do = 'walk', to = [] }]", "must be a point"),
    ("actors.a.at = [0, 0]\nsteps.a = [{ do = 'walk', to = 'a' }]", "names the actor who is to go"),
    ("actors.a.at = [0, 0]\nplaces.safe.at = [1, 1]\nsteps.a = [{ do = 'walk', to = 'sfae' }]", "did you mean `safe`?"),
    ("actors.a.at = [0, 0]\nsteps.a = [{ do = 'pose', to = [[1, 1], [2, 2]], light = [0, 0, 1] }]", "has 3 values, but `to` has 2"),
    ("level.map = '.#'\nactors.a.at = [0, 0]\nsteps.a = [{ do = 'teleport', to_cell = [1, 0] }]", "`steps.a` places `a`"),
    ("actors.a = { at = [0, 0], id = 7 }\nactors.b = { at = [0, 0], id = 7 }", "is the same as that of `a`"),
    ("actors = { a.at = [0, 0], b.at = [0, 0] }\nplaces.b.at = [1, 1]\nsteps.a = [{ do = 'walk', to = 'b' }]", "both a place and an actor"),
    ("sounds.bark.base = 'bark'", "this edition has no built-in one"),
    ("add.timline = []", "did you mean `timeline`?"),
    ("add.timeline = 3", "must be a list"),
    ("saved_game = 'RVdTQVZFRAo='", "cannot be loaded"),
    ("saved_game = '!'", "is not Base64"),
    ("actors.a.at = [0, 0]\nexpect = [{ actor = 'a', distance = 1 }]", "needs `target`"),
    ("expect = [{ in_order = [{ event = 'hit' }] }]", "needs at least two"),
    ("expect = [{ at = 1 }]", "names nothing to check"),
    ("actors.a.at = [0, 0]\nexpect = [{ actor = 'a', within = 1 }]", "names nothing to check"),
    ("expect = [{ at = 10.1, event = 'hit', count = 0 }]", "outside the run"),
    ("expect = [{ from = 2, to = 1, event = 'hit', count = 0 }]", "is before `from`"),
    ("expect = [{ event = 'herd', count = 0 }]", "did you mean `heard`?"),
    ("expect = [{ event = 'hit', power = 1, count = 0 }]", "unknown key `power`"),
    ("expect = [{ event = 'hit', actor = 'nobody', count = 0 }]", "unknown actor `nobody`"),
    ("expect = [{ event = 'state', state = 'lockd', count = 0 }]", "did you mean `locked`?"),
    ("expect = [{ event = 'heard', power = {} }]", "needs `min` or `max`"),
    ("name = 'a'\nname = 'b'", "`name` is given twice"),
    ("[game]\n[game]", "`game` is given twice"),
    ("game = { 'a b' = 1, 'a b' = 2 }", "`'a b'` is given twice"),
    ("\u{201c}name\u{201d} = 'a'", "use straight quotes"),
    ("name =\u{a0}'a'", "no-break space"),
    ("name = \u{201c}a\u{201d}", "use straight quotes"),
    ("include = 'other.toml'", "cannot be read"),
];

#[test]
fn each_fault_is_named_on_its_own_line() {
    for (text, words) in REFUSED {
        let problem = try_load(text).err().unwrap_or_else(|| panic!("accepted: {text}"));
        assert!(problem.message.contains(words), "{problem}");
        assert_eq!(problem.place.line as usize, text.lines().count() + 2, "{problem}");
    }
}

#[test]
fn a_problem_shows_its_line_and_marks_the_key() {
    let problem = try_load("sounds.\"glöckchen\" = { range = 0 }").unwrap_err();
    let lines = [
        "a.toml:3:24: `sounds.glöckchen.range` must be above 0 and at most 10000, not 0",
        "     3 | sounds.\"glöckchen\" = { range = 0 }",
        "       |                        ^",
    ];
    assert_eq!(problem.to_string(), lines.join("\n"));
}

#[test]
fn bytes_that_are_not_text_are_refused_at_their_place() {
    let message = |bytes: &[u8]| {
        let loaded = Scenario::load_with("a", &Overrides::default(), &mut |_| Ok(bytes.into()));
        loaded.unwrap_err().to_string()
    };
    assert!(message(b"duration = 1\r\n# Zo\xeb").starts_with("a:2:5: this is not UTF-8 text"));
    assert!(message(b"a\0=\0").starts_with("a:1:2: this has a NUL, as UTF-16 with no byte-order"));
}

#[test]
fn a_limit_is_named() {
    let message =
        |text: &str| Scenario::from_source("a", text, &Overrides::default()).unwrap_err().message;
    assert!(message("tick_rate = 1000\nduration = 20000").contains("the limit is 10000000"));
    assert!(message(&format!("a = {}", "[".repeat(10_000))).contains("limit of 16"));
    assert!(message(&format!("{}a = 1", "a.".repeat(40))).contains("limit of 16"));
    assert!(message(&format!("{}a = 1", "a.".repeat(200))).contains("limit of 16"));
    assert!(message(&format!("a = {}", "{ b.c.d.e = ".repeat(100))).contains("limit of 16"));
    assert!(message(&format!("a = [{}}}", "[1], ".repeat(100))).contains("not valid TOML"));
    assert!(message(&"#".repeat(17 << 20)).contains("limit of 16 MiB"));
    let repeats =
        "duration = 20000\ntimeline = [{ at = 0, every = 0.001, do = 'stop', sound = 'voice' }]";
    assert!(message(repeats).contains("limit of 1000000"));
    assert!(message("name = 'no duration'").contains("`duration` is missing"));
}

#[test]
fn slips_earn_warnings() {
    let scenario = load(
        "level.map = '.#.'
        level.links.hatch = { from = [0, 0], to = [1, 0] }
        sounds.Footstep.range = 5
        factions.wacth.allied = ['npc']
        actors.a = { at_cell = [0, 0], profile = 'guard' }
        actors.b.at_cell = [0, 0]
        timeline = [
          { at = 11, do = 'remove', actor = 'a' },
          { at = 1, do = 'move', actor = 'b', to_cell = [2, 0], speed = 100 },
        ]
        expect = [{ event = 'heard', actor = 'b', count = 0 }]
        fair = [{ that = 'quiet_route', actor = 'b', to_cell = [0, 0] }]",
    );
    let warnings = [scenario.warnings(), &scenario.check().warnings].concat();
    let words = [
        "solid cell",
        "built-in `footstep`",
        "`wacth`",
        "no `facing`",
        "never happens",
        "no profile",
        "no `footsteps`",
        "through a wall",
    ];
    assert_eq!(warnings.len(), words.len());
    for (warning, words) in warnings.iter().zip(words) {
        assert!(warning.message.contains(words), "{warning}");
    }
}

#[test]
fn a_sloppy_file_runs_like_a_clean_one() {
    let clean = include_str!("../../../../scenarios/kern-tavi.toml");
    let checksum = |text: &str| {
        Scenario::from_source("a", text, &Overrides::default()).unwrap().check().checksum
    };
    let (head, rest) = clean.split_once("[[timeline]]").unwrap();
    let mut entries: Vec<_> =
        rest.split_once("# The mats").unwrap().0.split("[[timeline]]").collect();
    entries.reverse();
    for sloppy in [
        format!("\u{feff}{}", clean.replace('\n', "  \r\n\t")),
        clean
            .replace("\"move\"", "\"Move\"")
            .replace("\"wall\"", "\"WALL\"")
            .replace("\"surface\"", "\"Surface\""),
        clean.replace("= 50", "= 50.0").replace("count = 8", "count = 8.0"),
        clean.replace('~', "🌿\u{fe0f}"),
        format!("{head}[[timeline]]{}", entries.join("[[timeline]]")),
    ] {
        assert_eq!(checksum(&sloppy), checksum(clean), "{sloppy}");
    }
}
