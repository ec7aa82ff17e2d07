//! Five levels with the sizes and the character of the standard maps, which are not ours to ship,
//! and two more for planning.

use earwitness::Random;

use crate::map::Map;

pub(crate) fn maps() -> Vec<Map> {
    vec![caves(), dungeon(), rooms(), city("town", 256, 22), city("city", 1024, 88)]
}

fn between(random: &mut Random, least: i32, most: i32) -> i32 {
    least + random.below((most - least + 1) as u32) as i32
}

/// Opens or fills the rectangle between two cells.
fn paint(map: &mut Map, [one, other]: [[i32; 2]; 2], open: bool) {
    for z in one[1].min(other[1]).max(0)..=one[1].max(other[1]).min(map.rows - 1) {
        for x in one[0].min(other[0]).max(0)..=one[0].max(other[0]).min(map.columns - 1) {
            let index = map.index((x, z));
            map.open[index] = open;
        }
    }
}

/// Coarse noise, smoothed into caverns.
fn caves() -> Map {
    let random = &mut Random::new(1, [0, 0]);
    let noise = Map::new("", [64, 64], |_| random.below(100) < 53);
    let rough = Map::new("", [256, 256], |(x, z)| noise.is_open((x / 4, z / 4)));
    (0..4).fold(rough, |map, _| {
        Map::new("caves", [256, 256], |(x, z)| {
            let near = (-4..=4).flat_map(|down| (-4..=4).map(move |along| (x + along, z + down)));
            near.filter(|&cell| map.is_open(cell)).count() > 40
        })
    })
}

/// Halls with pillars, joined by corridors through much solid rock.
fn dungeon() -> Map {
    let random = &mut Random::new(2, [0, 0]);
    let mut map = Map::new("dungeon", [530, 481], |_| false);
    let mut halls: Vec<[i32; 2]> = Vec::new();
    for _ in 0..60 {
        let [x, z] = [between(random, 20, 510), between(random, 20, 460)];
        let [wide, deep] = [(); 2].map(|()| between(random, 5, 18));
        paint(&mut map, [[x - wide, z - deep], [x + wide, z + deep]], true);
        for _ in 0..4 {
            let at = [x + between(random, -wide, wide), z + between(random, -deep, deep)];
            paint(&mut map, [at, at.map(|it| it + 1)], false);
        }
        if let Some(&to) = halls.iter().min_by_key(|to| (to[0] - x).abs() + (to[1] - z).abs()) {
            paint(&mut map, [[x, z], [to[0], z + 3]], true);
            paint(&mut map, [[to[0], z], [to[0] + 3, to[1]]], true);
        }
        halls.push([x, z]);
    }
    map
}

/// Rooms 16 cells apart, most of whose walls have a doorway.
pub(crate) fn rooms() -> Map {
    let random = &mut Random::new(3, [0, 0]);
    let mut map = Map::new("rooms", [512, 512], |(x, z)| x % 16 != 0 && z % 16 != 0);
    for (x, z) in (0..32 * 32).map(|room| (room % 32 * 16, room / 32 * 16)) {
        for door in [[x + between(random, 1, 15), z], [x, z + between(random, 1, 15)]] {
            paint(&mut map, [door; 2], random.below(5) > 0);
        }
    }
    map
}

/// Buildings at all angles, about `spacing` cells apart, that cover a quarter of the ground.
fn city(name: &str, side: i32, spacing: i32) -> Map {
    let random = &mut Random::new(4, [0, 0]);
    let mut map = Map::new(name, [side, side], |_| true);
    for _ in 0..(side / spacing).pow(2) * 3 / 2 {
        let [x, z] = [(); 2].map(|()| between(random, 0, side));
        let [long, wide] = [2, 4].map(|part| between(random, spacing / 10, spacing / part) as f32);
        let [cosine, sine] = crate::map::direction(random);
        let near = (-spacing..spacing).flat_map(|z| (-spacing..spacing).map(move |x| [x, z]));
        for [along, down] in near {
            let u = along as f32;
            let v = down as f32;
            if (u * cosine + v * sine).abs() <= long && (v * cosine - u * sine).abs() <= wide {
                paint(&mut map, [[x + along, z + down]; 2], false);
            }
        }
    }
    map
}

/// Corridors `width` cells wide, with one way between any two places.
pub(crate) fn maze(width: i32) -> Map {
    let random = &mut Random::new(5, [0, 0]);
    let mut map = Map::new("maze", [512, 512], |_| false);
    let pitch = width + 1;
    let mut path = vec![[1, 1]];
    while let Some(&[x, z]) = path.last() {
        let ways = [[x + pitch, z], [x, z + pitch], [x - pitch, z], [x, z - pitch]];
        let is_new = |&[x, z]: &[i32; 2]| map.contains((x, z)) && !map.is_open((x, z));
        let ways: Vec<_> = ways.into_iter().filter(is_new).collect();
        let Some(&to) = ways.get(random.below(ways.len() as u32) as usize) else {
            path.pop();
            continue;
        };
        let first = [x.min(to[0]), z.min(to[1])];
        paint(&mut map, [first, [x.max(to[0]) + width - 1, z.max(to[1]) + width - 1]], true);
        path.push(to);
    }
    map
}

/// Open ground, with a tree in one cell of twenty.
pub(crate) fn field() -> Map {
    let random = &mut Random::new(6, [0, 0]);
    Map::new("field", [512, 512], |_| random.below(20) > 0)
}
