//! A look-up table that is built once.

use alloc::vec::Vec;

/// Values sorted by a key, which may repeat.
pub(crate) struct SortedTable<K, V = usize>(Vec<(K, V)>);

impl<K: Ord + Copy, V> FromIterator<(K, V)> for SortedTable<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by_key(|entry| entry.0);
        Self(entries)
    }
}

impl<K: Ord + Copy, V> SortedTable<K, V> {
    /// The entries with keys from `least` to `most`.
    pub(crate) fn between(&self, least: K, most: K) -> impl Iterator<Item = &(K, V)> {
        let rest = &self.0[self.0.partition_point(|entry| entry.0 < least)..];
        rest.iter().take_while(move |entry| entry.0 <= most)
    }

    pub(crate) fn all(&self, key: K) -> impl Iterator<Item = &V> {
        self.between(key, key).map(|entry| &entry.1)
    }

    pub(crate) fn get(&self, key: K) -> Option<&V> {
        self.all(key).next()
    }

    pub(crate) fn entries(&self) -> &[(K, V)] {
        &self.0
    }
}
