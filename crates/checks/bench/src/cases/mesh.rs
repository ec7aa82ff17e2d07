//! Rays, steps and bakes in levels of triangles.

use std::ops::ControlFlow;

use earwitness::{Bake, Level, LevelPlan, MeshPart, Pose, Random, Scalar, Vec3};
use earwitness_level::internal::{faces, sound_graph_size};

use super::Bench;
use super::ray::{RAYS_A_UNIT, Side};
use super::step::Run;
use crate::ground::Ground;
use crate::load::{Cast, Listener, Load, SIGHT_RANGE};
use crate::meter::{Times, geometric_mean, weighed};
use crate::peers::{NavMesh, Obvhs, Parry};
use crate::report::{Goal, NONE, Table, duration, size, times};
use crate::stage::{Stage, listener_id, sentry};

const EYES: Scalar = Scalar::ratio(16, 10);
const CAST: Cast = Cast { listeners: 200, targets: 20, sounding: 20 };

fn bake(plan: &LevelPlan) -> Bake {
    Bake::new(plan, &mut |_| ControlFlow::Continue(())).expect("the level is valid")
}

/// Ten copies of a level side by side, with their doors taken out.
fn tenfold(level: &Level) -> LevelPlan {
    let [low, high] = level.bounds().expect("a mesh has bounds");
    let mut plan = level.plan().clone();
    plan.doors.clear();
    let parts = &mut plan.mesh.as_mut().expect("it is a mesh").parts;
    let copy = |tile: i32, part: &MeshPart| {
        let shift = Vec3::ground(
            (high.x - low.x) * (tile % 5).into(),
            (high.z - low.z) * (tile / 5).into(),
        );
        let mut part = part.clone();
        part.points.iter_mut().for_each(|point| *point += shift);
        part.door = None;
        part
    };
    *parts = (0..10).flat_map(|tile| parts.iter().map(move |part| copy(tile, part))).collect();
    plan
}

impl Bench {
    /// Adds the geometric mean of some ratios, and the worst of them.
    fn judge_over_meshes(&mut self, work: &str, pairs: &[[f64; 2]], goal: Goal) {
        let Some(&worst) = pairs.iter().max_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])))
        else {
            return;
        };
        let mean =
            [0, 1].map(|side| geometric_mean(&pairs.iter().map(|it| it[side]).collect::<Vec<_>>()));
        for (work, [ours, other]) in [(work, mean), ("… on its worst level", worst)] {
            let ratio = if matches!(goal, Goal::AtLeast(..)) { other / ours } else { ours / other };
            self.targets.ratio(work, [ours, other].map(duration), Some(ratio), goal);
        }
    }

    pub(super) fn mesh_ray(&mut self) {
        let headings = ["level", "ours", "`parry3d`", "`parry3d`, any hit", "`obvhs`"];
        let mut table =
            Table::new("One sight ray in a mesh (and the share that were clear)", &headings);
        let count = self.some(20 * RAYS_A_UNIT);
        let mut against_parry = Vec::new();
        let mut against_obvhs = Vec::new();
        for (mesh, level) in self.baked_meshes() {
            let sides = self.race_mesh_rays(level, count);
            let seconds = sides.each_ref().map(|side| side.times.total() / count as f64);
            let cells = sides.iter().zip(seconds).map(|(side, seconds)| match seconds > 0.0 {
                true => format!(
                    "{} ({:.1}%)",
                    duration(seconds),
                    100.0 * side.clear as f64 / count as f64
                ),
                false => NONE.into(),
            });
            table.add([mesh.name.clone()].into_iter().chain(cells));
            if self.has_peers {
                against_parry.push([seconds[0], seconds[1].min(seconds[2])]);
                against_obvhs.push([seconds[0], seconds[3]]);
            }
        }
        table.print();
        self.judge_over_meshes(
            "a ray in a mesh, against `parry3d`",
            &against_parry,
            Goal::AtLeast(1.0, 1.0),
        );
        self.judge_over_meshes(
            "a ray in a mesh, against `obvhs`",
            &against_obvhs,
            Goal::AtLeast(0.0, 1.0),
        );
    }

    /// Between eyes that are in range of each other.
    fn race_mesh_rays(&self, level: &Level, count: usize) -> [Side; 4] {
        let random = &mut Random::new(9, [0, 0]);
        let ground = Ground::of(level);
        let pairs =
            std::iter::repeat_with(|| [(); 2].map(|()| level.raised(ground.any(random), EYES)));
        let is_in_range = |[from, to]: &[Vec3; 2]| {
            from != to && from.is_within(i32::from(SIGHT_RANGE).into(), *to)
        };
        let rays: Vec<_> = pairs.filter(is_in_range).take(count).collect();
        let offset = |point: Vec3| (point - ground.points[0]).to_f32();
        let offsets: Vec<_> = rays.iter().map(|ray| ray.map(offset)).collect();
        let standing = faces(level).filter(|face| face.door.is_none());
        let triangles: Vec<_> = standing.map(|face| face.corners.map(offset)).collect();
        let peers = self.has_peers.then(|| (Parry::new(&triangles), Obvhs::new(&triangles)));
        let mut sides: [Side; 4] = Default::default();
        for _ in 0..self.repeats {
            sides[0].cast(&rays, |from, to| level.sight(from, to).is_some());
            if let Some((parry, obvhs)) = &peers {
                sides[1].cast(&offsets, |from, to| parry.is_clear(from, to));
                sides[2].cast(&offsets, |from, to| parry.is_clear_by_leaves(from, to));
                sides[3].cast(&offsets, |from, to| obvhs.is_clear(from, to));
            }
        }
        sides
    }

    pub(super) fn mesh_step(&mut self) {
        let headings = [
            "level",
            "m²",
            "step",
            "on a grid",
            "ratio",
            "heard",
            "in view",
            "all moving",
            "ratio",
        ];
        let title =
            "A step with 200 listeners and 20 sounding targets (and the same counts on the grid)";
        let mut table = Table::new(title, &headings);
        let mut pairs = Vec::new();
        for (mesh, level) in self.baked_meshes() {
            let ground = Ground::of(level);
            let mut maps = (8..).map(|side| self.district(side));
            let map = maps.find(|map| map.open_cells() as f64 >= ground.area).expect("it grows");
            let on_grid = Load::new(&map, CAST, self.warm_ticks() + self.some(100));
            let on_mesh = ground.cast(level, &on_grid);
            let sides = [(&on_mesh, level), (&on_grid, &map.level())];
            let [[ours, grid], moving] =
                [false, true].map(|is_moving| self.race_levels(sides, is_moving));
            // Loud noises come on two ticks in five, so the median tick would have none.
            let still = [&ours, &grid].map(|run| run.times.mean());
            let moving = moving.map(|run| run.times.mean());
            table.add([
                mesh.name.clone(),
                format!("{:.0}", ground.area),
                duration(still[0]),
                duration(still[1]),
                times(still[0] / still[1]),
                format!("{} ({})", ours.tally.heard, grid.tally.heard),
                format!("{} ({})", ours.tally.seen, grid.tally.seen),
                duration(moving[0]),
                times(moving[0] / moving[1]),
            ]);
            pairs.push(still);
        }
        table.print();
        self.judge_over_meshes("a step in a mesh, against a grid", &pairs, Goal::AtMost(8.0, 3.0));
    }

    /// Listeners that move are in a new place on every tick, so nothing that is kept about one helps.
    fn race_levels(&self, sides: [(&Load, &Level); 2], is_moving: bool) -> [Run; 2] {
        let first = self.warm_ticks();
        let mut takes = sides.map(|(load, level)| {
            let mut stage = Stage::new(load, level.clone(), sentry());
            for frame in (first..load.frames.len()).filter(|_| is_moving) {
                let drift = Vec3::ground(Scalar::ratio((frame - first) as i32, 1_000), 0);
                let poses = load.listeners.iter().enumerate();
                let pose = |(number, it): (_, &Listener)| {
                    Pose::new(listener_id(number), it.feet() + drift)
                };
                stage.script.extend(poses.map(pose).map(|pose| (frame, pose.into())));
            }
            stage.warm(first)
        });
        (0..self.repeats).for_each(|_| takes.iter_mut().for_each(|take| take.repeat()));
        takes.each_mut().map(Run::of)
    }

    pub(super) fn bake(&mut self) {
        let headings = [
            "level",
            "triangles",
            "nodes",
            "links",
            "bake",
            "`rerecast`",
            "load",
            "file",
            "memory",
        ];
        let mut table = Table::new("Baking a mesh", &headings);
        let mut against_recast = Vec::new();
        let mut loads = Vec::new();
        for (mesh, level) in self.baked_meshes() {
            let [mut ours, mut peer, mut load]: [Times; 3] = Default::default();
            let file = level.bake().expect("it is a mesh").to_bytes();
            let open = || Level::with_bake(mesh.plan.clone(), &Bake::from_bytes(&file)?);
            let mut has_peer = self.has_peers;
            for _ in 0..self.repeats.min(3) {
                ours.time(0, || bake(&mesh.plan));
                load.time(0, open).expect("it is the level's own bake");
                if has_peer && let Err(error) = peer.time(0, || NavMesh::bake(&mesh.plan)) {
                    eprintln!("warning: the peer cannot bake {}: {error}", mesh.name);
                    (has_peer, peer) = Default::default();
                }
            }
            let [nodes, links] = sound_graph_size(level.bake().expect("it is a mesh"));
            let counts = [faces(level).count(), nodes, links].map(|count| count.to_string());
            let seconds = [&ours, &peer, &load].map(Times::total);
            let spans =
                seconds.map(|seconds| if seconds > 0.0 { duration(seconds) } else { NONE.into() });
            let sizes = [file.len(), weighed(open).1].map(size);
            table.add([mesh.name.clone()].into_iter().chain(counts).chain(spans).chain(sizes));
            against_recast.extend(has_peer.then_some([seconds[0], seconds[1]]));
            loads.push([seconds[2], seconds[0]]);
        }
        table.print();
        let work = "a bake, against `rerecast`'s walking mesh";
        self.judge_over_meshes(work, &against_recast, Goal::AtMost(f64::INFINITY, 20.0));
        self.judge_over_meshes(
            "loading a bake, against making it",
            &loads,
            Goal::AtLeast(20.0, 20.0),
        );
    }

    pub(super) fn bake_growth(&mut self) {
        let mut table = Table::new(
            "Baking ten times the area",
            &["level", "once", "ten times", "ratio", "file"],
        );
        let mut pairs = Vec::new();
        for (mesh, level) in self.baked_meshes() {
            let large = tenfold(level);
            let mut small = large.clone();
            let parts = &mut small.mesh.as_mut().expect("it is a mesh").parts;
            parts.truncate(parts.len() / 10);
            // The large one takes too long to repeat, so the small one is not given its best of several.
            let mut spent = Times::default();
            let mut bytes = |unit, plan| spent.time(unit, || bake(plan)).to_bytes().len() as f64;
            let growth = bytes(1, &large) / bytes(0, &small);
            let pair = [spent.worst(), spent.total() - spent.worst()];
            let [ten, once] = pair.map(duration);
            table.add([mesh.name.clone(), once, ten, times(pair[0] / pair[1]), times(growth)]);
            pairs.push(pair);
        }
        table.print();
        self.judge_over_meshes("baking ten times the area", &pairs, Goal::AtMost(15.0, 15.0));
    }
}
