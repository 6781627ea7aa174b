//! Settling. A piece moves once it has finished its last step and its next cell is being left.

use std::collections::BTreeMap;

use super::{Actor, Choreographer, actor, centre};
use crate::app::drawing::effects::GOLD;
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::app::services::audio::Sound;
use crate::christmas::{Cell, CellSet, Direction, Event, MAX_SIDE, Piece};

/// In cells per second squared.
const GRAVITY: f32 = 85.0;
/// Round an obstacle tiles pour at a steady pace, since they would stutter if each step accelerated.
const POUR_SPEED: f32 = 15.0;
const COLUMN_STAGGER: f32 = 0.008;

#[derive(Default)]
pub struct Falls {
    /// When each cell's last piece began to leave it.
    vacated: BTreeMap<Cell, f32>,
    /// How many new pieces wait above each column.
    waiting: [u8; MAX_SIDE],
    moved: CellSet,
    is_pouring: bool,
}

impl Choreographer<'_> {
    pub(super) fn drop_piece(&mut self, from: Cell, to: Cell) {
        self.end_clears();
        self.falls.waiting = [0; MAX_SIDE];
        self.falls.is_pouring |= from.column() != to.column();
        if let Some(track) = self.lift(from, to) {
            self.send(track, centre(from), to);
        }
    }

    /// It sinks behind the chimney, and comes out from behind the fireplace.
    pub(super) fn send_down_chimney(&mut self, from: Cell, to: Cell) {
        self.end_clears();
        self.falls.waiting = [0; MAX_SIDE];
        self.falls.is_pouring = true;
        let chimney = from.neighbor(Direction::Down);
        let fireplace = centre(chimney.and_then(|it| self.board.fireplace_of(it)).unwrap_or(to));
        let Some(track) = self.lift(from, to) else { return };
        let piece = track.look.piece;
        let sunk =
            track.then(1.0 / POUR_SPEED, Ease::Linear, centre(from).moved(0.0, 1.0).sized(0.6));
        self.script.sounds.add(sunk.end(), Sound::Chimney);
        self.send(actor(piece, sunk.end(), fireplace.sized(0.6)), fireplace, to);
        self.script.pieces.push(sunk);
    }

    /// The track of the piece on `from`, up to the moment when it sets off for `to`.
    fn lift(&mut self, from: Cell, to: Cell) -> Option<Track<Actor>> {
        let track = self.tracks.remove(&from)?;
        let was_moving = self.falls.moved.contains(from);
        let start = self.earliest_start(to).max(if was_moving { track.end() } else { 0.0 });
        self.falls.vacated.insert(from, start);
        self.falls.moved.remove(from);
        Some(track.until(start))
    }

    pub(super) fn enter(&mut self, cell: Cell, piece: Piece) {
        self.end_clears();
        let column = cell.column();
        let top = (self.board.entrances() & CellSet::column(column)).first().unwrap_or(cell);
        self.falls.waiting[column] += 1;
        let above = centre(top).moved(0.0, -f32::from(self.falls.waiting[column]));
        let actor = Actor { piece, enters_at: Some(top.row() as f32) };
        self.send(Track::new(actor, self.earliest_start(cell), above), above, cell);
    }

    fn earliest_start(&self, to: Cell) -> f32 {
        let staggered = self.time + COLUMN_STAGGER * to.column() as f32;
        self.falls.vacated.get(&to).map_or(staggered, |vacated| vacated.max(staggered))
    }

    fn send(&mut self, track: Track<Actor>, from: Pose, to: Cell) {
        let drop = centre(to).y - from.y;
        let track = if self.falls.is_pouring {
            track.then(drop / POUR_SPEED, Ease::Linear, centre(to))
        } else {
            track.then((2.0 * drop / GRAVITY).sqrt(), Ease::In, centre(to))
        };
        self.falls.moved.insert(to);
        self.tracks.insert(to, track);
    }

    /// Everything lands first, so that the present is seen to arrive before it leaves.
    pub(super) fn deliver(&mut self, cell: Cell) {
        const HOP: f32 = 0.22;
        self.land();
        let (time, home) = (self.time, centre(cell));
        self.retire(cell, time, |track| track.then(HOP, Ease::Overshoot, home.sized(1.3)));
        self.script.sounds.add(time, Sound::Present);
        self.effects(time).shimmer(home, GOLD);
        self.effects(time + HOP).burst(home, GOLD, 8);
        self.count(Event::Delivered { cell }, cell, time + HOP);
        self.time += HOP;
    }

    pub(super) fn land(&mut self) {
        self.end_clears();
        for cell in std::mem::take(&mut self.falls).moved {
            let (Some(track), home) = (self.tracks.remove(&cell), centre(cell)) else { continue };
            self.time = self.time.max(track.end() + 0.04);
            let bounce = track
                .then(0.05, Ease::Out, home.moved(0.0, 0.07).stretched(1.08, 0.88))
                .then(0.08, Ease::Out, home.moved(0.0, -0.05))
                .then(0.07, Ease::In, home);
            self.tracks.insert(cell, bounce);
        }
    }
}
