//! Turns the events of a move into a [`Script`]. `clears` times each wave's hits, `falls` its
//! settling and `mechanics` what lies on the floor; the swap, the snow, the shuffle and the Bonus Blast are here.

mod clears;
mod falls;
mod mechanics;
mod script;

use std::collections::BTreeMap;

pub use script::{Actor, Cue, Script};
use tinsel_traffic_ui::Banner;

use self::clears::Clears;
use self::falls::Falls;
use super::looks::centre;
use crate::app::drawing::effects::{Effects, GOLD};
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::app::services::audio::Sound;
use crate::christmas::{Board, Cell, Event, Game, Goal, Piece, Swap, Tally};
use crate::random::Random;

const SWAP_TIME: f32 = 0.15;
const FLIGHT_TIME: f32 = 0.6;
/// More at once would only hide the board.
const MOST_FLIGHTS_TO_THE_TREE: usize = 40;

fn actor(piece: Piece, time: f32, pose: Pose) -> Track<Actor> {
    Track::new(Actor { piece, enters_at: None }, time, pose)
}

pub fn at_rest(board: &Board, time: f32) -> BTreeMap<Cell, Track<Actor>> {
    let resting = |cell| Some((cell, actor(board.piece(cell)?, time, centre(cell))));
    board.occupied().iter().filter_map(resting).collect()
}

/// The opening: pieces pop up in a sweep from the top left.
pub fn deal(board: &Board) -> Script {
    let popping = |cell: Cell| {
        let start = 0.02 * (cell.column() + cell.row()) as f32;
        let track = actor(board.piece(cell)?, start, centre(cell).sized(0.0));
        Some(track.then(0.25, Ease::Overshoot, centre(cell)).staying())
    };
    let mut script = Script::default();
    script.pieces = board.occupied().iter().filter_map(popping).collect();
    script
}

/// Adds a move to `script`, from `start`. Sparks that are still in the air carry on.
pub fn add_move(
    script: &mut Script,
    start: f32,
    before: &Game,
    events: &[Event],
    has_tree: bool,
    random: &mut Random,
) {
    script.pieces.clear();
    let mut choreographer = Choreographer {
        script,
        random,
        time: start,
        board: before.board().clone(),
        tally: *before.tally(),
        goals: *before.goals(),
        has_tree,
        tracks: at_rest(before.board(), start),
        clears: None,
        wave: 0,
        falls: Falls::default(),
        lit: BTreeMap::new(),
        shuffled: Vec::new(),
        is_celebrating: false,
    };
    for &event in events {
        choreographer.follow(event);
    }
    choreographer.finish();
}

struct Choreographer<'a> {
    script: &'a mut Script,
    random: &'a mut Random,
    /// When the present step of the move begins.
    time: f32,
    /// These two are as they were before the event in hand.
    board: Board,
    tally: Tally,
    goals: Tally,
    /// Zen's, to which cleared tiles fly.
    has_tree: bool,
    /// The track of each piece that is on the board.
    tracks: BTreeMap<Cell, Track<Actor>>,
    /// `None` outside a wave's hits.
    clears: Option<Clears>,
    /// Of the wave in hand, from one.
    wave: u32,
    falls: Falls,
    /// When each bulb of this move comes on.
    lit: BTreeMap<Cell, f32>,
    shuffled: Vec<(Cell, Cell, Piece)>,
    is_celebrating: bool,
}

impl Choreographer<'_> {
    fn follow(&mut self, event: Event) {
        match event {
            Event::Swapped(swap) => self.swap(swap),
            Event::WaveBegan { number } => self.begin_wave(number),
            Event::Matched { cells, special_at, .. } => self.mark_match(cells, special_at),
            Event::Fired { blast, cells } => self.mark_blast(blast, cells, event),
            Event::Transformed { cell, piece } => self.transform(cell, piece),
            Event::Removed { cell, tile, points } => self.remove(cell, tile, points, event),
            Event::Freed { cell, tile } => self.free(cell, tile, event),
            Event::Melted { cell, .. } | Event::Struck { cell, .. } => self.chip(cell, event),
            Event::Uncovered { cell } => self.uncover(cell, event),
            Event::ManFreed { cells } => self.free_man(cells, event),
            Event::Lit { cell } => self.light(cell, event),
            Event::Drove { from, to } => self.drive(from, to, event),
            Event::TookOff { cell } => self.take_off(cell, event),
            Event::Conveyed => self.convey(),
            Event::WentDownChimney { from, to } => self.send_down_chimney(from, to),
            Event::Created { cell, tile } => self.create(cell, tile),
            Event::Fell { from, to } | Event::Slid { from, to } => self.drop_piece(from, to),
            Event::Entered { cell, piece } => self.enter(cell, piece),
            Event::Delivered { cell } => self.deliver(cell),
            Event::Settled => self.land(),
            Event::SnowSpread { from, to } => self.spread_snow(from, to, event),
            Event::Shuffled { from, to, piece } => self.shuffled.push((from, to, piece)),
            Event::BonusPaid { points } => self.pay_bonus(points),
        }
        self.board.apply(event);
        self.tally.record(event);
    }

    fn finish(mut self) {
        self.shuffle();
        if self.tally.covers(&self.goals) {
            // Lets the last goal items land before the victory covers them.
            let landings = self.script.flyers.iter().map(Track::end);
            self.time = landings.fold(self.time + FLIGHT_TIME, f32::max);
        }
        self.script.pieces.extend(self.tracks.into_values().map(Track::staying));
        self.script.cue(self.time, Cue::Rest(Box::new(self.board)));
    }

    fn effects(&mut self, time: f32) -> Effects<'_> {
        Effects { tracks: &mut self.script.effects, random: self.random, time }
    }

    /// Takes a piece off the board at `time`; `exit` is the last that is seen of it.
    fn retire(&mut self, cell: Cell, time: f32, exit: impl FnOnce(Track<Actor>) -> Track<Actor>) {
        self.script.pieces.extend(self.tracks.remove(&cell).map(|track| exit(track.until(time))));
    }

    /// Puts `piece` on `cell` at `time`, in place of any other, growing or shrinking from `size`.
    fn pop_in(&mut self, cell: Cell, piece: Piece, time: f32, size: f32) {
        self.retire(cell, time, |track| track);
        let track = actor(piece, time, centre(cell).sized(size));
        self.tracks.insert(cell, track.then(0.2, Ease::Overshoot, centre(cell)));
    }

    /// Counts an event toward its goal. If the level wants it, it counts when it has flown there.
    fn count(&mut self, event: Event, cell: Cell, time: f32) {
        self.count_from(event, centre(cell), time);
    }

    fn count_from(&mut self, event: Event, place: Pose, mut time: f32) {
        let Some(goal) = Goal::advanced_by(event) else { return };
        let feeds_tree = self.has_tree && self.script.flyers.len() < MOST_FLIGHTS_TO_THE_TREE;
        if feeds_tree || self.tally[goal] < self.goals[goal] {
            let duration = FLIGHT_TIME + self.random.between(-0.1, 0.05);
            self.script.flyers.push(Track::new(goal, time, place).until(time + duration));
            time += duration;
        }
        self.script.cue(time, Cue::Count(goal, 1));
    }

    fn swap(&mut self, Swap { from, to }: Swap) {
        let tracks = [(self.tracks.remove(&from), to), (self.tracks.remove(&to), from)];
        for (track, cell) in tracks {
            self.tracks
                .extend(track.map(|track| (cell, track.then(SWAP_TIME, Ease::Out, centre(cell)))));
        }
        self.script.sounds.add(self.time, Sound::Swap);
        self.time += SWAP_TIME;
    }

    fn spread_snow(&mut self, from: Cell, to: Cell, event: Event) {
        const DURATION: f32 = 0.35;
        self.retire(to, self.time, |track| track.then(DURATION, Ease::In, centre(to).sized(0.2)));
        self.effects(self.time).drift(centre(from), centre(to), DURATION);
        self.script.sounds.add(self.time, Sound::SnowSpread);
        self.time += DURATION;
        self.script.cue(self.time, Cue::Change(event));
    }

    /// The tiles gather in a huddle and fly out to their new cells.
    fn shuffle(&mut self) {
        const NOTICE: f32 = 0.7;
        const EACH_WAY: f32 = 0.35;
        if self.shuffled.is_empty() {
            return;
        }
        self.script.announce(self.time, Banner::Shuffle, NOTICE + EACH_WAY);
        let start = self.time + NOTICE;
        self.script.sounds.add(start, Sound::Shuffle);
        let middle = Pose::at(self.board.width() as f32 / 2.0, self.board.height() as f32 / 2.0);
        let mut arrivals = Vec::new();
        for (from, to, piece) in std::mem::take(&mut self.shuffled) {
            let huddle = middle.toward(centre(from).toward(centre(to), 0.5), 0.4).sized(0.6);
            self.retire(from, start, |track| track.then(EACH_WAY, Ease::InOut, huddle));
            let track = actor(piece, start + EACH_WAY, huddle);
            arrivals.push((to, track.then(EACH_WAY, Ease::Overshoot, centre(to))));
        }
        self.tracks.extend(arrivals);
        self.time = start + 2.0 * EACH_WAY;
    }

    fn pay_bonus(&mut self, points: u32) {
        const FANFARE: f32 = 1.1;
        if !std::mem::replace(&mut self.is_celebrating, true) {
            self.script.cue(self.time, Cue::Celebrate);
            self.script.announce(self.time, Banner::BonusBlast, FANFARE);
            let (width, height) = (self.board.width() as f32, self.board.height() as f32);
            self.effects(self.time).fireworks(width, height);
            self.effects(self.time).fly_past(width, height);
            self.script.sounds.add(self.time, Sound::Firework);
            self.time += FANFARE;
        }
        self.time += 0.09;
        self.script.sounds.add(self.time, Sound::BonusMove);
        self.script.cue(self.time, Cue::BonusMove);
        self.script.cue(self.time, Cue::Count(Goal::Score, points.into()));
    }

    fn transform(&mut self, cell: Cell, piece: Piece) {
        let time = self.light_fuse(cell);
        self.pop_in(cell, piece, time, 1.5);
        self.effects(time).shimmer(centre(cell), GOLD);
    }
}
