//! Remembering one answer from frame to frame.

use std::sync::Arc;

/// One answer with its question, for work that is too slow for every frame but too quick to be
/// worth a worker.
pub struct Memo<K, T>(Option<(K, T)>);

impl<K, T> Default for Memo<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T> Memo<K, T> {
    /// The answer for `key`. `work` is run only if the last call had another key.
    pub fn get(&mut self, key: K, work: impl FnOnce() -> T) -> &T {
        self.0.take_if(|(known_key, _)| *known_key != key);
        let (_, answer) = self.0.get_or_insert_with(|| (key, work()));
        answer
    }
}

/// Compares by address, to key a question on a large shared value.
pub struct Same<T>(pub Arc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
