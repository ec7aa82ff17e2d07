//! A quiet route across a level, past patrolling guards.

use earwitness::{Level, Random, Scalar};
use earwitness_fairness::route::{Quiet, Request, find};
use earwitness_scenario::{Overrides, Scenario};

use super::Bench;
use crate::map::{Map, Point, cell, vector};
use crate::meter::Times;
use crate::report::{Goal, Table, duration};

const GUARDS: usize = 10;
/// Placings of the guards. Those that leave no route cost most, as the whole horizon is searched.
const LAYOUTS: usize = 10;
/// How near to the thief's start a guard may start, in metres: just out of its sight.
const HEAD_START: Scalar = Scalar::from_int(19);

impl Bench {
    pub(super) fn route(&mut self) {
        let map = self.route_map.clone().unwrap_or_else(|| self.district(72));
        let title = format!("A quiet route on {}, past {GUARDS} patrolling guards", map.name);
        let mut table = Table::new(&title, &["layout", "result", "time"]);
        let mut times = Times::default();
        for layout in 0..self.some(LAYOUTS) {
            let (scenario, request) = heist(&map, &mut Random::new(layout as u64, [0, 0]));
            let mut own = Times::default();
            let report = times.time(layout, || own.time(0, || find(&scenario, &request)));
            let result = match report.expect("the request is valid").quiet {
                Quiet::Found(route) => route.summary(),
                Quiet::Shut(_) => "none".to_owned(),
                _ => "out of budget".to_owned(),
            };
            table.add([layout.to_string(), result, duration(own.total())]);
        }
        table.print();
        let work = format!("a quiet route on {}, at worst", map.name);
        self.targets.amount(&work, times.worst(), " s", Goal::AtMost(5.0, 5.0));
    }
}

/// The two most distant of some places that are joined, and guards that each walk between two more.
fn heist(map: &Map, random: &mut Random) -> (Scenario, Request) {
    let level = map.level();
    let mut place = || <[i32; 2]>::from(cell(map.random_point(random))).map(|it| it as f32 + 0.5);
    let pairs: Vec<[Point; 2]> = (0..1_000).map(|_| [place(), place()]).collect();
    let pairs: Vec<_> = pairs.into_iter().filter(|&pair| is_joined(&level, pair)).collect();
    let apart = |one, other| vector(one).distance(vector(other));
    let farthest = pairs.iter().take(50).max_by_key(|pair| apart(pair[0], pair[1]));
    let [start, goal] = *farthest.expect("some places are joined");
    let patrols = pairs.iter().filter(|pair| apart(pair[0], start) > HEAD_START).take(GUARDS);
    let guards = patrols.enumerate().map(|(index, stops)| {
        format!(
            "actors.guard{index} = {{ profile = 'guard', facing = [1, 0], patrol = {stops:?} }}\n"
        )
    });
    let rows = map.open.chunks(map.columns as usize);
    let drawn = rows.flat_map(|row| row.iter().map(|&it| if it { '.' } else { '#' }).chain(['\n']));
    let text = format!(
        "duration = 1\nlevel.map = '''\n{}'''\nactors.thief = {{ at = {start:?}, footsteps = {{}} }}\n{}",
        drawn.collect::<String>(),
        guards.collect::<String>(),
    );
    let scenario = Scenario::from_source("heist.toml", &text, &Overrides::default());
    (scenario.expect("the scenario is valid"), Request::new("thief", vector(goal)))
}

fn is_joined(level: &Level, [one, other]: [Point; 2]) -> bool {
    level.route(vector(one), vector(other)).reaches_goal
}
