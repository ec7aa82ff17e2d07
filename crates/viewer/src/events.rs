//! Noises and cues, which cover the whole run.

use earwitness::feedback::{Cue, Icon, NoiseMeter, Presentation};
use earwitness::internal::ExhaustiveEvent;
use earwitness::{ActorId, Category, CommandKind, Event, Noise, NoiseId, Rejection, Tick, World};
use serde_json::{Value, json};

use crate::pack::{Numbering, Table, milli, milli_point, pack};
use crate::scenery::LevelChange;

#[derive(Default)]
pub(crate) struct Events {
    pub(crate) noise_numbers: Numbering<NoiseId>,
    noises: Table<14>,
    totals: Vec<NoiseTotals>,
    /// The first noise whose totals are new or have changed since the last update.
    first_unsettled: usize,
    cues: Table<8>,
    /// The point of the last cue that had one, so that the others cost nothing.
    last_point: [i64; 3],
    captions: Numbering<(String, String, Icon)>,
    pub(crate) rejections: Vec<(Tick, Option<CommandKind>, Rejection)>,
}

/// What is known of a noise only once it has ended.
struct NoiseTotals {
    tick: Tick,
    lifetime_ticks: Tick,
    hearers: i64,
}

impl Events {
    /// Takes in the noises that were already sounding when the recording began.
    pub(crate) fn begin(&mut self, start: &World, actors: &Numbering<ActorId>) {
        for noise in start.noises() {
            if let Some(cue) = Presentation::default().noise_cue(start, noise) {
                self.add_noise(start, noise, cue, None, actors);
            }
        }
    }

    /// Takes in the last step's events, but for its changes to the level, which it returns.
    pub(crate) fn record(
        &mut self,
        world: &World,
        actors: &Numbering<ActorId>,
        is_traced: bool,
    ) -> Vec<LevelChange> {
        use ExhaustiveEvent as E;
        let now = world.last_tick();
        let mut changes = Vec::new();
        for event in world.events() {
            let cue = Presentation::default().cue(world, event);
            match E::of(event) {
                E::Noise { noise } => {
                    if let Some(cue) = cue {
                        let meter = is_traced.then(|| NoiseMeter::of(world, &noise));
                        self.add_noise(world, &noise, cue, meter, actors);
                    }
                }
                E::Stopped { noise, .. } => {
                    if let Some(row) = self.totals_of(noise) {
                        row.lifetime_ticks = now - row.tick;
                    }
                }
                E::Rejected { reason, command, .. } => self.rejections.push((now, command, reason)),
                E::Door { door, open, .. } => changes.push(LevelChange::Door { door, open }),
                E::Lock { door, locked } => changes.push(LevelChange::Lock { door, locked }),
                E::Lamp { lamp, on } => changes.push(LevelChange::Lamp { lamp, on }),
                E::Piece { piece, broken } => changes.push(LevelChange::Piece { piece, broken }),
                E::Cell { cell, .. } => changes.push(LevelChange::Cell(cell)),
                // The engine says which of these a player is shown, and `web/icons.js` how.
                E::Heard { .. }
                | E::Glimpsed { .. }
                | E::Spotted { .. }
                | E::LostSight { .. }
                | E::Registered { .. }
                | E::Forgot { .. }
                | E::Alert { .. }
                | E::State { .. }
                | E::Attack { .. }
                | E::Hit { .. }
                | E::Countered { .. }
                | E::Damaged { .. }
                | E::Spawned { .. }
                | E::Removed { .. }
                | E::Decided { .. }
                | E::Hiding { .. }
                | E::Found { .. }
                | E::AlertFloor { .. }
                | E::Discovered { .. }
                | E::Unmasked { .. }
                | E::Carrying { .. }
                | E::Pan { .. }
                | E::Profile { .. } => {
                    if let Some(cue) = cue {
                        self.add_cue(now, event, cue, actors);
                    }
                }
            }
        }
        changes
    }

    fn totals_of(&mut self, noise: NoiseId) -> Option<&mut NoiseTotals> {
        let number = usize::try_from(self.noise_numbers.find(Some(noise))).ok()?;
        self.first_unsettled = self.first_unsettled.min(number);
        self.totals.get_mut(number)
    }

    fn caption(&mut self, cue: Cue) -> i64 {
        self.captions.of((cue.caption.key, cue.caption.text, cue.icon))
    }

    fn add_noise(
        &mut self,
        world: &World,
        noise: &Noise,
        cue: Cue,
        meter: Option<NoiseMeter>,
        actors: &Numbering<ActorId>,
    ) {
        self.noise_numbers.of(noise.id);
        self.totals.push(NoiseTotals {
            tick: noise.tick,
            lifetime_ticks: noise.lifetime_ticks,
            hearers: 0,
        });
        let [x, y, z] = milli_point(cue.point);
        let radius = milli(cue.ring.radius);
        let [dx, _, dz] = milli_point(noise.end.unwrap_or(noise.origin) - noise.origin);
        // -2 where it was not worked out, and -1 where nobody could hear it.
        let limit = meter.map_or(-2, |meter| meter.limit.map_or(-1, milli));
        let NoiseMeter { listener, masking, .. } = meter.unwrap_or_default();
        let owner = actors.find(cue.actor);
        let footsteps = noise.owner.and_then(|owner| world.actor(owner)?.footsteps());
        let category = world.rules().sound(noise.sound).map(|sound| sound.category);
        let is_step = footsteps.is_some_and(|steps| steps.sound == noise.sound)
            || category == Some(Category::Footstep);
        let caption = self.caption(cue);
        self.noises.push([
            noise.tick.into(),
            caption,
            owner,
            x,
            y,
            z,
            dx,
            dz,
            radius,
            milli(noise.loudness),
            limit,
            actors.find(listener),
            milli(masking),
            is_step.into(),
        ]);
    }

    fn add_cue(&mut self, now: Tick, event: &Event, cue: Cue, actors: &Numbering<ActorId>) {
        let mut noises_ago = 0;
        if let Event::Heard { noise, .. } = *event {
            noises_ago = self.totals.len() as i64 - self.noise_numbers.find(Some(noise));
            self.totals_of(noise).into_iter().for_each(|row| row.hearers += 1);
        }
        if cue.target.is_some() || cue.icon == Icon::Registered {
            self.last_point = milli_point(cue.point);
        }
        let [x, y, z] = self.last_point;
        let actor = cue.actor;
        let target = cue.target;
        let actor = actors.find(actor);
        let target = actors.find(target);
        let caption = self.caption(cue);
        self.cues.push([now.into(), caption, actor, target, x, y, z, noises_ago]);
    }

    /// Adds `noises`, `noiseTotals`, `cues` and `captions` to an update.
    pub(crate) fn take(&mut self, update: &mut Value) {
        update["noises"] = self.noises.take([
            "tick", "caption", "owner", "x", "y", "z", "dx", "dz", "radius", "loudness", "limit",
            "listener", "masking", "isStep",
        ]);
        let unsettled =
            &self.totals[std::mem::replace(&mut self.first_unsettled, self.totals.len())..];
        update["noiseTotals"] = json!({
            "lifetime": pack(unsettled.iter().map(|row| row.lifetime_ticks.into())),
            "hearers": pack(unsettled.iter().map(|row| row.hearers)),
        });
        update["cues"] =
            self.cues.take(["tick", "caption", "actor", "target", "x", "y", "z", "noisesAgo"]);
        let caption = |(key, text, icon): &(String, String, Icon)| json!({ "key": key, "text": text, "icon": icon.name() });
        update["captions"] = self.captions.take_new().iter().map(caption).collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_can_draw_every_cue() {
        let script = include_str!("../web/icons.js");
        let (_, table) = script.split_once("export const CUES = {").unwrap();
        let (table, _) = table.split_once("\n};").unwrap();
        for icon in Icon::ALL {
            assert!(table.contains(&format!("\n  {icon}: {{")), "`CUES` has no row for {icon}");
        }
    }
}
