//! A mutator that knows sections. Nearly every blind edit spoils a length, and stops at the decoder.

use earwitness::Random;
use earwitness_core::internal::store::{Label, Sections, Sink, Writer, encode};
use earwitness_laws::forge::Parts;
use libfuzzer_sys::fuzzer_mutate;

/// How much a plain value can grow in one mutation, in bytes.
const GROWTH: usize = 16;
const EXTREMES: [u64; 10] =
    [0, 1, 255, 65_535, 2_000_000_000, 0xffff_ffff, 1 << 32, 1 << 52, u64::MAX - 1, u64::MAX];

/// Changes one section of one frame of the file in `data[..size]`, and returns its new size.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let random = &mut Random::new(seed.into(), [0, 0]);
    let parts = Parts::of(&data[..size]).filter(|parts| !parts.frames.is_empty());
    let Some(mut parts) = parts.filter(|_| random.below(10) > 0) else {
        return fuzzer_mutate(data, size, max_size);
    };
    // The first frame holds the rules and the level, so it gets half the attention.
    let frame = random.below(2) as usize * index(random, parts.frames.len());
    parts.frames[frame].1 = mutated(&parts.frames[frame].1, random);
    overwrite(data, &parts.sealed(), max_size)
}

/// The same for a bake with no hash at its end.
pub fn mutate_bake(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    const HEADER_BYTES: usize = 12;
    let random = &mut Random::new(seed.into(), [0, 0]);
    let parts = data[..size].split_at_checked(HEADER_BYTES);
    let Some((header, content)) = parts.filter(|_| random.below(4) > 0) else {
        return fuzzer_mutate(data, size, max_size);
    };
    let file = [header, &mutated(content, random)].concat();
    overwrite(data, &file, max_size)
}

fn overwrite(data: &mut [u8], file: &[u8], max_size: usize) -> usize {
    let size = file.len().min(max_size);
    data[..size].copy_from_slice(&file[..size]);
    size
}

fn index(random: &mut Random, length: usize) -> usize {
    random.below(length as u32) as usize
}

fn mutated(content: &[u8], random: &mut Random) -> Vec<u8> {
    let sections: Result<Vec<_>, _> = Sections(content)
        .map(|section| section.map(|(tag, bytes)| (tag, bytes.to_vec())))
        .collect();
    let Some(mut sections) = sections.ok().filter(|sections| !sections.is_empty()) else {
        return mutated_value(content, random);
    };
    // Half the time the choice goes by size, to get past a header's many small fields.
    let mut at = index(random, sections.len());
    let other = index(random, sections.len());
    if sections[other].1.len() > sections[at].1.len() && random.below(2) == 0 {
        at = other;
    }
    match random.below(40) {
        0 => drop(sections.remove(at)),
        1 => sections.insert(at, sections[at].clone()),
        2 => sections[at].1 = sections[other].1.clone(),
        3 | 4 => {
            // A field at its default is absent, so only a new section can reach it.
            let tag = sections[at].0.wrapping_add(1 + random.below(3) as u8);
            sections.insert(at + 1, (tag, mutated_value(&sections[other].1, random)));
        }
        _ => sections[at].1 = mutated(&sections[at].1, random),
    }
    let mut writer = Writer::default();
    for (tag, bytes) in sections {
        writer.section(tag, Label::Unnamed, |writer| writer.0.extend(bytes));
    }
    writer.0
}

fn mutated_value(value: &[u8], random: &mut Random) -> Vec<u8> {
    if random.below(2) == 0 {
        // One number, or the three of a point.
        let count = [1, 1, 3][index(random, 3)];
        return (0..count).flat_map(|_| encode(&EXTREMES[index(random, EXTREMES.len())])).collect();
    }
    let mut bytes = value.to_vec();
    let room = value.len() + GROWTH;
    bytes.resize(room, 0);
    let size = fuzzer_mutate(&mut bytes, value.len().max(1), room);
    bytes.truncate(size);
    bytes
}
