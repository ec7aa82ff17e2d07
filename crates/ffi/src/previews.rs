//! "If I did this, who would notice?"

use std::mem::MaybeUninit;

use earwitness::feedback::{NoiseMeter, Preview, SurfaceWarning};
use earwitness::{ActorId, Geometry, NoiseId, World};

use crate::handles::Handle;
use crate::memory::{growable, write_struct, write_structs};
use crate::{
    Argument, CallError, CallResult, Callbacks, EwActorId, EwAlert, EwBool, EwGeometry, EwGiveaway,
    EwId, EwStatus, EwTier, EwVec3, EwWorld, call, find_actor, find_mind,
};

/// A noise, held against the listener who is nearest to hearing it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwNoiseMeter {
    /// Who would hear it first, or nobody.
    pub listener: EwActorId,
    /// Its loudness: the meter's needle.
    pub loudness: f64,
    /// The loudness from which that listener hears it: the meter's red line.
    pub limit: f64,
    /// How far the needle is towards the red line, from 0 to 1.
    pub fill: f64,
    /// Whether anybody hears it.
    pub is_heard: EwBool,
    /// Fills what would be padding.
    pub reserved: u32,
    /// How much of the limit is owed to masking.
    pub masking: f64,
    /// The noise that gives that cover, or 0.
    pub masked_by: u64,
}

/// A listener who would hear a noise.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwHearer {
    /// Who.
    pub listener: EwActorId,
    /// Which noise.
    pub noise: u64,
    /// How far it would come, with the loss of what it crossed.
    pub distance: f64,
    /// What would be left of its loudness.
    pub power: f64,
    /// The level that it would reach.
    pub alert: EwAlert,
    /// Fills what would be padding.
    pub reserved: u32,
}

/// A watcher whose meter would fill.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwWatcher {
    /// Who.
    pub watcher: EwActorId,
    /// The straight line to the target.
    pub distance: f64,
    /// Its meter after the look, from 0 to 1.
    pub meter: f64,
    /// The tier that it would have reached.
    pub tier: EwTier,
    /// Fills what would be padding.
    pub reserved: u32,
}

/// The factors whose product is the speed at which a meter fills. All are 0 for no view.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwVisibility {
    /// The product of the six that follow.
    pub product: f64,
    /// It is 1 close up.
    pub nearness: f64,
    /// It is 1 straight ahead.
    pub centrality: f64,
    /// The light on the target.
    pub light: f64,
    /// It is 1 from 1.5 metres a second.
    pub movement: f64,
    /// The stance's visibility.
    pub stance: f64,
    /// The share of the target that is not concealed.
    pub exposure: f64,
    /// Whether the meter would fill at once.
    pub is_instant: EwBool,
    /// Fills what would be padding.
    pub reserved: u32,
}

/// What an NPC would make of a target's disguise.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwJudgement {
    /// Whether it would take the target for a friend.
    pub is_fooled: EwBool,
    /// Why not, if it would not.
    pub giveaway: EwGiveaway,
}

/// Ground ahead that is louder than the ground underfoot.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwSurfaceWarning {
    /// Where it begins.
    pub point: EwVec3,
    /// How far away that is.
    pub distance: f64,
    /// Its factor on loudness.
    pub loudness: f64,
    /// The factor of the ground underfoot, which is less.
    pub underfoot: f64,
    /// What it is made of.
    pub material: EwId,
    /// Fills what would be padding.
    pub reserved: u32,
}

growable!(EwNoiseMeter = 40, EwHearer = 40, EwWatcher = 32, EwVisibility = 64);
growable!(EwJudgement = 8, EwSurfaceWarning = 56);

/// Who would hear a footstep that an actor took at a point and a speed, on the level's own
/// geometry. It changes nothing, and costs about as much as a step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_noise_meter(
    world: EwWorld,
    actor: EwActorId,
    at: EwVec3,
    speed: f64,
    meter: *mut EwNoiseMeter,
    size: usize,
) -> EwStatus {
    call(|| {
        let at = at.check("at")?;
        let speed = speed.check("speed")?;
        let found = world.write(|object| {
            let world = object.game.world();
            let id = find_actor(world, actor)?.id();
            let meter = object.previewer.footstep(world, id, at, speed);
            meter.ok_or_else(|| {
                CallError::not_found(format!("actor {actor} has no footsteps, or cannot step so"))
            })
        })?;
        unsafe { write_struct(meter, size, "meter", EwNoiseMeter::of(found)) }
    })
}

/// Tries out a tick. Keep a clone of the world as `preview`, and give it the commands to try. It
/// becomes what `source` would be after them, with events and minds to ask about, and the
/// functions that follow. Commands that wait in `source` play no part.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_preview(preview: EwWorld, source: EwWorld) -> EwStatus {
    call(|| preview.preview(source, None))
}

/// The same, with the game answering for distances and sight lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_preview_with(
    preview: EwWorld,
    source: EwWorld,
    geometry: *const EwGeometry,
    size: usize,
) -> EwStatus {
    call(|| preview.preview(source, Some(&mut unsafe { Callbacks::read(geometry, size) }?)))
}

/// In a preview, each listener that would hear a noise of an actor's. They are copied out as by
/// `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_hearers_of(
    world: EwWorld,
    actor: EwActorId,
    hearers: *mut EwHearer,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = Preview::of(world).hearers_of(ActorId::new(actor)).map(|heard| EwHearer {
            listener: heard.listener.number(),
            noise: heard.noise.id.number(),
            distance: heard.result.distance.to_f64(),
            power: heard.result.power.to_f64(),
            alert: heard.result.alert as u32,
            reserved: 0,
        });
        unsafe { write_structs(hearers, item_size, capacity, "hearers", found) }
    })
}

/// The same for each watcher that would look on that tick, and whose meter for the actor would fill.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_watchers_of(
    world: EwWorld,
    actor: EwActorId,
    watchers: *mut EwWatcher,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = Preview::of(world).watchers_of(ActorId::new(actor)).map(|seen| EwWatcher {
            watcher: seen.watcher.number(),
            distance: seen.distance.to_f64(),
            meter: seen.awareness.meter.to_f64(),
            tier: seen.awareness.tier as u32,
            reserved: 0,
        });
        unsafe { write_structs(watchers, item_size, capacity, "watchers", found) }
    })
}

/// In a preview, the meter for the riskiest noise that an actor would begin. It gives `EW_NOT_FOUND`
/// if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_meter_of(
    world: EwWorld,
    actor: EwActorId,
    meter: *mut EwNoiseMeter,
    size: usize,
) -> EwStatus {
    let question = |world: &World| {
        let found = Preview::of(world).meter(ActorId::new(actor)).map(EwNoiseMeter::of);
        found.ok_or_else(|| CallError::not_found(format_args!("actor {actor} would make no noise")))
    };
    unsafe { world.describe(meter, size, "meter", question) }
}

/// What an NPC would make of a target that stood at a point, in its present stance and equipment. It
/// costs a few rays, so it can shade every cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_would_see(
    world: EwWorld,
    watcher: EwActorId,
    target: EwActorId,
    at: EwVec3,
    visibility: *mut EwVisibility,
    size: usize,
) -> EwStatus {
    let question = |world: &World| {
        let view = find_actor(world, watcher)?
            .would_see(find_actor(world, target)?, at.check_place("at")?);
        Ok(view.map_or_else(EwVisibility::default, |view| EwVisibility {
            product: view.product().to_f64(),
            nearness: view.nearness.to_f64(),
            centrality: view.centrality.to_f64(),
            light: view.light.to_f64(),
            movement: view.movement.to_f64(),
            stance: view.stance.to_f64(),
            exposure: view.exposure.to_f64(),
            is_instant: view.is_instant.into(),
            reserved: 0,
        }))
    };
    unsafe { world.describe(visibility, size, "visibility", question) }
}

/// Whether a target's disguise would fool an NPC, if it were seen at a point behaving as it is now. It
/// gives `EW_NOT_FOUND` if there is no disguise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_judge_disguise(
    world: EwWorld,
    watcher: EwActorId,
    target: EwActorId,
    at: EwVec3,
    judgement: *mut EwJudgement,
    size: usize,
) -> EwStatus {
    let question = |world: &World| {
        let judged = find_actor(world, watcher)?
            .judge_disguise(find_actor(world, target)?, at.check_place("at")?);
        let judged =
            judged.ok_or_else(|| CallError::not_found("there is no disguise, or no NPC"))?;
        Ok(EwJudgement {
            is_fooled: judged.is_ok().into(),
            giveaway: judged.err().map_or(0, |why| why as u32),
        })
    };
    unsafe { world.describe(judgement, size, "judgement", question) }
}

/// Whether a hunter's attack, from lock until it ends, would hit a round body that stayed at a point.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_would_hit(
    world: EwWorld,
    hunter: EwActorId,
    at: EwVec3,
    radius: f64,
    would_hit: Option<&mut MaybeUninit<EwBool>>,
) -> EwStatus {
    world.ask(would_hit, "would_hit", |world| {
        Ok(find_mind(world, hunter)?
            .would_hit(at.check_place("at")?, radius.check("radius")?)
            .into())
    })
}

/// The first louder surface on an actor's straight way towards a point, short of any wall. It gives
/// `EW_NOT_FOUND` if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_surface_ahead(
    world: EwWorld,
    actor: EwActorId,
    towards: EwVec3,
    warning: *mut EwSurfaceWarning,
    size: usize,
) -> EwStatus {
    let question = |world: &World| {
        let found = SurfaceWarning::ahead(
            world,
            find_actor(world, actor)?.id(),
            towards.check_place("towards")?,
        );
        let found = found.ok_or_else(|| CallError::not_found("no ground ahead is louder"))?;
        Ok(EwSurfaceWarning {
            point: found.point.into(),
            distance: found.distance.to_f64(),
            loudness: found.loudness.to_f64(),
            underfoot: found.underfoot.to_f64(),
            material: found.material.number(),
            reserved: 0,
        })
    };
    unsafe { world.describe(warning, size, "warning", question) }
}

impl EwWorld {
    fn preview(self, source: Self, geometry: Option<&mut dyn Geometry>) -> CallResult {
        self.write_from(source, |object, source| {
            object.game.preview(source, geometry);
            Ok(())
        })
    }
}

impl EwNoiseMeter {
    fn of(meter: NoiseMeter) -> Self {
        Self {
            listener: meter.listener.map_or(0, ActorId::number),
            loudness: meter.loudness.to_f64(),
            limit: meter.limit.unwrap_or_default().to_f64(),
            fill: meter.fill().to_f64(),
            is_heard: meter.is_heard.into(),
            reserved: 0,
            masking: meter.masking.to_f64(),
            masked_by: meter.masked_by.map_or(0, NoiseId::number),
        }
    }
}
