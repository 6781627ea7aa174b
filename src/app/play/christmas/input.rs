//! Taking the pointer, the keys and the buttons to the board.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Heading, Play, Sheet};

use super::screen::{BoardMode, BoardScreen};
use super::topics;
use crate::app::context::{Context, Next, Updater, handler};
use crate::app::drawing::boosters::booster_of;
use crate::christmas::{Cell, Direction, Zen, ZenBoard};

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let play = window.global::<Play>();
    play.on_dragged(handler!(updater, |board: BoardScreen, _context, x, y| {
        if board.view.drag(x, y) { Next::Stay } else { Next::Unchanged }
    }));
    play.on_pressed(handler!(updater, |board: BoardScreen, _context, x, y| board.view.press(x, y)));
    play.on_released(handler!(updater, |board: BoardScreen, _context| board.view.release()));
    play.on_cancelled(handler!(updater, |board: BoardScreen, _context| board.view.cancel_press()));
    play.on_steered(handler!(updater, |board: BoardScreen, _context, heading| {
        board.view.steer(direction_of(heading));
    }));
    play.on_cell_chosen(handler!(updater, |board: BoardScreen, _context, column, row| {
        board.view.choose(Cell::new(column as usize, row as usize));
    }));
    play.on_explain(handler!(updater, |board: BoardScreen, _context, is_by_key| explain(
        board, is_by_key
    )));
    play.on_hint_due(handler!(updater, |board: BoardScreen, context| board
        .view
        .show_hint(&context.progress)));
    play.on_toggle_booster(handler!(updater, |board: BoardScreen, context, kind| {
        if !context.progress.has_to_hand(booster_of(kind)) {
            return Next::Open(Sheet::Shop);
        }
        board.view.toggle_aim(booster_of(kind));
        Next::Stay
    }));
    play.on_skip(handler!(updater, |board: BoardScreen, _context| board.view.playback.skip()));
    play.on_look(handler!(updater, |board: BoardScreen, _context, is_looking| {
        board.is_looking = is_looking;
        if is_looking { Next::CloseDialog } else { Next::Stay }
    }));

    let zen = window.global::<ui::Zen>();
    zen.on_laid(handler!(updater, |board: BoardScreen, context, is_wide| {
        change_zen(board, context, |zen| zen.lay(is_wide));
    }));
    zen.on_choose_size(handler!(updater, |board: BoardScreen, context, index| {
        let (short_side, long_side) = ZenBoard::SIZES[index as usize];
        change_zen_board(board, context, |choice| ZenBoard { short_side, long_side, ..choice });
    }));
    zen.on_choose_colors(handler!(updater, |board: BoardScreen, context, colors| {
        change_zen_board(board, context, |choice| ZenBoard { colors: colors as usize, ..choice });
    }));
}

fn direction_of(heading: Heading) -> Direction {
    match heading {
        Heading::Left => Direction::Left,
        Heading::Right => Direction::Right,
        Heading::Up => Direction::Up,
        Heading::Down => Direction::Down,
    }
}

/// In Chaos a card would be a free pause.
fn explain(BoardScreen { view, mode, .. }: &BoardScreen, is_by_key: bool) -> Option<Next> {
    if *mode == BoardMode::Chaos || view.playback.is_busy() {
        return None;
    }
    topics::card(view.playback.board(), view.held(is_by_key)?).map(Next::Explain)
}

/// Shows the board afresh if `change` says that it has changed. Any dialog stays open.
fn change_zen(
    board: &mut BoardScreen,
    context: &mut Context,
    change: impl FnOnce(&mut Zen) -> bool,
) {
    if let Some(zen) = context.progress.zen_mut()
        && change(zen)
    {
        *board = BoardScreen::new(zen.game(), BoardMode::Zen);
    }
}

fn change_zen_board(
    board: &mut BoardScreen,
    context: &mut Context,
    change: impl FnOnce(ZenBoard) -> ZenBoard,
) {
    let seed = context.seed();
    change_zen(board, context, |zen| {
        let choice = change(zen.board());
        choice != zen.board() && zen.change_board(choice, seed).is_ok()
    });
}
