//! The second edition's hunters.

use earwitness_behaviour::{Choosing, Doors, Flight, Hunter};
use earwitness_core::{Alert, Scalar, SoundId};

use super::Role;
use crate::rules::built_in::{hundredths, with};
use crate::{Profile, WhenAlert};

pub(super) fn equip(profile: &mut Profile, role: Role) {
    let Some(hunter) = &mut profile.hunter else { return };
    hunter.spacing = hundredths(90);
    hunter.watches = true;
    hunter.persists = true;
    hunter.pursuit_seconds = 5.into();
    hunter.choosing = Some(Choosing::default());
    hunter.search.spreads = true;
    match role {
        Role::Guard => {
            keep_order(hunter);
            hunter.wary_speed = Some(hundredths(130));
            profile.when = when_alert([8, 12]);
        }
        Role::Soldier => {
            keep_order(hunter);
            hunter.responders = Some(4);
            hunter.attack.iter_mut().for_each(|attack| attack.range = Some(25.into()));
            profile.when = when_alert([12, 20]);
        }
        Role::Dog => {
            hunter.speed = 5.into();
            hunter.walk_speed = Some(hundredths(180));
            hunter.turn_rate = Some(540.into());
            hunter.notice_seconds = hundredths(50);
            hunter.search.speed = Some(hundredths(250));
            hunter.search.hiding_places = Some(Alert::LightAlert);
            profile.when = when_alert([8, 12]);
        }
        Role::Civilian => {
            hunter.doors = Some(doors());
            hunter.walk_speed = Some(hunter.speed);
            hunter.speed = hundredths(350);
            hunter.turn_rate = Some(360.into());
            hunter.notice_seconds = Scalar::ONE;
            hunter.flight = Some(with(|flight: &mut Flight| flight.fetch = 30.into()));
        }
        Role::Own | Role::BlindHunter | Role::Camera => {}
    }
}

fn doors() -> Doors {
    with(|doors: &mut Doors| {
        doors.open_seconds = hundredths(80);
        doors.sound = Some(SoundId::named("door"));
    })
}

fn keep_order(hunter: &mut Hunter) {
    hunter.doors = Some(doors());
    hunter.responders = Some(3);
    hunter.search.speed = Some(2.into());
    hunter.search.hiding_places = Some(Alert::Alert);
}

/// Once it knows that somebody is there, it searches 20 m for 50 s, whatever it does for a noise.
fn when_alert([radius, seconds]: [u32; 2]) -> alloc::vec::Vec<WhenAlert> {
    let mut wary = WhenAlert::new(Alert::LightAlert);
    wary.speed = hundredths(110);
    wary.sight = hundredths(115);
    let mut alert = WhenAlert::new(Alert::Alert);
    alert.speed = hundredths(140);
    alert.sight = hundredths(150);
    alert.search_radius = Scalar::ratio(20, radius);
    alert.search_duration = Scalar::ratio(50, seconds);
    alloc::vec![wary, alert]
}
