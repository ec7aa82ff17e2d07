//! A game's own distances and sight lines.

use earwitness::{Geometry, Scalar, Vec3};
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

use crate::input::Given;
use crate::{Fallible, Thrown, output};

/// A tick cannot stop halfway. After the first exception the rest of it is answered as if by a wall,
/// and the exception is thrown at the end.
pub(crate) struct GameGeometry<'a> {
    object: &'a JsValue,
    distance: Function,
    line_of_sight: Function,
    thrown: Option<Thrown>,
}

impl<'a> GameGeometry<'a> {
    pub(crate) fn of(given: Given<'a>) -> Fallible<Self> {
        let method = |name| {
            let found =
                Reflect::get(given.1, &output::word(name)).ok().and_then(|it| it.dyn_into().ok());
            found.ok_or_else(|| {
                given.is_not("an object with the methods `distance` and `lineOfSight`")
            })
        };
        let distance = method("distance")?;
        Ok(Self { object: given.1, distance, line_of_sight: method("lineOfSight")?, thrown: None })
    }

    pub(crate) fn finish(self) -> Fallible<()> {
        self.thrown.map_or(Ok(()), Err)
    }

    fn ask<Answer: Default>(
        &mut self,
        method: fn(&Self) -> &Function,
        [from, to]: [Vec3; 2],
        read: fn(&JsValue) -> Fallible<Answer>,
    ) -> Answer {
        if self.thrown.is_some() {
            return Answer::default();
        }
        let answer = method(self).call2(self.object, &output::point(from), &output::point(to));
        let answer = answer.map_err(Thrown).and_then(|answer| read(&answer));
        answer.map_err(|thrown| self.thrown = Some(thrown)).unwrap_or_default()
    }
}

impl Geometry for GameGeometry<'_> {
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        self.ask(
            |it| &it.distance,
            [from, to],
            |it| Given("distance()", it).optional(Given::number),
        )
    }

    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        self.ask(|it| &it.line_of_sight, [from, to], |it| Given("lineOfSight()", it).flag())
    }
}
