//! A mind driven by hand, at ten ticks a second.

use earwitness_core::{ActorId, Alert, Scalar, Sound, Tick, TickRate, Vec3};
use earwitness_perception::internal::{Chooser, HeardEvidence, Mind, StoredEvidence};
use earwitness_perception::{
    Contact, Evidence, Filing, HearingResult, MAX_EVIDENCE, Memory, Replace, Sense,
};

const RATE: TickRate = TickRate::new(10);

fn n(value: f64) -> Scalar {
    Scalar::from_f64(value).unwrap()
}

fn clue(x: f64, alert: Alert, confidence: f64) -> StoredEvidence {
    StoredEvidence::new(Sense::Trigger, Vec3::ground(n(x), 0), alert).with_confidence(n(confidence))
}

fn sighting(target: u64, x: f64) -> StoredEvidence {
    clue(x, Alert::Alert, 1.).of_target(ActorId::new(target), Vec3::ZERO, Contact::Full)
}

#[derive(Default)]
struct Subject {
    mind: Mind,
    memory: Memory,
}

impl Subject {
    fn learn(&mut self, tick: Tick, trace: StoredEvidence) -> Filing {
        self.mind.register(&trace.lasting(tick, 200), &self.memory, RATE, tick).filing
    }

    fn hear_of(&mut self, tick: Tick, trace: StoredEvidence) -> Filing {
        self.mind.register(&trace.reported(), &self.memory, RATE, tick).filing
    }

    fn belief(&self, tick: Tick) -> Evidence {
        self.mind.belief().unwrap().at(tick)
    }

    /// The belief's x, uncertainty and confidence.
    fn numbers(&self, tick: Tick) -> String {
        let Evidence { point, uncertainty, confidence, .. } = self.belief(tick);
        format!("{} {uncertainty} {confidence}", point.x)
    }
}

#[test]
fn confidence_falls_in_a_straight_line_to_expiry() {
    let mut npc = Subject::default();
    assert_eq!(npc.learn(10, clue(5., Alert::Alert, 0.8)), Filing::Believed);
    assert_eq!([10, 60, 110].map(|tick| npc.numbers(tick)), ["5 0 0.8", "5 0 0.6", "5 0 0.4"]);
    assert_eq!([209, 210].map(|tick| npc.mind.expire(tick)), [0, 1]);
}

#[test]
fn compatible_evidence_combines() {
    let mut npc = Subject::default();
    npc.learn(0, clue(0., Alert::Alert, 0.8).with_uncertainty(n(3.)));
    let filing = npc.learn(100, clue(4., Alert::Disturbed, 0.5).with_uncertainty(n(1.)));
    // The surer piece pulls 3 / (3 + 1) of the way, and doubts multiply: 1 - 0.6 x 0.5.
    assert_eq!((filing, npc.numbers(100).as_str()), (Filing::Combined, "3 0.75 0.7"));
    assert_eq!((npc.belief(100).expires, npc.belief(100).alert), (300, Alert::Alert));
    assert_eq!(npc.mind.pieces().len(), 1);
}

#[test]
fn a_run_of_vague_noises_never_adds_up_to_certainty() {
    let mut npc = Subject::default();
    for stride in 0..20 {
        npc.learn(stride, clue(f64::from(stride), Alert::Alert, 0.5).with_uncertainty(n(2.)));
    }
    let Evidence { point, uncertainty, .. } = npc.belief(20);
    assert_eq!(uncertainty, n(1.));
    assert!(point.is_within(uncertainty, Vec3::ground(19, 0)), "{point}");
}

#[test]
fn an_exact_point_that_a_vague_one_moves_is_exact_no_longer() {
    let mut npc = Subject::default();
    npc.learn(0, clue(0., Alert::Alert, 1.));
    npc.learn(0, clue(4., Alert::Alert, 1.).with_uncertainty(n(4.)));
    assert_eq!(npc.numbers(0), "2 2 1");
}

#[test]
fn evidence_on_another_storey_does_not_combine() {
    let mut npc = Subject::default();
    npc.learn(0, clue(0., Alert::Alert, 0.8).with_uncertainty(n(9.)));
    let above =
        |y| StoredEvidence::new(Sense::Trigger, Vec3::new(n(0.), n(y), n(0.)), Alert::Disturbed);
    assert_eq!(npc.learn(0, above(2.)), Filing::KeptBehind);
    assert_eq!(npc.learn(0, above(-1.5).with_uncertainty(n(9.))), Filing::Combined);
    assert_eq!(npc.belief(0).point.y, n(-1.5), "a height is never averaged");
}

#[test]
fn strength_is_level_first_and_then_confidence_now() {
    let mut npc = Subject::default();
    npc.learn(0, clue(0., Alert::LightAlert, 0.8));
    assert_eq!(npc.learn(0, clue(50., Alert::Disturbed, 1.)), Filing::KeptBehind);
    assert_eq!(npc.learn(0, clue(100., Alert::LightAlert, 0.5)), Filing::KeptBehind);
    assert_eq!(npc.learn(100, clue(150., Alert::LightAlert, 0.5)), Filing::Replaced);
    assert_eq!(npc.learn(100, clue(200., Alert::Alert, 0.1)), Filing::Replaced);
}

#[test]
fn weaker_evidence_widens_the_belief_but_never_moves_it() {
    let mut npc = Subject::default();
    npc.learn(0, clue(0., Alert::Alert, 0.75));
    npc.learn(0, clue(16., Alert::Disturbed, 0.25));
    // Half the gap, times the rival's share of the confidence.
    assert_eq!(npc.numbers(0), "0 2 0.75");
    (0..200).for_each(|_| _ = npc.learn(0, clue(16., Alert::Disturbed, 0.25)));
    assert_eq!((npc.belief(0).point, npc.mind.pieces().len()), (Vec3::ZERO, 2));
    assert!(npc.belief(0).uncertainty <= n(16.));
}

#[test]
fn the_policy_picks_who_replaces() {
    for (policy, weaker, stronger) in [
        (Replace::Stronger, Filing::KeptBehind, Filing::Replaced),
        (Replace::Newest, Filing::Replaced, Filing::Replaced),
        (Replace::Never, Filing::KeptBehind, Filing::KeptBehind),
    ] {
        let mut npc = Subject::default();
        npc.memory.replace = policy;
        npc.learn(0, clue(0., Alert::Alert, 0.5));
        assert_eq!(npc.learn(1, clue(50., Alert::Disturbed, 0.5)), weaker, "{policy}");
        assert_eq!(npc.learn(2, clue(100., Alert::Danger, 0.5)), stronger, "{policy}");
    }
}

#[test]
fn in_the_commit_time_only_a_higher_level_replaces() {
    let mut npc = Subject::default();
    npc.memory.commit_seconds = n(2.);
    npc.learn(0, clue(0., Alert::LightAlert, 0.4));
    assert_eq!(npc.learn(19, clue(50., Alert::LightAlert, 0.6)), Filing::KeptBehind);
    assert_eq!(npc.learn(20, clue(100., Alert::LightAlert, 0.6)), Filing::Replaced);
    assert_eq!(npc.learn(21, clue(150., Alert::Alert, 0.1)), Filing::Replaced);
}

#[test]
fn a_spotted_target_beats_any_sound_until_it_is_lost() {
    let mut npc = Subject::default();
    npc.memory.commit_seconds = n(0.5);
    npc.learn(0, clue(50., Alert::Danger, 1.));
    assert_eq!(npc.learn(1, sighting(7, 0.)), Filing::Replaced);
    assert_eq!(npc.learn(9, clue(100., Alert::Danger, 1.)), Filing::KeptBehind);
    assert_eq!(npc.learn(9, clue(1., Alert::Danger, 1.)), Filing::Known);
    npc.learn(10, sighting(7, 20.));
    assert_eq!(npc.numbers(15), "20 0 1");
    npc.mind.lose_contact(Chooser::Memory, ActorId::new(7), &npc.memory, 15);
    assert_eq!(npc.belief(15).point.x, n(100.), "the newer of the two graver noises");
}

#[test]
fn a_lost_target_fades_like_any_other_evidence() {
    let mut npc = Subject::default();
    npc.learn(10, sighting(7, 20.));
    npc.learn(10, clue(100., Alert::Alert, 0.9));
    npc.mind.lose_contact(Chooser::Memory, ActorId::new(7), &npc.memory, 11);
    assert_eq!(npc.numbers(110), "20 0 0.5");
    assert_eq!(npc.learn(110, clue(150., Alert::Alert, 0.6)), Filing::Replaced);
}

#[test]
fn different_labels_never_combine() {
    let mut npc = Subject::default();
    npc.learn(0, sighting(1, 0.));
    npc.learn(0, sighting(2, 0.));
    let labels: Vec<_> = npc.mind.pieces().iter().map(|piece| piece.at(0).label).collect();
    assert_eq!(labels, [1, 2].map(|id| Some(ActorId::new(id))));
}

#[test]
fn a_full_memory_drops_its_weakest_and_falls_back_on_its_strongest() {
    let mut npc = Subject::default();
    for (index, confidence) in [0.9, 0.3, 0.8, 0.2, 0.5, 0.6].into_iter().enumerate() {
        npc.learn(0, clue(index as f64 * 50., Alert::Alert, confidence));
    }
    assert_eq!(npc.mind.pieces().len(), MAX_EVIDENCE);
    assert_eq!(npc.learn(0, clue(-50., Alert::Alert, 0.1)), Filing::Dropped);
    assert_eq!(npc.learn(0, clue(-50., Alert::Alert, 0.4)), Filing::KeptBehind);
    let mut order = Vec::new();
    while npc.mind.belief().is_some() {
        order.push(npc.belief(0).confidence);
        npc.mind.forget(0, |index, _| index == 0);
    }
    assert_eq!(order, [0.9, 0.8, 0.6, 0.5, 0.4, 0.3].map(n));
}

#[test]
fn the_level_only_rises_on_evidence_and_falls_a_step_at_a_time() {
    let mut npc = Subject::default();
    npc.learn(0, clue(0., Alert::Alert, 1.));
    npc.learn(50, clue(50., Alert::Disturbed, 1.));
    let mut falls = Vec::new();
    for tick in 50..1000 {
        let before = npc.mind.alert();
        npc.mind.calm_down(&npc.memory, RATE, tick);
        falls.extend((npc.mind.alert() != before).then_some((tick, npc.mind.alert())));
    }
    assert_eq!(falls, [(150, Alert::LightAlert), (250, Alert::Disturbed), (350, Alert::Free)]);
}

#[test]
fn half_hearing_a_noise_does_not_deafen_to_a_graver_report_of_it() {
    let mut npc = Subject::default();
    npc.learn(5, clue(1., Alert::Disturbed, 0.3));
    let report = clue(0., Alert::Alert, 0.6).lasting(0, 200).reported();
    assert_eq!(npc.mind.register(&report, &npc.memory, RATE, 10).filing, Filing::Combined);
    assert_eq!((npc.mind.alert(), npc.belief(10)), (Alert::Alert, report.at(10)));
}

#[test]
fn a_vague_report_does_not_blur_what_was_heard_clearly() {
    let mut npc = Subject::default();
    npc.learn(0, clue(0., Alert::Alert, 0.9));
    let vague = clue(3., Alert::Alert, 0.7).with_uncertainty(n(4.));
    assert_eq!(npc.hear_of(10, vague.lasting(2, 200)), Filing::Known);
    assert_eq!(npc.hear_of(110, vague.lasting(100, 200)), Filing::Combined, "its own has faded");
    assert_eq!(npc.numbers(110), "3 4 0.665");
}

#[test]
fn a_graver_report_of_where_a_target_was_raises_the_level_and_leaves_the_point() {
    let mut npc = Subject::default();
    npc.learn(8, sighting(7, 20.));
    npc.mind.lose_contact(Chooser::Memory, ActorId::new(7), &npc.memory, 9);
    let stale = clue(0., Alert::Danger, 1.).of_target(ActorId::new(7), Vec3::ZERO, Contact::Full);
    assert_eq!(npc.hear_of(10, stale.lasting(0, 200)), Filing::Combined);
    let Evidence { point, alert, second_hand, expires, .. } = npc.belief(10);
    assert_eq!((point.x, alert, second_hand, expires), (n(20.), Alert::Danger, true, 200));
}

#[test]
fn a_second_shot_does_not_start_the_slide_again() {
    let mut result = HearingResult::default();
    (result.power, result.alert) = (n(0.5), Alert::Alert);
    let shot =
        HeardEvidence::new(&Sound::new("impact"), &result).sliding_to(Vec3::ground(16, 0), 8);
    let mut npc = Subject::default();
    let believed = (0..12).map(|tick| {
        if tick % 2 == 0 {
            npc.learn(tick, shot);
        }
        npc.belief(tick).point.x.to_f64().round()
    });
    assert_eq!(
        believed.collect::<Vec<_>>(),
        [0., 2., 4., 6., 8., 10., 12., 14., 16., 16., 16., 16.]
    );
}

#[test]
fn an_echo_of_a_report_adds_nothing() {
    let mut npc = Subject::default();
    let report = clue(0., Alert::Alert, 0.5).lasting(0, 200).reported();
    let mut hear = |tick| npc.mind.register(&report, &npc.memory, RATE, tick).filing;
    assert_eq!([hear(10), hear(20)], [Filing::Believed, Filing::Known]);
    assert_eq!((npc.numbers(100).as_str(), npc.belief(100).expires), ("0 0 0.25", 200));
}

#[test]
fn following_a_target_does_what_registering_the_look_would() {
    let mut random = earwitness_core::Random::new(0, [0, 0]);
    let (mut subject, mut followed) = (Subject::default(), 0);
    for tick in 0..5_000 {
        let [target, x, level, contact] = [8, 40, 3, 4].map(|bound| random.below(bound) as usize);
        let alert = [Alert::Disturbed, Alert::Alert, Alert::Danger][level];
        let contact = [Contact::None, Contact::Partial, Contact::Full, Contact::Full][contact];
        let look =
            clue(x as f64, alert, 1.).of_target(ActorId::new(target as u64), Vec3::ZERO, contact);
        let (before, mut quick) = (subject.mind, subject.mind);
        let filing = subject.learn(tick, look);
        if quick.follow(&look.lasting(tick, 200), tick) {
            assert!(matches!(filing, Filing::Combined | Filing::KeptBehind));
            assert_eq!(quick, subject.mind);
            followed += 1;
        } else {
            assert_eq!(quick, before);
        }
        subject.mind.forget(tick, |_, _| random.below(16) == 0);
    }
    assert!(followed > 500, "{followed}");
}
