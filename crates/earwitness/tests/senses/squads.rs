use crate::*;

fn squad_of(profile: Profile, hops: u32) -> Stage {
    let squad = with(Squad::default(), |squad| (squad.range, squad.hops) = (n(10.), hops));
    Stage::new(rules(with(profile, |npc| npc.squad = Some(squad))))
}

fn line(count: u64) -> Vec<Command> {
    (1..=count).map(|id| npc(id, at(id as f64 * 10., 0.)).into()).collect()
}

#[test]
fn a_report_goes_hop_by_hop_and_keeps_its_point_tick_and_expiry() {
    let mut stage = squad_of(Profile::new("npc"), 2);
    let cause = with(Trigger::new(NPC, at(0., 7.)), |cause| cause.uncertainty = n(3.));
    stage.step(&[&line(4)[..], all![cause]].concat());
    stage.wait_until(101);
    assert_eq!(stage.ticks_of("registered"), [0, 10, 20]);
    let (own, told) = (stage.belief(1).unwrap(), stage.belief(3).unwrap());
    assert_eq!(with(told, |told| told.second_hand = false), own);
    assert!(told.second_hand && stage.belief(4).is_none());
    stage.wait_until(300);
    assert_eq!(stage.ticks_of("forgot"), [200; 3]);
}

#[test]
fn a_report_never_comes_back_to_the_one_who_began_it() {
    let mut stage = squad_of(Profile::new("npc"), 8);
    stage.step(&[&line(3)[..], all![Trigger::new(NPC, at(0., 7.))]].concat());
    stage.step(all![Command::searched(NPC)]);
    stage.wait_until(100);
    assert_eq!([1, 2, 3].map(|id| stage.belief(id).is_some()), [false, true, true]);
}

#[test]
fn a_report_stays_within_its_squad_and_side_and_must_be_worth_making() {
    let mut stage = squad_of(Profile::new("npc"), 1);
    stage.step(all![
        npc(1, Vec3::ZERO),
        npc(2, at(1., 0.)),
        with(npc(3, at(1., 0.)), |other| other.squad = SquadId::named("night shift")),
        npc(4, at(1., 0.)).in_faction(FactionId::PLAYER),
        with(Trigger::new(NPC, at(50., 0.)), |slight| slight.alert = Alert::LightAlert),
    ]);
    stage.step(all![Trigger::new(NPC, at(0., 50.))]);
    stage.wait_until(50);
    let pieces = [2, 3, 4].map(|id| stage.world.mind(ActorId::new(id)).unwrap().evidence().count());
    assert_eq!(pieces, [1, 0, 0]);
}

#[test]
fn a_mate_ends_up_with_the_place_where_the_target_was_last_seen() {
    let mut stage = squad_of(watcher(), 1);
    let back_turned = npc(2, at(-5., 0.)).facing(at(-1., 0.));
    stage.step(all![
        npc(1, Vec3::ZERO).facing(at(1., 0.)),
        back_turned,
        Spawn::new(THIEF, at(5., 0.))
    ]);
    (1..=35)
        .for_each(|tick| _ = stage.step(all![Pose::new(THIEF, at(5. + f64::from(tick) / 4., 0.))]));
    stage.step(all![Command::remove(THIEF)]);
    stage.wait_until(60);
    let told = stage.belief(2).unwrap();
    assert_eq!((told.point, told.label, told.contact), (at(13.75, 0.), Some(THIEF), Contact::None));
}

#[test]
fn a_reporter_who_is_silenced_in_time_tells_nobody() {
    for silence in [Command::set_senses(NPC, false), Command::remove(NPC)] {
        let mut stage = squad_of(Profile::new("npc"), 1);
        stage.step(&[&line(2)[..], all![Trigger::new(NPC, at(0., 7.))]].concat());
        stage.wait_until(10);
        stage.step(&[silence]);
        assert_eq!(stage.belief(2), None);
    }
}
