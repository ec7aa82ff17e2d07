use crate::*;

const BODY: ObjectId = ObjectId::named("body");

fn summary(evidence: Option<Evidence>) -> Option<(Sense, Vec3, Alert)> {
    evidence.map(|evidence| (evidence.sense, evidence.point, evidence.alert))
}

#[test]
fn damage_is_evidence_at_the_point_it_came_from() {
    let blow = Damage::new(NPC);
    for (damage, from) in
        [(blow.by(THIEF), 30.), (blow.by(THIEF).coming_from(at(7., 0.)), 7.), (blow, 2.)]
    {
        let mut stage = Stage::new(rules(Profile::new("npc")));
        stage.step(all![npc(1, at(2., 0.)), Spawn::new(THIEF, at(30., 0.)), damage]);
        assert_eq!(summary(stage.belief(1)), Some((Sense::Damage, at(from, 0.), Alert::Danger)));
        assert_eq!(stage.belief(1).unwrap().label, None);
    }
}

#[test]
fn a_trigger_needs_no_sense() {
    let mut stage = Stage::new(rules(Profile::new("npc")));
    stage.step(all![npc(1, Vec3::ZERO), Trigger::new(NPC, at(500., 0.))]);
    assert_eq!(summary(stage.belief(1)), Some((Sense::Trigger, at(500., 0.), Alert::Alert)));
}

#[test]
fn an_object_out_of_place_is_noticed_once_by_each_who_sees_it() {
    let mut stage = Stage::new(rules(watcher()));
    let (towards, away) =
        (npc(1, Vec3::ZERO).facing(at(1., 0.)), npc(2, Vec3::ZERO).facing(at(-1., 0.)));
    stage.step(all![towards, away, Command::out_of_place(BODY, at(6., 0.))]);
    assert_eq!(summary(stage.belief(1)), Some((Sense::OutOfPlace, at(6., 0.), Alert::LightAlert)));
    stage.wait_until(300);
    stage.step(all![Pose::new(ActorId::new(2), Vec3::ZERO).facing(at(1., 0.))]);
    stage.step(all![Command::in_place(BODY)]);
    stage.step(all![Command::out_of_place(BODY, at(6., 0.))]);
    assert_eq!(stage.ticks_of("registered"), [0, 300, 302, 302]);
}

#[test]
fn an_alarm_that_is_seen_spreads_one_step_and_ends_with_its_cause() {
    let wary = with(watcher(), |npc| npc.cues.ally = Some(Alert::Danger));
    let mut stage = Stage::new(rules(wary));
    let cause = with(Trigger::new(NPC, at(-50., 0.)), |cause| cause.confidence = n(0.5));
    stage.step(all![npc(1, Vec3::ZERO), npc(2, at(100., 0.)), npc(3, at(30., 0.)), cause]);
    stage.wait_until(100);
    stage.step(all![Command::teleport(ActorId::new(2), at(15., 0.))]);
    let alarm = stage.belief(2).unwrap();
    assert_eq!(summary(Some(alarm)), Some((Sense::Alarm, Vec3::ZERO, Alert::Alert)));
    assert_eq!((alarm.second_hand, alarm.confidence, alarm.expires), (true, n(0.25), 200));
    stage.wait_until(600);
    assert_eq!(
        (stage.ticks_of("registered"), stage.ticks_of("forgot")),
        (vec![0, 100], vec![200, 200])
    );
}

#[test]
fn a_cry_carries_an_alarm_to_allies_who_do_not_cry_in_turn() {
    let loud = with(listener(), |npc| npc.cues.cry = Some(SoundId::named("shout")));
    let mut stage = Stage::new(rules(loud));
    stage.step(all![npc(1, Vec3::ZERO), npc(2, at(3., 0.)), Trigger::new(NPC, at(-50., 0.))]);
    stage.wait_until(5);
    let alarm = stage.belief(2).unwrap();
    assert_eq!(
        (summary(Some(alarm)), alarm.expires),
        (Some((Sense::Alarm, Vec3::ZERO, Alert::Alert)), 200)
    );
    stage.wait_until(600);
    assert_eq!(stage.ticks_of("noise"), [1]);
}
