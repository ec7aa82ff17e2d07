//! Names that are allowed, but are probably slips.

use earwitness::{FactionId, Rules};
use earwitness_text::{nearest, quote};

use crate::Actor;
use crate::source::Fault;
use crate::table::{NameSet, Table, faction_name};
use crate::tree::Node;

/// How alike two names must be for an unused one to count as a slip for the other.
const SLIP_LIKENESS: f64 = 0.65;

pub(super) fn give(top: &mut Table, rules: &Rules, actors: &[Actor]) {
    let known = std::mem::take(top.known());
    rows(top, &["sounds"], &known.sounds, true);
    rows(top, &["profiles"], &known.profiles, true);
    rows(top, &["materials"], &known.materials, false);
    rows(top, &["loudness", "stance"], &known.stances, false);
    rows(top, &["loudness", "equipment"], &known.equipment, false);
    rows(top, &["stances"], &known.stances, false);
    rows(top, &["equipment"], &known.equipment, false);
    if actors.is_empty() || rules.relations.is_empty() {
        return;
    }
    let mut peopled = known.factions.into_inner();
    peopled.extend([FactionId::NPC, FactionId::PLAYER]);
    for (name, row) in top.node.get("factions").into_iter().flat_map(Node::entries) {
        let others = row.entries().flat_map(|(_, list)| list.items());
        let others = others.filter_map(|other| Some((other.text()?, other.span)));
        for (name, span) in others.chain([(name, row.span)]) {
            if peopled.insert(FactionId::named(faction_name(name))) {
                let message = format!("no actor is in the faction {}", quote(name));
                top.reader.warnings.push(Fault::new(span, message));
            }
        }
    }
}

/// `replaces` is whether a row takes the place of the built-in one of its name.
fn rows(top: &mut Table, path: &[&str], register: &NameSet, replaces: bool) {
    let Some(table) = path.iter().try_fold(top.node, |node, key| node.get(key)) else { return };
    let is_base =
        |name| table.entries().any(|(_, row)| row.get("base").and_then(Node::text) == Some(name));
    for (name, row) in table.entries() {
        let key = format!("{}.{name}", path.join("."));
        let is_override = top.reader.document.is_override(row.span);
        let warning = match register.built_in(name) {
            Some(built_in) if built_in != name && path.len() == 1 => {
                format!("does not change the built-in {}, whose name is spelt so", quote(built_in))
            }
            Some(_) if is_override && replaces && row.get("base").is_none() => {
                format!(
                    "replaces the built-in one whole; to keep the rest of it, add `--set {key}.base={name}`"
                )
            }
            None if is_override && !register.is_used(name) && !is_base(name) => {
                let others = register.names().filter(|other| *other != name);
                if let Some((other, SLIP_LIKENESS..)) = nearest(name, others) {
                    let problem =
                        format!("is unknown, and nothing uses it; did you mean {}?", quote(other));
                    top.reject(&key, Fault::new(row.span, problem));
                }
                "is new, and nothing uses it".to_owned()
            }
            _ => continue,
        };
        top.reader.warnings.push(Fault::new(row.span, format!("{} {warning}", quote(&key))));
    }
}
