//! A level as open cells and walls, which is all that the peers know of one.

use std::fs;
use std::path::{Path, PathBuf};

use earwitness::{Floor, Level, LevelPlan, Random, Vec3};
use earwitness_import::{Options, import};

/// The maps that the targets are stated for.
const STANDARD: [&str; 5] = ["den520d", "brc202d", "16room_000", "Berlin_0_256", "Berlin_0_1024"];

/// A place on a map, in cells, which are a metre wide.
pub(crate) type Point = [f32; 2];

pub(crate) fn cell([x, z]: Point) -> (i32, i32) {
    (x.floor() as i32, z.floor() as i32)
}

pub(crate) fn vector([x, z]: Point) -> Vec3 {
    Vec3::from_f64([x.into(), 0.0, z.into()]).expect("a point on a map is in bounds")
}

pub(crate) fn fraction(random: &mut Random) -> f32 {
    (random.bits() >> 8) as f32 / (1 << 24) as f32
}

pub(crate) fn direction(random: &mut Random) -> Point {
    let (sine, cosine) = (fraction(random) * std::f32::consts::TAU).sin_cos();
    [cosine, sine]
}

#[derive(Clone)]
pub(crate) struct Map {
    pub name: String,
    pub columns: i32,
    pub rows: i32,
    /// Row by row.
    pub open: Vec<bool>,
}

impl Map {
    pub(crate) fn new(name: &str, size: [i32; 2], is_open: impl FnMut((i32, i32)) -> bool) -> Self {
        let [columns, rows] = size;
        let cells = (0..rows).flat_map(|z| (0..columns).map(move |x| (x, z)));
        Self { name: name.into(), columns, rows, open: cells.map(is_open).collect() }
    }

    #[inline]
    pub(crate) fn index(&self, (x, z): (i32, i32)) -> usize {
        (z * self.columns + x) as usize
    }

    pub(crate) fn contains(&self, (x, z): (i32, i32)) -> bool {
        (0..self.columns).contains(&x) && (0..self.rows).contains(&z)
    }

    pub(crate) fn is_open(&self, cell: (i32, i32)) -> bool {
        self.contains(cell) && self.open[self.index(cell)]
    }

    pub(crate) fn open_cells(&self) -> usize {
        self.open.iter().filter(|&&open| open).count()
    }

    /// Anywhere in any open cell.
    pub(crate) fn random_point(&self, random: &mut Random) -> Point {
        loop {
            let point = [self.columns, self.rows].map(|cells| cells as f32 * fraction(random));
            if self.is_open(cell(point)) {
                return point;
            }
        }
    }

    pub(crate) fn plan(&self) -> LevelPlan {
        let mut plan = LevelPlan::default();
        plan.columns = self.columns as u32;
        plan.rows = self.rows as u32;
        plan.floors = vec![Floor::new(self.open.iter().map(|&open| u8::from(!open)).collect())];
        plan
    }

    pub(crate) fn level(&self) -> Level {
        Level::new(self.plan()).expect("a map is within the limits")
    }

    /// A part that starts at `first`. Past its edge, the map repeats.
    pub(crate) fn part(&self, first: [i32; 2], size: [i32; 2]) -> Self {
        let wrapped = |(x, z)| ((first[0] + x) % self.columns, (first[1] + z) % self.rows);
        Self::new(&self.name, size, |cell| self.is_open(wrapped(cell)))
    }

    /// The map as a Moving AI file.
    pub(crate) fn to_file(&self) -> Vec<u8> {
        let header = format!("type octile\nheight {}\nwidth {}\nmap\n", self.rows, self.columns);
        let rows = self
            .open
            .chunks(self.columns as usize)
            .flat_map(|row| row.iter().map(|&open| if open { b'.' } else { b'@' }).chain([b'\n']));
        header.bytes().chain(rows).collect()
    }
}

/// The five standard maps if the folder has them, and otherwise all that it has.
pub(crate) fn read_folder(folder: &Path) -> Result<Vec<Map>, String> {
    let inner = folder.join("movingai");
    let folder = if inner.is_dir() { &inner } else { folder };
    let mut files = STANDARD.map(|name| folder.join(format!("{name}.map"))).to_vec();
    if !files.iter().all(|file| file.is_file()) {
        files = map_files(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    }
    if files.is_empty() {
        return Err(format!("there are no .map files in {}", folder.display()));
    }
    files.iter().map(|file| read(file)).collect()
}

/// One map of a folder, if it is there.
pub(crate) fn read_named(folder: &Path, name: &str) -> Option<Map> {
    let mut folders = [folder.join("movingai"), folder.to_owned()].into_iter();
    folders.find_map(|folder| read(&folder.join(format!("{name}.map"))).ok())
}

fn map_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = paths.collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("map")));
    files.sort();
    Ok(files)
}

fn read(file: &Path) -> Result<Map, String> {
    let plan = import(file, &Options::default()).map_err(|error| error.to_string())?.to_plan();
    let open = plan.floors[0].cells.iter().map(|&it| !plan.materials[usize::from(it)].solid);
    let name = file.file_stem().unwrap_or_default().to_string_lossy().escape_debug().to_string();
    let columns = plan.columns as i32;
    let rows = plan.rows as i32;
    let map = Map { name, columns, rows, open: open.collect() };
    if map.open_cells() == 0 {
        return Err(format!("{} has no open cell", file.display()));
    }
    Ok(map)
}
