//! Finishing a level, and storing a mesh's bake.

use std::ffi::{CString, c_char, c_void};
use std::mem::MaybeUninit;
use std::ops::ControlFlow;

use earwitness::{Bake, BakeError, BakeProgress};

use crate::handles::Handle;
use crate::memory::{Growable, array, out, put, read_struct};
use crate::{
    CallError, EW_BAD_FILE, EW_BAD_TUNING, EW_CANCELLED, EW_OTHER_SETUP, EwBool, EwBytes, EwLevel,
    EwStatus, EwTuning, KeptBytes, call,
};

/// How a game follows a bake. The callback is made many times a second, on the bake's thread, and
/// must not throw or jump out.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct EwProgress {
    /// Passed to the callback.
    pub context: *mut c_void,
    /// Is told the share that is done, which ends at 1, and in English what is being worked out.
    /// It returns whether to go on.
    pub report: Option<
        unsafe extern "C" fn(context: *mut c_void, share: f64, stage: *const c_char) -> EwBool,
    >,
}

unsafe impl Growable for EwProgress {
    const FIRST_SIZE: usize = 2 * size_of::<usize>();
}

impl EwProgress {
    fn tell(self, BakeProgress { stage, share, .. }: BakeProgress) -> ControlFlow<()> {
        let Some(report) = self.report else { return ControlFlow::Continue(()) };
        let stage = CString::new(stage.to_string()).unwrap_or_default();
        match unsafe { report(self.context, share.to_f64(), stage.as_ptr()) } {
            0 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }
}

/// Checks a level, and gives a new tuning with it, for `ew_world_create`. A mesh is baked, which can
/// take seconds, so call it on a thread of its own. `progress` may be null. The same triangles give
/// the same bits everywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_build(
    level: EwLevel,
    progress: *const EwProgress,
    size: usize,
    tuning: Option<&mut MaybeUninit<EwTuning>>,
) -> EwStatus {
    call(|| {
        let tuning = out(tuning, "tuning")?;
        let given =
            (!progress.is_null()).then(|| unsafe { read_struct(progress, size, "progress") });
        let given = given.transpose()?;
        let mut tell = |now| given.map_or(ControlFlow::Continue(()), |given| given.tell(now));
        tuning.write(EwTuning::of(level.read(|builder| Ok(builder.build(&mut tell)?))?));
        Ok(())
    })
}

/// The same from the bytes of `ew_tuning_bake`, which is quick. It gives `EW_OTHER_SETUP` if they
/// are of other triangles, doors, pieces, links or sound losses: bake again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_level_load_bake(
    level: EwLevel,
    data: *const u8,
    length: usize,
    tuning: Option<&mut MaybeUninit<EwTuning>>,
) -> EwStatus {
    call(|| {
        let tuning = out(tuning, "tuning")?;
        let bake = Bake::from_bytes(unsafe { array(data, length, "data") }?)?;
        tuning.write(EwTuning::of(level.read(|builder| Ok(builder.with_bake(&bake)?))?));
        Ok(())
    })
}

/// The bake of a tuning whose level is a mesh, for the game to store.
#[unsafe(no_mangle)]
pub extern "C" fn ew_tuning_bake(
    tuning: EwTuning,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    call(|| {
        let kept = tuning.read(|loaded| {
            let bake = loaded.tuning.level.bake();
            let bake = bake.ok_or_else(|| CallError::not_found("the level is not a mesh"))?;
            Ok(loaded.bake.get_or_init(|| KeptBytes::of(bake.to_bytes())).bytes())
        })?;
        put(bytes, "bytes", kept)
    })
}

impl From<BakeError> for CallError {
    fn from(error: BakeError) -> Self {
        let status = match error {
            BakeError::Cancelled => EW_CANCELLED,
            BakeError::Unreadable(_) => EW_BAD_FILE,
            BakeError::OtherLevel => EW_OTHER_SETUP,
            _ => EW_BAD_TUNING,
        };
        Self::new(status, error)
    }
}
