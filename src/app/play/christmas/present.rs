//! The board, and the bars that a level has round it.

use slint::{ComponentHandle, SharedString};
use tinsel_traffic_ui::{AppWindow, BoosterView, Flyer, Mark, MarkKind, Play, SpriteView};

use super::board_view::BoardView;
use super::frame;
use super::hazard_looks::{RIBBON_SPRITE, badge_sprite};
use super::looks::{self, PIECE_SPAN, SPRITE_SPAN, TIED_TINT, centre};
use super::playback::Playback;
use crate::any_level::GameId;
use crate::app::context::Context;
use crate::app::drawing::boosters::booster_view;
use crate::app::drawing::effects::{effect_views, floater_views};
use crate::app::drawing::motion::Pose;
use crate::app::drawing::paints::tone;
use crate::app::drawing::views::{int, limit_view, score_text, sprite_view, synced};
use crate::christmas::{Cell, Game, Goal, Limit, Outcome, Piece};
use crate::progress::{Booster, ChristmasAttempt, Progress};

const VAULT: [Booster; 3] = [Booster::Hammer, Booster::Sleigh, Booster::Frost];

/// `is_watched` unless a dialog covers it or the app is in the background.
pub fn present(window: &AppWindow, view: &BoardView, context: &Context, is_watched: bool) {
    let progress = &context.progress;
    let (play, profile, board) =
        (window.global::<Play>(), &progress.profile, view.playback.board());
    let free = progress.christmas_attempt().and_then(ChristmasAttempt::free_booster);
    let vault = VAULT.map(|booster| BoosterView {
        is_free: free == Some(booster),
        opens_at: context.level_that_opens(booster).map_or(0, |index| int(index + 1)),
        ..booster_view(booster, profile, view.aimed == Some(booster))
    });
    play.set_vault(synced(play.get_vault(), vault));
    play.set_is_aiming(view.aimed.is_some());
    play.set_is_aiming_again(view.is_aiming_again);
    if let Some(booster) = view.aimed {
        play.set_aimed(booster_view(booster, profile, true).kind);
    }

    play.set_columns(int(board.width()));
    play.set_rows(int(board.height()));
    let paint = tone(profile.paint(GameId::Christmas));
    play.set_frame(view.frame.get_or_init(|| frame::draw(board, &paint)).clone());
    play.set_frame_margin(frame::MARGIN);
    play.set_cells(synced(
        play.get_cells(),
        board.cells().iter().map(|cell| looks::cell_view(board, cell)),
    ));
    play.set_cursor(looks::cell_view(board, view.cursor));

    let hint = view.hint.filter(|_| profile.settings.hints && view.aimed.is_none());
    let hinted = hint
        .into_iter()
        .flat_map(|swap| [swap.from, swap.to])
        .map(|cell| mark(MarkKind::Hinted, cell));
    let selected = view.selected.into_iter().chain(view.waiting_targets());
    let marks = hinted.chain(selected.map(|cell| mark(MarkKind::Selected, cell)));
    play.set_marks(synced(play.get_marks(), marks));

    let is_undecided = view.hint.is_none() && view.aimed.is_none() && view.selected.is_none();
    let awaits_move = is_watched && view.awaits_move(progress);
    play.set_wants_hint(profile.settings.hints && is_undecided && awaits_move);
}

fn mark(kind: MarkKind, cell: Cell) -> Mark {
    Mark { kind, column: int(cell.column()), row: int(cell.row()) }
}

/// The parts that can change from one frame to the next.
pub fn present_motion(window: &AppWindow, playback: &Playback, progress: &Progress) {
    let Some(game) = progress.board_game() else { return };
    let play = window.global::<Play>();
    if let Some(level) = progress.christmas_attempt().map(ChristmasAttempt::level) {
        let left_to_do = |(goal, wanted): (Goal, u64)| {
            looks::goal_view(level, goal, wanted.saturating_sub(playback.tally()[goal]))
        };
        play.set_goals(synced(play.get_goals(), game.goals().iter().map(left_to_do)));
    }
    present_counters(&play, playback, game);
    present_sprites(&play, playback);
    play.set_kick(playback.script().kick_at(playback.now()));
    play.set_banner(playback.banner());
    play.set_is_celebrating(playback.is_celebrating());
}

fn present_counters(play: &Play<'_>, playback: &Playback, game: &Game) {
    play.set_score(int(playback.tally()[Goal::Score]));
    play.set_score_text(score_text(playback.tally()[Goal::Score]));
    let left = game.budget().after_bonus_moves(playback.bonus_moves()).left();
    play.set_left(limit_view(left));
    play.set_is_running_low(
        game.outcome() != Outcome::Won
            && matches!(left, Limit::Moves(..=5) | Limit::Seconds(..=10)),
    );
}

fn present_sprites(play: &Play<'_>, playback: &Playback) {
    let (script, now, board) = (playback.script(), playback.now(), playback.board());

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
                // Low and flat, so that a special shows above it.
                let low = pose.moved(0.0, 0.15).stretched(pose.width, pose.height * 0.8);
                let ribbon = board_sprite(RIBBON_SPRITE.into(), low, PIECE_SPAN);
                [Some(SpriteView { tint: TIED_TINT, ..tile }), Some(ribbon)]
            }
            Piece::Tile(_) | Piece::Present => [Some(tile), None],
        };
        layers.into_iter().flatten()
    });
    play.set_pieces(synced(play.get_pieces(), pieces));

    let cover = |cell: Cell| {
        let mut motions = script.obstacles.iter().filter(|track| track.look == cell);
        let pose = motions.find_map(|track| track.pose_at(now)).unwrap_or(centre(cell));
        let layers =
            [looks::cover_sprite(board, cell), board.obstacle(cell).and_then(badge_sprite)];
        layers.into_iter().flatten().map(move |name| board_sprite(name.into(), pose, SPRITE_SPAN))
    };
    let furnishings = playback.furnishings();
    let covers = (board.iced() | board.blocked()).iter().flat_map(cover);
    play.set_covers(synced(
        play.get_covers(),
        covers.chain(furnishings.over_tiles.iter().cloned()),
    ));
    play.set_floor(synced(play.get_floor(), furnishings.under_tiles.iter().cloned()));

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
