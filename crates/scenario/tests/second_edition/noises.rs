//! Noises that move, last or repeat.

use crate::check;

const LISTENER: &str = "actors.g = { profile = 'own', at = [0, 0], facing = [-1, 0] }";

fn listener(settings: &str) -> String {
    format!(
        "{LISTENER}\nprofiles.own = {{ base = 'guard', hunter = false, sight = false, {settings} }}"
    )
}

#[test]
fn a_noise_that_follows_its_owner_is_heard_where_the_owner_has_got_to() {
    for (follows, heard) in [(true, "{ min = 1 }"), (false, "0")] {
        check(
            10,
            &format!(
                "{}
                sounds.radio = {{ range = 10, lifetime = 20, follows_owner = {follows} }}
                actors.p.at = [30, 0]
                timeline = [
                    {{ at = 0, do = 'emit', actor = 'p', sound = 'radio' }},
                    {{ at = 0, do = 'move', actor = 'p', to = [2, 0], until = 7 }},
                ]
                expect = [{{ event = 'heard', to = 4.5, count = 0 }}, {{ event = 'heard', count = {heard} }}]",
                listener("squad = false")
            ),
        );
    }
}

#[test]
fn a_lasting_noise_is_heard_once_more_for_each_higher_level() {
    // Walking up to it passes `disturbed`, `light_alert` and `alert`. Walking off and back adds nothing.
    for (keeps_listening, count, alert) in [(true, 3, "alert"), (false, 1, "disturbed")] {
        check(
            12,
            &format!(
                "{}
                sounds.bell = {{ range = 20, lifetime = 60 }}
                timeline = [
                    {{ at = 0, do = 'emit', sound = 'bell', origin = [25, 0] }},
                    {{ at = 0, do = 'move', actor = 'g', to = [24, 0], until = 4 }},
                    {{ at = 4, do = 'move', actor = 'g', to = [0, 0], until = 8 }},
                    {{ at = 8, do = 'move', actor = 'g', to = [24, 0], until = 12 }},
                ]
                expect = [{{ event = 'heard', count = {count} }}, {{ actor = 'g', at = 4, alert = '{alert}' }}]",
                listener(&format!("hearing.keeps_listening = {keeps_listening}"))
            ),
        );
    }
}

#[test]
fn faint_noises_add_up_unless_they_are_too_far_apart() {
    for (settings, every, roused_at) in [
        ("{ count = 3, within = 5 }", 2, Some(4)),
        ("{ count = 5, within = 5 }", 2, Some(8)),
        ("{ count = 3, within = 5 }", 6, None),
        ("false", 2, None),
    ] {
        let roused = roused_at.map_or("count = 0".to_owned(), |at| format!("at = {at}"));
        check(
            20,
            &format!(
                "{}
                sounds.tap = {{ range = 10 }}
                timeline = [{{ at = 0, every = {every}, do = 'emit', sound = 'tap', origin = [7, 0] }}]
                expect = [
                    {{ actor = 'g', at = 1, alert = 'disturbed' }},
                    {{ event = 'alert', alert = 'light_alert', {roused} }},
                ]",
                listener(&format!("hearing.reaction = 0, memory.repetition = {settings}"))
            ),
        );
    }
}
