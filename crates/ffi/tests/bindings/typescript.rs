//! The npm package's types for commands, events and built-in words.

use earwitness::*;
use earwitness_adapter::Game;
use earwitness_adapter::dynamic::{Parameter, parameters};
use earwitness_scenario::internal::event_fields;

const HEADING: &str = "// Generated from the Rust by `just accept`. Do not edit.\n\n\
                       import type { Actor, Cell, CommandName, Id, Point, PointLike } from \"./types.js\";\n";

pub(super) fn declarations() -> String {
    macro_rules! unions {
        ($($type:ident),*) => { [$(union(stringify!($type), $type::ALL.iter().map(|it| it.name()))),*] };
    }
    use feedback::{Icon, Role};
    let words = unions!(
        Alert, Category, Contact, Decision, Filing, Forgetting, Giveaway, Icon, PanMotion,
        Rejection, Relation, Role, Sense, State, Tier
    );
    [HEADING.to_owned(), words.concat(), commands(), events()].concat()
}

fn union(name: &str, words: impl Iterator<Item = &'static str>) -> String {
    format!(
        "\nexport type {name} ={};\n",
        words.map(|word| format!("\n  | \"{word}\"")).collect::<String>()
    )
}

fn commands() -> String {
    let game =
        Game::new(World::new(Rules::default(), Level::default(), 0).unwrap(), Names::default());
    let key = |Parameter { name, type_name, is_list, is_needed, .. }| {
        let one = match type_name {
            "Vec3" => "PointLike",
            "Cell" => "readonly number[]",
            "ActorId" => "Actor",
            "ObjectId" => "string | Id",
            other => simple(other),
        };
        let whole = if is_list { format!("readonly {one}[]") } else { one.to_owned() };
        if is_needed {
            format!("    {name}: {whole};\n")
        } else {
            format!("    {name}?: {whole} | null;\n")
        }
    };
    let command = |&kind: &CommandKind| {
        format!(
            "  {}: {{\n{}  }};\n",
            kind.name(),
            parameters(kind, &game).into_iter().map(key).collect::<String>()
        )
    };
    let all: String = CommandKind::ALL.iter().map(command).collect();
    format!("\n/** The arguments of each command. */\nexport interface Commands {{\n{all}}}\n")
}

fn events() -> String {
    let field = |&[name, rust, meaning]: &[&str; 3]| {
        let inner = rust.strip_prefix("Option<").and_then(|it| it.strip_suffix('>'));
        let or_null = if inner.is_some() { " | null" } else { "" };
        format!("    /** {meaning} */\n    {name}: {}{or_null};\n", simple(inner.unwrap_or(rust)))
    };
    let event = |(name, meaning, fields): (&str, &str, &[_])| {
        format!(
            "  /** {meaning} */\n  {name}: {{\n{}  }};\n",
            fields.iter().map(field).collect::<String>()
        )
    };
    let all: String = event_fields().into_iter().map(event).collect();
    format!("\n/** The fields of each kind of event. */\nexport interface Events {{\n{all}}}\n")
}

/// Any other is a word, whose union has its name.
fn simple(rust: &str) -> &str {
    match rust {
        "bool" => "boolean",
        "u32" | "u64" | "Scalar" | "NoiseId" => "number",
        "Vec3" => "Point",
        "CommandKind" => "CommandName",
        id if id.ends_with("Id") => "string",
        other => other,
    }
}
