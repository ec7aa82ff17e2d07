//! The gallery's mission. A small budget stands in for a clock.

use earwitness::{ActorId, Vec3};
use earwitness_fairness::route::{Report, Request, find};

use super::{deeds, proved, shut};
use crate::gallery;

fn upstairs(x: f64, z: f64, settings: &[&str]) -> Report {
    let mint = gallery("mint/mint", &[&["duration=1", "tick_rate=10"], settings].concat());
    let mut request = Request::new("thief", Vec3::from_f64([x, 3.0, z]).unwrap());
    request.budget = 15_000_000;
    request.horizon_seconds = Some(40.into());
    find(&mint, &request).unwrap()
}

#[test]
fn the_archive_is_reached_through_its_doors() {
    assert!(deeds(proved(&upstairs(23.5, 9.5, &[]))).contains(&"opens the door archive".into()));
}

#[test]
fn the_strongroom_is_shut_by_a_lock_and_then_by_its_sentry() {
    let report = upstairs(36.5, 6.5, &[]);
    let doors: Vec<_> = shut(&report).doors.iter().map(|it| (&it.name[..], it.is_locked)).collect();
    assert_eq!(doors, [("hatch", true)]);
    let report = upstairs(36.5, 6.5, &["level.doors.strongroom.locked=false"]);
    assert_eq!(shut(&report).sentries[0].by, ActorId::named("hale"));
}
