//! A short soak. `just soak` runs a long one, and leaves a replay of a seed that fails.

use earwitness::Edition;
use earwitness_laws::buildings::Results;
use earwitness_laws::{Episode, LAWS, Tally, fingerprints, overrun_every_limit};

const TICKS: u32 = 150;
const EXAMINED_SEEDS: u64 = 6;
/// Playing is far cheaper than examining, and the rarest events need more seeds.
const MOST_SEEDS: u64 = 100;

#[test]
fn every_law_holds_and_everything_happens() {
    let mut tally = Tally::default();
    assert_eq!(overrun_every_limit(&mut tally), Ok(()));
    for seed in 0..MOST_SEEDS {
        let mut episode = Episode::new(seed);
        episode.play(TICKS);
        tally.add_episode(&episode);
        if seed >= EXAMINED_SEEDS && tally.missing().is_empty() {
            break;
        }
        for law in LAWS.iter().filter(|_| seed < EXAMINED_SEEDS) {
            if let Err(breach) = law.check(&episode, &mut tally) {
                panic!("{breach}\nagain: just soak --from {seed} --seeds 1 --ticks {TICKS}");
            }
        }
    }
    println!("{tally}");
    assert_eq!(tally.missing(), [""; 0]);
}

#[test]
fn pinned_seeds_give_the_same_bits() {
    insta::assert_snapshot!("fingerprints", fingerprints());
}

#[test]
fn the_second_editions_guard_does_its_job_in_a_few_buildings() {
    let results = Results::of(Edition::Two, 0..3);
    assert!(results.is_good_enough(), "{results:#?}");
}
