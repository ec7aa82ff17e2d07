//! Recording a world, and playing a recording.

use std::cell::RefCell;

use earwitness::Tick;
use earwitness_adapter::Game;
use earwitness_adapter::dynamic::Vocabulary;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::input::Given;
use crate::output::{Naming, hexadecimal};
use crate::world::World;
use crate::{Fallible, borrow};

/// Turns a world's steps into a replay file, which `earwitness replay` plays.
#[wasm_bindgen]
pub struct Recording(RefCell<Option<Open>>);

struct Open {
    recording: earwitness_adapter::Recording,
    /// The part of the file that has not been handed over.
    bytes: Vec<u8>,
}

const FINISHED: &str = "the recording is finished";

impl Recording {
    fn with<T>(&self, act: impl FnOnce(&mut Open) -> Fallible<T>) -> Fallible<T> {
        act(borrow(&self.0)?.as_mut().ok_or(FINISHED)?)
    }
}

#[wasm_bindgen]
impl Recording {
    /// Starts recording, before the first step or in mid-game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        world: &World,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] title: &JsValue,
    ) -> Fallible<Recording> {
        let title = Given("title", title).optional(Given::text)?.unwrap_or_default();
        let (recording, bytes) =
            earwitness_adapter::Recording::start(&mut borrow(&world.0)?.game, &title);
        Ok(Self(RefCell::new(Some(Open { recording, bytes }))))
    }

    /// Adds the step that the world has just taken. Call it after every step.
    pub fn record(&self, world: &World) -> Fallible<()> {
        self.with(|open| {
            open.bytes.extend(open.recording.record(&mut borrow(&world.0)?.game)?);
            Ok(())
        })
    }

    /// In place of `record`, for a game with rollback. Call it after every step, also when a tick is run
    /// again. It replaces what was captured for that tick and after it.
    pub fn capture(&self, world: &World) -> Fallible<()> {
        self.with(|open| Ok(open.recording.capture(&mut borrow(&world.0)?.game).map(drop)?))
    }

    /// Adds the captured ticks up to and including `tick`, which no rollback will change now.
    pub fn confirm(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] tick: &JsValue,
    ) -> Fallible<()> {
        let tick = Given("tick", tick).whole()?;
        self.with(|open| {
            open.bytes.extend(open.recording.confirm(tick)?);
            Ok(())
        })
    }

    /// Hands over the file's bytes so far, for a game that stores or sends them as it goes.
    pub fn take(&self) -> Fallible<Vec<u8>> {
        self.with(|open| Ok(std::mem::take(&mut open.bytes)))
    }

    /// Ends the recording, and returns the file, or the part of it that `take` has not returned.
    /// Ticks that were captured and never confirmed are left out.
    pub fn finish(&self) -> Fallible<Vec<u8>> {
        let Open { recording, mut bytes } = borrow(&self.0)?.take().ok_or(FINISHED)?;
        bytes.extend(recording.finish());
        Ok(bytes)
    }
}

/// A replay file, from any platform. It holds its own rules and level.
#[wasm_bindgen]
pub struct Replay(earwitness::Replay);

impl Replay {
    /// A tick of the replay, or the one after its last.
    fn tick(&self, given: Given<'_>) -> Fallible<Tick> {
        let ticks = self.0.ticks();
        let tick = given.whole()?;
        let wanted = || given.is_not(&format!("from {} to {}", ticks.start, ticks.end));
        (ticks.start..=ticks.end).contains(&tick).then_some(tick).ok_or_else(wanted)
    }
}

#[wasm_bindgen]
impl Replay {
    /// Opens a file. It throws if that is not a replay, or is damaged.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: &JsValue,
    ) -> Fallible<Replay> {
        Ok(Self(earwitness::Replay::open(Given("bytes", bytes).bytes()?)?))
    }

    /// What its recording was called.
    #[wasm_bindgen(getter)]
    pub fn title(&self) -> String {
        self.0.title().to_owned()
    }

    /// Its first tick.
    #[wasm_bindgen(getter)]
    pub fn start(&self) -> u32 {
        self.0.ticks().start
    }

    /// The tick after its last.
    #[wasm_bindgen(getter)]
    pub fn end(&self) -> u32 {
        self.0.ticks().end
    }

    /// Plays it, and returns the last checksum. It throws at the first tick that differs from the recording.
    pub fn verify(&self) -> Fallible<String> {
        Ok(hexadecimal(self.0.verify()?))
    }

    /// The events from tick `from` until just before tick `to`. By default, all of them.
    #[wasm_bindgen(unchecked_return_type = "T.WorldEvent[]")]
    pub fn events(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] from: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] to: &JsValue,
    ) -> Fallible<Array> {
        let from = Given("from", from).optional(|it| self.tick(it))?.unwrap_or(self.start());
        let to = Given("to", to).optional(|it| self.tick(it))?.unwrap_or(self.end());
        let naming = Naming { actors: self.0.names(), others: &Vocabulary::of(self.0.start()) };
        let mut playback = self.0.play();
        playback.seek(from)?;
        let list = Array::new();
        for tick in from..to {
            playback.step().transpose()?;
            naming.add_events(&list, playback.world().events(), tick, playback.world().tick_rate());
        }
        Ok(list)
    }

    /// A new world as the recorded one was just before a tick, to ask about or to play on from.
    #[wasm_bindgen(js_name = worldAt)]
    pub fn world_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] tick: &JsValue,
    ) -> Fallible<World> {
        let mut playback = self.0.play();
        playback.seek(self.tick(Given("tick", tick))?)?;
        Ok(World::of(Game::new(playback.world().clone(), self.0.names().clone())))
    }
}
