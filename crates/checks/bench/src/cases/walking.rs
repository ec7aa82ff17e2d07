//! Walking routes on meshes: whether they are legal, and how they compare with the shortest.

use earwitness::internal::{Nav, Planner};
use earwitness::{BodySize, Level, Random, Scalar, Vec3};

use super::Bench;
use crate::meshes::MeshLevel;
use crate::meter::Times;
use crate::peers::{NavMesh, Paths};
use crate::report::{Goal, Table, duration};

/// The routes that both must find on each level, and the most pairs of points that are tried for that.
const ROUTES: usize = 300;
const MOST_PAIRS: usize = 20 * ROUTES;
/// The metres between the places where a route is checked.
const STRIDE: f64 = 0.1;
/// How much nearer than its radius a body's middle may come to a wall, in metres.
const TOLERANCE: Scalar = Scalar::ratio(9, 100);

#[derive(Default)]
struct Tally {
    /// How much longer each of ours is, in percent.
    excesses: Vec<f64>,
    only_ours: usize,
    only_theirs: usize,
    illegal: usize,
    ours: Times,
    theirs: Times,
}

impl Bench {
    pub(super) fn walking(&mut self) {
        let headings = [
            "level",
            "routes",
            "illegal",
            "longer by",
            "median",
            "95% within",
            "only ours",
            "only theirs",
            "a route",
            "the slowest",
            "polyanya",
        ];
        let mut table =
            Table::new("Walking on a mesh, against polyanya on rerecast's polygons", &headings);
        for MeshLevel { name, plan } in self.meshes.iter().filter(|_| self.has_peers) {
            let level = Level::new(plan.clone()).expect("it was imported");
            let mut tally = match NavMesh::bake(plan).and_then(NavMesh::into_paths) {
                Ok(paths) => compare(&level, &paths, self.some(ROUTES)),
                Err(error) => {
                    eprintln!("warning: the peers cannot bake {name}: {error}");
                    continue;
                }
            };
            tally.excesses.sort_by(f64::total_cmp);
            let Tally { excesses, only_ours, only_theirs, illegal, ours, theirs } = tally;
            let Some(&most) = excesses.get(excesses.len() * 95 / 100) else { continue };
            let mean = excesses.iter().sum::<f64>() / excesses.len() as f64;
            let row = [name.clone(), excesses.len().to_string(), illegal.to_string()].into_iter();
            let row =
                row.chain([mean, excesses[excesses.len() / 2], most].map(|it| format!("{it:.1}%")));
            let row = row.chain([only_ours, only_theirs].map(|it| it.to_string()));
            table.add(row.chain([ours.median(), ours.worst(), theirs.median()].map(duration)));
            let mean = (mean * 10.0).round() / 10.0;
            self.targets.amount(
                &format!("walking routes on {name}, longer by"),
                mean,
                "%",
                Goal::AtMost(5.0, 5.0),
            );
            self.targets.amount(
                &format!("illegal routes on {name}"),
                illegal as f64,
                "",
                Goal::AtMost(0.0, 0.0),
            );
        }
        table.print();
    }
}

/// Tries seeded pairs of points at which both say that a body can stand.
fn compare(level: &Level, paths: &Paths, routes: usize) -> Tally {
    let random = &mut Random::new(3, [0, 0]);
    let grounds =
        std::iter::repeat_with(|| somewhere(level, random)).take(1_000 * MOST_PAIRS).flatten();
    let places: Vec<_> =
        grounds.filter_map(|it| Some((it, paths.place(it)?))).take(2 * MOST_PAIRS).collect();
    let mut planner = Planner::default();
    let mut tally = Tally::default();
    for (pair, &[(from, their_from), (to, their_to)]) in places.as_chunks().0.iter().enumerate() {
        let unit = tally.excesses.len();
        if unit == routes {
            break;
        }
        let route = level.route(from, to);
        let points: Vec<_> = [from].into_iter().chain(route.waypoints).collect();
        // On some levels nearly every pair is out of reach, and a sample of those routes is enough.
        if route.reaches_goal || pair < routes {
            let is_legal = points.windows(2).all(|leg| is_legal(level, leg[0], leg[1]));
            tally.illegal += usize::from(!is_legal);
        }
        match (route.reaches_goal, paths.length(their_from, their_to)) {
            (true, Some(shortest)) => {
                let length: f64 =
                    points.windows(2).map(|leg| (leg[1] - leg[0]).flat().length().to_f64()).sum();
                tally.excesses.push(100.0 * (length / shortest - 1.0));
                tally.ours.time(unit, || planner.plan(level, from, to, u32::MAX).is_some());
                tally.theirs.time(unit, || paths.length(their_from, their_to));
            }
            (true, None) => tally.only_ours += 1,
            (false, Some(_)) => tally.only_theirs += 1,
            (false, None) => {}
        }
    }
    tally
}

fn somewhere(level: &Level, random: &mut Random) -> Option<Vec3> {
    let [low, high] = level.bounds()?;
    let mut share = || Scalar::ratio(random.below(1 << 20) as i32, 1 << 20);
    let grounds =
        Nav::of(level).grounds_at(low.x.lerp(high.x, share()), low.z.lerp(high.z, share()));
    grounds.get(random.below(grounds.len().max(1) as u32) as usize).copied()
}

/// Whether a leg has ground under it, no step too high, and room for the body. It asks only for
/// sight lines, so the baked ground plays no part.
fn is_legal(level: &Level, from: Vec3, to: Vec3) -> bool {
    let BodySize { radius, height, step, .. } = BodySize::default();
    let up = |metres: Scalar| Vec3::new(Scalar::ZERO, metres, Scalar::ZERO);
    let slack = Scalar::ratio(15, 100);
    // A foot covers a crack.
    let feet = |point: Vec3| {
        let offsets = [[0, 0], [10, 3], [-10, -3], [3, 10], [-3, -10]];
        offsets.into_iter().find_map(|[x, z]| {
            let column = point + Vec3::ground(x, z) * Scalar::ratio(1, 100);
            let [top, bottom] = [step, -step].map(|it| column + up(it));
            level
                .sight(top, bottom)
                .is_none()
                .then(|| Vec3 { y: level.sight_stop(top, bottom).y, ..point })
        })
    };
    let can_step = |from: Vec3, to: Vec3| {
        let chest = to + up(height * Scalar::ratio(3, 4));
        let mut sides =
            (0..12).map(|it| chest + Vec3::ground(radius - TOLERANCE, 0).turned((30 * it).into()));
        let heights = [step + slack, height * Scalar::HALF, height - slack];
        let top = from.y.max(to.y);
        (to.y - from.y).abs() <= step + slack
            && heights.into_iter().all(|it| {
                level
                    .sight(Vec3 { y: top, ..from } + up(it), Vec3 { y: top, ..to } + up(it))
                    .is_some()
            })
            && sides.all(|side| level.sight(chest, side).is_some())
    };
    let count = ((to - from).length().to_f64() / STRIDE).ceil().max(1.0) as u32;
    let places: Option<Vec<_>> =
        (0..=count).map(|it| feet(from.lerp(to, Scalar::ratio(it as i32, count)))).collect();
    places.is_some_and(|places| places.windows(2).all(|pair| can_step(pair[0], pair[1])))
}
