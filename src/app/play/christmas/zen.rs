//! Zen's tree, and the choice of its board.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, BoardSize};

use crate::app::drawing::views::{int, synced};
use crate::christmas::ZenBoard;
use crate::progress::Progress;

pub fn present(window: &AppWindow, progress: &Progress) {
    let (view, Some(zen)) = (window.global::<ui::Zen>(), progress.zen()) else { return };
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
