//! What is in a world besides its actors and its level.

use std::mem::MaybeUninit;

use earwitness::feedback::MaskingWindow;
use earwitness::{ActorId, Noise, NoiseId, World};

use crate::memory::{growable, write_structs};
use crate::{CallError, CallResult, EwActorId, EwAlert, EwBool, EwId, EwStatus, EwVec3, EwWorld};

/// A noise that lasts.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwNoise {
    /// The id in its event.
    pub id: u64,
    /// Who made it, or nobody.
    pub owner: EwActorId,
    /// Where it sounds.
    pub origin: EwVec3,
    /// Its power there.
    pub loudness: f64,
    /// How far an average ear hears it in the open.
    pub radius: f64,
    /// Its sound.
    pub sound: EwId,
    /// The tick on which it began.
    pub tick: u32,
    /// How long it sounds, unless it is stopped.
    pub lifetime_ticks: u32,
    /// Fills what would be padding.
    pub reserved: u32,
}

/// A stretch of time in which one noise hides weaker ones.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwMaskingWindow {
    /// The noise that masks.
    pub noise: u64,
    /// Where it sounds.
    pub origin: EwVec3,
    /// How far it carries to an average ear. It covers listeners, not those they hear.
    pub radius: f64,
    /// The time from the next tick to `until`.
    pub seconds_left: f64,
    /// Its sound.
    pub sound: EwId,
    /// Its first tick.
    pub since: u32,
    /// The first tick that it no longer covers, unless it is stopped sooner.
    pub until: u32,
    /// Fills what would be padding.
    pub reserved: u32,
}

/// An object that is out of place.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwObject {
    /// Its number.
    pub id: u64,
    /// Where it is.
    pub at: EwVec3,
    /// The level that it causes, if `has_alert`.
    pub alert: EwAlert,
    /// Whether it was given a level of its own.
    pub has_alert: EwBool,
}

/// The post of a sentry who has been struck down or removed.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwEmptyPost {
    /// Whose.
    pub actor: EwActorId,
    /// Where.
    pub at: EwVec3,
}

growable!(EwNoise = 72, EwMaskingWindow = 64, EwObject = 40, EwEmptyPost = 32);

/// The noises that will still be sounding on the next tick, oldest first. They are copied out as by
/// `ew_world_events`, as are the three lists that follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_noises(
    world: EwWorld,
    noises: *mut EwNoise,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = world.noises().map(|noise| EwNoise {
            id: noise.id.number(),
            owner: noise.owner.map_or(0, ActorId::number),
            origin: noise.origin.into(),
            loudness: noise.loudness.to_f64(),
            radius: noise.radius.to_f64(),
            sound: noise.sound.number(),
            tick: noise.tick,
            lifetime_ticks: noise.lifetime_ticks,
            reserved: 0,
        });
        unsafe { write_structs(noises, item_size, capacity, "noises", found) }
    })
}

/// Those of the noises that mask.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_masking_windows(
    world: EwWorld,
    windows: *mut EwMaskingWindow,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = MaskingWindow::all(world).map(|window| EwMaskingWindow {
            noise: window.noise.number(),
            origin: window.origin.into(),
            radius: window.radius.to_f64(),
            seconds_left: window.seconds_left.to_f64(),
            sound: window.sound.number(),
            since: window.since,
            until: window.until,
            reserved: 0,
        });
        unsafe { write_structs(windows, item_size, capacity, "windows", found) }
    })
}

/// The objects that are out of place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_objects(
    world: EwWorld,
    objects: *mut EwObject,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = world.objects().map(|(object, at)| {
            let alert = world.object_alert(object);
            EwObject {
                id: object.number(),
                at: at.into(),
                alert: alert.unwrap_or_default() as u32,
                has_alert: alert.is_some().into(),
            }
        });
        unsafe { write_structs(objects, item_size, capacity, "objects", found) }
    })
}

/// The posts that have nobody at them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_empty_posts(
    world: EwWorld,
    posts: *mut EwEmptyPost,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = world
            .empty_posts()
            .map(|(actor, at)| EwEmptyPost { actor: actor.number(), at: at.into() });
        unsafe { write_structs(posts, item_size, capacity, "posts", found) }
    })
}

/// A noise that still sounds, or that began in the last step.
pub(crate) fn find_noise(world: &World, id: u64) -> CallResult<&Noise> {
    earwitness_adapter::noise_with_id(world, NoiseId::new(id))
        .ok_or_else(|| CallError::not_found(format_args!("there is no noise {id}")))
}
