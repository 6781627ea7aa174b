//! Zen's tree, and the choice of its board.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, BoardSize};

use super::Table;
use crate::app::place::Place;
use crate::app::state::{Shared, State, handler};
use crate::app::views::{int, synced};
use crate::christmas::{Zen, ZenBoard};

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Zen>();
    view.on_laid(handler!(shared.update, |state, is_wide| state.change_zen(|zen| zen.lay(is_wide))));
    view.on_choose_size(handler!(shared.update, |state, index| {
        let (short_side, long_side) = ZenBoard::SIZES[index as usize];
        state.change_board(|board| ZenBoard { short_side, long_side, ..board });
    }));
    view.on_choose_colors(handler!(shared.update, |state, colors| {
        state.change_board(|board| ZenBoard { colors: colors as usize, ..board });
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let (view, Some(zen)) = (window.global::<ui::Zen>(), state.progress.zen()) else { return };
    let board = zen.board();
    let sizes = ZenBoard::SIZES.map(|(short, long)| BoardSize {
        short_side: int(short),
        long_side: int(long),
        is_chosen: (short, long) == (board.short_side, board.long_side),
    });
    view.set_sizes(synced(view.get_sizes(), sizes));
    view.set_color_counts(synced(view.get_color_counts(), ZenBoard::COLORS.map(int)));
    view.set_color_count(int(board.colors));
    view.set_ornaments(int(zen.ornaments()));
}

impl State {
    /// Shows the board afresh if `change` says that it has changed. Any dialog stays open.
    fn change_zen(&mut self, change: impl FnOnce(&mut Zen) -> bool) {
        if let Some(zen) = self.progress.zen_mut()
            && change(zen)
        {
            self.place = Place::Table(Box::new(Table::new(zen.game(), false)));
        }
    }

    fn change_board(&mut self, change: impl FnOnce(ZenBoard) -> ZenBoard) {
        let seed = self.seed();
        self.change_zen(|zen| {
            let board = change(zen.board());
            board != zen.board() && zen.change_board(board, seed).is_ok()
        });
    }
}
