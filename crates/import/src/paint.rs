//! Decides what each tile and object is made of, and paints it on the cells.

use std::path::PathBuf;

use earwitness_level::{Level, LevelPlan};
use earwitness_text::quote;

use crate::drawing::{Drawing, Layer};
use crate::error::list;
use crate::labels::{Facet, Labels, same};
use crate::limits::{self, Budget};
use crate::recognise::{hints_at_walls, is_wall_value, wall_mark};
use crate::selector::Selector;
use crate::shape::Area;
use crate::{Cause, Map, Options};

const WALL: u8 = 1;

/// Which of two things in one cell shows. Between equals, the upper layer does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    #[default]
    Bare,
    OwnSurface,
    GivenSurface,
    Wall,
    WallOfMaterial,
    Given,
}

impl Rank {
    fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::WallOfMaterial)
    }
}

/// One material put down on one layer for one reason. Each becomes a note.
struct Usage {
    material: u8,
    rank: Rank,
    reason: String,
    cells: u32,
    objects: u32,
}

/// A selector from the options: for walls, or for the material named.
struct Rule<'a> {
    selector: Selector<'a>,
    material: Option<&'a str>,
    matched: bool,
}

/// The rules that hold for one tile or object.
#[derive(Clone, Default)]
struct Matches<'a> {
    wall: Option<String>,
    given: Option<Given<'a>>,
}

#[derive(Clone, Copy)]
struct Given<'a> {
    selector: &'a str,
    material: &'a str,
    /// The terms that the thing meets and its layer does not, then all terms. The narrower wins.
    narrowness: (usize, usize),
}

#[derive(Clone, Copy, Default)]
struct Cell {
    material: u8,
    rank: Rank,
    was_wall: bool,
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
    rules: Vec<Rule<'a>>,
    area: Area,
    cells: Vec<Cell>,
    usages_so_far: usize,
    materials: Vec<Material>,
    notes: Vec<String>,
    passed_over: Vec<String>,
}

pub(crate) fn paint(
    mut drawing: Drawing,
    options: &Options,
    files: Vec<PathBuf>,
    budget: &mut Budget,
) -> Result<Map, Cause> {
    let area = drawing.area;
    let mut painter = Painter::new(options, area, std::mem::take(&mut drawing.notes));
    for layer in &mut drawing.layers {
        for figure in &mut layer.figures {
            figure.place(area, budget)?;
        }
        painter.paint_layer(layer, budget)?;
    }
    if let Some(rule) = painter.rules.iter().find(|rule| !rule.matched) {
        return Err(rule.selector.no_match(drawing.inventory()));
    }
    let expects_none =
        drawing.walls_are_stated || options.walls.as_ref().is_some_and(Vec::is_empty);
    let may_block = |cell: &Cell| cell.rank >= Rank::Wall;
    if !expects_none && !painter.cells.iter().any(may_block) {
        return Err(Cause::NoWalls { found: drawing.inventory() });
    }
    painter.keep_walls_solid();
    painter.sum_up();
    let materials = painter.materials.into_iter();
    let (materials, wall_materials): (Vec<_>, _) =
        materials.map(|it| (it.name, it.on_walls && !it.on_floors)).unzip();
    check_names(&materials)?;
    let figures = drawing.layers.into_iter().flat_map(|layer| layer.figures);
    Ok(Map {
        columns: area.size[0],
        rows: area.size[1],
        first_cell: area.first,
        materials,
        cells: painter.cells.iter().map(|cell| cell.material).collect(),
        objects: figures.map(|figure| figure.object).collect(),
        notes: painter.notes,
        files,
        wall_materials,
    })
}

/// Has a level judge the materials' names, so that every map can become one.
fn check_names(materials: &[String]) -> Result<(), Cause> {
    let mut plan = LevelPlan::default();
    plan.materials = materials.iter().map(earwitness_level::Material::new).collect();
    Level::new(plan).map(drop).map_err(|invalid| {
        let name = invalid.path.last().map_or("", String::as_str);
        Cause::Malformed(invalid.problem.clone()).within("material", name)
    })
}

impl<'a> Painter<'a> {
    fn new(options: &'a Options, area: Area, notes: Vec<String>) -> Self {
        let walls = options.walls.iter().flatten().map(|selector| (selector, None));
        let given =
            options.materials.iter().map(|(selector, name)| (selector, Some(name.as_str())));
        let rules = walls.chain(given).map(|(selector, material)| Rule {
            selector: Selector::parse(selector),
            material,
            matched: false,
        });
        Self {
            options,
            rules: rules.collect(),
            area,
            cells: vec![Cell::default(); area.size[0] as usize * area.size[1] as usize],
            usages_so_far: 0,
            materials: vec![
                Material { name: "floor".to_owned(), on_walls: false, on_floors: true },
                Material { name: "wall".to_owned(), on_walls: true, on_floors: false },
            ],
            notes,
            passed_over: Vec::new(),
        }
    }

    fn paint_layer(&mut self, layer: &Layer, budget: &mut Budget) -> Result<(), Cause> {
        let all_matches = self.judge(layer, budget)?;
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
        for (at, tile) in layer.patches.iter().flat_map(|patch| patch.placed()) {
            let Some(index) = for_tiles[tile] else { continue };
            let footprint = &layer.palette[tile].footprint;
            budget.work.spend(footprint.len())?;
            for step in footprint {
                if let Some(cell) = self.area.locate([at[0] + step[0], at[1] + step[1]]) {
                    self.put(cell, index, &mut usages[index]);
                }
            }
        }
        for (figure, index) in layer.figures.iter().zip(for_figures) {
            let (Some(index), false) = (*index, figure.shapes.is_empty()) else { continue };
            usages[index].objects += 1;
            for cell in &figure.object.cells {
                self.put(*cell, index, &mut usages[index]);
            }
        }
        self.usages_so_far += usages.len();
        self.describe(layer, &usages);
        Ok(())
    }

    /// The matches of each of the layer's contents.
    fn judge(&mut self, layer: &Layer, budget: &mut Budget) -> Result<Vec<Matches<'a>>, Cause> {
        let mut all_matches = vec![Matches::default(); layer.palette.len() + layer.figures.len()];
        let bytes = layer.contents().map(Labels::bytes).sum::<usize>() + layer.labels.bytes();
        budget.work.spend(bytes)?;
        if self.options.walls.is_none() {
            self.recognise(layer, &mut all_matches);
        }
        for Rule { selector, material, matched } in &mut self.rules {
            budget.work.spend((bytes / 16).saturating_mul(selector.terms.len()))?;
            let terms = selector.left_by(&layer.labels);
            *matched |= terms.is_empty();
            let narrowness = (terms.len(), selector.terms.len());
            for (labels, matches) in layer.contents().zip(&mut all_matches) {
                if !terms.iter().all(|term| term.matches(labels)) {
                    continue;
                }
                *matched = true;
                match *material {
                    None => matches.wall = Some(quote(selector.text)),
                    Some(_) if matches.given.is_some_and(|given| given.narrowness > narrowness) => {
                    }
                    Some(material) => {
                        matches.given =
                            Some(Given { selector: selector.text, material, narrowness });
                    }
                }
            }
        }
        Ok(all_matches)
    }

    fn recognise(&mut self, layer: &Layer, all_matches: &mut [Matches]) {
        let layer_mark = wall_mark(&layer.labels).map(|mark| quote(&mark));
        let values_decide = layer.contents().any(is_wall_value);
        for (labels, matches) in layer.contents().zip(&mut *all_matches) {
            let inherited = layer_mark.clone().filter(|_| !values_decide);
            matches.wall = inherited.or_else(|| wall_mark(labels).map(|mark| quote(&mark)));
            let value = labels.names.iter().find(|(facet, _)| *facet == Facet::Value);
            if let (None, Some((_, name))) = (&matches.wall, value)
                && (layer_mark.is_some() || hints_at_walls(name))
            {
                self.passed_over.push(format!("value:{name}"));
            }
        }
        let has_none =
            !all_matches.is_empty() && all_matches.iter().all(|matches| matches.wall.is_none());
        if has_none && hints_at_walls(&layer.name) {
            self.passed_over.push(format!("layer:{}", layer.name));
        }
    }

    /// The index in `usages` of what a tile or object paints, if it paints anything.
    fn choose_usage(
        &mut self,
        matches: Matches,
        own_material: Option<&str>,
        usages: &mut Vec<Usage>,
    ) -> Result<Option<usize>, Cause> {
        // A surface given to a whole layer is not meant for the walls on it.
        let is_surface = |name| self.options.is_surface(name);
        let given = matches.given.filter(|given| {
            given.narrowness.0 > 0 || matches.wall.is_none() || !is_surface(given.material)
        });
        let (name, rank, reason) = match (given, matches.wall, own_material) {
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
        for cell in self.cells.iter_mut().filter(|cell| cell.rank.is_wall()) {
            if self.materials[usize::from(cell.material)].on_floors {
                cell.material = WALL;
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
            let mut extent = count(usage.cells as usize, "cell");
            if usage.objects > 0 {
                extent += &format!(" under {}", count(usage.objects as usize, "object"));
            }
            let layer = quote(&layer.name);
            let reason = &usage.reason;
            self.notes.push(format!("{material}: {extent} in layer {layer}, by {reason}"));
        }
    }

    /// Notes what a designer may not expect.
    fn sum_up(&mut self) {
        if !self.passed_over.is_empty() {
            self.notes.push(format!("not taken as wall: {}", list(&self.passed_over)));
        }
        let is_replaced =
            |cell: &&Cell| cell.was_wall && cell.rank == Rank::Given && cell.material != WALL;
        let replaced = self.cells.iter().filter(is_replaced).count();
        if replaced > 0 {
            self.notes.push(format!("other materials replace {}", count(replaced, "wall cell")));
        }
        if !self.cells.iter().any(|cell| cell.was_wall || cell.material == WALL) {
            self.notes.push("no cell is `wall`".to_owned());
        }
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
