//! The effect of each special, pair, booster and robin, and how fast it travels.

use std::f32::consts::TAU;

use slint::Color;

use super::looks::{SPRITE_SPAN, centre, color_tint};
use crate::app::drawing::effects::{Effect, Effects, GLOW, GOLD, RING, SPARK, WHITE, white};
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::christmas::{self, Blast, Cell, CellSet, Shape};

pub const ICE: Color = Color::from_argb_encoded(0xffb4_ebff);

/// Speeds are in cells per second.
const BEAM_SPEED: f32 = 34.0;
const ROLL_SPEED: f32 = 16.0;
const RAY_SPEED: f32 = 16.0;
/// How long the greater blasts gather themselves.
const WIND_UP: f32 = 0.28;
const ROBINS_FLIGHT: f32 = 0.65;

const RAYS: Effect = white("effects/rays", 8.0);
const FLAKE: Effect = white("effects/flake", 0.6);
const BEAM: Effect = white("effects/beam", 8.0);
const UPRIGHT_BEAM: Effect = white("effects/beam-upright", 2.0);
const HAMMER: Effect = white("items/hammer", 2.0);
const FROST: Effect = white("items/frost", 2.0);
const RAINBOW: Effect = white("christmas/rainbow", 3.6);
const SANTA: Effect = white("characters/sleigh-flight", 6.0);
const DRIFT: Effect = white("christmas/snow", SPRITE_SPAN);

/// How long after a blast starts it reaches `cell`.
pub fn arrival_delay(blast: Blast, cell: Cell) -> f32 {
    let distance = centre(blast.origin).distance(centre(cell));
    match blast.shape {
        Shape::Row | Shape::Column => distance / BEAM_SPEED,
        Shape::Burst => 0.1 + distance / BEAM_SPEED,
        Shape::Cross => 0.12 + distance / BEAM_SPEED,
        Shape::Rays(_) if cell == blast.origin => 2.0 * WIND_UP,
        Shape::Rays(_) => WIND_UP / 2.0 + distance / RAY_SPEED,
        Shape::WideCross | Shape::WideBurst => WIND_UP + distance / ROLL_SPEED,
        Shape::Everything => 3.0 * WIND_UP + distance / ROLL_SPEED,
        Shape::Hammer => WIND_UP,
        Shape::Robin(_) if cell == blast.origin => 0.0,
        Shape::Robin(_) => ROBINS_FLIGHT,
        Shape::Lights => WIND_UP + distance / BEAM_SPEED,
        Shape::FrostWave => (1.0 + distance) / ROLL_SPEED,
    }
}

/// How many cells a blast jolts the board by, if it is a big one.
pub fn kick(shape: Shape) -> Option<f32> {
    match shape {
        Shape::Row
        | Shape::Column
        | Shape::Rays(_)
        | Shape::Hammer
        | Shape::FrostWave
        | Shape::Robin(_) => None,
        Shape::Burst | Shape::Cross | Shape::Lights => Some(0.1),
        Shape::WideBurst | Shape::WideCross => Some(0.2),
        Shape::Everything => Some(0.36),
    }
}

impl Effects<'_> {
    pub fn drift(&mut self, from: Pose, to: Pose, duration: f32) {
        self.tween(DRIFT, from.sized(0.7), duration, Ease::InOut, to.sized(SPRITE_SPAN));
        self.later(duration).scatter(FLAKE, to, 5, 0.35, 0.8);
    }

    /// Santa crosses a board of this size, and sheds sparks as he goes.
    pub fn fly_past(&mut self, width: f32, height: f32) {
        const FLIGHT: f32 = 2.2;
        let at = |x: f32, y: f32| Pose::at(x, y).stretched(SANTA.detail, SANTA.detail / 2.0);
        let flight = Track::new(SANTA, self.time, at(-3.0, height * 0.4).faded(0.0))
            .then(FLIGHT * 0.2, Ease::Linear, at(0.0, height * 0.32))
            .then(FLIGHT * 0.6, Ease::Linear, at(width, height * 0.14))
            .then(FLIGHT * 0.2, Ease::Linear, at(width + 3.0, 0.0).faded(0.0));
        for step in 3..9 {
            let wait = FLIGHT * step as f32 / 10.0;
            if let Some(place) = flight.pose_at(self.time + wait) {
                self.later(wait).scatter(SPARK.tinted(GOLD), place.moved(-2.0, 0.8), 4, 0.7, 1.2);
            }
        }
        self.tracks.push(flight);
    }

    pub fn blast(&mut self, blast: Blast, cells: CellSet, tint: Color) {
        let origin = centre(blast.origin);
        let impact = arrival_delay(blast, blast.origin);
        let row = cells & CellSet::row(blast.origin.row());
        let column = cells & CellSet::column(blast.origin.column());
        match blast.shape {
            Shape::Row => self.beam(origin, row, 1.0, BEAM_SPEED, tint),
            Shape::Column => self.beam(origin, column, 1.0, BEAM_SPEED, tint),
            Shape::Burst => self.explosion(origin, 3.0, impact, tint),
            Shape::WideBurst => {
                self.explosion(origin, 5.0, impact, GOLD);
                self.later(impact).bloom(RAYS.tinted(tint), origin, 9.0, 0.5);
            }
            Shape::Cross | Shape::WideCross => {
                let is_wide = blast.shape == Shape::WideCross;
                let (thickness, speed) =
                    if is_wide { (3.0, ROLL_SPEED) } else { (1.2, BEAM_SPEED) };
                self.gather(origin, 3.0 + thickness, impact, tint);
                let mut fired = self.later(impact);
                fired.bloom(SPARK, origin, 3.0 + thickness, 0.35);
                fired.beam(origin, row, thickness, speed, tint);
                fired.beam(origin, column, thickness, speed, tint);
            }
            Shape::Rays(color) => self.rays(blast, cells, color_tint(color)),
            Shape::Robin(target) => self.robin(origin, centre(target)),
            Shape::Lights => {
                for cell in cells {
                    self.later(arrival_delay(blast, cell)).bloom(
                        SPARK.tinted(GOLD),
                        centre(cell),
                        1.7,
                        0.35,
                    );
                }
            }
            Shape::Everything => self.storm(origin, cells, impact),
            Shape::Hammer => {
                let raised = origin.moved(0.9, -1.0).sized(1.9);
                let swing = Track::new(HAMMER, self.time, raised.sized(1.0).faded(0.0))
                    .then(impact * 0.7, Ease::Out, raised)
                    .then(impact * 0.3, Ease::In, origin.moved(0.2, 0.0).sized(1.4))
                    .then(0.2, Ease::Out, origin.moved(0.5, -0.4).sized(1.5).faded(0.0));
                self.tracks.push(swing);
                self.later(impact).shimmer(origin, WHITE);
            }
            Shape::FrostWave => {
                let end = row.last().map_or(origin, centre).moved(1.0, 0.0);
                let start = origin.moved(-1.0, 0.0);
                self.later(impact).beam(origin, row, 1.0, ROLL_SPEED, ICE);
                self.tween(
                    FROST,
                    start.sized(1.7),
                    start.distance(end) / ROLL_SPEED,
                    Ease::Linear,
                    end.sized(1.7),
                );
                for cell in row {
                    self.later(arrival_delay(blast, cell)).scatter(
                        FLAKE,
                        centre(cell),
                        2,
                        0.5,
                        0.9,
                    );
                }
            }
        }
    }

    /// It hops up, swoops on a cell that a ring has marked, and is off.
    fn robin(&mut self, house: Pose, target: Pose) {
        let is_eastward = target.x >= house.x;
        let robin = white(if is_eastward { "christmas/robin-e" } else { "christmas/robin-w" }, 1.6);
        let away = target.moved(if is_eastward { 1.4 } else { -1.4 }, -1.6);
        let flight = Track::new(robin, self.time, house.sized(0.5))
            .then(ROBINS_FLIGHT * 0.3, Ease::Out, house.moved(0.0, -0.6).sized(1.6))
            .then(ROBINS_FLIGHT * 0.7, Ease::Thrown(0.9), target.sized(1.3))
            .then(0.3, Ease::Out, away.sized(1.5).faded(0.0));
        self.gather(target, 2.4, ROBINS_FLIGHT, WHITE);
        self.tracks.push(flight);
    }

    /// Two Rainbow Stars draw in every colour, throw a rainbow across the rows, and end in fireworks.
    fn storm(&mut self, origin: Pose, cells: CellSet, impact: f32) {
        const COMETS: usize = 18;
        let tint =
            |index: usize| color_tint(christmas::Color::ALL[index % christmas::Color::ALL.len()]);
        for index in 0..COMETS {
            let share = index as f32 / COMETS as f32;
            let (from, wait) = (origin.flung(2.0 * TAU * share, 5.5), impact * 0.55 * share);
            for (effect, size) in [(GLOW.tinted(tint(index)), 1.7), (SPARK, 1.0)] {
                self.later(wait).tween(
                    effect,
                    from.sized(size),
                    impact * 0.45,
                    Ease::In,
                    origin.sized(0.6),
                );
            }
        }
        self.bloom(RAYS.tinted(GOLD), origin, 9.0, impact + 0.2);
        self.tween(RAINBOW, origin, impact, Ease::In, origin.sized(3.6));
        self.later(impact).tween(
            RAINBOW,
            origin.sized(3.6),
            0.25,
            Ease::Out,
            origin.sized(5.0).faded(0.0),
        );
        let Some(last) = cells.last().map(centre) else { return };
        for row in 0..=last.y as usize {
            let from = Pose::at(origin.x, row as f32 + 0.5);
            let wait = impact + origin.distance(from) / ROLL_SPEED;
            self.later(wait).beam(from, cells & CellSet::row(row), 0.75, ROLL_SPEED, tint(row));
        }
        let width = cells.iter().map(|cell| cell.column() + 1).max().unwrap_or_default();
        self.later(impact + 0.6).fireworks(width as f32, last.y + 0.5);
    }

    /// A ring closes in on a blast that is about to go off.
    fn gather(&mut self, at: Pose, size: f32, duration: f32, tint: Color) {
        self.tween(RING.tinted(tint), at.sized(size).faded(0.0), duration, Ease::In, at.sized(0.8));
    }

    fn explosion(&mut self, at: Pose, span: f32, delay: f32, tint: Color) {
        self.gather(at, span, delay, WHITE);
        let mut bang = self.later(delay);
        bang.bloom(GLOW.tinted(tint), at, span * 1.7, 0.4);
        bang.bloom(RING, at, span * 1.35, 0.38);
        bang.scatter(SPARK.tinted(GOLD), at, 6, 0.7, span * 0.6);
    }

    /// Light runs from `origin` to both ends of `line`, a comet at the head of each half.
    fn beam(&mut self, origin: Pose, line: CellSet, thickness: f32, speed: f32, tint: Color) {
        for end in [line.first(), line.last()].into_iter().flatten().map(centre) {
            let distance = origin.distance(end);
            if distance == 0.0 {
                continue;
            }
            let (end, length) = (origin.toward(end, 1.0 + 0.5 / distance), distance + 0.5);
            let is_upright = end.y != origin.y;
            let shaped = |at: Pose, along: f32, across: f32| {
                if is_upright { at.stretched(across, along) } else { at.stretched(along, across) }
            };
            let (effect, middle) =
                (if is_upright { UPRIGHT_BEAM } else { BEAM }, origin.toward(end, 0.5));
            for (effect, across) in
                [(effect.tinted(tint), thickness * 1.7), (effect, thickness * 0.7)]
            {
                let track = Track::new(effect, self.time, shaped(origin, 0.0, across))
                    .then(length / speed, Ease::Linear, shaped(middle, length, across))
                    .then(0.22, Ease::In, shaped(middle, length, across * 0.2).faded(0.0));
                self.tracks.push(track);
            }
            let head = 1.0 + thickness;
            self.tween(SPARK, origin.sized(head), length / speed, Ease::Linear, end.sized(head));
        }
    }

    /// A Rainbow Star sends a comet to each of its tiles.
    fn rays(&mut self, blast: Blast, cells: CellSet, tint: Color) {
        let origin = centre(blast.origin);
        self.bloom(RAYS.tinted(tint), origin, 6.0, 0.9);
        for cell in cells - blast.origin.into() {
            let (target, flight) = (centre(cell), origin.distance(centre(cell)) / RAY_SPEED);
            let launch = arrival_delay(blast, cell) - flight;
            let comet =
                [(GLOW.tinted(tint), 0.5, 0.06), (GLOW.tinted(tint), 0.8, 0.03), (SPARK, 1.0, 0.0)];
            for (effect, size, lag) in comet {
                self.later(launch + lag).tween(
                    effect,
                    origin.sized(size),
                    flight,
                    Ease::Linear,
                    target.sized(size),
                );
            }
        }
    }
}
