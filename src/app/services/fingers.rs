//! Which fingers count.
//!
//! Alone, a player has one: a second is ignored, unless the first has lain still for so long that
//! it is a resting hand. In Battle every finger counts, each where it landed.

use std::time::Duration;

use slint::LogicalPosition;

use crate::platform::{Phase, Touch};

const RESTING: Duration = Duration::from_millis(1500);
/// In pixels. A finger that wanders less is lying still.
const TREMOR: f32 = 12.0;

/// Where a finger's touches go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Slint's one pointer.
    Pointer,
    Lot(usize),
    /// Whatever control is under it gets a whole click as it lifts, so that clicks never overlap.
    Control,
}

struct Finger {
    id: u64,
    target: Target,
    still_at: LogicalPosition,
    still_since: Duration,
}

#[derive(Default)]
pub struct Fingers(Vec<Finger>);

impl Finger {
    fn is_resting(&self, now: Duration) -> bool {
        now.saturating_sub(self.still_since) >= RESTING
    }
}

impl Fingers {
    /// What is to be delivered, in order. `target` is used if the finger is new. While `in_play`, a
    /// resting finger does nothing as it lifts; elsewhere a slow press still counts.
    pub fn route(&mut self, touch: Touch, target: Target, in_play: bool) -> Vec<(Target, Touch)> {
        if touch.phase == Phase::Down {
            return self.land(touch, target);
        }
        let Some(index) = self.0.iter().position(|finger| finger.id == touch.finger) else {
            return Vec::new();
        };
        let finger = &mut self.0[index];
        let (target, is_void) = (finger.target, in_play && finger.is_resting(touch.time));
        if touch.phase != Phase::Moved {
            self.0.remove(index);
            let phase = if is_void { Phase::Cancelled } else { touch.phase };
            return vec![(target, Touch { phase, ..touch })];
        }
        let (from, to) = (finger.still_at, touch.position);
        if (to.x - from.x).hypot(to.y - from.y) > TREMOR {
            if is_void {
                self.0.remove(index);
                return vec![(target, Touch { phase: Phase::Cancelled, ..touch })];
            }
            (finger.still_at, finger.still_since) = (to, touch.time);
        }
        vec![(target, touch)]
    }

    fn land(&mut self, touch: Touch, target: Target) -> Vec<(Target, Touch)> {
        let is_rival = |it: &Finger| it.target == Target::Pointer && target == Target::Pointer;
        // The same id again means that its lift was never reported.
        let gives_way =
            |it: &mut Finger| it.id == touch.finger || is_rival(it) && it.is_resting(touch.time);
        let cancel =
            |it: Finger| (it.target, Touch { finger: it.id, phase: Phase::Cancelled, ..touch });
        let mut routed: Vec<_> = self.0.extract_if(.., gives_way).map(cancel).collect();
        if !self.0.iter().any(is_rival) {
            let (still_at, still_since) = (touch.position, touch.time);
            self.0.push(Finger { id: touch.finger, target, still_at, still_since });
            routed.push((target, touch));
        }
        routed
    }
}
