//! A Christmas board in one of its modes.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Coaching, Sheet};

use super::board_view::{BoardView, is_playing};
use super::{chaos, present, topics, zen};
use crate::app::context::{Context, Next, Screen, Session};
use crate::app::services::audio::{Music, Sound};
use crate::christmas::Game;
use crate::progress::Progress;

/// Of playback: as a rule, and while the player is ahead of it.
const SPEEDS: (f32, f32) = (1.0, 2.0);
const CHAOS_SPEEDS: (f32, f32) = (1.4, 16.0);
/// The player only watches the Bonus Blast, which would otherwise last longer than ten seconds.
const CELEBRATION_SPEED: f32 = 1.7;
const SECONDS_BETWEEN_SAVES: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardMode {
    Level,
    Chaos,
    Zen,
}

pub struct BoardScreen {
    pub(super) view: BoardView,
    pub(super) mode: BoardMode,
    /// The defeat has been put aside, to look at the board and perhaps use a booster.
    pub(super) is_looking: bool,
}

impl BoardScreen {
    pub fn new(game: &Game, mode: BoardMode) -> Self {
        let mut view = BoardView::new(game);
        view.playback.has_tree = mode == BoardMode::Zen;
        Self { view, mode, is_looking: false }
    }
}

impl Screen for BoardScreen {
    fn kind(&self) -> ui::Screen {
        match self.mode {
            BoardMode::Level => ui::Screen::Board,
            BoardMode::Chaos => ui::Screen::Chaos,
            BoardMode::Zen => ui::Screen::Zen,
        }
    }

    /// A campaign's changes with each level.
    fn music(&self, context: &Context) -> Music {
        match self.mode {
            BoardMode::Level => [Music::Christmas1, Music::Christmas2]
                [context.level_index().unwrap_or_default() % 2],
            BoardMode::Chaos => Music::Chaos,
            BoardMode::Zen => context.audio.playlist.current(),
        }
    }

    fn present(&self, window: &AppWindow, context: &Context, has_dialog: bool) {
        present::present(window, &self.view, context, !has_dialog && !context.is_away);
        window.global::<ui::Play>().set_is_looking(self.is_looking);
        match self.mode {
            BoardMode::Level => {}
            BoardMode::Chaos => chaos::present(window, &context.progress),
            BoardMode::Zen => zen::present(window, &context.progress),
        }
    }

    fn back(&mut self, _: &mut Context) -> Next {
        // Once the looking is over, the defeat comes back by itself.
        let is_done = self.view.back() || std::mem::take(&mut self.is_looking);
        if is_done { Next::Stay } else { Next::Open(Sheet::Pause) }
    }

    fn proceed(&mut self, context: &mut Context) -> Next {
        let progress = &mut context.progress;
        self.view.play_queued(progress);
        self.is_looking &= progress.reward().is_none();
        let has_shown_the_end =
            !self.view.playback.is_busy() && !is_playing(progress) && !self.is_looking;
        match self.mode {
            BoardMode::Level if has_shown_the_end => {
                Next::Open(if progress.reward().is_some() { Sheet::Victory } else { Sheet::Defeat })
            }
            BoardMode::Level => {
                let lessons = progress.christmas_attempt().map(topics::lessons).unwrap_or_default();
                context.introduce(lessons)
            }
            BoardMode::Chaos if has_shown_the_end => Next::Open(Sheet::Scores),
            BoardMode::Zen if progress.tree_coins_due() > 0 && !self.view.playback.is_busy() => {
                Next::Open(Sheet::Tree)
            }
            BoardMode::Chaos | BoardMode::Zen => Next::Stay,
        }
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(self)
    }

    fn session_mut(&mut self) -> Option<&mut dyn Session> {
        Some(self)
    }
}

impl Session for BoardScreen {
    fn present_motion(&self, window: &AppWindow, context: &Context) {
        present::present_motion(window, &self.view.playback, &context.progress);
        zen::present_growth(window, &self.view.playback, &context.progress);
    }

    fn is_moving(&self) -> bool {
        self.view.playback.is_moving()
    }

    fn advance(&mut self, seconds: f32) -> bool {
        let was_busy = self.view.playback.is_busy();
        let (usual, catching_up) =
            if self.mode == BoardMode::Chaos { CHAOS_SPEEDS } else { SPEEDS };
        let speed = if self.view.playback.is_celebrating() {
            CELEBRATION_SPEED
        } else if self.view.has_queued_move() {
            catching_up
        } else {
            usual
        };
        self.view.playback.advance(seconds * speed);
        was_busy && !self.view.playback.is_busy()
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        self.view.playback.take_sounds()
    }

    fn cancel_input(&mut self) {
        self.view.cancel_input();
    }

    fn is_aiming(&self) -> bool {
        self.view.aimed.is_some()
    }

    fn retry(&self, context: &mut Context) -> Next {
        match self.mode {
            // By way of the briefing, for its boosters.
            BoardMode::Level => context.next_try().map(Next::Brief).into(),
            BoardMode::Chaos => chaos::start(context),
            BoardMode::Zen => Next::Stay,
        }
    }

    fn play_on(&mut self, progress: &mut Progress) -> bool {
        let (Some(before), mut events) = (progress.board_game().cloned(), Vec::new()) else {
            return false;
        };
        let is_bought = progress.extend(&mut events).is_ok();
        if is_bought {
            self.view.playback.perform(&before, &events);
        }
        is_bought
    }

    fn is_timed(&self, progress: &Progress) -> bool {
        is_playing(progress)
            && progress.board_game().is_some_and(|it| it.budget().left().is_timed())
    }

    /// A level's clock waits for a cascade. That of Chaos waits only while a swap does.
    fn wants_clock(&self, progress: &Progress) -> bool {
        let must_wait = match self.mode {
            BoardMode::Level | BoardMode::Zen => self.view.playback.is_busy(),
            BoardMode::Chaos => self.view.has_queued_move(),
        };
        self.is_timed(progress) && !must_wait
    }

    fn tick(&mut self, millis: u32, progress: &mut Progress) -> bool {
        let period = |progress: &Progress| {
            let seconds = progress.board_game().map(|game| game.budget().left().amount());
            seconds.map(|seconds| seconds.div_ceil(SECONDS_BETWEEN_SAVES))
        };
        let before = period(progress);
        progress.pass_time(millis);
        period(progress) != before
    }

    fn coaching(&self, progress: &Progress, level_index: usize) -> Option<Coaching> {
        topics::coach(&self.view, progress, level_index)
    }
}
