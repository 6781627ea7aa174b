//! Touches out of Android's `MotionEvent`s.

use std::time::Duration;

use slint::LogicalPosition;
use tinsel_traffic::platform::{Phase, Touch};

// The values of `MotionEvent.getActionMasked()`.
const DOWN: i32 = 0;
const UP: i32 = 1;
const MOVE: i32 = 2;
const CANCEL: i32 = 3;
const POINTER_DOWN: i32 = 5;
const POINTER_UP: i32 = 6;

/// An event lists every finger that is down. This is one of them.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub action: i32,
    /// It is the one that the action happened to.
    pub is_subject: bool,
    pub id: i32,
    /// In the window's own pixels.
    pub position: [f32; 2],
    pub uptime_millis: i64,
}

impl Pointer {
    /// `None` if the event says nothing new about this finger.
    pub fn touch(self, scale_factor: f32) -> Option<Touch> {
        let phase = match self.action {
            DOWN | POINTER_DOWN if self.is_subject => Phase::Down,
            UP | POINTER_UP if self.is_subject => Phase::Up,
            MOVE => Phase::Moved,
            CANCEL => Phase::Cancelled,
            _ => return None,
        };
        let [x, y] = self.position.map(|pixels| pixels / scale_factor);
        Some(Touch {
            finger: self.id.try_into().ok()?,
            phase,
            position: LogicalPosition::new(x, y),
            time: Duration::from_millis(self.uptime_millis.try_into().ok()?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FINGER: Pointer = Pointer {
        action: DOWN,
        is_subject: true,
        id: 3,
        position: [105.0, 21.0],
        uptime_millis: 9,
    };

    #[test]
    fn a_touch_is_in_logical_pixels() {
        let (position, time) = (LogicalPosition::new(40.0, 8.0), Duration::from_millis(9));
        let expected = Touch { finger: 3, phase: Phase::Down, position, time };
        assert_eq!(FINGER.touch(2.625), Some(expected));
    }

    #[test]
    fn one_finger_lands_or_lifts_at_a_time_but_all_move_or_are_cancelled() {
        let phases = |action| {
            [true, false]
                .map(|is_subject| Pointer { action, is_subject, ..FINGER }.touch(1.0))
                .map(|touch| touch.map(|touch| touch.phase))
        };
        assert_eq!(phases(POINTER_DOWN), [Some(Phase::Down), None]);
        assert_eq!([phases(POINTER_UP), phases(UP)], [[Some(Phase::Up), None]; 2]);
        assert_eq!(phases(MOVE), [Some(Phase::Moved); 2]);
        assert_eq!(phases(CANCEL), [Some(Phase::Cancelled); 2]);
        let hover = 7;
        assert_eq!(phases(hover), [None; 2]);
    }
}
