//! Noises and cues, which cover the whole run.

use earwitness::feedback::{Cue, Icon, NoiseMeter, Presentation};
use earwitness::{ActorId, CommandKind, Event, Noise, NoiseId, Rejection, Tick, World};
use serde_json::{Value, json};

use crate::pack::{Numbering, Table, milli, milli_point, pack};

#[derive(Default)]
pub(crate) struct Events {
    pub(crate) noise_numbers: Numbering<NoiseId>,
    noises: Table<13>,
    outcomes: Vec<Outcome>,
    cues: Table<8>,
    /// The point of the last cue that had one, so that the others cost nothing.
    last_point: [i64; 3],
    captions: Numbering<(String, String, Icon)>,
    pub(crate) rejections: Vec<(Tick, Option<CommandKind>, Rejection)>,
}

/// What is known of a noise only once it has ended.
struct Outcome {
    tick: Tick,
    lifetime_ticks: Tick,
    hearers: i64,
}

impl Events {
    /// Takes in the noises that were already sounding when the recording began.
    pub(crate) fn begin(&mut self, start: &World, actors: &Numbering<ActorId>) {
        for noise in start.noises() {
            if let Some(cue) = Presentation::default().noise_cue(start, noise) {
                self.add_noise(noise, cue, None, actors);
            }
        }
    }

    pub(crate) fn record(&mut self, world: &World, actors: &Numbering<ActorId>, is_traced: bool) {
        let now = world.last_tick();
        for event in world.events() {
            match (*event, Presentation::default().cue(world, event)) {
                (Event::Noise { noise, .. }, Some(cue)) => {
                    let meter = is_traced.then(|| NoiseMeter::of(world, &noise));
                    self.add_noise(&noise, cue, meter, actors);
                }
                (Event::Stopped { noise, .. }, _) => {
                    self.outcome(noise)
                        .into_iter()
                        .for_each(|row| row.lifetime_ticks = now - row.tick);
                }
                (Event::Rejected { reason, command, .. }, _) => {
                    self.rejections.push((now, command, reason))
                }
                (_, Some(cue)) => self.add_cue(now, event, cue, actors),
                (_, None) => {}
            }
        }
    }

    fn outcome(&mut self, noise: NoiseId) -> Option<&mut Outcome> {
        self.outcomes.get_mut(usize::try_from(self.noise_numbers.find(Some(noise))).ok()?)
    }

    fn caption(&mut self, cue: Cue) -> i64 {
        self.captions.of((cue.caption.key, cue.caption.text, cue.icon))
    }

    fn add_noise(
        &mut self,
        noise: &Noise,
        cue: Cue,
        meter: Option<NoiseMeter>,
        actors: &Numbering<ActorId>,
    ) {
        self.noise_numbers.of(noise.id);
        self.outcomes.push(Outcome {
            tick: noise.tick,
            lifetime_ticks: noise.lifetime_ticks,
            hearers: 0,
        });
        let ([x, y, z], radius) = (milli_point(cue.point), milli(cue.ring.radius));
        let [dx, _, dz] = milli_point(noise.end.unwrap_or(noise.origin) - noise.origin);
        // -2 where it was not worked out, and -1 where nobody could hear it.
        let limit = meter.map_or(-2, |meter| meter.limit.map_or(-1, milli));
        let NoiseMeter { listener, masking, .. } = meter.unwrap_or_default();
        let (owner, caption) = (actors.find(cue.actor), self.caption(cue));
        self.noises.push([
            noise.tick.into(),
            caption,
            owner,
            x,
            y,
            z,
            dx,
            dz,
            radius,
            milli(noise.loudness),
            limit,
            actors.find(listener),
            milli(masking),
        ]);
    }

    fn add_cue(&mut self, now: Tick, event: &Event, cue: Cue, actors: &Numbering<ActorId>) {
        let mut noises_ago = 0;
        if let Event::Heard { noise, .. } = *event {
            noises_ago = self.outcomes.len() as i64 - self.noise_numbers.find(Some(noise));
            self.outcome(noise).into_iter().for_each(|row| row.hearers += 1);
        }
        if cue.target.is_some() || cue.icon == Icon::Registered {
            self.last_point = milli_point(cue.point);
        }
        let ([x, y, z], [actor, target]) = (self.last_point, [cue.actor, cue.target]);
        let (actor, target, caption) = (actors.find(actor), actors.find(target), self.caption(cue));
        self.cues.push([now.into(), caption, actor, target, x, y, z, noises_ago]);
    }

    /// Adds `noises`, `cues` and `captions` to the page's data.
    pub(crate) fn finish(self, data: &mut Value) {
        data["noises"] = self.noises.finish([
            "tick", "caption", "owner", "x", "y", "z", "dx", "dz", "radius", "loudness", "limit",
            "listener", "masking",
        ]);
        data["noises"]["lifetime"] =
            pack(self.outcomes.iter().map(|row| row.lifetime_ticks.into())).into();
        data["noises"]["hearers"] = pack(self.outcomes.iter().map(|row| row.hearers)).into();
        data["cues"] =
            self.cues.finish(["tick", "caption", "actor", "target", "x", "y", "z", "noisesAgo"]);
        let caption = |(key, text, icon): (String, String, Icon)| json!({ "key": key, "text": text, "icon": icon.name() });
        data["captions"] = self.captions.items.into_iter().map(caption).collect();
    }
}
