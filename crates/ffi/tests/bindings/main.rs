//! The generated files, held to the Rust. `just accept` writes them afresh.

mod csharp;
mod typescript;
mod views;

use std::{env, fs};

use earwitness::*;

fn path(file: &str) -> String {
    format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))
}

fn header() -> String {
    let config = cbindgen::Config::from_file(path("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(path("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    String::from_utf8(header).unwrap().replace('\r', "")
}

#[test]
fn the_generated_files_are_up_to_date() {
    let header = header();
    let native = csharp::translate(&header);
    let types = ("../js/package/generated.d.ts", typescript::declarations());
    for (file, fresh) in [("include/earwitness.h", header), ("csharp/Native.cs", native), types] {
        if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            fs::write(path(file), &fresh).unwrap();
        }
        let kept = fs::read_to_string(path(file)).unwrap().replace('\r', "");
        assert!(kept == fresh, "{file} is out of date: run `just accept`");
    }
}

#[test]
fn every_word_has_its_number() {
    macro_rules! words {
        ($($prefix:literal $type:ty),*) => {
            [$(($prefix, 0, <$type>::ALL.iter().map(|word| word.name()).collect::<Vec<_>>())),*]
        };
    }
    let words = words!(
        "ALERT" Alert, "STATE" State, "CATEGORY" Category, "SENSE" Sense, "CONTACT" Contact,
        "TIER" Tier, "FILING" Filing, "FORGETTING" Forgetting, "REJECTION" Rejection,
        "DECISION" Decision, "GIVEAWAY" Giveaway, "PAN_MOTION" PanMotion,
        "RELATION" Relation, "VIEW" View, "ICON" feedback::Icon, "ROLE" feedback::Role
    );
    let header = header();
    let commands = CommandKind::ALL.iter().map(|kind| kind.name()).collect();
    let from_one = [("EVENT", 1, Event::NAMES.to_vec()), ("COMMAND", 1, commands)];
    for (prefix, first, names) in words.into_iter().chain(from_one) {
        let start = format!("#define EW_{prefix}_");
        let found: Vec<_> = header.lines().filter_map(|line| line.strip_prefix(&start)).collect();
        let wanted =
            names.iter().zip(first..).map(|(name, n)| format!("{} {n}", name.to_uppercase()));
        assert_eq!(found, wanted.collect::<Vec<_>>());
    }
}

#[test]
fn every_function_has_a_wrapper() {
    let header = header();
    let files = fs::read_dir(path("csharp")).unwrap();
    let wrapper: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let functions: Vec<_> = header.lines().filter_map(csharp::function_name).collect();
    assert!(functions.contains(&"ew_last_error") && functions.contains(&"ew_world_step"));
    for function in functions {
        assert!(wrapper.contains(&format!("EwNative.{function}(")), "{function}");
    }
}

#[test]
fn statically_linked_players_look_in_their_own_executable() {
    let wrapper = fs::read_to_string(path("csharp/Earwitness.cs")).unwrap();
    let before = wrapper.lines().take_while(|line| !line.contains("\"__Internal\""));
    let condition = before.last().unwrap().strip_prefix("#if (").unwrap();
    let symbols: Vec<_> =
        condition.strip_suffix(") && !UNITY_EDITOR").unwrap().split(" || ").collect();
    for symbol in ["UNITY_IOS", "UNITY_TVOS", "UNITY_VISIONOS", "UNITY_WEBGL", "EARWITNESS_STATIC"]
    {
        assert!(symbols.contains(&symbol), "{symbol}");
    }
}

/// A game that was built against a release has these offsets, numbers and signatures compiled in.
#[test]
fn all_that_a_release_declared_still_stands() {
    let declarations = |header: &str| {
        let code = header.lines().map(str::trim).filter(|line| !line.starts_with("//"));
        let text = code.collect::<Vec<_>>().join("\n").replace(",\n", ", ").replace("{\n", "{ ");
        let mut found: Vec<String> = Vec::new();
        for line in text.lines() {
            match found
                .last_mut()
                .filter(|open| open.starts_with("typedef struct") && !open.contains('}'))
            {
                Some(open) => *open += &format!(" {line}"),
                None => found.push(line.to_owned()),
            }
        }
        found
    };
    let now = declarations(&header());
    let released = [include_str!("released.h"), include_str!("released-2.h")].map(declarations);
    assert!(released.iter().all(|it| it.len() > 150));
    let values = ["EwVec3", "EwCell", "EwBytes", "EwFile"];
    let handles = ["EwWorld", "EwTuning", "EwRecorder", "EwReplay", "EwReplica", "EwLevel"];
    for old in released.into_iter().flatten() {
        // Only a struct that travels with its size may have gained fields.
        let name = old.rsplit(' ').next().unwrap().trim_end_matches(';');
        let can_grow = !values.contains(&name) && !handles.contains(&name);
        let start = old.split_once(" }").filter(|_| can_grow).map(|(fields, _)| fields);
        assert!(
            now.iter().any(|new| *new == old || start.is_some_and(|it| new.starts_with(it))),
            "{old}"
        );
    }
}
