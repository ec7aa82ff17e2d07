use std::ops::ControlFlow;

use earwitness_core::internal::store::{checksum, decode, encode, hash_bytes};
use earwitness_core::{Random, Scalar};
use earwitness_level::{Bake, BakeError, BakeProgress, Lamp, Level, LevelPlan};

use super::{DOOR, Site};
use crate::number;

fn bake(plan: &LevelPlan) -> Bake {
    Bake::new(plan, &mut |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn winding_order_and_useless_triangles_change_no_bit() {
    let site = Site::two_rooms(17, "wood");
    let mut untidy = site.clone();
    untidy.parts().reverse();
    let doubled = untidy.parts()[2].clone();
    untidy.parts().push(doubled);
    for part in untidy.parts() {
        part.triangles.iter_mut().step_by(3).for_each(|triangle| triangle.swap(0, 1));
        part.triangles.extend([[0, 0, 5], [1, 1, 1]]);
    }
    let in_one_line = [0, 1_000, 2_000].map(|x| earwitness_core::Vec3::ground(x, 0));
    untidy.parts().push(earwitness_level::MeshPart::new("", in_one_line.into(), vec![[0, 1, 2]]));
    untidy.plan.materials.swap(2, 3);
    assert_eq!(bake(&untidy.plan).to_bytes(), bake(&site.plan).to_bytes());
}

#[test]
fn a_stored_bake_and_a_stored_plan_give_the_same_level() {
    let site = Site::two_rooms(17, "wood");
    let made = site.level();
    let file = made.bake().unwrap().to_bytes();
    let plan: LevelPlan = decode(&encode(&site.plan)).unwrap();
    assert_eq!(checksum(&plan), checksum(&site.plan));
    let loaded = Level::with_bake(plan, &Bake::from_bytes(&file).unwrap()).unwrap();
    assert_eq!(loaded.bake().unwrap().checksum(), made.bake().unwrap().checksum());
    let [from, to] = [[3.0, 0.0, 8.0], [17.0, 0.0, 8.0]].map(|it| site.at(it));
    assert!(made.sound_distance(from, to).is_some());
    assert_eq!(loaded.sound_distance(from, to), made.sound_distance(from, to));
}

#[test]
fn a_bake_fits_until_something_that_it_read_changes() {
    let site = Site::two_rooms(17, "wood");
    let bake = bake(&site.plan);
    let fits = |change: fn(&mut Site)| {
        let mut site = site.clone();
        change(&mut site);
        let built = Level::with_bake(site.plan.clone(), &bake).map(drop);
        assert_eq!(built, if bake.fits(&site.plan) { Ok(()) } else { Err(BakeError::OtherLevel) });
        built.is_ok()
    };
    assert!(fits(|it| it.plan.lamps.push(Lamp::new("lamp", it.at([1.0; 3])))));
    assert!(fits(|it| it.plan.materials[3].loudness = number(2.0)));
    assert!(fits(|it| it.plan.doors[0].open = true));
    assert!(!fits(|it| it.plan.materials[3].sound_loss = Some(number(6.0))));
    assert!(!fits(|it| it.parts()[1].points[7].x += number(0.002)));
    assert!(!fits(|it| it.parts()[1].door = Some(DOOR)));
}

#[test]
fn progress_rises_to_one_and_can_stop_the_bake_at_any_call() {
    let plan = Site::two_rooms(17, "wood").plan;
    let mut shares = Vec::new();
    let note = &mut |progress: BakeProgress| {
        shares.push(progress.share);
        ControlFlow::Continue(())
    };
    Bake::new(&plan, note).unwrap();
    assert!(shares.len() > 10 && shares.is_sorted() && shares.last() == Some(&Scalar::ONE));
    for last in (1..shares.len()).step_by(shares.len() / 6) {
        let mut calls = 0;
        let stop = &mut |_| {
            calls += 1;
            if calls == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert_eq!(Bake::new(&plan, stop).unwrap_err(), BakeError::Cancelled);
        assert_eq!(calls, last);
    }
}

#[test]
fn damaged_bytes_are_refused_and_forged_ones_cause_no_panic() {
    let site = Site::two_rooms(17, "wood");
    let file = bake(&site.plan).to_bytes();
    let problem = |bytes: &[u8]| Bake::from_bytes(bytes).unwrap_err().to_string();
    assert!(problem(b"v 0 0 0").ends_with("another kind of file"));
    assert!(problem(&file[..8]).ends_with("damaged or cut short"));
    assert!(problem(&file[..file.len() - 1]).ends_with("damaged or cut short"));

    let random = &mut Random::new(5, [0, 0]);
    let mut opened = 0;
    for _ in 0..300 {
        let mut forged = file[..file.len() - 8].to_vec();
        let at = 12 + random.below(forged.len() as u32 - 12) as usize;
        forged[at] ^= 1 << random.below(8);
        assert!(Bake::from_bytes(&[&forged, &file[forged.len()..]].concat()).is_err());
        forged.extend(hash_bytes(0, &forged).to_le_bytes());
        let level =
            Bake::from_bytes(&forged).and_then(|it| Level::with_bake(site.plan.clone(), &it));
        if let Ok(level) = level {
            opened += 1;
            let [from, to] = [[3.0, 0.0, 8.0], [17.0, 0.0, 8.0]].map(|it| site.at(it));
            assert_eq!(level.sound_distance(from, to), level.sound_distance(to, from));
            level.route(from, to);
        }
    }
    assert!(opened > 50, "{opened}");
}
