//! Keyframe animation. A [`Track`] says where one thing is at any moment, so playback can run
//! at any speed, or jump to the end, with no state to get wrong. Times are in seconds.

use std::f32::consts::PI;

/// A centre and a size, in cells of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub opacity: f32,
    /// For things that point somewhere: degrees clockwise from the right.
    pub bearing: f32,
}

impl Pose {
    pub fn at(x: f32, y: f32) -> Self {
        Self { x, y, width: 1.0, height: 1.0, opacity: 1.0, bearing: 0.0 }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// Moved `distance` along a heading, in radians clockwise from the right.
    pub fn flung(self, heading: f32, distance: f32) -> Self {
        self.moved(heading.cos() * distance, heading.sin() * distance)
    }

    pub fn sized(self, size: f32) -> Self {
        self.stretched(size, size)
    }

    pub fn stretched(self, width: f32, height: f32) -> Self {
        Self { width, height, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn facing(self, bearing: f32) -> Self {
        Self { bearing, ..self }
    }

    pub fn bearing_to(self, other: Self) -> f32 {
        (other.y - self.y).atan2(other.x - self.x).to_degrees()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from * (1.0 - share) + to * share;
        Self {
            x: mix(self.x, other.x),
            y: mix(self.y, other.y),
            width: mix(self.width, other.width),
            height: mix(self.height, other.height),
            opacity: mix(self.opacity, other.opacity),
            // The shorter way round.
            bearing: self.bearing
                + ((other.bearing - self.bearing + 180.0).rem_euclid(360.0) - 180.0) * share,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Ease {
    Linear,
    /// Constant acceleration, as in a fall.
    In,
    Out,
    InOut,
    /// Goes a little too far and comes back.
    Overshoot,
    /// Flies in an arc this many cells above the straight line, and fades late.
    Thrown(f32),
}

impl Ease {
    fn between(self, from: Pose, to: Pose, t: f32) -> Pose {
        let rest = 1.0 - t;
        match self {
            Self::Linear => from.toward(to, t),
            Self::In => from.toward(to, t * t),
            Self::Out => from.toward(to, 1.0 - rest * rest),
            Self::InOut => from.toward(to, (1.0 - (t * PI).cos()) / 2.0),
            Self::Overshoot => from.toward(to, 1.0 - 3.0 * rest.powi(3) + 2.0 * rest * rest),
            Self::Thrown(height) => from
                .toward(to, t)
                .moved(0.0, -4.0 * height * t * rest)
                .faded(from.toward(to, t.powi(3)).opacity),
        }
    }
}

#[derive(Clone, Copy)]
struct Key {
    time: f32,
    pose: Pose,
    /// How this pose is reached from the one before.
    ease: Ease,
}

#[derive(Clone)]
pub struct Track<Look> {
    pub look: Look,
    /// Never empty, and in order of time.
    keys: Vec<Key>,
    stays: bool,
}

impl<Look> Track<Look> {
    /// Something that appears at `time` and is gone after its last key.
    pub fn new(look: Look, time: f32, pose: Pose) -> Self {
        Self { look, keys: vec![Key { time, pose, ease: Ease::Linear }], stays: false }
    }

    /// Keeps its last pose for good.
    pub fn staying(self) -> Self {
        Self { stays: true, ..self }
    }

    pub fn leaving(self) -> Self {
        Self { stays: false, ..self }
    }

    pub fn then(mut self, duration: f32, ease: Ease, pose: Pose) -> Self {
        self.keys.push(Key { time: self.end() + duration, pose, ease });
        self
    }

    /// Waits until `time`, or stops short there if it would still be moving.
    pub fn until(mut self, time: f32) -> Self {
        let time = time.max(self.keys[0].time);
        let pose = self.pose_at(time).unwrap_or(self.last_pose());
        self.keys.retain(|key| key.time <= time);
        self.keys.push(Key { time, pose, ease: Ease::Linear });
        self
    }

    pub fn end(&self) -> f32 {
        self.keys[self.keys.len() - 1].time
    }

    pub fn last_pose(&self) -> Pose {
        self.keys[self.keys.len() - 1].pose
    }

    pub fn pose_at(&self, time: f32) -> Option<Pose> {
        let passed = self.keys.partition_point(|key| key.time <= time);
        let from = self.keys[passed.checked_sub(1)?];
        let Some(to) = self.keys.get(passed) else { return self.stays.then_some(from.pose) };
        if from.pose == to.pose {
            return Some(from.pose);
        }
        Some(to.ease.between(from.pose, to.pose, (time - from.time) / (to.time - from.time)))
    }

    /// How much of its life has passed, if it is alive.
    pub fn progress_at(&self, time: f32) -> Option<f32> {
        let life = self.keys[0].time..self.end();
        life.contains(&time).then(|| (time - life.start) / (life.end - life.start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slide() -> Track<()> {
        Track::new((), 1.0, Pose::at(0.0, 0.0)).then(2.0, Ease::Linear, Pose::at(4.0, 0.0))
    }

    fn xs(track: &Track<()>) -> [Option<f32>; 4] {
        [0.5, 1.5, 2.5, 9.0].map(|time| track.pose_at(time).map(|pose| pose.x))
    }

    #[test]
    fn a_track_is_seen_between_its_keys_and_afterwards_only_if_it_stays() {
        assert_eq!(xs(&slide()), [None, Some(1.0), Some(3.0), None]);
        assert_eq!(xs(&slide().staying())[3], Some(4.0));
    }

    #[test]
    fn until_waits_or_cuts_short() {
        assert_eq!(xs(&slide().until(10.0)), [None, Some(1.0), Some(3.0), Some(4.0)]);
        assert_eq!(xs(&slide().until(2.0).staying()), [None, Some(1.0), Some(2.0), Some(2.0)]);
    }
}
