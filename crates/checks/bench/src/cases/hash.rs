//! What a hash on every tick costs, and a recording.

use earwitness::{Names, Recorder};

use super::Bench;
use super::rollback::{WARM_TICKS, guards};
use crate::load::Cast;
use crate::meter::Times;
use crate::report::{Goal, Table, duration};
use crate::stage::{Stage, Take, sentry};

/// Mean seconds for a tick. A step keeps the hash up to date, so the hash costs the difference.
struct Costs {
    plain: f64,
    hashed: f64,
    recorded: f64,
    checksum: f64,
}

impl Bench {
    pub(super) fn hash(&mut self) {
        let headings = ["", "a step", "with its hash", "recorded", "a checksum"];
        let mut table = Table::new("Hashing and recording, with every event", &headings);
        let mut costs_of = |name: &str, takes: [Take; 2]| {
            let costs @ Costs { plain, hashed, recorded, checksum } = self.costs_of(takes);
            table.add(
                [name.into()].into_iter().chain([plain, hashed, recorded, checksum].map(duration)),
            );
            costs
        };
        let load = self.hunt(self.some(120));
        let busy = costs_of("200 busy guards", pair(|| guards(&load, 4), WARM_TICKS));
        let [idle, full] =
            [("10,000 idle listeners", Cast::IDLE), ("10,000, all sounding", Cast::FULL)].map(
                |(name, cast)| {
                    let load = self.load_of(cast, 60);
                    costs_of(
                        name,
                        pair(|| Stage::new(&load, load.map.level(), sentry()), self.warm_ticks()),
                    )
                },
            );
        table.print();

        let rows = [
            (
                "the hash of 200 busy guards, over their step",
                busy.hashed - busy.plain,
                busy.plain,
                [0.3, 0.1],
            ),
            (
                "an idle step and its hash, over a checksum",
                idle.hashed,
                idle.checksum,
                [0.01, 0.001],
            ),
            ("a recorded run, over a plain one", full.recorded, full.plain, [1.4, 1.1]),
        ];
        for (work, ours, against, [must, aim]) in rows {
            let both = [ours, against].map(duration);
            self.targets.ratio(work, both, Some(ours / against), Goal::AtMost(must, aim));
        }
    }

    fn costs_of(&self, [mut plain, mut asked]: [Take; 2]) -> Costs {
        let [mut hashed, mut recorded, mut checksum, mut keyframe] = <[Times; 4]>::default();
        for _ in 0..self.repeats {
            plain.repeat();
            let frames = asked.rewind();
            asked.stage.drive(frames, |unit, world, commands| {
                hashed.time(unit, || (world.step(commands).len(), world.hash()));
            });
            let frames = asked.rewind();
            let (mut recorder, _) = Recorder::start(&asked.stage.world, &Names::default(), "");
            recorder.set_keyframe_ticks(0);
            asked.stage.drive(frames, |unit, world, commands| {
                let mut record = || (world.step(commands).len(), recorder.record(world, commands));
                recorded.time(unit, &mut record).1.expect("the ticks are in order");
            });
            checksum.time(0, || plain.stage.world.checksum());
            keyframe.time(0, || plain.stage.world.save());
        }
        // The run is too short to meet a keyframe, so it is charged its share of one.
        let keyframe_ticks = 10 * plain.stage.world.tick_rate().per_second();
        Costs {
            plain: plain.times.mean(),
            hashed: hashed.mean(),
            recorded: recorded.mean() + keyframe.total() / f64::from(keyframe_ticks),
            checksum: checksum.total(),
        }
    }
}

/// Two takes of one stage. Only the second is ever asked for its hash.
fn pair<'a>(stage: impl Fn() -> Stage<'a>, first: usize) -> [Take<'a>; 2] {
    let asked = stage();
    asked.world.hash();
    [stage().warm(first), asked.warm(first)]
}
