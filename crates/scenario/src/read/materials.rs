//! What cells are made of.

use earwitness::{Material, Scalar};

use crate::table::Table;

/// `floor`, `wall`, then the file's own. Those in `walls`, which a level file builds its walls of,
/// start as solid.
pub(super) fn read(top: &mut Table, walls: &[&str]) -> Vec<Material> {
    let mut materials = vec![Material::new("floor"), Material::solid("wall")];
    let built_in: Vec<_> = materials.iter().map(|material| (&*material.name, material)).collect();
    let doc = "What cells are made of: up to 256, with the built-in `floor` and `wall`.";
    let own = top.each_based("materials", &built_in, doc, |t, name, base| {
        let is_wall = name == "wall" || walls.iter().any(|wall| wall.eq_ignore_ascii_case(name));
        let fresh = if is_wall { Material::solid(name) } else { Material::new(name) };
        let mut material = base.unwrap_or(fresh);
        material.name = name.to_owned();
        overlay(t, &mut material);
        material
    });
    for material in own {
        match materials[..2].iter_mut().find(|known| known.name == material.name) {
            Some(known) => *known = material,
            None => materials.push(material),
        }
    }
    materials[..2].iter().for_each(|material| top.known().materials.add_built_in(&material.name));
    materials.iter().for_each(|material| top.known().materials.add(&material.name));
    materials
}

fn overlay(t: &mut Table, material: &mut Material) {
    t.set("solid", &mut material.solid, "Whether it is an obstacle. `true` blocks walking, sight and sound, unless the next keys say otherwise.");
    if t.has("solid") {
        let like = if material.solid { Material::solid("") } else { Material::new("") };
        material.walkable = like.walkable;
        material.opaque = like.opaque;
        material.sound_loss = like.sound_loss;
    }
    t.set("walkable", &mut material.walkable, "Whether a hunter can walk through it.");
    let doc = "What it does to a sight line. `concealing` makes `concealment` 0.5 by default.";
    if let Some(sight) = t.word("sight", &["clear", "concealing", "opaque"], doc) {
        material.opaque = sight == "opaque";
        material.concealment = match (sight, material.concealment) {
            ("concealing", inherited) if inherited == Scalar::ZERO => Scalar::HALF,
            ("concealing", inherited) => inherited,
            _ => Scalar::ZERO,
        };
    }
    t.set(
        "sound_loss",
        &mut material.sound_loss,
        "Extra metres for each metre that a sound crosses, or `opaque`.",
    );
    t.set(
        "height",
        &mut material.height,
        "Metres up to which it blocks or conceals. `none` is all the way.",
    );
    t.set(
        "concealment",
        &mut material.concealment,
        "The share of a target that each metre of it hides.",
    );
    t.set("loudness", &mut material.loudness, "The factor on a noise made on it.");
    t.set(
        "light",
        &mut material.light,
        "The light on it before lamps: 0 to 1. `none` is the level's.",
    );
    t.set("ladder", &mut material.ladder, "Whether a hunter can climb it in a side view.");
}
