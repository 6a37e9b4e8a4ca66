//! A table of images with lookup by name and animation.

use alloc::vec::Vec;
use core::num::NonZeroU32;

use crate::math::{IndexVec, Tics};
use crate::wad::LumpName;

/// Selects the current frame of every animation.
#[derive(Clone, Copy)]
pub struct AnimationClock {
    elapsed_tics: u32,
    applies_phase: bool,
}

impl AnimationClock {
    /// Creates the clock for level time `time`. With `starts_at_first_frame`, each image shows itself at time
    /// 0. Otherwise its frame also depends on its index among all images, as in the original.
    #[doc(alias = "P_UpdateSpecials")]
    pub fn new(time: Tics, starts_at_first_frame: bool) -> Self {
        // Animations advance before the level time is incremented, so they lag by one tic.
        Self { elapsed_tics: (time.max(1) - 1) as u32, applies_phase: !starts_at_first_frame }
    }
}

pub(super) struct Animation {
    /// The image index of each frame.
    pub frames: Vec<u32>,
    pub tics_per_frame: NonZeroU32,
    /// The number of frames by which the original is ahead.
    pub phase: u32,
}

struct Entry<T> {
    name: LumpName,
    /// The index of the image's animation, and the image's frame number in it.
    animation: Option<(u16, u32)>,
    image: T,
}

/// The textures or the flats. The last entry is the placeholder, which is also returned for an invalid id.
pub(super) struct ImageTable<I, T> {
    entries: IndexVec<I, Entry<T>>,
    by_name: Vec<(LumpName, u32)>,
    animations: Vec<Animation>,
}

impl<I: Copy + From<usize> + Into<usize>, T> ImageTable<I, T> {
    pub fn new(images: Vec<(LumpName, T)>, placeholder: T) -> Self {
        let images = images.into_iter().chain([(LumpName::new("?MISSING"), placeholder)]);
        let (mut by_name, entries): (Vec<_>, Vec<_>) = (0..)
            .zip(images)
            .map(|(index, (name, image))| ((name, index), Entry { name, animation: None, image }))
            .unzip();
        by_name.sort_unstable();
        Self { entries: entries.into(), by_name, animations: Vec::new() }
    }

    /// Returns the first image called `name`.
    pub fn find_by_name(&self, name: LumpName) -> Option<I> {
        let &(found, index) = self.by_name.get(self.by_name.partition_point(|&(other, _)| other < name))?;
        (found == name).then(|| I::from(index as usize))
    }

    pub fn get_name(&self, id: I) -> LumpName {
        self.entries.get(id).unwrap_or_else(|| &self.entries[self.placeholder_id()]).name
    }

    /// The number of images, including the placeholder.
    pub fn image_count(&self) -> usize {
        self.entries.len()
    }

    pub fn placeholder_id(&self) -> I {
        I::from(self.entries.len() - 1)
    }

    #[inline]
    pub fn get(&self, id: I) -> &T {
        &self.entries.get(id).unwrap_or_else(|| &self.entries[self.placeholder_id()]).image
    }

    /// Returns the indices of the images whose names are in `start..=end`, sorted by name.
    pub fn find_name_range(&self, [start, end]: [LumpName; 2]) -> Vec<u32> {
        self.by_name
            .iter()
            .filter(|(name, _)| (start..=end).contains(name))
            .map(|&(_, index)| index)
            .collect()
    }

    /// Registers `animation`, which takes its frames from any earlier one. At most 65,536 may be added.
    pub fn add_animation(&mut self, animation: Animation) {
        for (frame_number, &frame) in (0..).zip(&animation.frames) {
            self.entries[I::from(frame as usize)].animation =
                Some((self.animations.len() as u16, frame_number));
        }
        self.animations.push(animation);
    }

    #[inline]
    pub fn get_animation_frame(&self, id: I, clock: AnimationClock) -> I {
        self.entries.get(id).and_then(|entry| entry.animation).map_or(
            id,
            |(animation_index, frame_number)| {
                let Animation { frames, tics_per_frame, phase } =
                    &self.animations[usize::from(animation_index)];
                let first_frame = frame_number + if clock.applies_phase { *phase } else { 0 };
                I::from(
                    frames[(first_frame + clock.elapsed_tics / *tics_per_frame) as usize % frames.len()]
                        as usize,
                )
            },
        )
    }
}
