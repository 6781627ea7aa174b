//! The motion of gingerbread men, conveyors, fairy lights and sleighs.

use slint::Color;

use super::{Choreographer, Cue, actor, centre};
use crate::app::drawing::effects::{GLOW, GOLD, SPARK, white};
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::app::play::christmas::furnishings::{LIT_BULBS, bounds, bulb};
use crate::app::play::christmas::hazard_looks::sleigh_sprite;
use crate::app::play::christmas::looks::SPRITE_SPAN;
use crate::app::services::audio::Sound;
use crate::christmas::{Cell, CellSet, Event, Path};

const ICING: Color = Color::from_argb_encoded(0xffff_a8d8);
/// Between two bulbs that one wave lights.
const BULB_TIME: f32 = 0.09;

impl Choreographer<'_> {
    pub(super) fn uncover(&mut self, cell: Cell, event: Event) {
        let time = self.hit(cell);
        self.script.sounds.add(time, Sound::Icing);
        self.effects(time).shatter(centre(cell), ICING);
        self.script.cue(time, Cue::Change(event));
    }

    /// He jumps up off his tray and hops, before he flies to the goal.
    pub(super) fn free_man(&mut self, cells: CellSet, event: Event) {
        let time = cells.iter().map(|cell| self.hit(cell)).fold(0.0, f32::max);
        let tray = bounds(cells);
        let (home, size) =
            (tray.sized(tray.width.max(tray.height)), 1.0 + tray.width.max(tray.height) * 0.7);
        let jump = Track::new(white("christmas/man", 3.0), time, home.sized(size * 0.7))
            .then(0.22, Ease::Overshoot, home.sized(size))
            .then(0.2, Ease::Thrown(0.35), home.sized(size))
            .then(0.2, Ease::Thrown(0.35), home.sized(size))
            .then(0.14, Ease::In, home.sized(0.9));
        let end = jump.end();
        self.effects(time).bloom(GLOW.tinted(GOLD), home, size * 1.6, 0.7);
        self.script.effects.push(jump);
        self.script.sounds.add(time, Sound::GingerbreadMan);
        self.count_from(event, home, end);
        self.wait_in_wave(time + 0.35);
    }

    pub(super) fn convey(&mut self) {
        const PAUSE: f32 = 0.12;
        const STEP: f32 = 0.3;
        let start = self.time + PAUSE;
        let mut arrivals = Vec::new();
        for (from, to) in self.board.clone().conveyor_steps() {
            let Some(track) = self.tracks.remove(&from).map(|it| it.until(start)) else { continue };
            if from.distance(to) == 1 {
                arrivals.push((to, track.then(STEP, Ease::InOut, centre(to))));
                continue;
            }
            // Off one end of an open belt, and on at the other.
            let belts = &self.board.layout().conveyors;
            let Some(cells) = belts.iter().map(Path::cells).find(|it| it[0] == to) else {
                continue;
            };
            let beyond = |end: Cell, next: Cell| centre(end).toward(centre(next), -0.6).sized(0.0);
            let entering = actor(track.look.piece, start, beyond(to, cells[1]));
            self.script.pieces.push(track.then(
                STEP,
                Ease::InOut,
                beyond(from, cells[cells.len() - 2]),
            ));
            arrivals.push((to, entering.then(STEP, Ease::InOut, centre(to))));
        }
        self.tracks.extend(arrivals);
        self.script.sounds.add(start, Sound::Conveyor);
        self.time = start + STEP;
    }

    pub(super) fn light(&mut self, cell: Cell, event: Event) {
        let string = self.board.strings().find(|it| it.set().contains(cell)).cloned();
        let Some(string) = string else { return };
        let earlier = string.cells().iter().take_while(|&&it| it != cell);
        let after = earlier.filter_map(|it| self.lit.get(it)).fold(0.0, |a: f32, &b| a.max(b));
        let time = self.hit(cell).max(after + BULB_TIME);
        self.lit.insert(cell, time);
        self.script.sounds.add(time, Sound::Bulb);
        self.effects(time).shimmer(bulb(cell), GOLD);
        self.script.cue(time, Cue::Change(event));
        self.wait_in_wave(time);
        if cell == string.last() {
            self.flare(&string, time);
        }
    }

    /// The whole string swells with light, and only then fires.
    fn flare(&mut self, string: &Path, time: f32) {
        const SWELL: f32 = 0.45;
        for (index, &cell) in string.cells().iter().enumerate() {
            let look = white(LIT_BULBS[index % LIT_BULBS.len()], SPRITE_SPAN);
            let swell = Track::new(look, time, bulb(cell).sized(0.65))
                .then(SWELL, Ease::Overshoot, centre(cell).sized(1.3))
                .then(0.25, Ease::Out, centre(cell).sized(1.9).faded(0.0));
            self.effects(time).bloom(GLOW.tinted(GOLD), centre(cell), 2.6, SWELL + 0.3);
            self.script.effects.push(swell);
        }
        self.hold_until(string.last(), time + SWELL / 2.0);
    }

    pub(super) fn drive(&mut self, from: Cell, to: Cell, event: Event) {
        const STEP: f32 = 0.13;
        self.end_clears();
        self.script.cue(self.time, Cue::Change(event));
        let drive = Track::new(to, self.time, centre(from)).then(STEP, Ease::Linear, centre(to));
        self.script.obstacles.push(drive);
        self.script.sounds.add(self.time, Sound::SleighBells);
        self.effects(self.time).scatter(SPARK.tinted(GOLD), centre(from), 3, 0.5, 0.6);
        self.time += STEP;
    }

    pub(super) fn take_off(&mut self, cell: Cell, event: Event) {
        const CLIMB: f32 = 0.7;
        let (name, time) = (sleigh_sprite(&self.board, cell), self.time);
        let sky = Pose::at(self.board.width() as f32 / 2.0, 1.5);
        let flight = Track::new(white(name, 3.0), time, centre(cell).sized(SPRITE_SPAN))
            .then(CLIMB, Ease::InOut, sky.sized(3.0))
            .then(0.2, Ease::In, sky.sized(0.9));
        for step in 0..6 {
            let when = time + CLIMB * step as f32 / 6.0;
            if let Some(place) = flight.pose_at(when) {
                self.effects(when).scatter(SPARK.tinted(GOLD), place, 4, 0.7, 1.0);
            }
        }
        self.count_from(event, sky, flight.end());
        self.script.effects.push(flight);
        self.script.cue(time, Cue::Change(event));
        self.script.sounds.add(time, Sound::TakeOff);
        self.time += CLIMB;
    }
}
