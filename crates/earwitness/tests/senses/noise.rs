use crate::*;

fn walker(stride: f64) -> Stage {
    let mut stage = Stage::new(rules(listener()));
    stage
        .step(all![Spawn::new(THIEF, Vec3::ZERO).with_footsteps(Footsteps::new(KNOCK, n(stride)))]);
    stage
}

#[test]
fn loudness_is_the_product_of_every_multiplier_that_applies() {
    let mut rules = rules(listener());
    rules.speed_tiers = SpeedTier::STANDARD.to_vec();
    let mut plan = LevelPlan::default();
    plan.add_material(with(Material::new("floor"), |floor| floor.loudness = n(2.)));
    let mut stage = Stage::on(rules, plan);
    let worn = ["soft_boots", "armour"].map(EquipmentId::named).to_vec();
    stage.step(all![
        with(Spawn::new(THIEF, Vec3::ZERO), |thief| thief.equipment = worn).with_charges(1),
        Emit::new(KNOCK).by(THIEF).scaled(n(4.)),
        Emit::new(SoundId::named("collision")).by(THIEF),
        Emit::distraction(KNOCK, THIEF, at(5., 0.)),
        // Poses and stances apply before noises, whatever the order given.
        Pose::new(THIEF, at(0.3, 0.)),
        Command::set_stance(THIEF, StanceId::PRONE),
    ]);
    let [knock, clatter, lure] = stage.noises()[..] else { panic!("{:?}", stage.log) };
    let Factors { speed, stance, equipment, surface, scale, .. } = knock.factors;
    assert_eq!(format!("{speed} {stance} {equipment} {surface} {scale}"), "1.5 0.5 0.9 2 4");
    assert_eq!(format!("{} {}", knock.loudness, knock.radius), "5.4 108");
    assert_eq!((clatter.loudness, lure.loudness), (n(2.), n(2.)), "the surface alone applies");
}

#[test]
fn the_built_in_sounds_cover_the_seven_categories() {
    for &category in Category::ALL.iter().filter(|&&category| category != Category::Other) {
        let sound = Rules::default().sound(SoundId::named(category.name())).cloned();
        assert_eq!(sound.map(|sound| sound.category), Some(category));
    }
}

#[test]
fn a_footstep_comes_with_each_stride_walked() {
    let mut stage = walker(0.7);
    (1..=21).for_each(|tick| _ = stage.step(all![Pose::new(THIEF, at(f64::from(tick) * 0.1, 0.))]));
    assert_eq!(stage.ticks_of("noise"), [7, 14, 21]);
}

#[test]
fn a_teleport_neither_adds_to_the_speed_of_a_step_nor_takes_it_away() {
    let mut stage =
        Stage::new(with(rules(listener()), |it| it.speed_tiers = SpeedTier::STANDARD.to_vec()));
    stage.step(all![Spawn::new(THIEF, Vec3::ZERO).with_footsteps(Footsteps::new(KNOCK, n(0.3)))]);
    stage.step(all![Pose::new(THIEF, at(0.3, 0.)), Command::teleport(THIEF, at(50., 0.))]);
    let [step] = stage.noises()[..] else { panic!("{:?}", stage.log) };
    assert_eq!((step.origin, step.factors.speed), (at(0.3, 0.), n(1.5)));
}

#[test]
fn changing_gait_keeps_the_part_of_a_stride_already_walked() {
    let mut stage = walker(1.);
    let gait = |stride| Command::set_footsteps(THIEF, Some(Footsteps::new(KNOCK, n(stride))));
    let walk = |x| Pose::new(THIEF, at(x, 0.));
    stage.step(all![walk(0.9)]);
    stage.step(all![gait(2.), walk(1.9)]);
    stage.step(all![walk(2.)]);
    stage.step(all![walk(3.9)]);
    stage.step(all![gait(0.5), walk(4.)]);
    stage.step(all![Command::set_footsteps(THIEF, None), walk(9.)]);
    assert_eq!(stage.ticks_of("noise"), [3, 5]);
}

#[test]
fn one_long_move_has_a_footstep_where_each_stride_ended() {
    let mut stage = walker(1.25);
    stage.step(all![Pose::new(THIEF, at(4., 0.))]);
    let origins: Vec<_> = stage.noises().iter().map(|noise| noise.origin).collect();
    assert_eq!(origins, [1.25, 2.5, 3.75].map(|x| at(x, 0.)));
}

#[test]
fn a_teleport_a_jump_and_a_ride_make_no_footsteps() {
    let mut stage = walker(0.5);
    stage.step(all![Command::teleport(THIEF, at(10., 0.))]);
    stage.step(all![with(Pose::new(THIEF, at(12., 0.)), |pose| pose.on_ground = false)]);
    stage.step(all![with(Pose::new(THIEF, at(14., 0.)), |pose| pose.speed = Some(n(0.)))]);
    stage.step(all![with(Pose::new(THIEF, at(14., 0.)), |pose| pose.speed = Some(n(5.)))]);
    assert_eq!(stage.ticks_of("noise"), [4], "only walking on the spot against the platform does");
}

#[test]
fn the_shortest_stride_makes_no_footsteps_while_standing_still() {
    let mut stage = walker(1e-9);
    assert_eq!(stage.step(all![Pose::new(THIEF, Vec3::ZERO)]), []);
}

#[test]
fn a_posed_surface_is_under_the_owner_and_nowhere_else() {
    let mut stage = walker(1.);
    stage.step(all![
        with(Pose::new(THIEF, at(2., 0.)), |pose| pose.surface = Some(MaterialId::WALL)),
        Emit::new(KNOCK).by(THIEF).at(at(2., 9.)),
    ]);
    let surfaces: Vec<_> = stage.noises().iter().map(|noise| noise.material).collect();
    assert_eq!(surfaces, [MaterialId::WALL, MaterialId::WALL, MaterialId::FLOOR]);
}

#[test]
fn a_footstep_keeps_its_surface_through_a_teleport_on_the_same_tick() {
    let mut stage = walker(1.);
    stage.step(all![
        Pose::new(THIEF, at(1., 0.)).on_surface(MaterialId::WALL),
        Command::teleport(THIEF, at(50., 0.))
    ]);
    assert_eq!(stage.noises()[0].material, MaterialId::WALL);
}

#[test]
fn a_noises_id_owes_nothing_to_other_noises() {
    let knock = Emit::new(KNOCK).at(at(1., 1.));
    let ids = |commands: &[Command]| {
        let mut stage = Stage::new(rules(listener()));
        stage.step(commands);
        let own = stage.noises().into_iter().filter(|noise| noise.origin == at(1., 1.));
        own.map(|noise| noise.id.number()).collect::<Vec<_>>()
    };
    let (alone, repeated) = (ids(all![knock]), ids(all![knock.at(at(0., 0.)), knock, knock]));
    assert_eq!(alone[0], repeated[0]);
    assert_ne!(repeated[0], repeated[1]);
    assert!(repeated.iter().all(|&id| id < 1 << 53));
}

#[test]
fn a_distraction_spends_a_charge_and_is_refused_without_one() {
    let mut stage = Stage::new(rules(listener()));
    let throw = Emit::distraction(KNOCK, THIEF, at(5., 0.));
    stage.step(all![npc(1, Vec3::ZERO), Spawn::new(THIEF, at(0., 50.)).with_charges(1), throw]);
    let refusal = stage.step(all![throw]);
    assert!(matches!(refusal[..], [Event::Rejected { reason: Rejection::NoCharges, .. }]));
    assert_eq!((stage.noises()[0].owner, stage.noises()[0].cost), (Some(THIEF), 1));
    assert_eq!(
        stage.belief(1).map(|belief| (belief.point, belief.label)),
        Some((at(5., 0.), None))
    );
}
