//! A world: making it, giving it commands and stepping it.

use std::cell::RefCell;

use earwitness::feedback::Previewer;
use earwitness::{ActorId, Command, EventKind, Geometry, Subscription, Tracing};
use earwitness_adapter::Game;
use earwitness_adapter::dynamic::{Argument, Field, Vocabulary, command};
use earwitness_text::{hint, quote};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::geometry::GameGeometry;
use crate::input::Given;
use crate::output::Naming;
use crate::tuning::Tuning;
use crate::{Fallible, borrow};

/// A running simulation. Give it commands, step it once a tick, and ask it what NPCs believe.
#[wasm_bindgen]
pub struct World(pub(crate) RefCell<Running>);

#[wasm_bindgen(typescript_custom_section)]
const GENERIC_METHODS: &str = r"
export interface World {
    /** Gives a command to the next step. One that the world cannot carry out becomes a `rejected` event. */
    give<Name extends T.CommandName>(command: Name, args: T.Commands[Name]): void;
    /** Tries out the next tick with one command, and changes nothing. It says who would notice an actor. */
    preview<Name extends T.CommandName>(actor: T.Actor, command: Name, args: T.Commands[Name]): T.Preview;
}";

pub(crate) struct Running {
    pub(crate) game: Game,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) previewer: Previewer,
}

impl Running {
    pub(crate) fn naming(&self) -> Naming<'_> {
        Naming { actors: self.game.names(), others: &self.vocabulary }
    }

    pub(crate) fn actor(&self, name: &str, given: &JsValue) -> Fallible<ActorId> {
        Given(name, given).actor(self.game.names())
    }

    /// Also gives the name of whoever it spawns, since an id cannot be turned back into one.
    pub(crate) fn command(
        &mut self,
        name: &JsValue,
        arguments: &JsValue,
    ) -> Fallible<(Command, Option<(ActorId, String)>)> {
        let name = Given("command", name).text()?;
        let read =
            |(key, value): (String, JsValue)| Ok((key.clone(), Given(&key, &value).argument()?));
        let given = Given("args", arguments).entries()?.into_iter().map(read);
        let given = given.collect::<Fallible<Vec<_>>>()?;
        let command = command(&name, &given, &self.game, &mut self.vocabulary)?;
        let spawned = match (&command, given.into_iter().find(|row| row.0 == "actor")) {
            (Command::Spawn(spawn), Some((_, Argument::Text(name)))) => Some((spawn.actor, name)),
            _ => None,
        };
        Ok((command, spawned))
    }

    fn events(&self) -> Array {
        let world = self.game.world();
        let list = Array::new();
        self.naming().add_events(&list, world.events(), world.last_tick(), world.tick_rate());
        list
    }
}

impl World {
    pub(crate) fn of(game: Game) -> Self {
        let vocabulary = Vocabulary::of(game.world());
        Self(RefCell::new(Running { game, vocabulary, previewer: Previewer::default() }))
    }

    /// Answers a question with a view, or with `null` for `None`.
    pub(crate) fn view<View: Into<Field>>(
        &self,
        question: impl FnOnce(&mut Running) -> Fallible<View>,
    ) -> Fallible<JsValue> {
        let mut running = borrow(&self.0)?;
        let view = question(&mut running)?.into();
        Ok(running.naming().value(&view))
    }
}

#[wasm_bindgen]
impl World {
    /// An empty world, before tick 0. `spawnActors` brings in the tuning's actors.
    #[wasm_bindgen(constructor)]
    pub fn new(
        tuning: &Tuning,
        #[wasm_bindgen(unchecked_optional_param_type = "T.WorldOptions")] options: &JsValue,
    ) -> Fallible<World> {
        let [seed] = Given("options", options).options(["seed"])?;
        let seed = Given("seed", &seed).optional(Given::whole)?.unwrap_or(tuning.0.seed);
        let mut world = Self::of(Game::from_tuning(&tuning.0, seed)?);
        world.0.get_mut().vocabulary.learn_tuning(&tuning.0);
        Ok(world)
    }

    /// Has the next step spawn the actors that a tuning has from the start.
    #[wasm_bindgen(js_name = spawnActors)]
    pub fn spawn_actors(&self, tuning: &Tuning) -> Fallible<()> {
        let Running { game, vocabulary, .. } = &mut *borrow(&self.0)?;
        vocabulary.learn_tuning(&tuning.0);
        tuning.0.actors.iter().for_each(|actor| game.name_actor(actor.spawn.actor, &actor.name));
        game.extend(tuning.0.spawns());
        Ok(())
    }

    /// Its type is in `GENERIC_METHODS`.
    #[wasm_bindgen(skip_typescript)]
    pub fn give(&self, command: &JsValue, args: &JsValue) -> Fallible<()> {
        let mut running = borrow(&self.0)?;
        let (command, spawned) = running.command(command, args)?;
        spawned.inspect(|(actor, name)| running.game.name_actor(*actor, name));
        running.game.queue(command);
        Ok(())
    }

    /// Runs one tick with the commands given since the last, and returns its events. A `geometry`
    /// answers for distances and sight lines in place of the level.
    #[wasm_bindgen(unchecked_return_type = "T.WorldEvent[]")]
    pub fn step(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "T.Geometry")] geometry: &JsValue,
    ) -> Fallible<Array> {
        let mut geometry = Given("geometry", geometry).optional(GameGeometry::of)?;
        let mut running = borrow(&self.0)?;
        running.game.step(geometry.as_mut().map(|it| it as &mut dyn Geometry));
        geometry.map_or(Ok(()), GameGeometry::finish)?;
        Ok(running.events())
    }

    /// The events of the last step, again.
    #[wasm_bindgen(unchecked_return_type = "T.WorldEvent[]")]
    pub fn events(&self) -> Fallible<Array> {
        Ok(borrow(&self.0)?.events())
    }

    /// The same as text, for a log: the lines of `earwitness run --json`.
    #[wasm_bindgen(js_name = eventLines)]
    pub fn event_lines(&self) -> Fallible<String> {
        Ok(borrow(&self.0)?.game.event_lines())
    }

    /// Has later steps report only these kinds of event, or with `null` all of them. It changes no
    /// result, and saves the time that the other events would take to reach JavaScript.
    pub fn subscribe(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly T.EventName[] | null")] kinds: &JsValue,
    ) -> Fallible<()> {
        let kind = |name: &String| {
            let found = EventKind::ALL.iter().copied().find(|kind| kind.name() == name);
            let names = earwitness::Event::NAMES.iter().copied();
            found.ok_or_else(|| format!("there is no event {}{}", quote(name), hint(name, names)))
        };
        let subscription = match Given("kinds", kinds).optional(Given::texts)? {
            Some(names) => names.iter().map(kind).collect::<Result<_, _>>()?,
            None => Subscription::ALL,
        };
        borrow(&self.0)?.game.subscribe(subscription);
        Ok(())
    }

    /// Has later steps keep the reasons of one NPC, or with `true` of all, for `explanation`. Each
    /// call replaces the last, and `false` stops it. It is slow, and changes no result.
    pub fn explain(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor | boolean")] whom: &JsValue,
    ) -> Fallible<()> {
        let mut running = borrow(&self.0)?;
        let tracing = match whom.as_bool() {
            Some(true) => Tracing::All,
            Some(false) => Tracing::Off,
            None => Tracing::Only(running.actor("whom", whom)?),
        };
        running.game.explain(tracing);
        Ok(())
    }

    /// Why an NPC did or did not perceive each thing in the last `seconds` (2 by default), in English.
    /// Call `explain` before the steps in question.
    pub fn explanation(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] npc: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seconds: &JsValue,
    ) -> Fallible<String> {
        let running = borrow(&self.0)?;
        let seconds = Given("seconds", seconds).optional(Given::number)?.unwrap_or(2.into());
        let text = running.game.explanation(running.actor("npc", npc)?, seconds);
        let advice = "call `explain` before stepping, with this NPC or with `true` for all";
        Ok(text.ok_or_else(|| format!("this NPC's reasons are not being kept: {advice}"))?)
    }

    /// Frees the name of an actor who is gone for good. Removing an actor does not, since a rollback
    /// may bring it back.
    #[wasm_bindgen(js_name = forgetName)]
    pub fn forget_name(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] actor: &JsValue,
    ) -> Fallible<()> {
        let mut running = borrow(&self.0)?;
        let actor = running.actor("actor", actor)?;
        running.game.forget_name(actor);
        Ok(())
    }

    /// The tick that the next step runs, which is the number of steps so far.
    #[wasm_bindgen(getter)]
    pub fn tick(&self) -> Fallible<u32> {
        Ok(borrow(&self.0)?.game.world().tick())
    }

    /// Ticks in a second.
    #[wasm_bindgen(getter, js_name = tickRate)]
    pub fn tick_rate(&self) -> Fallible<u32> {
        Ok(borrow(&self.0)?.game.world().tick_rate().per_second())
    }

    /// The seed of every random draw.
    #[wasm_bindgen(getter, unchecked_return_type = "T.Id")]
    pub fn seed(&self) -> Fallible<JsValue> {
        self.view(|running| Ok(Field::Whole(running.game.world().seed())))
    }
}
