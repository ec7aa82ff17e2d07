use alloc::string::String;
use alloc::vec::Vec;

/// A setting of the rules or the level that is out of range or names something unknown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` {problem}", path.join("."))]
#[non_exhaustive]
pub struct InvalidSetting {
    /// The keys that lead to it in a scenario file, such as `sounds`, `bell`, `range`.
    pub path: Vec<String>,
    /// What is wrong, as the rest of a sentence: "must be from 0 to 10000, not -3".
    pub problem: String,
}
