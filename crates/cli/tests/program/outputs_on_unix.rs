//! Outputs among links, pipes and signals.

use std::fs::{File, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::{Signal, kill};
use nix::sys::stat::Mode;
use nix::unistd::{Pid, mkfifo};

use super::outputs::*;
use super::*;

#[test]
fn a_link_is_followed_and_kept_even_if_it_leads_to_nothing_yet() {
    let desk = desk_with_outputs();
    desk.write("sub/mine", b"mine");
    for (link, target) in [("own", "sub/mine"), ("new", "sub/hop"), ("sub/hop", "page"), ("o", "o")]
    {
        symlink(target, desk.path(link)).unwrap();
    }
    assert_refused(&desk, "run yard.toml --html own", "own", "exists");
    assert_refused(&desk, "run yard.toml --record new --html sub/page", "sub/page", "same file");
    assert!(expect(&desk, "run yard.toml --html o --force", 2).err.contains("cannot be written"));
    for _ in 0..2 {
        assert_replaces(&desk, "run yard.toml --html", "new", "");
        assert!(desk.path("new").is_symlink() && desk.read("sub/page") == desk.read("new"));
    }
}

#[test]
fn a_replaced_file_keeps_its_mode_and_its_other_name_keeps_the_old_content() {
    let desk = desk_with_outputs();
    let old = desk.read("old.html");
    fs::hard_link(desk.path("old.html"), desk.path("backup")).unwrap();
    fs::set_permissions(desk.path("old.html"), Permissions::from_mode(0o640)).unwrap();
    assert_replaces(&desk, "run yard.toml --html", "old.html", "");
    assert_eq!(fs::metadata(desk.path("old.html")).unwrap().permissions().mode() & 0o777, 0o640);
    assert!(desk.read("backup") == old);
    fs::set_permissions(desk.path("old.html"), Permissions::from_mode(0o464)).unwrap();
    assert_refused(&desk, "run yard.toml --html old.html", "old.html", "read-only");
}

#[test]
fn a_pipe_or_a_device_is_written_and_never_replaced() {
    let desk = desk_with_outputs();
    let pipe = desk.path("pipe");
    mkfifo(&pipe, Mode::S_IRWXU).unwrap();
    let reader = std::thread::spawn(move || fs::read(pipe).unwrap());
    expect(&desk, "run yard.toml --record pipe", 0);
    assert!(reader.join().unwrap() == desk.read("in.replay"));
    assert!(fs::metadata(desk.path("pipe")).unwrap().file_type().is_fifo());
    assert!(expect(&desk, "run yard.toml --record pipe --html pipe", 2).err.contains("same file"));
    let said = expect(&desk, "run yard.toml --record /dev/null --html /dev/null", 0);
    assert!(said.out.contains("ok yard.toml") && said.err.is_empty());
}

#[test]
fn an_output_on_standard_output_has_it_to_itself() {
    let desk = desk_with_outputs();
    let record = || desk.command(&["run", "yard.toml", "--record", "/dev/stdout"]);
    let piped = record().output().unwrap();
    assert!(piped.stdout == desk.read("in.replay"));
    assert!(String::from_utf8(piped.stderr).unwrap().contains("ok yard.toml"));

    desk.write("log", b"so far");
    let log = File::options().append(true).open(desk.path("log")).unwrap();
    assert!(record().stdout(log).output().unwrap().status.success());
    assert!(desk.read("log") == [&b"so far"[..], &piped.stdout].concat());
}

#[test]
fn a_signal_leaves_the_old_file_whole_and_no_other() {
    let desk = Desk::with(&[("long.toml", LONG)]);
    expect(&desk, "run long.toml --set duration=1 --record out", 0);
    let old = desk.read("out");
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGKILL] {
        let mut command = desk.command(&RECORD_LONG);
        command.args(["--html", "out.html"]);
        let (mut child, _unread) = start_long_run(command);
        // Under `nohup` or in the background, the program inherits the wish to ignore the first.
        let sent = [signal, Signal::SIGTERM];
        sent.into_iter().for_each(|it| kill(Pid::from_raw(child.id().cast_signed()), it).unwrap());
        let fatal = child.wait().unwrap().signal().unwrap();
        assert!(sent.contains(&fatal.try_into().unwrap()));
        assert_eq!(desk.names(), ["long.toml", "out"]);
        assert!(desk.read("out") == old);
    }
}
