//! glTF 2.0, as text or as GLB. The `gltf` crate is not used: it rounds transforms to single
//! precision, refuses a file for a fault in its textures, and can panic on a damaged one.

mod accessor;
mod buffers;
mod container;
mod meshes;
mod model;
mod nodes;

use std::path::Path;

use earwitness_text::quote;

use self::buffers::Buffers;
use self::meshes::Meshes;
use self::model::{Document, row};
use super::MeshOptions;
use super::scene::Scene;
use super::transform::Transform;
use crate::drawing::choose_level;
use crate::error::list;
use crate::files::{Files, Text};
use crate::limits::{Budget, GLTF_ELEMENTS};
use crate::{Cause, ImportError};

pub(super) fn read(
    path: &Path,
    bytes: &[u8],
    options: &MeshOptions,
    to_metres: Transform,
    files: &mut Files,
    budget: &mut Budget,
) -> Result<Scene, ImportError> {
    let error = |cause| ImportError::in_file(path, cause);
    let (json, binary_chunk) = container::split(bytes).map_err(error)?;
    let text = Text::decode(path, json)?;
    container::check_support(&text.whole_json(b"{[", GLTF_ELEMENTS)?).map_err(error)?;
    let document: Document = text.json()?;
    let mut notes = Vec::new();
    let roots = roots(&document, options.level.as_deref(), &text, &mut notes).map_err(error)?;
    let meshes = Meshes::new(&document, Buffers::new(&document, path, binary_chunk, files));
    let scene =
        nodes::read(&document, &roots, meshes, to_metres, options.z_up, budget).map_err(error)?;
    Ok(Scene { notes, ..scene })
}

/// The top nodes of the scene that is asked for. A file with no scene is one of all its nodes.
fn roots(
    document: &Document,
    wanted: Option<&str>,
    text: &Text,
    notes: &mut Vec<String>,
) -> Result<Vec<usize>, Cause> {
    let parents = parents(document)?;
    if document.scenes.is_empty() {
        choose_level(&[text.stem()], wanted)?;
        return Ok((0..parents.len()).filter(|node| parents[*node].is_none()).collect());
    }
    let name = |(index, scene): (usize, &model::Scene)| match scene.name.as_str() {
        "" => index.to_string(),
        name => name.to_owned(),
    };
    let names: Vec<_> = document.scenes.iter().enumerate().map(name).collect();
    let index = match wanted {
        Some(_) => choose_level(&names, wanted)?,
        None => document.scene.unwrap_or(0),
    };
    let mut roots = row(&document.scenes, index, "scene")?.nodes.clone();
    if names.len() > 1 {
        notes.push(format!("this is the scene {}, of {}", quote(&names[index]), list(&names)));
    }
    roots.sort_unstable();
    roots.dedup();
    for root in &roots {
        row(&document.nodes, *root, "node")?;
    }
    // Some exporters list every node, and not only the top ones.
    let listed = roots.clone();
    roots.retain(|root| parents[*root].is_none_or(|parent| listed.binary_search(&parent).is_err()));
    Ok(roots)
}

/// Each node's parent, if the nodes form trees. Otherwise a few could stand for any number.
fn parents(document: &Document) -> Result<Vec<Option<usize>>, Cause> {
    let nodes = &document.nodes;
    let fault = |node: usize, problem: &str| {
        Cause::Malformed(problem.to_owned()).within("node", &nodes::name_or_index(document, node))
    };
    let mut parents = vec![None; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        for &child in &node.children {
            row(nodes, child, "node")?;
            if parents[child].replace(index).is_some() {
                return Err(fault(child, "it is a child twice, or is in a cycle"));
            }
        }
    }
    // Each walk upward stops where an earlier one has been.
    let mut reached_from = vec![None; nodes.len()];
    for start in 0..nodes.len() {
        let mut upward = std::iter::successors(Some(start), |node| parents[*node]);
        let stop = upward.find(|node| {
            let is_reached = reached_from[*node].is_some();
            reached_from[*node].get_or_insert(start);
            is_reached
        });
        if let Some(node) = stop.filter(|node| reached_from[*node] == Some(start)) {
            return Err(fault(node, "it is in a cycle, as its own descendant"));
        }
    }
    Ok(parents)
}
