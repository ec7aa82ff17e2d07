//! Files that a release stored. They stand for users' files, so they are never regenerated: a change
//! that stops one from opening needs a migration.
//!
//! Each run is a replay, a game saved part-way through it, and a text of what the two hold.

mod corrections;
mod describe;

use std::fs;
use std::path::PathBuf;

use earwitness::*;
use earwitness_core::internal::store::hash_bytes;

use self::corrections::FIRST_DIFFERENCES;

/// Each run, with a hash of its three files. The simulator's seeds were chosen so that every command
/// and every stored field of the format occurs.
const RUNS: &[(&str, u64)] = &[
    ("format-1/kern-tavi", 0xf073_d260_eb7d_2723),
    ("format-1/maze", 0x9c73_ec05_9121_7b45),
    ("format-1/seed-262", 0x077d_3d5c_e6dd_7f6b),
    ("format-1/seed-334", 0x6a44_a428_1642_23df),
    ("format-1/seed-414", 0x8855_b09a_f645_9b2f),
    ("format-1/seed-461", 0xabaf_1e49_7bfe_1b7f),
    ("format-1/seed-466", 0x0432_103e_40bb_ffcf),
    ("format-1/seed-471", 0x0e96_2295_a426_1a0b),
    ("format-1/seed-493", 0xf48d_a764_56dd_c9cd),
    ("format-1-rules-2/depot-window", 0xc006_b5cc_0066_9c2d),
    ("format-1-rules-2/edition-2", 0x6131_4b72_ed56_9065),
    ("format-1-rules-2/seed-164", 0x2335_ffb1_a141_ba4c),
    ("format-1-rules-2/seed-202", 0xc31e_74c6_0843_05dd),
    ("format-1-rules-2/seed-433", 0xe3f3_229d_8367_8612),
    ("format-1-rules-2/seed-914", 0xb84a_75ab_31d8_6dfc),
    ("format-1-rules-2/seed-920", 0x5c2f_3a7a_5c04_74e1),
    ("format-1-rules-2/seed-1000", 0xc102_0e9e_4742_84e1),
    ("format-1-rules-2/seed-1294", 0xe59a_b381_0b12_bcb2),
    ("format-1-rules-2/seed-1461", 0xed9d_954b_86e7_4412),
];

/// Replays that meet no corrected fault, with a hash of each. The first two were played in a game's
/// own geometry, and the rest are the simulator's.
const LONE_REPLAYS: &[(&str, u64)] = &[
    ("format-1/host-blow", 0x4d89_0f4f_21bb_de12),
    ("format-1/host-side-on", 0xea48_e65f_5c69_4fa1),
    ("format-1/no-fault-12", 0xf376_5f93_9038_4743),
    ("format-1/no-fault-53", 0x1332_1164_8c33_3b65),
    ("format-1/no-fault-356", 0x494a_4c75_f46e_2bfd),
];

/// A game saved under `Rules::default()`, with a hash of its two files.
const BUILT_IN: (&str, u64) = ("format-1/built-in", 0x4f13_0d9a_4b19_c38b);

/// A run under `Edition::Two.rules()`. It is on a mesh, where the size of a body counts too.
const SECOND_EDITION: &str = "format-1-rules-2/edition-2";

/// A hash of that run's briefing from when it was saved, and of its next broadcast.
const MESSAGES: u64 = 0x5920_5022_29a6_609c;

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "frozen"].iter().collect()
}

fn read(name: &str, extension: &str) -> Vec<u8> {
    fs::read(folder().join(name).with_extension(extension)).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(read(name, "txt")).unwrap()
}

/// Each run's name, its replay, and its saved game loaded under the replay's rules and level.
fn runs() -> impl Iterator<Item = (&'static str, Replay, World)> {
    RUNS.iter().map(|&(name, _)| {
        let replay = Replay::open(read(name, "replay")).expect(name);
        let mut saved = replay.start().clone();
        saved.load(&read(name, "save")).expect(name);
        (name, replay, saved)
    })
}

#[test]
fn no_file_has_changed() {
    let hash = |name, extensions: &[&str]| {
        extensions.iter().fold(0, |hash, extension| hash_bytes(hash, &read(name, extension)))
    };
    for &(name, frozen) in RUNS {
        assert_eq!(hash(name, &["replay", "save", "txt"]), frozen, "{name}");
    }
    for &(name, frozen) in LONE_REPLAYS {
        assert_eq!(hash(name, &["replay"]), frozen, "{name}");
    }
    assert_eq!(hash(BUILT_IN.0, &["save", "txt"]), BUILT_IN.1);
    assert_eq!(hash(SECOND_EDITION, &["briefing", "broadcast"]), MESSAGES);
}

#[test]
fn this_format_version_has_frozen_files() {
    let folder = format!("format-{FORMAT_VERSION}/");
    assert!(RUNS.iter().any(|(name, _)| name.starts_with(&folder)), "add some to {folder}");
}

#[test]
fn each_file_opens_whole_and_holds_what_it_held() {
    for (name, replay, saved) in runs() {
        assert_eq!(replay.ending(), Ending::Whole, "{name}");
        assert_eq!(describe::replay(&replay) + &describe::world(&saved), text(name), "{name}");

        let mut retuned = replay.start().clone();
        retuned.load_retuned(&read(name, "save")).expect(name);
        assert_eq!(Difference::between(&retuned, &saved), None, "{name}");
    }
}

#[test]
fn each_replay_plays_to_its_end_and_verifies_or_first_differs_where_it_meets_a_fault() {
    for (name, replay, saved) in runs() {
        let mut playback = replay.play();
        while playback.step().is_some() {}
        let end = playback.world().clone();
        assert_eq!(end.tick(), replay.ticks().end, "{name}");
        playback.seek(0).expect(name);
        let is_sought_alike = playback.seek(end.tick()) == replay.verify().map(|_| ());
        assert!(is_sought_alike && playback.world().checksum() == end.checksum(), "{name}");

        let first_difference = FIRST_DIFFERENCES.iter().find(|row| row.0 == name);
        assert_eq!(replay.verify().err().map(|it| it.tick), first_difference.map(|row| row.1));
        if let Some(&(_, tick, correction)) = first_difference {
            playback.seek(tick).expect(name);
            playback.step();
            assert!(correction.is_met(&playback), "{name}: {correction:?}");
        }
        if first_difference.is_none_or(|row| row.1 >= saved.tick()) {
            playback.seek(saved.tick()).expect(name);
            assert_eq!(Difference::between(playback.world(), &saved), None, "{name}");
        }
    }
}

#[test]
fn a_hunter_that_was_saved_partway_through_a_plan_sets_out() {
    let (_, _, mut world) = runs().find(|run| run.0 == "format-1/maze").unwrap();
    let is_far =
        |world: &World| world.actors().filter_map(|it| it.mind()).any(internal::is_on_far_route);
    assert!(!is_far(&world));
    for _ in 0..world.tick_rate().per_second() {
        world.step(&[]);
    }
    assert!(is_far(&world));
}

#[test]
fn a_replay_that_meets_no_fault_still_verifies() {
    for &(name, _) in LONE_REPLAYS {
        let replay = Replay::open(read(name, "replay")).expect(name);
        assert_eq!((replay.rules_version(), replay.verify().err()), (1, None), "{name}");
    }
}

/// `load` needs the very same rules, so this fails if a built-in setting or row changes.
#[test]
fn a_game_saved_under_the_built_in_rules_loads() {
    let level = Level::new(LevelPlan::from_rows(&["....#....", "....#....", "........."])).unwrap();
    let mut world = World::new(Rules::default(), level, 0).unwrap();
    world.load(&read(BUILT_IN.0, "save")).unwrap();
    assert_eq!(describe::world(&world), text(BUILT_IN.0));
}

/// As above, this fails if any setting or row of it changes.
#[test]
fn the_second_edition_is_as_it_was_released() {
    let replay = Replay::open(read(SECOND_EDITION, "replay")).unwrap();
    let mut world = World::new(Edition::Two.rules(), replay.start().level().clone(), 0).unwrap();
    world.load(&read(SECOND_EDITION, "save")).unwrap();
    assert!(text(SECOND_EDITION).ends_with(&describe::world(&world)));
}

#[test]
fn a_replica_follows_a_released_server() {
    let (_, _, mut server) = runs().find(|run| run.0 == SECOND_EDITION).unwrap();
    let mut replica = Replica::default();
    replica.apply(&read(SECOND_EDITION, "briefing")).unwrap();
    let events = replica.apply(&read(SECOND_EDITION, "broadcast")).unwrap();
    assert!(!events.is_empty());
    assert_eq!(events, server.step(&[]));
    assert_eq!(replica.minds().count(), 6);
    for ReplicaMind { actor, alert, state, belief, .. } in replica.minds() {
        let mind = server.mind(actor).unwrap();
        assert_eq!((alert, state, belief), (mind.alert(), mind.state(), mind.belief()));
    }
}
