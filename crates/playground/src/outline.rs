//! What of a scenario the page can change without typing, and where in its files each thing is written.

use earwitness::{Material, Profile, Scalar, Vec3};
use earwitness_scenario::Scenario;
use earwitness_scenario::internal::{legend, written_at};
use serde::Serialize;
use toml::Value;

use crate::edit::Edit;
use crate::files::path_text;

/// Brushes that any map gets: a name, its usual character, and the material.
const MORE_BRUSHES: [[&str; 3]; 5] = [
    ["carpet", "~", "{ loudness = 0.3 }"],
    ["gravel", ":", "{ loudness = 1.8 }"],
    ["shrub", "*", "{ sight = \"concealing\", concealment = 2 }"],
    ["crate", "=", "{ solid = true, height = 1.2, sound_loss = 0 }"],
    ["glass", "%", "{ solid = true, sight = \"clear\", sound_loss = 6 }"],
];
/// More would make the page slow, and are better changed in the text.
const MAX_HANDLES: usize = 500;
const MAX_PROFILES: usize = 8;

/// A key of a profile, with its label, its unit, and the least, the greatest and the step of its slider.
type Dial = (&'static str, &'static str, &'static str, [f64; 3], fn(&Profile) -> Option<Scalar>);

#[rustfmt::skip]
const DIALS: [Dial; 7] = [
    ("sight.range", "Sight range", "m", [1.0, 60.0, 0.5], |it| Some(it.sight?.range.unwrap_or(60.into()))),
    ("sight.fov", "Field of view", "°", [10.0, 360.0, 5.0], |it| Some(it.sight?.fov_degrees)),
    ("sight.fill", "Time to spot", "s", [0.1, 4.0, 0.1], |it| Some(it.sight?.fill_seconds)),
    ("hearing.attunement.range", "Hearing range", "×", [0.1, 3.0, 0.1], |it| Some(it.hearing.as_ref()?.attunement.range)),
    ("memory.calm_down", "Time to calm down", "s", [1.0, 60.0, 1.0], |it| Some(it.memory.calm_down_seconds)),
    ("hunter.speed", "Chase speed", "m/s", [0.5, 10.0, 0.1], |it| Some(it.hunter.as_ref()?.speed)),
    ("hunter.search.duration", "Search time", "s", [0.0, 60.0, 1.0], |it| Some(it.hunter.as_ref()?.search.duration_seconds)),
];

#[derive(Serialize)]
pub(crate) struct Outline {
    /// Each floor's map, or `None` if it is not typed in the text.
    maps: Vec<Option<Target>>,
    brushes: Vec<Brush>,
    handles: Vec<Handle>,
    settings: Vec<Setting>,
}

/// Where a value goes, and what the file needs first.
#[derive(Serialize)]
struct Target {
    file: String,
    keys: Vec<String>,
    first: Vec<Edit>,
}

#[derive(Serialize)]
struct Brush {
    name: String,
    mark: String,
    /// What the map's file needs before it can have the character.
    first: Vec<Edit>,
}

/// Something that can be dragged.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Handle {
    name: String,
    kind: &'static str,
    at: [f64; 3],
    /// Whether it is written as a cell, and not as a point.
    is_cell: bool,
    target: Target,
}

#[derive(Serialize)]
struct Setting {
    group: String,
    label: String,
    unit: &'static str,
    range: [f64; 3],
    value: f64,
    target: Target,
}

fn keys(parts: &[&str]) -> Vec<String> {
    parts.iter().map(|&part| part.to_owned()).collect()
}

fn set(parts: &[&str], value: impl ToString) -> Edit {
    Edit::Set { keys: keys(parts), value: value.to_string() }
}

impl Outline {
    pub(crate) fn of(scenario: &Scenario) -> Self {
        let source = Source(scenario);
        let maps = source.maps();
        let brushes = if maps.iter().any(Option::is_some) { source.brushes() } else { Vec::new() };
        Self { maps, brushes, handles: source.handles(), settings: source.settings() }
    }
}

struct Source<'a>(&'a Scenario);

impl Source<'_> {
    fn written(&self, parts: &[&str]) -> Option<Value> {
        written_at(self.0, parts).map(|found| found.1)
    }

    /// In the file that has the key, or else the nearest table round it, or else the scenario's own.
    fn target(&self, parts: &[&str], first: Vec<Edit>) -> Target {
        let nearest = (2..=parts.len()).rev().find_map(|depth| written_at(self.0, &parts[..depth]));
        let file = nearest.map_or_else(|| self.0.files()[0].clone(), |found| found.0);
        Target { file: path_text(&file), keys: keys(parts), first }
    }

    fn maps(&self) -> Vec<Option<Target>> {
        let map = |parts: &[&str]| self.written(parts).map(|_| self.target(parts, Vec::new()));
        let floor = |floor: usize| {
            map(&["level", "floors", &floor.to_string(), "map"]).or_else(|| map(&["level", "map"]))
        };
        (0..self.0.level().plan().floors.len()).map(floor).collect()
    }

    fn brushes(&self) -> Vec<Brush> {
        let own = legend(self.0.tuning()).iter();
        let mut brushes: Vec<_> = own
            .map(|(mark, name)| Brush { name: name.clone(), mark: mark.clone(), first: Vec::new() })
            .collect();
        for [name, usual, material] in MORE_BRUSHES {
            let marks = [usual.to_owned()].into_iter().chain(('a'..='z').map(String::from));
            let mut free = marks.filter(|mark| brushes.iter().all(|brush| brush.mark != *mark));
            let Some(mark) = free.next().filter(|_| brushes.iter().all(|it| it.name != name))
            else {
                continue;
            };
            let mut first = vec![set(&["level", "legend", &mark], Value::from(name))];
            if self.written(&["materials", name]).is_none() {
                first.push(set(&["materials", name], material));
            }
            brushes.push(Brush { name: name.to_owned(), mark, first });
        }
        brushes
    }

    fn handles(&self) -> Vec<Handle> {
        let plan = self.0.level().plan();
        let actors = self.0.actors().iter().filter(|actor| actor.is_present).map(|actor| {
            self.handle(&actor.name, "actor", actor.spawn.at, &["actors", &actor.name])
        });
        let places = self.0.tuning().places.iter();
        let places = places.map(|(name, &at)| self.handle(name, "place", at, &["places", name]));
        let lamps = plan.lamps.iter();
        let lamps =
            lamps.map(|it| self.handle(&it.name, "lamp", it.at, &["level", "lamps", &it.name]));
        let stops = plan.patrols.iter().flat_map(|patrol| {
            patrol.stops.iter().enumerate().map(|(index, stop)| {
                let name = format!("{}, stop {}", patrol.name, index + 1);
                let index = index.to_string();
                self.handle(&name, "stop", stop.at, &["patrols", &patrol.name, "stops", &index])
                    .or_else(|| {
                        self.handle(
                            &name,
                            "stop",
                            stop.at,
                            &["actors", &patrol.name, "patrol", &index],
                        )
                    })
            })
        });
        actors.chain(places).chain(lamps).chain(stops).flatten().take(MAX_HANDLES).collect()
    }

    /// `parts` lead to a point, or to a table that has one.
    fn handle(&self, name: &str, kind: &'static str, at: Vec3, parts: &[&str]) -> Option<Handle> {
        let within = |key| [parts, &[key]].concat();
        let (is_cell, target) = match self.written(parts)? {
            Value::Array(_) => (false, self.target(parts, Vec::new())),
            Value::Table(row) if row.contains_key("at_cell") => {
                (true, self.target(&within("at_cell"), Vec::new()))
            }
            Value::Table(row) if row.contains_key("object") => {
                let object = self.target(&within("object"), Vec::new());
                let first = vec![Edit::Remove { keys: object.keys }];
                (false, Target { file: object.file, keys: keys(&within("at")), first })
            }
            Value::Table(_) => (false, self.target(&within("at"), Vec::new())),
            _ => return None,
        };
        Some(Handle { name: name.to_owned(), kind, at: at.to_f64(), is_cell, target })
    }

    fn settings(&self) -> Vec<Setting> {
        let is_used = |profile: &&Profile| {
            self.0.actors().iter().any(|actor| actor.spawn.profile == Some(profile.id()))
        };
        let profiles = self.0.rules().profiles.iter().filter(is_used).take(MAX_PROFILES);
        let mut settings: Vec<_> = profiles.flat_map(|profile| self.dials_of(profile)).collect();
        let plan = self.0.level().plan();
        settings.push(Setting {
            group: "Level".to_owned(),
            label: "Ambient light".to_owned(),
            unit: "",
            range: [0.0, 1.0, 0.05],
            value: plan.ambient_light.to_f64(),
            target: self.target(&["level", "light"], Vec::new()),
        });
        let is_written = |it: &&Material| self.written(&["materials", &it.name]).is_some();
        let grounds = plan.materials.iter().filter(|it| !it.solid).filter(is_written);
        settings.extend(grounds.map(|material| Setting {
            group: "Level".to_owned(),
            label: format!("Loudness on {}", material.name),
            unit: "×",
            range: [0.0, 3.0, 0.1],
            value: material.loudness.to_f64(),
            target: self.target(&["materials", &material.name, "loudness"], Vec::new()),
        }));
        settings
    }

    fn dials_of(&self, profile: &Profile) -> Vec<Setting> {
        let row = ["profiles", &profile.name];
        let within = |key: &'static str| row.into_iter().chain(key.split('.')).collect::<Vec<_>>();
        let dial = |&(key, label, unit, range, read): &Dial| {
            let mut first = Vec::new();
            // A row replaces the built-in profile of its name, unless it starts from that.
            if self.written(&row).is_none() {
                first.push(set(&within("base"), Value::from(profile.name.as_str())));
            }
            let ear = within("hearing.attunement");
            if let Some(hearing) = profile.hearing.as_ref().filter(|_| key.starts_with("hearing."))
                && self.written(&ear).is_some_and(|name| name.is_str())
            {
                first.push(set(&ear, format!("{{ blur = {} }}", hearing.attunement.blur)));
            }
            // A difficulty scales the number that is written, which is the one to show.
            let written = self.written(&within(key));
            let written =
                written.and_then(|it| it.as_float().or(it.as_integer().map(|it| it as f64)));
            let value = written.unwrap_or(read(profile)?.to_f64());
            let target = self.target(&within(key), first);
            Some(Setting {
                group: profile.name.clone(),
                label: label.to_owned(),
                unit,
                range,
                value,
                target,
            })
        };
        DIALS.iter().filter_map(dial).collect()
    }
}
