//! Where to go next.

use slint::SharedString;
use tinsel_traffic_ui::{Ending, Sheet, Topic};

use crate::any_level::AnyLevel;
use crate::christmas::HeadStart;
use crate::progress::{Campaign, Origin};

pub enum Next {
    Stay,
    /// As `Stay`, but nothing has changed that need be saved or presented.
    Unchanged,
    /// Closes every dialog, so Back can never return to one.
    Go(Route),
    GoAndOpen(Route, Sheet),
    /// A dialog that needs no data.
    Open(Sheet),
    Brief(Briefing),
    Explain(Card),
    Tell(Story),
    /// Ends the game in play, but asks first if the player would lose anything.
    End(Ending),
    /// As `End`, once they have agreed.
    EndNow(Ending),
    CloseDialog,
    /// Another save has been merged in, and may have brought a game with it.
    ShowMergedGame,
    /// There is nowhere further back to go.
    Exit,
}

impl From<()> for Next {
    fn from((): ()) -> Self {
        Self::Stay
    }
}

impl From<Option<Next>> for Next {
    fn from(next: Option<Next>) -> Self {
        next.unwrap_or(Self::Stay)
    }
}

/// The menu, the map, the world and the calendar are those of the context's `game`.
#[derive(Clone, Copy)]
pub enum Route {
    Home,
    Menu,
    Map(Arrival),
    World {
        builds_on_arrival: bool,
    },
    Calendar,
    Trophies,
    Forest,
    /// `is_choosing` if a blueprint is being chosen for a Sprint.
    Codex {
        is_choosing: bool,
    },
    /// The game in play, if there is one.
    Game,
}

/// Where a map opens. Levels count from zero.
#[derive(Clone, Copy)]
pub enum Arrival {
    At(usize),
    /// After a first win, the guide walks on from that level to the next.
    WalkingOnFrom(usize),
    WhereItWasLeft,
}

/// A level that is about to be played.
#[derive(Clone)]
pub struct Briefing {
    pub level: AnyLevel,
    pub origin: Origin,
    pub head_start: HeadStart,
}

impl Briefing {
    pub fn new(level: AnyLevel, origin: Origin) -> Self {
        Self { level, origin, head_start: HeadStart::default() }
    }
}

/// A chapter's scene, in the context's `game`.
#[derive(Clone, Copy)]
pub struct Story {
    pub chapter: usize,
    /// It has been asked for on the map.
    pub is_replay: bool,
}

impl Story {
    /// Its name in saves.
    pub fn key(self, campaign: &Campaign) -> String {
        format!("story-{}", campaign.chapters()[self.chapter].id)
    }
}

/// What is new in a level, or what a held piece is.
pub struct Card {
    pub topics: Vec<Topic>,
    /// The piece that was held. Empty on a card for what is new.
    pub sprite: SharedString,
    /// The ids of the lessons that count as met once it is closed.
    pub lessons: Vec<&'static str>,
}

/// A topic that has a card when it is first met.
#[derive(Clone, Copy, PartialEq)]
pub struct Lesson {
    /// Its name in saves.
    pub id: &'static str,
    pub topic: Topic,
}
