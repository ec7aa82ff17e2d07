//! Doors, lamps, patrols and the like, as they stood when their nodes joined.

use earwitness::{Door, HidingPlace, KeyId, Lamp, MaterialId, MeshLink, Patrol, Piece, Stop};
use earwitness_adapter::LevelBuilder;
use earwitness_scenario::Tuning;
use godot::classes::{Path2D, Path3D};
use godot::prelude::*;

use super::polygons::{self, Outline};
use super::triangles;
use super::walk::Walk;
use crate::description::{Description, Geometry, LevelOptions, WorldOptions};
use crate::session::Link;
use crate::space::{Placed, SceneVector, Units, number};

/// A stop's metadata: seconds to stand there, and whether to look the way that its node faces.
const WAIT: &str = "earwitness_wait";
const LOOKS: &str = "earwitness_looks";

#[derive(Clone, PartialEq)]
pub(crate) enum DoorShape {
    Flat(Vec<Outline>),
    Solid(Vec<triangles::Part>),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Fixture {
    Door(Door, DoorShape),
    Piece(Piece, Vec<triangles::Part>),
    Lamp(Lamp),
    Patrol(Patrol),
    HidingPlace(HidingPlace),
    Link(MeshLink),
}

impl Fixture {
    pub(super) fn of(link: &Link, options: &WorldOptions) -> Result<Self, String> {
        let name = &*link.name;
        let at = || options.units.to_world(link.placed.position());
        Ok(match link.description {
            Description::Actor(_) | Description::NoiseMaker { .. } => {
                unreachable!("it is no fixture")
            }
            Description::Door { is_open, is_locked, ref key, ref material } => {
                let mut door =
                    Door::new(name, Vec::new(), MaterialId::named(&material.to_string()));
                door.open = is_open;
                door.locked = is_locked;
                door.key = (!key.is_empty()).then(|| KeyId::named(&key.to_string()));
                Self::Door(door, door_shape(&link.placed, options)?)
            }
            Description::Piece { is_broken } => {
                let mut piece = Piece::new(name);
                piece.broken = is_broken;
                Self::Piece(piece, parts_under(&link.placed, options)?)
            }
            Description::Lamp(described) => {
                let mut lamp = Lamp::new(name, at()?);
                lamp.on = described.is_on;
                lamp.radius = number(described.radius, "radius")?;
                lamp.brightness = number(described.brightness, "brightness")?;
                lamp.cone_degrees = number(described.cone_degrees, "cone_degrees")?;
                lamp.facing = Units::Metres.to_world(described.facing(&link.placed))?;
                Self::Lamp(lamp)
            }
            Description::Patrol { wait, back_and_forth } => {
                let mut patrol =
                    Patrol::new(name, stops(&link.placed.node(), wait, options.units)?);
                patrol.back_and_forth = back_and_forth;
                Self::Patrol(patrol)
            }
            Description::HidingPlace => Self::HidingPlace(HidingPlace::new(name, at()?)),
            Description::Link { end, is_walkable, sound_loss } => {
                let end = link.placed.node().cast::<Node3D>().to_global(end);
                let mut way = MeshLink::new(name, at()?, options.units.to_world(end)?);
                way.walkable = is_walkable;
                way.sound_loss = (sound_loss >= 0.0).then_some(number(sound_loss, "sound_loss")?);
                Self::Link(way)
            }
        })
    }

    /// Adds what needs no shapes. A file's own door or piece is only followed by the node of its name.
    pub(super) fn add_to(&self, builder: &mut LevelBuilder) {
        match self {
            Self::Door(..) | Self::Piece(..) => {}
            Self::Lamp(lamp) => builder.add_lamp(lamp.clone()),
            Self::Patrol(patrol) => builder.add_patrol(patrol.clone()),
            Self::HidingPlace(place) => builder.add_hiding_place(place.clone()),
            Self::Link(link) => builder.add_link(link.clone()),
        }
    }

    /// Adds a door or a piece to a mesh. One with no triangles is left out.
    pub(super) fn add_parts(
        &self,
        tuning: &Tuning,
        builder: &mut LevelBuilder,
    ) -> Result<(), String> {
        let (parts, door, piece) = match self {
            Self::Door(door, DoorShape::Solid(parts)) if !parts.is_empty() => {
                builder.add_door(door.clone());
                (parts, Some(door.id()), None)
            }
            Self::Piece(piece, parts) if !parts.is_empty() => {
                builder.add_piece(piece.clone());
                (parts, None, Some(piece.id()))
            }
            _ => return Ok(()),
        };
        for part in parts {
            let mut part = part.resolved(tuning)?;
            part.door = door;
            part.piece = piece;
            builder.add_part(part);
        }
        Ok(())
    }
}

/// With no collision shape, a 2D door is the cell that it is in.
fn door_shape(door: &Placed, options: &WorldOptions) -> Result<DoorShape, String> {
    if !options.units.is_2d() {
        return parts_under(door, options).map(DoorShape::Solid);
    }
    let mut outlines = polygons::gather(&Walk::fixture(door.node()), u32::MAX);
    if outlines.is_empty() {
        let points = vec![Vector2::narrowed(door.position())];
        outlines.push(Outline {
            points,
            material: None,
            part: polygons::Part::Collision,
            source: door.node().instance_id(),
        });
    }
    Ok(DoorShape::Flat(outlines))
}

fn parts_under(fixture: &Placed, options: &WorldOptions) -> Result<Vec<triangles::Part>, String> {
    let geometry = match options.level {
        LevelOptions::Mesh { geometry: Geometry::Meshes, .. } => Geometry::Meshes,
        _ => Geometry::CollidersAndMeshes,
    };
    triangles::gather(&Walk::fixture(fixture.node()), geometry, u32::MAX)
}

/// Each child is a stop, or a path whose points are.
pub(super) fn stops(patrol: &Gd<Node>, wait: f64, units: Units) -> Result<Vec<Stop>, String> {
    let mut stops = Vec::new();
    for child in patrol.get_children().iter_shared() {
        let own_wait = child.has_meta(WAIT).then(|| child.get_meta(WAIT).try_to_relaxed::<f64>());
        let own_wait = own_wait
            .transpose()
            .map_err(|_| format!("`{WAIT}` of {} is not a number", child.get_name()))?;
        let Some(placed) = Placed::of(child.clone()) else { continue };
        let facing = if child.get_meta_ex(LOOKS).default(&false.to_variant()).done().booleanize() {
            placed.facing()
        } else {
            Vector3::ZERO
        };
        for point in path_points(child).unwrap_or_else(|| vec![placed.position()]) {
            let mut stop = Stop::new(units.to_world(point)?);
            stop.wait_seconds = number(own_wait.unwrap_or(wait), "wait")?;
            stop.facing = Units::Metres.to_world(facing)?;
            stops.push(stop);
        }
    }
    Ok(stops)
}

fn path_points(node: Gd<Node>) -> Option<Vec<Vector3>> {
    match_class! { node,
        path @ Path2D => path.get_curve().map(|curve| {
            (0..curve.get_point_count()).map(|index| path.to_global(curve.get_point_position(index)).widened()).collect()
        }),
        path @ Path3D => path.get_curve().map(|curve| {
            (0..curve.get_point_count()).map(|index| path.to_global(curve.get_point_position(index))).collect()
        }),
        _ => None,
    }
}
