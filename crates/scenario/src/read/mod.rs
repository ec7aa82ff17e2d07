//! A merged tree into rules, a level, actors, a timeline and expectations.

mod actions;
mod actors;
mod advice;
mod claims;
mod expect;
mod fair;
mod hunter;
mod kept_level;
mod level;
mod map;
mod materials;
mod mesh;
mod moves;
mod objects;
mod patrols;
pub(crate) mod placements;
mod places;
mod profiles;
mod rounds;
mod rules;
mod saved_game;
mod sight;
mod timeline;
mod verbs;

use std::collections::BTreeMap;

use earwitness::{Level, Rules, Scalar, Tick, TickRate, Vec3, World};
pub(crate) use kept_level::{KeptLevel, LevelSource};
pub(crate) use level::Provenance;
pub(crate) use mesh::{BAKE_REMEDY, FILE_KEYS, is_mesh};
pub(crate) use places::{obstruction, own_patrol};
pub(crate) use profiles::{starting_profile, written_profile};
pub(crate) use rules::written_sound;
use serde_json::{Value as Json, json};

use self::places::LevelDraft;
use crate::action::Action;
use crate::document::Document;
use crate::expectation::Expectation;
use crate::limits::MAX_RUN_TICKS;
use crate::source::{Files, Span};
use crate::table::{Known, ORDER, Reader, Table};
use crate::timeline::Timeline;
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
    /// The world that it starts from, if that is not an empty one.
    pub(crate) saved: Option<World>,
    pub(crate) timeline: Timeline,
    pub(crate) expectations: Vec<Expectation>,
    pub(crate) fairness: Vec<(Span, Fairness)>,
    /// Where it happens, for another script to be read against.
    pub(crate) level: KeptLevel,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub(crate) rate: TickRate,
    pub(crate) first_tick: Tick,
    pub(crate) last_tick: Tick,
    /// Whether there is a `duration`.
    pub(crate) is_bounded: bool,
}

impl Clock {
    fn start(self) -> Scalar {
        self.rate.seconds(self.first_tick)
    }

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

/// What each entry of a document's timeline does, or `None` for one that would be refused.
pub(crate) fn read_entries_alone(document: &Document) -> Result<Vec<Option<Action>>, Problem> {
    let mut reader = Reader::new(document);
    let actions = reader.read(|top| {
        let stage = stage(top, LevelSource::Written(&mut Files::None), 0);
        top.ignore_other_keys();
        if top.is_valid() { timeline::read_each_alone(top, &stage) } else { Vec::new() }
    });
    reader.fault.map_or(Ok(actions), |fault| Err(document.problem(fault)))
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
    let name = top.get("name", "The printed timeline's title. By default, the file's name.");
    let seed = top.or("seed", 0, "The seed of every random draw.");
    let stage = stage(top, level, seed);
    let timeline = timeline::read(top, &stage);
    let Stage { rules, clock, draft, provenance, known, places, actors, saved } = stage;
    let expectations =
        expect::read(top, clock, &expect::minded(&actors, saved.as_ref(), &timeline));
    let fairness = fair::read(top, &draft, &actors);
    additions(top);
    if top.is_valid() {
        advice::give(top, &rules, &actors);
        rounds::check(top, &rules, &draft.level, &actors, &timeline);
    }
    top.free_table("game", "A table of the game's own settings. It is merged like the rest, and handed to the game unchecked.");
    let level = draft.level.clone();
    let kept = KeptLevel::new(draft, provenance.clone(), known);
    let script = Script { clock, saved, timeline, expectations, fairness, level: kept };
    Contents { name, seed, rules, level, provenance, actors, places, script }
}

/// All that a timeline is read against.
struct Stage {
    rules: Rules,
    clock: Clock,
    draft: LevelDraft,
    provenance: Provenance,
    /// The names up to the level's.
    known: Known,
    places: BTreeMap<String, Vec3>,
    actors: Vec<Actor>,
    saved: Option<World>,
}

fn stage(top: &mut Table, level: LevelSource, seed: u64) -> Stage {
    let rules = rules::read(top);
    if top.is_valid()
        && let Err(invalid) = rules.validate()
    {
        top.reader.refuse(invalid);
    }
    let mut clock = clock(top, rules.tick_rate);
    let (mut draft, provenance) = level.read(top);
    let known = top.known().clone();
    let places = draft.places(top);
    let hiding_places = draft.plan.hiding_places.iter().map(|it| (it.name.clone(), it.at));
    top.known().places = hiding_places.chain(places.clone()).collect();
    let actors = actors::read(top, &rules, &mut draft);
    let saved = saved_game::read(top, &rules, &draft.level, seed);
    clock.first_tick = saved.as_ref().map_or(0, World::tick);
    if clock.first_tick > clock.last_tick {
        top.fail("duration", format_args!("is before the saved game, at {} s", clock.start()));
    }
    Stage { rules, clock, draft, provenance, known, places, actors, saved }
}

/// Lists in `add` are merged by now. This declares the keys, and refuses whatever is left.
fn additions(top: &mut Table) {
    top.table("add", "Lists to add to the ends of those that are included.", |t| {
        for (key, doc) in [
            ("timeline", "More entries."),
            ("steps", "More steps, for any actor by its name."),
            ("expect", "More expectations."),
            ("fair", "More claims about fairness."),
        ] {
            let schema = || json!({ "allOf": [{ "$ref": format!("#/properties/{key}") }] });
            let wanted = if key == "steps" { "a table of lists" } else { "a list" };
            t.described_as(key, doc, schema, |t| {
                t.fail(key, format_args!("must be {wanted}, and so must what it is added to"));
                Some(())
            });
        }
    });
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
    Clock { rate, first_tick: 0, last_tick, is_bounded: duration.is_some() }
}
