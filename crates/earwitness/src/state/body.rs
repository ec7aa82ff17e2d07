//! The truth about one actor. Only the world sees it.

use earwitness_core::{
    ActorId, EquipmentId, FactionId, HidingPlaceId, KeyId, MaterialId, ProfileId, Scalar, SquadId,
    StanceId, Tick, TickRate, Vec3, sections,
};
use earwitness_level::View;
use tinyvec::ArrayVec;

use crate::Footsteps;
use crate::limits::{MAX_EQUIPMENT, MAX_KEYS};
use crate::rules::{CompiledProfile, Rulebook};
use crate::senses::{Figure, Gear, Posture, Watcher};

/// The fields that every tick reads come first, to share a cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct Body {
    pub(super) id: ActorId,
    /// Where the profile and the mind are kept. Follows from `profile`, and is not stored.
    pub(super) npc: Option<NpcSlot>,
    pub(crate) is_senseless: bool,
    pub(crate) position: Vec3,
    /// Level, and 1 long or zero.
    pub(crate) facing: Vec3,
    pub(crate) faction: FactionId,
    pub(crate) squad: SquadId,
    pub(super) profile: Option<ProfileId>,
    pub(crate) radius: Scalar,
    pub(crate) stance: StanceId,
    pub(crate) equipment: ArrayVec<[EquipmentId; MAX_EQUIPMENT]>,
    pub(crate) footsteps: Option<Footsteps>,
    /// Since its last footstep.
    pub(crate) walked: Scalar,
    motion: Motion,
    pub(crate) surface: Option<MaterialId>,
    pub(crate) light: Option<Scalar>,
    pub(crate) concealment: Scalar,
    pub(crate) charges: u32,
    pub(crate) keys: ArrayVec<[KeyId; MAX_KEYS]>,
    pub(crate) hiding_in: Option<HidingPlaceId>,
    /// The side that it passes for.
    pub(crate) disguise: Option<FactionId>,
    /// When it last took damage. Kept only if some profile has the takedown cue.
    pub(crate) hurt_at: Option<Tick>,
}

const _: () = assert!(size_of::<Body>() <= 296);

sections!(Body {
    1 id, 2 position, 3 facing, 4 faction, 5 squad, 6 profile, 7 is_senseless, 8 radius, 9 stance,
    10 equipment, 11 charges, 12 footsteps, 13 walked, 14 motion, 15 surface, 16 light,
    17 concealment, 18 keys, 19 hiding_in, 20 disguise, 21 hurt_at; skip npc
});

/// Where the parts of an NPC are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NpcSlot {
    /// An index into the rulebook's profiles.
    pub(super) profile: u16,
    /// An index into the actors' minds.
    pub(super) mind: u16,
}

/// A body's latest move. It counts on one tick alone, so that the still need no resetting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Motion {
    tick: Tick,
    from: Vec3,
    speed: Scalar,
}

sections!(Motion { 1 tick, 2 from, 3 speed });

impl Body {
    /// One with no profile, and every field at zero.
    pub(crate) fn new(id: ActorId) -> Self {
        Self { id, ..Self::default() }
    }

    /// Without what depends on where things are kept.
    pub(super) fn as_stored(&self) -> Self {
        Self { npc: None, ..*self }
    }

    #[inline]
    pub(crate) fn id(&self) -> ActorId {
        self.id
    }

    pub(crate) fn profile_id(&self) -> Option<ProfileId> {
        self.profile
    }

    #[inline]
    pub(crate) fn profile<'a>(&self, rules: &'a Rulebook) -> Option<&'a CompiledProfile> {
        self.npc.map(|slot| rules.profile(slot.profile))
    }

    /// Its ground speed on a tick, in metres a second.
    #[inline]
    pub(crate) fn speed(&self, now: Tick) -> Scalar {
        if self.motion.tick == now { self.motion.speed } else { Scalar::ZERO }
    }

    /// Where it stood before its move on a tick.
    #[inline]
    pub(crate) fn came_from(&self, now: Tick) -> Vec3 {
        if self.speed(now) > Scalar::ZERO { self.motion.from } else { self.position }
    }

    /// How it carries itself on a tick.
    #[inline]
    pub(crate) fn posture<'a>(&self, rules: &'a Rulebook, now: Tick) -> Posture<'a> {
        let stance = rules.stance(self.stance).expect("commands and loads refuse unknown stances");
        let worn = self.equipment.iter().filter_map(|&item| rules.equipment(item));
        Posture { speed: self.speed(now), stance, gear: Gear::of(worn) }
    }

    /// It as a watcher in its stance, at some place and facing, if it has eyes.
    pub(crate) fn watcher_at<'a>(
        &self,
        position: Vec3,
        facing: Vec3,
        rules: &'a Rulebook,
    ) -> Option<Watcher<'a>> {
        Some(
            self.profile(rules)?
                .watcher(position, facing)?
                .in_stance(|| rules.heights_of(self.stance)),
        )
    }

    /// Whether it is somebody who can be struck down, and not a machine.
    pub(crate) fn can_fall(&self, rules: &Rulebook) -> bool {
        self.profile(rules).is_none_or(|profile| !profile.settings.cues.is_machine)
    }

    /// What there is to see of it on a tick, if it stood `at` a point in the level's own light.
    #[inline]
    pub(crate) fn figure_at(&self, at: Vec3, rules: &Rulebook, now: Tick) -> Figure {
        Figure::of(at, &self.posture(rules, now)).concealed(self.concealment)
    }

    /// What there is to see of it on a tick.
    #[inline]
    pub(crate) fn figure(&self, rules: &Rulebook, now: Tick) -> Figure {
        self.figure_at(self.position, rules, now).lit(self.light)
    }

    /// Moves it, as of `tick`, and returns the ground that it covered under its own power.
    pub(crate) fn move_to(
        &mut self,
        to: Vec3,
        own_speed: Option<Scalar>,
        view: View,
        rate: TickRate,
        tick: Tick,
    ) -> Scalar {
        let measured = view.ground_length(to - self.position);
        let speed = own_speed.unwrap_or_else(|| self.speed(tick) + rate.each_second(measured));
        self.motion = Motion { tick, from: self.came_from(tick), speed };
        self.position = to;
        own_speed.map_or(measured, |speed| rate.each_tick(speed))
    }

    /// Puts it elsewhere at no speed. A walk earlier in the tick still counts for its footsteps.
    pub(crate) fn jump_to(&mut self, to: Vec3) {
        self.position = to;
        self.motion.from = to;
    }

    pub(crate) fn set_footsteps(&mut self, footsteps: Option<Footsteps>) {
        self.footsteps = footsteps;
        // A shorter stride owes one step at most.
        self.walked = footsteps.map_or(Scalar::ZERO, |steps| self.walked.min(steps.stride));
    }

    /// Adds to its walk, and returns how many strides that completed.
    pub(crate) fn stride(&mut self, distance: Scalar) -> u32 {
        let Some(Footsteps { stride, .. }) = self.footsteps else { return 0 };
        self.walked += distance;
        if distance == Scalar::ZERO || !stride.is_within(self.walked) {
            return 0;
        }
        let strides = ((self.walked + Scalar::LENGTH_SLACK) / stride).floor();
        self.walked = (self.walked - stride * strides.into()).clamp(-Scalar::LENGTH_SLACK, stride);
        strides.max(0) as u32
    }
}
