//! Sunday Drive, where one lot follows another with no dialog between.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Placement};

use super::advice::{self, hint_state};
use super::lot_view::LotView;
use super::rivals::mechanics_met;
use super::screen::{CarScreen, Mode};
use crate::app::context::{Context, Next, Route};
use crate::app::drawing::views::int;
use crate::app::services::audio::Music;
use crate::car::{Move, Outcome, SundayDrive};
use crate::progress::{Progress, blueprints};

struct DriveMode;

pub fn open(drive: &SundayDrive, placement: &Placement) -> CarScreen {
    let mut lot = LotView::new(drive.game().position(), placement.clone());
    lot.advice.line = drive.level().solution().unwrap_or_default().to_vec();
    CarScreen { lots: vec![lot], mode: Box::new(DriveMode) }
}

/// Or deals the very first lot.
pub fn resume(context: &mut Context) -> Next {
    if context.progress.return_to_sunday_drive() {
        return Next::Go(Route::Game);
    }
    deal_next(context);
    Next::Stay
}

fn deal_next(context: &mut Context) {
    let (cleared, mechanics) =
        (context.progress.sunday_lots_cleared(), mechanics_met(&context.progress.profile));
    context.start_job(
        move || SundayDrive::deal(blueprints(), &mechanics, cleared),
        |drive, _, context| {
            context.progress.start_sunday_drive(drive);
            Next::Go(Route::Game)
        },
    );
}

impl Mode for DriveMode {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Drive
    }

    fn blueprint<'a>(&self, progress: &'a Progress) -> Option<&'a str> {
        progress.sunday_drive()?.level().blueprint()
    }

    fn music(&self, _: &Context) -> Music {
        Music::City1
    }

    fn present(&self, window: &AppWindow, lots: &[LotView], context: &Context) {
        let Some(drive) = context.progress.sunday_drive() else { return };
        let view = window.global::<ui::CarLevel>();
        view.set_can_undo(drive.can_undo());
        view.set_has_move_to_undo(drive.can_undo());
        view.set_hint_state(hint_state(&lots[0], &context.progress));
        view.set_hint_price(int(context.progress.hint_price()));
        window.global::<ui::Menu>().set_lots_cleared(int(drive.cleared()));
    }

    fn takes_input(&self, _: &[LotView], _: usize, _: &Progress) -> bool {
        true
    }

    fn play(&self, lots: &mut [LotView], _: usize, chosen: Move, progress: &mut Progress) {
        let (Some(drive), mut events) = (progress.sunday_drive_mut(), Vec::new()) else { return };
        // A bump is refused, and shown all the same.
        if drive.play(chosen, &mut |it| events.push(it)).is_ok() || !events.is_empty() {
            lots[0].show(drive.game().position(), &events);
        }
    }

    fn proceed(&mut self, lots: &mut [LotView], context: &mut Context) -> Next {
        match lots[0].position.outcome() {
            Outcome::Playing => advice::proceed(&lots[0], context),
            Outcome::Won if lots[0].has_shown_the_end() && !context.has_job() => deal_next(context),
            Outcome::Won => {}
            Outcome::Lost(_) => lots[0].advice.prospect = advice::Prospect::Lost,
        }
        Next::Stay
    }

    fn retry(&self, context: &mut Context) -> Next {
        if let Some(drive) = context.progress.sunday_drive_mut() {
            drive.restart();
        }
        Next::Go(Route::Game)
    }
}
