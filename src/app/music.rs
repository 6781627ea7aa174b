//! Which music goes with where the player is.

use include_dir::{Dir, include_dir};
use tinsel_traffic_ui::Screen;

use super::state::State;
use crate::any_level::GameId;
use crate::platform::Speaker;

static TRACKS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/music");

pub struct Jukebox {
    speaker: Box<dyn Speaker>,
    playing: Option<&'static str>,
}

impl Jukebox {
    pub fn new(speaker: Box<dyn Speaker>) -> Self {
        Self { speaker, playing: None }
    }
}

impl State {
    pub fn choose_music(&mut self) {
        let wanted = (self.progress.profile.settings.music && !self.is_away).then(|| self.track());
        if std::mem::replace(&mut self.jukebox.playing, wanted) != wanted {
            let file = wanted.and_then(|name| TRACKS.get_file(format!("{name}.ogg")));
            self.jukebox.speaker.play_music(file.map(|file| file.contents()));
        }
    }

    /// Zen's changes with each tree, and a campaign's with each level.
    fn track(&self) -> &'static str {
        let level = self.level_index().unwrap_or_default();
        match self.place.screen(&self.progress) {
            Screen::Zen => ["zen-1", "zen-2"][self.progress.finished_trees() as usize % 2],
            Screen::Chaos => "chaos",
            Screen::Battle => "battle",
            Screen::Board => ["christmas-1", "christmas-2"][level % 2],
            Screen::Lot => ["city-1", "city-2"][level % 2],
            Screen::Sprint => "city-2",
            Screen::Home => "home",
            _ if self.game == GameId::Car => "city-1",
            _ => "home",
        }
    }
}
