//! Rules and levels, from the same files as scenarios.

use std::ffi::{CString, c_char, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::sync::OnceLock;

use earwitness_adapter::{tuning_from_files, tuning_from_reader};
use earwitness_scenario::{Overrides, Problem, Tuning};

use crate::handles::{Handle, handle};
use crate::memory::{Growable, array, out, put, read_struct, text};
use crate::{
    CallError, CallResult, EW_BAD_TUNING, EwBool, EwBytes, EwStatus, EwVec3, KeptBytes, call,
};

/// The rules, the level, the actors and the places of a tuning file. Zero is the null handle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwTuning {
    /// Opaque.
    pub id: u64,
}

handle!(EwTuning, "tuning", TuningObject);

pub(crate) struct TuningObject {
    pub(crate) tuning: Tuning,
    warnings: KeptBytes,
    game: KeptBytes,
    pub(crate) bake: OnceLock<KeptBytes>,
}

impl EwTuning {
    pub(crate) fn of(tuning: Tuning) -> Self {
        let warnings: String = tuning.warnings.iter().map(|it| format!("{it}\n")).collect();
        let warnings = KeptBytes::of(warnings);
        let game = KeptBytes::of(&*tuning.game);
        Self::create(TuningObject { tuning, warnings, game, bake: OnceLock::new() })
    }
}

/// A file that the game has read itself.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct EwFile {
    /// Its path, with `/` between folders and no `..` within it.
    pub path: *const c_char,
    /// Its content.
    pub data: *const u8,
    /// The bytes in that.
    pub length: usize,
}

/// Loads a tuning file, a scenario or a level file, and the files that it names. Each of the
/// `settings`, of which there may be none, is a dotted key and a value: `sounds.bell.range=30`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_tuning_load(
    path: *const c_char,
    settings: *const *const c_char,
    setting_count: usize,
    tuning: Option<&mut MaybeUninit<EwTuning>>,
) -> EwStatus {
    call(|| {
        let path = unsafe { text(path, "path") }?;
        let overrides = unsafe { overrides(settings, setting_count) }?;
        out(tuning, "tuning")?.write(create(Tuning::load(path, &overrides))?);
        Ok(())
    })
}

/// The same, for a game whose assets are not on a disk: it loads the first of `files`, and looks
/// among the rest for those that it names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_tuning_from_files(
    files: *const EwFile,
    file_count: usize,
    settings: *const *const c_char,
    setting_count: usize,
    tuning: Option<&mut MaybeUninit<EwTuning>>,
) -> EwStatus {
    call(|| {
        let open = |file: &EwFile| unsafe {
            Ok((text(file.path, "path")?, array(file.data, file.length, "data")?))
        };
        let files = unsafe { array(files, file_count, "files") }?;
        let files = files.iter().map(open).collect::<CallResult<Vec<_>>>()?;
        let overrides = unsafe { overrides(settings, setting_count) }?;
        let (first, _) = files.first().ok_or_else(|| CallError::argument("files", "is empty"))?;
        out(tuning, "tuning")?.write(create(tuning_from_files(first, &files, &overrides))?);
        Ok(())
    })
}

/// How a game reads its own files, as from an archive. The callback must not throw or jump out.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct EwReader {
    /// Passed to the callback.
    pub context: *mut c_void,
    /// Is given a path with `/` between folders, and returns whether there is such a file. Its
    /// content must last until the next call or the end of the load, and needs no NUL.
    pub read: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            path: *const c_char,
            content: *mut EwBytes,
        ) -> EwBool,
    >,
}

unsafe impl Growable for EwReader {
    const FIRST_SIZE: usize = 2 * size_of::<usize>();
}

/// The same, asking the game for each file that is needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_tuning_load_with(
    path: *const c_char,
    reader: *const EwReader,
    size: usize,
    settings: *const *const c_char,
    setting_count: usize,
    tuning: Option<&mut MaybeUninit<EwTuning>>,
) -> EwStatus {
    call(|| {
        let path = unsafe { text(path, "path") }?;
        let EwReader { context, read: Some(read) } =
            (unsafe { read_struct(reader, size, "reader") })?
        else {
            return Err(CallError::argument("reader", "needs `read`"));
        };
        let overrides = unsafe { overrides(settings, setting_count) }?;
        let mut read = |wanted: &str| {
            let mut content = EwBytes { data: std::ptr::null(), length: 0 };
            let is_there = unsafe { read(context, CString::new(wanted)?.as_ptr(), &mut content) };
            let bytes = unsafe { array(content.data, content.length, "content") };
            let bytes = bytes.ok().filter(|_| is_there != 0).map(<[u8]>::to_vec);
            bytes
                .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "the game has no such file"))
        };
        out(tuning, "tuning")?.write(create(tuning_from_reader(path, &overrides, &mut read))?);
        Ok(())
    })
}

/// What is allowed in the files but is probably a slip, as text. It is empty if nothing is.
#[unsafe(no_mangle)]
pub extern "C" fn ew_tuning_warnings(
    tuning: EwTuning,
    text: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    call(|| put(text, "text", tuning.read(|loaded| Ok(loaded.warnings.bytes()))?))
}

/// The table `game`, as TOML for the game to parse.
#[unsafe(no_mangle)]
pub extern "C" fn ew_tuning_game(
    tuning: EwTuning,
    text: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    call(|| put(text, "text", tuning.read(|loaded| Ok(loaded.game.bytes()))?))
}

/// The file's `seed`, with which `ew_world_create` gives the run that `earwitness run` does.
#[unsafe(no_mangle)]
pub extern "C" fn ew_tuning_seed(
    tuning: EwTuning,
    seed: Option<&mut MaybeUninit<u64>>,
) -> EwStatus {
    call(|| put(seed, "seed", tuning.read(|loaded| Ok(loaded.tuning.seed))?))
}

/// One of the points in `places`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_tuning_place(
    tuning: EwTuning,
    name: *const c_char,
    point: Option<&mut MaybeUninit<EwVec3>>,
) -> EwStatus {
    call(|| {
        let name = unsafe { text(name, "name") }?;
        let found = tuning.read(|loaded| Ok(loaded.tuning.places.get(name).copied()))?;
        let found = found
            .ok_or_else(|| CallError::not_found(format_args!("there is no place {name:?}")))?;
        put(point, "point", found.into())
    })
}

/// Frees a tuning. Worlds that were made from it live on.
#[unsafe(no_mangle)]
pub extern "C" fn ew_tuning_destroy(tuning: EwTuning) -> EwStatus {
    call(|| tuning.destroy())
}

unsafe fn overrides(settings: *const *const c_char, count: usize) -> CallResult<Overrides> {
    let mut settings = unsafe { array(settings, count, "settings") }?.iter();
    settings.try_fold(Overrides::default(), |overrides, &setting| {
        Ok(overrides.set(unsafe { text(setting, "settings") }?))
    })
}

fn create(loaded: Result<Tuning, Problem>) -> CallResult<EwTuning> {
    loaded.map(EwTuning::of).map_err(|problem| CallError::new(EW_BAD_TUNING, problem))
}
