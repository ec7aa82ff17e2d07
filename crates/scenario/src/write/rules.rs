//! Rules as their differences from an edition's.

use earwitness::{
    Alert, Edition, Equipment, Hearing, Profile, Relation, Rules, Scalar, Sound, SoundId,
    SpeedTier, Stance, Thresholds, WhenAlert,
};

use crate::literal::{Keys, key, list, number, text};
use crate::read::{written_profile, written_sound};

/// How built-in rows are used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rows {
    /// Those that are unchanged are left out, and any can be another's base.
    Fewest,
    /// Each is written, and is the base of no other, so that a setting changes just what it names.
    All,
}

/// The top-level keys, and then the tables.
pub(crate) fn write(rules: &Rules, rows: Rows) -> (Keys, String) {
    let in_edition = |(number, &edition): (usize, &Edition)| {
        let built_in = edition.rules();
        let tables = tables(rules, edition, &built_in, rows);
        // A built-in row that the rules lack cannot be taken away.
        let extra = built_in.profiles.iter().filter(|it| rules.profile(it.id()).is_none()).count();
        (extra, tables.len(), number, tables)
    };
    let best = (1..).zip(Edition::ALL).map(in_edition).min();
    let (_, _, edition, tables) = best.expect("there is an edition");
    let top = Keys::default().with("edition", edition);
    (top.with("tick_rate", rules.tick_rate.per_second()), tables)
}

fn tables(rules: &Rules, edition: Edition, built_in: &Rules, rows: Rows) -> String {
    let sounds = rules.sounds.iter().filter_map(|own| {
        let keys = sound(own, built_in.sound_named(&own.name));
        (rows == Rows::All || built_in.sound_named(&own.name) != Some(own))
            .then(|| (key(&own.name), keys))
    });
    let writer = ProfileWriter { rules, built_in, defaults: edition.defaults() };
    let profiles =
        rules.profiles.iter().filter_map(|own| Some((key(&own.name), writer.row(own, rows)?)));
    let profile_section =
        |(name, keys): (String, Keys)| format!("\n[profiles.{name}]\n{}", keys.section(""));
    [sounds.collect::<Keys>().section("sounds"), multipliers(rules, built_in), factions(rules)]
        .into_iter()
        .chain(profiles.map(profile_section))
        .collect()
}

fn sound(own: &Sound, built_in: Option<&Sound>) -> Keys {
    let start = built_in.cloned().unwrap_or_else(|| Sound::new(&own.name));
    Keys::default()
        .with_some("base", built_in.map(|base| text(&base.name)))
        .unless("id", [own.id, SoundId::named(&own.name)], |id| id.number().to_string())
        .then(written_sound(own).changes_from(&written_sound(&start)))
}

fn multipliers(rules: &Rules, built_in: &Rules) -> String {
    let mut loudness = Keys::default();
    let mut looks = [Keys::default(), Keys::default()];
    for own in &rules.stances {
        let (name, known) = (key(&own.name), built_in.stance(own.id()));
        let start = known.cloned().unwrap_or_else(|| Stance::new(&own.name));
        if known.is_none_or(|known| known.loudness != own.loudness) {
            loudness.add(&format!("stance.{name}"), number(own.loudness));
        }
        looks[0] = std::mem::take(&mut looks[0])
            .unless(&format!("{name}.height"), [own.height, start.height], number)
            .unless(&format!("{name}.visibility"), [own.visibility, start.visibility], number);
    }
    for own in &rules.equipment {
        let (name, known) =
            (key(&own.name), built_in.equipment.iter().find(|it| it.id() == own.id()));
        if known.is_none_or(|known| known.loudness != own.loudness) {
            loudness.add(&format!("equipment.{name}"), number(own.loudness));
        }
        if own.concealment != known.unwrap_or(&Equipment::new("")).concealment {
            looks[1].add(&format!("{name}.concealment"), number(own.concealment));
        }
    }
    let tier = |it: &SpeedTier| {
        Keys::default().with("from", number(it.from)).with("factor", number(it.factor))
    };
    let loudness = loudness.unless("speed", [&rules.speed_tiers[..], &[]], |tiers| {
        if tiers == SpeedTier::STANDARD { text("standard") } else { list(tiers.iter().map(tier)) }
    });
    loudness.section("loudness") + &looks[0].section("stances") + &looks[1].section("equipment")
}

fn factions(rules: &Rules) -> String {
    let mut rows: Vec<_> = rules.relations.iter().collect();
    let group = |row: &&earwitness::FactionPair| -> (String, Relation) {
        (row.first.clone(), row.relation)
    };
    rows.sort_by_key(|row| (row.first.clone(), row.relation.name()));
    let groups = rows.chunk_by(|a, b| group(a) == group(b)).map(|rows| {
        let path = format!("{}.{}", key(&rows[0].first), rows[0].relation.name());
        (path, list(rows.iter().map(|row| text(&row.second))))
    });
    groups.collect::<Keys>().section("factions")
}

struct ProfileWriter<'a> {
    rules: &'a Rules,
    built_in: &'a Rules,
    defaults: Profile,
}

impl ProfileWriter<'_> {
    /// `None` for one that need not be written.
    fn row(&self, own: &Profile, rows: Rows) -> Option<Keys> {
        if let Some(namesake) = self.built_in.profile(own.id()) {
            let keys = self.based_on(own, Some(namesake));
            return (rows == Rows::All || keys.len() > 1).then_some(keys);
        }
        let is_unchanged = |base: &&Profile| {
            rows == Rows::Fewest && self.rules.profile(base.id()).is_none_or(|it| it == *base)
        };
        let bases = self.built_in.profiles.iter().filter(is_unchanged).map(Some);
        [None].into_iter().chain(bases).map(|base| self.based_on(own, base)).min_by_key(Keys::len)
    }

    fn based_on(&self, own: &Profile, base: Option<&Profile>) -> Keys {
        let start = crate::read::starting_profile(base.cloned(), &self.defaults, |_| true);
        let mut written_start = written_profile(&start, &self.built_in.sounds);
        let tables = |it: &Profile| [it.hearing.is_some(), it.sight.is_some(), it.hunter.is_some()];
        for (path, is_there) in
            ["hearing", "sight", "hunter"].into_iter().zip(base.map_or([false; 3], tables))
        {
            if !is_there {
                written_start.leave_out(path);
            }
        }
        let mut written = written_profile(own, &self.rules.sounds);
        if let Some(ears) = &own.hearing {
            written.add(thresholds_when(ears, start.hearing.as_ref()));
        }
        written.add(when(own, &start));
        let base = Keys::default().with_some("base", base.map(|base| text(&base.name)));
        base.then(written.changes_from(&written_start))
    }
}

fn when(own: &Profile, start: &Profile) -> Keys {
    let levels = |it: &Profile| it.when.iter().map(|row| row.level).collect::<Vec<_>>();
    let names = ["speed", "sight", "search_duration", "search_radius"];
    let row = |level| {
        let WhenAlert { speed, sight, search_duration, search_radius, .. } = own.factors_at(level);
        [speed, sight, search_duration, search_radius]
    };
    let levels =
        if own.when == start.when { Vec::new() } else { [levels(own), levels(start)].concat() };
    by_level("when", &levels, names, row)
}

fn thresholds_when(own: &Hearing, start: Option<&Hearing>) -> Keys {
    let start = start.map_or(&[][..], |start| &start.thresholds_when);
    let rows = own.thresholds_when.iter().chain(start).filter(|_| own.thresholds_when != start);
    let levels: Vec<_> = rows.map(|row| row.level).collect();
    by_level(
        "hearing.thresholds_when",
        &levels,
        ["disturbed", "light_alert", "alert", "danger"],
        |level| {
            let Thresholds { disturbed, light_alert, alert, danger, .. } =
                *own.thresholds_at(level);
            [disturbed, light_alert, alert, danger]
        },
    )
}

/// A base's row for a level cannot be taken away, so each is given the numbers that apply there.
fn by_level(
    path: &str,
    levels: &[Alert],
    names: [&str; 4],
    row: impl Fn(Alert) -> [Scalar; 4],
) -> Keys {
    let table = |&level: &Alert| {
        let keys: Keys = names.map(str::to_owned).into_iter().zip(row(level).map(number)).collect();
        (format!("{path}.{}", level.name()), keys)
    };
    Alert::ALL.iter().filter(|level| levels.contains(level)).map(table).collect()
}
