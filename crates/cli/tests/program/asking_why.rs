//! `init`, `explain` and `--html`.

use super::*;

fn kern_text() -> String {
    fs::read_to_string(KERN).unwrap()
}

#[test]
fn the_starter_passes_and_overwrites_nothing() {
    let desk = Desk::with(&[("mine.toml", "# mine")]);
    expect(&desk, "init", 0);
    expect(&desk, "init levels/", 0);
    assert_eq!(desk.read("levels/scenario.toml"), desk.read("scenario.toml"));
    let run = expect(&desk, "run scenario.toml", 0);
    assert!(run.out.contains("3 expectations hold") && run.err.is_empty(), "{}", run.err);
    assert!(
        expect(&desk, "explain scenario.toml --actor guard --at 3", 0).out.contains("(gravel)")
    );
    expect(&desk, "run scenario.toml --set materials.carpet.loudness=2", 1);
    assert!(expect(&desk, "init mine.toml", 2).err.contains("exists already"));
    assert_eq!(desk.read("mine.toml"), b"# mine");
}

#[test]
fn a_scenario_and_its_replay_have_one_explanation_and_one_page() {
    let desk = Desk::with(&[("kern.toml", kern_text().split("[[expect]]").next().unwrap())]);
    expect(&desk, "run kern.toml --record kern.replay --html run.html", 0);
    expect(&desk, "replay kern.replay --html replay.html", 0);
    assert!(desk.read("run.html") == desk.read("replay.html"));

    let explain = |file| expect(&desk, &format!("explain {file} --actor kern --at 1.5 --json"), 0);
    let answer = explain("kern.toml").lines().remove(0);
    assert_eq!(explain("kern.replay").lines()[0], answer);
    assert_eq!(answer["state"], "noticed");
    assert_eq!(answer["belief"]["point"], json!([8.5, 0.0, 8.5]));
    let reasons = answer["reasons"].as_array().unwrap();
    let sword = reasons.iter().find(|reason| reason["sound"] == "sword").unwrap();
    let numbers =
        ["time", "distance", "power", "threshold", "unheard_beyond"].map(|key| &sword[key]);
    assert_eq!(numbers, [1.36, 7.5, 0.75, 0.2, 24.0]);
    assert_eq!(sword["memory"], json!({ "time": 1.5, "outcome": "believed" }));
    assert_eq!(reasons[0]["factors"]["surface"], 0.3);
}

#[test]
fn a_cut_replay_is_still_explained_and_shown() {
    let desk = Desk::with(&[("kern.toml", &kern_text())]);
    expect(&desk, "run kern.toml --record kern.replay", 0);
    let whole = desk.read("kern.replay");
    desk.write("cut.replay", &whole[..whole.len() / 2]);
    let said = expect(&desk, "explain cut.replay --actor kern --at 1.4", 1);
    assert!(said.out.contains("Heard tavi's sword") && said.err.contains("cut short"));
    expect(&desk, "replay cut.replay --html cut.html", 1);
    assert!(String::from_utf8_lossy(&desk.read("cut.html")).contains("The recording is cut short"));
}

#[test]
fn bad_questions_get_helpful_answers() {
    let late = "duration = 2\nactors.late = { at = [0, 0], profile = 'guard', spawn = false }\n\
                timeline = [{ at = 1, do = 'spawn', actor = 'late' }]";
    let desk = Desk::with(&[("kern.toml", &kern_text()), ("late.toml", late)]);
    expect(&desk, "run kern.toml --record kern.replay", 0);
    for (line, answer) in [
        ("explain kern.toml --actor kren --at 1", "did you mean `kern`?"),
        ("explain kern.replay --actor tavi --at 1", "no profile at 1 s"),
        ("explain kern.toml --actor kern --at 9", "from 0 s to 6.5 s"),
        ("explain kern.toml --actor kern --at -1", "expected seconds"),
        ("explain kern.toml --actor kern --at NaN", "expected seconds"),
        ("explain late.toml --actor late --at 0.5", "it is spawned at 1 s"),
        ("explain kern.replay --actor kern --at 1 --seed 2", "this is a replay"),
        ("explain none.toml --actor kern --at 1", "none.toml"),
        ("run kern.toml --html page.html --from 7", "--from 7 is outside the run"),
        ("replay kern.replay --html page.html --from 2 --to 1", "--to 1 is before"),
        ("run kern.toml --from 1", "--html"),
        ("run kern.toml --html kern.toml", "would be overwritten"),
        ("run kern.toml --html both --record ./both", "the same file"),
        ("run kern.toml late.toml --html page.html", "takes one scenario"),
        ("run none.toml --watch", "cannot be read"),
    ] {
        let errors = expect(&desk, line, 2).err;
        assert!(errors.contains(answer), "{line}: {errors}");
    }
    assert!(!desk.0.path().join("page.html").exists());
}
