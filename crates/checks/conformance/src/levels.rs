//! Level files from other projects, against counts that were taken without our importers.

use std::error::Error;
use std::path::Path;

use earwitness_import::{Options, import};
use earwitness_level::{Cell, Level};

use crate::Checked;

/// One way of importing a file, and what must come of it.
pub(crate) struct Case {
    pub file: &'static str,
    level: Option<&'static str>,
    /// `None` leaves the walls to be recognised.
    walls: Option<&'static [&'static str]>,
    counts: &'static [Count],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Count {
    Solid(usize),
    /// For a file whose walls are shapes, which have no one count in cells.
    HasSolid(bool),
    Size(u32, u32),
    Objects(&'static str, usize),
}

use Count::{HasSolid, Objects, Size, Solid};

const fn case(file: &'static str, counts: &'static [Count]) -> Case {
    Case { file, level: None, walls: None, counts }
}

const PERSPECTIVE: &str = "tiled-examples/perspective_walls.tmx";
const TOWN: &str = "phaser-tutorial/tuxemon-town.json";
const TOP_DOWN: &str = "ldtk/Typical_TopDown_example.ldtk";
const SEPARATE: &str = "ldtk/SeparateLevelFiles.ldtk";

pub(crate) const CASES: &[Case] = &[
    case(PERSPECTIVE, &[Solid(77), Size(32, 32)]),
    case(PERSPECTIVE, &[Solid(78)]).walls(&["Walls", "Walls level 2", "Walls level 3"]),
    case(
        "tiled-examples/sticker-knight/map/sandbox.tmx",
        &[Objects("bodyType=static", 18), HasSolid(true)],
    ),
    case("rs-tiled/tiled_base64_zlib_infinite.tmx", &[Solid(0)]).walls(&[]),
    case("tuxemon/maps/cotton_town.tmx", &[Objects("layer:Collisions", 73), HasSolid(true)]),
    case(TOWN, &[Solid(689)]).walls(&["layer:World & property:collides"]),
    case(TOWN, &[Solid(2)]).walls(&["layer:Above Player & property:collides"]),
    case(TOWN, &[Size(40, 40), HasSolid(true)]),
    case("phaser-tutorial/tuxemon-town.tmx", &[Size(40, 40), HasSolid(true)]),
    case(TOP_DOWN, &[Solid(200)]).level("0"),
    case(TOP_DOWN, &[Solid(90)]).level("1"),
    case(TOP_DOWN, &[Solid(73)]).level("2"),
    case("ldtk/AutoLayers_1_basic.ldtk", &[Solid(484), Size(37, 26)]),
    case(SEPARATE, &[Solid(18), Size(15, 15)]).level("0"),
    case(SEPARATE, &[Solid(20), Size(15, 15)]).level("1"),
    case(SEPARATE, &[Solid(13), Size(15, 15)]).level("2"),
];

impl Case {
    const fn level(self, level: &'static str) -> Self {
        Self { level: Some(level), ..self }
    }

    const fn walls(self, walls: &'static [&'static str]) -> Self {
        Self { walls: Some(walls), ..self }
    }

    pub(crate) fn check(&self, file: &Path) -> Checked {
        let counts = self.count(file).map_err(|error| error.to_string())?;
        let level = self.level.map(|level| format!(" in level {level}")).unwrap_or_default();
        let walls = self.walls.map(|walls| format!(" with walls = {walls:?}")).unwrap_or_default();
        let found = format!("{}{level}{walls}", describe(&counts));
        if counts == self.counts {
            Ok(found)
        } else {
            Err(format!("{found}, not {}", describe(self.counts)))
        }
    }

    fn count(&self, file: &Path) -> Result<Vec<Count>, Box<dyn Error>> {
        let mut options = Options::default();
        options.level = self.level.map(String::from);
        options.walls = self.walls.map(|walls| walls.iter().copied().map(String::from).collect());
        let map = import(file, &options)?;
        if let Some(warning) = map.warnings.first() {
            return Err(format!("a level that is read rightly has the warning: {warning}").into());
        }
        let level = Level::new(map.to_plan())?;
        let cells = (0..map.rows)
            .flat_map(|row| (0..map.columns).map(move |column| Cell::new(column, row)));
        let solid = cells.filter_map(|cell| level.material_in(cell)).filter(|it| it.solid).count();
        let count = |&wanted| match wanted {
            Solid(_) => Ok(Solid(solid)),
            HasSolid(_) => Ok(HasSolid(solid > 0)),
            Size(..) => Ok(Size(map.columns, map.rows)),
            Objects(selector, _) => Ok(Objects(selector, map.select(selector)?.len())),
        };
        self.counts.iter().map(count).collect()
    }
}

fn describe(counts: &[Count]) -> String {
    let words = counts.iter().map(|count| match count {
        Solid(cells) => format!("{cells} solid"),
        HasSolid(any) => format!("{} solid", if *any { "some" } else { "none" }),
        Size(columns, rows) => format!("{columns} x {rows}"),
        Objects(selector, count) => format!("{count} of {selector}"),
    });
    words.collect::<Vec<_>>().join(", ")
}
