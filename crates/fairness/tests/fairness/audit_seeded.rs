//! Faults planted at random in rows of rooms.

use earwitness::{Random, Scalar};
use earwitness_fairness::audit::Fault;

use crate::audit::{audited, sending};
use crate::written;

/// Rooms from west to east, each with a doorway to the next. The guard's patrol visits them all.
struct Row {
    cells: Vec<Vec<char>>,
    /// The column of each room's east wall.
    walls: Vec<usize>,
    stops: Vec<[usize; 2]>,
    edition: u32,
}

impl Row {
    fn new(random: &mut Random) -> Self {
        let mut below = |bound: usize| random.below(bound as u32) as usize;
        let depth = 3 + below(4);
        let mut row = Self {
            cells: vec![vec!['#']; depth + 2],
            walls: Vec::new(),
            stops: Vec::new(),
            edition: 1 + below(2) as u32,
        };
        let rooms = 2 + below(3);
        for room in 1..=rooms {
            let width = 3 + below(5);
            let doorway = if room < rooms { 1 + below(depth) } else { usize::MAX };
            row.stops.push([row.cells[0].len() + below(width), 1 + below(depth)]);
            for (number, line) in row.cells.iter_mut().enumerate() {
                line.extend(vec![if (1..=depth).contains(&number) { '.' } else { '#' }; width]);
                line.push(if number == doorway { '.' } else { '#' });
            }
            row.walls.push(row.cells[0].len() - 1);
        }
        row
    }

    /// Makes the whole of the last room's west wall of one material, and gives its column.
    fn shut_last_room(&mut self, mark: char) -> usize {
        let column = self.walls[self.walls.len() - 2];
        let depth = self.cells.len() - 2;
        self.cells[1..=depth].iter_mut().for_each(|line| line[column] = mark);
        column
    }

    fn text(&self) -> String {
        let map: Vec<String> = self.cells.iter().map(|line| line.iter().collect()).collect();
        let stops: Vec<_> = self.stops.iter().map(|stop| stop.map(|it| it as f64 + 0.5)).collect();
        format!(
            "duration = 1\ntick_rate = 5\nedition = {}\nlevel = {{ map = {map:?}, legend.g = 'glass' }}
            materials.glass = {{ solid = true, sight = 'clear', sound_loss = 2 }}
            profiles.guard.base = 'guard'
            patrols.round = {{ stops = {stops:?}, wait = 2 }}
            actors.guard = {{ profile = 'guard', patrol = 'round', facing = [1, 0] }}",
            self.edition
        )
    }
}

#[test]
fn only_the_fault_that_is_planted_is_found_and_it_is_found_where_it_is() {
    let seeds = std::env::var("AUDIT_SEEDS").map_or(3, |count| count.parse().unwrap());
    for seed in 0..seeds {
        for planted in [None].into_iter().chain(Fault::ALL.iter().map(Some)) {
            let mut row = Row::new(&mut Random::new(seed, [0, 0]));
            let mut settings = vec![format!("seed={seed}")];
            let mut expected: Vec<_> = planted.copied().into_iter().collect();
            let mut east_of = 0;
            match planted {
                Some(Fault::UnreachableStop) => {
                    east_of = row.shut_last_room('#');
                    expected.push(Fault::Unwatched);
                }
                Some(Fault::Stuck) => settings.push(format!(
                    "profiles.guard.hunter.{}",
                    ["walk_speed=0", "notice=200", "cleared=200"][seed as usize % 3]
                )),
                Some(Fault::Dithering) => {
                    let [column, line] = row.stops[0];
                    settings.push(format!("patrols.round={{ wait = 0, stops = [[{column}.2, {line}.5], [{column}.8, {line}.5]] }}"));
                }
                Some(fault) => {
                    east_of = row.shut_last_room(if *fault == Fault::Perch { 'g' } else { '#' });
                    row.stops.pop();
                }
                None => {}
            }
            let request = sending(if matches!(planted, None | Some(Fault::Stuck)) { 3 } else { 0 });
            let text = row.text();
            let settings: Vec<_> = settings.iter().map(String::as_str).collect();
            let mut findings = audited(&written(&text, &settings), &request).findings;
            if matches!(planted, Some(Fault::Stuck | Fault::Dithering)) {
                // A guard who keeps to one room may leave the others unwatched.
                findings.retain(|finding| finding.fault != Fault::Unwatched);
            }
            let faults: Vec<_> = findings.iter().map(|finding| finding.fault).collect();
            let lines: Vec<_> = findings.iter().map(ToString::to_string).collect();
            assert_eq!(faults, expected, "{settings:?}\n{text}\n{lines:#?}");
            assert!(findings.iter().all(|it| it.at.x > Scalar::from_int(east_of as i32)), "{text}");
        }
    }
}
