//! `run --watch`.

use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::*;

const MAIN: &str = "include = ['rules.toml']\nlevel.file = 'hall.map'\nactors.a.at = [2.5, 0.5]";

struct Watch<'a> {
    desk: &'a Desk,
    child: Child,
    lines: Receiver<String>,
}

impl<'a> Watch<'a> {
    fn start(desk: &'a Desk, path: &str) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = desk.command(&["run", path, "--watch", "--quiet"]);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { desk, child: command.spawn().unwrap(), lines }
    }

    #[track_caller]
    fn next_run_says(&self, phrase: &str) {
        let next = || self.lines.recv_timeout(Duration::from_secs(60)).unwrap();
        let lines = std::iter::repeat_with(next).take_while(|line| !line.contains("watching"));
        let text: String = lines.collect();
        assert!(text.contains(phrase), "no `{phrase}` in: {text}");
    }

    /// Saved whole, so that no run can see half a file.
    fn save(&self, name: &str, text: &str) {
        self.desk.write("new", text.as_bytes());
        fs::rename(self.desk.path("new"), self.desk.path(name)).unwrap();
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn map(row: &str) -> String {
    format!("type octile\nheight 1\nwidth {}\nmap\n{row}\n", row.len())
}

#[test]
fn it_follows_includes_and_level_files_and_outlives_a_mistake() {
    let desk = Desk::with(&[
        ("main.toml", MAIN),
        ("rules.toml", "duration = 1"),
        ("hall.map", &map("...")),
    ]);
    let watch = Watch::start(&desk, "main.toml");
    watch.next_run_says("over 1 s");
    watch.save("rules.toml", "duration = 1.5");
    watch.next_run_says("over 1.5 s");
    watch.save("hall.map", &map("..@."));
    watch.next_run_says("error");
    watch.save("hall.map", &map("....."));
    watch.next_run_says("ok main.toml");
}

#[test]
fn it_notices_each_missing_or_broken_file_being_mended() {
    let desk = Desk::with(&[("main.toml", "include = [")]);
    let watch = Watch::start(&desk, "main.toml");
    watch.next_run_says("not valid TOML");
    for (name, text, phrase) in [
        ("main.toml", MAIN, "`rules.toml` cannot be read"),
        ("rules.toml", "duration = ", "rules.toml:1"),
        ("rules.toml", "duration = 1", "cannot be imported"),
        ("hall.map", "type octile", "cannot be imported"),
        ("hall.map", &map("..."), "ok main.toml"),
    ] {
        watch.save(name, text);
        watch.next_run_says(phrase);
    }
}

#[test]
fn in_a_folder_it_notices_new_scenarios() {
    let desk = Desk::with(&[("all/a.toml", "duration = 1"), ("all/b.toml", "seed = 1")]);
    let watch = Watch::start(&desk, "all");
    watch.next_run_says("a.toml");
    watch.save("all/b.toml", "duration = 1");
    watch.next_run_says("2 of 2");
    watch.save("all/c.toml", "duration = 1");
    watch.next_run_says("3 of 3");
}
