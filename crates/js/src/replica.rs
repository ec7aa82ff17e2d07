//! A client's copy of what a server's NPCs believe.

use std::cell::RefCell;

use earwitness::{Names, TickRate};
use earwitness_adapter::dynamic::{Field, Vocabulary, views};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::input::Given;
use crate::output::Naming;
use crate::tuning::Tuning;
use crate::{Fallible, borrow};

/// On a client, the events, alert levels, states and beliefs of a server's world. It simulates nothing.
#[wasm_bindgen]
pub struct Replica(RefCell<Client>);

struct Client {
    replica: earwitness::Replica,
    rate: TickRate,
    names: Names,
    vocabulary: Vocabulary,
}

impl Client {
    fn naming(&self) -> Naming<'_> {
        Naming { actors: &self.names, others: &self.vocabulary }
    }
}

#[wasm_bindgen]
impl Replica {
    /// It takes its names and its tick rate from the tuning that the server has.
    #[wasm_bindgen(constructor)]
    pub fn new(tuning: &Tuning) -> Fallible<Replica> {
        Ok(Self(RefCell::new(Client {
            replica: earwitness::Replica::default(),
            rate: tuning.0.rules.tick_rate,
            names: tuning.0.names(),
            vocabulary: Vocabulary::of(&tuning.0.world()?),
        })))
    }

    /// Learns the server's `names`, for those that the tuning lacks. Until then, they show as `#` and a
    /// number.
    #[wasm_bindgen(js_name = learnNames)]
    pub fn learn_names(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Partial<T.Names>")] names: &JsValue,
    ) -> Fallible<()> {
        let client = &mut *borrow(&self.0)?;
        for (actor, name) in crate::names::learn(names, &mut client.vocabulary)? {
            client.names.insert(actor, &name);
        }
        Ok(())
    }

    /// Takes a broadcast or a briefing, and returns its events. It throws if the message is damaged, or
    /// is out of order: after a missed tick, it needs a briefing.
    #[wasm_bindgen(unchecked_return_type = "T.WorldEvent[]")]
    pub fn apply(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] message: &JsValue,
    ) -> Fallible<Array> {
        let message = Given("message", message).bytes()?;
        let mut client = borrow(&self.0)?;
        let events = client.replica.apply(&message)?.to_vec();
        let list = Array::new();
        client.naming().add_events(
            &list,
            &events,
            client.replica.tick().saturating_sub(1),
            client.rate,
        );
        Ok(list)
    }

    /// The tick whose broadcast it needs next.
    #[wasm_bindgen(getter)]
    pub fn tick(&self) -> Fallible<u32> {
        Ok(borrow(&self.0)?.replica.tick())
    }

    /// What it has of one NPC, or `null`.
    #[wasm_bindgen(unchecked_return_type = "T.ReplicaMind | null")]
    pub fn mind(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] npc: &JsValue,
    ) -> Fallible<JsValue> {
        let client = borrow(&self.0)?;
        let mind = client.replica.mind(Given("npc", npc).actor(&client.names)?);
        Ok(client.naming().value(&mind.map(views::replica_mind).into()))
    }

    /// The same of every NPC.
    #[wasm_bindgen(unchecked_return_type = "T.ReplicaMind[]")]
    pub fn minds(&self) -> Fallible<JsValue> {
        let client = borrow(&self.0)?;
        Ok(client.naming().value(&Field::list(client.replica.minds().map(views::replica_mind))))
    }
}
