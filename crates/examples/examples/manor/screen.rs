//! Draws a game on a grid of characters. Shape carries every meaning, and ink only repeats it.

use earwitness::{ActorView, Cell, MindView, Scalar, State, Vec3, World};

use crate::game::{Game, Phase};
use crate::thief::THIEF;

pub(crate) const WIDTH: usize = 80;
pub(crate) const HEIGHT: usize = 24;
const MAP_TOP: usize = 1;
const PANEL_LEFT: usize = 61;
const CAPTIONS_TOP: usize = 21;
const CAPTION_SECONDS: i32 = 4;
const LIT: Scalar = Scalar::ratio(2, 5);
const HELP: &str =
    "arrows go  space stop  1 sneak 2 walk 3 run  f coin  e door/lamp  r retry q quit";
const LEGEND: [&str; 9] = [
    "@ you   × coin aim",
    "A guard a its guess",
    "░ watched, dark",
    "▒ watched, lit",
    "· lit   * lamp",
    "~ ≈ loud floor",
    "+ / door",
    "\" shrub: hide in it",
    "= low: sneak behind",
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Plain,
    Shadow,
    Light,
    Leaf,
    Calm,
    Wary,
    Danger,
    Player,
}

pub(crate) type Row = [(char, Ink); WIDTH];

pub(crate) struct Screen {
    pub rows: [Row; HEIGHT],
}

impl Screen {
    pub(crate) fn of(game: &Game) -> Self {
        let mut screen = Screen { rows: [[(' ', Ink::Plain); WIDTH]; HEIGHT] };
        screen.draw_map(game);
        screen.draw_figures(game);
        screen.draw_panel(game);
        screen.draw_messages(game);
        screen
    }

    fn draw_map(&mut self, game: &Game) {
        let world = &game.world;
        let level = game.world.level();
        let Some(thief) = world.actor(THIEF) else { return };
        for row in 0..level.plan().rows {
            for column in 0..level.plan().columns {
                let point = level.centre(Cell::new(column, row));
                self.plot(point, tile(world, point, thief));
            }
        }
        self.plot(game.thief.aim(level), ('×', Ink::Player));
        self.plot(game.gate, ('>', Ink::Player));
        if game.world.objects().len() == 0 {
            self.plot(game.ruby, ('$', Ink::Danger));
        }
        for door in level.plan().doors.iter().filter(|door| level.is_open(door.id()) == Some(true))
        {
            self.plot(level.centre(door.cells[0]), ('/', Ink::Plain));
        }
        for lamp in &level.plan().lamps {
            let is_lit = level.is_lit(lamp.id()) == Some(true);
            self.plot(lamp.at, if is_lit { ('*', Ink::Light) } else { ('o', Ink::Shadow) });
        }
    }

    fn draw_figures(&mut self, game: &Game) {
        let initial = |guard: ActorView| game.names.of(guard.id()).chars().next().unwrap_or('G');
        for (guard, mind) in guards(&game.world) {
            // A guard keeps a faint belief long after walking on, and those would litter the map.
            if let Some(belief) = mind.belief().filter(|_| mind.state() != Some(State::Idle)) {
                self.plot(belief.point, (initial(guard).to_ascii_lowercase(), Ink::Danger));
            }
        }
        for (guard, mind) in guards(&game.world) {
            let (sign, _, ink) = mood(mind);
            if sign != ' ' {
                self.plot(guard.position() + Vec3::ground(0, -1), (sign, ink));
            }
            self.plot(guard.position(), (initial(guard), Ink::Plain));
        }
        self.plot(game.thief.position, ('@', Ink::Player));
    }

    fn draw_panel(&mut self, game: &Game) {
        let Some(thief) = game.world.actor(THIEF) else { return };
        let (verdict, ink) =
            if game.noise.is_heard { ("HEARD", Ink::Danger) } else { ("safe", Ink::Calm) };
        let (cover, glow) =
            if thief.light() >= LIT { ("LIT", Ink::Light) } else { ("dark", Ink::Calm) };
        let mut lines = vec![
            (format!("gait  {:?}", game.thief.gait), Ink::Player),
            (format!("noise {} {verdict}", bar(game.noise.fill(), 7)), ink),
            (format!("light {} {cover}", bar(thief.light(), 7)), glow),
            (format!("coins {}", "● ".repeat(thief.charges() as usize)), Ink::Plain),
            (String::new(), Ink::Plain),
            ("guard        seeing".into(), Ink::Plain),
        ];
        let roster_top = lines.len();
        lines.extend(guards(&game.world).map(|(guard, mind)| {
            let (_, doing, ink) = mood(mind);
            let seeing = bar(mind.awareness_of(THIEF).meter, 6);
            (format!("{:4} {doing:7} {seeing}", game.names.of(guard.id())), ink)
        }));
        lines[roster_top..].sort_by(|a, b| a.0.cmp(&b.0));
        lines.resize(CAPTIONS_TOP - MAP_TOP - LEGEND.len(), (String::new(), Ink::Plain));
        lines.extend(LEGEND.map(|line| (line.into(), Ink::Plain)));
        for (row, (text, ink)) in lines.iter().enumerate() {
            self.write(PANEL_LEFT, MAP_TOP + row, text, *ink);
        }
    }

    fn draw_messages(&mut self, game: &Game) {
        let seconds_since = |tick| game.world.tick_rate().seconds(game.world.tick() - tick).floor();
        let goal = match game.phase {
            Phase::Briefing | Phase::Stealing => "Steal the ruby $",
            Phase::Escaping => "Got it! Back to the gate >",
            Phase::Won | Phase::Caught => "The end",
        };
        self.write(0, 0, &format!("{} - {goal}", game.title), Ink::Light);
        self.write(0, HEIGHT - 1, HELP, Ink::Plain);
        let recent = game.captions.iter().rev().take(2).rev();
        for (row, (_, text)) in
            recent.filter(|(tick, _)| seconds_since(*tick) < CAPTION_SECONDS).enumerate()
        {
            self.write(0, CAPTIONS_TOP + row, text, Ink::Wary);
        }
        let score = format!(
            "Time: {} s. Times seen: {}. Press r to retry.",
            seconds_since(0),
            game.times_spotted
        );
        let (headline, detail, ink) = match game.phase {
            Phase::Briefing => (
                "Steal the ruby $ and return to the gate >. Keep to the dark, and sneak on ~.",
                "Tap an arrow to set off: you keep going until you press space.",
                Ink::Light,
            ),
            Phase::Won => ("YOU ESCAPED with the ruby!", score.as_str(), Ink::Player),
            Phase::Caught => ("CAUGHT!", score.as_str(), Ink::Danger),
            Phase::Stealing | Phase::Escaping => return,
        };
        self.write(0, CAPTIONS_TOP, &format!("{headline:WIDTH$}"), ink);
        self.write(0, CAPTIONS_TOP + 1, &format!("{detail:WIDTH$}"), ink);
    }

    fn plot(&mut self, point: Vec3, glyph: (char, Ink)) {
        let (Ok(column), Ok(row)) =
            (usize::try_from(point.x.floor()), usize::try_from(point.z.floor()))
        else {
            return;
        };
        if column < PANEL_LEFT && MAP_TOP + row < CAPTIONS_TOP {
            self.rows[MAP_TOP + row][column] = glyph;
        }
    }

    fn write(&mut self, column: usize, row: usize, text: &str, ink: Ink) {
        for (slot, letter) in self.rows[row][column..].iter_mut().zip(text.chars()) {
            *slot = (letter, ink);
        }
    }
}

fn guards(world: &World) -> impl Iterator<Item = (ActorView<'_>, MindView<'_>)> {
    world.actors().filter_map(|actor| Some((actor, actor.mind()?)))
}

fn tile(world: &World, point: Vec3, thief: ActorView) -> (char, Ink) {
    let is_lit = || world.level().light_at(point) >= LIT;
    let shade = |dark, lit| if is_lit() { (lit, Ink::Light) } else { (dark, Ink::Shadow) };
    match world.level().surface_at(point).name.as_str() {
        "wall" => ('█', Ink::Shadow),
        "oak" => ('+', Ink::Plain),
        "furniture" => ('=', Ink::Plain),
        "shrub" => ('"', Ink::Leaf),
        floor => match guards(world).find(|(guard, _)| guard.would_see(thief, point).is_some()) {
            Some((_, mind)) => (shade('░', '▒').0, mood(mind).2),
            None if floor == "loud" => shade('~', '≈'),
            None => shade(' ', '·'),
        },
    }
}

/// The sign over a guard's head, a word for the panel, and the ink for both.
fn mood(mind: MindView) -> (char, &'static str, Ink) {
    match mind.state() {
        Some(State::Locked | State::Attacking) => ('!', "GRABS", Ink::Danger),
        _ if mind.target().is_some() => ('!', "CHASES", Ink::Danger),
        Some(State::Pursuing) => ('!', "CHASES", Ink::Danger),
        Some(State::Watching | State::Covering) => ('?', "watches", Ink::Wary),
        Some(State::Noticed) => ('?', "turns", Ink::Wary),
        Some(State::Investigating) => ('?', "comes", Ink::Wary),
        Some(State::Searching) => ('?', "hunts", Ink::Wary),
        Some(State::Cleared | State::Returning) => (' ', "returns", Ink::Calm),
        _ => (' ', "patrols", Ink::Calm),
    }
}

fn bar(fill: Scalar, width: i32) -> String {
    let filled = (fill * width.into()).floor();
    (0..width).map(|notch| if notch < filled { '■' } else { '-' }).collect()
}
