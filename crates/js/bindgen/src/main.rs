//! Writes a WebAssembly file's JavaScript and types: `earwitness-bindgen FILE.wasm FOLDER NAME`.
//!
//! It stands in for the `wasm-bindgen` program, which must be of the very version that the file was
//! built with, and takes minutes to install.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let [file, folder, name] = &words[..] else { return Err("expected FILE FOLDER NAME".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(file).out_name(name).web(true)?.typescript(true);
    bindgen
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true);
    Ok(bindgen.generate(folder)?)
}
