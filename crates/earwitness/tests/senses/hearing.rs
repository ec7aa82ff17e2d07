use crate::*;

fn with_knock(profile: Profile, change: impl FnOnce(&mut Sound)) -> Rules {
    let mut rules = rules(profile);
    let mut knock = rules.sound(KNOCK).unwrap().clone();
    change(&mut knock);
    rules.add_sound(knock);
    rules
}

fn results(events: &[Event]) -> Vec<HearingResult> {
    let heard = |event| if let Event::Heard { result, .. } = event { Some(result) } else { None };
    events.iter().copied().filter_map(heard).collect()
}

#[test]
fn evidence_registers_a_reaction_time_after_it_is_heard_and_lasts_from_then() {
    let slow = with(listener(), |npc| npc.hearing.as_mut().unwrap().reaction_seconds = n(0.3));
    let mut stage = Stage::new(rules(slow));
    stage.step(all![npc(1, Vec3::ZERO), Emit::new(KNOCK).at(at(5., 0.))]);
    stage.wait_until(400);
    let ticks = ["heard", "registered", "forgot", "alert"].map(|name| stage.ticks_of(name));
    assert_eq!(ticks, [vec![0], vec![3], vec![203], vec![3, 103, 203, 303]]);
}

#[test]
fn a_long_noise_is_heard_once_by_whoever_comes_in_reach_while_it_lives() {
    let mut stage = Stage::new(with_knock(listener(), |bell| bell.lifetime_seconds = n(1.)));
    stage.step(all![npc(1, at(30., 0.)), npc(2, at(30., 0.)), Emit::new(KNOCK).at(Vec3::ZERO)]);
    stage.wait_until(8);
    stage.step(all![Command::teleport(NPC, at(10., 0.))]);
    stage.wait_until(10);
    stage.step(all![Command::teleport(ActorId::new(2), at(10., 0.))]);
    assert_eq!(stage.ticks_of("heard"), [8]);
}

#[test]
fn a_noise_along_a_segment_is_heard_from_its_nearest_point() {
    let mut stage = Stage::new(rules(listener()));
    let whine = Emit::new(KNOCK).at(at(-100., 3.)).along_to(at(100., 3.));
    let heard = results(&stage.step(all![npc(1, at(70., 0.)), npc(2, at(104., 0.)), whine]));
    let heard: Vec<_> = heard.iter().map(|result| (result.point, result.distance)).collect();
    assert_eq!(heard, [(at(70., 3.), n(3.)), (at(100., 3.), n(5.))]);
}

#[test]
fn belief_goes_to_the_real_place_at_once_by_a_slide_or_never() {
    for (seconds, expected) in
        [(Some(0.), [10., 10., 10.]), (Some(1.), [2., 6., 10.]), (None, [2., 2., 2.])]
    {
        let mut stage =
            Stage::new(with_knock(listener(), |hit| hit.feel_to_real_seconds = seconds.map(n)));
        stage.step(all![
            npc(1, Vec3::ZERO),
            Emit::new(KNOCK).at(at(2., 0.)).really_from(at(10., 0.))
        ]);
        let believed = [0, 5, 30].map(|tick| {
            stage.wait_until(tick + 1);
            stage.belief(1).unwrap().point
        });
        assert_eq!(believed, expected.map(|x| at(x, 0.)), "{seconds:?}");
    }
}

#[test]
fn both_places_carry_the_same_blur() {
    let vague = with(listener(), |npc| npc.hearing = Some(Hearing::default()));
    let mut stage = Stage::new(rules(vague));
    let shot = Emit::new(KNOCK).at(at(10., 0.)).really_from(at(0., 40.));
    let offset = results(&stage.step(all![npc(1, Vec3::ZERO), shot]))[0].point - at(10., 0.);
    assert_ne!(offset, Vec3::ZERO);
    assert_eq!(stage.belief(1).unwrap().point, at(0., 40.) + offset);
}

#[test]
fn blur_stops_short_of_a_wall() {
    let vague = with(listener(), |npc| npc.hearing.as_mut().unwrap().attunement.blur = n(40.));
    let mut stage = Stage::on(rules(vague), LevelPlan::from_rows(&["........#......."]));
    stage.step(all![npc(1, at(0.5, 0.5))]);
    for _ in 0..50 {
        let point = results(&stage.step(all![Emit::new(KNOCK).at(at(7.5, 0.5))]))[0].point;
        assert!(point.x < n(8.) && stage.world.level().contains(point), "{point}");
    }
}

#[test]
fn sound_arrives_from_the_way_round() {
    let plan = LevelPlan::from_rows(&["...#...", "...#...", "...#...", "...#...", "......."]);
    let mut stage = Stage::on(rules(listener()), plan);
    let events = stage.step(all![npc(1, at(4.5, 0.5)), Emit::new(KNOCK).at(at(2.5, 0.5))]);
    assert!(results(&events)[0].direction.z > n(0.9), "it comes up the wall, not through it");
}

#[test]
fn a_masker_is_masked_by_the_others_and_stops_when_told() {
    let mut stage =
        Stage::new(with_knock(listener(), |hum| (hum.masks, hum.lifetime_seconds) = (true, n(9.))));
    let near = Emit::new(KNOCK).by(THIEF).at(at(2., 0.));
    let events = stage.step(all![
        npc(1, Vec3::ZERO),
        Spawn::new(THIEF, Vec3::ZERO),
        near,
        Emit::new(KNOCK).at(at(8., 0.))
    ]);
    let numbers = |events: &[Event]| {
        results(events)
            .iter()
            .map(|result| format!("{} {}", result.power, result.masking))
            .collect::<Vec<_>>()
    };
    assert_eq!(numbers(&events), ["0.9 0.6"]);
    assert_eq!(numbers(&stage.step(all![Command::stop_sound(KNOCK, Some(THIEF))])), ["0.6 0"]);
    assert_eq!(stage.ticks_of("stopped"), [1]);
}

#[test]
fn every_miss_has_a_reason_on_request() {
    let wary = with(listener(), |npc| npc.hearing.as_mut().unwrap().thresholds.disturbed = n(0.2));
    let mut rules = rules(wary);
    let hum =
        with(Sound::new("hum"), |hum| (hum.range, hum.masks, hum.alert) = (n(1.), true, None));
    let hum = rules.add_sound(hum);
    rules.relations.push(FactionPair::new("guild", "town", Relation::Neutral));
    let mut stage = Stage::on(rules, LevelPlan::from_rows(&[".#.........................."]));
    let on_side = |id, side| npc(id, at(3.5, 0.5)).in_faction(FactionId::named(side));
    stage.world.set_tracing(Tracing::All);
    stage.step(all![
        on_side(1, "guild"),
        on_side(2, "guild"),
        on_side(3, "town"),
        npc(4, at(0.5, 0.5)),
        npc(5, at(10.5, 0.5)),
        npc(6, at(21.5, 0.5)),
        npc(7, at(26.5, 0.5)),
        npc(8, at(5.5, 0.5)),
        npc(9, at(5.5, 0.5)),
        Command::set_senses(ActorId::new(8), false),
        Emit::new(KNOCK).by(NPC),
        Emit::new(hum).at(at(10.5, 0.5)),
    ]);
    let mut misses: Vec<_> = (stage.world.verdicts().iter())
        .filter_map(
            |verdict| if let Verdict::Hearing(verdict) = verdict { Some(verdict) } else { None },
        )
        .filter(|verdict| verdict.noise.sound == KNOCK)
        .map(|verdict| (verdict.listener, verdict.miss.map_or("heard", Miss::name)))
        .collect();
    misses.sort();
    let expected = "own ally neutral blocked masked below_threshold out_of_reach senses_off heard";
    assert_eq!(misses.iter().map(|miss| miss.1).collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn allies_hear_a_sound_that_is_meant_for_them_but_nobody_hears_their_own() {
    let mut stage = Stage::new(with_knock(listener(), |call| call.allies = true));
    stage.step(all![npc(1, Vec3::ZERO), npc(2, at(1., 0.)), Emit::new(KNOCK).by(NPC)]);
    assert_eq!([1, 2].map(|id| stage.belief(id).is_some()), [false, true]);
}

#[test]
fn a_noise_is_judged_at_the_level_that_the_tick_began_with() {
    let jumpy = with(listener(), |npc| {
        let ear = npc.hearing.as_mut().unwrap();
        ear.thresholds_when = vec![ThresholdsWhen::new(Alert::Alert, ear.thresholds)];
        ear.thresholds.disturbed = n(0.3);
    });
    let mut stage = Stage::new(rules(jumpy));
    let (loud, faint) = (Emit::new(KNOCK).at(at(1., 0.)), Emit::new(KNOCK).at(at(18., 0.)));
    stage.step(all![npc(1, Vec3::ZERO), loud, faint]);
    stage.step(all![faint]);
    assert_eq!(stage.ticks_of("heard"), [0, 1]);
}

#[test]
fn a_trick_found_empty_earns_less_each_time_and_is_forgiven_in_time() {
    let wise = with(listener(), |npc| npc.memory.habituation = Some(Habituation::default()));
    let mut stage = Stage::new(rules(wise));
    stage.step(all![npc(1, Vec3::ZERO)]);
    let mut try_trick = |tick| {
        stage.wait_until(tick);
        stage.step(all![Emit::new(KNOCK).at(at(4., 0.))]);
        let belief = stage.belief(1).unwrap();
        stage.step(all![Command::searched(NPC)]);
        format!("{} {}", belief.confidence, belief.alert)
    };
    let earned = [10, 20, 30, 2500].map(&mut try_trick);
    assert_eq!(earned, ["0.8 alert", "0.4 alert", "0.2 disturbed", "0.4 alert"]);
}
