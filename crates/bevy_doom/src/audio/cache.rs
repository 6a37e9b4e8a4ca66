//! Caches the decoded sounds of each set of WADs, for all games that use it.

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use bevy_kira_audio::AudioSource;
use doom_host::{AudioClip, AudioFileError, MusicLump, SoundLumpCache};
use doom_sim::{Content, INSTRUMENT_BANK_LUMP, LumpName, Warning};
use doom_synth::{Bank, Effect, Error};
use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

/// A cache for each [`Content`] that is in use.
#[derive(Resource, Default)]
pub struct SoundCaches(Vec<(Weak<Content>, SoundCache)>);

impl SoundCaches {
    pub fn get_or_insert(&mut self, content: &Arc<Content>) -> &mut SoundCache {
        let cached = self.0.iter().position(|(cached, _)| cached.as_ptr() == Arc::as_ptr(content));
        let index = cached.unwrap_or_else(|| {
            self.0.push((Arc::downgrade(content), SoundCache::default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    pub fn remove_unused(&mut self) {
        self.0.retain(|(content, _)| content.strong_count() > 0);
    }
}

/// Decodes each lump on first use, and logs one warning for each lump that cannot be played.
#[derive(Default)]
pub struct SoundCache {
    bank: SoundLumpCache<Bank>,
    songs: SoundLumpCache<MusicLump>,
    effects: SoundLumpCache<Handle<AudioSource>>,
}

impl SoundCache {
    pub fn get_effect(
        &mut self,
        content: &Content,
        lump: LumpName,
        sources: &mut Assets<AudioSource>,
    ) -> Option<Handle<AudioSource>> {
        let decode = |bytes: &[u8]| decode_effect(bytes).map(|source| sources.add(source));
        self.effects.get_or_decode(content, lump, decode, log_warning)
    }

    pub fn get_song(&mut self, content: &Content, lump: LumpName) -> Option<MusicLump> {
        self.songs.get_or_decode(content, lump, |bytes| MusicLump::parse_lump(lump, bytes), log_warning)
    }

    pub fn get_bank(&mut self, content: &Content) -> Bank {
        self.bank.get_or_decode(content, INSTRUMENT_BANK_LUMP, Bank::parse, log_warning).unwrap_or_default()
    }
}

/// Decodes an effect lump in DMX format, or else an audio file.
fn decode_effect(bytes: &[u8]) -> Result<AudioSource, AudioFileError> {
    let (sample_rate, frames) = match Effect::parse(bytes) {
        Ok(effect) => {
            (effect.sample_rate(), effect.samples().iter().copied().map(Frame::from_mono).collect())
        }
        Err(Error::WrongFormat(_)) => {
            let AudioClip { rate, frames } = AudioClip::decode_file(bytes)?;
            (rate.hz(), frames.into_iter().map(|[left, right]| Frame::new(left, right)).collect())
        }
        Err(error) => return Err(error.into()),
    };
    Ok(AudioSource { sound: StaticSoundData { sample_rate, frames, settings: default(), slice: None } })
}

fn log_warning(warning: Warning) {
    warn!("{warning}");
}
