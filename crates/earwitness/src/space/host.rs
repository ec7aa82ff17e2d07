//! Questions about space, answered by the game in place of the level.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cell::RefCell;

use earwitness_core::{Scalar, Vec3, keywords, sections};
use earwitness_level::View;

use super::knee;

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

/// A source of the host's answers. It hides the lifetime of the game's own borrow.
pub(super) trait Answers {
    /// The same both ways, and however often it is asked in a tick.
    fn ask(&self, question: Question, a: Vec3, b: Vec3) -> Option<Scalar>;
}

/// The host's geometry for one tick, with all that it has said.
pub(crate) struct Host<'a> {
    geometry: RefCell<&'a mut dyn Geometry>,
    answers: RefCell<BTreeMap<Key, Option<Scalar>>>,
}

impl<'a> Host<'a> {
    pub(crate) fn new(geometry: &'a mut dyn Geometry) -> Self {
        Self { geometry: RefCell::new(geometry), answers: RefCell::default() }
    }

    /// By kind and end points, so the order of asking leaves no mark.
    pub(crate) fn into_answers(self) -> Vec<Answer> {
        let answer = |((question, from, to), value)| Answer { question, from, to, value };
        self.answers.into_inner().into_iter().map(answer).collect()
    }
}

impl Answers for Host<'_> {
    fn ask(&self, question: Question, a: Vec3, b: Vec3) -> Option<Scalar> {
        let from = a.min(b);
        let to = a.max(b);
        let mut geometry = self.geometry.borrow_mut();
        *self.answers.borrow_mut().entry((question, from, to)).or_insert_with(|| match question {
            Question::Distance => geometry.distance(from, to),
            Question::LineOfSight => geometry.line_of_sight(from, to).then_some(Scalar::ZERO),
        })
    }
}

/// Geometry that repeats the answers in a replay.
pub(crate) struct Recorded<'a> {
    answers: &'a [Answer],
    /// For a replay of rules version 1, the level's view.
    first_rules: Option<View>,
    /// The ends of the first question that the replay had no answer to.
    pub(crate) missing: Option<[Vec3; 2]>,
}

impl<'a> Recorded<'a> {
    pub(crate) fn new(answers: &'a [Answer], rules_version: u32, view: View) -> Self {
        Self { answers, first_rules: (rules_version == 1).then_some(view), missing: None }
    }

    /// Whether it had every answer that its rules version would have asked for, as far as can be told.
    pub(crate) fn is_complete(&self) -> bool {
        self.missing.is_none() || self.first_rules.is_some()
    }

    fn find(&self, key: Key) -> Option<&Answer> {
        let found = self.answers.binary_search_by_key(&key, |a| (a.question, a.from, a.to));
        found.ok().map(|index| &self.answers[index])
    }
}

impl Geometry for Recorded<'_> {
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        let answer = self.find((Question::Distance, from, to)).copied();
        if answer.is_none() {
            self.missing.get_or_insert([from, to]);
        }
        answer?.value
    }

    /// Rules version 1 raised knees along y in any view, and took a blow's line to be clear.
    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        let find = |shift| self.find((Question::LineOfSight, from + shift, to + shift)).copied();
        let answer = find(Vec3::ZERO).or_else(|| find(knee(View::Top) - knee(self.first_rules?)));
        if answer.is_none() {
            self.missing.get_or_insert([from, to]);
        }
        answer.map_or(self.first_rules.is_some(), |answer| answer.value.is_some())
    }
}
