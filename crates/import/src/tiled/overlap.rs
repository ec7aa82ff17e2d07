//! Tells large tiles that fill several cells from those whose art only spills out of one.
//!
//! Blocks are laid edge to edge. Walls that are drawn in perspective are laid a cell apart, so that
//! each hides part of the next.

use std::collections::BTreeMap;

use earwitness_text::quote;

use crate::drawing::{Footprint, Layer, Tile};
use crate::labels::Facet;

/// Tiles are art if one in this many overlaps a neighbour. Tall walls do so only in columns.
const ONE_IN: usize = 4;

/// The large tiles of one size in one tileset.
#[derive(Default)]
struct Tally {
    tileset: String,
    placed: usize,
    overlapping: usize,
}

/// Confines each tile that is such art to its own cell, and returns notes that say so.
pub(super) fn confine_overlapping_tiles(layers: &mut [Layer]) -> Vec<String> {
    let mut indices = BTreeMap::new();
    let mut tallies = Vec::new();
    let mut rows = Vec::new();
    for layer in &*layers {
        let row = layer.palette.iter().map(|tile| {
            let size = large_size(tile)?;
            let tileset = tile.labels.names_of(Facet::Tileset).next().unwrap_or_default();
            let index = *indices.entry((tileset, size[0] * size[1])).or_insert_with(|| {
                tallies.push(Tally { tileset: quote(tileset), ..Tally::default() });
                tallies.len() - 1
            });
            Some((index, size))
        });
        let row: Vec<_> = row.collect();
        if row.iter().any(Option::is_some) {
            count(layer, &row, &mut tallies);
        }
        rows.push(row);
    }
    let is_art = |tally: &Tally| tally.overlapping * ONE_IN >= tally.placed;
    for (layer, row) in layers.iter_mut().zip(rows) {
        for (tile, large) in layer.palette.iter_mut().zip(row) {
            if large.is_some_and(|(index, _)| is_art(&tallies[index])) {
                tile.footprint = Footprint::OWN_CELL;
            }
        }
    }
    let notes = tallies.iter().filter(|tally| is_art(tally)).map(|Tally { tileset, .. }| {
        format!("the large tiles of {tileset} overlap one another, so each fills only its own cell")
    });
    let mut notes: Vec<_> = notes.collect();
    notes.dedup();
    notes
}

fn large_size(tile: &Tile) -> Option<[u32; 2]> {
    match tile.footprint {
        Footprint::Picture(area) if area.cell_count() > 1 => Some(area.size),
        _ => None,
    }
}

/// `large` has, for each large tile of the palette, its tally's index and its size.
fn count(layer: &Layer, large: &[Option<(usize, [u32; 2])>], tallies: &mut [Tally]) {
    for patch in &layer.patches {
        let columns = patch.columns as usize;
        let large_at = |at: usize| large[patch.tiles.get(at)?.checked_sub(1)? as usize];
        for at in 0..patch.tiles.len() {
            let Some((index, [width, height])) = large_at(at) else { continue };
            let is_alike = |other| large_at(other).is_some_and(|(other, _)| other == index);
            let overlaps_right = width > 1 && (at + 1) % columns != 0 && is_alike(at + 1);
            let overlaps_below = height > 1 && is_alike(at + columns);
            tallies[index].placed += 1;
            tallies[index].overlapping += usize::from(overlaps_right || overlaps_below);
        }
    }
}
