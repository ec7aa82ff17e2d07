//! What holds on any mesh: seeded buildings of two storeys, and bakes that have been tampered with.

use earwitness_core::internal::store::hash_bytes;
use earwitness_core::{Scalar, Vec3};
use earwitness_level::internal::{Planner, Surveyor};
use earwitness_level::shapes::{Block, Ramp, Stairs, Wall};
use earwitness_level::{Bake, Level, LevelPlan, MeshLink};

use super::judge::Judge;
use super::{Site, add_door, floor, plan, sized};
use crate::random::Dice;
use crate::{at, at_height, float, number};

fn metres(dice: &mut Dice, least: f64, most: f64) -> f64 {
    least + (most - least) * f64::from(dice.below(1_000)) / 1_000.0
}

/// 20 m square, with an upper floor over half of it.
fn building(dice: &mut Dice) -> LevelPlan {
    let mut parts = vec![floor([0.0, 0.0, 20.0, 20.0], 0.0), floor([10.0, 0.0, 20.0, 20.0], 3.0)];
    parts.push(
        Stairs::new(at(5.0, 2.0), at_height(10.0, 3.0, 2.0), number(1.3)).part("stairs").unwrap(),
    );
    parts.push(
        Ramp::new(at(3.0, 17.0), at_height(10.0, 3.0, 17.0), number(2.0)).part("ramp").unwrap(),
    );
    let mut leaves = Vec::new();
    for index in 0..24 {
        let x = metres(dice, 0.0, 20.0);
        let base = at_height(
            x,
            if x > 10.0 { dice.pick(&[0.0, 3.0]) } else { 0.0 },
            metres(dice, 0.0, 20.0),
        );
        let turn = number(metres(dice, 0.0, 360.0));
        let mut wall = Wall::new(vec![base, base + at(metres(dice, 0.3, 7.0), 0.0).turned(turn)]);
        wall.thickness = number(dice.pick(&[0.0, 0.0, 0.1, 0.4]));
        wall.height = number(dice.pick(&[1.0, 2.5, 3.0]));
        let mut block =
            Block::new(base, at_height(metres(dice, 0.1, 2.0), dice.pick(&[0.2, 0.9, 2.2]), 1.0));
        block.turn_degrees = turn;
        let part = if dice.below(3) == 0 { block.part("block") } else { wall.part("wall") };
        if index < 3 { &mut leaves } else { &mut parts }.push(part.unwrap());
    }
    let mut plan = plan(parts);
    for (index, leaf) in leaves.into_iter().enumerate() {
        add_door(&mut plan, &index.to_string(), leaf);
        plan.doors[index].open = dice.below(2) == 0;
    }
    plan
}

fn somewhere(site: &Site, dice: &mut Dice) -> Vec3 {
    loop {
        let point = site.at(at(metres(dice, 0.0, 20.0), metres(dice, 0.0, 20.0)));
        let grounds = site.nav().grounds_at(point.x, point.z);
        if !grounds.is_empty() {
            return dice.pick(&grounds);
        }
    }
}

#[test]
fn routes_are_legal_alike_both_ways_and_can_be_followed_from_anywhere_along_them() {
    let mut reached = 0;
    let mut warm = Planner::default();
    for seed in 0..12 {
        let dice = &mut Dice::new(seed);
        let mut site = Site::new(building(dice), metres(dice, 0.0, 90.0));
        if seed % 3 == 2 {
            site.size = sized(|it| {
                (it.radius, it.height) =
                    (number(metres(dice, 0.15, 0.5)), number(metres(dice, 1.3, 2.4)))
            });
        }
        let nav = site.nav();
        let judge = Judge::new(&site.level, site.size);
        for _ in 0..15 {
            let [from, to] = [(); 2].map(|()| somewhere(&site, dice));
            let [there, back] = [nav.route(from, to), nav.route(to, from)];
            let lengths = [judge.length(from, &there.waypoints), judge.length(to, &back.waypoints)];
            assert_eq!(there.reaches_goal, back.reaches_goal);
            assert_eq!(nav.can_walk_straight(from, to), nav.can_walk_straight(to, from));
            assert_eq!(there.waypoints.last(), Some(&warm.end_of_route(nav, from, to)));
            assert!(
                !there.reaches_goal || (lengths[0] / lengths[1]).ln().abs() < 0.25,
                "{lengths:?}"
            );
            reached += u32::from(there.reaches_goal);

            let route = warm.plan(nav, from, to, u32::MAX).unwrap();
            assert_eq!(Some(route), Planner::default().plan(nav, from, to, u32::MAX));
            let mut feet = from;
            for &corner in &route.waypoints {
                assert!(
                    Some(&corner) == route.waypoints.last()
                        || nav.point(nav.waypoint(corner).unwrap()) == corner
                );
                while feet != corner {
                    assert!(nav.can_follow(feet, corner), "seed {seed}: {feet} to {corner}");
                    feet = nav.towards(feet, corner, number(0.37));
                    assert_eq!(site.level.ground_below(feet), Some(feet), "seed {seed}");
                }
            }
        }
    }
    assert!(reached > 120, "{reached}");
}

#[test]
fn a_far_route_is_outlined_a_stretch_at_a_time_and_is_too_much_work_for_a_near_plan() {
    // Nine walls that are open at each end in turn, so that the walk crosses the yard ten times.
    let walls = (1..10).map(|index| {
        let [x, z] = [f64::from(3 * index), f64::from(2 * (index % 2))];
        Wall::new(vec![at(x, z), at(x, z + 28.0)]).part("wall").unwrap()
    });
    let site = Site::new(plan(walls.chain([floor([0.0, 0.0, 30.0, 30.0], 0.0)])), 17.0);
    let [mut from, to] = [at(1.5, 29.0), at(28.5, 29.0)].map(|it| site.at(it));
    let mut planner = Planner::default();
    assert_eq!(planner.plan(&site.level, from, to, 512), None);
    let judge = Judge::new(&site.level, site.size);
    let mut rest = Scalar::MAX;
    let mut walked = 0.0;
    while from != to {
        let outline = planner.next_outline(&site.level, from, to, rest).unwrap();
        assert!(outline.rest < rest && outline.end == to && float(outline.to_via) <= 48.0);
        walked += judge
            .length(from, &planner.plan(&site.level, from, outline.via, 1_024).unwrap().waypoints);
        (from, rest) = (outline.via, outline.rest);
    }
    let taut = 8.0 * 26f64.hypot(2.8) + 2.0 * 27f64.hypot(1.4) + 9.0 * 0.2;
    assert!((taut..taut * 1.05).contains(&walked), "{walked} against {taut}");
}

#[test]
fn the_bake_takes_no_notice_of_winding_or_order_and_comes_back_from_its_bytes() {
    let mut plan = building(&mut Dice::new(1));
    let links = [3.0, 9.0]
        .map(|z| MeshLink::new(z.to_string(), at(9.0, z + 2.0), at_height(10.2, 3.0, z + 2.0)));
    plan.mesh.as_mut().unwrap().links.extend(links);
    let level = Level::new(plan.clone()).unwrap();
    let mesh = plan.mesh.as_mut().unwrap();
    mesh.parts.reverse();
    mesh.links.reverse();
    mesh.parts
        .iter_mut()
        .flat_map(|part| &mut part.triangles)
        .step_by(2)
        .for_each(|it| it.swap(0, 1));
    let bytes = Level::new(plan.clone()).unwrap().bake().unwrap().to_bytes();
    assert!(bytes == level.bake().unwrap().to_bytes());
    let loaded = Level::with_bake(plan, &Bake::from_bytes(&bytes).unwrap()).unwrap();
    let [from, to] = [at(1.0, 10.0), at_height(18.0, 3.0, 9.0)];
    assert_eq!(loaded.route(from, to), level.route(from, to));
}

#[test]
fn a_bake_that_has_been_tampered_with_is_refused_or_harmless() {
    let mut plan = plan([floor([0.0, 0.0, 6.0, 3.0], 0.0), floor([3.0, 0.0, 6.0, 3.0], 3.0)]);
    add_door(&mut plan, "door", Wall::new(vec![at(2.0, 0.0), at(2.0, 3.0)]).part("leaf").unwrap());
    plan.mesh.as_mut().unwrap().links.push(MeshLink::new(
        "ladder",
        at(2.8, 1.0),
        at_height(3.2, 3.0, 1.0),
    ));
    let bytes = Level::new(plan.clone()).unwrap().bake().unwrap().to_bytes();
    let [from, to] = [at(1.0, 1.0), at_height(5.0, 3.0, 2.0)];
    let dice = &mut Dice::new(0);
    let mut accepted = 0;
    for _ in 0..1_000 {
        let mut body = bytes[..bytes.len() - 8].to_vec();
        for _ in 0..=dice.below(2) {
            let index = dice.below(body.len() as u32) as usize;
            body[index] ^= 1 << dice.below(8);
        }
        body.extend(hash_bytes(0, &body).to_le_bytes());
        let Ok(mut level) =
            Bake::from_bytes(&body).and_then(|it| Level::with_bake(plan.clone(), &it))
        else {
            continue;
        };
        accepted += 1;
        Planner::default().way(&level, from, to, &|_| Some(Scalar::ONE));
        Surveyor::default().survey(&level, from, 20.into(), &|_| true, 8);
        level.set_door(plan.doors[0].id(), true);
        assert!(level.route(from, to).waypoints.iter().all(|it| it.is_in_bounds()));
    }
    assert!((100..900).contains(&accepted), "{accepted}");
}
