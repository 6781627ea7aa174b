//! Sparks, glows and floating points. They only move, grow and fade, which both renderers can draw.

use std::f32::consts::TAU;

use slint::Color;
use tinsel_traffic_ui::{Floater, SpriteView};

use super::locale::grouped_digits;
use super::motion::{Ease, Pose, Track};
use super::views::sprite_view;
use crate::random::Random;

pub const WHITE: Color = Color::from_argb_encoded(0xffff_ffff);
pub const GOLD: Color = Color::from_argb_encoded(0xffff_d23c);
const FIREWORK_TINTS: [u32; 6] =
    [0xffff_3b4a, 0xff45_e05a, 0xffff_d23c, 0xff4f_c3ff, 0xffff_8ce0, 0xffff_9a30];

#[derive(Clone, Copy)]
pub struct Effect {
    pub sprite: &'static str,
    pub tint: Color,
    /// The width in cells to load the sprite at.
    pub detail: f32,
}

pub const fn white(sprite: &'static str, detail: f32) -> Effect {
    Effect { sprite, tint: WHITE, detail }
}

pub const GLOW: Effect = white("effects/glow", 4.0);
pub const SPARK: Effect = white("effects/spark", 1.0);
pub const RING: Effect = white("effects/ring", 8.0);
const SHARD: Effect = white("effects/shard", 0.4);

impl Effect {
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }
}

/// Adds effects that start at `time`.
pub struct Effects<'a> {
    pub tracks: &'a mut Vec<Track<Effect>>,
    pub random: &'a mut Random,
    pub time: f32,
}

impl Effects<'_> {
    pub fn later(&mut self, delay: f32) -> Effects<'_> {
        Effects { tracks: self.tracks, random: self.random, time: self.time + delay }
    }

    pub fn tween(&mut self, effect: Effect, from: Pose, duration: f32, ease: Ease, to: Pose) {
        self.tracks.push(Track::new(effect, self.time, from).then(duration, ease, to));
    }

    /// Grows to `size`, and fades as it gets there.
    pub fn bloom(&mut self, effect: Effect, at: Pose, size: f32, duration: f32) {
        let track = Track::new(effect, self.time, at.sized(size * 0.3))
            .then(duration * 0.45, Ease::Out, at.sized(size * 0.85))
            .then(duration * 0.55, Ease::Linear, at.sized(size).faded(0.0));
        self.tracks.push(track);
    }

    pub fn scatter(&mut self, effect: Effect, at: Pose, count: usize, size: f32, reach: f32) {
        let turn = self.random.between(0.0, TAU);
        for index in 0..count {
            let heading = turn + TAU * index as f32 / count as f32;
            let end = at.flung(heading, reach * self.random.between(0.6, 1.2)).moved(0.0, 0.5);
            let (size, duration) =
                (size * self.random.between(0.7, 1.2), self.random.between(0.35, 0.55));
            self.tween(
                effect,
                at.sized(size),
                duration,
                Ease::Thrown(0.4),
                end.sized(size * 0.6).faded(0.0),
            );
        }
    }

    /// A lone chip is one of a big clear, and has no glow.
    pub fn burst(&mut self, at: Pose, tint: Color, chips: usize) {
        if chips > 1 {
            self.bloom(GLOW.tinted(tint), at, 1.9, 0.28);
        }
        self.scatter(SHARD.tinted(tint), at, chips, 0.3, 1.0);
        self.scatter(SPARK, at, chips / 3, 0.55, 0.8);
    }

    pub fn puff(&mut self, at: Pose) {
        self.bloom(GLOW, at, 1.1, 0.4);
    }

    pub fn shatter(&mut self, at: Pose, tint: Color) {
        self.scatter(SHARD.tinted(tint), at, 5, 0.45, 1.1);
    }

    pub fn shimmer(&mut self, at: Pose, tint: Color) {
        self.bloom(RING.tinted(tint), at, 2.0, 0.35);
        self.bloom(SPARK, at, 1.8, 0.3);
    }

    pub fn fireworks(&mut self, width: f32, height: f32) {
        for (index, tint) in FIREWORK_TINTS.map(Color::from_argb_encoded).into_iter().enumerate() {
            let at = Pose::at(
                self.random.between(1.0, width - 1.0),
                self.random.between(0.5, height - 1.5),
            );
            let mut rocket = self.later(0.16 * index as f32);
            rocket.bloom(GLOW.tinted(tint), at, 4.0, 0.4);
            rocket.scatter(SPARK.tinted(tint), at, 12, 0.8, 2.2);
        }
    }
}

/// Points that rise from `place` and fade.
pub fn floater(points: i64, time: f32, place: Pose, rise: f32) -> Track<i64> {
    Track::new(points, time, place).then(0.5, Ease::Out, place.moved(0.0, -0.8 * rise)).then(
        0.2,
        Ease::Linear,
        place.moved(0.0, -rise).faded(0.0),
    )
}

pub fn effect_views(tracks: &[Track<Effect>], now: f32) -> impl Iterator<Item = SpriteView> {
    tracks.iter().filter_map(move |track| {
        let Effect { sprite, tint, detail } = track.look;
        Some(SpriteView { tint, detail, ..sprite_view(sprite, track.pose_at(now)?) })
    })
}

pub fn floater_views(tracks: &[Track<i64>], now: f32) -> impl Iterator<Item = Floater> {
    tracks.iter().filter_map(move |track| {
        let Pose { x, y, opacity, .. } = track.pose_at(now)?;
        Some(Floater { text: grouped_digits(track.look), x, y, opacity })
    })
}
