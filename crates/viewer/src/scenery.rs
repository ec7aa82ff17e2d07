//! The level, and how it changes.

use earwitness::{
    Cell, Door, DoorId, Lamp, LampId, Level, Link, Material, Patrol, Scalar, Tick, World,
};
use serde_json::{Value, json};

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
    Cell(Cell),
}

pub(crate) struct Scenery {
    level: Value,
    changes: Table<5>,
    light: Vec<Value>,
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
        let floor = |floor: u32| {
            let cells = (0..plan.rows).flat_map(|row| {
                (0..plan.columns).map(move |column| Cell::new(column, row).on_floor(floor))
            });
            json!({
                "y": decimal(level.centre(Cell::default().on_floor(floor)).y),
                "cells": pack(cells.map(|cell| material_in(start, cell))),
            })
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
        let description = json!({
            "view": plan.view.name(),
            "cell": plan.cell.to_f64(),
            "origin": plan.origin.to_f64(),
            "columns": plan.columns,
            "rows": plan.rows,
            "floors": (0..plan.floors.len() as u32).map(floor).collect::<Value>(),
            "materials": plan.materials.iter().map(material).collect::<Value>(),
            "doors": plan.doors.iter().map(door).collect::<Value>(),
            "hidingPlaces": plan.hiding_places.iter().map(|it| json!(decimal_point(it.at))).collect::<Value>(),
            "lamps": plan.lamps.iter().map(lamp).collect::<Value>(),
            "links": plan.links.iter().map(link).collect::<Value>(),
            "patrols": plan.patrols.iter().map(patrol).collect::<Value>(),
        });
        let (changes, light, light_samples, beams, light_frozen_from) = Default::default();
        let mut scenery =
            Self { level: description, changes, light, light_samples, beams, light_frozen_from };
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
                        append(&mut self.level["doors"][index]["open"], json!([now, open]));
                        plan.doors[index].cells.iter().for_each(|&cell| self.repaint(world, cell));
                    }
                }
                LevelChange::Lock { door, locked } => {
                    if let Some(index) = plan.doors.iter().position(|known| known.id() == door) {
                        append(&mut self.level["doors"][index]["locked"], json!([now, locked]));
                    }
                }
                LevelChange::Lamp { lamp, on } => {
                    if let Some(index) = plan.lamps.iter().position(|known| known.id() == lamp) {
                        append(&mut self.level["lamps"][index]["on"], json!([now, on]));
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
        let cells = f64::from(plan.columns) * f64::from(plan.rows);
        let finest = (MAX_LIGHT_SAMPLES / cells).sqrt().min(3.0);
        let per_cell = if finest >= 1.0 { finest.floor() } else { finest };
        let [columns, rows] =
            [plan.columns, plan.rows].map(|cells| (f64::from(cells) * per_cell).ceil() as u32);
        let along = |sample: u32, samples: u32, cells: u32| {
            plan.cell
                * Scalar::from(cells as i32)
                * Scalar::ratio(2 * sample as i32 + 1, 2 * samples)
        };
        let floor = |floor: u32| {
            let mut point = level.centre(Cell::default().on_floor(floor));
            pack((0..rows * columns).map(|sample| {
                point.x = plan.origin.x + along(sample % columns, columns, plan.columns);
                point.z = plan.origin.z + along(sample / columns, rows, plan.rows);
                milli(level.light_at(point)) / 20
            }))
        };
        let floors: Vec<_> = (0..plan.floors.len() as u32).map(floor).collect();
        self.light_samples += floors.len() * (columns * rows) as usize;
        if self.light.last().is_none_or(|last| last["fiftieths"] != json!(floors)) {
            self.light.push(json!({ "tick": tick, "columns": columns, "fiftieths": floors }));
        }
    }

    pub(crate) fn finish(mut self) -> Value {
        self.level["changes"] = self.changes.finish(["tick", "floor", "column", "row", "material"]);
        self.level["light"] = self.light.into();
        self.level
    }
}

fn beams_of(level: &Level) -> impl Iterator<Item = LampId> {
    level.plan().lamps.iter().filter(|lamp| is_beam(level, lamp)).map(Lamp::id)
}

fn append(list: &mut Value, item: Value) {
    list.as_array_mut().into_iter().for_each(|list| list.push(item.clone()));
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
