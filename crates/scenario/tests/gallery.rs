//! Each gallery scenario passes as written, and fails with any rule that it shows switched off.

use std::path::Path;

use earwitness_scenario::{Outcome, Overrides, Scenario};

fn load(name: &str, overrides: &Overrides) -> Scenario {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../scenarios/{name}.toml"));
    Scenario::load(path, overrides).unwrap_or_else(|problem| panic!("{problem}"))
}

fn play(name: &str, overrides: &Overrides) -> Outcome {
    let scenario = load(name, overrides);
    // Only the run is in question here. The program's tests check the `[[fair]]` entries.
    scenario.check().judged(&scenario, |_, _| Ok(()))
}

#[track_caller]
fn assert_rests_on(name: &str, settings: &[&str]) {
    let outcome = play(name, &Overrides::default());
    assert!(outcome.passed() && outcome.warnings.is_empty(), "{outcome:#?}");
    let is_idle = |setting: &&&str| play(name, &Overrides::default().set(setting)).passed();
    let idle: Vec<_> = settings.iter().filter(is_idle).collect();
    assert!(idle.is_empty(), "{name} still passes with {idle:?}");
}

#[test]
fn the_first_scenario_rests_on_the_throw_and_the_guard() {
    assert_rests_on("first", &["actors.thief.charges=0", "actors.guard.profile='civilian'"]);
}

#[test]
fn the_caretaker_rests_on_surfaces_masking_and_the_ladder() {
    assert_rests_on(
        "caretaker",
        &[
            "materials.runner.loudness=1",
            "materials.boards.loudness=0.3",
            "sounds.mangle.masks=false",
            "sounds.mangle.lifetime=2",
            "materials.ladder.ladder=false",
        ],
    );
}

#[test]
fn the_bell_rests_on_the_charge_the_crouch_and_the_counter_window() {
    assert_rests_on(
        "bell",
        &[
            "profiles.brute.hunter.attack.kind='strike'",
            "profiles.brute.hunter.lock=0",
            "loudness.stance.crouching=1",
            "profiles.brute.hunter.cleared=0",
            "profiles.brute.hunter.ignore_while_cleared=false",
        ],
    );
}

#[test]
fn the_snipers_rest_on_camouflage_cover_stances_and_boots() {
    assert_rests_on(
        "snipers",
        &[
            "equipment.camouflage.concealment=0",
            "materials.bracken.concealment=0",
            "stances.prone.visibility=1",
            "loudness.stance.prone=0.1",
            "loudness.stance.crouching=1",
            "loudness.equipment.soft_boots=1",
        ],
    );
}

#[test]
fn the_near_miss_rests_on_the_slide_and_the_whine() {
    assert_rests_on(
        "near-miss",
        &[
            "sounds.impact.feel_to_real='never'",
            "sounds.impact.feel_to_real=0",
            "sounds.whine.alert='none'",
        ],
    );
}

#[test]
fn the_warehouse_rests_on_light_the_squad_and_calming_down() {
    assert_rests_on(
        "warehouse",
        &[
            "level.light=1",
            "level.lamps.crossing.on=false",
            "level.lamps.chests.on=false",
            "profiles.watchman.squad.hops=0",
            "profiles.watchman.hunter.search.radius=0",
            "profiles.watchman.memory.calm_down=60",
        ],
    );
}

#[test]
fn the_house_rests_on_its_surfaces_its_door_and_its_stairs() {
    assert_rests_on(
        "house",
        &[
            "materials.carpet.loudness=2",
            "materials.oak.sound_loss=0",
            "materials.chains.loudness=1",
            "materials.shards.loudness=0.3",
            "materials.water.loudness=1",
            "level.links.cellar_stairs.sound_loss='opaque'",
            "level.links.cellar_stairs.walkable=false",
        ],
    );
}

#[test]
fn kerns_second_phase_rests_on_his_ears_his_memory_and_the_lure() {
    assert_rests_on(
        "kern-enraged",
        &[
            "profiles.enraged.hearing.attunement.range=1",
            "profiles.enraged.memory.expiry=3",
            "actors.tavi.charges=0",
        ],
    );
}

#[test]
fn no_stance_is_quiet_on_the_boards_or_in_the_chains() {
    let short_ways = [
        ("caretaker", "pip", "[9.5, 6.5]", "[22.5, 6.5]"),
        ("house", "corvin", "[4.5, 5.5]", "[6, 5.5]"),
    ];
    for (name, actor, from, to) in short_ways {
        for stance in ["standing", "crouching", "prone"] {
            let overrides = Overrides::default()
                .set(&format!("actors.{actor}.at={from}"))
                .set(&format!("actors.{actor}.stance='{stance}'"))
                .set(&format!(
                    "timeline=[{{ at=0, do='move', actor='{actor}', to={to}, until=9 }}]"
                ))
                .set("expect=[{ event='heard' }]")
                .set("duration=10");
            assert!(play(name, &overrides).passed(), "{name}, {stance}");
        }
    }
}

#[test]
fn the_mint_ghost_rests_on_the_key_the_dark_and_the_doors() {
    assert_rests_on(
        "mint/ghost",
        &[
            "level.doors.hatch.key='other'",
            "level.light=1",
            "profiles.guard={base='guard',hunter.doors.shuts_behind=false}",
        ],
    );
}

#[test]
fn the_mint_lure_rests_on_the_coins_and_the_length_of_the_leash() {
    assert_rests_on("mint/lure", &["actors.thief.charges=1", "profiles.sentry.hunter.leash=3"]);
}

#[test]
fn the_loud_way_through_the_mint_rests_on_the_guards_abilities() {
    let without = |ability| {
        format!("profiles={{guard={{base='guard',{ability}}},dog={{base='dog',{ability}}}}}")
    };
    let abilities =
        ["hunter.responders='none'", "hunter.search.hiding_places='never'", "memory.floor=false"];
    assert_rests_on("mint/loud", &abilities.map(without).each_ref().map(String::as_str));
}

#[test]
fn the_depots_balcony_rests_on_its_parapet_and_its_stairs() {
    let parapet = "level.shapes.parapet.height";
    let no_stairs = "level.shapes.stairs.steps=2";
    assert_rests_on(
        "depot/balcony",
        &[&format!("{parapet}=3"), &format!("{parapet}=0.1"), no_stairs],
    );
}

#[test]
fn the_depots_window_rests_on_the_glass_the_lamp_and_the_ramp() {
    assert_rests_on(
        "depot/window",
        &[
            "materials.glass.sight='opaque'",
            "level.lamps.porch.on=false",
            "profiles.guard={base='guard',hunter.size={slope=10,step=0.25}}",
        ],
    );
}

#[test]
fn kern_and_tavi_do_on_a_mesh_all_that_they_do_on_the_grid() {
    let events = |name| {
        let mut events = Vec::new();
        let scenario = load(name, &Overrides::default());
        assert_eq!(scenario.warnings(), []);
        scenario.play(Default::default(), |run| {
            let world = run.world();
            events.extend(world.events().iter().map(|event| (world.last_tick(), event.name())));
        });
        events
    };
    assert_eq!(events("quarry/kern-tavi"), events("kern-tavi"));
}
