//! What a restless game might say on one tick.

use earwitness::internal::ExhaustiveKind;
use earwitness::limits::MAX_EQUIPMENT;
use earwitness::{
    ActorId, ActorView, Alarm, Alert, Cell, Command, CommandKind, Damage, Emit, EquipmentId,
    FactionId, Footsteps, KeyId, LampId, Level, Load, MaterialId, ObjectId, PatrolId, Pose,
    ProfileId, Scalar, SoundId, Spawn, SquadId, StanceId, State, Trigger, Vec3, World,
};

use super::level::WARREN_ROWS;
use super::materials::twin;
use super::places::{cell, direction, footfall, point, point_on_face};
use super::rules::FACTIONS;
use crate::dice::{Dice, HAIR};

/// The numbers of the actors that commands are about. There are gaps, for strangers to fill.
pub(crate) const CAST: [u64; 10] = [0, 2, 4, 6, 8, 10, 12, 1 << 40, u64::MAX - 2, u64::MAX];
/// Past this many live noises some are stopped, or a day-long footstep would bury an episode.
const BUSY_NOISES: usize = 24;
/// A mesh whose box is longer than this from corner to corner has far routes.
const LONG_MESH: Scalar = Scalar::from_int(50);

/// The commands for the next tick. There is about one incident in `lull` ticks. `last_noise` lasts
/// from call to call, so that a noise can be made again after the level has changed round it.
pub(crate) fn commands(
    dice: &mut Dice,
    world: &World,
    lull: u32,
    last_noise: &mut Option<Emit>,
) -> Vec<Command> {
    let mut game = Game { dice, world, last_noise };
    let mut commands = Vec::new();
    for actor in CAST.map(ActorId::new) {
        match world.actor(actor) {
            Some(actor) => commands.extend(game.walk(actor)),
            None if game.dice.one_in(if world.tick() == 0 { 2 } else { 150 }) => {
                commands.push(game.spawn(actor));
            }
            None => {}
        }
    }
    if game.dice.one_in(lull) {
        // A burst is often about one actor, so that its commands meet within a phase.
        let count = game.dice.pick(&[1, 1, 1, 2, 3, 8]);
        let star = game.actor();
        for _ in 0..count {
            let other = game.actor();
            let actor = game.dice.pick(&[star, other]);
            commands.extend(game.incident(actor));
        }
    }
    if game.dice.one_in(2 * lull) {
        commands.extend(game.repeat_noise());
    }
    if has_far_routes(world.level()) && game.dice.one_in(5) {
        commands.extend(game.send_far());
        let actor = game.actor();
        commands.extend(game.change_level(actor));
    }
    let surplus = world.noises().nth(BUSY_NOISES);
    commands.extend(surplus.map(|noise| Command::stop_sound(noise.sound, noise.owner)));
    commands
}

/// Whether it is a warren, or a long mesh.
fn has_far_routes(level: &Level) -> bool {
    let is_long = |[low, high]: [Vec3; 2]| !low.is_within(LONG_MESH, high);
    level.plan().rows >= WARREN_ROWS || level.is_mesh() && level.bounds().is_some_and(is_long)
}

/// The ways in which commands are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Incident {
    Noise,
    Stop,
    Body,
    Cue,
    Mind,
    Presence,
    Level,
    Load,
}

impl Incident {
    /// The one that draws a kind of command. The tally fails the run if it never does.
    fn drawing(kind: CommandKind) -> Self {
        use ExhaustiveKind::*;
        match ExhaustiveKind::of(kind) {
            Emit => Self::Noise,
            StopNoise | StopSound => Self::Stop,
            Pose | Teleport | SetStance | SetEquipment | SetFaction | SetSquad | SetProfile
            | SetSenses | SetPatrol | SetCharges | SetFootsteps | SetKeys | Hide | SetDisguise => {
                Self::Body
            }
            Damage | Trigger | OutOfPlace | OutOfPlaceAs | InPlace => Self::Cue,
            SetAlert | Forget | ForgetAll | Searched | Alarm => Self::Mind,
            Spawn | Remove => Self::Presence,
            SetDoor | UseDoor | SetLock | SetLamp | SetCell | SetBroken => Self::Level,
            MoveLamp | Carry => Self::Load,
        }
    }
}

struct Game<'a> {
    dice: &'a mut Dice,
    world: &'a World,
    /// The latest that was given an origin.
    last_noise: &'a mut Option<Emit>,
}

impl Game<'_> {
    fn incident(&mut self, actor: ActorId) -> Option<Command> {
        let (incident, command) = match self.dice.below(22) {
            0..8 => (Incident::Noise, self.emit(actor)),
            8 => (Incident::Stop, self.stop()?),
            9..12 => (Incident::Body, self.change_body(actor)),
            12..16 => (Incident::Cue, self.cue(actor)),
            16 => (Incident::Mind, self.change_mind(actor)),
            17 if self.dice.one_in(2) => (Incident::Presence, Command::remove(actor)),
            17 => (Incident::Presence, self.spawn(actor)),
            18 | 19 => (Incident::Load, self.load(actor)?),
            _ => (Incident::Level, self.change_level(actor)?),
        };
        assert_eq!(Incident::drawing(command.kind()), incident);
        Some(command)
    }

    /// Sends a hunter that is not yet on its way to any place at all.
    fn send_far(&mut self) -> Option<Command> {
        let is_free = |it: &ActorView<'_>| {
            it.mind().and_then(|mind| mind.state()).is_some_and(|it| it != State::Investigating)
        };
        let free: Vec<_> = self.world.actors().filter(is_free).map(|it| it.id()).collect();
        let hunter = *self.dice.any(&free)?;
        Some(Trigger::new(hunter, self.point()).into())
    }

    fn spawn(&mut self, actor: ActorId) -> Command {
        let mut spawn = Spawn::new(actor, self.point()).facing(direction(self.dice));
        spawn.profile = self.sometimes(65, Self::profile);
        spawn.faction = self.sometimes(20, Self::faction);
        spawn.squad = self.squad();
        spawn.radius = self.dice.length(0, 10);
        spawn.stance = self.stance();
        spawn.equipment = self.equipment();
        spawn.footsteps = self.footsteps();
        spawn.keys = self.keys();
        spawn.disguise = self.sometimes(30, Self::disguise);
        spawn.lamp = self.sometimes(15, Self::lamp).flatten();
        spawn.charges = self.dice.below(4);
        spawn.patrol = spawn.profile.and_then(|_| self.patrol());
        spawn.into()
    }

    fn footsteps(&mut self) -> Option<Footsteps> {
        self.sometimes(50, |game| {
            let sound = game.sometimes(30, Self::sound).unwrap_or(Footsteps::default().sound);
            Footsteps::new(sound, game.dice.length(5, 20).max(HAIR))
        })
    }

    /// Players wander, heedless of walls, and hunters that the host moves go where they ask to.
    fn walk(&mut self, actor: ActorView<'_>) -> Option<Command> {
        let at = actor.position();
        let rate = self.world.tick_rate();
        if let Some(mind) = actor.mind() {
            let intent =
                mind.profile().hunter.filter(|it| it.moved_by_host).map(|_| mind.intent())?;
            let to = at.towards(intent.destination?, rate.each_tick(intent.speed));
            return Some(Pose::new(actor.id(), to).facing(intent.facing).into());
        }
        if self.dice.one_in(3) || actor.hiding_in().is_some() && !self.dice.one_in(60) {
            return None;
        }
        let ahead = at + actor.facing() * rate.each_tick(self.dice.speed(5, 60));
        let turns = self.dice.one_in(15);
        let mut pose = match footfall(self.world.level(), ahead).filter(|_| !turns) {
            Some(ahead) => Pose::new(actor.id(), ahead),
            None => Pose::new(actor.id(), at).facing(self.point() - at),
        };
        if self.dice.one_in(8) {
            pose.speed = self.dice.maybe(30, |dice| dice.speed(0, 60));
            pose.on_ground = !self.dice.one_in(3);
            pose.surface = self.sometimes(50, Self::material);
            pose.light = self.dice.maybe(50, Dice::fraction);
            pose.concealment = self.dice.fraction();
        }
        Some(pose.into())
    }

    fn emit(&mut self, actor: ActorId) -> Command {
        let mut emit = Emit::new(self.sound());
        emit.owner = self.sometimes(70, |_| actor);
        emit.origin = self.sometimes(if emit.owner.is_some() { 40 } else { 100 }, Self::origin);
        emit.end = self.sometimes(15, Self::point);
        emit.real = self.sometimes(30, Self::point);
        emit.scale = self.dice.maybe(30, |dice| dice.factor(1, 30)).unwrap_or(Scalar::ONE);
        emit.surface = self.sometimes(15, Self::material);
        emit.cost = self.dice.one_in(8).into();
        if emit.origin.is_some() {
            *self.last_noise = Some(emit);
        }
        emit.into()
    }

    /// The last noise again, mostly with the ground under it changed, or on a mesh a door or a piece.
    fn repeat_noise(&mut self) -> Vec<Command> {
        let Some(emit) = *self.last_noise else { return Vec::new() };
        if self.world.level().is_mesh() {
            return self.change_gate().into_iter().chain([emit.into()]).collect();
        }
        let under = emit.origin.and_then(|origin| self.world.level().cell_at(origin));
        let change = under.filter(|_| !self.dice.one_in(4)).map(|cell| self.set_cell(cell));
        change.into_iter().chain([emit.into()]).collect()
    }

    fn stop(&mut self) -> Option<Command> {
        let noise = self.world.noises().nth(self.dice.index(self.world.noises().len()))?;
        Some(match self.dice.one_in(2) {
            true => Command::stop_noise(noise.id),
            false => Command::stop_sound(noise.sound, noise.owner),
        })
    }

    fn change_body(&mut self, actor: ActorId) -> Command {
        match self.dice.below(17) {
            0 => Command::teleport(actor, self.point()),
            1 => Pose::new(actor, self.point()).facing(direction(self.dice)).into(),
            2 => Command::set_stance(actor, self.stance()),
            3 => Command::set_equipment(actor, self.equipment()),
            4 => Command::set_faction(actor, self.faction()),
            5 => Command::set_squad(actor, self.squad()),
            6 => Command::set_profile(actor, self.sometimes(85, Self::profile)),
            7 => Command::set_senses(actor, self.dice.one_in(2)),
            8 => Command::set_patrol(actor, self.patrol()),
            9 => Command::set_footsteps(actor, self.footsteps()),
            10 => Command::set_keys(actor, self.keys()),
            11 | 12 => {
                let place = self.dice.any(&self.world.level().plan().hiding_places);
                Command::hide(actor, place.map(|it| it.id()).filter(|_| !self.dice.one_in(4)))
            }
            13 => Command::set_senses(actor, false),
            14 | 15 => Command::set_disguise(actor, self.sometimes(80, Self::disguise)),
            _ => Command::set_charges(actor, self.dice.pick(&[0, 1, u32::MAX])),
        }
    }

    fn cue(&mut self, actor: ActorId) -> Command {
        let object = ObjectId::new(self.dice.below(3).into());
        match self.dice.below(6) {
            0 if self.dice.one_in(2) => {
                Command::out_of_place_as(object, self.point(), self.dice.pick(Alert::ALL))
            }
            0 => Command::out_of_place(object, self.point()),
            1 => Command::in_place(object),
            2 | 3 => {
                let mut trigger = Trigger::new(actor, self.point());
                trigger.alert = self.dice.pick(Alert::ALL);
                trigger.confidence = self.dice.fraction();
                trigger.uncertainty = self.dice.length(0, 30);
                trigger.into()
            }
            _ => {
                let is_off_guard = |it: &ActorView<'_>| {
                    it.mind().is_some_and(|mind| mind.state() == Some(State::Cleared))
                };
                let target = self.world.actors().find(is_off_guard).map_or(actor, |it| it.id());
                let mut damage = Damage::new(target);
                damage.attacker = self.sometimes(60, Self::actor);
                damage.from = self.sometimes(40, Self::point);
                damage.into()
            }
        }
    }

    fn load(&mut self, actor: ActorId) -> Option<Command> {
        let load = match self.dice.below(4) {
            0 => {
                let to = self.sometimes(60, Self::point);
                return Some(Command::move_lamp(self.lamp()?, to, self.dice.maybe(60, direction)));
            }
            1 => Load::Lamp(self.lamp()?),
            2 => Load::Object(self.world.objects().next()?.0),
            _ => {
                let senseless = self.world.actors().find(|it| !it.has_senses());
                Load::Body(senseless.map_or_else(|| self.actor(), |it| it.id()))
            }
        };
        Some(Command::carry(load, self.sometimes(80, |_| actor)))
    }

    fn change_mind(&mut self, actor: ActorId) -> Command {
        match self.dice.below(5) {
            4 => {
                let mut alarm = Alarm::new(self.dice.pick(Alert::ALL), self.dice.seconds(0, 60));
                alarm.faction = self.sometimes(30, Self::faction).unwrap_or(alarm.faction);
                alarm.squad = self.sometimes(30, Self::squad);
                alarm.origin = self.point();
                alarm.radius = self.dice.maybe(50, |dice| dice.length(0, 200));
                alarm.point = self.sometimes(50, Self::point);
                alarm.into()
            }
            0 => Command::set_alert(actor, self.dice.pick(Alert::ALL)),
            1 => Command::forget(actor, self.dice.below(3)),
            2 => Command::forget_all(actor),
            _ => Command::searched(actor),
        }
    }

    fn change_level(&mut self, actor: ActorId) -> Option<Command> {
        let level = self.world.level();
        let on = self.dice.one_in(2);
        if level.is_mesh() && self.dice.one_in(3) {
            return self.change_gate();
        }
        Some(match self.dice.below(7) {
            0 | 6 => Command::set_lamp(self.lamp()?, on),
            1 => {
                let cell = cell(self.dice, level);
                self.set_cell(cell)
            }
            2 => Command::set_lock(self.dice.any(&level.plan().doors)?.id(), on),
            3 => Command::use_door(actor, self.dice.any(&level.plan().doors)?.id(), on),
            _ => Command::set_door(self.dice.any(&level.plan().doors)?.id(), on),
        })
    }

    /// Turns one of a mesh's doors or pieces the other way.
    fn change_gate(&mut self) -> Option<Command> {
        let level = self.world.level();
        if self.dice.one_in(2) {
            let door = self.dice.any(&level.plan().doors)?.id();
            return Some(Command::set_door(door, !level.is_open(door)?));
        }
        let piece = self.dice.any(&level.plan().pieces)?.id();
        Some(Command::set_broken(piece, !level.is_broken(piece)?))
    }

    /// Mostly in one property alone.
    fn set_cell(&mut self, cell: Cell) -> Command {
        let level = self.world.level();
        let present = level.material_in(cell).filter(|_| !self.dice.one_in(3));
        let twin = present.and_then(|present| twin(self.dice, level.plan(), present));
        Command::set_cell(cell, twin.unwrap_or_else(|| self.material()))
    }

    fn sometimes<T>(&mut self, percent: u32, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.dice.maybe(percent, |_| ()).map(|()| make(self))
    }

    /// One of the cast, and nearly always one who is there.
    fn actor(&mut self) -> ActorId {
        let present = self.world.actors().nth(self.dice.index(self.world.actors().len()));
        let anybody = ActorId::new(self.dice.pick(&CAST));
        present.filter(|_| !self.dice.one_in(20)).map_or(anybody, |actor| actor.id())
    }

    fn point(&mut self) -> Vec3 {
        point(self.dice, self.world.level())
    }

    /// Things are often struck on a face or an edge, where two cells have a say.
    fn origin(&mut self) -> Vec3 {
        match self.dice.one_in(3) {
            true => point_on_face(self.dice, self.world.level()),
            false => self.point(),
        }
    }

    fn sound(&mut self) -> SoundId {
        self.dice.any(&self.world.rules().sounds).map(|sound| sound.id).unwrap_or_default()
    }

    fn profile(&mut self) -> ProfileId {
        self.dice.any(&self.world.rules().profiles).map(|profile| profile.id()).unwrap_or_default()
    }

    fn material(&mut self) -> MaterialId {
        self.dice.any(&self.world.level().plan().materials).map(|it| it.id()).unwrap_or_default()
    }

    fn patrol(&mut self) -> Option<PatrolId> {
        let patrol = self.dice.any(&self.world.level().plan().patrols)?;
        self.dice.one_in(2).then(|| patrol.id())
    }

    fn faction(&mut self) -> FactionId {
        FactionId::named(self.dice.pick(&FACTIONS))
    }

    /// Mostly one that will fool somebody.
    fn disguise(&mut self) -> FactionId {
        self.sometimes(30, Self::faction).unwrap_or(FactionId::NPC)
    }

    fn lamp(&mut self) -> Option<LampId> {
        self.dice.any(&self.world.level().plan().lamps).map(|lamp| lamp.id())
    }

    fn squad(&mut self) -> SquadId {
        SquadId::new(self.dice.one_in(4).into())
    }

    fn stance(&mut self) -> StanceId {
        let other = self.dice.any(&self.world.rules().stances).filter(|_| self.dice.one_in(2));
        other.map_or(StanceId::STANDING, |stance| stance.id())
    }

    fn keys(&mut self) -> Vec<KeyId> {
        let doors = &self.world.level().plan().doors;
        (0..self.dice.below(3)).filter_map(|_| Some(self.dice.any(doors)?.key())).collect()
    }

    fn equipment(&mut self) -> Vec<EquipmentId> {
        let count = self.dice.pick(&[0, 0, 0, 0, 1, 1, 2, MAX_EQUIPMENT]);
        let worn = (0..count).filter_map(|_| self.dice.any(&self.world.rules().equipment));
        worn.map(|item| item.id()).collect()
    }
}
