//! Who is really behind each belief. An NPC does not know: a sound has no label.

use std::collections::HashMap;

use earwitness::{ActorId, Event, Evidence, NoiseId, Sense, SoundId, Tick, Vec3, World};

#[derive(Default)]
pub(crate) struct Origins {
    /// The noises of the last step and those that outlast it.
    owners: HashMap<NoiseId, ActorId>,
    /// Evidence names no noise, but keeps its sound and the exact point that it was heard at, even
    /// when it is passed on.
    hearings: HashMap<(SoundId, Vec3), Vec<Hearing>>,
    /// Each tick's victims, and who struck them.
    blows: HashMap<Tick, Vec<(ActorId, Option<ActorId>)>>,
}

struct Hearing {
    listener: ActorId,
    /// The tick that its evidence may have: when it was heard, for an alarm, or when it registered.
    ticks: [Tick; 2],
    owner: Option<ActorId>,
    /// If it was a cry that says where the trouble is, who was behind that.
    cause: Option<Option<ActorId>>,
}

impl Origins {
    pub(crate) fn new(start: &World) -> Self {
        let owners = start.noises().filter_map(|noise| Some((noise.id, noise.owner?))).collect();
        Self { owners, ..Self::default() }
    }

    pub(crate) fn record(&mut self, world: &World) {
        let now = world.last_tick();
        for event in world.events() {
            match *event {
                Event::Noise { noise, .. } => {
                    self.owners.extend(noise.owner.map(|owner| (noise.id, owner)));
                }
                Event::Heard { actor, noise, sound, result, .. } => {
                    let owner = self.owners.get(&noise).copied();
                    let hearing = Hearing {
                        listener: actor,
                        ticks: [now, now.saturating_add(reaction_ticks(world, actor))],
                        owner,
                        cause: owner.and_then(|crier| self.cause_of_cry(world, crier, sound)),
                    };
                    self.hearings.entry((sound, result.point)).or_default().push(hearing);
                }
                Event::Damaged { actor, target, .. } | Event::Countered { actor, target, .. } => {
                    self.blows.entry(now).or_default().push((target, actor));
                }
                _ => {}
            }
        }
        self.owners = world.noises().filter_map(|noise| Some((noise.id, noise.owner?))).collect();
    }

    fn cause_of_cry(
        &self,
        world: &World,
        crier: ActorId,
        sound: SoundId,
    ) -> Option<Option<ActorId>> {
        let mind = world.mind(crier)?;
        let cues = &mind.profile().cues;
        (cues.cry_points && cues.cry == Some(sound)).then(|| self.of(crier, &mind.belief()?))
    }

    /// Who made the newest part of an NPC's evidence, or else whom it saw. `None` for a noise with
    /// no owner, or a sign such as a body or a lamp going out.
    pub(crate) fn of(&self, npc: ActorId, evidence: &Evidence) -> Option<ActorId> {
        match evidence.sense {
            Sense::Hearing => {
                self.hearing(npc, evidence).and_then(|it| it.owner).or(evidence.label)
            }
            Sense::Damage => self.attacker(npc, evidence).or(evidence.label),
            Sense::Alarm => evidence.label.or_else(|| {
                let hearing = self.hearing(npc, evidence)?;
                hearing.cause.unwrap_or(hearing.owner)
            }),
            _ => evidence.label,
        }
    }

    fn hearing(&self, npc: ActorId, evidence: &Evidence) -> Option<&Hearing> {
        let alike = self.hearings.get(&(evidence.sound?, evidence.hearing?.point))?;
        let which = usize::from(evidence.sense != Sense::Alarm);
        let earlier = &alike[..alike.partition_point(|it| it.ticks[0] <= evidence.tick)];
        let is_the_one = |it: &&Hearing| {
            it.ticks[which] == evidence.tick && (evidence.second_hand || it.listener == npc)
        };
        earlier.iter().rev().find(is_the_one).or(earlier.last())
    }

    /// A report does not say who was hurt, so it has an attacker only if there was just one.
    fn attacker(&self, npc: ActorId, evidence: &Evidence) -> Option<ActorId> {
        let blows = self.blows.get(&evidence.tick)?.iter();
        let mut attackers = blows.filter(|it| evidence.second_hand || it.0 == npc).map(|it| it.1);
        let first = attackers.next()?;
        first.filter(|_| attackers.all(|other| other == first))
    }
}

fn reaction_ticks(world: &World, npc: ActorId) -> Tick {
    let hearing = world.mind(npc).and_then(|mind| mind.profile().hearing.as_ref());
    hearing.map_or(0, |hearing| world.tick_rate().ticks(hearing.reaction_seconds))
}
