//! Alert floors, area alarms, and what the alert level changes.

use earwitness::Scalar;

use crate::{actor, check, play};

#[test]
fn grave_evidence_keeps_a_guard_on_edge_for_a_time() {
    for (alert, later, floors) in [("uber_alert", "light_alert", 2), ("alert", "free", 0)] {
        check(
            60,
            &format!(
                "profiles.own = {{ base = 'eyes', memory = {{ calm_down = 2, floor.duration = 40 }} }}
                actors.g = {{ profile = 'own', at = [0, 0] }}
                timeline = [{{ at = 0, do = 'trigger', actor = 'g', point = [5, 0], alert = '{alert}' }}]
                expect = [
                    {{ actor = 'g', from = 15, to = 39.9, alert = '{later}' }},
                    {{ actor = 'g', from = 50, alert = 'free' }},
                    {{ event = 'alert_floor', count = {floors} }},
                ]"
            ),
        );
    }
}

#[test]
fn an_alarm_reaches_its_own_side_within_its_area_until_it_is_called_off() {
    check(
        90,
        "actors.near = { profile = 'eyes', at = [0, 0] }
        actors.far = { profile = 'eyes', at = [100, 0] }
        actors.rival = { profile = 'eyes', at = [0, 40], faction = 'rival' }
        timeline = [
            { at = 1, do = 'alarm', origin = [0, 0], radius = 50, duration = 600, point = [9, 9] },
            { at = 40, do = 'alarm', alert = 'free' },
        ]
        expect = [
            { actor = 'near', from = 1, to = 39.9, alert = 'alert' },
            { actor = 'near', at = 2, belief = [9, 9] },
            { actor = 'near', at = 90, alert = 'free' },
            { actor = 'far', alert = 'free' },
            { actor = 'rival', alert = 'free' },
        ]",
    );
}

/// A guard whose speed, sight and search double at `alert`, held at a level.
fn guard_at(alert: &str, patrol: &str) -> String {
    format!(
        "profiles.own.hearing = {{}}
        profiles.own.sight = {{ range = 20, fill = 4, far = 1, still = 1 }}
        profiles.own.hunter = {{ speed = 1, notice = 0, attack = false, search = {{ duration = 3, radius = 0 }} }}
        profiles.own.when.alert = {{ speed = 2, sight = 2, search_duration = 2 }}
        actors.g = {{ profile = 'own', at = [0, 0], facing = [1, 0], patrol = {patrol} }}
        timeline = [{{ at = 0, do = 'alert', actor = 'g', alert = '{alert}' }}]"
    )
}

#[test]
fn speed_sight_and_search_change_with_the_alert_level() {
    for (alert, factor) in [("light_alert", 1), ("alert", 2), ("danger", 2)] {
        let world = play(1, &guard_at(alert, "[[0, 0], [50, 0]]"));
        assert_eq!(actor(&world, "g").mind().unwrap().intent().speed, Scalar::from_int(factor));

        let meter = f64::from(factor) / 8.0;
        let expect = format!(
            "{{ actor = 'g', at = 0.5, target = 'p', awareness = {meter}, within = 0.03 }}"
        );
        check(
            1,
            &format!("{}\nactors.p.at = [5, 0]\nexpect = [{expect}]", guard_at(alert, "'none'")),
        );

        let call = "timeline = [{ at = 0, do = 'trigger', actor = 'g', point = [0.5, 0], alert = 'light_alert' },";
        let world = play(1, &guard_at(alert, "'none'").replace("timeline = [", call));
        let mind = actor(&world, "g").mind().unwrap();
        assert_eq!(mind.state_until().unwrap() - mind.state_since(), 60 * factor as u32);
    }
}
