//! No file takes more than 256 MB to read, however much it claims to hold.

mod counting;
mod replay_support;

use counting::peak_of;
use earwitness::*;
use earwitness_core::internal::store::{Sections, encode, read_value};
use replay_support::*;

const LIMIT_BYTES: isize = 256_000_000;

/// What is wrong with a replay, found within the limit.
fn fault_of(file: Vec<u8>) -> String {
    let (peak, fault) = peak_of(|| match Replay::open(file) {
        Ok(replay) => replay.verify().unwrap_err().to_string(),
        Err(fault) => fault.to_string(),
    });
    assert!(peak < LIMIT_BYTES, "{peak} bytes to find that {fault}");
    fault
}

/// A list of records at their defaults, which take two bytes each.
fn blanks(count: usize) -> Vec<u8> {
    vec![0; 2 * count]
}

fn with_in_frame(file: &[u8], frame: usize, tags: &[u8], content: &[u8]) -> Vec<u8> {
    let mut file = Unsealed::new(file);
    file.frames[frame].1 = with_section(&file.frames[frame].1, tags, content);
    file.seal()
}

#[test]
fn the_allocator_counts() {
    let (peak, _) = peak_of(|| drop(std::hint::black_box(Vec::<u8>::with_capacity(300_000_000))));
    assert!(peak > LIMIT_BYTES);
}

#[test]
fn a_cut_or_a_changed_byte_never_costs_more_than_the_whole_file() {
    let file = record(World::new(Rules::default(), Level::default(), 0).unwrap(), 3, script);
    let (whole, _) = peak_of(|| Replay::open(file.clone()).unwrap().verify().unwrap());
    for at in 0..file.len() {
        let mut damaged = file.clone();
        damaged[at] ^= 0xff;
        for bytes in [damaged, file[..at].to_vec()] {
            let (peak, passed) = peak_of(|| Replay::open(bytes).is_ok_and(|r| r.verify().is_ok()));
            assert!(!passed && peak <= whole, "byte {at} took {peak}");
        }
    }
}

#[test]
fn huge_lists_in_a_set_up_are_refused_by_name() {
    let file = record(world(), 1, script);
    let (profiles, equipment, patrols, names) = ([2, 0, 6], [2, 0, 4], [3, 12], [4]);
    for tags in [&profiles[..], &equipment, &patrols, &names] {
        let fault = fault_of(with_in_frame(&file, 0, tags, &blanks(1_100_000)));
        assert!(fault.contains("limit of 32 MiB"), "{fault}");
    }
    let fault = fault_of(with_in_frame(&file, 0, &equipment, &blanks(100_000)));
    assert!(fault.contains("`equipment` has 100000 entries; the limit is 16384"), "{fault}");
}

#[test]
fn a_level_that_claims_a_huge_size_is_refused_before_it_is_built() {
    let mut file = record(world(), 1, script);
    for (side, expected) in [(4_096, "but the map is 4096 by 4096"), (u32::MAX, "from 1 to 8192")] {
        for tag in [4, 5] {
            file = with_in_frame(&file, 0, &[3, tag], &encode(&side));
        }
        let fault = fault_of(file.clone());
        assert!(fault.contains(expected), "{fault}");
    }
}

#[test]
fn a_thin_level_and_a_huge_first_world_share_one_allowance() {
    // Half a megabyte of cells, which take 140 MB in blocks of 64 by 64.
    let mut plan = LevelPlan::default();
    (plan.columns, plan.rows) = (1, limits::MAX_SIDE);
    for storey in 0..limits::MAX_FLOORS as i32 {
        plan.floors.push(Floor::new(vec![0; limits::MAX_SIDE as usize]));
        plan.floors[storey as usize].elevation = storey.into();
    }
    let file = record(world_of(rules(), plan), 0, script);
    let setup = &Unsealed::new(&file).frames[0].1;
    let start = Sections(setup).map(Result::unwrap).find(|section| section.0 == 5).unwrap().1;
    let start = with_in_frame(read_value(start).unwrap(), 0, &[9, 3], &blanks(700_000));
    let fault = fault_of(with_in_frame(&file, 0, &[5], &encode(&start)));
    assert!(fault.contains("limit of 192 MiB"), "{fault}");
}

#[test]
fn a_tick_of_very_many_commands_is_played_or_refused_within_the_limit() {
    let (file, command) = (record(world(), 2, script), encode(&vec![Command::remove(HOUND)]));
    let most = (48 << 20) / size_of::<Command>();
    let with_many = |count| with_in_frame(&file, 3, &[2], &command.repeat(count));
    assert_eq!(fault_of(with_many(most)), "at tick 1, the events differ from the recording");
    assert!(fault_of(with_many(most + 1)).contains("limit of 48 MiB"));
}

#[test]
fn huge_lists_in_a_saved_game_are_refused_by_name() {
    let saved = world_at(5).save();
    let (actors, noises, waiting, objects) = ([9, 2], [9, 3], [9, 5], [9, 7]);
    let cases = [
        (&actors[..], 65_537, "longer than its limit"),
        (&noises, 65_537, "it has 65537 noises; the limit is 65536"),
        (&noises, 1_500_000, "limit of 192 MiB"),
        (&waiting, 1_500_000, "limit of 192 MiB"),
        (&objects, 4_097, "it has 4097 objects; the limit is 4096"),
        (&[5], 16_385, "it has 16385 sounds; the limit is 16384"),
    ];
    for (tags, count, expected) in cases {
        let file = with_in_frame(&saved, 0, tags, &blanks(count));
        let (peak, fault) = peak_of(|| world().load_retuned(&file).unwrap_err().to_string());
        assert!(peak < LIMIT_BYTES && fault.contains(expected), "{peak} bytes: {fault}");
    }
}

#[test]
fn a_broadcast_of_very_many_minds_is_refused_by_name() {
    let message = with_in_frame(&world_at(5).briefing(), 0, &[4], &blanks(65_537));
    let (peak, fault) = peak_of(|| Replica::default().apply(&message).unwrap_err().to_string());
    assert!(peak < LIMIT_BYTES && fault.contains("limit of 65536"), "{peak} bytes: {fault}");
}
