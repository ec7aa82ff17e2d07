//! A run on a file's rules and level, put together an entry at a time.

use earwitness::{ActorId, Scalar, Tick, Vec3};
use earwitness_scenario::Scenario;
use earwitness_scenario::internal::with_run_keys;
use toml::{Table, Value};

use crate::Error;
use crate::written::{coordinates, table, unchecked_run_keys};

/// The keys of one entry.
pub(super) type Keys = Vec<(&'static str, Value)>;

#[derive(Clone)]
pub(super) struct Script<'a> {
    file: &'a Scenario,
    /// The top-level keys, less the entries below.
    top: Table,
    acts: Vec<(Tick, Value)>,
    claims: Vec<Value>,
}

impl<'a> Script<'a> {
    pub(super) fn new(file: &'a Scenario, top: Table) -> Self {
        Self { file, top, acts: Vec::new(), claims: Vec::new() }
    }

    /// The file's own run, with nothing expected of it.
    pub(super) fn as_written(file: &'a Scenario) -> Self {
        Self::new(file, unchecked_run_keys(file))
    }

    /// An actor's table, made if need be.
    pub(super) fn row(&mut self, actor: &str) -> &mut Table {
        inner(inner(&mut self.top, "actors"), actor)
    }

    /// The script with only these actors, and nothing of what the others do.
    pub(super) fn with_cast(&self, cast: &[&str]) -> Self {
        let mut script = self.clone();
        inner(&mut script.top, "actors").retain(|name, _| cast.contains(&name));
        script.acts.retain(|(_, act)| {
            act.get("actor").and_then(Value::as_str).is_none_or(|name| cast.contains(&name))
        });
        script
    }

    pub(super) fn act(&mut self, tick: Tick, verb: &str, keys: Keys) {
        let first = [("at", self.time(tick)), ("do", verb.into())];
        self.acts.push((tick, table(first.into_iter().chain(keys))));
    }

    pub(super) fn expect(&mut self, keys: Keys) {
        self.claims.push(table(keys));
    }

    /// The scenario that runs to `last`, or to the end of the script's own duration if that is later.
    pub(super) fn load(&self, last: Tick) -> Result<Scenario, Error> {
        let mut top = self.top.clone();
        if !top.contains_key("duration") || last > self.file.last_tick() {
            top.insert("duration".to_owned(), self.time(last));
        }
        let acts = self.acts.iter().filter(|act| act.0 <= last).map(|act| act.1.clone());
        for (key, entries) in [("timeline", acts.collect()), ("expect", self.claims.clone())] {
            top.entry(key).or_insert(Value::Array(entries));
        }
        Ok(with_run_keys(self.file, "the audit", &top)?)
    }

    pub(super) fn name(&self, actor: ActorId) -> Value {
        self.file.names().of(actor).into()
    }

    /// To four places, which tells ticks apart at any rate.
    pub(super) fn time(&self, tick: Tick) -> Value {
        rounded(self.file.rules().tick_rate.seconds(tick))
    }

    pub(super) fn point(&self, point: Vec3) -> Value {
        coordinates(point, self.file, rounded)
    }
}

pub(super) fn rounded(number: Scalar) -> Value {
    ((number.to_f64() * 1e4).round() / 1e4).into()
}

/// The table under a key, made if need be.
pub(super) fn inner<'t>(table: &'t mut Table, key: &str) -> &'t mut Table {
    let value = table.entry(key).or_insert_with(|| Table::new().into());
    value.as_table_mut().expect("the reader has checked that it is a table")
}
