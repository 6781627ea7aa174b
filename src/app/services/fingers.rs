//! Which fingers count.
//!
//! Alone, a player has one: a second is ignored, unless the first has lain still for so long that
//! it is a resting hand. In Battle every finger counts, each where it landed.

use std::time::Duration;

use slint::LogicalPosition;

use crate::platform::{Phase, Touch};

pub const RESTING: Duration = Duration::from_millis(1500);
/// A finger that is taking aim may lie still for longer.
pub const AIMING: Duration = Duration::from_secs(6);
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
    fn still_for(&self, now: Duration) -> Duration {
        now.saturating_sub(self.still_since)
    }
}

impl Fingers {
    /// What is to be delivered, in order. `target` is used if the finger is new. One that has lain
    /// still for `patience` does nothing more; with `None`, the slowest press still counts.
    pub fn route(
        &mut self,
        touch: Touch,
        target: Target,
        patience: Option<Duration>,
    ) -> Vec<(Target, Touch)> {
        if touch.phase == Phase::Down {
            return self.land(touch, target);
        }
        let Some(index) = self.0.iter().position(|finger| finger.id == touch.finger) else {
            return Vec::new();
        };
        let finger = &mut self.0[index];
        let (target, from, to) = (finger.target, finger.still_at, touch.position);
        let has_moved = (to.x - from.x).hypot(to.y - from.y) > TREMOR;
        let has_ended = touch.phase != Phase::Moved;
        let has_rested = patience.is_some_and(|it| finger.still_for(touch.time) >= it);
        let is_swipe_on_control = has_moved && target == Target::Control;
        let is_void = has_rested && (has_moved || has_ended) || is_swipe_on_control;
        if has_moved {
            (finger.still_at, finger.still_since) = (to, touch.time);
        }
        if is_void || has_ended {
            self.0.remove(index);
        }
        let phase = if is_void { Phase::Cancelled } else { touch.phase };
        vec![(target, Touch { phase, ..touch })]
    }

    fn land(&mut self, touch: Touch, target: Target) -> Vec<(Target, Touch)> {
        let is_rival = |it: &Finger| it.target == Target::Pointer && target == Target::Pointer;
        // The same id again means that its lift was never reported.
        let gives_way = |it: &mut Finger| {
            it.id == touch.finger || is_rival(it) && it.still_for(touch.time) >= RESTING
        };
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
