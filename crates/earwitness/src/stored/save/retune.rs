//! Carrying a saved game over to retuned rules and a retouched level.

use alloc::vec::Vec;

use earwitness_behaviour::State;
use earwitness_core::SoundId;
use earwitness_core::internal::store::{Allowance, hash_words};
use earwitness_level::Level;
use earwitness_level::internal::{LevelChanges, Versioned};

use super::{Saved, Word, invalid, missing};
use crate::rules::Rulebook;
use crate::state::Body;
use crate::{Load, LoadError, Rules, World};

impl World {
    /// Loads a game that was saved before a balance patch, matching things by name.
    ///
    /// The rules may differ in anything but the tick rate, a mesh in anything, and a grid in anything but
    /// its size, place and floors. A noise, door, piece, lamp or hiding place that is gone is dropped. A profile, stance, piece of
    /// equipment, footstep, patrol or cell's material that the game still uses must be there.
    pub fn load_retuned(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        self.load_by_name(bytes, true)
    }

    fn load_by_name(&mut self, bytes: &[u8], may_be_redrawn: bool) -> Result<(), LoadError> {
        let mut saved = Saved::open(bytes, &mut Allowance::default())?;
        if saved.shape_checksum != shape_checksum(&self.level) {
            return Err(LoadError::OtherLevel);
        }
        if saved.tick_rate != self.tick_rate() {
            return Err(LoadError::OtherTickRate(saved.tick_rate.per_second()));
        }
        let level = saved.changes_to(&self.level)?;
        saved.rename_sounds(self.rules());
        saved.drop_what_is_gone(&self.rules, &level);
        let has_new_plan = may_be_redrawn && saved.plan_checksum != level.plan_checksum();
        saved.refit_hunters(&self.rules, has_new_plan);
        self.restore(saved, level)
    }
}

/// [`World::load_retuned`] for a level that differs only in the order of its tables, or in rows that
/// nothing uses. Hunters keep their routes.
///
/// # Errors
///
/// As for that.
pub fn load_rearranged(world: &mut World, bytes: &[u8]) -> Result<(), LoadError> {
    world.load_by_name(bytes, false)
}

pub(super) fn shape_checksum(level: &Level) -> u64 {
    // Nothing that is saved counts in a mesh's size, so one can be reshaped.
    if level.is_mesh() {
        return hash_words([u64::MAX]);
    }
    let plan = level.plan();
    let lengths = [plan.cell, plan.origin.x, plan.origin.y, plan.origin.z];
    let size = [plan.view as u64, plan.columns.into(), plan.rows.into()];
    let start = hash_words([hash_words(size), hash_words(lengths.map(|l| l.to_bits() as u64))]);
    plan.floors
        .iter()
        .fold(start, |hash, floor| hash_words([hash, floor.elevation.to_bits() as u64]))
}

impl Saved {
    /// The plan of `level`, with what the player changed left as the player left it.
    fn changes_to(&mut self, level: &Level) -> Result<Level, LoadError> {
        let planned = level.with_changes(&LevelChanges::default());
        let mut level = planned.map_err(|fault| invalid(&fault.problem))?;
        self.opened.sort_unstable();
        self.lit.sort_unstable();
        for &door in self.level.doors() {
            level.set_door(door, self.opened.binary_search(&door).is_ok());
        }
        self.locked.sort_unstable();
        for &door in self.level.locks() {
            level.set_lock(door, self.locked.binary_search(&door).is_ok());
        }
        self.broken.sort_unstable();
        for &piece in self.level.pieces() {
            level.set_broken(piece, self.broken.binary_search(&piece).is_ok());
        }
        for &lamp in self.level.lamps() {
            level.set_lamp(lamp, self.lit.binary_search(&lamp).is_ok());
        }
        for (lamp, pose) in self.level.moved_lamps() {
            level.move_lamp(lamp, pose);
        }
        if !self.level.cells().is_sorted_by(|a, b| a.0 < b.0) {
            return Err(invalid("its cells are out of order"));
        }
        for (cell, material) in self.level.cells() {
            if !level.set_cell(cell, material) {
                return Err(missing("material", material.number(), &self.words));
            }
        }
        Ok(level)
    }

    /// A sound can be given an id of its own, which a patch may change.
    fn rename_sounds(&mut self, rules: &Rules) {
        let mut by_name: Vec<_> =
            rules.sounds.iter().map(|sound| (&*sound.name, sound.id)).collect();
        by_name.sort_unstable();
        let renamed = |word: &Word| {
            let found = by_name.binary_search_by_key(&&*word.name, |row| row.0);
            // One that is gone takes its name's id, which no other sound should have.
            found.map_or(SoundId::named(&word.name), |index| by_name[index].1)
        };
        let mut table: Vec<_> = self.sounds.iter().map(|word| (word.id, renamed(word))).collect();
        self.sounds.iter_mut().zip(&table).for_each(|(word, row)| word.id = row.1.number());
        table.sort_unstable();
        let rename = |id: SoundId| {
            table.binary_search_by_key(&id.number(), |row| row.0).map_or(id, |index| table[index].1)
        };

        self.state.rename_sounds(&rename);
    }

    /// What would soon have passed is not worth a player's save.
    fn drop_what_is_gone(&mut self, rules: &Rulebook, level: &Level) {
        let state = &mut self.state;
        state.noises.end(&mut state.ledger, |noise| rules.sound(noise.sound).is_none(), |_| {});
        state.due.remove(|due| rules.sound(due.sound).is_none());
        let lamps = state.loads.iter().filter_map(|row| row.load.lamp());
        for lamp in lamps.filter(|&lamp| level.lamp(lamp).is_none()).collect::<Vec<_>>() {
            state.loads.set_carrier(Load::Lamp(lamp), None);
        }
        for index in 0..state.actors.bodies().len() {
            if state.actors.body(index).surface.is_some_and(|id| level.material(id).is_none()) {
                state.actors.change_body(index, rules, |body| body.surface = None);
            }
            let hiding_in = state.actors.body(index).hiding_in;
            if hiding_in.is_some_and(|id| level.hiding_place(id).is_none()) {
                state.actors.leave_hiding(index, rules, |_| {});
            }
        }
    }

    /// Does for each NPC what a change of profile would.
    fn refit_hunters(&mut self, rules: &Rulebook, has_new_plan: bool) {
        self.hunters.sort_unstable();
        let state = &mut self.state;
        for index in 0..state.actors.bodies().len() {
            let body @ &Body { position, facing, .. } = state.actors.body(index);
            let (Some(id), Some(npc)) = (body.profile_id(), state.actors.npc(index)) else {
                continue;
            };
            let profile = rules.profile_index(id).map(|index| rules.profile(index));
            let is_hunter = profile.is_some_and(|profile| profile.settings.hunter.is_some());
            let is_under_way = state.actors.patrol_of(npc).is_some()
                || state.actors.hunt_of(npc).is_some_and(|hunt| hunt.state() != State::Idle);
            if is_hunter != self.hunters.binary_search(&id).is_ok() {
                state.end_hunt(index);
            } else if is_hunter
                && is_under_way
                && has_new_plan
                && let Some(hunt) = state.actors.hunt_mut(index)
            {
                // Its route may cross a new wall.
                hunt.displace(position, facing, true);
            }
        }
    }
}
