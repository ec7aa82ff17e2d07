//! Event lines. The one table here gives `--json` its fields, and expectations theirs.

use earwitness::{
    ActorId, Alert, Category, Cell, CommandKind, DoorId, Event, Filing, Forgetting, LampId,
    MaterialId, ProfileId, Rejection, Scalar, Sense, SoundId, State, Tick, TickRate, Vec3, World,
};
use serde_json::Value as Json;

use crate::expectation::Wanted;
use crate::read::{Known, Read, Readable, Table, want};
use crate::tree::Node;

/// The value of a field. A [`Glossary`](crate::Glossary) has the names of the ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// Nobody, or nothing.
    None,
    /// A measure.
    Number(Scalar),
    /// A count, or a noise's id.
    Whole(u64),
    /// Yes or no.
    Flag(bool),
    /// A point or a direction.
    Point(Vec3),
    /// A cell.
    Cell(Cell),
    /// A built-in word, such as an alert level.
    Word(&'static str),
    /// A world's checksum.
    Checksum(u64),
    /// An actor.
    Actor(ActorId),
    /// A sound.
    Sound(SoundId),
    /// A material.
    Material(MaterialId),
    /// A profile.
    Profile(ProfileId),
    /// A door.
    Door(DoorId),
    /// A lamp.
    Lamp(LampId),
}

macro_rules! conversions {
    ($($variant:ident: $($type:ty),* => $convert:expr;)*) => {$($(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                let convert: fn($type) -> _ = $convert;
                Self::$variant(convert(value))
            }
        }
    )*)*};
}

conversions! {
    Number: Scalar => |number| number;
    Whole: u32 => u64::from;
    Whole: u64 => |whole| whole;
    Flag: bool => |flag| flag;
    Point: Vec3 => |point| point;
    Cell: Cell => |cell| cell;
    Word: Alert, Category, CommandKind, Filing, Forgetting, Rejection, Sense, State => |word| word.name();
    Actor: ActorId => |id| id;
    Sound: SoundId => |id| id;
    Material: MaterialId => |id| id;
    Profile: ProfileId => |id| id;
    Door: DoorId => |id| id;
    Lamp: LampId => |id| id;
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, T::into)
    }
}

/// A checksum is written as hexadecimal text.
impl Readable for Value {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        let number = node.text().and_then(|text| u64::from_str_radix(text, 16).ok());
        number.map(Self::Checksum).ok_or_else(|| node.is_not("16 hexadecimal digits in quotes"))
    }

    fn schema() -> Json {
        String::schema()
    }
}

type Fields = Vec<(&'static str, Value)>;

macro_rules! lines {
    ($rate:ident; $($name:literal $doc:literal $pattern:pat => {
        $($field:ident: $type:ty = $value:expr, $field_doc:literal;)*
    })*) => {
        /// The name and meaning of each kind of line.
        pub(crate) const KINDS: &[(&str, &str)] = &[$(($name, $doc),)* (END, "The run is over.")];

        fn fields_of(event: &Event, $rate: TickRate) -> Fields {
            match *event {
                $($pattern => vec![$((stringify!($field), <Value as From<$type>>::from($value))),*],)*
                _ => Vec::new(),
            }
        }

        /// What an expectation asks of the fields of one kind of line.
        pub(crate) fn read_fields(t: &mut Table, event: &str) -> Vec<(&'static str, Wanted)> {
            let mut fields = match event {
                $($name => vec![$((stringify!($field), want::<$type>(t, stringify!($field), $field_doc))),*],)*
                _ => vec![("checksum", want::<Value>(t, "checksum", "The world's, in hexadecimal."))],
            };
            fields.push(("tick", want::<u32>(t, "tick", "Its tick.")));
            fields.push(("time", want::<Scalar>(t, "time", "Its time, in seconds.")));
            fields.into_iter().filter_map(|(key, wanted)| Some((key, wanted?))).collect()
        }
    };
}

const END: &str = "end";

lines! { rate;
    "noise" "A noise began." Event::Noise { noise, .. } => {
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
    "heard" "An NPC heard a noise." Event::Heard { actor, noise, sound, result, .. } => {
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
    "glimpsed" "A meter is half full." Event::Glimpsed { actor, target, point, .. } => {
        actor: ActorId = actor, "The watcher.";
        target: ActorId = target, "Whom it saw.";
        point: Vec3 = point, "Where.";
    }
    "spotted" "A meter is full." Event::Spotted { actor, target, point, .. } => {
        actor: ActorId = actor, "The watcher.";
        target: ActorId = target, "Whom it saw.";
        point: Vec3 = point, "Where.";
    }
    "lost_sight" "A look at a spotted target failed." Event::LostSight { actor, target, point, .. } => {
        actor: ActorId = actor, "The watcher.";
        target: ActorId = target, "Whom it lost.";
        point: Vec3 = point, "Where it last saw them.";
    }
    "registered" "Evidence entered a memory."
    Event::Registered { actor, sense, point, confidence, alert, filing, second_hand, .. } => {
        actor: ActorId = actor, "Whose.";
        sense: Sense = sense, "How it was come by.";
        point: Vec3 = point, "Its own point, before it is combined with any other.";
        confidence: Scalar = confidence, "Its own confidence.";
        alert: Alert = alert, "The level that it reached.";
        filing: Filing = filing, "What the memory did with it.";
        second_hand: bool = second_hand, "Whether it came from an ally.";
    }
    "forgot" "Evidence left a memory." Event::Forgot { actor, reason, .. } => {
        actor: ActorId = actor, "Whose.";
        reason: Forgetting = reason, "Why.";
    }
    "alert" "An alert level changed." Event::Alert { actor, alert, .. } => {
        actor: ActorId = actor, "Whose.";
        alert: Alert = alert, "The new level.";
    }
    "state" "A hunter entered a state." Event::State { actor, state, .. } => {
        actor: ActorId = actor, "The hunter.";
        state: State = state, "The new state.";
    }
    "attack" "An attack began." Event::Attack { actor, strike, .. } => {
        actor: ActorId = actor, "The hunter.";
        point: Vec3 = strike.point, "The point that it strikes.";
        radius: Scalar = strike.radius, "The radius of its circle.";
        start: Option<Vec3> = strike.from, "Where a charge starts.";
    }
    "hit" "An attack touched a body." Event::Hit { actor, target, .. } => {
        actor: ActorId = actor, "Who struck.";
        target: ActorId = target, "Who was hit.";
    }
    "countered" "A hunter took damage in its counter window." Event::Countered { actor, target, .. } => {
        actor: Option<ActorId> = actor, "Who struck, if anybody.";
        target: ActorId = target, "The hunter.";
    }
    "damaged" "An actor took damage." Event::Damaged { actor, target, .. } => {
        actor: Option<ActorId> = actor, "Who struck, if anybody.";
        target: ActorId = target, "Who was hurt.";
    }
    "rejected" "A command changed nothing, or a limit was reached." Event::Rejected { reason, actor, command, .. } => {
        reason: Rejection = reason, "Why.";
        actor: Option<ActorId> = actor, "Whom it was about, if anybody.";
        command: Option<CommandKind> = command, "The kind of command, unless the world met a limit in its own work.";
    }
    "spawned" "An actor was added." Event::Spawned { actor, point, profile, .. } => {
        actor: ActorId = actor, "Who.";
        point: Vec3 = point, "Where.";
        profile: Option<ProfileId> = profile, "Its profile, if any.";
    }
    "removed" "An actor was removed." Event::Removed { actor, .. } => {
        actor: ActorId = actor, "Who.";
    }
    "profile" "An actor switched profile." Event::Profile { actor, profile, .. } => {
        actor: ActorId = actor, "Who.";
        profile: Option<ProfileId> = profile, "The new profile, if any.";
    }
    "stopped" "A noise was stopped early." Event::Stopped { noise, sound, .. } => {
        noise: u64 = noise.number(), "The noise's id.";
        sound: SoundId = sound, "Its sound.";
    }
    "door" "A door opened or closed." Event::Door { door, open, .. } => {
        door: DoorId = door, "The door.";
        open: bool = open, "Whether it is open now.";
    }
    "lamp" "A lamp was switched." Event::Lamp { lamp, on, .. } => {
        lamp: LampId = lamp, "The lamp.";
        on: bool = on, "Whether it is lit now.";
    }
    "cell" "A cell's material was set." Event::Cell { cell, material, .. } => {
        cell: Cell = cell, "The cell, as [column, row, floor].";
        material: MaterialId = material, "Its new material.";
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
        Self::at(world, event.name(), fields_of(event, world.tick_rate()))
    }

    /// The lines for all the events of the world's last step.
    pub fn all(world: &World) -> impl Iterator<Item = Self> {
        world.events().iter().map(|event| Self::new(world, event))
    }

    /// The line that comes last, with the world's checksum.
    pub fn end(world: &World) -> Self {
        Self::at(world, END, vec![("checksum", Value::Checksum(world.checksum()))])
    }

    fn at(world: &World, event: &'static str, fields: Fields) -> Self {
        let tick = world.last_tick();
        Self { tick, time: world.tick_rate().seconds(tick), event, fields }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_event_has_a_line() {
        for name in Event::NAMES {
            assert!(KINDS.iter().any(|kind| kind.0 == *name), "{name}");
        }
    }
}
