//! Which NPCs matter most on each tick. The page draws those in full, and explains the first.

use std::cmp::Reverse;
use std::collections::HashMap;

use earwitness::{ActorId, ActorView, Event, Tick, Tier, Vec3, World};

/// The most NPCs that are featured at once.
const FEATURED: usize = 6;
/// Nearness is measured to this many players at most.
const PLAYERS: usize = 16;
/// How long something that an NPC perceived is news, and the least time that one leads.
const NEWS_SECONDS: u32 = 2;

// What counts towards an NPC's score.
const HAS_SPOTTED: f64 = 500.0;
const IS_STRIKING: f64 = 400.0;
const IS_NOTICING: f64 = 350.0;
const HAS_NEWS: f64 = 200.0;
/// Beside a player. It falls to nothing at `NEAR_METRES`.
const IS_NEAR: f64 = 150.0;
const NEAR_METRES: f64 = 18.0;
const HAS_BELIEF: f64 = 30.0;
const EACH_ALERT_LEVEL: f64 = 10.0;

// What an NPC keeps for the part that it has, so that near ties do not flicker.
const WAS_FEATURED: f64 = 20.0;
const WAS_LEADING: f64 = 50.0;
const HAS_JUST_TAKEN_THE_LEAD: f64 = 150.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Background,
    Featured,
    Leading,
}

#[derive(Default)]
pub(crate) struct Spotlight {
    /// When each NPC last perceived something for itself.
    news: HashMap<ActorId, Tick>,
    featured: Vec<ActorId>,
    /// And since when. Any NPC with its senses can lead, if none matters.
    leader: Option<(ActorId, Tick)>,
}

impl Spotlight {
    pub(crate) fn part_of(&self, npc: ActorId) -> Part {
        match self.leader {
            Some((leader, _)) if leader == npc => Part::Leading,
            _ if self.featured.contains(&npc) => Part::Featured,
            _ => Part::Background,
        }
    }

    pub(crate) fn record(&mut self, world: &World) {
        let now = world.last_tick();
        for event in world.events() {
            if let Event::Heard { actor, .. }
            | Event::Registered { actor, second_hand: false, .. }
            | Event::LostSight { actor, .. } = *event
            {
                self.news.insert(actor, now);
            }
        }
        let players = world.actors().filter(|actor| actor.profile().is_none()).take(PLAYERS);
        let players: Vec<_> = players.map(|player| player.position()).collect();
        let is_recent = |tick: Tick| now - tick < NEWS_SECONDS * world.tick_rate().per_second();
        let mut ranked: Vec<_> = world
            .actors()
            .filter_map(|npc| {
                let has_news = self.news.get(&npc.id()).copied().is_some_and(is_recent);
                let score = score(npc, has_news, &players)?;
                let kept = match self.leader {
                    Some((leader, since)) if leader == npc.id() && is_recent(since) => {
                        HAS_JUST_TAKEN_THE_LEAD
                    }
                    Some((leader, _)) if leader == npc.id() => WAS_LEADING,
                    _ if self.featured.contains(&npc.id()) => WAS_FEATURED,
                    _ => 0.0,
                };
                let rank = if score > 0.0 { (score + kept).ceil() as u32 } else { 0 };
                Some((npc.id(), rank, kept as u32))
            })
            .collect();
        ranked.sort_by_key(|&(_, rank, kept)| Reverse((rank, kept)));
        let first = ranked.first().map(|row| row.0);
        if self.leader.map(|leader| leader.0) != first {
            self.leader = first.map(|npc| (npc, now));
        }
        self.featured.clear();
        self.featured.extend(ranked.iter().take(FEATURED).filter(|it| it.1 > 0).map(|it| it.0));
    }
}

/// `None` for one who perceives nothing: a player, or an NPC that has been taken down.
fn score(npc: ActorView<'_>, has_news: bool, players: &[Vec3]) -> Option<f64> {
    let mind = npc.mind().filter(|_| npc.has_senses())?;
    let sight = mind.awareness().map(|(_, seen)| match seen.tier {
        Tier::Unseen | Tier::Glimpsed => IS_NOTICING * seen.meter.to_f64().sqrt(),
        _ => HAS_SPOTTED,
    });
    let nearness = players.iter().map(|&player| {
        let [x, y, z] = (player - npc.position()).to_f64();
        // The floor above is much farther than it is high.
        IS_NEAR * (1.0 - ((x * x + z * z).sqrt() + 4.0 * y.abs()) / NEAR_METRES)
    });
    let counted = |is_so: bool, worth: f64| if is_so { worth } else { 0.0 };
    Some(
        sight.fold(counted(has_news, HAS_NEWS), f64::max)
            + nearness.fold(0.0, f64::max)
            + counted(mind.strike().is_some(), IS_STRIKING)
            + counted(mind.belief().is_some(), HAS_BELIEF)
            + EACH_ALERT_LEVEL * f64::from(mind.alert() as u8),
    )
}
