//! The manual's files, commands, output and links. `docs/testing.md` has the conventions.

use std::fs;
use std::path::{Path, PathBuf};

use earwitness_scenario::{Overrides, Tuning};

use super::{Desk, Said};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The files that the manual takes a reader to have, and what stands in for each.
const PROPS: [(&str, &str); 6] = [
    ("scenarios", "scenarios"),
    ("maps/yard.tmx", "crates/import/tests/import/fixtures/yard.tmx"),
    ("maps/keep.ldtk", "crates/import/tests/import/fixtures/keep.ldtk"),
    ("maps/court.tmx", "crates/import/tests/import/meshes/fixtures/court.tmx"),
    ("maps/hall.gltf", "crates/import/tests/import/meshes/fixtures/hall.gltf"),
    ("from-a-tester.replay", "snapshots/kern-tavi.replay"),
];

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap().replace('\r', "")
}

fn pages() -> Vec<PathBuf> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let others = ["README.md", "crates/examples/examples/manor/README.md"];
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain(others.map(|page| Path::new(ROOT).join(page))).collect()
}

/// Each fenced block's language and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn copy(from: &Path, desk: &Desk, to: &str) {
    let Ok(entries) = fs::read_dir(from) else { return desk.write(to, &fs::read(from).unwrap()) };
    for entry in entries.map(Result::unwrap) {
        copy(&entry.path(), desk, &format!("{to}/{}", entry.file_name().display()));
    }
}

/// Runs a line if it starts the program. Building the project again is for `.ci/run`.
fn run(desk: &Desk, line: &str) -> Option<Said> {
    let words = shlex::split(line).unwrap();
    let said = match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["earwitness", arguments @ ..] | ["cargo", "run", "--", arguments @ ..] => {
            desk.run(arguments)
        }
        ["echo", input, "|", "earwitness", arguments @ ..] => desk.feed(arguments, input),
        ["cargo" | "just", ..] => return None,
        _ => panic!("nothing checks `{line}`"),
    };
    let status = line.split_once("# exits ").map_or(0, |(_, status)| status.parse().unwrap());
    assert_eq!(said.status, status, "`{line}` said {}", said.err);
    Some(said)
}

/// Returns how many commands it ran.
fn follow(page: &Path) -> usize {
    let desk = Desk::with(&[]);
    let mut said = Vec::<Said>::new();
    PROPS.iter().for_each(|(name, source)| copy(&Path::new(ROOT).join(source), &desk, name));
    for (language, text) in blocks(&read(page)) {
        match language {
            "toml" if text.starts_with("# Cargo.toml\n") => {
                for path in text.split("\"../earwitness/").skip(1) {
                    read(format!("{}/Cargo.toml", path.split('"').next().unwrap()));
                }
            }
            "toml" => {
                let name = text.lines().next().unwrap().strip_prefix("# ").expect("a file's name");
                desk.write(name, text.as_bytes());
                let tuning = Tuning::load(desk.0.path().join(name), &Overrides::default());
                assert_eq!(tuning.unwrap_or_else(|problem| panic!("{problem}")).warnings, []);
            }
            "sh" => said.extend(text.lines().filter_map(|line| run(&desk, line))),
            "text" => {
                let Said { out, err, .. } = said.last().expect("a command before its output");
                let mut printed = out.lines().chain(err.lines());
                for line in text.lines() {
                    assert!(
                        printed.any(|it| it == line),
                        "{page:?} has {line:?}, not:\n{out}{err}"
                    );
                }
            }
            "rust" | "rust,no_run" => {
                let doc_tests =
                    read("crates/examples/src/lib.rs") + &read("crates/bevy/src/lib.rs");
                let name = page.file_name().unwrap().display();
                assert!(doc_tests.contains(&format!("/{name}\")]")), "{name} is no doc test");
            }
            "c" | "csharp" => assert!(
                ["c.md", "unity.md"].iter().any(|it| page.ends_with(it)),
                "`just embed` reads no other"
            ),
            "gdscript" => assert!(page.ends_with("godot.md"), "`just godot` reads no other"),
            "js" => assert!(page.ends_with("javascript.md"), "`just web` reads no other"),
            _ => panic!("nothing checks the `{language}` block in {page:?}"),
        }
    }
    said.len()
}

#[test]
fn its_files_load_and_its_commands_print_what_it_shows() {
    let commands: usize = std::thread::scope(|scope| {
        let readers: Vec<_> =
            pages().into_iter().map(|page| scope.spawn(move || follow(&page))).collect();
        readers.into_iter().map(|reader| reader.join().unwrap()).sum()
    });
    assert!(commands > 20, "{commands}");
}

#[test]
fn the_recipes_packages_examples_and_c_functions_that_it_names_exist() {
    let recipes = read("justfile");
    let header = read("crates/ffi/include/earwitness.h");
    let exists = |path: String| Path::new(ROOT).join(path).exists();
    let mut named = 0;
    for page in pages() {
        let text = read(&page);
        // Both spans and blocks lie between odd and even backticks.
        let code = text.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(" ; ");
        let words: Vec<_> = code.split([' ', '\n', '(']).collect();
        for pair in words.windows(2) {
            let is_there = match [pair[0], pair[1]] {
                [_, ";" | "…" | ""] => continue,
                ["just", recipe] => {
                    recipes.lines().any(|line| line.split([' ', ':']).next() == Some(recipe))
                }
                ["-p", package] => {
                    exists(format!("crates/{}", package.trim_start_matches("earwitness-")))
                }
                ["--example", example] => exists(format!("crates/examples/examples/{example}")),
                [_, function] if function.starts_with("ew_") => {
                    header.contains(&format!("{function}("))
                }
                _ => continue,
            };
            assert!(is_there, "{page:?} names {pair:?}");
            named += 1;
        }
    }
    assert!(named > 40, "{named}");
}

#[test]
fn its_links_lead_somewhere() {
    let anchor = |heading: &str| {
        let kept =
            heading.chars().filter(|letter| letter.is_alphanumeric() || " -_".contains(*letter));
        kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
    };
    let readme = read("README.md");
    for page in pages() {
        let name = page.file_name().unwrap().to_str().unwrap();
        assert!(
            name == "README.md" || readme.contains(&format!("(docs/{name})")),
            "{name} is unlisted"
        );
        for link in read(&page).split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading =
                || read(&target).lines().any(|it| it.starts_with('#') && anchor(it) == heading);
            let leads = target.exists() && (heading.is_empty() || has_heading());
            assert!(leads || link.starts_with("https://"), "{name} links to {link}");
        }
    }
}
