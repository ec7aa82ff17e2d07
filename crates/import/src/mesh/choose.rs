//! Decides which of a scene's triangles are kept, and what they are made of.

use earwitness_text::quote;

use super::MeshOptions;
use super::scene::{Batch, Deformation};
use super::tree::{Kind, Tree};
use crate::Cause;
use crate::labels::{Facet, Labels, same};
use crate::limits::Budget;
use crate::recognise::says_its_faces_block;

/// What becomes of one batch, and why.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    /// None if it is left out.
    pub(super) material: Option<String>,
    /// The end of a note: "by `name:Sky`".
    pub(super) reason: String,
}

impl Choice {
    fn kept(material: &str, reason: impl Into<String>) -> Self {
        Self { material: Some(material.to_owned()), reason: reason.into() }
    }

    fn left_out(reason: impl Into<String>) -> Self {
        Self { material: None, reason: reason.into() }
    }

    fn keep(&mut self, own: &Self) {
        if self.material.is_none() {
            *self = if own.material.is_some() { own.clone() } else { Self::kept("wall", "") };
        }
    }
}

/// A choice for each batch. Adds an entry for each to the end of the tree, in order.
pub(super) fn choose(
    tree: &mut Tree,
    batches: &[Batch],
    options: &MeshOptions,
    budget: &mut Budget,
) -> Result<Vec<Choice>, Cause> {
    let first = tree.entries.len();
    let own = own_choices(tree, batches, options, budget)?;
    let given = options.materials.iter().map(|(selector, _)| selector);
    let lists = [&options.ignore, &options.movable, &options.doors];
    tree.charge(lists.into_iter().chain(&options.walls).flatten().chain(given), budget)?;
    let covered = |matched: Option<Vec<bool>>| -> Vec<usize> {
        let matched = matched.into_iter().flatten().skip(first);
        matched.enumerate().filter_map(|(index, is_matched)| is_matched.then_some(index)).collect()
    };
    let required = |selector: &str| match tree.matching(selector) {
        None => Err(tree.no_match(selector, |_| true)),
        matched => Ok(covered(matched)),
    };
    let by = |selector: &str| format!("by {}", quote(selector));

    // Each step overrules those before it.
    let mut choices = own.clone();
    if options.walls.is_some() {
        choices.fill(Choice::left_out("which `walls` does not select"));
    }
    for selector in options.walls.iter().flatten() {
        required(selector)?.into_iter().for_each(|index| choices[index].keep(&own[index]));
    }
    for selector in &options.doors {
        let covered = covered(tree.matching_door(selector));
        // A door's trigger or handle that says it does not block is no part of it.
        let has_solid = covered.iter().any(|index| own[*index].material.is_some());
        let solid = covered.into_iter().filter(|it| own[*it].material.is_some() || !has_solid);
        solid.for_each(|index| choices[index].keep(&own[index]));
    }
    let mut given = Vec::new();
    for (selector, material) in &options.materials {
        given.push((required(selector)?, Choice::kept(material, by(selector))));
    }
    given.sort_by_cached_key(|(covered, _)| {
        let triangles = covered.iter().map(|index| batches[*index].triangle_count());
        std::cmp::Reverse(triangles.fold(0, usize::saturating_add))
    });
    for selector in &options.movable {
        let reason = format!("which are the model of {}", quote(selector));
        given.push((covered(tree.matching_objects(selector)), Choice::left_out(reason)));
    }
    for selector in &options.ignore {
        given.push((required(selector)?, Choice::left_out(by(selector))));
    }
    for (covered, choice) in given {
        covered.into_iter().for_each(|index| choices[index] = choice.clone());
    }
    Ok(choices)
}

/// What the labels of a node, or those of one that it is in, say of its triangles.
#[derive(Clone, Copy, Default)]
struct Said {
    /// The entry whose `material` property counts.
    material: Option<usize>,
    blocks: Option<bool>,
}

/// What the file itself says of each batch.
fn own_choices(
    tree: &mut Tree,
    batches: &[Batch],
    options: &MeshOptions,
    budget: &mut Budget,
) -> Result<Vec<Choice>, Cause> {
    const BY_PROPERTY: &str = "by a `material` property";
    let mut said: Vec<Said> = Vec::new();
    for (index, entry) in tree.entries.iter().enumerate() {
        let above = entry.parent.map(|parent| said[parent]).unwrap_or_default();
        said.push(Said {
            material: entry.labels.material().map(|_| index).or(above.material),
            blocks: says_its_faces_block(&entry.labels).or(above.blocks),
        });
    }
    let mut choices = Vec::new();
    for batch in batches {
        let Said { material, blocks } = said[batch.node];
        let labels = &tree.entries[material.unwrap_or(batch.node)].labels;
        budget.work.spend(labels.bytes() + batch.labels.bytes() + options.known_materials.len())?;
        let inherited = labels.material();
        let own = inherited.filter(|_| material == Some(batch.node));
        let by_property = |name| Choice::kept(known(name, options).unwrap_or(name), BY_PROPERTY);
        let named = own.or(batch.labels.material()).map(by_property);
        let named =
            named.or_else(|| by_name(&batch.labels, options)).or(inherited.map(by_property));
        // Foliage that does not collide still hides, so a material that says how is kept.
        let blocks = blocks.or_else(|| says_its_faces_block(&batch.labels)).unwrap_or(true);
        let is_plain = named.as_ref().is_none_or(|it| it.material.as_deref() == Some("wall"));
        let choice = match batch.deformation {
            Some(Deformation::Skin) => Choice::left_out(SKINNED),
            _ if !blocks && is_plain => Choice::left_out("which say that they do not block"),
            _ => named.unwrap_or(Choice::kept("wall", "")),
        };
        budget.labels.spend(choice.material.as_ref().map_or(0, String::len))?;
        let kind = Kind::Faces { is_recognised: choice.material.is_some() };
        tree.push(Some(batch.node), batch.labels.clone(), kind);
        choices.push(choice);
    }
    Ok(choices)
}

pub(super) const SKINNED: &str = "which are skinned";

fn known<'a>(name: &str, options: &'a MeshOptions) -> Option<&'a str> {
    let mut known = options.known_materials.iter().map(String::as_str);
    known.clone().find(|known| *known == name).or_else(|| known.find(|known| same(known, name)))
}

/// The game's material that a file's is named for. Blender calls a copy of `glass` `glass.001`.
fn by_name(labels: &Labels, options: &MeshOptions) -> Option<Choice> {
    let name = labels.names_of(Facet::Material).next()?;
    let original = name.rsplit_once('.').filter(|(_, end)| end.parse::<u32>().is_ok());
    let known = known(name, options).or_else(|| known(original?.0, options))?;
    Some(Choice::kept(known, "by the name of the file's material"))
}
