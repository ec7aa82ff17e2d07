//! The names that a game gives as it runs. Saved games and broadcasts hold only their hashes.

use earwitness::ActorId;
use earwitness_adapter::dynamic::{Field, Vocabulary};
use wasm_bindgen::prelude::*;

use crate::input::Given;
use crate::world::World;
use crate::{Fallible, borrow};

const KINDS: [&str; 3] = ["actors", "objects", "others"];

/// Adds what `World::names` gave to a vocabulary, and returns the actors in it.
pub(crate) fn learn(
    names: &JsValue,
    vocabulary: &mut Vocabulary,
) -> Fallible<Vec<(ActorId, String)>> {
    let lists = Given("names", names).options(KINDS)?;
    let [actors, objects, others] = [0, 1, 2].map(|kind| {
        Given(KINDS[kind], &lists[kind]).optional(Given::texts).map(Option::unwrap_or_default)
    });
    let (actors, objects, others) = (actors?, objects?, others?);
    objects.iter().for_each(|name| _ = vocabulary.object(name));
    others.iter().for_each(|name| _ = vocabulary.id(name));
    Ok(actors.into_iter().map(|name| (ActorId::named(&name), name)).collect())
}

#[wasm_bindgen]
impl World {
    /// Every name that it knows. Keep them with a saved game, or send them to a client.
    #[wasm_bindgen(unchecked_return_type = "T.Names")]
    pub fn names(&self) -> Fallible<JsValue> {
        self.view(|running| {
            // Only a tuning gives an actor any other id, and whoever learns these has the tuning.
            let actors = running.game.names().iter().filter(|it| it.0 == ActorId::named(it.1));
            let lists = [
                Field::list(actors.map(|it| it.1.to_owned())),
                Field::list(running.vocabulary.object_names().map(str::to_owned)),
                Field::list(running.vocabulary.names().map(str::to_owned)),
            ];
            Ok(Field::Record(KINDS.into_iter().zip(lists).collect()))
        })
    }

    /// Learns another world's `names`, as when loading its saved game. An unknown name shows as `#` and
    /// a number.
    #[wasm_bindgen(js_name = learnNames)]
    pub fn learn_names(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Partial<T.Names>")] names: &JsValue,
    ) -> Fallible<()> {
        let running = &mut *borrow(&self.0)?;
        for (actor, name) in learn(names, &mut running.vocabulary)? {
            running.game.name_actor(actor, &name);
        }
        Ok(())
    }
}
