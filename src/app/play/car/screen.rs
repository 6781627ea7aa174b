//! One lot or two, and the mode that is played on them. A `side` is a lot's number, which only in
//! Battle is not zero.

use slint::LogicalPosition;
use tinsel_traffic_ui::{self as ui, AppWindow, Coaching, Sheet};

use super::lot_view::{Hand, LotView};
use super::{present, topics};
use crate::any_level::GameId;
use crate::app::context::{Context, Next, Screen, Session};
use crate::app::services::audio::{Music, Sound};
use crate::car::{Move, Spot};
use crate::platform::{Phase, Touch};
use crate::progress::{Progress, district_of};

pub struct CarScreen {
    pub(super) lots: Vec<LotView>,
    pub(super) mode: Box<dyn Mode>,
}

/// What differs from one mode to another. See [`Screen`] and [`Session`] for the methods that they share.
pub(super) trait Mode {
    fn kind(&self) -> ui::Screen;

    /// By name. It decides which district the lot stands in.
    fn blueprint<'a>(&self, progress: &'a Progress) -> Option<&'a str>;

    fn music(&self, context: &Context) -> Music;

    fn present(&self, window: &AppWindow, lots: &[LotView], context: &Context);

    fn present_motion(&self, _: &AppWindow, _: &[LotView], _: &Progress) {}

    /// Whether it is for a person to move there.
    fn takes_input(&self, lots: &[LotView], side: usize, progress: &Progress) -> bool;

    fn play(&self, lots: &mut [LotView], side: usize, chosen: Move, progress: &mut Progress);

    fn proceed(&mut self, lots: &mut [LotView], context: &mut Context) -> Next;

    fn retry(&self, context: &mut Context) -> Next;

    fn play_on(&self, _: &mut [LotView], _: &mut Progress) -> bool {
        false
    }

    fn is_timed(&self, _: &Progress) -> bool {
        false
    }

    fn wants_clock(&self, _: &[LotView], _: &Progress) -> bool {
        false
    }

    fn tick(&mut self, _: &mut [LotView], _millis: u32, _: &mut Progress) -> bool {
        false
    }

    /// Both sides play at once, and time counts throughout.
    fn is_race(&self) -> bool {
        false
    }
}

impl CarScreen {
    /// `None` unless it is for a person to move there.
    pub(super) fn playable_lot(
        &mut self,
        side: usize,
        progress: &Progress,
    ) -> Option<&mut LotView> {
        let takes_input = self.mode.takes_input(&self.lots, side, progress);
        self.lots.get_mut(side).filter(|_| takes_input)
    }

    /// Plays the cell that `pick` returns, if it returns one.
    pub(super) fn choose(
        &mut self,
        side: usize,
        progress: &mut Progress,
        pick: impl FnOnce(&mut LotView) -> Option<Spot>,
    ) {
        let Some(lot) = self.playable_lot(side, progress) else { return };
        if let Some(spot) = pick(lot) {
            let chosen = lot.choose(spot);
            self.mode.play(&mut self.lots, side, chosen, progress);
        }
    }

    /// The place is in cells from the lot's top left corner on the screen.
    pub(super) fn point(
        &mut self,
        side: usize,
        hand: Hand,
        phase: Phase,
        (x, y): (f32, f32),
        progress: &mut Progress,
    ) {
        self.choose(side, progress, |lot| {
            let (x, y) = lot.flip().place(x, y);
            match phase {
                Phase::Down => lot.press(hand, x, y),
                Phase::Moved => lot.slide(hand, x, y),
                Phase::Cancelled => _ = lot.lift(hand),
                Phase::Up => {
                    lot.slide(hand, x, y);
                    return lot.lift(hand);
                }
            }
            None
        });
    }
}

impl Screen for CarScreen {
    fn kind(&self) -> ui::Screen {
        self.mode.kind()
    }

    fn music(&self, context: &Context) -> Music {
        self.mode.music(context)
    }

    fn present(&self, window: &AppWindow, context: &Context, _: bool) {
        let blueprint = self.mode.blueprint(&context.progress);
        present::present(
            window,
            &self.lots,
            district_of(context.campaign_of(GameId::Car), blueprint),
        );
        self.mode.present(window, &self.lots, context);
    }

    fn back(&mut self, _: &mut Context) -> Next {
        match self.lots.iter_mut().find(|lot| lot.is_towing) {
            Some(lot) => {
                lot.is_towing = false;
                Next::Stay
            }
            None => Next::Open(Sheet::Pause),
        }
    }

    fn proceed(&mut self, context: &mut Context) -> Next {
        self.mode.proceed(&mut self.lots, context)
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(self)
    }

    fn session_mut(&mut self) -> Option<&mut dyn Session> {
        Some(self)
    }
}

impl Session for CarScreen {
    fn present_motion(&self, window: &AppWindow, context: &Context) {
        present::present_motion(window, &self.lots);
        self.mode.present_motion(window, &self.lots, &context.progress);
    }

    fn is_moving(&self) -> bool {
        self.lots.iter().any(|lot| lot.playback.is_moving())
    }

    fn advance(&mut self, seconds: f32) -> bool {
        let mut has_any_come_to_rest = false;
        for lot in &mut self.lots {
            has_any_come_to_rest |= lot.advance(seconds);
        }
        has_any_come_to_rest
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        self.lots.iter_mut().flat_map(|lot| lot.playback.take_sounds()).collect()
    }

    fn cancel_input(&mut self) {
        for lot in &mut self.lots {
            lot.cancel_input();
            lot.advice.withdraw_wish();
        }
    }

    fn is_aiming(&self) -> bool {
        self.lots.iter().any(LotView::is_aiming)
    }

    fn retry(&self, context: &mut Context) -> Next {
        self.mode.retry(context)
    }

    fn play_on(&mut self, progress: &mut Progress) -> bool {
        self.mode.play_on(&mut self.lots, progress)
    }

    fn is_timed(&self, progress: &Progress) -> bool {
        self.mode.is_timed(progress)
    }

    fn wants_clock(&self, progress: &Progress) -> bool {
        self.mode.wants_clock(&self.lots, progress)
    }

    fn tick(&mut self, millis: u32, progress: &mut Progress) -> bool {
        self.mode.tick(&mut self.lots, millis, progress)
    }

    fn coaching(&self, progress: &Progress, level_index: usize) -> Option<Coaching> {
        topics::coach(progress.car_attempt()?.game(), &self.lots[0], level_index)
    }

    fn takes_every_finger(&self) -> bool {
        self.mode.is_race()
    }

    fn lot_under(&self, position: LogicalPosition) -> Option<usize> {
        self.lots.iter().position(|lot| lot.is_under(position))
    }

    fn touch_lot(&mut self, side: usize, touch: Touch, progress: &mut Progress) {
        if let Some(place) = self.lots.get(side).map(|lot| lot.in_cells(touch.position)) {
            self.point(side, Some(touch.finger), touch.phase, place, progress);
        }
    }
}
