//! Events as rings, icons, captions and haptic pulses.

use std::collections::BTreeMap;
use std::mem::MaybeUninit;

use earwitness::ActorId;
use earwitness::feedback::{Caption, Cue, Presentation};

use crate::handles::Handle;
use crate::memory::{growable, out, read_struct, unused, write_struct, write_structs};
use crate::{
    Argument, CallError, CallResult, EwActorId, EwBool, EwBytes, EwIcon, EwStatus, EwVec3, EwWorld,
    KeptBytes, WorldObject, call, find_noise, set_unless_zero,
};

/// A player's settings for cues. They are no part of a world.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwPresentation {
    /// How long a ring shows. Default 0.6.
    pub ring_seconds: f64,
    /// The factor on every pulse's strength: 0 turns them off. Default 1.
    pub haptic_scale: f64,
    /// Whether `haptic_scale` is given.
    pub has_haptic_scale: EwBool,
    /// Must be 0.
    pub reserved: u32,
}

/// One event, ready to show. Which cues a player is entitled to is the game's choice.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwCue {
    /// Who did it or perceived it, or nobody.
    pub actor: EwActorId,
    /// Who was seen or struck, or nobody.
    pub target: EwActorId,
    /// Where to show it: a noise's origin, a believed point, or else where the actor is.
    pub point: EwVec3,
    /// The last radius of a circle that grows from there and fades.
    pub ring_radius: f64,
    /// How long that shows.
    pub ring_seconds: f64,
    /// A pulse for a controller, from 0 to 1.
    pub haptic_strength: f64,
    /// How long that lasts.
    pub haptic_seconds: f64,
    /// Its symbol.
    pub icon: EwIcon,
    /// Its words, for `ew_world_caption`. In one world, the same words have the same number.
    pub caption: u32,
    /// Its event's place in `ew_world_events`.
    pub event_index: u32,
    /// Fills what would be padding.
    pub reserved: u32,
}

growable!(EwPresentation = 24, EwCue = 88);

/// Every caption that a world has given out. There are only as many as sounds and built-in words.
#[derive(Default)]
pub(crate) struct Captions {
    numbers: BTreeMap<(String, String), u32>,
    texts: Vec<[KeptBytes; 2]>,
}

/// The cues of the last step, in the order of its events. They are copied out as by
/// `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_cues(
    world: EwWorld,
    presentation: *const EwPresentation,
    size: usize,
    cues: *mut EwCue,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    call(|| {
        let count = out(count, "count")?;
        let presentation = unsafe { read_struct(presentation, size, "presentation") }?.check()?;
        count.write(world.write(|WorldObject { game, captions, .. }| {
            let found = (0..).zip(game.world().events()).filter_map(|(event_index, event)| {
                Some(EwCue { event_index, ..captions.cue(presentation.cue(game.world(), event)?) })
            });
            unsafe { write_structs(cues, item_size, capacity, "cues", found) }
        })?);
        Ok(())
    })
}

/// The cue for one of `ew_world_noises`, such as a noise that still sounds in a loaded game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_noise_cue(
    world: EwWorld,
    presentation: *const EwPresentation,
    size: usize,
    noise: u64,
    cue: *mut EwCue,
    cue_size: usize,
) -> EwStatus {
    call(|| {
        let presentation = unsafe { read_struct(presentation, size, "presentation") }?.check()?;
        let found = world.write(|WorldObject { game, captions, .. }| {
            let cue = presentation.noise_cue(game.world(), find_noise(game.world(), noise)?);
            Ok(captions.cue(cue.ok_or_else(|| CallError::not_found("the noise has no cue"))?))
        })?;
        unsafe { write_struct(cue, cue_size, "cue", found) }
    })
}

/// A cue's words: a lasting key for translation, such as `state.locked`, and English or the sound's
/// own caption. Both last as long as the world. They name nobody, so show the cue's actor too.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_caption(
    world: EwWorld,
    caption: u32,
    key: Option<&mut MaybeUninit<EwBytes>>,
    text: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    call(|| {
        let places = [out(key, "key")?, out(text, "text")?];
        world.read(|object| {
            let found = object.captions.texts.get(caption as usize);
            let found = found.ok_or_else(|| {
                CallError::not_found(format_args!("no cue has had caption {caption}"))
            })?;
            for (place, kept) in places.into_iter().zip(found) {
                place.write(kept.bytes());
            }
            Ok(())
        })
    })
}

impl EwPresentation {
    fn check(self) -> CallResult<Presentation> {
        unused(self.reserved)?;
        let mut presentation = Presentation::default();
        set_unless_zero(&mut presentation.ring_seconds, self.ring_seconds, "ring_seconds")?;
        let scale = self.haptic_scale.check_if(self.has_haptic_scale, "haptic_scale")?;
        presentation.haptic_scale = scale.unwrap_or(presentation.haptic_scale);
        Ok(presentation)
    }
}

impl Captions {
    fn number(&mut self, Caption { key, text, .. }: Caption) -> u32 {
        *self.numbers.entry((key, text)).or_insert_with_key(|(key, text)| {
            self.texts.push([key, text].map(|it| KeptBytes::of(&**it)));
            self.texts.len() as u32 - 1
        })
    }

    fn cue(&mut self, cue: Cue) -> EwCue {
        EwCue {
            actor: cue.actor.map_or(0, ActorId::number),
            target: cue.target.map_or(0, ActorId::number),
            point: cue.point.into(),
            ring_radius: cue.ring.radius.to_f64(),
            ring_seconds: cue.ring.seconds.to_f64(),
            haptic_strength: cue.haptic.strength.to_f64(),
            haptic_seconds: cue.haptic.seconds.to_f64(),
            icon: cue.icon as u32,
            caption: self.number(cue.caption),
            event_index: 0,
            reserved: 0,
        }
    }
}
