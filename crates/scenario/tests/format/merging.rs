//! Includes, overrides and bases.

use earwitness::{Alert, MaterialId, Profile, ProfileId, Scalar, SoundId, SpeedTier};
use earwitness_scenario::internal::to_toml;
use earwitness_scenario::{Overrides, Scenario, Tuning};

use crate::{load, load_among};

fn profile<'a>(scenario: &'a Scenario, name: &str) -> &'a Profile {
    scenario.rules().profile(ProfileId::named(name)).unwrap()
}

#[test]
fn tables_merge_and_lists_are_replaced() {
    let files = [
        ("a.toml", "include = ['lib/b.toml', 'lib/c.toml']\nsounds.bell.scaled_by = ['speed']"),
        ("lib/b.toml", "include = 'd.toml'\nsounds.bell.range = 7"),
        ("lib/c.toml", "include = 'd.toml'\nduration = 2"),
        ("lib/d.toml", "sounds.bell = { range = 5, masks = true, scaled_by = ['surface'] }"),
    ];
    let scenario =
        load_among(&files, &Overrides::default().set("sounds.bell = { loudness = 2 }")).unwrap();
    let bell = scenario.rules().sound(SoundId::named("bell")).unwrap();
    assert_eq!((bell.range, bell.loudness, bell.masks), (7.into(), 2.into(), true));
    assert!(bell.scaled_by.speed && !bell.scaled_by.surface);
    assert_eq!(scenario.last_tick(), 120);
}

#[test]
fn a_fault_is_placed_in_the_file_or_option_that_has_it() {
    let files = [
        ("a.toml", "include = 'b.toml'\nsounds.bell.masks = true"),
        ("b.toml", "\nsounds.bell.range = -1"),
    ];
    let place = |overrides| load_among(&files, &overrides).unwrap_err().place.to_string();
    assert_eq!(place(Overrides::default()), "b.toml:2:13");
    assert_eq!(place(Overrides::default().set("sounds.bell.range=-2")), "--set");
}

#[test]
fn an_include_cycle_is_spelt_out() {
    let files = [("a.toml", "include = 'b.toml'"), ("b.toml", "include = 'x/../a.toml'")];
    let problem = load_among(&files, &Overrides::default()).unwrap_err();
    assert!(problem.message.contains("cycle: a.toml -> b.toml -> x/../a.toml"), "{problem}");
}

#[test]
fn a_bad_override_is_refused() {
    let text = "duration = 1\nmaterials.mat = {}\nprofiles.p.hearing.attunement = 'keen'";
    let with = |setting| Scenario::from_source("a", text, &Overrides::default().set(setting));
    for (setting, words) in [
        ("materials.matt.loudness=1", "did you mean `mat`?"),
        ("profiles.p.hearing.attunement.blur=1", "cannot be set within"),
        ("duration", "KEY=VALUE"),
        ("duration=[1", "not valid TOML"),
        ("duration=1\nseed=2", "one value"),
    ] {
        let problem = with(setting).unwrap_err();
        assert!(problem.message.contains(words), "{problem}");
    }
    let dull = with("profiles.p.hearing.attunement=Dull").unwrap();
    assert_eq!(profile(&dull, "p").hearing.as_ref().unwrap().attunement.blur, 20.into());
}

#[test]
fn a_profile_replaces_a_built_in_one_unless_it_has_a_base() {
    let scenario = load(
        "profiles.soldier.hearing = {}
        profiles.guard = { base = 'guard', hunter.speed = 9 }
        profiles.blind = { base = 'Guard', sight = false }
        profiles.a_copy.base = 'blind'",
    );
    assert!(profile(&scenario, "soldier").sight.is_none());
    let mut expected = Profile::guard();
    expected.hunter.as_mut().unwrap().speed = 9.into();
    assert_eq!(*profile(&scenario, "guard"), expected);
    expected.sight = None;
    assert_eq!(*profile(&scenario, "a_copy"), expected.renamed("a_copy"));
}

#[test]
fn partial_thresholds_come_from_the_level_below() {
    let scenario = load(
        "[profiles.p.hearing]
        thresholds.light_alert = 0.5
        thresholds_when.danger.alert = 3
        thresholds_when.'Light Alert'.disturbed = 2",
    );
    let row = profile(&scenario, "p").hearing.as_ref().unwrap().thresholds_at(Alert::Danger);
    assert_eq!([row.disturbed, row.light_alert, row.alert], [2.into(), Scalar::HALF, 3.into()]);
}

#[test]
fn a_game_gets_its_actors_places_and_own_settings_from_an_archive() {
    let mut read = |path: &std::path::Path| {
        Ok(match path.to_str().unwrap().replace('\\', "/").as_str() {
            "base.toml" => "game = { run = 7, walk = 4, lines = ['halt'] }".into(),
            "levels/yard.toml" => "include = ['../base.toml']
                level = { cell = 2, map = ['...'] }
                actors = { pip.at = [1, 1], late = { at = [3, 1], spawn = false } }
                places.exit.at_cell = [2, 0]
                game.walk = 3"
                .into(),
            other => panic!("{other} was asked for"),
        })
    };
    let faster = Overrides::default().set("game.run=9");
    let tuning = Tuning::load_with("levels/yard.toml", &faster, &mut read).unwrap();
    assert_eq!(tuning.game, "lines = [\"halt\"]\nrun = 9\nwalk = 3\n");
    assert_eq!((&*tuning.name, tuning.places["exit"]), ("yard", earwitness::Vec3::ground(5, 1)));
    assert_eq!(tuning.spawns(), [tuning.actor("pip").unwrap().spawn.clone().into()]);
    assert_eq!(tuning.names().iter().count(), 2);

    let refusal = |text| Tuning::from_source("a", text, &faster).unwrap_err().message;
    assert!(refusal("places.exit = {}").contains("needs `at` or `at_cell` or `object`"));
    let not_a_table = Tuning::from_source("a", "game = 3", &Overrides::default()).unwrap_err();
    assert!(not_a_table.message.contains("a table"), "{not_a_table}");
}

#[test]
fn tuning_needs_no_duration_and_keeps_what_it_does_not_mention() {
    let text =
        "materials.wall.sound_loss = 3\nloudness = { speed = 'Standard', stance.Crouching = 1 }";
    let tuning = Tuning::from_source("a", text, &Overrides::default()).unwrap();
    let wall = tuning.level.material(MaterialId::WALL).unwrap();
    assert_eq!((wall.solid, wall.sound_loss), (true, Some(3.into())));
    assert_eq!(tuning.rules.speed_tiers, SpeedTier::STANDARD);
    let crouching = &tuning.rules.stances[1];
    assert_eq!((crouching.loudness, crouching.height), (Scalar::ONE, Scalar::ratio(8, 10)));
}

#[test]
fn a_later_file_or_option_wins_with_the_other_key_of_a_pair() {
    let files = [
        (
            "a.toml",
            "include = 'b.toml'\nlevel.map = '....'\nactors.a.at_cell = [2, 0]\nactors.at.at = [1, 1]",
        ),
        (
            "b.toml",
            "duration = 1\nlevel.file = 'gone.map'\nactors = { a.at = [0, 0], at_cell.at = [0, 0] }",
        ),
    ];
    let place_of_a = |overrides: Overrides| {
        let scenario = load_among(&files, &overrides).unwrap();
        let mut run = scenario.start();
        run.step();
        assert_eq!(run.world().actors().len(), 3, "actors may be named like the keys");
        run.world().actor(earwitness::ActorId::named("a")).unwrap().position().x.to_string()
    };
    assert_eq!(place_of_a(Overrides::default()), "2.5");
    assert_eq!(place_of_a(Overrides::default().set("actors.a.at=[3, 1]")), "3");
}

/// Each two keys that exclude each other somewhere, both ways round.
fn pairs() -> impl Iterator<Item = [&'static str; 2]> {
    let pairs = [
        ["at", "at_cell"],
        ["to", "to_cell"],
        ["origin", "origin_cell"],
        ["map", "file"],
        ["until", "speed"],
        ["times", "last"],
    ];
    pairs.into_iter().flat_map(|[first, second]| [[first, second], [second, first]])
}

/// The scenario with `later` given by the including file, and then by an option.
fn merged_both_ways(earlier: &str, later: &str) -> [Scenario; 2] {
    let earlier = format!("duration = 1\n{earlier}");
    let including = format!("include = 'b.toml'\n{later}");
    let by_file =
        load_among(&[("a.toml", &including), ("b.toml", &earlier)], &Overrides::default());
    let by_option = load_among(&[("b.toml", &earlier)], &Overrides::default().set(later));
    [by_file, by_option].map(|loaded| loaded.unwrap_or_else(|problem| panic!("{problem}")))
}

#[test]
fn a_games_own_keys_are_never_taken_for_a_pair() {
    for [old, new] in pairs() {
        for table in ["game", "game.level", "game.actors.a", "game.timeline.0"] {
            let [earlier, later] = [old, new].map(|key| format!("{table}.{key} = 1"));
            for scenario in merged_both_ways(&earlier, &later) {
                let lines: Vec<_> = scenario.tuning().game.lines().collect();
                assert!([old, new].iter().all(|key| lines.contains(&&*format!("{key} = 1"))));
            }
        }
    }
}

#[test]
fn names_are_never_taken_for_a_pair() {
    for [old, new] in pairs() {
        // An option that adds a name which nothing uses may be refused as a slip.
        for (table, value, usage) in [
            ("loudness.equipment", "2", "equipment = 'NEW'"),
            ("loudness.stance", "2", "stance = 'NEW'"),
            ("sounds", "{ range = 2 }", "footsteps.sound = 'NEW'"),
            ("profiles", "{ base = 'guard' }", "profile = 'NEW'"),
            ("actors", "{ at = [0, 0] }", ""),
            ("level.lamps", "{ at = [1, 0] }", ""),
        ] {
            let [earlier, later] = [old, new].map(|name| format!("{table}.{name} = {value}"));
            let usage = usage.replace("NEW", new);
            let earlier = format!("actors.user = {{ at = [0, 0], {usage} }}\n{earlier}");
            let [whole, _] = merged_both_ways(&format!("{earlier}\n{later}"), "seed = 0");
            for scenario in merged_both_ways(&earlier, &later) {
                assert_eq!(scenario.rules(), whole.rules(), "{later}");
                assert_eq!(scenario.actors(), whole.actors(), "{later}");
                assert_eq!(scenario.level().plan(), whole.level().plan(), "{later}");
            }
        }
    }
}

#[test]
fn an_option_wins_with_the_other_key_wherever_the_pair_is_ours() {
    let text = "duration = 1
        level = { floors = [{ map = '...' }], lamps.l.at = [0, 0] }
        actors.a = { profile = 'guard', patrol = [{ at = [0, 0] }] }
        patrols.p.stops = [{ at = [0, 0] }]
        places.exit.at = [0, 0]
        timeline = [
            { at = 0, do = 'move', actor = 'a', to = [1, 0], until = 1 },
            { at = 0, do = 'emit', sound = 'voice', origin = [1, 0], every = 1, times = 2 },
        ]
        fair = [{ that = 'quiet_route', actor = 'a', to = [1, 0] }]";
    let files = [("a.toml", text), ("b.map", "type octile\nheight 1\nwidth 3\nmap\n...\n")];
    for (table, old, new) in [
        ("level.floors.0", "map", "file = 'b.map'"),
        ("level.lamps.l", "at", "at_cell = [2, 0]"),
        ("actors.a.patrol.0", "at", "at_cell = [2, 0]"),
        ("patrols.p.stops.0", "at", "at_cell = [2, 0]"),
        ("places.exit", "at", "at_cell = [2, 0]"),
        ("timeline.0", "to", "to_cell = [2, 0]"),
        ("timeline.0", "until", "speed = 2"),
        ("timeline.1", "origin", "origin_cell = [2, 0]"),
        ("timeline.1", "times", "last = 1"),
        ("fair.0", "to", "to_cell = [2, 0]"),
    ] {
        for setting in [format!("{table}.{new}"), format!("{table} = {{ {new} }}")] {
            let loaded = load_among(&files, &Overrides::default().set(&setting));
            assert_eq!(loaded.err(), None, "`{setting}` must displace `{old}`");
        }
    }
}

#[test]
fn a_games_dates_and_times_keep_their_type() {
    let own = "day = 2024-02-29\ndawn = 05:30:00\nquoted = '2024-02-29'
        waves = [{ at = 2024-02-29T05:30:00.25+01:00 }, 2024-02-29 05:30:00]";
    let wanted: toml::Table = format!("{own}\ndusk = 19:00:00").parse().unwrap();
    assert!(wanted["day"].is_datetime() && wanted["quoted"].is_str());
    for scenario in merged_both_ways(&format!("[game]\n{own}"), "game.dusk = 19:00:00") {
        let copy = load_among(&[("c.toml", &to_toml(&scenario, &[]))], &Overrides::default());
        for scenario in [scenario, copy.unwrap()] {
            assert_eq!(scenario.tuning().game.parse::<toml::Table>().unwrap(), wanted);
        }
    }
}

#[test]
fn a_date_serves_as_a_name() {
    assert_eq!(load("name = 2024-02-29").name(), "2024-02-29");
}

#[test]
fn an_option_reaches_any_name_as_a_file_would_quote_it() {
    let many = format!("'{}'", "=".repeat(40));
    let names = [r#""a=b""#, "'a.b=c,d:e'", r#""a\"='.b""#, r#""a\u003d\\""#, r"'a\n='", &many];
    for name in names {
        let earlier = format!("actors.{name}.at = [0, 0]");
        for scenario in merged_both_ways(&earlier, &format!("actors . {name} .radius=2")) {
            let radii: Vec<_> = scenario.actors().iter().map(|it| it.spawn.radius).collect();
            assert_eq!(radii, [2.into()], "{name}");
        }
    }
}

#[test]
fn an_option_needs_fewer_quotes_and_escapes_than_a_file() {
    for (typed, name) in [("o'brien", "o'brien"), ("the cook", "the cook"), (r#""a\d""#, r"a\d")] {
        let overrides = Overrides::default().set(&format!("actors.{typed}.at=[0, 0]"));
        assert_eq!(Tuning::from_source("a", "", &overrides).unwrap().actors[0].name, name);
    }
}

#[test]
fn an_include_passes_its_edition_on() {
    let has_doors = |own: &str, overrides: &Overrides| {
        let own = format!("include = ['b.toml']\nduration = 1\n{own}");
        let scenario = load_among(&[("a.toml", &own), ("b.toml", "edition = 2")], overrides);
        let scenario = scenario.unwrap();
        let world = scenario.world();
        let guard = world.rules().profiles.iter().find(|it| it.name == "guard").unwrap();
        guard.hunter.unwrap().doors.is_some()
    };
    assert!(has_doors("", &Overrides::default()));
    assert!(!has_doors("edition = 1", &Overrides::default()));
    assert!(!has_doors("", &Overrides::default().set("edition=1")));
}
