//! What systems say to the world, and hear from it.

use std::borrow::Cow;

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use earwitness::Tick;

/// Makes a noise on the next tick. It needs [`by`](Self::by), [`at`](Self::at) or both.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MakeNoise {
    /// The name of its sound.
    pub sound: Cow<'static, str>,
    /// Who makes it. An actor that has just been despawned, or an entity that is no actor, gives the
    /// noise its place but does not own it. For any other that is despawned at once, give `at`.
    pub by: Option<Entity>,
    /// Where it sounds, if not at its maker.
    pub at: Option<Vec3>,
    /// One more factor on its loudness: 0 to 100, default 1.
    pub scale: f32,
    /// The maker's charges that it spends.
    pub cost: u32,
}

impl MakeNoise {
    /// A built-in sound, such as `collision`, or one from the tuning.
    pub fn new(sound: impl Into<Cow<'static, str>>) -> Self {
        Self { sound: sound.into(), by: None, at: None, scale: 1.0, cost: 0 }
    }

    /// A distraction that lands `at` a point and costs its thrower one charge.
    pub fn distraction(sound: impl Into<Cow<'static, str>>, thrower: Entity, at: Vec3) -> Self {
        Self { cost: 1, ..Self::new(sound).by(thrower).at(at) }
    }

    /// The noise, made by an entity.
    pub fn by(self, entity: Entity) -> Self {
        Self { by: Some(entity), ..self }
    }

    /// The noise, sounding at a point.
    pub fn at(self, point: Vec3) -> Self {
        Self { at: Some(point), ..self }
    }

    /// The noise, louder or quieter.
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }
}

/// Hurts an actor on the next tick, which is evidence to it. Health is the game's business.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hurt {
    /// Who is hurt. Nothing happens if it is no actor by then.
    pub target: Entity,
    /// Who struck, whose place the blow seems to come from.
    pub by: Option<Entity>,
}

impl Hurt {
    /// Damage from nowhere.
    pub fn new(target: Entity) -> Self {
        Self { target, by: None }
    }

    /// The damage, dealt by an entity.
    pub fn by(self, entity: Entity) -> Self {
        Self { by: Some(entity), ..self }
    }
}

/// One of the world's events, with its actors as entities.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PerceptionEvent {
    /// When it happened.
    pub tick: Tick,
    /// What happened. Its points are the world's: see [`Space::to_game`](crate::Space::to_game).
    pub event: earwitness::Event,
    /// Who it is about, or who did it. For a removal, that entity may be gone.
    pub actor: Option<Entity>,
    /// Who was seen or struck.
    pub target: Option<Entity>,
}
