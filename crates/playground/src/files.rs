//! The files that the page has, and what is wrong with them.

use std::collections::BTreeMap;
use std::io;
use std::path::{MAIN_SEPARATOR, Path};

use earwitness_scenario::internal::plain_path;
use earwitness_scenario::{Place, Problem};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Files by their paths, with `/` between folders.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

#[wasm_bindgen]
impl Files {
    /// None yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces it.
    pub fn add(&mut self, path: String, content: Vec<u8>) {
        self.0.insert(path, content);
    }
}

impl Files {
    /// A browser gives dropped files no folders, so one of the right name will do.
    pub(crate) fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let by_name = || self.0.get(path.file_name()?.to_str()?);
        let found = self.0.get(&path_text(path)).or_else(by_name).cloned();
        found.ok_or_else(|| io::Error::other("it is not among the files; drop it on the page too"))
    }
}

/// A file's text as the engine would read it, for the editor. Nothing if it is not text.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(content: &[u8]) -> Option<String> {
    earwitness_text::decode(content).ok()
}

/// As the page names a file, however an `include` has reached it.
pub(crate) fn path_text(path: &Path) -> String {
    plain_path(path).to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// An error or a warning. Its line is 0 if it has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Refusal {
    /// The file that it is about, if any.
    pub file: String,
    /// The line, from 1.
    pub line: u32,
    /// The character of that line, from 1.
    pub column: u32,
    /// The cause.
    pub message: String,
}

impl Refusal {
    pub(crate) fn of(cause: impl ToString) -> Self {
        Self { message: cause.to_string(), ..Self::default() }
    }

    pub(crate) fn at(place: &Place, message: String) -> Self {
        Self { file: path_text(&place.file), line: place.line, column: place.column, message }
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self::at(&problem.place, problem.message)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        serde_json::json!(refusal).to_string().into()
    }
}
