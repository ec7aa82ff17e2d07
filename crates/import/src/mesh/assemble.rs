//! Places the triangles that are kept, and says what was done.

use std::collections::BTreeMap;
use std::path::PathBuf;

use earwitness_core::limits::MAX_NAME_BYTES;
use earwitness_core::{MaterialId, Scalar};
use earwitness_level::limits::MAX_MESH_SPAN;
use earwitness_level::{Material, MeshPart};
use earwitness_text::{counted, metres, quote};

use super::choose::{Choice, SKINNED, choose};
use super::objects::{self, bounds_of};
use super::scene::{Batch, Deformation, Scene};
use super::{MeshMap, MeshOptions};
use crate::Cause;
use crate::error::list;
use crate::labels::same;
use crate::limits::{self, Budget};
use crate::paint::check_names;

pub(super) fn assemble(
    mut scene: Scene,
    options: &MeshOptions,
    files: Vec<PathBuf>,
    budget: &mut Budget,
) -> Result<MeshMap, Cause> {
    let (objects, mut tree) = objects::describe(&mut scene, budget)?;
    let choices = choose(&mut tree, &scene.batches, options, budget)?;
    let chosen = scene.batches.iter().zip(&choices).zip(objects.len()..);
    let kept =
        chosen.filter_map(|((batch, it), entry)| Some((batch, it.material.as_ref()?, entry)));
    // Counted before any is placed, since a small file can ask for any number of instances.
    let triangles = kept.clone().map(|it| it.0.triangle_count()).fold(0, usize::saturating_add);
    limits::check(triangles as u64, limits::TRIANGLES, "triangles; `ignore` leaves some out")?;
    limits::check(kept.clone().count() as u64, limits::PARTS, "parts; join small objects")?;
    let mut notes = usage_notes(&scene.batches, &choices);
    if triangles == 0 && !options.walls.as_ref().is_some_and(Vec::is_empty) {
        let problem = match scene.batches.is_empty() {
            true => "the file has no triangles".to_owned(),
            false => format!("no triangle is kept ({})", notes.join("; ")),
        };
        let advice = "In a scenario, `walls = []` says that the file only places things";
        return Err(Cause::Unsupported(format!("{problem}. {advice}")));
    }

    let materials = vec!["floor".to_owned(), "wall".to_owned()];
    let mut map = MeshMap { materials, objects, files, tree, ..MeshMap::default() };
    for (batch, material, entry) in kept {
        let object = &map.objects[batch.node];
        let name = part_name(&object.name, &object.id);
        let mut part = place(batch, name)?;
        part.material = material_id(material, &mut map.materials)?;
        for holder in map.tree.lineage(batch.node) {
            budget.work.spend(size_of::<u64>())?;
            map.objects[holder].parts.push(map.parts.len());
        }
        map.parts.push(part);
        map.part_entries.push(entry);
    }
    check_names(&map.materials)?;
    check_span(&map.parts, "set `scale` if the file is not in metres, or use `ignore`")?;
    let solid = map.materials[1..].iter().map(Material::solid);
    map.definitions = [Material::new("floor")].into_iter().chain(solid).collect();
    notes.append(&mut scene.notes);
    map.notes = notes;
    map.warnings = deformation_warnings(&scene, &choices);
    map.warnings.append(&mut scene.warnings);
    Ok(map)
}

/// A name that a level accepts, for the parts of an object.
pub(super) fn part_name(name: &str, id: &str) -> String {
    let name = if name.trim().is_empty() { &format!("id:{id}") } else { name };
    name[..name.floor_char_boundary(MAX_NAME_BYTES)].to_owned()
}

fn place(batch: &Batch, name: String) -> Result<MeshPart, Cause> {
    let mut points = Vec::new();
    let mut triangles = Vec::with_capacity(batch.triangle_count());
    for placement in &*batch.placements {
        let first = points.len() as u32;
        triangles.extend(batch.geometry.triangles.iter().map(|it| it.map(|index| first + index)));
        for point in &batch.geometry.points {
            points.push(placement.place(*point)?);
        }
    }
    Ok(MeshPart::new(name, points, triangles))
}

fn material_id(name: &str, materials: &mut Vec<String>) -> Result<MaterialId, Cause> {
    let exact = materials.iter().find(|known| *known == name);
    if let Some(known) = exact.or_else(|| materials.iter().find(|known| same(known, name))) {
        return Ok(MaterialId::named(known));
    }
    materials.push(name.to_owned());
    limits::check(materials.len() as u64, limits::MATERIALS, "materials")?;
    Ok(MaterialId::named(name))
}

/// Refuses parts that are too far apart, naming the widest, which is often a sky box.
pub(super) fn check_span(parts: &[MeshPart], advice: &str) -> Result<(), Cause> {
    let span = |parts: &[MeshPart]| {
        let bounds = bounds_of(parts.iter().flat_map(|part| &part.points).copied());
        let size = bounds.map(|[least, greatest]| greatest - least);
        size.map_or(Scalar::ZERO, |size| size.x.max(size.y).max(size.z))
    };
    let whole = span(parts);
    if whole <= MAX_MESH_SPAN {
        return Ok(());
    }
    let spans = parts.chunks(1).map(|part| (span(part), &part[0].name));
    let (widest, name) = spans.max().expect("what has a span has parts");
    let [whole, limit, widest] = [whole, MAX_MESH_SPAN, widest].map(metres);
    Err(Cause::Unsupported(format!(
        "the level is {whole} m across, past the limit of {limit} m. Its widest part is {}, at \
         {widest} m; {advice}",
        quote(name)
    )))
}

fn usage_notes(batches: &[Batch], choices: &[Choice]) -> Vec<String> {
    let mut usages: BTreeMap<_, [usize; 2]> = BTreeMap::new();
    for (batch, choice) in batches.iter().zip(choices) {
        let [triangles, parts] = usages.entry((choice.material.is_none(), choice)).or_default();
        *triangles = triangles.saturating_add(batch.triangle_count());
        *parts += 1;
    }
    let notes = usages.into_iter().map(|((_, Choice { material, reason }), [triangles, parts])| {
        let what = material.as_deref().map_or("left out".to_owned(), quote);
        let extent = format!("{} in {}", counted(triangles, "triangle"), counted(parts, "part"));
        let comma = if reason.is_empty() { "" } else { ", " };
        format!("{what}: {extent}{comma}{reason}")
    });
    notes.collect()
}

fn deformation_warnings(scene: &Scene, choices: &[Choice]) -> Vec<String> {
    let names = |deformation| {
        let chosen = scene.batches.iter().zip(choices).filter(|(batch, choice)| {
            batch.deformation == Some(deformation)
                && (choice.material.is_some() || choice.reason == SKINNED)
        });
        let nodes = chosen.map(|(batch, _)| &scene.nodes[batch.node]);
        let mut names: Vec<_> = nodes.map(|it| part_name(&it.name, &it.id.to_string())).collect();
        names.dedup();
        (!names.is_empty()).then(|| list(&names))
    };
    let skins = names(Deformation::Skin).map(|names| {
        format!(
            "skins are not supported, so these are left out, or unposed if a selector keeps them: \
             {names}. Apply the armature, or list them in `ignore`"
        )
    });
    let morphs = names(Deformation::Morph).map(|names| {
        format!("morph targets are not supported, so these have their base shapes: {names}")
    });
    skins.into_iter().chain(morphs).collect()
}
