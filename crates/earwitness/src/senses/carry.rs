//! How a sound gets to an ear, by what walls do to that ear.

use earwitness_core::{Noise, Scalar, Vec3};
use earwitness_level::Acoustics;
use earwitness_perception::Occlusion;

use crate::space::{Path, Space};

/// The way that a sound comes to a listener, if there is one. A way longer than `reach` may be left
/// unfound. Its length is the same with the ends swapped, and the first is the one solved from.
#[inline]
pub fn carry(
    space: Space<'_>,
    acoustics: &mut Acoustics,
    occlusion: Occlusion,
    [source, listener]: [Vec3; 2],
    reach: Scalar,
) -> Option<Path> {
    let is_open = match occlusion {
        Occlusion::Path => return space.sound_path(acoustics, [source, listener], reach),
        Occlusion::Blocked => space.is_unobstructed(source, listener),
        _ => space.contains(source) && space.contains(listener),
    };
    is_open.then(|| Path::straight(source, listener))
}

/// [`carry`] from a noise to many listeners, but quicker. `paths` has a `None` for each, to fill in.
#[inline]
pub(crate) fn carry_to_all(
    space: Space<'_>,
    acoustics: &mut Acoustics,
    (noise, reach): (&Noise, Scalar),
    listeners: impl Iterator<Item = (Vec3, Occlusion)> + Clone,
    paths: &mut [Option<Path>],
) {
    let by_path = listeners.clone().enumerate().filter(|(_, ear)| ear.1 == Occlusion::Path);
    let by_path = by_path.map(|(number, (position, _))| (number, position));
    let ends = [Some(noise.origin), noise.end.filter(|&end| end != noise.origin)];
    for end in ends.into_iter().flatten() {
        let nearest = by_path.clone().filter(|ear| noise.source_for(ear.1) == end);
        space.sound_paths(acoustics, (end, reach), nearest, |number, path| {
            paths[number] = Some(path);
        });
    }
    for ((position, occlusion), path) in listeners.zip(paths) {
        let source = noise.source_for(position);
        if occlusion != Occlusion::Path {
            *path = carry(space, acoustics, occlusion, [source, position], reach);
        } else if noise.end.is_some() && !ends.contains(&Some(source)) {
            // Beside a segment, each listener has a source of its own.
            *path = space.lone_sound_path(acoustics, [source, position], reach);
        }
    }
}
