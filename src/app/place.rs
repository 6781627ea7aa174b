//! Where the player is, and what all the places with a game in them have in common.

use tinsel_traffic_ui::{Screen, Sheet};

use super::car::{Arena, Lots, Relay, Solo};
use super::christmas::Table;
use super::codex::Codex;
use super::sound::Sound;
use crate::progress::Progress;

pub enum Place {
    Home,
    /// A game's modes.
    Menu,
    /// Opens on level `arrival`, and its guide may walk on from there.
    Map {
        arrival: usize,
        walks_on: bool,
    },
    Codex(Codex),
    /// A Christmas board, in any mode.
    Table(Box<Table>),
    Solo(Box<Solo>),
    Sprint(Box<Relay>),
    Battle(Box<Arena>),
}

/// A game as it is shown and handled.
pub trait Playback {
    fn is_moving(&self) -> bool;

    /// Moves playback on, and says whether that calls for a full update.
    fn advance(&mut self, seconds: f32) -> bool;

    /// The effects that have come due since it was last asked.
    fn take_sounds(&mut self) -> Vec<Sound>;

    /// Drops whatever the player was in the middle of.
    fn let_go(&mut self);

    /// Says whether there was anything here for Back to undo.
    fn back(&mut self) -> bool;
}

/// What its mode adds to that: an end, and perhaps a clock.
pub trait Playing: Playback {
    /// Does whatever was waiting for playback. Once the game is over and all of it has been seen,
    /// returns the dialog that has its result.
    fn proceed(&mut self, progress: &mut Progress) -> Option<Sheet>;

    /// Buys a way on after a defeat, and says whether that worked.
    fn extend(&mut self, _: &mut Progress) -> bool {
        false
    }

    /// Whether time costs the player anything, so that leaving must pause the game.
    fn is_timed(&self, _: &Progress) -> bool {
        false
    }

    fn wants_clock(&self, _: &Progress) -> bool {
        false
    }

    /// Runs the clock, and says whether that calls for a full update.
    fn tick(&mut self, _millis: u32, _: &mut Progress) -> bool {
        false
    }
}

impl Place {
    pub fn screen(&self, progress: &Progress) -> Screen {
        match self {
            Self::Home => Screen::Home,
            Self::Menu => Screen::Menu,
            Self::Map { .. } => Screen::Map,
            Self::Codex(_) => Screen::Codex,
            Self::Table(_) if progress.zen().is_some() => Screen::Zen,
            Self::Table(_) if progress.run().is_some() => Screen::Chaos,
            Self::Table(_) => Screen::Board,
            Self::Solo(_) => Screen::Lot,
            Self::Sprint(_) => Screen::Sprint,
            Self::Battle(_) => Screen::Battle,
        }
    }

    pub fn playing(&self) -> Option<&dyn Playing> {
        match self {
            Self::Table(table) => Some(&**table),
            Self::Solo(solo) => Some(&**solo),
            Self::Sprint(relay) => Some(&**relay),
            Self::Battle(arena) => Some(&**arena),
            _ => None,
        }
    }

    pub fn playing_mut(&mut self) -> Option<&mut dyn Playing> {
        match self {
            Self::Table(table) => Some(&mut **table),
            Self::Solo(solo) => Some(&mut **solo),
            Self::Sprint(relay) => Some(&mut **relay),
            Self::Battle(arena) => Some(&mut **arena),
            _ => None,
        }
    }

    pub fn lots(&self) -> Option<&dyn Lots> {
        match self {
            Self::Solo(solo) => Some(&**solo),
            Self::Sprint(relay) => Some(&**relay),
            Self::Battle(arena) => Some(&**arena),
            _ => None,
        }
    }

    pub fn lots_mut(&mut self) -> Option<&mut dyn Lots> {
        match self {
            Self::Solo(solo) => Some(&mut **solo),
            Self::Sprint(relay) => Some(&mut **relay),
            Self::Battle(arena) => Some(&mut **arena),
            _ => None,
        }
    }
}
