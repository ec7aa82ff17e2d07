//! The tables in `docs/profiles.md`, worked out afresh from the built-in rules.

use earwitness::*;

use crate::profiles::{facing_east, player};
use crate::stage::*;

const MANUAL: &str = include_str!("../../../../docs/profiles.md");

#[track_caller]
fn assert_documented(heads: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
    let mut table = format!("\n| {} |\n|{}\n", heads.join(" | "), "---|".repeat(heads.len()));
    table.extend(rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))));
    assert!(MANUAL.replace('\r', "").contains(&table), "docs/profiles.md should have:\n{table}");
}

fn short(value: Scalar) -> String {
    ((value.to_f64() * 100.0).round() / 100.0).to_string()
}

fn list<const N: usize>(values: [Scalar; N]) -> String {
    values.map(short).join(", ")
}

fn code(name: impl std::fmt::Display) -> String {
    format!("`{name}`")
}

/// A row with a cell for each built-in profile.
fn across(label: &str, cell: impl Fn(&Profile) -> Option<String>) -> Vec<String> {
    let cells = Profile::built_in().into_iter().map(|it| cell(&it).unwrap_or("-".into()));
    [label.to_owned()].into_iter().chain(cells).collect()
}

fn heads(first: &str) -> [&str; 5] {
    [first, "`guard`", "`blind_hunter`", "`soldier`", "`civilian`"]
}

fn sound_name(id: SoundId) -> String {
    code(&Rules::default().sound(id).unwrap().name)
}

#[test]
fn the_senses_are_as_documented() {
    let rungs = |it: &Thresholds| list([it.disturbed, it.light_alert, it.alert, it.danger]);
    let ears = |label, cell: &dyn Fn(&Hearing) -> String| {
        across(label, |it| it.hearing.as_ref().map(cell))
    };
    let eyes = |label, cell: fn(Sight) -> Scalar| across(label, |it| it.sight.map(cell).map(short));
    let rows = [
        ears("attunement: range, blur", &|it| list([it.attunement.range, it.attunement.blur])),
        ears("reaction (s)", &|it| short(it.reaction_seconds)),
        ears("thresholds: disturbed, light alert, alert, danger", &|it| rungs(&it.thresholds)),
        ears("the same, once `alert`", &|it| rungs(it.thresholds_at(Alert::Alert))),
        eyes("sight range (m)", |it| it.range.unwrap()),
        eyes("field of view (degrees)", |it| it.fov_degrees),
        eyes("instant range (m)", |it| it.instant_range),
        eyes("fill (s)", |it| it.fill_seconds),
        eyes("looks every (s)", |it| it.every_seconds),
        across("proximity (m)", |it| it.proximity.map(|near| short(near.radius))),
        across("an object out of place", |it| it.sight.and(it.cues.out_of_place).map(code)),
        across("an alarmed ally", |it| it.cues.ally.map(code)),
        across("its cry", |it| it.cues.cry.map(sound_name)),
        across("expiry, calm down, commit (s)", |Profile { memory: it, .. }| {
            Some(list([it.expiry_seconds, it.calm_down_seconds, it.commit_seconds]))
        }),
        across("shrugs off a trick after", |it| {
            Some(it.memory.habituation?.shrug_after.to_string())
        }),
        across("squad: delay (s), range (m), hops", |it| {
            it.squad.map(|it| format!("{}, {}", list([it.delay_seconds, it.range]), it.hops))
        }),
    ];
    assert_documented(&heads("senses and memory"), rows);
}

#[test]
fn the_hunters_are_as_documented() {
    let row = |label, cell: fn(Hunter) -> Option<String>| across(label, |it| cell(it.hunter?));
    let rows = [
        row("investigates from", |it| it.investigate_from.map(code)),
        row("speed, walk speed (m/s)", |it| {
            Some(list([it.speed, it.walk_speed.unwrap_or(it.speed)]))
        }),
        row("turn rate (degrees/s)", |it| it.turn_rate.map(short)),
        row("notice (s)", |it| Some(short(it.notice_seconds))),
        row("stop short (m)", |it| it.investigate_from.map(|_| short(it.stop_short))),
        row("lock (s)", |it| it.attack.map(|_| short(it.lock_seconds))),
        row("attack", |it| it.attack.map(|it| code(it.kind))),
        row("its duration (s), radius (m)", |it| {
            it.attack.map(|it| list([it.duration_seconds, it.radius]))
        }),
        row("only in view", |it| it.attack.map(|it| it.only_in_view.to_string())),
        row("its sound", |it| it.attack?.sound.map(sound_name)),
        row("search duration (s), radius (m)", |it| {
            it.investigate_from.map(|_| list([it.search.duration_seconds, it.search.radius]))
        }),
        row("counter window (s)", |it| Some(short(it.cleared_seconds))),
        row("ignore while cleared", |it| Some(it.ignore_while_cleared.to_string())),
    ];
    assert_documented(&heads("hunter"), rows);
}

#[test]
fn the_sounds_are_as_documented() {
    let row = |sound: Sound| {
        let by = sound.scaled_by;
        let factors = [
            (by.speed, "speed"),
            (by.stance, "stance"),
            (by.equipment, "equipment"),
            (by.surface, "surface"),
        ];
        let factors: Vec<_> = factors.iter().filter(|it| it.0).map(|it| it.1).collect();
        let factors = if factors.is_empty() { "-".into() } else { factors.join(", ") };
        let (name, category, alert) =
            (code(sound.name), code(sound.category), code(sound.alert.unwrap()));
        vec![
            name,
            category,
            short(sound.loudness),
            short(sound.range),
            alert,
            sound.allies.to_string(),
            factors,
        ]
    };
    let heads =
        ["sound", "category", "loudness", "range (m)", "alert", "allies hear it", "scaled by"];
    assert_documented(&heads, Sound::built_in().into_iter().map(row));
}

#[test]
fn the_multipliers_are_as_documented() {
    let stance = |it: Stance| {
        vec![code(it.name), short(it.loudness), short(it.height), short(it.visibility)]
    };
    let heads = ["stance", "loudness", "height (m)", "visibility"];
    assert_documented(&heads, Stance::built_in().into_iter().map(stance));
    let worn = |it: Equipment| vec![code(it.name), short(it.loudness), short(it.concealment)];
    let heads = ["equipment", "loudness", "concealment"];
    assert_documented(&heads, Equipment::built_in().into_iter().map(worn));
    let tiers = SpeedTier::STANDARD.iter().zip(["creep", "walk", "run", "sprint"]);
    let tiers = tiers.map(|(it, pace)| vec![pace.into(), short(it.from), short(it.factor)]);
    assert_documented(&["pace", "from (m/s)", "loudness"], tiers);
}

#[test]
fn earshot_is_as_documented() {
    let rules = Rules::default();
    let row = |label: &str, sound: &Sound, loudness| {
        let earshot =
            |it: &Profile| it.hearing.as_ref()?.earshot(Alert::Free, sound, loudness, Scalar::ZERO);
        across(label, |it| earshot(it).map(|metres| format!("{:.1}", metres.to_f64())))
    };
    let step = |(label, speed, stance, worn): (&str, f64, &str, &[&str])| {
        let mut stage = facing_east("guard", player(point(-99.0, 0.0), stance, worn));
        let mut pose = Pose::new(PLAYER, point(-99.0, 0.0));
        pose.speed = Some(number(speed));
        stage.step(&[pose.into(), Emit::new(SoundId::named("footstep")).by(PLAYER).into()]);
        let Some(Event::Noise { noise, .. }) = stage.world.events().first() else {
            panic!("no step")
        };
        row(label, rules.sound(noise.sound).unwrap(), noise.loudness)
    };
    let steps = [
        ("crouching", 1.5, "crouching", &[][..]),
        ("creeping in soft boots", 0.5, "standing", &["soft_boots"]),
        ("crawling at 0.5 m/s", 0.5, "prone", &[]),
        ("creeping", 0.5, "standing", &[]),
        ("crawling at 1 m/s", 1.0, "prone", &[]),
        ("walking in soft boots", 1.5, "standing", &["soft_boots"]),
        ("walking", 1.5, "standing", &[]),
        ("walking in armour", 1.5, "standing", &["armour"]),
        ("running", 4.0, "standing", &[]),
        ("sprinting", 7.0, "standing", &[]),
    ];
    let others = rules.sounds[1..].iter().map(|it| row(&code(&it.name), it, it.loudness));
    assert_documented(&heads("heard within (m)"), steps.map(step).into_iter().chain(others));
}

#[test]
fn the_time_to_be_spotted_is_as_documented() {
    let row = |(label, metres, speed, stance, worn): (&str, f64, f64, &str, &[&str])| {
        across(label, |profile| {
            let mut spawn = player(point(metres, 0.0), stance, worn);
            let mut pose = Pose::new(PLAYER, spawn.at);
            (spawn.footsteps, pose.speed) = (None, Some(number(speed)));
            let mut stage = facing_east(&profile.name, spawn);
            (0..500).for_each(|_| stage.step(&[pose.into()]));
            let tick = *stage.ticks_of("spotted").first()?;
            Some(format!("{:.1}", f64::from(tick.div_ceil(2)) / 10.0))
        })
    };
    let cases = [
        ("walking at 6 m", 6.0, 1.5, "standing", &[][..]),
        ("walking at 15 m", 15.0, 1.5, "standing", &[]),
        ("crouching along at 15 m", 15.0, 1.5, "crouching", &[]),
        ("crouching still at 15 m", 15.0, 0.0, "crouching", &[]),
        ("prone and still in camouflage at 15 m", 15.0, 0.0, "prone", &["camouflage"]),
    ];
    assert_documented(&heads("spotted after (s)"), cases.map(row));
}

#[test]
fn difficulties_and_assists_are_as_documented() {
    let mut base = Profile::guard();
    base.hunter.as_mut().unwrap().cleared_seconds = Scalar::ONE;
    let settings = |it: &Profile| {
        let (ears, hunter) = (it.hearing.as_ref().unwrap(), it.hunter.unwrap());
        let (fill, expiry) = (it.sight.unwrap().fill_seconds, it.memory.expiry_seconds);
        [
            ears.attunement.range,
            ears.reaction_seconds,
            fill,
            expiry,
            hunter.lock_seconds,
            hunter.cleared_seconds,
        ]
    };
    let row = |name: String, changed: Profile| {
        let pairs = settings(&changed).into_iter().zip(settings(&base));
        [name].into_iter().chain(pairs.map(|(new, old)| short(new / old))).collect()
    };
    let presets = Difficulty::ALL.iter().map(|&it| row(code(it), base.clone().with_difficulty(it)));
    let assists = Assist::ALL.iter().map(|&it| row(code(it), base.clone().with_assist(it)));
    let heads =
        ["multiplies", "hearing range", "reaction", "fill", "expiry", "lock", "counter window"];
    assert_documented(&heads, presets.chain(assists));
}

#[test]
fn the_second_edition_is_as_documented() {
    let profiles = Edition::Two.rules().profiles;
    let row = |label: &str, cell: &dyn Fn(&Profile) -> Option<String>| {
        let cells = profiles.iter().map(|it| cell(it).unwrap_or("-".into()));
        [label.to_owned()].into_iter().chain(cells).collect()
    };
    let factors = |alert| {
        move |profile: &Profile| {
            let it = profile.when.iter().find(|it| it.level == alert)?;
            Some(list([it.speed, it.sight, it.search_duration, it.search_radius]))
        }
    };
    let rows = [
        row("speed (m/s)", &|it| Some(short(it.hunter?.speed))),
        row("wary speed (m/s)", &|it| it.hunter?.wary_speed.map(short)),
        row("search speed (m/s)", &|it| it.hunter?.search.speed.map(short)),
        row("opens a door in (s)", &|it| Some(short(it.hunter?.doors?.open_seconds))),
        row("opens hiding places from", &|it| it.hunter?.search.hiding_places.map(code)),
        row("responders", &|it| Some(it.hunter?.responders?.to_string())),
        row("attack range (m)", &|it| it.hunter?.attack?.range.map(short)),
        row("fetches a guard within (m)", &|it| Some(short(it.hunter?.flight?.fetch))),
        row("squad range (m)", &|it| Some(short(it.squad?.range))),
        row("cry gap (s)", &|it| it.cues.cry.map(|_| short(it.cues.cry_gap_seconds))),
        row("expiry (s)", &|it| Some(short(it.memory.expiry_seconds))),
        row("faint noises that add up", &|it| Some(it.memory.repetition?.count.to_string())),
        row("alert floor, for 180 s", &|it| Some(code(it.memory.floor?.alert))),
        row("at `light_alert`: speed, sight, search duration, radius", &factors(Alert::LightAlert)),
        row("the same, from `alert`", &factors(Alert::Alert)),
    ];
    let names: Vec<_> = profiles.iter().map(|it| code(&it.name)).collect();
    let heads: Vec<_> = ["edition 2"].into_iter().chain(names.iter().map(String::as_str)).collect();
    assert_documented(&heads, rows);
}
