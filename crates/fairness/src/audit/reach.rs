//! Where the hunters who would go for an intruder can get to, and where they cannot.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::internal::Nav;
use earwitness::{Hunter, Scalar, Vec3, View};

use super::calm::rough;
use super::coverage::Coverage;
use super::ground::{Ground, is_wet};
use super::stage::{Npc, Stage};

/// Water within this many metres of a bank is only the edge of the ground.
const SHALLOWS: Scalar = Scalar::ratio(5, 2);

/// The hunters who would go for an intruder, each with its place among the NPCs.
pub(super) fn pursuers<'s, 'a>(
    stage: &'s Stage<'a>,
) -> impl Iterator<Item = (usize, &'s Npc<'a>, Hunter)> {
    stage.npcs.iter().enumerate().filter_map(|(index, npc)| {
        let hunter =
            npc.profile.hunter.filter(|it| it.investigate_from.is_some() && it.flight.is_none())?;
        npc.is_guard.then_some((index, npc, hunter))
    })
}

/// For each sample, whether any of them could walk there.
pub(super) fn walkable(coverage: &Coverage<'_, impl Ground>) -> Vec<bool> {
    let Coverage { stage, calm, ground, .. } = *coverage;
    // Those who open the same doors, and have no leash, can be followed together.
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (index, npc, hunter) in pursuers(stage) {
        let doors: Vec<_> =
            stage.level.plan().doors.iter().map(|door| stage.can_open(npc, door)).collect();
        groups.entry((hunter.leash.map(|leash| (leash, index)), doors)).or_default().push(npc);
    }
    let mut is_reached = vec![false; ground.len()];
    for ((leash, _), npcs) in groups {
        let opened = stage.opened(|door| stage.can_open(npcs[0], door));
        let level = if opened.has_map() { &opened } else { ground.level() };
        let mut known = BTreeSet::new();
        let round = leash.iter().flat_map(|&(_, index)| &calm.poses[index]).map(|pose| pose.at);
        let round: Vec<_> = round.filter(|&at| known.insert(rough(at, Scalar::ONE))).collect();
        let is_allowed = |index| {
            leash.is_none_or(|(leash, _)| {
                round.iter().any(|at| at.is_within(leash + ground.spacing(), ground.centre(index)))
            })
        };
        for index in ground.reached(level, &npcs, is_allowed) {
            is_reached[index] = true;
        }
    }
    is_reached
}

pub(super) fn is_off_the_ground(coverage: &Coverage<'_, impl Ground>, at: Vec3) -> bool {
    let Coverage { stage, ground, .. } = *coverage;
    ground.is_aloft(at) && !Nav::of(&stage.level).is_on_stairs(at)
}

/// For each sample, whether it is well out in what is open to a player but not to a hunter, such as a lake.
pub(super) fn open_water(ground: &impl Ground) -> Vec<bool> {
    let level = ground.level();
    if !level.plan().materials.iter().any(is_wet) || level.view() == View::Side {
        return vec![false; ground.len()];
    }
    let mut is_far: Vec<_> = (0..ground.len()).map(|index| !ground.is_open(index)).collect();
    // Each sample of the rim, with the bank that it was come to from.
    let banks = (0..ground.len()).filter(|&index| !is_far[index]);
    let mut rim: Vec<_> = banks.map(|bank| (bank, bank)).collect();
    while !rim.is_empty() {
        let next =
            rim.iter().flat_map(|&(from, bank)| ground.sides(from).map(move |to| (to, bank)));
        let is_shallow = |&(to, bank): &(usize, usize)| {
            is_far[to]
                && ground.centre(to).is_within(SHALLOWS, ground.centre(bank))
                && std::mem::take(&mut is_far[to])
        };
        rim = next.filter(is_shallow).collect();
    }
    is_far.into_iter().enumerate().map(|(index, is_far)| is_far && ground.is_water(index)).collect()
}
