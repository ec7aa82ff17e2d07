//! Printing the ticks of a run or a replay.

use anstyle::{AnsiColor, Style};
use clap::Args;
use earwitness::{Command, Names, TickRate, Tracing, World};
use earwitness_scenario::internal::{Detail, Story, Tone};
use earwitness_scenario::{EventLine, Glossary};
use earwitness_text::printable;

use crate::console::Console;

#[derive(Args, Clone, Copy)]
pub(crate) struct Format {
    /// Print one JSON object for each event, in place of the timeline
    #[arg(long)]
    pub(crate) json: bool,
    /// Add each miss to the timeline, with its reason
    #[arg(long, conflicts_with = "json")]
    pub(crate) why: bool,
    /// Print no timeline, only the result
    #[arg(long, short, conflicts_with_all = ["json", "why"])]
    pub(crate) quiet: bool,
}

impl Format {
    fn detail(&self) -> Detail {
        if self.why { Detail::Why } else { Detail::Plain }
    }

    /// The same, with no timeline unless that is to say why.
    pub(crate) fn only_if_asked(self) -> Self {
        Self { quiet: !self.why, ..self }
    }

    pub(crate) fn tracing(&self) -> Tracing {
        self.detail().tracing()
    }
}

pub(crate) enum Printer {
    Lines(Glossary),
    /// Printed at the end, since a line can stand for ticks that are yet to come.
    Story(Box<Story>, TickRate),
    Nothing,
}

impl Printer {
    pub(crate) fn start(
        format: &Format,
        title: &str,
        world: &World,
        names: &Names,
        console: &mut Console,
    ) -> Self {
        if format.json {
            return Self::Lines(Glossary::new(world, names));
        } else if format.quiet {
            return Self::Nothing;
        }
        let bold = console.style(Style::new().bold());
        let rate = world.tick_rate();
        let title = printable(title);
        let per_second = rate.per_second();
        let seed = world.seed();
        console.print(format_args!(
            "{bold}{title}{bold:#} ({per_second} ticks a second, seed {seed})\n"
        ));
        Self::Story(Box::new(Story::new(world, names, format.detail())), rate)
    }

    pub(crate) fn tick(&mut self, world: &World, commands: &[Command], console: &mut Console) {
        match self {
            Self::Lines(glossary) => {
                EventLine::all(world).for_each(|line| console.print(glossary.json(&line)))
            }
            Self::Story(story, _) => story.tell(world, commands),
            Self::Nothing => {}
        }
    }

    pub(crate) fn finish(self, end: &EventLine, console: &mut Console) {
        match self {
            Self::Lines(glossary) => console.print(glossary.json(end)),
            Self::Story(story, rate) => print_story(&story, rate, console),
            Self::Nothing => {}
        }
    }
}

fn print_story(story: &Story, rate: TickRate, console: &mut Console) {
    // Enough places to tell one tick from the next.
    let places = if rate.per_second() > 100 { 3 } else { 2 };
    let width = story.name_width();
    let faint = console.style(Style::new().dimmed());
    for line in story.lines() {
        let time = rate.seconds(line.tick);
        let style = console.style(style_of(line.tone));
        let who = &line.who;
        let text = &line.text;
        let until = (line.last_tick > line.tick)
            .then(|| format!(", until {:.places$} s", rate.seconds(line.last_tick)));
        let until = until.unwrap_or_default();
        console.print(format_args!(
            "{faint}{time:>7.places$} s{faint:#}  {who:width$}  {style}{text}{until}{style:#}"
        ));
    }
    console.print("");
}

fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Quiet => Style::new().dimmed(),
        Tone::Noise => AnsiColor::Cyan.on_default(),
        Tone::Sense => AnsiColor::Yellow.on_default(),
        Tone::Mind => AnsiColor::Magenta.on_default(),
        Tone::State => Style::new().bold(),
        Tone::Threat => AnsiColor::Red.on_default().bold(),
        _ => Style::new(),
    }
}
