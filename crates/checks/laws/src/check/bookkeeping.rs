//! What a world keeps besides its state: the index, the lists, the regions and the hash.

use earwitness::internal::{Versioned, are_regions_in_step, validate};

use super::{Checked, Trial};

/// One world plays the whole episode, so that its lists are never made afresh by a rollback.
pub(super) fn derived_lists_and_changes(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let mut world = episode.start.clone();
    world.hash();
    for (before, moment) in episode.steps() {
        episode.step(&mut world, &moment.commands);
        let found = validate(&world);
        ensure!(trial, moment.tick, found.is_ok(), "{}", found.err().unwrap_or_default());
        if world.level().revision() != before.level().revision() {
            ensure!(trial, moment.tick, are_regions_in_step(world.level()), "a region is stale");
        }
    }
    Ok(())
}
