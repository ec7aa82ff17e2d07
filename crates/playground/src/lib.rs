//! The WebAssembly half of the playground. It runs scenarios and edits their text; `web/` is the page.
//!
//! Structured values cross as JSON, whose shapes are in `web/messages.js`. So does a [`Refusal`].

mod edit;
mod files;
mod outline;
mod player;
mod session;
mod starter;

pub use edit::edit;
pub use files::{Files, Refusal, text_of};
pub use session::{Session, as_one_file};
pub use starter::scenario_for;
use wasm_bindgen::prelude::*;

/// Without this, a bug in the engine would say only "unreachable".
#[wasm_bindgen(start, private)]
fn name_panics() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&format!("a bug in Earwitness: {panic}"));
    }));
}
