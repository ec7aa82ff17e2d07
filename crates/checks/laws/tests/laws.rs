//! A short soak. `just soak` runs a long one, and leaves a replay of a seed that fails.

use earwitness::Edition;
use earwitness_laws::buildings::Results;
use earwitness_laws::{
    Episode, LAWS, Law, Tally, fingerprints, mesh_fingerprints, mesh_seeds, overrun_every_limit,
};

const TICKS: u32 = 150;
const EXAMINED_GRIDS: u64 = 6;
const EXAMINED_MESHES: usize = 4;
/// Playing is far cheaper than examining, and the rarest events need more seeds.
const MOST_SEEDS: u64 = 100;

#[test]
fn every_law_holds_and_everything_happens() {
    let mut tally = Tally::default();
    assert_eq!(overrun_every_limit(&mut tally), Ok(()));
    let examined: Vec<_> = (0..EXAMINED_GRIDS).chain(mesh_seeds().take(EXAMINED_MESHES)).collect();
    let others = (0..MOST_SEEDS).filter(|seed| !examined.contains(seed));
    for seed in examined.iter().copied().chain(others) {
        let is_examined = examined.contains(&seed);
        let mut episode = Episode::new(seed);
        episode.play(TICKS);
        tally.add_episode(&episode);
        let missing = tally.missing();
        if !is_examined && missing.is_empty() {
            break;
        }
        let has_seen_nothing = |law: &Law| missing.iter().any(|it| it.ends_with(law.name));
        for law in LAWS.iter().filter(|law| is_examined || has_seen_nothing(law)) {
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
fn pinned_meshes_give_the_same_bits() {
    insta::assert_snapshot!("mesh_fingerprints", mesh_fingerprints());
}

#[test]
fn the_second_editions_guard_does_its_job_in_a_few_buildings() {
    let results = Results::of(Edition::Two, 0..3);
    assert!(results.is_good_enough(), "{results:#?}");
}
