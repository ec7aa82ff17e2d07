//! Selectors over things that hold other things. What a node meets, all that is in it meets too.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::Cause;
use crate::labels::{Labels, inventory};
use crate::limits::Budget;
use crate::selector::{Selector, Term};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    /// An earlier entry.
    pub(super) parent: Option<usize>,
    pub(super) labels: Arc<Labels>,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Layer,
    Object,
    /// Triangles of one material, and whether they are wall if the options say nothing.
    Faces {
        is_recognised: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tree {
    pub(super) entries: Vec<Entry>,
}

/// Which labels a selector is held against.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    /// Those of layers and objects, less the defaults of their classes.
    Stated,
    Objects,
    All,
}

impl Tree {
    pub(super) fn push(&mut self, parent: Option<usize>, labels: Arc<Labels>, kind: Kind) -> usize {
        self.entries.push(Entry { parent, labels, kind });
        self.entries.len() - 1
    }

    /// An entry and those that it is in, from the inside out.
    pub(super) fn lineage(&self, entry: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(entry), |entry| self.entries[*entry].parent)
    }

    /// Charges for matching these selectors.
    pub(super) fn charge<'a>(
        &self,
        mut selectors: impl Iterator<Item = &'a String>,
        budget: &mut Budget,
    ) -> Result<(), Cause> {
        let steps = self.entries.iter().map(|entry| entry.labels.bytes() / 64).sum::<usize>();
        selectors.try_for_each(|text| {
            budget.work.spend(steps.saturating_mul(Selector::parse(text).terms.len()))
        })
    }

    /// For each entry, whether a selector matches it. None if it matches nothing.
    pub(super) fn matching(&self, selector: &str) -> Option<Vec<bool>> {
        self.matching_in(Scope::All, selector)
    }

    /// The same, going by objects and not by the materials of their faces.
    pub(super) fn matching_objects(&self, selector: &str) -> Option<Vec<bool>> {
        self.matching_in(Scope::Stated, selector)
            .or_else(|| self.matching_in(Scope::Objects, selector))
    }

    /// The same for a door. A material may well have a door's name, so objects come first.
    pub(super) fn matching_door(&self, selector: &str) -> Option<Vec<bool>> {
        self.matching_objects(selector).or_else(|| self.matching(selector))
    }

    fn matching_in(&self, scope: Scope, text: &str) -> Option<Vec<bool>> {
        let mut readings = Selector::readings_for_mesh(text).map(|selector| {
            let mut matched = vec![true; self.entries.len()];
            for term in &selector.terms {
                let met = self.meeting(scope, term);
                matched.iter_mut().zip(met).for_each(|(matched, is_met)| *matched &= is_met);
            }
            matched
        });
        readings.find(|matched| matched.contains(&true))
    }

    fn meeting(&self, scope: Scope, term: &Term) -> Vec<bool> {
        let mut met: Vec<bool> = Vec::with_capacity(self.entries.len());
        for Entry { parent, labels, kind } in &self.entries {
            let holds = || match (*kind, scope) {
                (Kind::Faces { is_recognised }, Scope::All) => term.holds(labels, is_recognised),
                (Kind::Faces { .. }, _) => false,
                (_, Scope::Stated) => term.matches(&labels.without_defaults(|_, _| true)),
                _ => term.matches(labels),
            };
            met.push(parent.is_some_and(|parent| met[parent]) || holds());
        }
        met
    }

    /// The error for a selector that matches nothing among some kinds of entry.
    pub(super) fn no_match(&self, selector: &str, is_listed: impl Fn(Kind) -> bool) -> Cause {
        let listed = self.entries.iter().filter(|entry| is_listed(entry.kind));
        let mut found = inventory(listed.map(|entry| &*entry.labels));
        // Every node is a layer too, which would list each name twice.
        let names: BTreeSet<_> =
            found.iter().filter_map(|it| it.strip_prefix("name:").map(str::to_owned)).collect();
        found.retain(|it| it.strip_prefix("layer:").is_none_or(|name| !names.contains(name)));
        Selector::parse(selector).no_match(found)
    }
}
