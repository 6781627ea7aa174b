//! The screens that lead to a game.

mod calendar;
mod codex;
mod forest;
mod home;
mod map;
mod menu;
mod trophies;
mod world;

use tinsel_traffic_ui::AppWindow;

use self::calendar::CalendarScreen;
use self::codex::CodexScreen;
use self::forest::ForestScreen;
pub use self::home::HomeScreen;
use self::map::MapScreen;
use self::menu::MenuScreen;
use self::trophies::TrophiesScreen;
use self::world::WorldScreen;
use super::context::{Context, Route, Screen, Updater};
use super::play;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    calendar::connect(window, updater);
    trophies::connect(window, updater);
    world::connect(window, updater);
    codex::connect(window, updater);
    forest::connect(window, updater);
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
        Route::World { builds_on_arrival } => {
            Box::new(WorldScreen::new(context, builds_on_arrival))
        }
        Route::Forest => Box::new(ForestScreen),
        Route::Calendar => Box::new(CalendarScreen::default()),
        Route::Trophies => Box::new(TrophiesScreen::new(context)),
        Route::Codex { is_choosing } => Box::new(CodexScreen::new(context.campaign(), is_choosing)),
        Route::Game => {
            let (game, screen) = play::open(context)?;
            context.game = game;
            screen
        }
    })
}
