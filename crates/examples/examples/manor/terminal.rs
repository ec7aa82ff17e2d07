//! The terminal: keys in, a screen out, and everything put back afterwards.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::style::{Color, Print, ResetColor, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use crate::screen::{HEIGHT, Ink, Row, Screen, WIDTH};

pub(crate) struct Terminal {
    /// What is on show, so that only the rows that change are sent.
    painted: [Option<Row>; HEIGHT],
}

impl Terminal {
    pub(crate) fn open() -> io::Result<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(io::Error::other("this game needs a terminal for both input and output"));
        }
        // Dropping would come after the panic's message, which would vanish with the alternate
        // screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let opened = Terminal { painted: [None; HEIGHT] };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(opened)
    }

    /// The next key, or `None` at the deadline. Arrows arrive as `wasd`, and Escape and Ctrl-C as
    /// `q`.
    pub(crate) fn key_before(&mut self, deadline: Instant) -> io::Result<Option<char>> {
        while event::poll(deadline.saturating_duration_since(Instant::now()))? {
            match event::read()? {
                Event::Resize(..) => self.clear()?,
                Event::Key(key) if key.is_press() => {
                    return Ok(Some(match key.code {
                        KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => 'q',
                        KeyCode::Char(letter) => letter.to_ascii_lowercase(),
                        KeyCode::Up => 'w',
                        KeyCode::Left => 'a',
                        KeyCode::Down => 's',
                        KeyCode::Right => 'd',
                        KeyCode::Esc => 'q',
                        _ => continue,
                    }));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// Shows the screen, or asks for a bigger window and returns false.
    pub(crate) fn paint(&mut self, screen: &Screen) -> io::Result<bool> {
        let (columns, rows) = terminal::size()?;
        if usize::from(columns) < WIDTH || usize::from(rows) < HEIGHT {
            let plea = format!(
                "Paused: the terminal is {columns}x{rows}.\r\nEnlarge it to {WIDTH}x{HEIGHT}, or press q."
            );
            execute!(io::stdout(), ResetColor, cursor::MoveTo(0, 0), Print(plea))?;
            return Ok(false);
        }
        let mut frame = Vec::new();
        for (y, (row, painted)) in (0..).zip(screen.rows.iter().zip(&mut self.painted)) {
            if painted.replace(*row) != Some(*row) {
                queue!(frame, cursor::MoveTo(0, y))?;
                for run in row.chunk_by(|a, b| a.1 == b.1) {
                    let text: String = run.iter().map(|glyph| glyph.0).collect();
                    queue!(frame, SetForegroundColor(colour(run[0].1)), Print(text))?;
                }
            }
        }
        io::stdout().write_all(&frame)?;
        io::stdout().flush()?;
        Ok(true)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.painted = [None; HEIGHT];
        execute!(io::stdout(), Clear(ClearType::All))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            restore();
        }
    }
}

fn restore() {
    // If the terminal has gone, there is nobody to tell.
    let _ = execute!(io::stdout(), ResetColor, cursor::Show, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

fn colour(ink: Ink) -> Color {
    match ink {
        Ink::Plain => Color::Reset,
        Ink::Shadow => Color::DarkGrey,
        Ink::Light => Color::Yellow,
        Ink::Leaf => Color::DarkGreen,
        Ink::Calm => Color::Cyan,
        Ink::Wary => Color::Magenta,
        Ink::Danger => Color::Red,
        Ink::Player => Color::Green,
    }
}
