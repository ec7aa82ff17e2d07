//! The level, and how it changes.

use earwitness::internal::Storeys;
use earwitness::{
    Cell, Door, DoorId, Lamp, LampId, Level, Link, Material, MeshLink, Patrol, Piece, PieceId,
    Scalar, Tick, Vec3, World,
};
use serde_json::{Value, json};

use crate::mesh;
use crate::pack::{Table, decimal, decimal_point, milli, pack};
use crate::props::is_beam;

/// The most points of one floor at which light is sampled.
const MAX_LIGHT_SAMPLES: f64 = 40_000.0;
/// After sampling this many points in all, the page keeps the light as it was.
const LIGHT_BUDGET: usize = 2_000_000;

pub(crate) enum LevelChange {
    Door { door: DoorId, open: bool },
    Lock { door: DoorId, locked: bool },
    Lamp { lamp: LampId, on: bool },
    Piece { piece: PieceId, broken: bool },
    Cell(Cell),
}

pub(crate) struct Scenery {
    /// The level at the start, until it is sent.
    pub(crate) description: Value,
    pub(crate) storeys: Storeys,
    changes: Table<5>,
    /// Each is a list of the description, a place in it, a key of that, a tick and the new state.
    switches: Vec<Value>,
    light: Vec<Value>,
    latest_light: Vec<String>,
    light_samples: usize,
    /// The lamps that the last sample left out.
    beams: Vec<LampId>,
    /// The first tick on which the light changed and the page does not show it.
    pub(crate) light_frozen_from: Option<Tick>,
}

impl Scenery {
    pub(crate) fn new(start: &World) -> Self {
        let level = start.level();
        let plan = start.level().plan();
        let tick = start.tick();
        let storeys = Storeys::of(level);
        let floor = |(floor, &y): (u32, &Scalar)| {
            let cells = storeys.cells(floor).filter(|_| !level.is_mesh());
            json!({ "y": decimal(y), "cells": pack(cells.map(|cell| material_in(start, cell))) })
        };
        let door = |door: &Door| {
            let cells: Value = door.cells.iter().map(|&cell| address(cell)).collect();
            let [open, locked] =
                [level.is_open(door.id()), level.is_locked(door.id())].map(|it| [(tick, it)]);
            json!({ "name": door.name, "cells": cells, "open": open, "locked": locked })
        };
        let lamp = |lamp: &Lamp| {
            let on = [(tick, level.is_lit(lamp.id()))];
            json!({ "name": lamp.name, "at": decimal_point(lamp.at), "on": on })
        };
        let link = |link: &Link| {
            let [from, to] = [link.from, link.to].map(|cell| decimal_point(level.centre(cell)));
            json!({ "name": link.name, "from": from, "to": to, "walkable": link.walkable })
        };
        let patrol = |patrol: &Patrol| {
            let stops: Vec<_> = patrol.stops.iter().map(|stop| decimal_point(stop.at)).collect();
            json!({ "stops": stops, "isLoop": !patrol.back_and_forth })
        };
        let mut description = json!({
            "view": plan.view.name(),
            "cell": storeys.spacing().to_f64(),
            "origin": storeys.origin().to_f64(),
            "columns": storeys.columns(),
            "rows": storeys.rows(),
            "floors": (0..).zip(storeys.heights()).map(floor).collect::<Value>(),
            "materials": plan.materials.iter().map(material).collect::<Value>(),
            "doors": plan.doors.iter().map(door).collect::<Value>(),
            "hidingPlaces": plan.hiding_places.iter().map(|it| json!(decimal_point(it.at))).collect::<Value>(),
            "lamps": plan.lamps.iter().map(lamp).collect::<Value>(),
            "links": plan.links.iter().map(link).collect::<Value>(),
            "patrols": plan.patrols.iter().map(patrol).collect::<Value>(),
        });
        if let Some(mesh) = &plan.mesh {
            let link = |link: &MeshLink| {
                let [from, to] = [link.from, link.to].map(decimal_point);
                json!({ "name": link.name, "from": from, "to": to, "walkable": link.walkable })
            };
            let piece = |piece: &Piece| json!({ "name": piece.name, "broken": [(tick, level.is_broken(piece.id()))] });
            description["links"] = mesh.links.iter().map(link).collect();
            description["pieces"] = plan.pieces.iter().map(piece).collect();
            description["mesh"] = mesh::describe(level, &storeys);
        }
        let mut scenery = Self {
            description,
            storeys,
            changes: Table::default(),
            switches: Vec::new(),
            light: Vec::new(),
            latest_light: Vec::new(),
            light_samples: 0,
            beams: Vec::new(),
            light_frozen_from: None,
        };
        scenery.sample_light(level, tick);
        scenery
    }

    /// Takes in what the last step did to the level.
    pub(crate) fn record(&mut self, world: &World, changes: &[LevelChange]) {
        let plan = world.level().plan();
        let now = world.last_tick();
        for change in changes {
            match *change {
                LevelChange::Door { door, open } => {
                    let index = plan.doors.iter().position(|known| known.id() == door);
                    if let Some(index) = index {
                        self.switches.push(json!(["doors", index, "open", now, open]));
                        plan.doors[index].cells.iter().for_each(|&cell| self.repaint(world, cell));
                    }
                }
                LevelChange::Lock { door, locked } => {
                    if let Some(index) = plan.doors.iter().position(|known| known.id() == door) {
                        self.switches.push(json!(["doors", index, "locked", now, locked]));
                    }
                }
                LevelChange::Lamp { lamp, on } => {
                    if let Some(index) = plan.lamps.iter().position(|known| known.id() == lamp) {
                        self.switches.push(json!(["lamps", index, "on", now, on]));
                    }
                }
                LevelChange::Piece { piece, broken } => {
                    if let Some(index) = plan.pieces.iter().position(|known| known.id() == piece) {
                        self.switches.push(json!(["pieces", index, "broken", now, broken]));
                    }
                }
                LevelChange::Cell(cell) => self.repaint(world, cell),
            }
        }
        if !changes.is_empty() || !beams_of(world.level()).eq(self.beams.iter().copied()) {
            self.sample_light(world.level(), now);
        }
    }

    fn repaint(&mut self, world: &World, cell: Cell) {
        let [floor, column, row] = [cell.floor, cell.column, cell.row].map(i64::from);
        self.changes.push([world.last_tick().into(), floor, column, row, material_in(world, cell)]);
    }

    fn sample_light(&mut self, level: &Level, tick: Tick) {
        self.beams = beams_of(level).collect();
        let mut level = level.clone();
        self.beams.iter().for_each(|&lamp| _ = level.set_lamp(lamp, false));
        let plan = level.plan();
        let is_bright =
            |material: &Material| material.light.unwrap_or(plan.ambient_light) >= Scalar::ONE;
        if !level.has_map() || plan.materials.iter().all(is_bright) {
            return;
        }
        if self.light_samples > LIGHT_BUDGET {
            self.light_frozen_from.get_or_insert(tick);
            return;
        }
        let storeys = &self.storeys;
        let cells = f64::from(storeys.columns()) * f64::from(storeys.rows());
        let finest = (MAX_LIGHT_SAMPLES / cells).sqrt().min(3.0);
        let per_cell = if finest >= 1.0 { finest.floor() } else { finest };
        let [columns, rows] = [storeys.columns(), storeys.rows()]
            .map(|cells| (f64::from(cells) * per_cell).ceil() as u32);
        let along = |sample: u32, samples: u32, cells: u32| {
            storeys.spacing()
                * Scalar::from(cells as i32)
                * Scalar::ratio(2 * sample as i32 + 1, 2 * samples)
        };
        let floor = |floor: u32| {
            pack((0..rows * columns).map(|sample| {
                let x = storeys.origin().x + along(sample % columns, columns, storeys.columns());
                let z = storeys.origin().z + along(sample / columns, rows, storeys.rows());
                let point = Vec3::new(x, storeys.heights()[floor as usize], z);
                milli(level.light_at(storeys.ground_at(&level, floor, x, z).unwrap_or(point))) / 20
            }))
        };
        let floors: Vec<_> = (0..storeys.count()).map(floor).collect();
        self.light_samples += floors.len() * (columns * rows) as usize;
        if floors != self.latest_light {
            self.light.push(json!({ "tick": tick, "columns": columns, "fiftieths": floors }));
            self.latest_light = floors;
        }
    }

    /// Adds `cellChanges`, `switches` and `light` to an update.
    pub(crate) fn take(&mut self, update: &mut Value) {
        update["cellChanges"] = self.changes.take(["tick", "floor", "column", "row", "material"]);
        update["switches"] = std::mem::take(&mut self.switches).into();
        update["light"] = std::mem::take(&mut self.light).into();
    }
}

fn beams_of(level: &Level) -> impl Iterator<Item = LampId> {
    level.plan().lamps.iter().filter(|lamp| is_beam(level, lamp)).map(Lamp::id)
}

fn address(cell: Cell) -> Value {
    json!([cell.floor, cell.column, cell.row])
}

fn material_in(world: &World, cell: Cell) -> i64 {
    let level = world.level();
    let materials = &world.level().plan().materials;
    level.material_in(cell).and_then(|material| materials.element_offset(material)).unwrap_or(0)
        as i64
}

fn material(material: &Material) -> Value {
    json!({
        "name": material.name,
        "solid": material.solid,
        "walkable": material.walkable,
        "opaque": material.opaque,
        "ladder": material.ladder,
        "height": material.height.map(decimal),
        "concealment": decimal(material.concealment),
        "soundLoss": material.sound_loss.map(decimal),
        "loudness": decimal(material.loudness),
    })
}
