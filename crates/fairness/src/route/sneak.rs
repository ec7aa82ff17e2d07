//! The actor, as the NPCs' senses meet it.

use earwitness::internal::{Conduct, Figure, Gear, Posture};
use earwitness::{Level, Rules, Scalar, Sound, Spawn, Stance, StanceId, Tick, Vec3, View};

use super::doors::Doorways;

/// What stays the same about the actor along a route.
pub(super) struct Sneak<'a> {
    pub(super) footstep: Option<&'a Sound>,
    stance: StanceId,
    gear: Gear,
    pub(super) is_disguised: bool,
    /// Whether a lower stance, that is no easier to see, never shows where a higher one does not.
    pub(super) is_lower_better: bool,
    /// The stances on offer, with the likeliest to pass first.
    pub(super) stances: Vec<&'a Stance>,
    /// Those of them that no other does as well as, on the move and standing still.
    pub(super) moving: Vec<&'a Stance>,
    pub(super) still: Vec<&'a Stance>,
}

/// Where the actor is on one tick, and how it moves.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub(super) at: Vec3,
    pub(super) speed: Scalar,
    pub(super) doorways: Doorways,
    /// How many ticks that one stands for, in filling and draining meters.
    pub(super) ticks: Tick,
}

/// The same, in a stance.
#[derive(Clone, Copy)]
pub(super) struct Sneaking<'a> {
    pub(super) motion: Motion,
    pub(super) stance: &'a Stance,
}

impl<'a> Sneak<'a> {
    /// With no stance on offer yet.
    pub(super) fn new(rules: &'a Rules, spawn: &Spawn) -> Self {
        let item = |id| rules.equipment.iter().find(|it| it.id() == id);
        Self {
            footstep: spawn.footsteps.and_then(|steps| rules.sound(steps.sound)),
            stance: spawn.stance,
            gear: Gear::of(spawn.equipment.iter().filter_map(|&id| item(id))),
            is_disguised: spawn.disguise.is_some(),
            is_lower_better: false,
            stances: Vec::new(),
            moving: Vec::new(),
            still: Vec::new(),
        }
    }

    pub(super) fn in_stances(self, mut stances: Vec<&'a Stance>, level: &Level) -> Self {
        stances.sort_by_key(|stance| (stance.loudness, stance.height));
        // A crouch gives a disguise away. Side-on and in a mesh, a low head shows under what hides a
        // high one.
        let is_lower_better = !self.is_disguised && level.view() == View::Top && !level.is_mesh();
        let shows_no_more = |one: &Stance, other: &Stance| {
            is_lower_better && one.height <= other.height && one.visibility <= other.visibility
        };
        let still = unbeaten(&stances, shows_no_more);
        let moving = unbeaten(&stances, |one, other| {
            shows_no_more(one, other) && (one.loudness <= other.loudness || self.footstep.is_none())
        });
        Self { is_lower_better, stances, moving, still, ..self }
    }

    pub(super) fn posture<'s>(&self, sneaking: &Sneaking<'s>) -> Posture<'s> {
        Posture { speed: sneaking.motion.speed, stance: sneaking.stance, gear: self.gear }
    }

    pub(super) fn figure(&self, sneaking: &Sneaking<'_>) -> Figure {
        Figure::of(sneaking.motion.at, &self.posture(sneaking))
    }

    /// Whether it starts in a stance.
    pub(super) fn is_own(&self, stance: &Stance) -> bool {
        stance.id() == self.stance
    }

    /// The stance that it starts in if that is on offer, and otherwise the likeliest to pass.
    pub(super) fn usual_stance(&self) -> &'a Stance {
        self.stances.iter().find(|stance| self.is_own(stance)).unwrap_or(&self.stances[0])
    }
}

impl Sneaking<'_> {
    pub(super) fn conduct(&self) -> Conduct {
        Conduct { speed: self.motion.speed, stance: self.stance.visibility, is_laden: false }
    }
}

/// Of stances that are as good as each other, the first is kept.
fn unbeaten<'a>(
    stances: &[&'a Stance],
    is_as_good: impl Fn(&Stance, &Stance) -> bool,
) -> Vec<&'a Stance> {
    let mut kept: Vec<&Stance> = Vec::new();
    for &stance in stances {
        if !kept.iter().any(|other| is_as_good(other, stance)) {
            kept.retain(|other| !is_as_good(stance, other));
            kept.push(stance);
        }
    }
    kept
}
