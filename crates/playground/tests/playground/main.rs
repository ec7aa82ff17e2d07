//! The playground's Rust half, called as its page calls it. `just web` tests the page.

mod editing;
mod playing;

use std::fs;
use std::path::Path;

use earwitness_playground::{Files, Session};
use serde_json::Value;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const START: &str = "crates/playground/start.toml";

/// Texts by their paths from the repository's root.
type Texts = std::collections::BTreeMap<String, String>;

/// The gallery, and the scenario that the page opens on.
fn gallery() -> Texts {
    let mut pending = vec!["scenarios".to_owned(), START.to_owned()];
    let mut texts = Texts::new();
    while let Some(path) = pending.pop() {
        let full = Path::new(ROOT).join(&path);
        match fs::read_dir(&full) {
            Ok(entries) => {
                pending.extend(
                    entries.map(|it| format!("{path}/{}", it.unwrap().file_name().display())),
                );
            }
            Err(_) => _ = texts.insert(path, fs::read_to_string(full).unwrap().replace('\r', "")),
        }
    }
    texts
}

fn files(texts: &Texts) -> Files {
    let mut files = Files::new();
    texts.iter().for_each(|(path, text)| files.add(path.clone(), text.clone().into_bytes()));
    files
}

fn open(texts: &Texts, path: &str, player: Option<&str>) -> Session {
    let session = Session::open(&files(texts), path, player.map(str::to_owned));
    session.unwrap_or_else(|refusal| panic!("{path}: {refusal:?}"))
}

fn message(session: &mut Session) -> Value {
    session.take().parse().unwrap()
}
