//! A file, its includes and the overrides, merged into one tree.

use std::path::{Path, PathBuf};

use crate::limits::{MAX_FILE_BYTES, MAX_INCLUDE_DEPTH, MAX_INCLUDES};
use crate::merge::{merge, set};
use crate::setting::parse_setting;
use crate::source::{Fault, Files, Source, Span};
use crate::tree::{Data, Node, toml_string};
use crate::{Place, Problem};

/// Changes to a file as it is loaded, applied in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    /// The option that each came from, and its `KEY=VALUE`.
    settings: Vec<(&'static str, String)>,
}

impl Overrides {
    /// Adds a dotted key and a TOML value, such as `materials.mat.loudness=1`. A word needs no
    /// quotes, and a number among the keys picks an item of a list, from 0.
    pub fn set(self, setting: &str) -> Self {
        self.with("--set", setting.to_owned())
    }

    /// Replaces the seed.
    pub fn seed(self, seed: u64) -> Self {
        self.with("--seed", format!("seed={seed}"))
    }

    /// Chooses the level in a level file of several.
    pub fn select(self, level: &str) -> Self {
        self.with("--select", format!("level.select={}", toml_string(level)))
    }

    /// Says what a mesh file's coordinates are multiplied by to give metres.
    pub fn scale(self, scale: f64) -> Self {
        self.with("--scale", format!("level.scale={}", toml::Value::Float(scale)))
    }

    /// Says that a mesh file has z up.
    pub fn z_up(self) -> Self {
        self.with("--z-up", "level.z_up=true".to_owned())
    }

    /// Says what is wall in a level file.
    pub fn walls<'a>(self, selectors: impl IntoIterator<Item = &'a str>) -> Self {
        let list: Vec<_> = selectors.into_iter().map(toml_string).collect();
        self.with("--walls", format!("level.walls=[{}]", list.join(", ")))
    }

    pub(crate) fn with(mut self, option: &'static str, setting: String) -> Self {
        self.settings.push((option, setting));
        self
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) root: Node,
    /// The scenario's own file is the first.
    pub(crate) sources: Vec<Source>,
}

/// The parts of a dotted key, and its value.
pub(crate) type Setting = (Vec<String>, Node);

/// The includes so far.
#[derive(Default)]
struct Includes {
    /// Each file that is being read, outermost first, with its source.
    open: Vec<(PathBuf, usize)>,
    seen: Vec<PathBuf>,
}

impl Document {
    pub(crate) fn blank() -> Self {
        Self { root: Node::empty(Span::default()), sources: vec![Source::new("".as_ref(), "")] }
    }

    pub(crate) fn load(
        path: &Path,
        overrides: &Overrides,
        files: &mut Files<'_>,
    ) -> Result<Self, Problem> {
        let whole = |message: String| Problem::new(Place::whole(path), message);
        let bytes = files
            .read_first(path, MAX_FILE_BYTES as u64)
            .map_err(|cause| whole(format!("cannot be read: {cause}")))?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(whole(too_large()));
        } else if bytes.starts_with(b"EWREPLAY") {
            return Err(whole("this is a replay, not a scenario".to_owned()));
        }
        Self::new(Source::decode(path, &bytes)?, overrides, files)
    }

    pub(crate) fn of_text(name: &Path, text: &str, overrides: &Overrides) -> Result<Self, Problem> {
        Self::new(Source::new(name, text), overrides, &mut Files::None)
    }

    /// Text that this crate has written, which includes nothing and may be of any size.
    pub(crate) fn of_own_text(name: &Path, text: &str) -> Result<Self, Problem> {
        let sources = vec![Source::new(name, text)];
        let document = Self { sources, ..Self::blank() };
        Ok(Self { root: document.parse(0)?, ..document })
    }

    fn new(source: Source, overrides: &Overrides, files: &mut Files<'_>) -> Result<Self, Problem> {
        if source.text.len() > MAX_FILE_BYTES {
            return Err(Problem::new(Place::whole(&source.path), too_large()));
        }
        let mut document = Self { sources: vec![source], ..Self::blank() };
        let own = document.parse(0)?;
        document.build(own, overrides, files)?;
        Ok(document)
    }

    /// The document that names a level file and says nothing else.
    pub(crate) fn of_level_file(
        path: &Path,
        overrides: &Overrides,
        files: &mut Files<'_>,
    ) -> Result<Self, Problem> {
        let mut document = Self { sources: vec![Source::new(path, "")], ..Self::blank() };
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = Node { span: Span::default(), data: Data::Text(name) };
        let own = Node::holding("level", Node::holding("file", file));
        document.build(own, overrides, files)?;
        Ok(document)
    }

    fn build(
        &mut self,
        mut own: Node,
        overrides: &Overrides,
        files: &mut Files<'_>,
    ) -> Result<(), Problem> {
        let mut settings = self.parse_overrides(overrides)?;
        for (_, value) in settings.extract_if(.., |(path, _)| path == &["include"]) {
            own.insert("include", value);
        }
        let open = vec![(files.identity(&self.sources[0].path), 0)];
        self.merge_with_includes(own, &mut Includes { open, ..Includes::default() }, files)?;
        self.apply(settings)
    }

    /// Each override's path and value. Its text joins the sources.
    pub(crate) fn parse_overrides(
        &mut self,
        overrides: &Overrides,
    ) -> Result<Vec<Setting>, Problem> {
        let parse = |(option, text): &(&str, String)| {
            self.sources.push(Source::of_override(option, text));
            let source = self.sources.len() - 1;
            parse_setting(&self.sources[source].text, source).map_err(|fault| self.problem(fault))
        };
        overrides.settings.iter().map(parse).collect()
    }

    pub(crate) fn apply(&mut self, settings: Vec<Setting>) -> Result<(), Problem> {
        for (path, value) in settings {
            set(&mut self.root, &path, value).map_err(|fault| self.problem(fault))?;
        }
        Ok(())
    }

    pub(crate) fn parse(&self, source: usize) -> Result<Node, Problem> {
        Node::parse(&self.sources[source].text, source).map_err(|fault| self.problem(fault))
    }

    /// Merges what a file includes, and then the file.
    fn merge_with_includes(
        &mut self,
        mut own: Node,
        includes: &mut Includes,
        files: &mut Files<'_>,
    ) -> Result<(), Problem> {
        for item in own.remove("include").iter().flat_map(Node::items) {
            let refuse = |this: &Self, message| this.problem(Fault::new(item.span, message));
            let Some(name) = item.text() else {
                return Err(refuse(self, format!("`include` {}", item.is_not("a path").message)));
            };
            let path = self.beside(item.span, name);
            let identity = files.identity(&path);
            if let Some(message) = self.why_not_included(&identity, &path, includes) {
                return Err(refuse(self, message));
            } else if includes.seen.contains(&identity) {
                // Merged again, a shared file would undo what was built on it.
                continue;
            }
            let bytes = files.read(&path, MAX_FILE_BYTES as u64).map_err(|cause| {
                refuse(self, format!("the include `{}` cannot be read: {cause}", path.display()))
            })?;
            let so_far: usize = self.sources.iter().map(|source| source.text.len()).sum();
            if so_far + bytes.len() > MAX_FILE_BYTES {
                return Err(refuse(self, too_large()));
            }
            self.sources.push(Source::decode(&path, &bytes)?);
            let source = self.sources.len() - 1;
            includes.seen.push(identity.clone());
            includes.open.push((identity, source));
            self.merge_with_includes(self.parse(source)?, includes, files)?;
            includes.open.pop();
        }
        merge(&mut self.root, own);
        Ok(())
    }

    /// Why a file cannot be included here, if it cannot.
    fn why_not_included(
        &self,
        identity: &Path,
        path: &Path,
        includes: &Includes,
    ) -> Option<String> {
        if let Some(start) = includes.open.iter().position(|open| open.0 == identity) {
            let chain = includes.open[start..].iter().map(|open| &*self.sources[open.1].path);
            let names: Vec<_> = chain.chain([path]).map(Path::to_string_lossy).collect();
            Some(format!("`include` makes a cycle: {}", names.join(" -> ")))
        } else if includes.open.len() > MAX_INCLUDE_DEPTH {
            Some(format!("`include` goes deeper than the limit of {MAX_INCLUDE_DEPTH} files"))
        } else {
            let is_full = includes.seen.len() == MAX_INCLUDES;
            is_full.then(|| format!("`include` is past the limit of {MAX_INCLUDES} files"))
        }
    }

    /// The file that a path means, given where it was written. An override counts as the scenario.
    pub(crate) fn beside(&self, span: Span, reference: &str) -> PathBuf {
        let source = &self.sources[if self.is_override(span) { 0 } else { span.source }];
        source.path.parent().unwrap_or(Path::new("")).join(reference.replace('\\', "/"))
    }

    pub(crate) fn is_override(&self, span: Span) -> bool {
        self.sources[span.source].is_override
    }

    /// The scenario's own file, then its includes.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().filter(|source| !source.is_override).map(|source| &*source.path)
    }

    pub(crate) fn place(&self, span: Span) -> Place {
        self.sources[span.source].place(span.offset)
    }

    pub(crate) fn problem(&self, fault: Fault) -> Problem {
        Problem::new(self.place(fault.span), fault.message)
    }
}

fn too_large() -> String {
    let mebibytes = MAX_FILE_BYTES >> 20;
    format!("a scenario and its includes are past the size limit of {mebibytes} MiB")
}
