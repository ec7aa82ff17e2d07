//! Materials, and twins of them that differ in one property. A cache that overlooks a property
//! shows only when a cell changes in nothing else.

use earwitness::limits::MAX_SOUND_LOSS;
use earwitness::{LevelPlan, Material, MaterialId, Scalar};
use earwitness_core::internal::store::fields;

use crate::dice::Dice;

pub(super) const FLOOR: u8 = 0;
pub(super) const WALL: u8 = 1;
pub(super) const LADDER: u8 = 2;

/// One property of a material.
pub(crate) struct Property {
    /// As it is stored.
    pub(crate) name: &'static str,
    change: fn(&mut Dice, &mut Material),
}

pub(crate) const PROPERTIES: [Property; 9] = [
    Property { name: "solid", change: |_, it| it.solid = !it.solid },
    Property { name: "walkable", change: |_, it| it.walkable = !it.walkable },
    Property { name: "opaque", change: |_, it| it.opaque = !it.opaque },
    Property { name: "height", change: |dice, it| it.height = Some(dice.length(3, 20)) },
    Property { name: "concealment", change: |dice, it| it.concealment = dice.factor(1, 10) },
    Property {
        name: "sound_loss",
        change: |dice, it| it.sound_loss = dice.maybe(70, |dice| sound_loss(dice, 100)),
    },
    Property { name: "loudness", change: |dice, it| it.loudness = dice.factor(2, 20) },
    Property { name: "light", change: |dice, it| it.light = Some(dice.fraction()) },
    Property { name: "ladder", change: |_, it| it.ladder = !it.ladder },
];

pub(super) fn add_materials(dice: &mut Dice, plan: &mut LevelPlan) {
    let mut ladder = Material::new("ladder");
    ladder.ladder = true;
    plan.add_material(ladder);
    for index in 0..4 {
        let mut material = Material::new(format!("material {index}"));
        material.solid = dice.one_in(2);
        material.walkable = material.solid == dice.one_in(8);
        material.opaque = material.solid != dice.one_in(4);
        material.height = dice.maybe(30, |dice| dice.length(3, 20));
        material.concealment = dice.maybe(30, |dice| dice.factor(1, 10)).unwrap_or_default();
        material.sound_loss = dice.maybe(85, |dice| sound_loss(dice, 100));
        material.loudness = dice.factor(2, 20);
        material.light = dice.maybe(30, Dice::fraction);
        plan.add_material(material);
    }
    for property in &PROPERTIES {
        let any = dice.index(plan.materials.len());
        let original = dice.pick(&[FLOOR.into(), FLOOR.into(), WALL.into(), any]);
        let mut twin = plan.materials[original].clone();
        twin.name = format!("other {}", property.name);
        (property.change)(dice, &mut twin);
        plan.add_material(twin);
    }
}

pub(super) fn sound_loss(dice: &mut Dice, most_tenths: i32) -> Scalar {
    dice.maybe(70, |dice| dice.setting(0, most_tenths, MAX_SOUND_LOSS)).unwrap_or_default()
}

/// One of the plan's materials that differs from `material` in a single property.
pub(super) fn twin(dice: &mut Dice, plan: &LevelPlan, material: &Material) -> Option<MaterialId> {
    let twins = plan.materials.iter().filter(|it| sole_difference(material, it).is_some());
    dice.any(&twins.collect::<Vec<_>>()).map(|twin| twin.id())
}

/// The property in which two materials differ, if there is just one.
pub(crate) fn sole_difference(one: &Material, other: &Material) -> Option<&'static str> {
    let [one, other] = [one, other].map(fields);
    let differs = |name: &&str| {
        let [one, other] = [&one, &other].map(|all| all.iter().find(|it| it.path == *name));
        one != other
    };
    let mut names = PROPERTIES.iter().map(|property| property.name).filter(differs);
    names.next().filter(|_| names.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stored_property_is_varied() {
        let stored = fields(&Material::default()).into_iter().map(|field| field.path);
        let stored: Vec<_> = stored.filter(|path| path != "name").collect();
        assert_eq!(stored, PROPERTIES.map(|property| property.name));
    }
}
