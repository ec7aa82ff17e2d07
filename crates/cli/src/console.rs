//! Standard output for results, and standard error for messages. Neither ever panics.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use earwitness_scenario::Problem;
use earwitness_text::{printable, printable_json};
use serde_json::Value;

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();

/// The exit status. Of several, the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Fine = 0,
    Failed = 1,
    BadInput = 2,
}

/// How a tool ends. An error is bad input or usage.
pub(crate) type Done = Result<Status, Box<dyn Error>>;

/// A path, fit for a terminal.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(crate) struct Console {
    out: BufWriter<Box<dyn Write>>,
    is_coloured: bool,
    /// After this, results are dropped but the work goes on, so the exit status still tells.
    fault: Option<io::Error>,
}

impl Console {
    pub(crate) fn new() -> Self {
        let is_coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Without colour there is nothing to translate or strip, and long outputs are much quicker.
        let out: Box<dyn Write> =
            if is_coloured { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        Self { out: BufWriter::new(out), is_coloured, fault: None }
    }

    /// Prints results on standard error from now on, because an output file is using standard output.
    pub(crate) fn leave_stdout(&mut self) {
        self.flush();
        self.out = BufWriter::new(Box::new(anstream::stderr()));
    }

    /// A style, or none if results do not go to a terminal.
    pub(crate) fn style(&self, style: Style) -> Style {
        if self.is_coloured { style } else { Style::new() }
    }

    /// Prints a line of results.
    pub(crate) fn print(&mut self, line: impl Display) {
        if self.is_open() {
            self.fault = writeln!(self.out, "{line}").err();
        }
    }

    /// Prints a value as a line of results.
    pub(crate) fn print_json(&mut self, value: &Value) {
        self.print(printable_json(&value.to_string()));
    }

    pub(crate) fn flush(&mut self) {
        if self.is_open() {
            self.fault = self.out.flush().err();
        }
    }

    /// Whether anybody is still reading the results.
    pub(crate) fn is_open(&self) -> bool {
        self.fault.is_none()
    }

    fn message(&mut self, style: Style, label: &str, text: impl Display) {
        self.flush();
        // There is nowhere left to report a failure to write this.
        let _ =
            anstream::stderr().write_all(format!("{style}{label}:{style:#} {text}\n").as_bytes());
    }

    pub(crate) fn note(&mut self, text: impl Display) {
        self.message(Style::new().bold(), "note", text);
    }

    pub(crate) fn warn(&mut self, warnings: &[Problem]) {
        warnings.iter().for_each(|warning| self.message(DOUBTFUL, "warning", warning));
    }

    /// Reports a check that did not hold.
    pub(crate) fn fail(&mut self, text: impl Display) -> Status {
        self.message(BAD, "failed", text);
        Status::Failed
    }

    /// Reports the error, if there is one.
    pub(crate) fn settle(&mut self, done: Done) -> Status {
        done.unwrap_or_else(|error| {
            self.message(BAD, "error", error);
            Status::BadInput
        })
    }

    /// A reader that left early, as `head` does, is no fault. A full disk is.
    pub(crate) fn finish(mut self) -> Status {
        self.flush();
        let fault = self.fault.as_ref().filter(|fault| fault.kind() != io::ErrorKind::BrokenPipe);
        let message = fault.map(|fault| format!("cannot write to standard output: {fault}"));
        self.settle(message.map_or(Ok(Status::Fine), |message| Err(message.into())))
    }
}
