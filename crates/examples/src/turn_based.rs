//! A turn-based game. At one tick a second, a step is a turn: every duration in the rules is a
//! number of turns, and every speed is cells a turn.

use earwitness::{
    ActorId, Cell, Command, Edition, Event, Footsteps, Level, LevelPlan, Pose, Scalar, SoundId,
    Spawn, StanceId, State, TickRate, World,
};

use crate::Fallible;

const ROGUE: ActorId = ActorId::new(1);
const OGRE: ActorId = ActorId::new(2);
const MAP: &[&str] = &[
    "##############", //
    "#............#",
    "#.######.###.#",
    "#............#",
    "##############",
];

/// What the player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// One cell, as columns and rows, upright.
    Walk(i32, i32),
    /// The same, crouching.
    Sneak(i32, i32),
    /// Nothing.
    Wait,
}

/// A rogue and a blind ogre in a cellar.
#[derive(Clone, Debug)]
pub struct Cellar(World);

impl Cellar {
    /// The start of the game.
    pub fn new() -> Fallible<Self> {
        let mut rules = Edition::Two.rules();
        let mut ogre = Edition::Two.profile("blind_hunter").expect("it is built in");
        rules.tick_rate = TickRate::new(1);
        ogre.hearing.iter_mut().for_each(|hearing| hearing.reaction_seconds = Scalar::ZERO);
        if let Some(hunter) = &mut ogre.hunter {
            hunter.speed = 2.into();
            hunter.notice_seconds = 1.into();
            hunter.lock_seconds = 2.into();
        }
        let ogre = rules.add_profile(ogre);
        let level = Level::new(LevelPlan::from_rows(MAP))?;
        let [west, east] = [Cell::new(1, 1), Cell::new(11, 1)].map(|cell| level.centre(cell));
        let each_cell = Footsteps::new(SoundId::named("footstep"), Scalar::ONE);
        let mut world = World::new(rules, level, 1)?;
        world.step(&[
            Spawn::new(ROGUE, west).with_footsteps(each_cell).into(),
            Spawn::new(OGRE, east).with_profile(ogre).into(),
        ]);
        Ok(Self(world))
    }

    /// Plays one turn: the rogue's move, then the ogre's.
    pub fn turn(&mut self, choice: Move) -> &[Event] {
        let (stance, across, down) = match choice {
            Move::Walk(across, down) => (StanceId::STANDING, across, down),
            Move::Sneak(across, down) => (StanceId::CROUCHING, across, down),
            Move::Wait => return self.0.step(&[]),
        };
        let from = self.cell_of(ROGUE);
        let level = self.0.level();
        let to =
            Cell::new(from.column.wrapping_add_signed(across), from.row.wrapping_add_signed(down));
        let at = level.centre(if level.is_walkable(to) { to } else { from });
        self.0.step(&[Command::set_stance(ROGUE, stance), Pose::new(ROGUE, at).into()])
    }

    /// Whether the ogre would hear a move. It is tried on a copy, which is also how to undo one.
    pub fn would_be_heard(&self, choice: Move) -> bool {
        self.clone().turn(choice).iter().any(|event| matches!(event, Event::Heard { .. }))
    }

    /// What the ogre is doing.
    pub fn ogre_state(&self) -> State {
        self.0.mind(OGRE).and_then(|mind| mind.state()).unwrap_or_default()
    }

    /// The map, with `@` for the rogue, `O` for the ogre and `?` for where it thinks the rogue is.
    pub fn picture(&self) -> String {
        let belief = self.0.mind(OGRE).and_then(|mind| mind.belief());
        let guess = belief.and_then(|belief| self.0.level().cell_at(belief.point));
        let marks =
            [('@', Some(self.cell_of(ROGUE))), ('O', Some(self.cell_of(OGRE))), ('?', guess)];
        let mut picture = String::new();
        for (row, line) in (0..).zip(MAP) {
            picture.extend((0..).zip(line.chars()).map(|(column, drawn)| {
                let mark = marks.iter().find(|mark| mark.1 == Some(Cell::new(column, row)));
                mark.map_or(drawn, |mark| mark.0)
            }));
            picture.push('\n');
        }
        picture
    }

    fn cell_of(&self, actor: ActorId) -> Cell {
        let position = self.0.actor(actor).map(|actor| actor.position());
        position.and_then(|at| self.0.level().cell_at(at)).unwrap_or_default()
    }
}
