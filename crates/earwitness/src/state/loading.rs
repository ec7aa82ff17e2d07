//! Fitting a state that has just been read to the rules that it will run under.

use earwitness_core::{Scalar, SoundId};

use super::WorldState;
use crate::limits::{MAX_TICKS, MAX_WAITING};
use crate::require::require;
use crate::rules::Rulebook;

impl WorldState {
    /// Fills in what is not stored, and makes the checks that let a step trust the state, whoever
    /// wrote the file. The rules must have every profile that it names.
    pub(crate) fn link(&mut self, rules: &Rulebook) -> Result<(), &'static str> {
        self.actors.link_profiles(rules);
        for item in self.delayed.iter() {
            let index = self.actors.index(item.actor);
            let npc = index.and_then(|index| self.actors.npc_unmarked(index));
            npc.ok_or("evidence is waiting for nobody")?.delayed += 1;
        }
        self.check_rows()?;
        // Retuned rules may have given a pan, or taken one away.
        let Self { actors, pans, .. } = self;
        require(pans.iter().all(|row| actors.index(row.actor).is_some()), "nobody has a pan")?;
        for body in actors.bodies() {
            pans.set(body.id(), body.profile(rules).is_some_and(|profile| profile.pan().is_some()));
        }
        Ok(())
    }

    /// Follows a change of sound ids between two sets of rules.
    pub(crate) fn rename_sounds(&mut self, rename: &impl Fn(SoundId) -> SoundId) {
        self.actors.rename_sounds(rename);
        self.noises.edit().iter_mut().for_each(|live| live.noise.sound = rename(live.noise.sound));
        self.due.edit().iter_mut().for_each(|due| due.sound = rename(due.sound));
        self.delayed.retain(|item| {
            item.evidence.rename_sound(rename);
            true
        });
    }

    /// What a step relies on of the rows that are stored.
    pub(super) fn check_rows(&self) -> Result<(), &'static str> {
        let is_within_limit = self.actors.npcs().iter().all(|npc| npc.delayed <= MAX_WAITING);
        let mut footsteps = self.actors.bodies().iter().filter_map(|body| body.footsteps);
        require(self.tick <= MAX_TICKS, "its tick is past the limit")?;
        require(is_within_limit, "an NPC has more evidence waiting than the limit")?;
        require(footsteps.all(|steps| steps.stride > Scalar::ZERO), "a stride is not above 0")?;
        require(self.objects.is_sorted_by(|a, b| a.id < b.id), "its objects are out of order")?;
        require(
            self.searches.is_sorted_by(|a, b| a.actor < b.actor),
            "its searches are out of order",
        )?;
        require(self.loads.is_sorted_by(|a, b| a.load < b.load), "its loads are out of order")?;
        require(self.pans.is_sorted_by(|a, b| a.actor < b.actor), "its pans are out of order")?;
        let are_posts_sorted = self.empty_posts.is_sorted_by(|a, b| a.sentry < b.sentry);
        require(are_posts_sorted, "its empty posts are out of order")?;
        require(self.ledger.marks().is_sorted_by(|a, b| a < b), "its marks are out of order")?;
        require(
            self.watches.is_sorted_by(|a, b| a.pair() < b.pair()),
            "its meters are out of order",
        )
    }
}
