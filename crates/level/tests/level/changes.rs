use earwitness_core::internal::store::{decode, encode};
use earwitness_core::{DoorId, LampId, MaterialId, Scalar, Vec3};
use earwitness_level::internal::{LevelChanges, Nav, Revision, Versioned, reference_sight};
use earwitness_level::{Acoustics, Cell, Door, Level, Material};

use crate::random::Dice;
use crate::{level, plan};

const GATE: DoorId = DoorId::named("gate");

fn gated() -> Level {
    let mut plan = plan(&[&["..."]]);
    plan.doors.push(Door::new("gate", vec![Cell::new(1, 0)], MaterialId::WALL));
    Level::new(plan).unwrap()
}

fn versions(level: &Level) -> (Revision, u64) {
    (level.revision(), Nav::of(level).version())
}

#[test]
fn changing_back_equals_never_changing_and_copies_are_left_alone() {
    let original = gated();
    let mut level = original.clone();
    assert!(level.set_door(GATE, true));
    assert!(level.is_walkable(Cell::new(1, 0)) && !original.is_walkable(Cell::new(1, 0)));
    assert!(level.revision() != original.revision() && Nav::of(&level).version() != 0);
    level.set_cell(Cell::new(0, 0), MaterialId::WALL);
    level.set_door(GATE, false);
    level.set_cell(Cell::new(0, 0), MaterialId::FLOOR);
    assert_eq!(
        (level.changes(), versions(&level)),
        (&LevelChanges::default(), (original.revision(), 0))
    );
}

#[test]
fn the_revision_moves_for_any_change_in_space_and_the_walk_version_only_for_walking() {
    let mut level = gated();
    let first = level.revision();
    level.set_cell(Cell::new(1, 0), MaterialId::named("felt"));
    assert_eq!(versions(&level), (first, 0));
    level.set_cell(Cell::new(2, 0), MaterialId::named("felt"));
    assert!(level.revision() != first && Nav::of(&level).version() == 0);
    level.set_cell(Cell::new(0, 0), MaterialId::named("water"));
    assert_ne!(Nav::of(&level).version(), 0);
    level.set_door(GATE, true);
    assert_eq!(level.material_in(Cell::new(1, 0)).unwrap().name, "felt");
}

/// Bars differ from floor only in being solid, which moves a source that is just inside them.
#[test]
fn a_kept_sound_field_follows_a_change_that_leaves_sound_loss_alone() {
    let mut plan = plan(&[&["......", "......"]]);
    let mut bars = Material::new("bars");
    bars.solid = true;
    plan.add_material(bars);
    let mut level = Level::new(plan).unwrap();
    let origin = Vec3::ground(Scalar::ratio(9, 8), 1);
    let ear = Vec3::ground(Scalar::ratio(11, 2), 1);
    let mut warm = Acoustics::default();
    warm.set_source(&level, origin, 20.into());
    assert_eq!(warm.arrival(&level, ear).unwrap().distance, Scalar::ratio(35, 8));
    for row in 0..2 {
        level.set_cell(Cell::new(1, row), MaterialId::named("bars"));
    }
    assert_eq!(warm.arrival(&level, ear).unwrap().distance, Scalar::ratio(36, 8));
}

#[test]
fn unknown_things_change_nothing() {
    let mut level = gated();
    assert!(!level.set_door(DoorId::named("hatch"), true));
    assert!(!level.set_lamp(LampId::named("torch"), true));
    assert!(!level.set_cell(Cell::new(3, 0), MaterialId::WALL));
    assert!(!level.set_cell(Cell::new(0, 0), MaterialId::named("lava")));
    assert_eq!(level.changes(), &Default::default());
}

#[test]
fn changes_to_another_level_are_refused() {
    let mut other = gated();
    other.set_door(GATE, true);
    let error = level(&["..."]).with_changes(other.changes()).unwrap_err();
    assert_eq!(error.to_string(), "`level.changes` name a door that the level does not have");
}

#[test]
fn stored_changes_restore_a_level_over_any_others() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let original = dice.level(80, 300);
        let [saved, other] = [(); 2].map(|()| {
            let mut level = original.clone();
            for door in &original.plan().doors {
                level.set_door(door.id(), dice.below(2) == 0);
                level.set_cell(dice.cell(&original), door.material);
            }
            level
        });
        let loaded = other.with_changes(&decode(&encode(saved.changes())).unwrap()).unwrap();
        assert_eq!((loaded.changes(), versions(&loaded)), (saved.changes(), versions(&saved)));
        for _ in 0..100 {
            let (a, b) = (dice.point(&saved), dice.point(&saved));
            assert_eq!(loaded.surface_at(a), saved.surface_at(a), "seed {seed}");
            assert_eq!(loaded.sight(a, b), reference_sight(&saved, a, b), "seed {seed}");
        }
    }
}
