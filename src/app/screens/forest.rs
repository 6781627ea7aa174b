//! The forest of the trees that Zen has finished.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Forest};

use crate::app::context::{Context, Next, Route, Screen, Updater, handler};
use crate::app::drawing::views::int;
use crate::app::services::audio::Music;

pub struct ForestScreen;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    window.global::<Forest>().on_open(handler!(updater, |_context| Next::Go(Route::Forest)));
}

impl Screen for ForestScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Forest
    }

    fn music(&self, context: &Context) -> Music {
        context.audio.playlist.current()
    }

    fn present(&self, window: &AppWindow, context: &Context, _: bool) {
        window.global::<Forest>().set_trees(int(context.progress.finished_trees()));
    }

    fn back(&mut self, context: &mut Context) -> Next {
        Next::Go(if context.progress.zen().is_some() { Route::Game } else { Route::Menu })
    }
}
