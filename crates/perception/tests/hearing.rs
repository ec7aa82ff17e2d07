//! The gate, the blur and the ladder, with no world.

use earwitness_core::{Alert, Random, Scalar, Sound, Vec3};
use earwitness_perception::internal::thresholds_in_hundredths;
use earwitness_perception::{Attunement, Hearing, Miss, Source, ThresholdsWhen, hear};

fn n(value: f64) -> Scalar {
    Scalar::from_f64(value).unwrap()
}

fn at(x: f64, z: f64) -> Vec3 {
    Vec3::ground(n(x), n(z))
}

/// The level that a sound of range 100 reaches, or why it reaches none.
fn judge(ear: &Hearing, sound: &Sound, distance: f64, masking: f64) -> Result<Alert, Miss> {
    let source = Source::new(Vec3::ZERO, n(100.0), sound.loudness);
    let (result, miss) = ear.judge(Alert::Free, sound, &source, n(distance), n(masking));
    miss.map_or(Ok(result.alert), Err)
}

fn sound(alert: Alert) -> Sound {
    let mut sound = Sound::new("test");
    (sound.range, sound.alert) = (n(100.0), Some(alert));
    sound
}

#[test]
fn each_attunement_hears_to_its_reach_and_no_farther() {
    for (name, reach) in
        [("Keen", 60.), ("sharp", 48.), ("AVERAGE", 40.), ("dull", 30.), ("oblivious", 20.)]
    {
        let ear = Attunement::from_name(name).unwrap();
        let hears =
            |x| hear(at(x, 0.), ear, Source::new(Vec3::ZERO, n(40.), n(1.)), None, || 0).is_some();
        assert!(hears(reach) && !hears(reach + 0.001), "{name}");
    }
    assert_eq!(Attunement::from_name("kean"), None);
}

#[test]
fn a_callers_distance_counts_but_never_below_the_straight_line() {
    let hears = |x, distance| {
        let source = Source::new(Vec3::ZERO, n(40.), n(1.));
        hear(at(x, 0.), Attunement::AVERAGE, source, Some(n(distance)), || 0).is_some()
    };
    assert!(hears(5., 40.));
    assert!(!hears(5., 41.));
    assert!(!hears(41., 5.));
}

#[test]
fn blur_fills_an_ellipse_along_the_line_and_keeps_the_height() {
    // Halfway to its reach, an average ear is out by up to 5 m along the line and 1.75 m across.
    let origin = Vec3::new(n(12.), n(0.), n(16.));
    let (mut longest, mut widest, mut inner) = (0f64, 0f64, 0i32);
    for listener in 0..4000 {
        let mut random = Random::new(0, [listener, 1]);
        let source = Source::new(origin, n(40.), n(1.));
        let point = hear(Vec3::ZERO, Attunement::AVERAGE, source, None, || random.bits()).unwrap();
        let [x, y, z] = (point - origin).to_f64();
        let (along, across) = ((0.6 * x + 0.8 * z) / 5., (0.8 * x - 0.6 * z) / 1.75);
        assert!(y == 0. && along.hypot(across) <= 1.000_001);
        (longest, widest) = (longest.max(along.abs()), widest.max(across.abs()));
        inner += i32::from(along.hypot(across) < 0.5);
    }
    assert!(longest > 0.97 && widest > 0.97);
    // The inner ellipse is a quarter of the area; 110 is four standard deviations.
    assert!((inner - 1000).abs() < 110, "{inner}");
}

#[test]
fn a_stuck_generator_still_gives_a_point() {
    let source = Source::new(at(20., 0.), n(40.), n(1.));
    assert_eq!(
        hear(Vec3::ZERO, Attunement::DULL, source, None, || 0x7fff_7fff),
        Some(source.position)
    );
}

#[test]
fn the_margin_picks_the_rung_and_the_sound_caps_it() {
    let ear = Hearing::default();
    let rows = [
        (Alert::UberAlert, 30., Alert::UberAlert),
        (Alert::UberAlert, 30.01, Alert::LightAlert),
        (Alert::UberAlert, 60., Alert::LightAlert),
        (Alert::UberAlert, 60.01, Alert::Disturbed),
        (Alert::UberAlert, 100., Alert::Disturbed),
        (Alert::Disturbed, 0., Alert::Disturbed),
        (Alert::Danger, 75., Alert::Danger),
        (Alert::Danger, 75.01, Alert::Disturbed),
    ];
    for (own, distance, reached) in rows {
        assert_eq!(judge(&ear, &sound(own), distance, 0.), Ok(reached), "{own} at {distance}");
    }
}

#[test]
fn a_danger_sound_that_misses_a_high_danger_threshold_is_only_alert() {
    let mut ear = Hearing::default();
    ear.thresholds.danger = n(0.9);
    assert_eq!(judge(&ear, &sound(Alert::Danger), 20., 0.), Ok(Alert::Alert));
}

#[test]
fn every_miss_has_its_reason() {
    let (mut ear, mut knock) = (Hearing::default(), sound(Alert::Alert));
    ear.thresholds.disturbed = n(0.2);
    assert_eq!(judge(&ear, &knock, 101., 0.), Err(Miss::OutOfReach));
    assert_eq!(judge(&ear, &knock, 81., 0.5), Err(Miss::BelowThreshold));
    assert_eq!(judge(&ear, &knock, 50., 0.31), Err(Miss::Masked));
    assert_eq!(judge(&ear, &knock, 50., 0.3), Ok(Alert::Disturbed));
    assert_eq!(ear.earshot(Alert::Free, &knock, n(1.), n(0.3)).unwrap().to_string(), "50");
    knock.loudness = n(0.19);
    assert_eq!(judge(&ear, &knock, 0., 0.), Err(Miss::BelowThreshold));
    assert_eq!(ear.earshot(Alert::Free, &knock, knock.loudness, n(0.)), None);
    knock.alert = None;
    assert_eq!(judge(&ear, &knock, 0., 0.), Err(Miss::Background));
}

#[test]
fn a_boosted_sound_reaches_its_level_through_masking_but_not_past_reach() {
    let (mut ear, mut siren) = (Hearing::default(), sound(Alert::Danger));
    (ear.thresholds.danger, siren.power_boost, siren.loudness) = (n(0.9), true, n(0.1));
    assert_eq!(judge(&ear, &siren, 10., 5.), Ok(Alert::Danger));
    assert_eq!(judge(&ear, &siren, 10.01, 0.), Err(Miss::OutOfReach));
}

#[test]
fn overrides_apply_from_their_level_up_to_the_next() {
    let table = |disturbed| thresholds_in_hundredths([disturbed, 40, 70, 25]);
    let mut ear = Hearing::default();
    ear.thresholds = table(30);
    ear.thresholds_when = vec![
        ThresholdsWhen::new(Alert::Danger, table(10)),
        ThresholdsWhen::new(Alert::LightAlert, table(20)),
    ];
    let lowest: Vec<_> =
        Alert::ALL.iter().map(|&level| ear.thresholds_at(level).disturbed).collect();
    assert_eq!(lowest, [0.3, 0.3, 0.2, 0.2, 0.2, 0.1].map(n));
}
