//! The subcommands and options that users' scripts may rely on.

use std::collections::BTreeSet;

use super::{Desk, expect};

/// Each option of each subcommand, with `VALUE` after it if it takes one: `run --set VALUE`.
fn options() -> BTreeSet<String> {
    let desk = Desk::with(&[]);
    let mut found = BTreeSet::new();
    let help = expect(&desk, "-h", 0).out;
    let rows = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands = rows.map_while(|row| row.split_whitespace().next());
    for command in commands.filter(|&command| command != "help") {
        let help = expect(&desk, &format!("{command} -h"), 0).out;
        for row in help.lines().map(str::trim).filter(|row| row.starts_with('-')) {
            let usage = row.split("  ").next().unwrap();
            let value = if usage.contains(" <") { " VALUE" } else { "" };
            let names = usage.split([' ', ',']).filter(|word| word.starts_with('-'));
            found.extend(names.map(|name| format!("{command} {name}{value}")));
        }
    }
    found
}

#[test]
fn no_released_option_is_gone() {
    let found = options();
    let gone = include_str!("released-options.txt").lines().filter(|&line| !found.contains(line));
    assert_eq!(gone.collect::<Vec<_>>(), [""; 0]);
}
