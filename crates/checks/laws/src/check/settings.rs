//! The laws of what makes a step quicker: workers, subscriptions and the hash.

use earwitness::{Difference, Event, EventKind, Replay, Replica, Subscription, Tracing};

use super::{Checked, Trial};
use crate::dice::Dice;
use crate::forge::Parts;
use crate::workers::Shuffler;

pub(super) fn workers_change_nothing(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let [mut alone, mut shared] = [(); 2].map(|()| episode.start.clone());
    for moment in &episode.moments {
        let count = trial.dice.pick(&[1, 2, 3, 8]);
        shared.set_workers(Shuffler::lend(count, u64::from(moment.tick)));
        let tracing = if trial.dice.one_in(8) { Tracing::All } else { Tracing::Off };
        [&mut alone, &mut shared].into_iter().for_each(|world| world.set_tracing(tracing));
        trial.repeat(&mut shared, &moment.commands, moment)?;
        episode.step(&mut alone, &moment.commands);
        trial.same_items(moment.tick, alone.verdicts(), shared.verdicts())?;
        ensure!(trial, moment.tick, shared.broadcast() == moment.broadcast, "broadcasts differ");
    }
    Ok(())
}

fn any_subscription(dice: &mut Dice) -> Subscription {
    let odds = dice.pick(&[1, 2, 2, 100]);
    EventKind::ALL.iter().copied().filter(|_| dice.one_in(odds)).collect()
}

/// The world runs the same, a replica keeps up, and a recording plays with every event.
pub(super) fn a_subscription_only_filters(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let mut world = episode.start.clone();
    let mut replica = Replica::default();
    let mut briefed = Replica::default();
    for moment in &episode.moments {
        let subscription = any_subscription(&mut trial.dice);
        world.subscribe(subscription);
        let is_wanted = |event: &Event| subscription.has(event.kind());
        let wanted: Vec<_> = moment.events.iter().copied().filter(is_wanted).collect();
        trial.same_items(moment.tick, &wanted, episode.step(&mut world, &moment.commands))?;
        trial.same_state(&world, moment)?;

        let told = replica.apply(&world.broadcast()).map(<[_]>::to_vec);
        trial.same_items(moment.tick, &wanted, &told.unwrap_or_default())?;
        briefed.apply(&world.briefing()).expect("a briefing fits any tick");
        let [followed, all] = [&replica, &briefed].map(|it| it.minds().collect::<Vec<_>>());
        trial.same_items(moment.tick, &all, &followed)?;
    }

    let bytes = episode.hashed_replay(|world| world.subscribe(any_subscription(&mut trial.dice)));
    let replay = Replay::open(bytes).expect("it has just been recorded");
    let end = episode.world();
    let verified = replay.verify();
    ensure!(trial, end.tick(), verified == Ok(end.checksum()), "its replay gives {verified:?}");
    for moment in &episode.moments {
        let found = replay.frame(moment.tick).map(|frame| (frame.checksum, frame.hash));
        let is_right = found == Ok((moment.checksum, Some(moment.hash)));
        ensure!(trial, moment.tick, is_right, "its frame has {found:?}");
    }
    Ok(())
}

/// A saved game with one bit changed is another world to both, or to neither.
pub(super) fn the_hash_sees_every_change(trial: &mut Trial<'_>) -> Checked {
    const FLIPS: usize = 60;
    let mut altered = trial.episode.start.clone();
    for _ in 0..trial.samples(30) {
        let (world, _) = trial.episode.excerpt(&mut trial.dice, 0);
        let saved = Parts::of(&world.save()).expect("it has just been saved");
        let own = [world.checksum(), world.hash()];
        for _ in 0..FLIPS {
            let mut parts = saved.clone();
            let content = &mut parts.frames[0].1;
            let at = trial.dice.index(content.len());
            content[at] ^= 1 << trial.dice.below(8);
            if altered.load(&parts.sealed()).is_ok() {
                let [checksum, hash] = [altered.checksum() == own[0], altered.hash() == own[1]];
                let difference = || Difference::between(world, &altered);
                ensure!(trial, world.last_tick(), checksum == hash, "{:?}", difference());
            }
        }
    }
    Ok(())
}
