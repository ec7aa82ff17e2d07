//! Files that pass their integrity checks whatever they hold, to reach the code behind the checks.

use earwitness::Tick;
use earwitness_core::internal::store::{Label, Sections, Sink, Stored, Writer, hash_bytes};

const PREAMBLE_BYTES: usize = 16;
const HEAD_BYTES: usize = 7;
const CHECK_BYTES: usize = 8;
/// The tags of the state in a saved game, and of the tick in the state.
const STATE: u8 = 9;
const TICK: u8 = 1;

/// A replay or a saved game, taken apart.
#[derive(Clone, Debug)]
pub struct Parts {
    /// The magic and the versions.
    pub preamble: [u8; PREAMBLE_BYTES],
    /// Each frame's kind and content.
    pub frames: Vec<(u8, Vec<u8>)>,
}

impl Parts {
    /// Splits a file by its frames' lengths, ignoring their checks. A length that runs past the end
    /// takes what there is. `None` if there is no whole preamble.
    pub fn of(file: &[u8]) -> Option<Self> {
        let (&preamble, mut rest) = file.split_first_chunk()?;
        let mut frames = Vec::new();
        while let Some((&[kind, a, b, c, d, _, _], after)) = rest.split_first_chunk::<HEAD_BYTES>()
        {
            let length = u32::from_le_bytes([a, b, c, d]) as usize;
            let (content, after) =
                after.split_at(length.min(after.len().saturating_sub(CHECK_BYTES)));
            frames.push((kind, content.to_vec()));
            rest = after.get(CHECK_BYTES..).unwrap_or_default();
        }
        Some(Self { preamble, frames })
    }

    /// The file, with every length and check right.
    pub fn sealed(&self) -> Vec<u8> {
        let mut file = self.preamble.to_vec();
        let mut seed = hash_bytes(0, &self.preamble);
        for (kind, content) in &self.frames {
            let start = file.len();
            file.push(*kind);
            file.extend((content.len() as u32).to_le_bytes());
            file.extend((hash_bytes(seed, &file[start..]) as u16).to_le_bytes());
            file.extend(content);
            file.extend(hash_bytes(seed, &file[start..]).to_le_bytes());
            seed = 0;
        }
        file
    }
}

/// Sections, with the content of the one tagged `tag` changed. `None` if they are malformed.
pub fn edit_section(
    sections: &[u8],
    tag: u8,
    edit: impl Fn(&[u8]) -> Option<Vec<u8>>,
) -> Option<Vec<u8>> {
    let mut writer = Writer::default();
    for section in Sections(sections) {
        let (found, content) = section.ok()?;
        let content = if found == tag { edit(content)? } else { content.to_vec() };
        writer.section(found, Label::Unnamed, |writer| writer.0.extend(content));
    }
    Some(writer.0)
}

/// A game that was saved after at least one step, with its clock moved to `tick`.
pub(crate) fn at_tick(saved: &[u8], tick: Tick) -> Option<Vec<u8>> {
    let mut parts = Parts::of(saved)?;
    let mut clock = Writer::default();
    tick.write(&mut clock);
    let content = &mut parts.frames.first_mut()?.1;
    *content =
        edit_section(content, STATE, |state| edit_section(state, TICK, |_| Some(clock.0.clone())))?;
    Some(parts.sealed())
}
