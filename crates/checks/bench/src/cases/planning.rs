//! Hunters on far routes, and the ticks after a door, a load and a rollback.

use earwitness::internal::is_on_far_route;
use earwitness::{
    Cell, Command, Door, DoorId, Doors, Edition, Floor, Level, Link, MaterialId, Profile, Random,
    Rules, Scalar, Spawn, Trigger, Vec3, World,
};
use earwitness_level::internal::{Nav, Planner};

use super::Bench;
use super::hard::eager_hunter;
use crate::generate::{field, maze, rooms};
use crate::map::Map;
use crate::meter::Times;
use crate::report::{Goal, Table, duration, times};
use crate::stage::listener_id;

/// The hunters start west of a fence down this column, and their goals are east of it.
const FENCE: i32 = 384;
/// The first second, in which everybody sets out.
const OUTSET: usize = 60;
/// The tick on which something happens. By then everybody has walked a stretch and planned the next.
const EVENT: usize = 2_400;
/// The ticks that are timed from there.
const AFTERMATH: usize = 120;

/// An edition's hunter, who answers every call. The second's opens doors and keeps its distance.
fn hunter_of(edition: Edition) -> Profile {
    let mut profile = eager_hunter();
    let mut hunter = edition.defaults().hunter.expect("the defaults have a hunter");
    hunter.notice_seconds = 0.into();
    hunter.doors = (edition != Edition::One).then(Doors::default);
    profile.hunter = Some(hunter);
    profile
}

/// A level with a fence across it, which has a locked `gate`, and a `far` door that matters to nobody.
struct Site {
    name: &'static str,
    level: Level,
}

impl Site {
    fn new(name: &'static str, map: &Map, floors: u32) -> Self {
        let mut plan = map.plan();
        let gaps: Vec<_> = (0..map.rows).filter(|&z| map.is_open((FENCE, z))).collect();
        let gate = (0..floors).flat_map(|floor| {
            gaps.iter().map(move |&z| Cell::new(FENCE as u32, z as u32).on_floor(floor))
        });
        let far = (0..map.columns).rev().find(|&x| map.is_open((x, 1))).expect("a row is open");
        let mut far = Door::new("far", vec![Cell::new(far as u32, 1)], MaterialId::WALL);
        far.open = true;
        let mut gate = Door::new("gate", gate.collect(), MaterialId::WALL);
        gate.locked = true;
        plan.doors = vec![gate, far];
        for floor in 1..floors {
            let mut storey = Floor::new(plan.floors[0].cells.clone());
            storey.elevation = (3 * floor as i32).into();
            plan.floors.push(storey);
            for [x, z] in [[40, 40], [40, 470], [260, 260], [470, 40]] {
                let foot = Cell::new(x, z).on_floor(floor - 1);
                plan.links.push(Link::new(format!("{foot:?}"), foot, foot.on_floor(floor)));
            }
        }
        Self { name, level: Level::new(plan).expect("the site is valid") }
    }

    /// The same with an open door in each doorway of [`rooms`].
    fn with_doors(self) -> Self {
        let mut plan = self.level.plan().clone();
        let cells = (0..plan.rows).flat_map(|z| (0..plan.columns).map(move |x| Cell::new(x, z)));
        let is_in_wall =
            |cell: &Cell| cell.column.is_multiple_of(16) || cell.row.is_multiple_of(16);
        let is_free =
            |&cell: &Cell| self.level.is_walkable(cell) && self.level.door_in(cell).is_none();
        for cell in cells.filter(is_in_wall).filter(is_free) {
            let mut door = Door::new(format!("{}", plan.doors.len()), vec![cell], MaterialId::WALL);
            door.open = true;
            plan.doors.push(door);
        }
        Self { level: Level::new(plan).expect("the doors are valid"), ..self }
    }

    /// A start on the ground floor and a goal on the top one, which the open gate would join.
    fn ends(&self, random: &mut Random) -> [Vec3; 2] {
        let open = self.level_with_gate(true);
        let plan = open.plan();
        loop {
            let start = Cell::new(random.below(FENCE as u32 / 2), random.below(plan.rows));
            let goal = Cell::new(plan.columns - 1 - random.below(64), random.below(plan.rows));
            let goal = goal.on_floor(plan.floors.len() as u32 - 1);
            let [from, to] = [start, goal].map(|cell| open.centre(cell));
            if open.is_walkable(start) && Planner::default().end_of_route(&open, from, to) == to {
                return [from, to];
            }
        }
    }

    fn level_with_gate(&self, is_open: bool) -> Level {
        let mut level = self.level.clone();
        level.set_door(DoorId::named("gate"), is_open);
        level
    }

    fn empty_world(&self, edition: Edition) -> World {
        let mut rules = Rules::default();
        rules.profiles = vec![hunter_of(edition)];
        World::new(rules, self.level.clone(), 1).expect("the rules are valid")
    }

    /// A world of idle hunters, and the commands that set them off.
    fn cast(&self, Load { edition, hunters, is_reachable }: Load) -> (World, Vec<Command>) {
        let random = &mut Random::new(7, [0, 0]);
        let mut arrivals = vec![Command::set_door(DoorId::named("gate"), is_reachable)];
        let mut alarm = Vec::new();
        for actor in (0..hunters).map(listener_id) {
            let [from, to] = self.ends(random);
            arrivals.push(Spawn::new(actor, from).with_profile(eager_hunter().id()).into());
            alarm.push(Trigger::new(actor, to).into());
        }
        let mut world = self.empty_world(edition);
        world.step(&arrivals);
        (world, alarm)
    }
}

#[derive(Clone, Copy)]
struct Load {
    edition: Edition,
    hunters: usize,
    is_reachable: bool,
}

/// The ticks of one run: with nothing happening, and after each thing that can.
#[derive(Default)]
struct Run {
    /// How many hunters have routes that were planned whole, and so look again at every change.
    near: usize,
    outset: Times,
    walking: Times,
    far_door: Times,
    gate: Times,
    load: Times,
    rollback: Times,
}

/// Times some ticks, of which the first has the commands.
fn time(times: &mut Times, world: &mut World, ticks: usize, commands: &[Command]) {
    for tick in 0..ticks {
        times.time(tick, || world.step(if tick == 0 { commands } else { &[] }).len());
    }
}

impl Run {
    fn repeat(&mut self, site: &Site, (start, alarm): &(World, Vec<Command>), load: Load) {
        let mut world = start.clone();
        time(&mut self.outset, &mut world, OUTSET, alarm);
        time(&mut self.walking, &mut world, EVENT - OUTSET, &[]);
        let snapshot = world.clone();
        self.near = world.actors().filter(|it| !it.mind().is_some_and(is_on_far_route)).count();
        let doors =
            [("far", false, &mut self.far_door), ("gate", !load.is_reachable, &mut self.gate)];
        for (door, is_open, times) in doors {
            world.clone_from(&snapshot);
            world.step(&[]);
            time(times, &mut world, AFTERMATH, &[Command::set_door(DoorId::named(door), is_open)]);
        }
        world.clone_from(&snapshot);
        time(&mut self.rollback, &mut world, AFTERMATH, &[]);
        let mut loaded = site.empty_world(load.edition);
        loaded.load(&snapshot.save()).expect("the save is of this level");
        time(&mut self.load, &mut loaded, AFTERMATH, &[]);
        assert_eq!(loaded.checksum(), world.checksum());
    }
}

impl Bench {
    pub(super) fn planning(&mut self) {
        let sites = [
            Site::new("maze", &maze(1), 1),
            Site::new("wide maze", &maze(7), 1),
            Site::new("rooms with doors", &rooms(), 1).with_doors(),
            Site::new("field", &field(), 1),
            Site::new("two floors", &rooms(), 2),
        ];
        let headings = [
            "level", "edition", "hunters", "goals", "near", "outset", "walking", "far door",
            "gate", "load", "rollback",
        ];
        let title = "The worst tick on far routes, on 512 x 512 cells (and over that of walking)";
        let mut table = Table::new(title, &headings);
        let mut worst = [[0.0, 1.0]; 2];
        let loads = [(20, true), (20, false), (200, true), (200, false)];
        let loads = [Edition::One, Edition::Two].map(|edition| {
            loads.map(|(hunters, is_reachable)| Load { edition, hunters, is_reachable })
        });
        for (site, &load) in
            sites.iter().flat_map(|it| loads.as_flattened().iter().map(move |load| (it, load)))
        {
            let cast = site.cast(load);
            let mut run = Run::default();
            (0..self.repeats).for_each(|_| run.repeat(site, &cast, load));
            let [outset, walking] = [run.outset.worst(), run.walking.worst()];
            let after = [run.far_door, run.gate, run.load, run.rollback].map(|it| it.worst());
            let goals = if load.is_reachable { "reachable" } else { "shut off" };
            let edition = if load.edition == Edition::One { "1" } else { "2" };
            let row = [
                site.name.into(),
                edition.into(),
                load.hunters.to_string(),
                goals.into(),
                run.near.to_string(),
            ];
            let ratios = after.map(|it| format!("{} ({})", duration(it), times(it / walking)));
            table.add(row.into_iter().chain([outset, walking].map(duration)).chain(ratios));
            let after = after.into_iter().fold(0.0, f64::max);
            for (worst, usual) in worst.iter_mut().zip([outset.max(walking), walking]) {
                if after / usual > worst[0] / worst[1] {
                    *worst = [after, usual];
                }
            }
        }
        table.print();
        let works = ["a tick after a door, a load or a rollback", "… leaving out the outset"];
        for (work, [after, usual]) in works.into_iter().zip(worst) {
            let both = [after, usual].map(duration);
            self.targets.ratio(work, both, Some(after / usual), Goal::AtMost(3.0, 3.0));
        }
        self.far_routes(&sites);
    }

    /// What one plan costs, and how much longer a route is for being planned a stretch at a time.
    fn far_routes(&self, sites: &[Site]) {
        let headings = [
            "level",
            "an outline",
            "a whole route",
            "a way by shut doors",
            "longer by",
            "at worst",
        ];
        let mut table = Table::new("A far route, against the shortest", &headings);
        let mut planner = Planner::default();
        for site in sites {
            let level = site.level_with_gate(true);
            let random = &mut Random::new(8, [0, 0]);
            let mut shut = level.clone();
            level.plan().doors.iter().for_each(|door| assert!(shut.set_door(door.id(), false)));
            let [mut outlines, mut routes, mut ways] = [(); 3].map(|()| Times::default());
            let mut excesses = Vec::new();
            for pair in 0..self.some(50) {
                let [from, to] = site.ends(random);
                outlines.time(pair, || planner.outline(&level, from, to, u32::MAX));
                ways.time(pair, || planner.way(&shut, from, to, &|_| Some(2.into())));
                let shortest = length(from, &routes.time(pair, || level.route(from, to)).waypoints);
                let walked = length(from, &by_stretches(&mut planner, &level, from, to));
                excesses.push(100.0 * (walked / shortest - 1.0));
            }
            let mean = excesses.iter().sum::<f64>() / excesses.len() as f64;
            let most = excesses.into_iter().fold(f64::MIN, f64::max);
            let costs = [outlines, routes, ways].map(|it| duration(it.median()));
            let excesses = [mean, most].map(|it| format!("{it:.1}%"));
            table.add([site.name.into()].into_iter().chain(costs).chain(excesses));
        }
        table.print();
    }
}

/// The corners that a hunter goes by.
fn by_stretches(planner: &mut Planner, level: &Level, mut from: Vec3, to: Vec3) -> Vec<Vec3> {
    let mut corners = Vec::new();
    let mut rest = Scalar::MAX;
    while from != to {
        let outline = planner.next_outline(level, from, to, rest).expect("there is no limit");
        let via = outline.via;
        rest = outline.rest;
        match Nav::of(level).can_follow(from, via) {
            true => corners.push(via),
            false => corners.extend(level.route(from, via).waypoints),
        }
        from = via;
    }
    corners
}

fn length(from: Vec3, corners: &[Vec3]) -> f64 {
    let starts = [from].into_iter().chain(corners.iter().copied());
    starts.zip(corners).map(|(from, &to)| from.distance(to).to_f64()).sum()
}
