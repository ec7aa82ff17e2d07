//! Changes to a scenario's text that keep its comments and its layout.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, InlineTable, Item, Table, Value};
use unicode_segmentation::UnicodeSegmentation;
use wasm_bindgen::prelude::*;

use crate::Refusal;

/// Keys lead from the top of a file. A number among them picks an item of a list.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case", tag = "do")]
pub(crate) enum Edit {
    /// The value is TOML. Tables on the way are made if they are missing.
    Set {
        keys: Vec<String>,
        value: String,
    },
    Remove {
        keys: Vec<String>,
    },
    /// Puts a character in some cells of a map, each given by its column and row.
    Paint {
        keys: Vec<String>,
        cells: HashSet<[usize; 2]>,
        mark: String,
    },
}

/// A file's text after a JSON list of edits.
#[wasm_bindgen]
pub fn edit(text: &str, edits: &str) -> Result<String, Refusal> {
    let edits: Vec<Edit> = serde_json::from_str(edits).map_err(Refusal::of)?;
    let invalid = |_| Refusal::of("the text has an error, which must be fixed first");
    let mut document: DocumentMut = text.parse().map_err(invalid)?;
    for edit in &edits {
        let done = apply(document.as_item_mut(), edit);
        done.ok_or_else(|| Refusal::of("the text no longer has what the map shows"))?;
    }
    Ok(document.to_string())
}

fn apply(top: &mut Item, edit: &Edit) -> Option<()> {
    match edit {
        Edit::Set { keys, value } => set(top, keys, value.parse().ok()?, 0),
        Edit::Remove { keys } => {
            let (last, within) = keys.split_last()?;
            find(top, within)?.as_table_like_mut()?.remove(last);
            Some(())
        }
        Edit::Paint { keys, cells, mark } => {
            let mut brush = Brush { cells, mark, next_row: 0 };
            match find(top, keys)?.as_value_mut()? {
                Value::Array(rows) => rows.iter_mut().try_for_each(|rows| brush.paint(rows)),
                rows => brush.paint(rows),
            }
        }
    }
}

fn child<'a>(item: &'a mut Item, key: &str) -> Option<&'a mut Item> {
    match item.is_table_like() {
        true => item.as_table_like_mut()?.get_mut(key),
        false => item.get_mut(key.parse::<usize>().ok()?),
    }
}

fn find<'a>(top: &'a mut Item, keys: &[String]) -> Option<&'a mut Item> {
    keys.iter().try_fold(top, |item, key| child(item, key))
}

fn set(item: &mut Item, keys: &[String], value: Value, depth: usize) -> Option<()> {
    let Some((key, deeper)) = keys.split_first() else {
        replace(item.as_value_mut()?, value);
        return Some(());
    };
    if child(item, key).is_none() {
        let fresh =
            if deeper.is_empty() { value.clone().into() } else { table_in(item, depth, deeper) };
        if let Some(table) = item.as_inline_table_mut() {
            // The space before its closing brace belongs to its last value.
            let last = table.iter_mut().last().map(|row| row.1.decor_mut());
            last.into_iter().for_each(|decor| decor.set_suffix(""));
        }
        item.as_table_like_mut()?.insert(key, fresh);
        return deeper
            .first()
            .map_or(Some(()), |_| set(child(item, key)?, deeper, value, depth + 1));
    }
    set(child(item, key)?, deeper, value, depth + 1)
}

/// A table to add within another, written as a person would: a heading for the first two keys, and
/// dotted keys after those.
fn table_in(parent: &Item, depth: usize, deeper: &[String]) -> Item {
    match parent.as_table() {
        Some(parent) => {
            let has_rows = parent.iter().any(|row| row.1.is_value()) && depth > 0;
            let mut table = Table::new();
            table.set_dotted(parent.is_dotted() || has_rows || depth >= 2);
            table.set_implicit(deeper.len() > 1);
            table.into()
        }
        None => {
            let mut table = InlineTable::new();
            table.set_dotted(true);
            table.into()
        }
    }
}

/// It keeps the space and any comment round the old value.
fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

struct Brush<'a> {
    cells: &'a HashSet<[usize; 2]>,
    mark: &'a str,
    next_row: usize,
}

impl Brush<'_> {
    /// Paints a string of one row or of many.
    fn paint(&mut self, rows: &mut Value) -> Option<()> {
        let old = rows.as_str()?;
        let new: String = old.split_inclusive('\n').map(|line| self.painted(line)).collect();
        if new != old {
            // A map reads best with no escapes, and with its first row on a line of its own.
            let literal = new.contains('\n').then(|| format!("'''\n{new}'''").parse().ok());
            replace(rows, literal.flatten().unwrap_or_else(|| new.into()));
        }
        Some(())
    }

    fn painted(&mut self, line: &str) -> String {
        let row = line.trim();
        if row.is_empty() {
            return line.to_owned();
        }
        let number = self.next_row;
        self.next_row += 1;
        let marks = row.graphemes(true).enumerate();
        let marks = marks.map(
            |(column, old)| if self.cells.contains(&[column, number]) { self.mark } else { old },
        );
        line.replacen(row, &marks.collect::<String>(), 1)
    }
}
