//! Turns the doubts that make a difference into warnings, each with the lines that settle it.

use std::collections::BTreeMap;

use super::marks::says_it_blocks;
use super::unmarked::Survey;
use super::walls_line::{self, MOST_SELECTORS, line, within};
use super::{DoubtKind, Reading};
use crate::drawing::Layer;
use crate::error::list;
use crate::labels::Labels;
use crate::matching::Matches;
use crate::painted::Painted;
use crate::selector::RECOGNISED;

impl DoubtKind {
    fn is_taken_as_wall(self) -> bool {
        self < Self::Art
    }

    fn reason(self) -> &'static str {
        match self {
            Self::NamedLikeBarrier => "by name alone, since the only marks are on what is passable",
            Self::UnknownValue => {
                "with the rest of the layer, though values may stand for anything"
            }
            Self::MayBeArt => "though it may be art beside the collision layer",
            Self::LayerSaysOpen => "where its tiles say that they block and the layer says not",
            Self::Art => "since beside a collision layer it is likely to be art",
            Self::Passable => "since by its name it does not block",
            Self::MayBlock => "though some games have it block",
            Self::TilesSayOpen => "since all its tiles say that they do not block",
            Self::SolidValue => "since another value of the layer has a wall's name",
            Self::UnclearProperty => "since the property is misspelt, or neither true nor false",
            Self::UnmarkedLayer => "since nothing marks it, though it may hold the walls",
        }
    }
}

/// One warning for each kind of doubt.
pub(crate) fn warnings(
    layers: &[Layer],
    readings: &[Vec<Reading>],
    painted: &Painted,
) -> Vec<String> {
    let survey = Survey::new(layers, readings, painted);
    let candidates = candidates(layers, readings, painted, &survey);
    if candidates.is_empty() {
        return Vec::new();
    }
    let kept = walls_line::selectors(layers, readings, |_| true);
    let kept = kept.unwrap_or_else(|| vec![RECOGNISED.to_owned()]);
    let keep = format!("{} keeps this reading", line(&kept));
    let warnings = candidates.into_iter().map(|(kind, selectors)| {
        let choices = if kind.is_taken_as_wall() {
            let is_sure = |it: &Reading| it.doubt.as_ref().is_none_or(|doubt| doubt.kind != kind);
            match walls_line::selectors(layers, readings, is_sure).filter(|it| !it.is_empty()) {
                Some(rest) => format!("{keep}, and {} leaves it out", line(&rest)),
                None => format!("{keep}; take from it whatever does not block"),
            }
        } else if kind == DoubtKind::UnmarkedLayer && survey.rests_on_shapes() {
            format!("{} takes it in place of tiles' shapes, and {keep}", line(&selectors))
        } else if kind == DoubtKind::UnmarkedLayer {
            let both = line(&[&kept[..], &selectors].concat());
            format!("{keep}, {both} adds it, and {} takes it alone", line(&selectors))
        } else {
            format!("{keep}, and {} adds it", line(&[&kept[..], &selectors].concat()))
        };
        let taken = if kind.is_taken_as_wall() { "taken" } else { "not taken" };
        format!(
            "{} is {taken} as wall, {}. In a scenario, {choices}",
            list(&selectors),
            kind.reason()
        )
    });
    warnings.collect()
}

/// The selectors of what is in doubt. Nothing is, if it has a material or would change no cell.
fn candidates(
    layers: &[Layer],
    readings: &[Vec<Reading>],
    painted: &Painted,
    survey: &Survey,
) -> BTreeMap<DoubtKind, Vec<String>> {
    let mut candidates = BTreeMap::<_, Vec<_>>::new();
    let mut add = |kind, layer, term: Option<&str>| {
        let Some(selector) = within(layer, term) else { return };
        let known = candidates.entry(kind).or_default();
        if known.len() < MOST_SELECTORS && !known.contains(&selector) {
            known.push(selector);
        }
    };
    for ((layer, readings), matches) in layers.iter().zip(readings).zip(painted.matches) {
        let mut is_on_open_cell = vec![false; readings.len()];
        if readings.iter().any(|reading| reading.doubt.is_some()) {
            for (cell, index) in painted.cells_of(layer) {
                is_on_open_cell[index] |= painted.is_open(cell);
            }
        }
        let things = readings.iter().zip(matches).zip(is_on_open_cell);
        for ((reading, matches), is_on_open_cell) in layer.only_present(things) {
            let Some(doubt) = reading.doubt.as_ref().filter(|_| matches.given.is_none()) else {
                continue;
            };
            // Nobody wants a wall of ladders, unless the level offers no other.
            let is_moot = doubt.kind == DoubtKind::Passable && painted.wall_cells > 0;
            if doubt.kind.is_taken_as_wall() || is_on_open_cell && !is_moot {
                add(doubt.kind, layer, doubt.term.as_deref());
            }
        }
        let is_unexplained = |((labels, reading), matches): ((&Labels, &Reading), &Matches)| {
            let is_described = matches.given.is_some() || labels.material().is_some();
            let is_silent = says_it_blocks(labels).is_none();
            reading.is_unmarked() && is_silent && !is_described
        };
        let things = layer.contents().zip(readings).zip(matches);
        if survey.may_hold_walls(layer, &things.map(is_unexplained).collect::<Vec<_>>()) {
            add(DoubtKind::UnmarkedLayer, layer, None);
        }
    }
    if candidates.contains_key(&DoubtKind::UnmarkedLayer) {
        candidates.remove(&DoubtKind::Passable);
    }
    candidates
}
