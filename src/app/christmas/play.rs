//! The board, and the bars that a level has round it.

use slint::{ComponentHandle, SharedString};
use tinsel_traffic_ui::{AppWindow, Flyer, Heading, Mark, MarkKind, Play, Sheet, SpriteView};

use super::choreography::centre;
use super::looks::{self, PIECE_SPAN, RIBBON_SPRITE, SPRITE_SPAN, TIED_TINT};
use super::stage::Stage;
use super::table::Table;
use super::{frame, topics};
use crate::app::effects::{effect_views, floater_views};
use crate::app::motion::Pose;
use crate::app::place::Place;
use crate::app::shop::{booster_of, booster_view};
use crate::app::state::{Shared, State, handler};
use crate::app::views::{int, limit_view, score_text, sprite_view, synced};
use crate::christmas::{Cell, Direction, Game, Goal, Limit, Piece};
use crate::progress::{Attempt, Booster, Progress};

const VAULT: [Booster; 3] = [Booster::Hammer, Booster::Sleigh, Booster::Frost];

pub fn connect(window: &AppWindow, shared: &Shared) {
    let play = window.global::<Play>();
    play.on_dragged(handler!(shared.animate, |state, x, y| {
        state.at_table(|table, _| table.drag(x, y)) == Some(true)
    }));
    play.on_pressed(handler!(shared.update, |state, x, y| {
        state.at_table(|table, _| table.press(x, y));
    }));
    play.on_released(handler!(shared.update, |state| {
        state.at_table(|table, _| table.release());
    }));
    play.on_cancelled(handler!(shared.update, |state| {
        state.at_table(|table, _| table.cancel_press());
    }));
    play.on_steered(handler!(shared.update, |state, heading| {
        state.at_table(|table, _| table.steer(direction_of(heading)));
    }));
    play.on_cell_chosen(handler!(shared.update, |state, column, row| {
        let cell = Cell::new(column as usize, row as usize);
        state.at_table(|table, _| table.choose(cell));
    }));
    play.on_explain(handler!(shared.update, |state, is_by_key| {
        let table = state.table().filter(|table| !table.stage.is_busy());
        state.explain(table.and_then(|it| topics::card(it.stage.board(), it.held(is_by_key)?)));
    }));
    play.on_hint_due(handler!(shared.update, |state| {
        state.at_table(Table::show_hint);
    }));
    play.on_toggle_booster(handler!(shared.update, |state, kind| {
        state.toggle_booster(booster_of(kind));
    }));
    play.on_skip(handler!(shared.update, |state| {
        state.at_table(|table, _| table.stage.skip());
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

pub fn present(window: &AppWindow, state: &State) {
    let Some(table) = state.table() else { return };
    let (play, profile, board) =
        (window.global::<Play>(), &state.progress.profile, table.stage.board());
    let vault = VAULT.map(|booster| booster_view(booster, profile, table.aimed == Some(booster)));
    play.set_vault(synced(play.get_vault(), vault));
    play.set_is_aiming(table.aimed.is_some());
    if let Some(booster) = table.aimed {
        play.set_aimed(booster_view(booster, profile, true).kind);
    }

    play.set_columns(int(board.width()));
    play.set_rows(int(board.height()));
    play.set_frame(table.frame.clone());
    play.set_frame_margin(frame::MARGIN);
    play.set_cells(synced(
        play.get_cells(),
        board.cells().iter().map(|cell| looks::cell_view(board, cell)),
    ));
    play.set_cursor(looks::cell_view(board, table.cursor));

    let hint = table.hint.filter(|_| profile.settings.hints && table.aimed.is_none());
    let hinted = hint
        .into_iter()
        .flat_map(|swap| [swap.from, swap.to])
        .map(|cell| mark(MarkKind::Hinted, cell));
    let marks = hinted.chain(table.selected.map(|cell| mark(MarkKind::Selected, cell)));
    play.set_marks(synced(play.get_marks(), marks));

    let is_undecided = table.hint.is_none() && table.aimed.is_none() && table.selected.is_none();
    let awaits_move =
        state.sheets.is_empty() && !state.is_away && table.awaits_move(&state.progress);
    play.set_wants_hint(profile.settings.hints && is_undecided && awaits_move);
}

fn mark(kind: MarkKind, cell: Cell) -> Mark {
    Mark { kind, column: int(cell.column()), row: int(cell.row()) }
}

/// The parts that can change from one frame to the next.
pub fn present_motion(window: &AppWindow, state: &State) {
    let (Some(Table { stage, .. }), Some(game)) = (state.table(), state.progress.board_game())
    else {
        return;
    };
    let play = window.global::<Play>();
    if let Some(level) = state.progress.attempt().map(Attempt::level) {
        let left_to_do = |(goal, wanted): (Goal, u64)| {
            looks::goal_view(level, goal, wanted.saturating_sub(stage.tally()[goal]))
        };
        play.set_goals(synced(play.get_goals(), game.goals().iter().map(left_to_do)));
    }
    present_counters(&play, stage, game);
    present_sprites(&play, stage);
    play.set_banner(stage.banner());
    play.set_is_celebrating(stage.is_celebrating());
}

fn present_counters(play: &Play<'_>, stage: &Stage, game: &Game) {
    play.set_score(int(stage.tally()[Goal::Score]));
    play.set_score_text(score_text(stage.tally()[Goal::Score]));
    let left = game.budget().after_bonus_moves(stage.bonus_moves()).left();
    play.set_left(limit_view(left));
    play.set_is_running_low(
        stage.bonus_moves() == 0 && matches!(left, Limit::Moves(..=5) | Limit::Seconds(..=10)),
    );
}

fn present_sprites(play: &Play<'_>, stage: &Stage) {
    let (script, now, board) = (stage.script(), stage.now(), stage.board());

    let pieces = script.pieces.iter().filter_map(|track| {
        let pose = track.pose_at(now)?;
        let entered =
            track.look.enters_at.map_or(1.0, |edge| ((pose.y - edge + 0.25) / 0.6).min(1.0));
        (entered > 0.0).then_some((track.look.piece, pose.faded(pose.opacity * entered)))
    });
    let pieces = pieces.flat_map(|(piece, pose)| {
        let tile = board_sprite(looks::piece_sprite(piece), pose, PIECE_SPAN);
        let layers = match piece {
            Piece::Ribboned(_) => {
                let ribbon = board_sprite(RIBBON_SPRITE.into(), pose.moved(0.0, 0.07), PIECE_SPAN);
                [Some(SpriteView { tint: TIED_TINT, ..tile }), Some(ribbon)]
            }
            _ => [Some(tile), None],
        };
        layers.into_iter().flatten()
    });
    play.set_pieces(synced(play.get_pieces(), pieces));

    let cover = |cell: Cell| {
        Some(board_sprite(looks::cover_sprite(board, cell)?.into(), centre(cell), SPRITE_SPAN))
    };
    play.set_covers(synced(
        play.get_covers(),
        (board.iced() | board.blocked()).iter().filter_map(cover),
    ));

    play.set_effects(synced(play.get_effects(), effect_views(&script.effects, now)));
    play.set_floaters(synced(play.get_floaters(), floater_views(&script.floaters, now)));

    let flyers = script.flyers.iter().filter_map(|track| {
        let Pose { x, y, .. } = track.pose_at(now)?;
        Some(Flyer { goal: looks::goal_kind(track.look), x, y, progress: track.progress_at(now)? })
    });
    play.set_flyers(synced(play.get_flyers(), flyers));
}

fn board_sprite(name: SharedString, pose: Pose, span: f32) -> SpriteView {
    SpriteView {
        detail: span,
        ..sprite_view(name, pose.stretched(pose.width * span, pose.height * span))
    }
}

impl State {
    fn table(&self) -> Option<&Table> {
        if let Place::Table(table) = &self.place { Some(table) } else { None }
    }

    fn at_table<R>(&mut self, act: impl FnOnce(&mut Table, &mut Progress) -> R) -> Option<R> {
        if let Place::Table(table) = &mut self.place {
            Some(act(table, &mut self.progress))
        } else {
            None
        }
    }

    fn toggle_booster(&mut self, booster: Booster) {
        if self.progress.profile.stock(booster) == 0 {
            self.open(Sheet::Shop);
        } else {
            self.at_table(|table, _| table.toggle_aim(booster));
        }
    }
}
