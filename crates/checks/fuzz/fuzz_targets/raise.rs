//! A Tiled, LDtk or Moving AI file is refused with a message, or it is raised into a whole mesh.

#![no_main]

use earwitness::{Material, Scalar};
use earwitness_fuzz::examine_import;
use earwitness_import::{Options, RaiseOptions, raise_with};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|data: &[u8]| {
    let mut hedge = Material::new("hedge");
    hedge.concealment = Scalar::HALF;
    hedge.height = Some(Scalar::ONE);
    let mut raising = RaiseOptions::default();
    // Large cells, so that a large map is soon past the limit. It would only be slow.
    raising.cell = Scalar::from_int(4);
    raising.ceiling = data.len().is_multiple_of(2);
    raising.materials = vec![hedge];
    raising.doors = vec!["class:Door".into(), "gate*".into()];
    let read = &mut |_: &_| Ok(data.to_vec());
    examine_import(raise_with("level".as_ref(), &Options::default(), &raising, read));
});
