use alloc::vec::Vec;

use super::*;
use crate::test_crowd::Crowd;
use crate::{Tracing, World};

/// Workers that share nothing, and that finish last first, find what one worker does.
#[test]
fn any_split_of_the_work_gathers_the_same() {
    let mut crowd = Crowd::new(5, 200);
    let World { rules, level, state, .. } = &mut crowd.world;
    state.actors.refresh_index(rules);
    let context = Context { rules, seed: 5, tracing: Tracing::Off, now: state.tick() };
    let crate::state::WorldState { actors, ledger, loads, empty_posts, .. } = &*state;
    let inputs = Inputs { context, actors, ledger, loads, empty_posts };
    let foes = state.actors.roster().foes();

    let commit_in_parts = |size: usize| {
        let gather = |part: &[u16]| {
            let Worker { mut found, mut findings, .. } = Worker::default();
            finding::gather(
                inputs,
                Space::of(level),
                part.iter().copied(),
                &mut found,
                &mut findings,
            );
            findings
        };
        let parts: Vec<_> = foes.chunks(size).rev().map(gather).collect();
        let (mut findings, mut targets) = Default::default();
        for mut part in parts.into_iter().rev() {
            part.commit(&mut findings, &mut targets, &mut Vec::new());
        }
        findings.sort();
        let named = findings.ranked().map(|([watcher, target], finding)| {
            assert_eq!(targets[usize::from(finding.target)].id, state.actors.id(target));
            (watcher, *finding)
        });
        named.collect::<Vec<_>>()
    };
    let whole = commit_in_parts(foes.len());
    assert!(whole.len() > 20, "{}", whole.len());
    assert_eq!(commit_in_parts(1), whole);
    assert_eq!(commit_in_parts(7), whole);
}
