//! Everything that is going to be seen, and when.

use std::f32::consts::TAU;

use tinsel_traffic_ui::Banner;

use crate::app::drawing::effects::Effect;
use crate::app::drawing::motion::Track;
use crate::app::services::audio::Soundtrack;
use crate::christmas::{Board, Cell, Event, Goal, Piece};

const KICK_TIME: f32 = 0.4;

#[derive(Default)]
pub struct Script {
    pub pieces: Vec<Track<Actor>>,
    /// Obstacles that jolt or drive, each by the cell that it is then on.
    pub obstacles: Vec<Track<Cell>>,
    pub effects: Vec<Track<Effect>>,
    /// Points that float up from a clear.
    pub floaters: Vec<Track<i64>>,
    /// Goal items that fly to the objective bar. Only the screen knows where that is, so their
    /// tracks stay on the cell that they left.
    pub flyers: Vec<Track<Goal>>,
    pub sounds: Soundtrack,
    /// When each big blast jolts the board, and by how many cells.
    pub(super) kicks: Vec<(f32, f32)>,
    cues: Vec<(f32, Cue)>,
}

#[derive(Clone, Copy)]
pub struct Actor {
    pub piece: Piece,
    /// For a piece that drops in from outside: the top edge that it fades in across.
    pub enters_at: Option<f32>,
}

/// A change that happens at one moment.
pub enum Cue {
    /// To the ice, an obstacle or the floor.
    Change(Event),
    Count(Goal, u64),
    Banner(Banner),
    Celebrate,
    BonusMove,
    /// The move is over, and this is its board.
    Rest(Box<Board>),
}

impl Script {
    pub(super) fn cue(&mut self, time: f32, cue: Cue) {
        let place = self.cues.partition_point(|&(earlier, _)| earlier <= time);
        self.cues.insert(place, (time, cue));
    }

    /// A banner replaces any that is still up or yet to come down.
    pub(super) fn announce(&mut self, time: f32, banner: Banner, duration: f32) {
        self.cues.retain(|(later, cue)| *later < time || !matches!(cue, Cue::Banner(_)));
        self.cue(time, Cue::Banner(banner));
        self.cue(time + duration, Cue::Banner(Banner::None));
    }

    /// Hands over the cues up to `now`, and forgets the flourishes that have ended.
    pub fn take_due(&mut self, now: f32) -> Vec<Cue> {
        self.effects.retain(|track| track.end() > now);
        self.obstacles.retain(|track| track.end() > now);
        self.floaters.retain(|track| track.end() > now);
        self.flyers.retain(|track| track.end() > now);
        self.kicks.retain(|&(time, _)| time + KICK_TIME > now);
        let due = self.cues.partition_point(|&(time, _)| time <= now);
        self.cues.drain(..due).map(|(_, cue)| cue).collect()
    }

    /// How far down the board is. It swings twice, and is still again when the kick ends.
    pub fn kick_at(&self, now: f32) -> f32 {
        let swings = self.kicks.iter().map(|&(time, reach)| {
            let share = ((now - time) / KICK_TIME).clamp(0.0, 1.0);
            reach * (1.0 - share).powi(2) * (2.0 * TAU * share).sin()
        });
        swings.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or_default()
    }

    pub fn has_yet_to_rest(&self) -> bool {
        self.cues.iter().any(|(_, cue)| matches!(cue, Cue::Rest(_)))
    }

    pub fn end(&self) -> f32 {
        let ends = self.pieces.iter().map(Track::end).chain(self.effects.iter().map(Track::end));
        let ends = ends.chain(self.floaters.iter().map(Track::end));
        let ends = ends
            .chain(self.obstacles.iter().map(Track::end))
            .chain(self.flyers.iter().map(Track::end));
        let ends = ends.chain(self.kicks.iter().map(|&(time, _)| time + KICK_TIME));
        ends.chain(self.cues.last().map(|&(time, _)| time)).fold(0.0, f32::max)
    }
}
