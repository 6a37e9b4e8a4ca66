//! Typed indices, so that a linedef index cannot be used as a sector index.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut, Index, IndexMut};

/// Declares a `u32` newtype that indexes a vector of this module.
macro_rules! index_type {
    ($(#[$doc:meta])* $visibility:vis $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
        #[serde(transparent)]
        $visibility struct $name(pub u32);

        impl From<usize> for $name {
            #[inline]
            fn from(index: usize) -> Self {
                Self(index as u32)
            }
        }

        impl From<$name> for usize {
            #[inline]
            fn from(id: $name) -> Self {
                id.0 as usize
            }
        }
    };
}
pub(crate) use index_type;

/// A vector that can be indexed only by the index type `I`.
#[derive(Clone, Debug, PartialEq)]
pub struct IndexVec<I, T>(Vec<T>, PhantomData<I>);

impl<I: From<usize> + Into<usize>, T> IndexVec<I, T> {
    /// Appends an entry and returns its index.
    pub fn push(&mut self, entry: T) -> I {
        self.0.push(entry);
        I::from(self.0.len() - 1)
    }

    /// The number of entries that fit without reallocation.
    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    /// Returns the entry at `id`, or `None` if `id` is out of range.
    #[inline]
    pub fn get(&self, id: I) -> Option<&T> {
        self.0.get(id.into())
    }

    /// Iterates over all indices in ascending order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + use<I, T> {
        (0..self.0.len()).map(I::from)
    }

    /// Iterates over all entries with their indices.
    pub fn iter_enumerated(&self) -> impl DoubleEndedIterator<Item = (I, &T)> {
        self.0.iter().enumerate().map(|(index, entry)| (I::from(index), entry))
    }
}

impl<I, T> Default for IndexVec<I, T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<I, T> From<Vec<T>> for IndexVec<I, T> {
    fn from(entries: Vec<T>) -> Self {
        Self(entries, PhantomData)
    }
}

impl<I, T> FromIterator<T> for IndexVec<I, T> {
    fn from_iter<Entries: IntoIterator<Item = T>>(entries: Entries) -> Self {
        Vec::from_iter(entries).into()
    }
}

impl<I, T> Deref for IndexVec<I, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<I, T> DerefMut for IndexVec<I, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<I: Into<usize>, T> Index<I> for IndexVec<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.0[id.into()]
    }
}

impl<I: Into<usize>, T> IndexMut<I> for IndexVec<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.into()]
    }
}
