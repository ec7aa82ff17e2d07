//! The WebAssembly half of the npm package. `docs/javascript.md` is its manual, and `package/` has the
//! other half. The comments on what is exported here become those of the TypeScript types.
//!
//! Bad input must leave everything usable, which shapes every exported function:
//!
//! - Arguments arrive as plain `JsValue`s and are checked here. The generated code takes a wrong type
//!   on trust.
//! - Methods take `&self`, and borrow their state once the arguments have arrived. An exception from
//!   the generated code skips destructors, and would leave a `&mut self` borrowed for good.

mod geometry;
mod input;
mod names;
mod output;
mod questions;
mod replays;
mod replica;
mod states;
mod tuning;
mod world;

use std::cell::{RefCell, RefMut};

use wasm_bindgen::prelude::*;

/// What a call throws.
type Fallible<T> = Result<T, Thrown>;

/// An exception on its way to JavaScript: a message of ours, or what the caller's own code threw.
#[derive(Debug)]
pub struct Thrown(JsValue);

impl<Cause: std::fmt::Display> From<Cause> for Thrown {
    fn from(cause: Cause) -> Self {
        Self(js_sys::Error::new(&cause.to_string()).into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// An object's state, unless a call on it is already under way.
fn borrow<State>(state: &RefCell<State>) -> Fallible<RefMut<'_, State>> {
    let busy =
        "it is in the middle of another call: a geometry must not use the world that asks it";
    Ok(state.try_borrow_mut().map_err(|_| busy)?)
}

/// Without this, a bug in the engine would say only "unreachable".
#[wasm_bindgen(start, private)]
fn name_panics() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&format!("a bug in Earwitness: {panic}"));
    }));
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "./types.js";"#;
