//! A merged tree into rules, a level, actors, a timeline and expectations.

mod actions;
mod actors;
mod advice;
mod expect;
mod fair;
mod hunter;
mod kept_level;
mod level;
mod map;
mod materials;
mod patrols;
mod places;
mod profiles;
mod rules;
mod sight;
mod timeline;
mod verbs;

use std::collections::BTreeMap;

use earwitness::{Level, Rules, Scalar, Tick, TickRate, Vec3};
pub(crate) use kept_level::{KeptLevel, LevelSource};
pub(crate) use level::Provenance;
pub(crate) use places::obstruction;
use serde_json::Value as Json;
pub(crate) use timeline::Timeline;
pub(crate) use verbs::tell;

use crate::document::Document;
use crate::expectation::Expectation;
use crate::limits::MAX_RUN_TICKS;
use crate::source::{Files, Span};
use crate::table::{ORDER, Reader, Table};
use crate::{Actor, Fairness, Problem};

/// The most warnings that are kept of one file, or of one run.
pub(crate) const MAX_WARNINGS: usize = 100;

/// All that a document says.
#[derive(Clone, Debug)]
pub(crate) struct Contents {
    pub(crate) name: Option<String>,
    pub(crate) seed: u64,
    pub(crate) rules: Rules,
    pub(crate) level: Level,
    pub(crate) provenance: Provenance,
    pub(crate) actors: Vec<Actor>,
    pub(crate) places: BTreeMap<String, Vec3>,
    pub(crate) script: Script,
}

/// What happens in a run, and what must come of it.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub(crate) clock: Clock,
    pub(crate) timeline: Timeline,
    pub(crate) expectations: Vec<Expectation>,
    pub(crate) fairness: Vec<(Span, Fairness)>,
    /// Where it happens, for another script to be read against.
    pub(crate) level: KeptLevel,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub(crate) rate: TickRate,
    pub(crate) last_tick: Tick,
    /// Whether there is a `duration`.
    pub(crate) is_bounded: bool,
}

impl Clock {
    fn end(self) -> Scalar {
        self.rate.seconds(self.last_tick)
    }
}

/// Reads a document, and gives its warnings too.
pub(crate) fn read(
    document: &Document,
    level: LevelSource,
) -> Result<(Contents, Vec<Problem>), Problem> {
    let mut reader = Reader::new(document);
    let contents = reader.read(|top| contents(top, level));
    if let Some(fault) = reader.fault {
        return Err(document.problem(fault));
    }
    reader.warnings.sort_by_key(|fault| fault.span);
    let warnings = reader.warnings.into_iter().take(MAX_WARNINGS);
    Ok((contents, warnings.map(|fault| document.problem(fault)).collect()))
}

/// A JSON Schema of scenario and tuning files, for editors. It comes from the code that reads them.
pub fn schema() -> String {
    let mut schema = ordered_schema();
    drop_order(&mut schema);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Earwitness scenario".into();
    format!("{schema:#}")
}

/// The same with each table's keys also listed in order, as the manual's tables need.
pub fn ordered_schema() -> Json {
    let describe = |top: &mut Table| drop(contents(top, LevelSource::Written(&mut Files::Disk)));
    Reader::new(&Document::blank()).describe(describe)
}

fn drop_order(schema: &mut Json) {
    match schema {
        Json::Object(members) => {
            // A file's own key of that name would have a schema under it, and not a list.
            members.retain(|name, value| name != ORDER || !value.is_array());
            members.values_mut().for_each(drop_order);
        }
        Json::Array(items) => items.iter_mut().for_each(drop_order),
        _ => {}
    }
}

fn contents(top: &mut Table, level: LevelSource) -> Contents {
    // Includes are merged by now. This only declares the key.
    top.get::<Vec<String>>(
        "include",
        "Files that this one builds on, each relative to it. Later ones win.",
    );
    let name = top.get("name", "What the timeline is headed with. By default, the file's name.");
    let seed = top.or("seed", 0, "The seed of every random draw.");
    let rules = rules::read(top);
    if top.is_valid()
        && let Err(invalid) = rules.validate()
    {
        top.reader.refuse(invalid);
    }
    let clock = clock(top, rules.tick_rate);
    let (mut draft, provenance) = level.read(top);
    let known = top.known().clone();
    let actors = actors::read(top, &rules, &mut draft);
    let timeline = timeline::read(top, clock, &draft, &actors);
    let expectations = expect::read(top, clock, &actors, &timeline);
    let fairness = fair::read(top, &draft, &actors);
    if top.is_valid() {
        advice::give(top, &rules, &actors);
    }
    let places = draft.places(top);
    top.free_table("game", "A table of the game's own settings. It is merged like the rest, and handed to the game unchecked.");
    let level = draft.level.clone();
    let kept = KeptLevel::new(draft, provenance.clone(), known);
    let script = Script { clock, timeline, expectations, fairness, level: kept };
    Contents { name, seed, rules, level, provenance, actors, places, script }
}

fn clock(top: &mut Table, rate: TickRate) -> Clock {
    let duration = top.get::<Scalar>(
        "duration",
        "Seconds. The run covers tick 0 to the tick of this time. A tuning file has none.",
    );
    let last_tick = duration.map_or(MAX_RUN_TICKS, |duration| rate.tick_at(duration));
    top.check(|check| {
        check.seconds("duration", duration.unwrap_or_default())?;
        let problem = format_args!("is {last_tick} ticks; the limit is {MAX_RUN_TICKS}");
        check.that("duration", last_tick <= MAX_RUN_TICKS, problem)
    });
    Clock { rate, last_tick, is_bounded: duration.is_some() }
}
