//! What a world keeps besides its state: the index, the lists and the notes of what changed.

use earwitness::internal::validate;

use super::{Checked, Trial};

/// One world plays the whole episode, so that its lists are never made afresh by a rollback.
pub(super) fn derived_lists_and_changes(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let mut world = episode.start.clone();
    for (before, moment) in episode.steps() {
        episode.step(&mut world, &moment.commands);
        let found = validate(&world, before);
        ensure!(trial, moment.tick, found.is_ok(), "{}", found.err().unwrap_or_default());
    }
    Ok(())
}
