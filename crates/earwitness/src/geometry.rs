//! Questions about space, answered by the game in place of the level.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cell::RefCell;

use earwitness_behaviour::HostLines;
use earwitness_core::{Scalar, Vec3, keywords, sections};

/// A game's own geometry, such as physics rays and a navmesh. Pass it to
/// [`World::step_with`](crate::World::step_with).
///
/// Each pair of points is asked about once a tick, and the answer holds both ways. Answers go into
/// the replay, which then runs without the game. Lockstep holds only if they are deterministic.
pub trait Geometry {
    /// How far sound travels between two points, in metres, with any loss on the way. `None` if it
    /// cannot. Less than the straight line counts as the straight line.
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar>;

    /// Whether the straight line between two points is clear.
    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool;
}

keywords! {
    pub enum Question {
        #[default]
        Distance = "distance",
        LineOfSight = "line_of_sight",
    }
}

/// One answer of the host's. A clear line is `Some(0)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    question: Question,
    from: Vec3,
    to: Vec3,
    value: Option<Scalar>,
}

sections!(Answer { 1 question, 2 from, 3 to, 4 value });

type Key = (Question, Vec3, Vec3);

/// The host's geometry for one tick, with all that it has said.
pub(crate) struct Host<'a> {
    geometry: &'a mut dyn Geometry,
    answers: BTreeMap<Key, Option<Scalar>>,
}

impl<'a> Host<'a> {
    pub(crate) fn new(geometry: &'a mut dyn Geometry) -> Self {
        Self { geometry, answers: BTreeMap::new() }
    }

    fn ask(&mut self, question: Question, a: Vec3, b: Vec3) -> Option<Scalar> {
        let (from, to) = (a.min(b), a.max(b));
        *self.answers.entry((question, from, to)).or_insert_with(|| match question {
            Question::Distance => self.geometry.distance(from, to),
            Question::LineOfSight => self.geometry.line_of_sight(from, to).then_some(Scalar::ZERO),
        })
    }

    pub(crate) fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        self.ask(Question::Distance, from, to).map(|distance| distance.max(from.distance(to)))
    }

    pub(crate) fn is_clear(&mut self, from: Vec3, to: Vec3) -> bool {
        self.ask(Question::LineOfSight, from, to).is_some()
    }

    /// Whether no wall lies between two points on the ground.
    pub(crate) fn is_unobstructed(&mut self, from: Vec3, to: Vec3) -> bool {
        self.is_clear(off_the_ground(from), off_the_ground(to))
    }

    /// `to`, or a point part of the way there that `from` has a clear line to.
    pub(crate) fn stop_short_of_walls(&mut self, from: Vec3, to: Vec3) -> Vec3 {
        let tries = [1, 2, 4].map(|parts| from.lerp(to, Scalar::ratio(1, parts)));
        tries.into_iter().find(|&point| self.is_unobstructed(from, point)).unwrap_or(from)
    }

    /// By kind and end points, so the order of asking leaves no mark.
    pub(crate) fn into_answers(self) -> Vec<Answer> {
        let answer = |((question, from, to), value)| Answer { question, from, to, value };
        self.answers.into_iter().map(answer).collect()
    }
}

/// A ray along a host's floor would hit the floor, so lines between feet are cast at knee height.
fn off_the_ground(point: Vec3) -> Vec3 {
    Vec3 { y: point.y + Scalar::HALF, ..point }
}

/// The host, lent to a hunter for its turn.
pub(crate) struct Lent<'a, 'host>(pub(crate) RefCell<&'a mut Host<'host>>);

impl HostLines for Lent<'_, '_> {
    fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool {
        self.0.borrow_mut().is_unobstructed(from, to)
    }

    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.0.borrow_mut().is_clear(from, to)
    }
}

/// Geometry that repeats the answers in a replay.
pub(crate) struct Recorded<'a> {
    answers: &'a [Answer],
    /// The ends of the first question that the replay had no answer to.
    pub(crate) missing: Option<[Vec3; 2]>,
}

impl<'a> Recorded<'a> {
    pub(crate) fn new(answers: &'a [Answer]) -> Self {
        Self { answers, missing: None }
    }

    fn look_up(&mut self, key: Key) -> Option<Scalar> {
        let found = self.answers.binary_search_by_key(&key, |a| (a.question, a.from, a.to));
        if found.is_err() {
            self.missing.get_or_insert([key.1, key.2]);
        }
        self.answers[found.ok()?].value
    }
}

impl Geometry for Recorded<'_> {
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        self.look_up((Question::Distance, from, to))
    }

    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        self.look_up((Question::LineOfSight, from, to)).is_some()
    }
}
