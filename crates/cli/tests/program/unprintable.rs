//! Names with control and bidirectional characters, through every command.

use super::*;

/// C0 and C1 controls, a line separator and each kind of bidirectional control.
const MARKS: &str = "\u{7f}\u{85}\u{9b}\u{2028}\u{61c}\u{200e}\u{200f}\u{202e}\u{2067}\u{1b}";

/// A `~` ends every name.
const YARD: &str = r#"
    name = "yard~"
    duration = 4
    materials."mud~" = { loudness = 1.5 }
    materials."hedge~" = { solid = true, sound_loss = 1 }
    level.legend = { "." = "mud~", "h" = "hedge~" }
    level.map = ["........", "....h...", "........"]
    level.doors."gate~" = { cells = [[7, 0]] }
    level.lamps."torch~" = { at = [1, 1] }
    loudness = { stance."creeping~" = 0, equipment."bells~" = 2 }
    sounds."bang~" = { base = "collision" }
    profiles."sentry~" = { base = "blind_hunter", sight = { fov = 360, range = 2 } }
    actors."guard~" = { profile = "sentry~", at = [6.5, 1.5] }
    actors."thief~" = { at = [1.5, 1.5], footsteps = {}, equipment = ["bells~"], charges = 1 }
    timeline = [
        { at = 0.1, do = "emit", sound = "bang~", actor = "thief~" },
        { at = 0.2, do = "stance", stance = "creeping~", actor = "thief~" },
        { at = 0.2, do = "open", door = "gate~" },
        { at = 3.9, do = "throw", sound = "bang~", actor = "thief~", to = [0.5, 0.5] },
    ]
    expect = [{ event = "heard", actor = "guard~", sound = "bang~", count = 9 }]
    fair = [{ that = "unnoticed", actor = "thief~" }, { that = "no_warnings" }]"#;

fn has_string(value: &Value, wanted: &str) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| has_string(item, wanted)),
        Value::Object(members) => members.values().any(|member| has_string(member, wanted)),
        other => other == wanted,
    }
}

#[test]
fn none_is_printed_raw_and_json_gives_them_back() {
    let escapes: String = MARKS.chars().map(|mark| format!("\\u{:04x}", u32::from(mark))).collect();
    let desk = Desk::with(&[("a.toml", &YARD.replace('~', &escapes))]);
    let run = |line: &str, status| {
        let said = expect(&desk, &line.replace('~', MARKS), status);
        let mut all = said.out.chars().chain(said.err.chars());
        assert!(!all.any(|it| MARKS.contains(it)), "{line}: {:?} {:?}", said.out, said.err);
        said
    };
    for (line, status, name) in [
        ("run a.toml --record a.replay --html a.html", 1, "bang~"),
        ("replay a.replay", 0, "gate~"),
        ("explain a.toml --actor guard~ --at 0.2", 0, "sentry~"),
        ("timing a.toml", 0, "guard~"),
        ("route a.toml --actor thief~ --to 2.5,0.5 --stance creeping~", 0, "creeping~"),
        ("route a.toml --actor thief~ --to 6.5,0.5 --horizon 3", 1, "guard~"),
        ("sweep a.toml --vary game.key~=word~", 1, "word~"),
    ] {
        run(line, status);
        let lines = Value::from(run(&format!("{line} --json"), status).lines());
        assert!(has_string(&lines, &name.replace('~', MARKS)), "{line}: {lines}");
    }
    assert!(!String::from_utf8(desk.read("a.html")).unwrap().contains(|it| MARKS.contains(it)));
    for (line, status) in [
        ("run a.toml --why --set actors.thief~.radius=1 --record b~.replay", 1),
        ("diff a.replay b~.replay", 1),
        ("sweep a.toml --csv --vary actors.thief~.radius=1,word~", 2),
        ("level a.toml", 0),
        ("init new~.toml", 0),
        ("run a.toml --html new~.toml", 2),
        ("run missing~.toml", 2),
        ("sweep a.toml --vary key~", 2),
        ("run a.toml --option~", 2),
    ] {
        run(line, status);
    }
}
