//! Time in a Sprint: a person's turn timer, and a computer's pause before each play.

use super::{Play, Sprint};

const TURN_MILLIS: u32 = 20_000;

/// It is no part of the save, so a match that is taken up again has a whole turn's time.
#[derive(Default)]
pub struct TurnClock {
    /// The round and the turn that it is timing.
    turn: (usize, u32),
    millis_spent: u32,
    /// What the computer will play, and after how long.
    plan: Option<(Play, u32)>,
}

impl TurnClock {
    /// Whether time passing can lead to a play.
    pub fn runs(sprint: &Sprint) -> bool {
        !sprint.round().is_over() && (sprint.setup().has_timer || !sprint.awaits_person())
    }

    /// `None` unless a person is being timed.
    pub fn seconds_left(&self, sprint: &Sprint) -> Option<u32> {
        let spent = if self.turn == turn_of(sprint) { self.millis_spent } else { 0 };
        let is_timed = Self::runs(sprint) && sprint.awaits_person();
        is_timed.then(|| TURN_MILLIS.saturating_sub(spent).div_ceil(1000))
    }

    /// A computer plays only once it has been given [`Sprint::computer_play`], which may take a while.
    pub fn wants_plan(&self, sprint: &Sprint) -> bool {
        Self::runs(sprint) && !sprint.awaits_person() && self.plan.is_none()
    }

    pub fn set_plan(&mut self, plan: Option<(Play, u32)>) {
        self.plan = plan;
    }

    /// Returns a play that has come due, which the caller is to make.
    pub fn pass_time(&mut self, sprint: &Sprint, millis: u32) -> Option<Play> {
        if !Self::runs(sprint) {
            return None;
        }
        if self.turn != turn_of(sprint) {
            (self.turn, self.millis_spent) = (turn_of(sprint), 0);
        }
        self.millis_spent = self.millis_spent.saturating_add(millis);
        if sprint.awaits_person() {
            return (self.millis_spent >= TURN_MILLIS).then(|| sprint.forced_play())?;
        }
        let (play, _) = self.plan.take_if(|&mut (_, pause)| self.millis_spent >= pause)?;
        self.millis_spent = 0;
        Some(play)
    }
}

fn turn_of(sprint: &Sprint) -> (usize, u32) {
    (sprint.round_number(), sprint.round().turns_ended())
}
