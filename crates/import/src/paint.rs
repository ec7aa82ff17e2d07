//! Decides what each tile and object is made of, and paints it on the cells.

use std::path::PathBuf;

use earwitness_level::{Level, LevelPlan};
use earwitness_text::{counted, quote};

use crate::drawing::{Drawing, Footprint, Layer};
use crate::error::list;
use crate::labels::same;
use crate::limits::{self, Budget};
use crate::matching::{Matches, Matching};
use crate::painted::Painted;
use crate::shape::Area;
use crate::{Cause, Map, Options, crop, recognise};

const WALL: u8 = 1;

/// Which of two things in one cell shows. Between equals, the upper layer does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    #[default]
    Bare,
    OwnSurface,
    GivenSurface,
    Wall,
    WallOfMaterial,
    Given,
}

impl Rank {
    pub(crate) fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::WallOfMaterial)
    }
}

/// What one tile or object is made of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Coat {
    /// An index into the map's materials.
    pub(crate) material: u8,
    pub(crate) rank: Rank,
}

/// A map that has yet to be given its objects, and how it came of its drawing.
pub(crate) struct Painting {
    pub(crate) map: Map,
    pub(crate) area: Area,
    /// For each layer, the coat of each of its contents that has one.
    pub(crate) coats: Vec<Vec<Option<Coat>>>,
}

/// One material put down on one layer for one reason. Each becomes a note.
struct Usage {
    material: u8,
    rank: Rank,
    reason: String,
    cells: u32,
    objects: u32,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    material: u8,
    rank: Rank,
    was_wall: bool,
    /// Whether a plain tile of its own blocks it.
    is_tiled: bool,
    /// The last usage put here, wrapping, so that overlapping objects count a cell once.
    usage: u8,
}

struct Material {
    name: String,
    on_walls: bool,
    on_floors: bool,
}

struct Painter<'a> {
    options: &'a Options,
    area: Area,
    cells: Vec<Cell>,
    usages_so_far: usize,
    materials: Vec<Material>,
    coats: Vec<Vec<Option<Coat>>>,
    notes: Vec<String>,
}

pub(crate) fn paint(
    mut drawing: Drawing,
    options: &Options,
    files: Vec<PathBuf>,
    budget: &mut Budget,
) -> Result<Map, Cause> {
    let Painting { map, .. } = paint_cells(&mut drawing, options, files, budget)?;
    let figures = drawing.layers.into_iter().flat_map(|layer| layer.figures);
    Ok(Map { objects: figures.map(|figure| figure.object).collect(), ..map })
}

pub(crate) fn paint_cells(
    drawing: &mut Drawing,
    options: &Options,
    files: Vec<PathBuf>,
    budget: &mut Budget,
) -> Result<Painting, Cause> {
    let Matching { matches, readings, unmatched } = Matching::of(&drawing.layers, options, budget)?;
    let area = drawing.area.map_or_else(|| crop::extent(&drawing.layers, &matches, budget), Ok)?;
    if let Some(selector) = unmatched {
        return Err(selector.no_match(drawing.inventory()));
    }
    let mut painter = Painter::new(options, area, std::mem::take(&mut drawing.notes));
    if drawing.area.is_none() {
        let [x, y] = area.first;
        let note = format!("the map is infinite: cell [0, 0] is the editor's tile [{x}, {y}]");
        painter.notes.insert(0, note);
    }
    for (layer, matches) in drawing.layers.iter_mut().zip(&matches) {
        for figure in &mut layer.figures {
            figure.place(area, budget)?;
        }
        painter.paint_layer(layer, matches, budget)?;
    }
    painter.keep_walls_solid();
    if !drawing.walls_are_stated {
        let blocks = painter.cells.iter().map(|cell| cell.rank >= Rank::Wall).collect();
        let painted = Painted::new(&drawing.layers, &matches, area, blocks);
        let Some(warnings) = painted.review(options, &readings) else {
            return Err(Cause::NoWalls { found: drawing.inventory() });
        };
        drawing.warnings.extend(warnings);
    }
    if options.walls.is_none() {
        painter.notes.extend(recognise::notes(&drawing.layers, &readings));
    }
    painter.sum_up();
    let materials = painter.materials.into_iter();
    let (materials, wall_materials): (Vec<_>, _) =
        materials.map(|it| (it.name, it.on_walls && !it.on_floors)).unzip();
    check_names(&materials)?;
    let map = Map {
        columns: area.size[0],
        rows: area.size[1],
        first_cell: area.first,
        materials,
        cells: painter.cells.iter().map(|cell| cell.material).collect(),
        objects: Vec::new(),
        notes: painter.notes,
        warnings: std::mem::take(&mut drawing.warnings),
        files,
        wall_materials,
        tiled_walls: painter.cells.iter().map(|cell| cell.is_tiled).collect(),
    };
    Ok(Painting { map, area, coats: painter.coats })
}

/// Has a level judge the materials' names, so that every map can become one.
pub(crate) fn check_names(materials: &[String]) -> Result<(), Cause> {
    let mut plan = LevelPlan::default();
    plan.materials = materials.iter().map(earwitness_level::Material::new).collect();
    Level::new(plan).map(drop).map_err(|invalid| {
        let name = invalid.path.last().map_or("", String::as_str);
        Cause::Malformed(invalid.problem.clone()).within("material", name)
    })
}

impl<'a> Painter<'a> {
    fn new(options: &'a Options, area: Area, notes: Vec<String>) -> Self {
        Self {
            options,
            area,
            cells: vec![Cell::default(); area.cell_count()],
            usages_so_far: 0,
            materials: vec![
                Material { name: "floor".to_owned(), on_walls: false, on_floors: true },
                Material { name: "wall".to_owned(), on_walls: true, on_floors: false },
            ],
            coats: Vec::new(),
            notes,
        }
    }

    fn paint_layer(
        &mut self,
        layer: &Layer,
        all_matches: &[Matches],
        budget: &mut Budget,
    ) -> Result<(), Cause> {
        let mut usages = Vec::new();
        let mut chosen = Vec::new();
        let layer_material = layer.labels.material();
        for (labels, matches) in layer.contents().zip(all_matches) {
            let own = labels.material().or(layer_material);
            let comparing = own.map_or(0, str::len).saturating_mul(self.materials.len());
            budget.work.spend(comparing)?;
            budget.work.spend(usages.len())?;
            chosen.push(self.choose_usage(matches, own, &mut usages)?);
        }
        let (for_tiles, for_figures) = chosen.split_at(layer.palette.len());
        self.paint_tiles(layer, for_tiles, &mut usages, budget)?;
        for (figure, index) in layer.figures.iter().zip(for_figures) {
            let (Some(index), false) = (*index, figure.shapes.is_empty()) else { continue };
            usages[index].objects += 1;
            for cell in &figure.object.cells {
                self.put(*cell, index, &mut usages[index]);
            }
        }
        let coat = |at: usize| Coat { material: usages[at].material, rank: usages[at].rank };
        self.coats.push(chosen.iter().map(|index| index.map(coat)).collect());
        self.usages_so_far += usages.len();
        self.describe(layer, &usages);
        Ok(())
    }

    /// `chosen` has an index into `usages` for each tile of the palette that paints.
    fn paint_tiles(
        &mut self,
        layer: &Layer,
        chosen: &[Option<usize>],
        usages: &mut [Usage],
        budget: &mut Budget,
    ) -> Result<(), Cause> {
        let area = self.area;
        let painting =
            || layer.placed_tiles().filter_map(|(at, tile)| Some((at, tile, chosen[tile]?)));
        let costs: Vec<_> = layer.palette.iter().map(|it| it.footprint.cost_within(area)).collect();
        // Large tiles are all charged for first, so that too many are refused at once.
        if costs.iter().any(|cost| *cost > 1) {
            painting().try_for_each(|(_, tile, _)| budget.work.spend(costs[tile]))?;
        }
        let is_plain: Vec<_> =
            layer.palette.iter().map(|tile| tile.footprint == Footprint::OWN_CELL).collect();
        for (at, tile, index) in painting() {
            if !is_plain[tile] {
                let blocks = layer.palette[tile].footprint.blocks();
                for cell in blocks.flat_map(|block| area.under(block, at)) {
                    self.put(cell, index, &mut usages[index]);
                }
            } else if let Some(cell) = area.locate(at) {
                self.put(cell, index, &mut usages[index]);
                let [column, row] = cell.map(|it| it as usize);
                self.cells[row * area.size[0] as usize + column].is_tiled |=
                    usages[index].rank >= Rank::Wall;
            }
        }
        Ok(())
    }

    /// The index in `usages` of what a tile or object paints, if it paints anything.
    fn choose_usage(
        &mut self,
        matches: &Matches,
        own_material: Option<&str>,
        usages: &mut Vec<Usage>,
    ) -> Result<Option<usize>, Cause> {
        // A surface given to a whole layer is not meant for the walls on it.
        let is_surface = |name| self.options.is_surface(name);
        let given = matches.given.filter(|given| {
            given.narrowness.0 > 0 || matches.wall.is_none() || !is_surface(given.material)
        });
        let (name, rank, reason) = match (given, matches.wall.clone(), own_material) {
            (Some(given), None, _) if is_surface(given.material) => {
                (given.material, Rank::GivenSurface, quote(given.selector))
            }
            (Some(given), ..) => (given.material, Rank::Given, quote(given.selector)),
            (None, Some(mark), None) => ("wall", Rank::Wall, mark),
            (None, Some(mark), Some(name)) => (name, Rank::WallOfMaterial, mark),
            (None, None, Some(name)) => {
                let rank = if same(name, "wall") { Rank::Wall } else { Rank::OwnSurface };
                (name, rank, "its `material` property".to_owned())
            }
            (None, None, None) => return Ok(None),
        };
        let material = self.material(name, rank)?;
        let known = usages.iter().position(|usage| {
            (usage.material, usage.rank) == (material, rank) && usage.reason == reason
        });
        Ok(known.or_else(|| {
            usages.push(Usage { material, rank, reason, cells: 0, objects: 0 });
            Some(usages.len() - 1)
        }))
    }

    fn material(&mut self, name: &str, rank: Rank) -> Result<u8, Cause> {
        let known = self.materials.iter().position(|known| same(&known.name, name));
        let index = known.unwrap_or(self.materials.len());
        limits::check(index as u64 + 1, limits::MATERIALS, "materials")?;
        if known.is_none() {
            let on_floors = self.options.is_surface(name);
            self.materials.push(Material { name: name.to_owned(), on_walls: false, on_floors });
        }
        if index != usize::from(WALL) {
            self.materials[index].on_walls |= rank.is_wall();
            self.materials[index].on_floors |= rank == Rank::OwnSurface;
        }
        Ok(index as u8)
    }

    /// A file may call both its walls and its floors `stone`. One material cannot be both.
    fn keep_walls_solid(&mut self) {
        let shared = self.materials.iter().filter(|it| it.on_walls && it.on_floors);
        let shared: Vec<_> = shared.map(|material| material.name.clone()).collect();
        if shared.is_empty() {
            return;
        }
        self.notes.push(format!("walls of a floor's material are plain `wall`: {}", list(&shared)));
        let cells = self.cells.iter_mut().map(|cell| (cell.rank, &mut cell.material));
        let coats = self.coats.iter_mut().flatten().flatten().map(|it| (it.rank, &mut it.material));
        for (rank, material) in cells.chain(coats) {
            if rank.is_wall() && self.materials[usize::from(*material)].on_floors {
                *material = WALL;
            }
        }
    }

    fn put(&mut self, [column, row]: [u32; 2], index: usize, usage: &mut Usage) {
        let cell = &mut self.cells[row as usize * self.area.size[0] as usize + column as usize];
        let stamp = ((self.usages_so_far + index) % 255 + 1) as u8;
        usage.cells += u32::from(cell.usage != stamp);
        cell.usage = stamp;
        cell.was_wall |= usage.rank.is_wall();
        if usage.rank >= cell.rank {
            cell.material = usage.material;
            cell.rank = usage.rank;
        }
    }

    fn describe(&mut self, layer: &Layer, usages: &[Usage]) {
        for usage in usages.iter().filter(|usage| usage.cells > 0 || usage.objects > 0) {
            let material = quote(&self.materials[usize::from(usage.material)].name);
            let mut extent = counted(usage.cells as usize, "cell");
            if usage.objects > 0 {
                extent += &format!(" under {}", counted(usage.objects as usize, "object"));
            }
            let layer = quote(&layer.name);
            let reason = &usage.reason;
            self.notes.push(format!("{material}: {extent} in layer {layer}, by {reason}"));
        }
    }

    /// Notes what a designer may not expect.
    fn sum_up(&mut self) {
        let is_replaced =
            |cell: &&Cell| cell.was_wall && cell.rank == Rank::Given && cell.material != WALL;
        let replaced = self.cells.iter().filter(is_replaced).count();
        if replaced > 0 {
            self.notes.push(format!("other materials replace {}", counted(replaced, "wall cell")));
        }
        if !self.cells.iter().any(|cell| cell.was_wall || cell.material == WALL) {
            self.notes.push("no cell is `wall`".to_owned());
        }
    }
}
