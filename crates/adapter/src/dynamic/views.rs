//! Events, actors, minds, feedback and the level, as records. A key is named as in Rust.

use earwitness::feedback::{
    Cue, MaskingWindow, NoiseMeter, Preview, Shape, SoundField, SurfaceWarning,
};
use earwitness::{
    ActorId, ActorView, Cell, Event, Evidence, Level, Load, MindView, Noise, ObjectId, ReplicaMind,
    SquadId, Vec3, Visibility, World,
};
use earwitness_scenario::EventLine;

use super::Field;
use super::field::record;
use crate::{SoundRoute, form_parts};

/// An event line, whose kind is under `event`.
pub fn event_line(line: &EventLine) -> Field {
    let own = line.fields.iter().map(|&(key, value)| match (key, value.into()) {
        ("direction", Field::Point(direction)) => (key, Field::Direction(direction)),
        (_, field) => (key, field),
    });
    let common = [
        ("tick", line.tick.into()),
        ("time", line.time.into()),
        ("event", Field::Word(line.event)),
    ];
    Field::Record(common.into_iter().chain(own).collect())
}

/// The same for an event of a world's last step.
pub fn event(world: &World, event: &Event) -> Field {
    event_line(&EventLine::new(world, event))
}

/// The truth about an actor.
pub fn actor(actor: ActorView<'_>) -> Field {
    let squad = actor.squad();
    record! {
        id: Field::Whole(actor.id().number()),
        position: actor.position(),
        facing: Field::Direction(actor.facing()),
        speed: actor.speed(),
        radius: actor.radius(),
        profile: actor.profile(),
        faction: actor.faction(),
        squad: (squad != SquadId::default()).then_some(Field::Name(squad.number())),
        stance: actor.stance(),
        equipment: Field::list(actor.equipment().iter().copied()),
        keys: Field::list(actor.keys().iter().copied()),
        hiding_in: actor.hiding_in(),
        disguise: actor.disguise(),
        loads: Field::list(actor.loads().map(load)),
        eye_height: actor.eye_height(),
        footsteps: actor.footsteps().map(|steps| record! { sound: steps.sound, stride: steps.stride }),
        charges: actor.charges(),
        surface: actor.surface(),
        light: actor.light(),
        concealment: actor.concealment(),
        has_senses: actor.has_senses(),
    }
}

fn load(load: Load) -> Field {
    record! { lamp: load.lamp(), object: load.object(), body: load.body() }
}

/// What an NPC knows, and what it is doing about it.
pub fn mind(mind: MindView<'_>) -> Field {
    let intent = mind.intent();
    let meter = |(target, seen): (ActorId, earwitness::Awareness)| {
        record! { target: target, meter: seen.meter, tier: seen.tier }
    };
    record! {
        profile: mind.profile().id(),
        alert: mind.alert(),
        alert_floor: mind.alert_floor().map(|(alert, until)| record! { alert: alert, until: until }),
        belief: mind.belief().map(evidence),
        target: mind.target(),
        evidence: Field::list(mind.evidence().map(evidence)),
        awareness: Field::list(mind.awareness().map(meter)),
        pan: mind.pan(),
        state: mind.state(),
        state_since: mind.state_since(),
        state_until: mind.state_until(),
        intent: record! {
            destination: intent.destination,
            speed: intent.speed,
            facing: Field::Direction(intent.facing),
            door: intent.door,
        },
        strike: mind.strike().map(|it| record! { point: it.point, radius: it.radius, from: it.from }),
        patrol: mind.patrol(),
        search_target: mind.search_target(),
        searched: Field::list(mind.searched()),
        leash: mind.leash().map(|(centre, radius)| record! { centre: centre, radius: radius }),
    }
}

/// What a replica shows of an NPC.
pub fn replica_mind(mind: ReplicaMind) -> Field {
    record! { actor: mind.actor, alert: mind.alert, state: mind.state, belief: mind.belief.map(evidence) }
}

fn evidence(piece: Evidence) -> Field {
    record! {
        point: piece.point,
        uncertainty: piece.uncertainty,
        confidence: piece.confidence,
        tick: piece.tick,
        expires: piece.expires,
        sense: piece.sense,
        alert: piece.alert,
        second_hand: piece.second_hand,
        label: piece.label,
        contact: piece.contact,
        heading: Field::Direction(piece.heading),
        sound: piece.sound,
        category: piece.category,
    }
}

/// The noises that still sound, the objects that are out of place, and the empty posts.
pub fn surroundings(world: &World) -> Field {
    let object = |(object, at): (ObjectId, Vec3)| {
        let carrier = world.carrier_of(Load::Object(object));
        record! { object: object, at: at, alert: world.object_alert(object), carrier: carrier }
    };
    record! {
        noises: Field::list(world.noises().map(noise)),
        masking: Field::list(MaskingWindow::all(world).map(masking_window)),
        objects: Field::list(world.objects().map(object)),
        empty_posts: Field::list(world.empty_posts().map(|(actor, at)| record! { actor: actor, at: at })),
    }
}

fn noise(noise: &Noise) -> Field {
    record! {
        id: noise.id,
        tick: noise.tick,
        sound: noise.sound,
        category: noise.category,
        owner: noise.owner,
        origin: noise.origin,
        end: noise.end,
        real: noise.real,
        loudness: noise.loudness,
        radius: noise.radius,
        material: noise.material,
        lifetime_ticks: noise.lifetime_ticks,
        cost: noise.cost,
    }
}

fn masking_window(window: MaskingWindow) -> Field {
    record! {
        noise: window.noise,
        sound: window.sound,
        origin: window.origin,
        radius: window.radius,
        since: window.since,
        until: window.until,
        seconds_left: window.seconds_left,
    }
}

/// An event, ready to show.
pub fn cue(cue: Cue) -> Field {
    record! {
        actor: cue.actor,
        target: cue.target,
        point: cue.point,
        ring: record! { radius: cue.ring.radius, seconds: cue.ring.seconds },
        icon: cue.icon,
        caption: record! { key: cue.caption.key, text: cue.caption.text },
        haptic: record! { strength: cue.haptic.strength, seconds: cue.haptic.seconds },
    }
}

/// One noise, held against the listener who is nearest to hearing it.
pub fn noise_meter(meter: NoiseMeter) -> Field {
    record! {
        loudness: meter.loudness,
        limit: meter.limit,
        fill: meter.fill(),
        listener: meter.listener,
        masking: meter.masking,
        masked_by: meter.masked_by,
        is_heard: meter.is_heard,
    }
}

/// Louder ground ahead.
pub fn surface_warning(warning: SurfaceWarning) -> Field {
    record! {
        material: warning.material,
        point: warning.point,
        distance: warning.distance,
        loudness: warning.loudness,
        underfoot: warning.underfoot,
    }
}

/// The factors of a view.
pub fn visibility(view: Visibility) -> Field {
    record! {
        product: view.product(),
        nearness: view.nearness,
        centrality: view.centrality,
        light: view.light,
        movement: view.movement,
        stance: view.stance,
        exposure: view.exposure,
        is_instant: view.is_instant,
    }
}

/// Who would notice an actor on a tick that has not happened, and all that tick's events.
pub fn preview(preview: Preview<'_>, actor: ActorId) -> Field {
    let hearers = preview.hearers_of(actor).map(|heard| {
        record! {
            listener: heard.listener,
            noise: heard.noise.id,
            distance: heard.result.distance,
            power: heard.result.power,
            alert: heard.result.alert,
        }
    });
    let watchers = preview.watchers_of(actor).map(|seen| {
        record! {
            watcher: seen.watcher,
            distance: seen.distance,
            meter: seen.awareness.meter,
            tier: seen.awareness.tier,
        }
    });
    let world = preview.world();
    record! {
        hearers: Field::list(hearers),
        watchers: Field::list(watchers),
        meter: preview.meter(actor).map(noise_meter),
        events: Field::list(world.events().iter().map(|it| event(world, it))),
    }
}

/// One thing to draw.
pub fn shape(shape: &Shape) -> Field {
    let (kind, points, radius) = form_parts(&shape.form);
    record! {
        role: shape.role,
        actor: shape.actor,
        form: Field::Word(kind.name()),
        points: Field::list(points.iter().copied()),
        radius: radius,
        strength: shape.strength,
    }
}

/// How far a noise has travelled to each cell.
pub fn sound_field(field: SoundField) -> Field {
    record! {
        first: field.first,
        spacing: field.spacing,
        columns: field.columns,
        distances: Field::list(field.distances),
    }
}

/// A level's bounds, and how its doors, pieces and lamps stand now.
pub fn level(level: &Level) -> Field {
    let plan = level.plan();
    let doors = plan.doors.iter().map(|door| door.id()).map(|id| {
        record! { door: id, is_open: level.is_open(id), is_locked: level.is_locked(id) }
    });
    let pieces = plan
        .pieces
        .iter()
        .map(|piece| piece.id())
        .map(|id| record! { piece: id, is_broken: level.is_broken(id) });
    let lamps = plan.lamps.iter().map(|lamp| lamp.id()).map(|id| {
        let pose = level
            .lamp_pose(id)
            .map(|it| record! { at: it.at, facing: Field::Direction(it.facing) });
        record! { lamp: id, is_lit: level.is_lit(id), lamp_pose: pose }
    });
    record! {
        bounds: level.bounds().map(Field::list),
        doors: Field::list(doors),
        pieces: Field::list(pieces),
        lamps: Field::list(lamps),
    }
}

/// What lies on the straight line between two points.
pub fn line(level: &Level, from: Vec3, to: Vec3) -> Field {
    record! {
        sight: level.sight(from, to),
        sight_stop: level.sight_stop(from, to),
        blocker: level.blocker(from, to).map(|material| material.id()),
        is_unobstructed: level.is_unobstructed(from, to),
        can_walk_straight: level.can_walk_straight(from, to),
        stop_short_of_walls: level.stop_short_of_walls(from, to),
    }
}

/// What is at a point.
pub fn spot(level: &Level, point: Vec3) -> Field {
    let in_grid = |cell: Cell| {
        record! {
            cell: cell,
            centre: level.centre(cell),
            material: level.material_in(cell).map(|material| material.id()),
            is_walkable: level.is_walkable(cell),
        }
    };
    record! {
        contains: level.contains(point),
        light: level.light_at(point),
        surface: level.surface_at(point).id(),
        ground_below: level.ground_below(point),
        door: level.door_at(point).map(|door| door.id()),
        cell: level.cell_at(point).map(in_grid),
    }
}

/// The way that a hunter would walk.
pub fn route(level: &Level, from: Vec3, to: Vec3) -> Field {
    let route = level.route(from, to);
    record! { waypoints: Field::list(route.waypoints), reaches_goal: route.reaches_goal }
}

/// The way that a sound takes.
pub fn sound_route(route: SoundRoute) -> Field {
    record! {
        distance: route.arrival.distance,
        direction: Field::Direction(route.arrival.direction),
        straight: route.arrival.straight,
        points: Field::list(route.points),
    }
}
