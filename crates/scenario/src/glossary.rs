//! Ids into names.

use std::collections::HashMap;

use earwitness::{Cell, Names, World};
use earwitness_text::{printable, printable_json};

use crate::{EventLine, Value};

/// The names of all that a run or a replay can mention.
#[derive(Clone, Debug)]
pub struct Glossary {
    actors: Names,
    others: HashMap<(u8, u32), String>,
}

/// The key of a value that is the id of something other than an actor.
fn key(value: Value) -> Option<(u8, u32)> {
    match value {
        Value::Sound(id) => Some((0, id.number())),
        Value::Material(id) => Some((1, id.number())),
        Value::Profile(id) => Some((2, id.number())),
        Value::Door(id) => Some((3, id.number())),
        Value::Lamp(id) => Some((4, id.number())),
        Value::HidingPlace(id) => Some((5, id.number())),
        Value::Piece(id) => Some((6, id.number())),
        _ => None,
    }
}

impl Glossary {
    /// The names in a world's rules and level, and these of its actors.
    pub fn new(world: &World, actors: &Names) -> Self {
        let rules = world.rules();
        let plan = world.level().plan();
        let named = (rules.sounds.iter().map(|row| (Value::from(row.id), &row.name)))
            .chain(rules.profiles.iter().map(|row| (row.id().into(), &row.name)))
            .chain(plan.materials.iter().map(|row| (row.id().into(), &row.name)))
            .chain(plan.doors.iter().map(|row| (row.id().into(), &row.name)))
            .chain(plan.hiding_places.iter().map(|row| (row.id().into(), &row.name)))
            .chain(plan.pieces.iter().map(|row| (row.id().into(), &row.name)))
            .chain(plan.lamps.iter().map(|row| (row.id().into(), &row.name)));
        let others = named.filter_map(|(id, name)| Some((key(id)?, name.clone()))).collect();
        Self { actors: actors.clone(), others }
    }

    /// A value in words or figures, as it was written: control characters and all.
    pub fn raw(&self, value: impl Into<Value>) -> String {
        match value.into() {
            Value::None => "none".to_owned(),
            Value::Number(number) => number.to_string(),
            Value::Whole(whole) => whole.to_string(),
            Value::Flag(flag) => flag.to_string(),
            Value::Point(point) => point.to_string(),
            Value::Cell(Cell { column, row, floor }) => format!("[{column}, {row}, {floor}]"),
            Value::Word(word) => word.to_owned(),
            Value::Checksum(checksum) => format!("{checksum:016x}"),
            Value::Actor(actor) => self.actors.of(actor),
            id => {
                let key = key(id).unwrap_or_default();
                self.others.get(&key).cloned().unwrap_or_else(|| format!("#{}", key.1))
            }
        }
    }

    /// The same, fit for a terminal.
    pub fn text(&self, value: impl Into<Value>) -> String {
        printable(&self.raw(value))
    }

    /// A line as one JSON object, with no line end. Numbers are plain decimals of up to six places.
    pub fn json(&self, line: &EventLine) -> String {
        let EventLine { tick, time, event, fields } = line;
        let mut json = format!(r#"{{"tick": {tick}, "time": {time}, "event": "{event}""#);
        // The line of a door that nobody moved was released without the field.
        let is_left_out = |field| *event == "door" && field == ("actor", Value::None);
        for &(field, value) in fields.iter().filter(|&&field| !is_left_out(field)) {
            json.extend([", \"", field, "\": "]);
            match value {
                Value::None => json.push_str("null"),
                Value::Number(_)
                | Value::Whole(_)
                | Value::Flag(_)
                | Value::Point(_)
                | Value::Cell(_) => json.push_str(&self.raw(value)),
                _ => push_string(&mut json, &self.raw(value)),
            }
        }
        json + "}"
    }
}

fn push_string(json: &mut String, text: &str) {
    let escaped = printable_json(&text.replace('\\', r"\\").replace('"', "\\\""));
    json.extend(["\"", &escaped, "\""]);
}
