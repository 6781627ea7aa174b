//! Zen's music: tracks that end, in shuffled order.

use super::Music;
use crate::random::{Random, Stream};

/// Each with its length in whole seconds.
const TRACKS: [(Music, u32); 8] = [
    (Music::Zen1, 122),
    (Music::Zen2, 121),
    (Music::Zen3, 126),
    (Music::Zen4, 126),
    (Music::Zen5, 123),
    (Music::Zen6, 123),
    (Music::Zen7, 123),
    (Music::Zen8, 123),
];

pub struct Playlist {
    /// The last is playing. Never empty.
    queue: Vec<Music>,
    random: Random,
}

/// `None` for a track that loops.
pub fn seconds(music: Music) -> Option<u32> {
    TRACKS.into_iter().find(|&(it, _)| it == music).map(|(_, seconds)| seconds)
}

impl Playlist {
    pub fn new(seed: u64) -> Self {
        let mut playlist = Self { queue: Vec::new(), random: Random::new(seed, Stream::Cosmetic) };
        playlist.advance();
        playlist
    }

    pub fn current(&self) -> Music {
        self.queue[self.queue.len() - 1]
    }

    /// Every track is heard before any is heard again, and none follows itself.
    pub fn advance(&mut self) {
        let ended = self.queue.pop();
        if self.queue.is_empty() {
            self.queue = TRACKS.map(|(music, _)| music).into();
            self.random.shuffle(&mut self.queue);
            if self.queue.last() == ended.as_ref() {
                self.queue.reverse();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_round_has_every_track_once_and_none_follows_itself() {
        let mut playlist = Playlist::new(1);
        let mut next = || {
            let music = playlist.current();
            playlist.advance();
            music
        };
        let heard: Vec<Music> = (0..100 * TRACKS.len()).map(|_| next()).collect();
        assert!(heard.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(
            heard.chunks(TRACKS.len()).all(|round| TRACKS.iter().all(|(it, _)| round.contains(it)))
        );
        assert_ne!(heard[..TRACKS.len()], heard[TRACKS.len()..2 * TRACKS.len()]);
    }
}
