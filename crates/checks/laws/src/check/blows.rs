//! An attack hits the ground that is drawn for it, and walls shelter the rest.

use earwitness::feedback::Form;
use earwitness::{ActorView, Event, Level, Load, Scalar, State, Strike, Vec3, World};

use super::{Checked, Trial, mesh};

/// How far a drawn edge may be from the true one, for an attack of an everyday size.
const EDGE: Scalar = Scalar::ratio(1, 10);
const EVERYDAY_METRES: Scalar = Scalar::from_int(10);
/// How far above a strike the drawing follows a mesh's ground.
const DRAWN_RISE: Scalar = Scalar::ratio(19, 10);

pub(super) fn what_is_drawn_is_hit(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    // A game's own geometry is not drawn.
    for moment in episode.moments.iter().filter(|_| episode.host.is_none()) {
        let world = &moment.after;
        for event in &moment.events {
            match *event {
                // A body that is carried may move on after it is hit.
                Event::Hit { target, .. } if world.carrier_of(Load::Body(target)).is_some() => {}
                Event::Hit { actor, target, .. } => {
                    let [from, to] = [actor, target].map(|it| world.actor(it).expect("it is here"));
                    let strike = from.mind().and_then(|mind| mind.strike()).expect("it attacks");
                    let [from, to] = [from, to].map(|it| it.position());
                    let is_walled = |from, to| is_walled(world.level(), from, to);
                    let is_open = !is_walled(from, to)
                        || !is_walled(from, strike.point) && !is_walled(strike.point, to);
                    ensure!(trial, moment.tick, is_open, "{event:?} goes through a wall");
                }
                Event::State { actor, state: State::Locked | State::Attacking, .. } => {
                    compare_ground(trial, world, world.actor(actor).expect("it had a turn"))?;
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Whether something solid lies between two points, on a level with no low cover to judge.
fn is_walled(level: &Level, from: Vec3, to: Vec3) -> bool {
    if level.is_mesh() {
        return mesh::lines::is_walled(level, from, to);
    }
    let mut cells =
        (0..=256).filter_map(|step| level.cell_at(from.lerp(to, Scalar::ratio(step, 256))));
    let is_low = |cell| level.material_in(cell).is_some_and(|it| it.solid && it.height.is_some());
    // An end inside a solid is taken to its nearest face, and the line may then meet other cells.
    let is_moved = [from, to].into_iter().any(|end| is_solid(level, end));
    !level.is_unobstructed(from, to) && !cells.any(is_low) && !is_moved
}

/// At random points that are clear of any edge.
fn compare_ground(trial: &mut Trial<'_>, world: &World, actor: ActorView<'_>) -> Checked {
    let mind = actor.mind().expect("a hunter has a mind");
    let level = world.level();
    let Strike { point, radius, from, .. } = mind.strike().expect("it is attacking");
    let start = from.unwrap_or(point);
    if radius.max(start.distance(point)) > EVERYDAY_METRES || level.plan().cell < Scalar::HALF {
        return Ok(());
    }
    // From inside a solid, a blow starts on the nearest face, and the drawing is rough.
    let hunter = actor.position();
    let run = (0..=256).map(|step| start.lerp(point, Scalar::ratio(step, 256)));
    if run.chain([hunter]).any(|at| is_solid(level, at)) {
        return Ok(());
    }
    // A slope has no one ground to compare on.
    if start.y != point.y {
        return Ok(());
    }
    let forms = mind.strike_ground();
    for _ in 0..50 {
        let dice = &mut trial.dice;
        let aside = Vec3::ground(dice.tenths(-12, 12), dice.tenths(-12, 12)) * radius;
        let at = start.lerp(point, dice.tenths(0, 10)) + aside;
        let near =
            [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, z)| at + Vec3::ground(x, z) * EDGE);
        if near.into_iter().any(|at| is_solid(level, at) || is_off_the_drawn_ground(level, at)) {
            continue;
        }
        let is_hit = near.map(|at| mind.would_hit(at, Scalar::ZERO));
        let is_drawn = near.map(|at| forms.iter().any(|form| covers(form, at.flat())));
        let agrees = is_hit.iter().any(|hit| is_drawn.contains(hit));
        ensure!(trial, world.last_tick(), agrees, "at {at}, hit is {}: {forms:?}", is_hit[0]);
    }
    Ok(())
}

fn is_solid(level: &Level, at: Vec3) -> bool {
    level.cell_at(at).and_then(|cell| level.material_in(cell)).is_some_and(|it| it.solid)
}

/// Whether a point is off a mesh's ground, or under a surface that is drawn on in its place, such
/// as a crate's top or a flight of stairs.
fn is_off_the_drawn_ground(level: &Level, at: Vec3) -> bool {
    let is_flush = |ground: Vec3| ground.is_within(Scalar::ratio(1, 100), at);
    level.is_mesh()
        && !level.ground_below(Vec3 { y: at.y + DRAWN_RISE, ..at }).is_some_and(is_flush)
}

/// A fan is taken as its triangles, as a game would draw it.
fn covers(form: &Form, at: Vec3) -> bool {
    match *form {
        Form::Circle { centre, radius, .. } => at.is_within(radius, centre.flat()),
        Form::Capsule { from, to, radius, .. } => {
            at.is_within(radius, at.nearest_on(from.flat(), to.flat()))
        }
        Form::Fan { ref points, .. } => points[1..].windows(2).any(|edge| {
            let sides = [[points[0], edge[0]], [edge[0], edge[1]], [edge[1], points[0]]];
            let turns = sides.map(|[from, to]| (to - from).across().dot(at - from));
            let is_within = |sign: Scalar| turns.iter().all(|&it| it * sign >= Scalar::ZERO);
            // The sides of a sliver are lost in rounding.
            let area = (edge[0] - points[0]).across().dot(edge[1] - points[0]).abs();
            area > Scalar::LENGTH_SLACK && (is_within(Scalar::ONE) || is_within(-Scalar::ONE))
        }),
        _ => false,
    }
}
