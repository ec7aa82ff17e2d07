//! Rules and levels, from files that the game has read.

use earwitness_adapter::tuning_from_files;
use earwitness_scenario::{Overrides, Problem};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::input::Given;
use crate::{Fallible, Thrown, output};

/// The rules, the level and the actors of a tuning file, a scenario or a bare level file.
#[wasm_bindgen]
pub struct Tuning(pub(crate) earwitness_scenario::Tuning);

#[wasm_bindgen]
impl Tuning {
    /// Loads the file at `path` from among `files`, which also has any file that it names, by paths
    /// with `/` between folders. A mistake throws a `FileError`, which gives its place.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] path: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.Files")] files: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.TuningOptions")] options: &JsValue,
    ) -> Fallible<Tuning> {
        let path = Given("path", path).text()?;
        let files = Given("files", files).entries()?;
        let contents = files.iter().map(|(path, content)| Given(path, content).content());
        let contents = contents.collect::<Fallible<Vec<_>>>()?;
        let files: Vec<_> = files.iter().zip(&contents).map(|it| (&*it.0.0, &**it.1)).collect();
        let [settings] = Given("options", options).options(["set"])?;
        let settings = Given("set", &settings).optional(Given::texts)?.unwrap_or_default();
        let overrides = settings.iter().fold(Overrides::default(), |all, one| all.set(one));
        tuning_from_files(&path, &files, &overrides).map(Self).map_err(|it| with_place(&it))
    }

    /// Its `name`, or else its file's.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name.clone()
    }

    /// What is allowed, but is probably a mistake.
    #[wasm_bindgen(getter, unchecked_return_type = "T.Problem[]")]
    pub fn warnings(&self) -> Array {
        self.0.warnings.iter().map(output::problem).collect()
    }

    /// What was taken as wall or as a material in a level file, and what was ignored.
    #[wasm_bindgen(getter)]
    pub fn notes(&self) -> Vec<String> {
        self.0.notes.clone()
    }

    /// The names of its actors, in order.
    #[wasm_bindgen(getter)]
    pub fn actors(&self) -> Vec<String> {
        self.0.actors.iter().map(|actor| actor.name.clone()).collect()
    }

    /// The points in its table `places`, by name.
    #[wasm_bindgen(getter, unchecked_return_type = "Record<string, T.Point>")]
    pub fn places(&self) -> Fallible<Object> {
        let entries =
            self.0.places.iter().map(|(name, &at)| Array::of2(&name.into(), &output::point(at)));
        Object::from_entries(&entries.collect::<Array>()).map_err(Thrown)
    }

    /// Its table `game`, as TOML for the game to parse.
    #[wasm_bindgen(getter)]
    pub fn game(&self) -> String {
        self.0.game.clone()
    }
}

fn with_place(problem: &Problem) -> Thrown {
    let error = Thrown::from(problem);
    let added = Reflect::set(&error.0, &output::word("problem"), &output::problem(problem));
    added.map_or_else(Thrown, |_| error)
}
