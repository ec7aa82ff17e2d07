//! The places that searchers in squads are making for, so that their mates go elsewhere.

use alloc::vec::Vec;

use earwitness_behaviour::State;
use earwitness_core::Vec3;
use earwitness_level::Level;

use super::AwakeHunter;
use crate::rules::Rulebook;
use crate::state::Actors;
use crate::step::squads::are_squad_mates;

#[derive(Debug, Default)]
pub(super) struct Claims {
    /// The body of each that was searching when the phase began, in order, and its place.
    searchers: Vec<(usize, Option<Vec3>)>,
    of_mates: Vec<Vec3>,
}

impl Claims {
    pub(super) fn reset(
        &mut self,
        rules: &Rulebook,
        actors: &Actors,
        level: &Level,
        hunters: &[AwakeHunter],
    ) {
        self.searchers.clear();
        for &AwakeHunter { index, .. } in hunters {
            let profile = actors.roster().profile(index, rules);
            if profile.is_some_and(|profile| profile.settings.squad.is_some())
                && let Some(hunt) = actors.hunt(index)
                && matches!(hunt.state(), State::Searching | State::Pursuing)
            {
                self.searchers.push((index, hunt.claim(level)));
            }
        }
    }

    /// The places that a hunter's mates have claimed, if it is searching with them.
    pub(super) fn of_mates(&mut self, rules: &Rulebook, actors: &Actors, hunter: usize) -> &[Vec3] {
        self.of_mates.clear();
        if self.find(hunter).is_some() {
            let body = actors.body(hunter);
            let mates = self
                .searchers
                .iter()
                .filter(|other| are_squad_mates(rules, body, actors.body(other.0)));
            self.of_mates.extend(mates.filter_map(|mate| mate.1));
        }
        &self.of_mates
    }

    /// Takes in the place that a hunter has chosen in its turn.
    pub(super) fn update(&mut self, actors: &Actors, level: &Level, hunter: usize) {
        if let Some(at) = self.find(hunter) {
            self.searchers[at].1 = actors.hunt(hunter).and_then(|hunt| hunt.claim(level));
        }
    }

    fn find(&self, hunter: usize) -> Option<usize> {
        self.searchers.binary_search_by_key(&hunter, |searcher| searcher.0).ok()
    }
}
