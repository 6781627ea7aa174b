//! The screens that lead to a game.

mod codex;
mod home;
mod map;
mod menu;

use tinsel_traffic_ui::AppWindow;

use self::codex::CodexScreen;
pub use self::home::HomeScreen;
use self::map::MapScreen;
use self::menu::MenuScreen;
use super::context::{Context, Route, Screen, Updater};
use super::play;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    codex::connect(window, updater);
    home::connect(window, updater);
    map::connect(window, updater);
    menu::connect(window, updater);
}

/// `None` for the game in play if there is none.
pub fn open(route: Route, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Home => Box::new(HomeScreen),
        Route::Menu => Box::new(MenuScreen),
        Route::Map(arrival) => Box::new(MapScreen { arrival }),
        Route::Codex { is_choosing } => Box::new(CodexScreen::new(context.campaign(), is_choosing)),
        Route::Game => {
            let (game, screen) = play::open(context)?;
            context.game = game;
            screen
        }
    })
}
