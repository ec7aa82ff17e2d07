use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use earwitness_core::internal::store::{Allowance, Malformed, Sink, Stored};
use earwitness_core::{ActorId, sections};

/// What people call the actors. A world knows only ids; replays carry these for the tools.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(BTreeMap<ActorId, String>);

impl Names {
    /// Names an actor.
    pub fn insert(&mut self, actor: ActorId, name: &str) {
        self.0.insert(actor, name.into());
    }

    /// Forgets an actor's name.
    pub fn remove(&mut self, actor: ActorId) {
        self.0.remove(&actor);
    }

    /// An actor's name, or `#` and its number if it has none.
    pub fn of(&self, actor: ActorId) -> String {
        self.0.get(&actor).cloned().unwrap_or_else(|| format!("#{}", actor.number()))
    }

    /// The actor that [`Names::of`] calls `name`.
    pub fn find(&self, name: &str) -> Option<ActorId> {
        let numbered = || name.strip_prefix('#')?.parse().ok().map(ActorId::new);
        self.iter().find(|row| row.1 == name).map(|row| row.0).or_else(numbered)
    }

    /// Every named actor, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = (ActorId, &str)> {
        self.0.iter().map(|(&actor, name)| (actor, name.as_str()))
    }
}

#[derive(Default)]
struct Row {
    actor: ActorId,
    name: String,
}

sections!(Row { 1 actor, 2 name });

impl Stored for Names {
    fn write(&self, sink: &mut impl Sink) {
        let rows: Vec<_> =
            self.iter().map(|(actor, name)| Row { actor, name: name.into() }).collect();
        rows.write(sink);
    }

    fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Self, Malformed> {
        let rows = Vec::<Row>::read(bytes, allowance)?;
        Ok(Self(rows.into_iter().map(|row| (row.actor, row.name)).collect()))
    }
}
