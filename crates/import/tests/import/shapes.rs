use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn drawn(size: u32, objects: &str) -> Vec<String> {
    picture(&open(&tmx(size, size, &format!("<objectgroup name='Walls'>{objects}</objectgroup>"))))
}

#[test]
fn a_pixel_of_overhang_does_not_fill_a_cell() {
    assert_eq!(drawn(3, "<object x='15' y='15' width='18' height='18'/>"), ["...", ".#.", "..."]);
}

#[test]
fn thin_and_tiny_walls_do_not_vanish() {
    assert_eq!(drawn(3, "<object x='17' width='2' height='48'/>"), [".#."; 3]);
    assert_eq!(drawn(3, "<object x='17' width='0' height='48'/>"), [".#."; 3]);
    assert_eq!(drawn(3, "<object x='17' y='17' width='2' height='2'/>"), ["...", ".#.", "..."]);
}

#[test]
fn a_line_round_the_edge_walls_all_four_sides() {
    let line = "<object><polyline points='0,0 48,0 48,48 0,48 0,0'/></object>";
    assert_eq!(drawn(3, line), ["###", "#.#", "###"]);
}

#[test]
fn ellipses_polygons_and_rotations_fill_their_own_cells() {
    let ellipse = "<object width='64' height='64'><ellipse/></object>";
    assert_eq!(drawn(4, ellipse), [".##.", "####", "####", ".##."]);
    let corner = "<object><polygon points='0,0 48,0 48,16 16,16 16,48 0,48'/></object>";
    assert_eq!(drawn(3, corner), ["###", "#..", "#.."]);
    let turned = "<object x='32' width='32' height='16' rotation='90'/>";
    assert_eq!(drawn(3, turned), [".#.", ".#.", "..."]);
}

#[test]
fn markers_and_captions_among_walls_are_not_walls() {
    let objects = "<object width='16' height='16'/><object x='24' y='8'><point/></object>
        <object y='16' width='32' height='16'><text>north gate</text></object>";
    assert_eq!(drawn(2, objects), ["#.", ".."]);
}

const SIDE: usize = 12;

/// Whether steps between open cells that share a side lead from the left edge to the right.
fn leaks(rows: &[String]) -> bool {
    let mut open: Vec<Vec<_>> =
        rows.iter().map(|row| row.bytes().map(|c| c == b'.').collect()).collect();
    let mut reached: Vec<_> = (0..SIDE).map(|row| (0, row)).collect();
    while let Some((x, y)) = reached.pop() {
        if x < SIDE && y < SIDE && std::mem::take(&mut open[y][x]) {
            if x == SIDE - 1 {
                return true;
            }
            reached.extend([
                (x + 1, y),
                (x.wrapping_sub(1), y),
                (x, y + 1),
                (x, y.wrapping_sub(1)),
            ]);
        }
    }
    false
}

#[test]
fn a_gap_of_one_cell_stays_open() {
    let halves =
        "<object x='80' width='2' height='80'/><object x='80' y='96' width='2' height='96'/>";
    assert!(leaks(&drawn(SIDE as u32, halves)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Quarter cells put many vertices exactly on edges and centres.
    #[test]
    fn no_wall_across_the_level_leaks(
        ends in [5..43_u32, 5..43],
        bends in prop::collection::vec((5..43_u32, 0..=48_u32), 0..4),
        thickness in 0..6_u32,
    ) {
        let path: Vec<_> = [(ends[0], 0)].into_iter().chain(bends).chain([(ends[1], 48)]).collect();
        let pieces = path.windows(2).map(|pair| {
            let [(a, b), (c, d)] = [pair[0], pair[1]].map(|(x, y)| (x * 4, y * 4));
            match thickness {
                0 => format!("<object><polyline points='{a},{b} {c},{d}'/></object>"),
                t => format!("<object><polygon points='{a},{b} {c},{d} {},{d} {},{b}'/></object>", c + t, a + t),
            }
        });
        let rows = drawn(SIDE as u32, &pieces.collect::<String>());
        prop_assert!(!leaks(&rows), "{rows:#?}");
    }
}
