//! The grid maps of the Moving AI pathfinding benchmarks: a short header, then a character a cell.

use earwitness_text::quote;

use crate::drawing::{Drawing, Layer, LayerKind, Patch, Tile};
use crate::files::Text;
use crate::labels::{Facet, Labels};
use crate::shape::Area;
use crate::{Cause, ImportError, limits};

/// Each character, what it stands for, and whether it blocks.
const TERRAIN: [(char, &str, bool); 7] = [
    ('.', "ground", false),
    ('G', "ground", false),
    ('S', "swamp", false),
    ('@', "out of bounds", true),
    ('O', "out of bounds", true),
    ('T', "tree", true),
    ('W', "water", true),
];

pub(crate) fn draw(text: &Text) -> Result<Drawing, ImportError> {
    let lines = text.body.lines().map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty());
    let [columns, rows] = header(text, &mut lines)?;
    let mut tile_of = [0; 128];
    for ((character, ..), tile) in TERRAIN.into_iter().zip(1..) {
        tile_of[character as usize] = tile;
        tile_of[character.to_ascii_lowercase() as usize] = tile;
    }
    let mut tiles = Vec::new();
    let mut rows_read = 0;
    for (line, number) in lines {
        let fault = |message| text.error_on_line(number, Cause::Malformed(message));
        let length = line.chars().count();
        rows_read += 1;
        if rows_read > rows {
            return Err(fault(format!("there are more rows than the height of {rows}")));
        } else if length != columns as usize {
            return Err(fault(format!("this row has {length} cells, but the width is {columns}")));
        }
        for character in line.chars() {
            let tile =
                tile_of.get(character as usize).filter(|tile| **tile != 0).ok_or_else(|| {
                    fault(format!("{} is not one of . G S @ O T W", quote(&character.to_string())))
                })?;
            tiles.push(*tile);
        }
    }
    if rows_read < rows {
        let message = format!("the file ends after {rows_read} of {rows} rows");
        return Err(text.error(Cause::Malformed(message)));
    }
    let mut labels = Labels::default();
    labels.add(Facet::Layer, "map");
    let mut layer = Layer::new("map".to_owned(), LayerKind::Tiles, labels);
    layer.palette = TERRAIN.into_iter().map(tile).collect();
    layer.patches = vec![Patch { first: [0, 0], columns, tiles }];
    Ok(Drawing {
        area: Some(Area { first: [0, 0], size: [columns, rows] }),
        layers: vec![layer.finished()],
        notes: Vec::new(),
        warnings: Vec::new(),
        walls_are_stated: true,
    })
}

fn tile((character, class, blocks): (char, &str, bool)) -> Tile {
    let mut labels = Labels::default();
    labels.add(Facet::Char, &character.to_string());
    labels.add(Facet::Class, class);
    if blocks {
        labels.add(Facet::Class, "obstacle");
    }
    Tile::one_cell(labels)
}

/// Reads up to the line `map`, and returns the columns and rows.
fn header<'a>(
    text: &Text,
    lines: &mut impl Iterator<Item = (&'a str, u32)>,
) -> Result<[u32; 2], ImportError> {
    let mut width = None;
    let mut height = None;
    for (line, number) in lines {
        let error = |cause| text.error_on_line(number, cause);
        let expected =
            |what| error(Cause::Malformed(format!("expected {what}, not {}", quote(line))));
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let cells = || value.trim().parse().map_err(|_| expected("a whole number of cells"));
        match (key.to_ascii_lowercase().as_str(), width.zip(height)) {
            ("type", _) => {}
            ("width", _) => width = Some(cells()?),
            ("height", _) => height = Some(cells()?),
            ("map", Some((width, height))) => {
                return limits::level_size(width, height).map_err(error);
            }
            (_, Some(_)) => return Err(expected("`map`")),
            (_, None) => return Err(expected("`height` and `width`")),
        }
    }
    Err(text.error(Cause::Malformed("the file ends before the line `map`".to_owned())))
}
