//! Event lines. The one table here gives `--json` its fields, and expectations theirs.

use earwitness::internal::ExhaustiveEvent;
use earwitness::{
    ActorId, Alert, Category, Cell, CommandKind, Decision, DoorId, Event, Filing, Forgetting,
    Giveaway, HidingPlaceId, LampId, MaterialId, PanMotion, PieceId, ProfileId, Rejection, Scalar,
    Sense, SoundId, State, Tick, TickRate, Vec3, World,
};

use crate::Value;
use crate::table::{Checksum, Form, Table, Wanted, want};

pub(crate) const END: &str = "end";

type Fields = Vec<(&'static str, Value)>;
type WantedFields = Vec<(&'static str, Option<Wanted>)>;

/// Whom a kind of line is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Its `actor` always has a profile.
    Npc,
    Anything,
}

/// How an expectation asks for one kind of line.
pub(crate) struct LineReader {
    pub(crate) subject: Subject,
    own_fields: fn(&mut Table) -> WantedFields,
}

impl LineReader {
    /// What the expectation asks of the line's fields.
    pub(crate) fn fields(&self, t: &mut Table) -> Vec<(&'static str, Wanted)> {
        let mut fields = (self.own_fields)(t);
        fields.push(("tick", want::<u32>(t, "tick", "The event's tick.")));
        fields.push(("time", want::<Scalar>(t, "time", "The event's time, in seconds.")));
        fields.into_iter().filter_map(|(key, wanted)| Some((key, wanted?))).collect()
    }
}

/// Every kind of line: the events, and then the end.
pub(crate) fn kinds() -> impl Iterator<Item = Form<LineReader>> {
    let own_fields = |t: &mut Table| {
        vec![("checksum", want::<Checksum>(t, "checksum", "The world's, in hexadecimal."))]
    };
    let read = LineReader { subject: Subject::Anything, own_fields };
    event_kinds().into_iter().chain([Form { word: END, meaning: "The run is over.", read }])
}

fn name_of(event: ExhaustiveEvent) -> &'static str {
    Event::NAMES[event.tag() as usize - 1]
}

/// A row names an event with all its parts, so a new event or a new part does not compile until it
/// is here. Then come whom it is about, its meaning, and the fields of its line.
macro_rules! lines {
    ($rate:ident; $($variant:ident { $($part:ident),* } of $subject:ident, $meaning:literal {
        $($field:ident: $type:ty = $value:expr, $doc:literal;)*
    })*) => {
        /// Each kind of event's name and meaning, and its fields' names, Rust types and meanings.
        pub fn event_fields() -> Vec<(&'static str, &'static str, &'static [[&'static str; 3]])> {
            vec![$((
                name_of(ExhaustiveEvent::$variant { $($part: Default::default()),* }),
                $meaning,
                &[$([stringify!($field), stringify!($type), $doc]),*],
            )),*]
        }

        fn event_kinds() -> Vec<Form<LineReader>> {
            vec![$(Form {
                word: name_of(ExhaustiveEvent::$variant { $($part: Default::default()),* }),
                meaning: $meaning,
                read: LineReader {
                    subject: Subject::$subject,
                    own_fields: |t| {
                        vec![$((stringify!($field), want::<$type>(t, stringify!($field), $doc))),*]
                    },
                },
            }),*]
        }

        fn fields_of(event: &Event, $rate: TickRate) -> Fields {
            match ExhaustiveEvent::of(event) {$(
                ExhaustiveEvent::$variant { $($part),* } => {
                    vec![$((stringify!($field), <Value as From<$type>>::from($value))),*]
                }
            )*}
        }
    };
}

lines! { rate;
    Noise { noise } of Anything, "A noise began." {
        id: u64 = noise.id.number(), "Its id, which fits in 53 bits.";
        sound: SoundId = noise.sound, "Its sound.";
        category: Category = noise.category, "The sound's category.";
        owner: Option<ActorId> = noise.owner, "Who made it, if anybody.";
        origin: Vec3 = noise.origin, "Where it sounds.";
        loudness: Scalar = noise.loudness, "Its power at the origin.";
        radius: Scalar = noise.radius, "Metres that it carries for an average ear.";
        material: MaterialId = noise.material, "The surface under the origin.";
        lifetime: Scalar = rate.seconds(noise.lifetime_ticks), "Seconds for which it sounds.";
        end: Option<Vec3> = noise.end, "The far end of its segment, if it has one.";
        real: Vec3 = noise.real.unwrap_or(noise.origin), "Where the threat was.";
        cost: u32 = noise.cost, "The charges that it spent.";
    }
    Heard { actor, noise, sound, result } of Npc, "An NPC heard a noise." {
        actor: ActorId = actor, "The listener.";
        noise: u64 = noise.number(), "The noise's id.";
        sound: SoundId = sound, "Its sound.";
        distance: Scalar = result.distance, "Metres that it came, with the loss of what it crossed.";
        power: Scalar = result.power, "What was left of its loudness.";
        masking: Scalar = result.masking, "The power of the loudest noise that masks.";
        alert: Alert = result.alert, "The level that it reached.";
        point: Vec3 = result.point, "Its origin, blurred.";
        uncertainty: Scalar = result.uncertainty, "Metres by which that may be out.";
        threshold: Scalar = result.threshold, "The least margin at which it would be heard.";
        direction: Vec3 = result.direction, "The way that it came from, of length 1.";
    }
    Glimpsed { actor, target, point } of Npc, "A meter is half full." {
        actor: ActorId = actor, "The watcher.";
        target: ActorId = target, "Whom it saw.";
        point: Vec3 = point, "Where.";
    }
    Spotted { actor, target, point } of Npc, "A meter is full." {
        actor: ActorId = actor, "The watcher.";
        target: ActorId = target, "Whom it saw.";
        point: Vec3 = point, "Where.";
    }
    LostSight { actor, target, point } of Npc, "A look at a spotted target failed." {
        actor: ActorId = actor, "The watcher.";
        target: ActorId = target, "Whom it lost.";
        point: Vec3 = point, "Where it last saw them.";
    }
    Registered { actor, sense, point, confidence, alert, filing, second_hand } of Npc,
    "Evidence entered a memory." {
        actor: ActorId = actor, "Whose.";
        sense: Sense = sense, "How it was come by.";
        point: Vec3 = point, "The new evidence's own point, before it is combined with any other.";
        confidence: Scalar = confidence, "Its own confidence.";
        alert: Alert = alert, "The level that it reached.";
        filing: Filing = filing, "What the memory did with it.";
        second_hand: bool = second_hand, "Whether it came from an ally.";
    }
    Forgot { actor, reason } of Npc, "Evidence left a memory." {
        actor: ActorId = actor, "Whose.";
        reason: Forgetting = reason, "Why.";
    }
    Alert { actor, alert } of Npc, "An alert level changed." {
        actor: ActorId = actor, "Whose.";
        alert: Alert = alert, "The new level.";
    }
    State { actor, state } of Npc, "A hunter entered a state." {
        actor: ActorId = actor, "The hunter.";
        state: State = state, "The new state.";
    }
    Attack { actor, strike } of Npc, "An attack began." {
        actor: ActorId = actor, "The hunter.";
        point: Vec3 = strike.point, "The point that it strikes.";
        radius: Scalar = strike.radius, "The radius of its circle.";
        start: Option<Vec3> = strike.from, "Where a charge starts.";
    }
    Hit { actor, target } of Npc, "An attack touched a body." {
        actor: ActorId = actor, "Who struck.";
        target: ActorId = target, "Who was hit.";
    }
    Countered { actor, target } of Anything, "A hunter took damage in its counter window." {
        actor: Option<ActorId> = actor, "Who struck, if anybody.";
        target: ActorId = target, "The hunter.";
    }
    Damaged { actor, target } of Anything, "An actor took damage." {
        actor: Option<ActorId> = actor, "Who struck, if anybody.";
        target: ActorId = target, "Who was hurt.";
    }
    Rejected { reason, actor, command } of Anything,
    "A command changed nothing, or a limit was reached." {
        reason: Rejection = reason, "Why.";
        actor: Option<ActorId> = actor, "Whom it was about, if anybody.";
        command: Option<CommandKind> = command, "The kind of command, unless the world met a limit in its own work.";
    }
    Spawned { actor, point, profile } of Anything, "An actor was added." {
        actor: ActorId = actor, "Who.";
        point: Vec3 = point, "Where.";
        profile: Option<ProfileId> = profile, "Its profile, if any.";
    }
    Removed { actor } of Anything, "An actor was removed." {
        actor: ActorId = actor, "Who.";
    }
    Profile { actor, profile } of Anything, "An actor switched profile." {
        actor: ActorId = actor, "Who.";
        profile: Option<ProfileId> = profile, "The new profile, if any.";
    }
    Stopped { noise, sound } of Anything, "A noise was stopped early." {
        noise: u64 = noise.number(), "The noise's id.";
        sound: SoundId = sound, "Its sound.";
    }
    Door { door, open, actor } of Anything, "A door opened or closed." {
        door: DoorId = door, "The door.";
        open: bool = open, "Whether it is open now.";
        actor: Option<ActorId> = actor, "Who opened or closed it. With nobody, the line leaves it out.";
    }
    Lamp { lamp, on } of Anything, "A lamp was switched." {
        lamp: LampId = lamp, "The lamp.";
        on: bool = on, "Whether it is lit now.";
    }
    Cell { cell, material } of Anything, "A cell's material was set." {
        cell: Cell = cell, "The cell, as [column, row, floor].";
        material: MaterialId = material, "Its new material.";
    }
    Lock { door, locked } of Anything, "A door was locked or unlocked." {
        door: DoorId = door, "The door.";
        locked: bool = locked, "Whether it is locked now.";
    }
    Decided { actor, decision, point, door } of Npc, "An NPC made a choice." {
        actor: ActorId = actor, "Who.";
        decision: Decision = decision, "What it chose.";
        point: Vec3 = point, "The place that it is about.";
        door: Option<DoorId> = door, "The door that it is about, if any.";
    }
    Hiding { actor, place, inside } of Anything, "An actor got into a hiding place, or left one." {
        actor: ActorId = actor, "Who.";
        place: HidingPlaceId = place, "The hiding place.";
        inside: bool = inside, "Whether it is inside now.";
    }
    Found { actor, target, place } of Npc, "A searcher found somebody in a hiding place." {
        actor: ActorId = actor, "The searcher.";
        target: ActorId = target, "Who was hiding.";
        place: HidingPlaceId = place, "The hiding place.";
    }
    AlertFloor { actor, alert } of Npc, "The level below which an NPC does not calm down changed." {
        actor: ActorId = actor, "Whose.";
        alert: Alert = alert, "The new floor, or `free`.";
    }
    Discovered { actor, sense, point, ally, lamp } of Npc,
    "An NPC saw a takedown, a body, an empty post, a lamp go out or an enemy's beam." {
        actor: ActorId = actor, "Who.";
        sense: Sense = sense, "Which of those.";
        point: Vec3 = point, "Where.";
        target: Option<ActorId> = ally, "The ally who fell or is missing, if any.";
        lamp: Option<LampId> = lamp, "The lamp, if any.";
    }
    Unmasked { actor, target, point, giveaway } of Npc, "An NPC saw through a disguise." {
        actor: ActorId = actor, "The watcher.";
        target: ActorId = target, "The wearer.";
        point: Vec3 = point, "Where the wearer was.";
        giveaway: Giveaway = giveaway, "What gave it away.";
    }
    Carrying { actor, load, held } of Anything, "An actor picked something up, or let go of it." {
        actor: ActorId = actor, "The carrier.";
        lamp: Option<LampId> = load.lamp(), "The lamp, if it is one.";
        body: Option<ActorId> = load.body(), "The body, if it is one. With neither, it is an object.";
        held: bool = held, "Whether it holds it now.";
    }
    Pan { actor, motion } of Npc, "A watcher that pans began to do something else." {
        actor: ActorId = actor, "Who.";
        motion: PanMotion = motion, "What it does now.";
    }
    Piece { piece, broken } of Anything, "A piece of a mesh was broken or restored." {
        piece: PieceId = piece, "The piece.";
        broken: bool = broken, "Whether it is broken now.";
    }
}

/// An event as named fields: what `--json` prints, and what an expectation is held against.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventLine {
    /// Its tick.
    pub tick: Tick,
    /// Its time, in seconds.
    pub time: Scalar,
    /// Its kind, such as `heard`.
    pub event: &'static str,
    /// The rest, in the order that they are printed.
    pub fields: Vec<(&'static str, Value)>,
}

impl EventLine {
    /// The line for an event of the world's last step.
    pub fn new(world: &World, event: &Event) -> Self {
        Self::on_tick(world.last_tick(), world.tick_rate(), event)
    }

    /// The same with no world at hand, as for a replica's event.
    pub fn on_tick(tick: Tick, rate: TickRate, event: &Event) -> Self {
        Self { tick, time: rate.seconds(tick), event: event.name(), fields: fields_of(event, rate) }
    }

    /// The lines for all the events of the world's last step.
    pub fn all(world: &World) -> impl Iterator<Item = Self> {
        world.events().iter().map(|event| Self::new(world, event))
    }

    /// The line that comes last, with the world's checksum.
    pub fn end(world: &World) -> Self {
        let tick = world.last_tick();
        let fields = vec![("checksum", Value::Checksum(world.checksum()))];
        Self { tick, time: world.tick_rate().seconds(tick), event: END, fields }
    }

    /// The value of a field, `tick` and `time` included.
    pub fn get(&self, field: &str) -> Option<Value> {
        match field {
            "tick" => Some(self.tick.into()),
            "time" => Some(self.time.into()),
            _ => self.fields.iter().find(|row| row.0 == field).map(|row| row.1),
        }
    }
}
