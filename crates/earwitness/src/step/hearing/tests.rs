use alloc::vec::Vec;

use super::*;
use crate::test_crowd::Crowd;
use crate::{Emit, Rules, Scalar, Sound, SoundId, World};

/// Workers that share nothing, and that finish last first, find what one worker does.
#[test]
fn any_split_of_the_work_gathers_the_same() {
    let mut hum = Sound::new("hum");
    hum.lifetime_seconds = Scalar::ONE;
    hum.masks = true;
    let mut rules = Rules::default();
    rules.sounds.push(hum);
    let mut crowd = Crowd::under(rules, 4, 80);
    let hums: Vec<_> =
        (0..8).map(|_| Emit::new(SoundId::named("hum")).at(crowd.point()).into()).collect();
    crowd.world.step(&hums);
    let World { rules, level, state, .. } = &mut crowd.world;
    state.actors.refresh_index(rules);
    let context = Context { rules, seed: 4, tracing: Tracing::All, now: state.tick() };
    // With no ledger, nobody has heard them yet.
    let inputs = Inputs {
        context,
        actors: &state.actors,
        loads: &state.loads,
        noises: &state.noises,
        ledger: &Ledger::default(),
    };
    let space = Space::of(level);

    let gather = |noises, masking: &Masking| {
        let Worker { mut carrier, mut arrivals, mut judgements, .. } = Worker::default();
        arrivals::gather(inputs, space, noises, Purpose::Hearing, &mut carrier, &mut arrivals);
        judge::gather(inputs, space, masking, &arrivals, &mut judgements);
        (arrivals, judgements)
    };
    let mut masking = Masking::default();
    let (arrivals, _) = gather(0..8, &masking);
    assert!(masking.choose_listeners(inputs, space, &arrivals));
    masking.commit(inputs, &arrivals);

    let (_, whole) = gather(0..8, &masking);
    let mut parts = [5..8, 1..5, 0..1].map(|noises| gather(noises, &masking).1);
    parts.reverse();
    assert!(whole.heard.len() > 3 && whole.verdicts.len() > 2 * whole.heard.len());
    assert!(parts.iter().flat_map(|part| &part.heard).eq(&whole.heard));
    assert!(parts.iter().flat_map(|part| &part.verdicts).eq(&whole.verdicts));
}
