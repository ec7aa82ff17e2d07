//! Finds the tiles and objects that are wall, and those that the options give a material.

use earwitness_text::quote;

use crate::drawing::Layer;
use crate::labels::Labels;
use crate::limits::Budget;
use crate::recognise::{self, Reading};
use crate::selector::Selector;
use crate::{Cause, Options};

/// What holds for one tile or object.
#[derive(Clone, Default)]
pub(crate) struct Matches<'a> {
    /// The quoted selector by which it is wall.
    pub(crate) wall: Option<String>,
    pub(crate) given: Option<Given<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    pub(crate) selector: &'a str,
    pub(crate) material: &'a str,
    /// The terms that the thing meets and its layer does not, then all terms. The narrower wins.
    pub(crate) narrowness: (usize, usize),
}

/// Each list has a row for each layer, with an entry for each of its contents.
pub(crate) struct Matching<'a> {
    pub(crate) matches: Vec<Vec<Matches<'a>>>,
    /// What recognition makes of the level, whether or not the options ask for that.
    pub(crate) readings: Vec<Vec<Reading>>,
    /// The first selector that matches nothing.
    pub(crate) unmatched: Option<Selector<'a>>,
}

impl<'a> Matching<'a> {
    pub(crate) fn of(
        layers: &[Layer],
        options: &'a Options,
        budget: &mut Budget,
    ) -> Result<Self, Cause> {
        let bytes =
            |layer: &Layer| layer.contents().chain([&*layer.labels]).map(Labels::bytes).sum();
        let bytes: usize = layers.iter().map::<usize, _>(bytes).sum();
        budget.work.spend(bytes)?;
        let readings = recognise::read(layers);
        let recognised = |reading: &Reading| Matches {
            wall: reading.wall.as_deref().filter(|_| options.walls.is_none()).map(quote),
            given: None,
        };
        let matches = readings.iter().map(|row| row.iter().map(recognised).collect()).collect();
        let mut matching = Self { matches, readings, unmatched: None };

        let walls = options.walls.iter().flatten().map(|selector| (selector, None));
        let given = options.materials.iter().map(|(selector, name)| (selector, Some(&**name)));
        for (selector, material) in walls.chain(given) {
            let selector = Selector::parse(selector);
            budget.work.spend((bytes / 16).saturating_mul(selector.terms.len().max(1)))?;
            if !matching.apply(layers, &selector, material) {
                matching.unmatched.get_or_insert(selector);
            }
        }
        Ok(matching)
    }

    /// Makes what a selector matches a wall, or of a material. Returns whether it matches anything.
    fn apply(
        &mut self,
        layers: &[Layer],
        selector: &Selector<'a>,
        material: Option<&'a str>,
    ) -> bool {
        let mut is_matched = false;
        for ((layer, matches), readings) in layers.iter().zip(&mut self.matches).zip(&self.readings)
        {
            let terms = selector.left_by(&layer.labels);
            is_matched |= terms.is_empty();
            let narrowness = (terms.len(), selector.terms.len());
            for ((labels, matches), reading) in layer.contents().zip(matches).zip(readings) {
                let is_recognised = reading.wall.is_some();
                if !terms.iter().all(|term| term.holds(labels, is_recognised)) {
                    continue;
                }
                is_matched = true;
                let Some(material) = material else {
                    matches.wall = Some(quote(selector.text));
                    continue;
                };
                if matches.given.is_none_or(|given| given.narrowness <= narrowness) {
                    matches.given = Some(Given { selector: selector.text, material, narrowness });
                }
            }
        }
        is_matched
    }
}
