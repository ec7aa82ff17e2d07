//! A file's level and NPCs, with no player and no script: what every trial starts from.

use earwitness::internal::Nav;
use earwitness::{
    BodySize, Door, FactionId, Hunter, Level, Profile, Relation, Scalar, Sound, Spawn, Tick, Vec3,
};
use earwitness_scenario::internal::run_keys;
use earwitness_scenario::limits::MAX_RUN_TICKS;
use earwitness_scenario::{Actor, Scenario};
use toml::{Table, Value};

use super::changes::Changes;
use super::script::{Keys, Script, inner};
use crate::written::table;
use crate::{Error, Gaits};

pub(super) struct Npc<'a> {
    pub(super) name: &'a str,
    pub(super) spawn: Spawn,
    pub(super) profile: &'a Profile,
    /// Whether it is hostile to an intruder.
    pub(super) is_guard: bool,
    /// Whether another NPC is hostile to it, so that it may never be left in peace.
    pub(super) has_rival: bool,
}

impl Npc<'_> {
    pub(super) fn size(&self) -> &BodySize {
        self.profile.hunter.as_ref().map_or(&BodySize::PERSON, |hunter| &hunter.size)
    }

    /// A level as it walks it.
    pub(super) fn nav<'l>(&'l self, level: &'l Level) -> Nav<'l> {
        Nav::of(level).for_size(self.size())
    }
}

/// What all of an audit's intruders have in common.
pub(super) struct Intruder<'a> {
    pub(super) name: String,
    pub(super) footstep: &'a Sound,
    /// The loudest that it is taken to be.
    pub(super) noise: &'a Sound,
    /// Fastest first.
    pub(super) speeds: Vec<Scalar>,
    /// Where the file's own intruders start.
    pub(super) starts: Vec<Vec3>,
    faction: Option<Value>,
}

pub(super) struct Stage<'a> {
    pub(super) file: &'a Scenario,
    pub(super) script: Script<'a>,
    /// As it stands once the script has set it up.
    pub(super) level: Level,
    pub(super) npcs: Vec<Npc<'a>>,
    pub(super) intruder: Intruder<'a>,
}

impl<'a> Stage<'a> {
    pub(super) fn new(file: &'a Scenario, noise: &str) -> Result<Self, Error> {
        let changes = Changes::of(file);
        let entrance = |actor: &Actor| match actor.is_present {
            true => Some(actor.spawn.at),
            false => changes.entrances.get(&actor.spawn.actor).copied(),
        };
        let cast = file.actors().iter().filter_map(|actor| {
            let profile = file.rules().profile(actor.spawn.profile?)?;
            let mut spawn = actor.spawn.clone();
            spawn.at = entrance(actor)?;
            Some(Npc { name: &actor.name, spawn, profile, is_guard: false, has_rival: false })
        });
        let mut npcs: Vec<_> = cast.collect();
        let mut sides: Vec<_> = npcs.iter().map(|npc| faction_of(&npc.spawn)).collect();
        sides.sort_unstable();
        sides.dedup();
        let is_hostile = |one, other| file.world().relation(one, other) == Relation::Hostile;
        let has_foe = |spawn| sides.iter().any(|&side| is_hostile(side, faction_of(spawn)));
        let players = file.actors().iter().filter(|actor| actor.spawn.profile.is_none());
        let players: Vec<_> = players.filter(|actor| has_foe(&actor.spawn)).collect();
        let side = players.first().map_or(FactionId::PLAYER, |actor| faction_of(&actor.spawn));
        for npc in &mut npcs {
            let own = faction_of(&npc.spawn);
            npc.is_guard = is_hostile(own, side);
            npc.has_rival = sides.iter().any(|&other| is_hostile(other, own));
        }

        let mut rows = run_keys(file).remove("actors").unwrap_or(Table::new().into());
        let intruder = Intruder::new(
            file,
            noise,
            &players,
            &rows,
            players.iter().filter_map(|it| entrance(it)),
        )?;
        if let Value::Table(rows) = &mut rows {
            rows.retain(|name, _| npcs.binary_search_by_key(&name, |npc| npc.name).is_ok());
        }
        let mut script = Script::new(file, top_keys(rows, &npcs));
        let mut level = file.level().clone();
        changes.set_up(&mut level, &mut script);
        changes.break_pieces(&mut level, &mut script, &npcs);
        for npc in npcs.iter().filter(|npc| file.actor(npc.name).is_some_and(|it| !it.is_present)) {
            let keys = vec![("actor", npc.name.into()), ("to", script.point(npc.spawn.at))];
            script.act(0, "spawn", keys);
        }
        Ok(Self { file, script, level, npcs, intruder })
    }

    pub(super) fn hunters(&self) -> impl Iterator<Item = (&Npc<'a>, &'a Hunter)> {
        self.npcs.iter().filter_map(|npc| Some((npc, npc.profile.hunter.as_ref()?)))
    }

    /// The script, with an intruder who comes in at a time and a place.
    pub(super) fn with_intruder(&self, tick: Tick, at: Vec3) -> Script<'a> {
        let Intruder { name, footstep, faction, .. } = &self.intruder;
        let mut script = self.script.clone();
        let at = script.point(at);
        let row = script.row(name);
        row.insert("at".to_owned(), at);
        row.insert("footsteps".to_owned(), table([("sound", footstep.name.as_str().into())]));
        row.insert("spawn".to_owned(), false.into());
        row.extend(faction.clone().map(|faction| ("faction".to_owned(), faction)));
        self.order(&mut script, tick, "spawn", Vec::new());
        script
    }

    /// Has the intruder do something.
    pub(super) fn order(&self, script: &mut Script<'_>, tick: Tick, verb: &str, mut keys: Keys) {
        keys.push(("actor", self.intruder.name.as_str().into()));
        script.act(tick, verb, keys);
    }

    /// The level with some more of its doors open.
    pub(super) fn opened(&self, opens: impl Fn(&Door) -> bool) -> Level {
        let mut level = self.level.clone();
        for door in self.level.plan().doors.iter().filter(|door| opens(door)) {
            level.set_door(door.id(), true);
        }
        level
    }

    pub(super) fn can_open(&self, npc: &Npc<'_>, door: &Door) -> bool {
        npc.profile.hunter.is_some_and(|hunter| hunter.doors.is_some())
            && self.level.can_open(door, &npc.spawn.keys)
    }

    /// No more than half of the longest run, so that two such spans always make a scenario.
    pub(super) fn ticks(&self, seconds: impl Into<Scalar>) -> Tick {
        self.file.rules().tick_rate.ticks(seconds.into()).min(MAX_RUN_TICKS / 2)
    }

    pub(super) fn seconds(&self, ticks: Tick) -> Scalar {
        self.file.rules().tick_rate.seconds(ticks)
    }
}

impl<'a> Intruder<'a> {
    /// It takes its side and its footsteps from the first of the file's own.
    fn new(
        file: &'a Scenario,
        noise: &str,
        players: &[&Actor],
        rows: &Value,
        starts: impl Iterator<Item = Vec3>,
    ) -> Result<Self, Error> {
        let rules = file.rules();
        let own = players.iter().find_map(|actor| rules.sound(actor.spawn.footsteps?.sound));
        let sound = |name: &str| {
            let names = rules.sounds.iter().map(|sound| sound.name.as_str());
            let known = rules.sounds.iter().find(|sound| sound.name == name);
            known.ok_or_else(|| Error::unknown("sound", name, names))
        };
        let mut name = "intruder".to_owned();
        while file.actor(&name).is_some() {
            name.push('_');
        }
        Ok(Self {
            name,
            footstep: own.map_or_else(|| sound("footstep"), Ok)?,
            noise: sound(noise)?,
            speeds: Gaits::default().speeds(rules)?,
            starts: starts.collect(),
            faction: players.first().and_then(|it| rows.get(&it.name)?.get("faction")).cloned(),
        })
    }
}

/// There is no game to move a hunter, so each moves itself.
fn top_keys(actors: Value, npcs: &[Npc<'_>]) -> Table {
    let mut top = Table::from_iter([("actors".to_owned(), actors)]);
    for npc in npcs.iter().filter(|npc| npc.profile.hunter.is_some_and(|it| it.moved_by_host)) {
        let profile = inner(inner(&mut top, "profiles"), &npc.profile.name);
        inner(profile, "hunter").insert("moved_by_host".to_owned(), false.into());
    }
    top
}

fn faction_of(spawn: &Spawn) -> FactionId {
    spawn.faction.unwrap_or(if spawn.profile.is_some() {
        FactionId::NPC
    } else {
        FactionId::PLAYER
    })
}
