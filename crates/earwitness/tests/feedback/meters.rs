use earwitness::feedback::{Icon, MaskingWindow, Presentation, Previewer, SurfaceWarning};

use super::*;

#[test]
fn the_limit_is_the_threshold_plus_the_distance_plus_the_masking() {
    let (mut world, mut previewer) = (world(at(0.5, 2.5), at(10.5, 2.5)), Previewer::default());
    let step = previewer.footstep(&world, THIEF, at(10.5, 2.5), n(2.)).unwrap();
    assert_eq!((step.is_heard, step.listener), (false, Some(GUARD)));
    assert_near(step.limit.unwrap(), 0.2 + 10. / 20.);
    assert_near(step.fill(), 0.6 / 0.7);

    world.step(&[Emit::new(PUMP).at(at(2.5, 2.5)).into()]);
    let step = previewer.footstep(&world, THIEF, at(10.5, 2.5), n(2.)).unwrap();
    assert_near(step.masking, 0.5 - 2. / 20.);
    assert_near(step.limit.unwrap(), 0.7 + 0.4);
    let window = MaskingWindow::all(&world).next().unwrap();
    assert_eq!((Some(window.noise), window.since, window.until), (step.masked_by, 1, 31));
    assert_near(window.seconds_left, 2.9);
}

#[test]
fn a_preview_names_who_would_hear_and_see() {
    let (world, mut previewer) = (world(at(0.5, 2.5), at(8.5, 2.5)), Previewer::default());
    let preview = previewer.preview(&world, &[Emit::new(KNOCK).by(THIEF).into()]);
    assert_eq!(preview.hearers_of(THIEF).map(|heard| heard.listener).collect::<Vec<_>>(), [GUARD]);
    assert_eq!(preview.watchers_of(THIEF).count(), 1);
    assert_eq!(preview.meter(THIEF).unwrap().fill(), Scalar::ONE);

    let sealed_off = [Command::teleport(THIEF, at(1.5, 4.5)), Emit::new(KNOCK).by(THIEF).into()];
    let preview = previewer.preview(&world, &sealed_off);
    assert_eq!(preview.hearers_of(THIEF).count() + preview.watchers_of(THIEF).count(), 0);
    assert_eq!(preview.meter(THIEF).unwrap().limit, None);
}

#[test]
fn loud_ground_is_announced_before_it_is_reached() {
    let world = world(at(0.5, 2.5), at(6.5, 4.5));
    let warning = SurfaceWarning::ahead(&world, THIEF, at(11., 4.5)).unwrap();
    assert_eq!((warning.material, warning.loudness), (MaterialId::named("gravel"), n(2.)));
    assert!((1.5..=1.625).contains(&warning.distance.to_f64()));
    assert_eq!(SurfaceWarning::ahead(&world, THIEF, at(7.9, 4.5)), None);
    assert_eq!(SurfaceWarning::ahead(&world, GUARD, at(9., 4.9)), None, "a wall is in the way");
}

#[test]
fn a_noise_its_hearing_and_its_registration_each_have_a_cue() {
    let mut world = world(at(8.5, 2.5), at(0.5, 2.5));
    let settings = with(Presentation::default(), |settings| settings.haptic_scale = n(0.5));
    world.step(&[Emit::new(KNOCK).by(THIEF).into()]);
    let mut cues: Vec<_> = settings.cues(&world).collect();
    for _ in 0..3 {
        world.step(&[]);
        cues.extend(settings.cues(&world));
    }
    let keys: Vec<_> = cues.iter().map(|cue| &*cue.caption.key).collect();
    assert_eq!(keys, ["sound.knock", "heard", "registered.hearing", "alert.light_alert"]);
    assert_eq!(
        (cues[0].icon, cues[0].actor, cues[0].ring.radius),
        (Icon::Noise, Some(THIEF), n(20.))
    );
    assert_near(cues[0].haptic.strength, 0.25);
    assert_eq!(cues[2].point, at(0.5, 2.5));
}
