//! How points, directions and cells are written.

use earwitness::limits::MAX_COORDINATE;
use earwitness::{ActorId, Cell, Scalar, Vec3};
use earwitness_text::{hint, quote};
use serde_json::{Value as Json, json};

use super::known::Known;
use super::values::{Read, Readable};
use crate::action::Goal;
use crate::ground::Ground;
use crate::source::Fault;
use crate::tree::{Data, Node};

/// The two or three items of a point or a cell.
fn parts<T: Readable>(node: &Node, known: &Known, wanted: &str) -> Read<Vec<T>> {
    match node.items() {
        items @ ([_, _] | [_, _, _]) => items.iter().map(|item| T::read(item, known)).collect(),
        _ => Err(node.is_not(wanted)),
    }
}

fn parts_schema<T: Readable>() -> Json {
    json!({ "type": "array", "items": T::schema(), "minItems": 2, "maxItems": 3 })
}

fn starts_with_number(list: &[Node]) -> bool {
    matches!(list[0].data, Data::Whole(_) | Data::Decimal(_))
}

fn coordinates(node: &Node, known: &Known, ground: &Ground) -> Read<Vec3> {
    let parts = parts(node, known, "a point, [x, z] or [x, y, z]")?;
    let point = match parts[..] {
        [x, y, z] => Vec3::new(x, y, z),
        _ => ground.at(parts[0], parts[1]),
    };
    let too_far = || format!("is {point}; the limit is {MAX_COORDINATE} either way");
    point.is_in_bounds().then_some(point).ok_or_else(|| Fault::new(node.span, too_far()))
}

fn unknown<'a>(node: &Node, kind: &str, names: impl Iterator<Item = &'a str> + Clone) -> Fault {
    let typed = node.text().unwrap_or_default();
    Fault::new(
        node.span,
        format!("names the unknown {kind} {}{}", quote(typed), hint(typed, names)),
    )
}

impl Readable for Vec3 {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let Some(name) = node.text().filter(|_| !known.places.is_empty()) else {
            return coordinates(node, known, &known.ground);
        };
        let names = known.places.keys().map(String::as_str);
        known.places.get(name).copied().ok_or_else(|| unknown(node, "place", names))
    }

    fn schema() -> Json {
        json!({ "anyOf": [parts_schema::<Scalar>(), String::schema()] })
    }

    fn is_one(list: &[Node]) -> bool {
        starts_with_number(list)
    }

    fn is_defined(name: &str, known: &Known) -> bool {
        known.places.contains_key(name)
    }
}

impl Readable for Goal {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        match node.text() {
            Some(name) if Vec3::is_defined(name, known) && ActorId::is_defined(name, known) => {
                let problem = format!(
                    "names {}, which is both a place and an actor; rename one",
                    quote(name)
                );
                Err(Fault::new(node.span, problem))
            }
            Some(name) if Vec3::is_defined(name, known) => Vec3::read(node, known).map(Self::Point),
            Some(_) => ActorId::read(node, known).map(Self::Actor).map_err(|_| {
                let names = known.places.keys().map(String::as_str).chain(known.actors.names());
                unknown(node, "place or actor", names)
            }),
            None => Vec3::read(node, known).map(Self::Point),
        }
    }

    fn schema() -> Json {
        Vec3::schema()
    }

    fn is_one(list: &[Node]) -> bool {
        starts_with_number(list)
    }
}

/// Written like a point, but with no height unless one is given.
#[derive(Clone, Copy)]
pub(crate) struct Direction(pub(crate) Vec3);

impl Readable for Direction {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        coordinates(node, known, &Ground::default()).map(Self)
    }

    fn schema() -> Json {
        parts_schema::<Scalar>()
    }

    fn is_one(list: &[Node]) -> bool {
        starts_with_number(list)
    }
}

/// Exactly three of something, such as a box's sides.
#[derive(Default)]
pub(crate) struct Triple<T>(pub(crate) [T; 3]);

impl<T: Readable> Readable for Triple<T> {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let [a, b, c] = node.items() else { return Err(node.is_not("a list of three numbers")) };
        Ok(Self([T::read(a, known)?, T::read(b, known)?, T::read(c, known)?]))
    }

    fn schema() -> Json {
        json!({ "type": "array", "items": T::schema(), "minItems": 3, "maxItems": 3 })
    }
}

impl Readable for Cell {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let parts = parts(node, known, "a cell, [column, row] or [column, row, floor]")?;
        Ok(Self::new(parts[0], parts[1]).on_floor(parts.get(2).copied().unwrap_or(0)))
    }

    fn schema() -> Json {
        parts_schema::<u32>()
    }

    fn is_one(list: &[Node]) -> bool {
        starts_with_number(list)
    }
}
