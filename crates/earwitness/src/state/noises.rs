//! The noises that are sounding, and those that will on the next tick.

use earwitness_core::{
    ActorId, FactionId, MaterialId, Noise, Scalar, SoundId, Tick, Vec3, sections,
};

use super::Actors;
use super::ledger::Ledger;
use super::table::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LiveNoise {
    pub(crate) noise: Noise,
    /// The owner's, when it was emitted.
    pub(crate) faction: FactionId,
    /// Whether an NPC made it of its own accord. To friends it is then only a sign of that NPC's
    /// alarm, or a crowd could keep itself excited for ever.
    pub(crate) is_reaction: bool,
    /// For a noise that follows its owner, where it was when listeners last heard it afresh.
    pub(crate) followed_from: Option<Vec3>,
}

sections!(LiveNoise { 1 noise, 2 faction, 3 is_reaction, 4 followed_from });

/// A noise that has moved this many metres is heard afresh.
const ELSEWHERE: Scalar = Scalar::from_int(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DueNoise {
    pub(crate) owner: ActorId,
    pub(crate) sound: SoundId,
    pub(crate) origin: Vec3,
    pub(crate) is_reaction: bool,
    /// A footstep keeps the surface of the pose that made it, wherever its owner goes next.
    pub(crate) surface: Option<MaterialId>,
}

sections!(DueNoise { 1 owner, 2 sound, 3 origin, 4 is_reaction, 5 surface });

impl DueNoise {
    pub(crate) fn reaction(owner: ActorId, sound: SoundId, origin: Vec3) -> Self {
        Self { owner, sound, origin, is_reaction: true, surface: None }
    }
}

/// In order of emission.
pub(crate) type Noises = Table<LiveNoise>;

impl Noises {
    pub(crate) fn begin(&mut self, live: LiveNoise) {
        self.edit().push(live);
    }

    /// Ends each noise that `matches`, and hands it to `ended`.
    #[inline]
    pub(crate) fn end(
        &mut self,
        ledger: &mut Ledger,
        matches: impl Fn(&Noise) -> bool,
        mut ended: impl FnMut(&Noise),
    ) {
        if self.iter().any(|live| matches(&live.noise)) {
            for LiveNoise { noise, .. } in self.edit().extract_if(.., |live| matches(&live.noise)) {
                ledger.close_noise(noise.id);
                ended(&noise);
            }
        }
    }

    /// Moves the noises that follow their owners. One whose owner is gone stays where it is.
    pub(crate) fn follow_owners(&mut self, actors: &Actors, ledger: &mut Ledger) {
        for index in 0..self.len() {
            let LiveNoise { noise, followed_from: Some(from), .. } = &self[index] else { continue };
            let Some(owner) = noise.owner.and_then(|owner| actors.index(owner)) else { continue };
            let position = actors.body(owner).position;
            if position == noise.origin {
                continue;
            }
            let is_elsewhere = !position.is_within(ELSEWHERE, *from);
            let live = &mut self.edit()[index];
            live.noise.origin = position;
            if is_elsewhere {
                live.followed_from = Some(position);
                ledger.close_noise(live.noise.id);
            }
        }
    }

    /// Drops the noises whose last tick is `now`.
    pub(super) fn expire(&mut self, now: Tick, ledger: &mut Ledger) {
        let is_over = |noise: &Noise| now.saturating_sub(noise.tick) + 1 >= noise.lifetime_ticks;
        if self.iter().any(|live| is_over(&live.noise)) {
            self.edit().retain(|LiveNoise { noise, .. }| {
                // Nobody is marked for a noise of one tick, and most are.
                if is_over(noise) && noise.lifetime_ticks > 1 {
                    ledger.close_noise(noise.id);
                }
                !is_over(noise)
            });
        }
    }
}

/// Footsteps, and what NPCs did after hearing was judged. They sound when commands next apply.
pub(crate) type DueNoises = Table<DueNoise>;

impl DueNoises {
    #[inline]
    pub(crate) fn push(&mut self, noise: DueNoise) {
        self.edit().push(noise);
    }

    /// Makes each that `matches` a noise like any other, and no sign of its owner's alarm.
    pub(crate) fn make_plain(&mut self, matches: impl Fn(&DueNoise) -> bool) {
        if self.iter().any(&matches) {
            self.edit()
                .iter_mut()
                .filter(|due| matches(due))
                .for_each(|due| due.is_reaction = false);
        }
    }

    /// Drops each that `matches`.
    pub(crate) fn remove(&mut self, matches: impl Fn(&DueNoise) -> bool) {
        if self.iter().any(&matches) {
            self.edit().retain(|due| !matches(due));
        }
    }
}
