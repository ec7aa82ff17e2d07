//! Views as JavaScript's own objects and arrays.

use std::cell::RefCell;
use std::collections::BTreeMap;

use earwitness::{Event, Names, Tick, TickRate, Vec3};
use earwitness_adapter::dynamic::{Field, Vocabulary, views};
use earwitness_scenario::{EventLine, Problem};
use js_sys::{Array, Number, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Array, js_name = of)]
    fn triple(first: f64, second: f64, third: f64) -> JsValue;

    /// An object that is being filled.
    type Record;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Record, key: &JsValue, value: JsValue);
}

/// A key or a built-in word. Each crosses into JavaScript once, since decoding text is slow there.
pub(crate) fn word(word: &'static str) -> JsValue {
    with_word(word, JsValue::clone)
}

fn with_word<T>(word: &'static str, apply: impl FnOnce(&JsValue) -> T) -> T {
    thread_local! {
        static WORDS: RefCell<BTreeMap<*const str, JsValue>> = RefCell::default();
    }
    WORDS.with_borrow_mut(|words| apply(words.entry(word).or_insert_with(|| word.into())))
}

pub(crate) fn record(fields: impl IntoIterator<Item = (&'static str, JsValue)>) -> JsValue {
    let record: Record = Object::new().unchecked_into();
    for (key, value) in fields {
        with_word(key, |key| record.set(key, value));
    }
    record.into()
}

pub(crate) fn point(point: Vec3) -> JsValue {
    let [x, y, z] = point.to_f64();
    triple(x, y, z)
}

/// A number, unless only a `bigint` can hold it.
pub(crate) fn whole(whole: u64) -> JsValue {
    if whole <= Number::MAX_SAFE_INTEGER as u64 { (whole as f64).into() } else { whole.into() }
}

/// As `earwitness run` prints a checksum.
pub(crate) fn hexadecimal(checksum: u64) -> String {
    format!("{checksum:016x}")
}

pub(crate) fn problem(problem: &Problem) -> JsValue {
    record([
        ("file", problem.place.file.to_string_lossy().as_ref().into()),
        ("line", problem.place.line.into()),
        ("column", problem.place.column.into()),
        ("message", problem.message.as_str().into()),
    ])
}

/// What turns ids back into names.
#[derive(Clone, Copy)]
pub(crate) struct Naming<'a> {
    pub(crate) actors: &'a Names,
    pub(crate) others: &'a Vocabulary,
}

impl Naming<'_> {
    pub(crate) fn value(self, field: &Field) -> JsValue {
        match *field {
            Field::None => JsValue::NULL,
            Field::Flag(flag) => flag.into(),
            Field::Whole(number) => whole(number),
            Field::Number(number) => number.to_f64().into(),
            Field::Word(text) => word(text),
            Field::Text(ref text) => text.into(),
            Field::Point(at) | Field::Direction(at) => point(at),
            Field::Cell(cell) => triple(cell.column.into(), cell.row.into(), cell.floor.into()),
            Field::Actor(actor) => self.actors.of(actor).into(),
            Field::Object(object) => match self.others.object_name(object) {
                Some(name) => name.into(),
                None => format!("#{}", object.number()).into(),
            },
            Field::Name(id) => self.others.name(id).into(),
            Field::Sound(id) => self.others.sound(id).into(),
            Field::List(ref items) => {
                items.iter().map(|it| self.value(it)).collect::<Array>().into()
            }
            Field::Record(ref fields) => record(fields.iter().map(|it| (it.0, self.value(&it.1)))),
        }
    }

    /// Adds a tick's events to an array.
    pub(crate) fn add_events(self, list: &Array, events: &[Event], tick: Tick, rate: TickRate) {
        for event in events {
            list.push(&self.value(&views::event_line(&EventLine::on_tick(tick, rate, event))));
        }
    }
}
