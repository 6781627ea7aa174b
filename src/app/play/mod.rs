//! The screens that have a game in them. A move changes the game at once, and playback catches up.

pub mod car;
pub mod christmas;

use tinsel_traffic_ui::AppWindow;

use super::context::{Context, Screen, Updater};
use crate::any_level::GameId;
use crate::progress::InPlay;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    christmas::connect(window, updater);
    car::connect(window, updater);
}

/// The screen for the game in play, and the game that it belongs to.
pub fn open(context: &Context) -> Option<(GameId, Box<dyn Screen>)> {
    use christmas::{BoardMode, BoardScreen};

    let (progress, placements) = (&context.progress, &context.lot_placements);
    let board = |mode| {
        Some((GameId::Christmas, Box::new(BoardScreen::new(progress.board_game()?, mode)) as _))
    };
    let lots = |screen| Some((GameId::Car, Box::new(screen) as _));
    match progress.in_play()? {
        InPlay::Christmas(_) => board(BoardMode::Level),
        InPlay::Chaos(_) => board(BoardMode::Chaos),
        InPlay::Zen => board(BoardMode::Zen),
        InPlay::Car(attempt) => lots(car::level::open(attempt, &placements[0])),
        InPlay::Drive => lots(car::sunday_drive::open(progress.sunday_drive()?, &placements[0])),
        InPlay::Sprint => lots(car::sprint::open(progress.sprint()?, &placements[0])),
        InPlay::Battle(fight) => lots(car::battle::open(fight, placements)),
    }
}
