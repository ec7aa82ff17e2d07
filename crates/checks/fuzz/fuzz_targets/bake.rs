//! A stored bake is refused with a message, or its level answers every question.

#![no_main]

use std::hint::black_box;
use std::sync::LazyLock;

use earwitness::{Bake, Level, LevelPlan};
use earwitness_core::internal::store::hash_bytes;
use earwitness_fuzz::{hut, mutate_bake, question_hut};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

static HUT: LazyLock<LevelPlan> = LazyLock::new(hut);

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_bake(data, size, most, seed)
});

fuzz_target!(|data: &[u8]| {
    // An input lacks the hash at its end, which any edit would spoil.
    let file = [data, &hash_bytes(0, data).to_le_bytes()].concat();
    match Bake::from_bytes(&file).and_then(|bake| Level::with_bake(HUT.clone(), &bake)) {
        Ok(level) => question_hut(level),
        Err(fault) => drop(black_box(fault.to_string())),
    }
});
