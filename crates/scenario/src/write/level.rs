//! A level's plan, with its floors drawn as maps, or its triangles as they are stored.

use earwitness::{
    Door, Floor, Lamp, LevelPlan, Link, Material, MaterialId, MeshLink, MeshPlan, Patrol, Scalar,
    Stop, Vec3,
};

use earwitness_core::internal::store::encode;

use super::Vocabulary;
use crate::drawing::spare_marks;
use crate::literal::{Keys, base64_lines, cell, direction, key, list, number, text};

pub(crate) fn write(words: &Vocabulary<'_>) -> String {
    let plan = words.world.level().plan();
    let materials = plan.materials.iter().map(|it| (it, material(it)));
    let is_needed = |(it, keys): &(&Material, Keys)| !keys.is_empty() || !is_built_in(it);
    let materials: Keys =
        materials.filter(is_needed).map(|(it, keys)| (key(&it.name), keys)).collect();
    let mesh_links = plan.mesh.as_ref().map_or(&[][..], |mesh| &mesh.links);
    let place = |at: Vec3| Keys::default().with("at", words.of(at));
    [
        materials.section("materials"),
        floors(plan),
        rows(&plan.links, |it| (&it.name, link(it))).section("level.links"),
        rows(mesh_links, |it| (&it.name, mesh_link(it, words))).section("level.links"),
        rows(&plan.pieces, |it| (&it.name, Keys::default().flag("broken", [it.broken, false])))
            .section("level.pieces"),
        rows(&plan.doors, |it| (&it.name, door(it, words))).section("level.doors"),
        rows(&plan.lamps, |it| (&it.name, place(it.at).then(lamp(it)))).section("level.lamps"),
        rows(&plan.hiding_places, |it| (&it.name, place(it.at))).section("level.hiding_places"),
        rows(&plan.patrols, |it| (&it.name, patrol(it, words))).section("patrols"),
    ]
    .concat()
}

fn rows<'a, T>(all: &'a [T], row: impl Fn(&'a T) -> (&'a String, Keys)) -> Keys {
    all.iter().map(row).map(|(name, keys)| (key(name), keys)).collect()
}

fn is_built_in(material: &Material) -> bool {
    [MaterialId::FLOOR, MaterialId::WALL].contains(&material.id())
}

fn or_word(word: &str) -> impl FnOnce(Option<Scalar>) -> String {
    move |value| value.map_or_else(|| text(word), number)
}

fn material(own: &Material) -> Keys {
    let start = if own.solid { Material::solid("") } else { Material::new("") };
    let sight = |is_opaque| text(if is_opaque { "opaque" } else { "clear" });
    Keys::default()
        .flag("solid", [own.solid, own.id() == MaterialId::WALL])
        .flag("walkable", [own.walkable, start.walkable])
        .unless("sight", [own.opaque, start.opaque], sight)
        .unless("sound_loss", [own.sound_loss, start.sound_loss], or_word("opaque"))
        .unless("height", [own.height, start.height], or_word("none"))
        .unless("concealment", [own.concealment, start.concealment], number)
        .unless("loudness", [own.loudness, start.loudness], number)
        .unless("light", [own.light, start.light], or_word("none"))
        .flag("ladder", [own.ladder, start.ladder])
}

/// The character of each material: its initial, where that is free.
fn marks(plan: &LevelPlan) -> Vec<char> {
    let mut marks = Vec::new();
    for material in &plan.materials {
        let initials = material.name.chars().take(1).filter(char::is_ascii_alphabetic);
        let initials = initials.flat_map(|it| [it.to_ascii_lowercase(), it.to_ascii_uppercase()]);
        marks.push(match material.id() {
            MaterialId::FLOOR => '.',
            MaterialId::WALL => '#',
            _ => initials
                .chain(spare_marks())
                .find(|it| !marks.contains(it))
                .expect("there are enough"),
        });
    }
    marks
}

fn floors(plan: &LevelPlan) -> String {
    let marks = marks(plan);
    let mut is_drawn = vec![false; marks.len()];
    plan.floors
        .iter()
        .flat_map(|floor| &floor.cells)
        .for_each(|&it| is_drawn[usize::from(it)] = true);
    let drawn = plan.materials.iter().zip(&marks).zip(is_drawn).filter(|it| it.1).map(|it| it.0);
    let own = drawn.filter(|(material, _)| !is_built_in(material));
    let legend: Keys = own.map(|(it, mark)| (key(&mark.to_string()), text(&it.name))).collect();
    let start = LevelPlan::default();
    let level = Keys::default()
        .unless("view", [plan.view, start.view], |view| text(view.name()))
        .unless("cell", [plan.cell, start.cell], number)
        .unless("origin", [plan.origin, start.origin], direction)
        .unless("light", [plan.ambient_light, start.ambient_light], number)
        .with_some("legend", (!legend.is_empty()).then_some(legend));
    if let Some(mesh) = &plan.mesh {
        return level.with("mesh", format!("'''\n{}'''", stored_parts(mesh))).section("level");
    }
    let map = |floor: &Floor| {
        let rows = floor.cells.chunks(plan.columns as usize);
        let rows = rows.flat_map(|row| row.iter().map(|&it| marks[usize::from(it)]).chain(['\n']));
        format!("'''\n{}'''", rows.collect::<String>())
    };
    let floor = |floor: &Floor| {
        let keys = Keys::default().with("elevation", number(floor.elevation)).unless(
            "sound_loss",
            [floor.sound_loss, Floor::default().sound_loss],
            or_word("opaque"),
        );
        keys.with("map", map(floor)).section("[level.floors]")
    };
    match &plan.floors[..] {
        [only] if Floor::new(only.cells.clone()) == *only => {
            level.with("map", map(only)).section("level")
        }
        floors => level.section("level") + &floors.iter().map(floor).collect::<String>(),
    }
}

/// The value of `level.mesh`. Links are left to keys of their own, which can be edited.
pub(crate) fn stored_parts(mesh: &MeshPlan) -> String {
    base64_lines(&encode(&MeshPlan::new(mesh.parts.clone())))
}

fn mesh_link(own: &MeshLink, words: &Vocabulary<'_>) -> Keys {
    let start = MeshLink::default();
    Keys::default()
        .with("from", words.of(own.from))
        .with("to", words.of(own.to))
        .flag("walkable", [own.walkable, start.walkable])
        .unless("sound_loss", [own.sound_loss, start.sound_loss], or_word("opaque"))
}

fn link(own: &Link) -> Keys {
    let start = Link::default();
    Keys::default()
        .with("from", cell(own.from))
        .with("to", cell(own.to))
        .flag("walkable", [own.walkable, start.walkable])
        .flag("sight", [own.sight, start.sight])
        .unless("sound_loss", [own.sound_loss, start.sound_loss], or_word("opaque"))
}

fn door(own: &Door, words: &Vocabulary<'_>) -> Keys {
    let start = Door::default();
    Keys::default()
        .with_some(
            "cells",
            (!own.cells.is_empty()).then(|| list(own.cells.iter().copied().map(cell))),
        )
        .unless("material", [own.material, start.material], |it| words.of(it))
        .flag("open", [own.open, start.open])
        .flag("locked", [own.locked, start.locked])
        .with_some("key", own.key.map(|it| words.of(it)))
}

fn lamp(own: &Lamp) -> Keys {
    let start = Lamp::default();
    Keys::default()
        .unless("radius", [own.radius, start.radius], number)
        .unless("brightness", [own.brightness, start.brightness], number)
        .flag("on", [own.on, start.on])
        .unless("facing", [own.facing, start.facing], direction)
        .unless("cone", [own.cone_degrees, start.cone_degrees], number)
}

fn patrol(own: &Patrol, words: &Vocabulary<'_>) -> Keys {
    let wait = own.stops[0].wait_seconds;
    let stop = |stop: &Stop| {
        let more = Keys::default().unless("wait", [stop.wait_seconds, wait], number).unless(
            "facing",
            [stop.facing, Vec3::ZERO],
            direction,
        );
        let at = words.of(stop.at);
        if more.is_empty() { at } else { Keys::default().with("at", at).then(more).to_string() }
    };
    Keys::default()
        .with("stops", list(own.stops.iter().map(stop)))
        .unless("wait", [wait, Scalar::ZERO], number)
        .flag("back_and_forth", [own.back_and_forth, false])
}
