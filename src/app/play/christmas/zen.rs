//! Zen's tree, and the choice of its board.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, BoardSize};

use super::playback::Playback;
use crate::app::drawing::views::{int, synced};
use crate::christmas::{GROWTH_A_TREE, ZenBoard};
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
    view.set_planted(int(progress.profile.trees_planted()));
    view.set_finished(int(progress.finished_trees()));
    view.set_coins_due(int(progress.tree_coins_due()));
}

/// The tree grows as the tiles are seen to reach it.
pub fn present_growth(window: &AppWindow, playback: &Playback, progress: &Progress) {
    let Some(zen) = progress.zen() else { return };
    let planted = progress.profile.trees_planted().saturating_mul(GROWTH_A_TREE);
    let growth = zen.growth_at(playback.tally()).saturating_sub(planted).min(GROWTH_A_TREE);
    window.global::<ui::Zen>().set_growth(growth as f32 / GROWTH_A_TREE as f32);
}
