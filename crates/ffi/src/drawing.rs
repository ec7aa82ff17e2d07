//! Cones, beliefs and noises as shapes, for debug drawing and for warnings.

// A comment on a constant would go into the header, where its name says enough.
#![allow(missing_docs)]

use std::mem::MaybeUninit;

use earwitness::feedback::{DebugDraw, SoundField};
use earwitness::{Acoustics, ActorId};
use earwitness_adapter::{FormKind, form_parts};

use crate::handles::Handle;
use crate::memory::{
    growable, out, read_struct, unused, write_struct, write_structs, write_values,
};
use crate::{
    CallError, EwActorId, EwBool, EwRole, EwStatus, EwVec3, EwWorld, WorldObject, call, find_actor,
    find_noise,
};

/// A shape's geometry, in the x-z plane. A circle has one point, and a capsule is swept between two.
/// A fan is a closed outline, and also triangles about its first point. Points are separate marks.
pub type EwForm = u32;
pub const EW_FORM_CIRCLE: EwForm = 0;
pub const EW_FORM_CAPSULE: EwForm = 1;
pub const EW_FORM_FAN: EwForm = 2;
pub const EW_FORM_POINTS: EwForm = 3;

/// What to draw.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwDrawOptions {
    /// Whose shapes. By default, the whole world's.
    pub actor: EwActorId,
    /// Whether to leave out cones, which cost some tens of sight lines each.
    pub is_without_cones: EwBool,
    /// Whether to leave out the evidence behind each belief.
    pub is_without_evidence: EwBool,
    /// Whether to leave out the places that each search has ruled out.
    pub is_without_searched: EwBool,
    /// Must be 0.
    pub reserved: u32,
}

/// One thing to draw.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwShape {
    /// Whose it is, or nobody.
    pub actor: EwActorId,
    /// The radius of a circle or a capsule. With 0 it is a point or a line.
    pub radius: f64,
    /// From 0 to 1: a cone's fullest meter, a belief's confidence, or how far an attack has got.
    pub strength: f64,
    /// What it stands for.
    pub role: EwRole,
    /// Its geometry.
    pub form: EwForm,
    /// Where its points begin in `ew_world_shape_points`.
    pub first_point: u32,
    /// How many it has.
    pub point_count: u32,
}

/// Where the samples of `ew_world_sound_field` are.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwSoundField {
    /// The point of the first.
    pub first: EwVec3,
    /// The metres between them, along x and z.
    pub spacing: f64,
    /// How many are in a row, up to 128.
    pub columns: u32,
    /// Fills what would be padding.
    pub reserved: u32,
}

growable!(EwDrawOptions = 24, EwShape = 40, EwSoundField = 40);

/// Works out the shapes of the world as it is now, and keeps them for the two functions that follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_draw(
    world: EwWorld,
    options: *const EwDrawOptions,
    size: usize,
) -> EwStatus {
    call(|| {
        let options = unsafe { read_struct(options, size, "options") }?;
        unused(options.reserved)?;
        let mut draw = DebugDraw::default();
        draw.cones = options.is_without_cones == 0;
        draw.evidence = options.is_without_evidence == 0;
        draw.searched = options.is_without_searched == 0;
        world.write(|WorldObject { game, shapes, .. }| {
            let actor = (options.actor != 0)
                .then(|| find_actor(game.world(), options.actor))
                .transpose()?;
            shapes.clear();
            match actor {
                Some(actor) => draw.actor(actor, shapes),
                None => draw.world(game.world(), shapes),
            }
            Ok(())
        })
    })
}

/// The shapes of the last `ew_world_draw`. They are copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_shapes(
    world: EwWorld,
    shapes: *mut EwShape,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    call(|| {
        out(count, "count")?.write(world.read(|object| {
            let mut next_point = 0;
            let found = object.shapes.iter().map(|shape| {
                let (kind, points, radius) = form_parts(&shape.form);
                let first_point = next_point;
                next_point += points.len() as u32;
                EwShape {
                    actor: shape.actor.map_or(0, ActorId::number),
                    radius: radius.to_f64(),
                    strength: shape.strength.to_f64(),
                    role: shape.role as u32,
                    form: form(kind),
                    first_point,
                    point_count: points.len() as u32,
                }
            });
            unsafe { write_structs(shapes, item_size, capacity, "shapes", found) }
        })?);
        Ok(())
    })
}

/// The points of those shapes, likewise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_shape_points(
    world: EwWorld,
    points: *mut EwVec3,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    call(|| {
        out(count, "count")?.write(world.read(|object| {
            let found =
                object.shapes.iter().flat_map(|shape| form_parts(&shape.form).1.into_owned());
            unsafe { write_values(points, capacity, "points", found.map(EwVec3::from)) }
        })?);
        Ok(())
    })
}

/// How far a noise has travelled to each cell of a floor, or to the ground of a mesh's storey, for
/// rings that bend round walls. The distances go row by row, are infinite where it does not reach, and
/// are copied out as by `ew_world_events`. It gives `EW_NOT_FOUND` on the open plain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_sound_field(
    world: EwWorld,
    noise: u64,
    floor: u32,
    field: *mut EwSoundField,
    size: usize,
    distances: *mut f64,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    world.ask(count, "count", |world| {
        let found = SoundField::of(
            world.level(),
            find_noise(world, noise)?,
            floor,
            &mut Acoustics::default(),
        );
        let found =
            found.ok_or_else(|| CallError::not_found("none of the noise gets to that floor"))?;
        let layout = EwSoundField {
            first: found.first.into(),
            spacing: found.spacing.to_f64(),
            columns: found.columns,
            reserved: 0,
        };
        let samples =
            found.distances.iter().map(|metres| metres.map_or(f64::INFINITY, |it| it.to_f64()));
        unsafe {
            write_struct(field, size, "field", layout)?;
            write_values(distances, capacity, "distances", samples)
        }
    })
}

fn form(kind: FormKind) -> EwForm {
    match kind {
        FormKind::Circle => EW_FORM_CIRCLE,
        FormKind::Capsule => EW_FORM_CAPSULE,
        FormKind::Fan => EW_FORM_FAN,
        FormKind::Points => EW_FORM_POINTS,
    }
}
