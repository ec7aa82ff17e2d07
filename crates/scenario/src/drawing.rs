//! A level as rows of characters.

use earwitness::{Cell, Material, MaterialId};
use earwitness_text::is_unprintable;

use crate::Tuning;

/// A level as it stands, one character a cell. `#` is for solid cells, and for no others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawing {
    /// The rows of each floor, lowest floor first. None for an open plain.
    pub floors: Vec<Vec<String>>,
    /// Each character that is used, with a material that it stands for.
    pub key: Vec<(char, String)>,
}

/// Characters for materials that have none of their own. There are more than enough for any level.
pub(crate) fn spare_marks() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z').chain('\u{100}'..='\u{24f}')
}

impl Drawing {
    /// An open material keeps its character from the file's legend, where it can.
    pub fn of(tuning: &Tuning) -> Self {
        let Tuning { level, legend, .. } = tuning;
        let plan = level.plan();
        let mut key: Vec<(char, &Material)> = Vec::new();
        let mut mark_in = |cell| {
            let Some(material) = level.material_in(cell) else { return ' ' };
            if let Some(known) = key.iter().find(|known| std::ptr::eq(known.1, material)) {
                return known.0;
            }
            let is_free = |mark: &char| {
                let is_another = |(text, name): &(String, String)| {
                    text.starts_with(*mark) && *name != material.name
                };
                *mark != '#'
                    && !is_unprintable(*mark)
                    && !mark.is_whitespace()
                    && key.iter().all(|known| known.0 != *mark)
                    && !legend.iter().any(is_another)
            };
            let own = legend
                .iter()
                .filter(|row| row.1 == material.name)
                .filter_map(|row| row.0.chars().next());
            let plain = (material.id() == MaterialId::FLOOR).then_some('.');
            let mark = own.chain(plain).chain(spare_marks()).find(is_free).unwrap_or('?');
            key.push((if material.solid { '#' } else { mark }, material));
            key[key.len() - 1].0
        };
        let mut floors = Vec::new();
        for floor in 0..plan.floors.len() as u32 {
            let row = |row| {
                (0..plan.columns).map(|column| mark_in(Cell { floor, column, row })).collect()
            };
            floors.push((0..plan.rows).map(row).collect());
        }
        Self {
            floors,
            key: key.into_iter().map(|(mark, material)| (mark, material.name.clone())).collect(),
        }
    }
}
