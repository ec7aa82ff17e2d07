//! Profiles in which the first belief is the last.

use std::collections::BTreeSet;

use earwitness::{Command, Profile, Replace};
use earwitness_scenario::internal::entries;
use earwitness_text::brief;

use super::{Concern, Log};

pub(super) fn inspect(log: &mut Log<'_>) {
    let scenario = log.scenario;
    let at_first = scenario.actors().iter().map(|it| (0, it.spawn.actor, it.spawn.profile));
    let mut phases = at_first.collect::<Vec<_>>();
    let mut cleared = BTreeSet::new();
    for (tick, entry) in entries(scenario) {
        for command in entry.action().commands() {
            match *command {
                Command::SetProfile { actor, profile, .. } => phases.push((tick, actor, profile)),
                Command::Forget { actor, .. }
                | Command::ForgetAll { actor, .. }
                | Command::Searched { actor, .. } => _ = cleared.insert(actor),
                _ => {}
            }
        }
    }
    let mut seen = BTreeSet::new();
    for (tick, actor, id) in phases.into_iter().filter(|it| !cleared.contains(&it.1)) {
        let Some(profile) = id.and_then(|id| scenario.rules().profile(id)) else { continue };
        let Some(cause) = obstinacy(profile).filter(|_| seen.insert(id)) else { continue };
        let message = format!(
            "nothing can clear or replace {}'s belief as `{}` until it expires after {} s: \
             {cause}, and it never searches",
            log.name(actor),
            profile.name,
            brief(profile.memory.expiry_seconds),
        );
        log.warn(Concern::StuckBelief, tick, actor, &message);
    }
}

/// Why other evidence cannot move the belief of a profile that never searches.
fn obstinacy(profile: &Profile) -> Option<&'static str> {
    let memory = &profile.memory;
    if profile.hunter.is_some_and(|hunter| hunter.investigate_from.is_some()) {
        None
    } else if memory.replace == Replace::Never {
        Some("`replace` is `never`")
    } else {
        (memory.commit_seconds >= memory.expiry_seconds).then_some("`commit` outlasts `expiry`")
    }
}
