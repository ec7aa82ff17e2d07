//! All that is slow to work out from a mesh, and its stored form.

use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use earwitness_core::internal::Check;
use earwitness_core::internal::store::{checksum, decode, encode, hash_bytes, hash_words};
use earwitness_core::{InvalidSetting, Scalar, sections};

use super::progress::{BakeProgress, Reporter};
use super::sound::SoundGraph;
use super::soup::{Faces, Soup};
use super::walk::Walkways;
use crate::validate::validate;
use crate::{LevelPlan, MeshPlan};

const MAGIC: [u8; 8] = *b"EWBAKED\n";
/// Rises when the stored form changes.
const VERSION: u32 = 1;

/// What sound and walkers need to know of a mesh. It is the same, bit for bit, on every machine.
///
/// [`Level::new`](crate::Level::new) makes one, which can take seconds. A game can instead make it
/// ahead, or on another thread, and keep it. A clone copies a pointer.
///
/// ```
/// # use core::ops::ControlFlow;
/// # use earwitness_core::Vec3;
/// # use earwitness_level::{Bake, Level, LevelPlan, MeshPart, MeshPlan};
/// # let corners = vec![Vec3::ground(0, 0), Vec3::ground(9, 0), Vec3::ground(0, 9)];
/// # let mut plan = LevelPlan::default();
/// # plan.mesh = Some(MeshPlan::new(vec![MeshPart::new("yard", corners, vec![[0, 1, 2]])]));
/// let bake = Bake::new(&plan, &mut |progress| {
///     println!("{}: {:.2}", progress.stage, progress.share);
///     ControlFlow::Continue(())
/// })?;
/// let file = bake.to_bytes();
///
/// let level = Level::with_bake(plan, &Bake::from_bytes(&file)?)?;
/// assert_eq!(level.bake().map(Bake::checksum), Some(bake.checksum()));
/// # Ok::<(), earwitness_level::BakeError>(())
/// ```
#[derive(Clone)]
pub struct Bake {
    content: Arc<Content>,
    checksum: u64,
}

#[derive(Default)]
struct Content {
    /// A hash of all that it was made from.
    key: u64,
    sound: SoundGraph,
    walkways: Walkways,
}

sections!(Content { 1 key, 2 sound, 3 walkways });

/// Why there is no bake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BakeError {
    /// The plan has a fault, has no mesh, or is past a limit.
    #[error(transparent)]
    Invalid(#[from] InvalidSetting),
    /// The caller stopped it.
    #[error("the bake was stopped")]
    Cancelled,
    /// The bytes are not a bake, or are damaged.
    #[error("this is not a usable Earwitness bake: {0}")]
    Unreadable(String),
    /// The bake is of other triangles, doors, pieces, links or sound losses.
    #[error("the bake was made for another level, or before this one changed")]
    OtherLevel,
}

impl Bake {
    /// Bakes a plan's mesh. `progress` is called many times a second, and can stop it.
    ///
    /// # Errors
    ///
    /// If the plan is invalid or has no mesh, or if `progress` breaks.
    pub fn new(
        plan: &LevelPlan,
        progress: &mut dyn FnMut(BakeProgress) -> ControlFlow<()>,
    ) -> Result<Self, BakeError> {
        let mesh = checked_mesh(plan)?;
        let faces = Faces::new(plan, mesh);
        let key = key(&faces, mesh);
        Self::of_soup(&Soup::new(faces), mesh, key, &mut Reporter::new(progress))
    }

    pub(super) fn of_soup(
        soup: &Soup,
        mesh: &MeshPlan,
        key: u64,
        reporter: &mut Reporter<'_>,
    ) -> Result<Self, BakeError> {
        let walkways = Walkways::new(soup, mesh, reporter)?;
        let sound = SoundGraph::new(soup, mesh, reporter)?;
        reporter.finish()?;
        Ok(Self::of(Content { key, sound, walkways }))
    }

    /// One with no way for sound round a corner, and no ground to walk on.
    pub(super) fn empty() -> Self {
        Self::of(Content::default())
    }

    fn of(content: Content) -> Self {
        Self { checksum: checksum(&content), content: Arc::new(content) }
    }

    /// Whether it is a plan's own bake. Lamps, patrols and names make no difference, nor do a
    /// material's loudness, light and cover.
    pub fn fits(&self, plan: &LevelPlan) -> bool {
        checked_mesh(plan).is_ok_and(|mesh| self.has_key(key(&Faces::new(plan, mesh), mesh)))
    }

    pub(super) fn has_key(&self, key: u64) -> bool {
        self.content.key == key
    }

    /// A hash of all that it holds.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    /// The bake as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes(), &encode(&*self.content)].concat();
        bytes.extend(hash_bytes(0, &bytes).to_le_bytes());
        bytes
    }

    /// The bake that gave some bytes.
    ///
    /// # Errors
    ///
    /// If they are something else, damaged, or from a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BakeError> {
        let unreadable = |cause: &str| BakeError::Unreadable(cause.into());
        if !bytes.starts_with(&MAGIC) {
            return Err(unreadable("it is another kind of file"));
        }
        let is_whole =
            |&(body, check): &(&[u8], &[u8; 8])| hash_bytes(0, body).to_le_bytes() == *check;
        let body = bytes.split_last_chunk().filter(is_whole).and_then(|it| it.0.get(MAGIC.len()..));
        let Some((version, content)) = body.and_then(<[u8]>::split_first_chunk) else {
            return Err(unreadable("it is damaged or cut short"));
        };
        if u32::from_le_bytes(*version) != VERSION {
            return Err(unreadable("a later version made it"));
        }
        decode(content).map(Self::of).map_err(|cause| unreadable(&cause.to_string()))
    }

    #[inline]
    pub(crate) fn sound(&self) -> &SoundGraph {
        &self.content.sound
    }

    #[inline]
    pub(crate) fn walkways(&self) -> &Walkways {
        &self.content.walkways
    }
}

impl fmt::Debug for Bake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bake").field("checksum", &self.checksum).finish_non_exhaustive()
    }
}

/// Whether some bytes begin as a stored bake does.
pub fn is_bake(start: &[u8]) -> bool {
    start.starts_with(&MAGIC)
}

pub(crate) fn checked_mesh(plan: &LevelPlan) -> Result<&MeshPlan, InvalidSetting> {
    validate(plan)?;
    let missing =
        || Check::default().at(&"level").fault("mesh", "is missing, so there is nothing to bake");
    plan.mesh.as_ref().ok_or_else(missing)
}

/// A hash of all that a bake reads.
pub(super) fn key(faces: &Faces, mesh: &MeshPlan) -> u64 {
    // Named in full, so that a new field must be accounted for.
    let MeshPlan { parts: _, links } = mesh;
    let links = links.iter().fold(0u64, |sum, link| {
        let loss = link.sound_loss.map_or(-1, Scalar::to_bits) as u64;
        let words = [checksum(&link.from), checksum(&link.to), link.walkable.into(), loss];
        sum.wrapping_add(hash_words(words))
    });
    hash_words([faces.hash(), links])
}
