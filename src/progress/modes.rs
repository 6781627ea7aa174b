//! Starting, playing and leaving Countdown Chaos, Sprint and Battle.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::ladder::Ladder;
use super::profile::Profile;
use super::results::GameResult;
use super::statistics::MoveCounter;
use super::{InPlay, Progress, UnknownFields};
use crate::car::{self, BattleMatch, Play, Sprint};
use crate::christmas::{Chaos, Game, Move, Refused, Sink, Zen};

pub(super) const BEST_SCORES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChaosScore {
    pub score: u64,
    /// Such as `2026-12-25`.
    pub day: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChaosRun {
    pub chaos: Chaos,
    day: String,
    /// Its place among the best scores, once it has ended and earned one.
    #[serde(skip)]
    pub rank: Option<usize>,
}

impl Profile {
    pub fn chaos_scores(&self) -> &[ChaosScore] {
        &self.chaos_scores
    }
}

impl Progress {
    /// The Christmas game that is being played, in any mode.
    pub fn board_game(&self) -> Option<&Game> {
        match self.in_play.as_ref()? {
            InPlay::Christmas(attempt) => Some(attempt.game()),
            InPlay::Chaos(run) => Some(run.chaos.game()),
            InPlay::Zen => self.zen.as_ref().map(Zen::game),
            InPlay::Car(_) | InPlay::Battle(_) | InPlay::Sprint | InPlay::Drive => None,
        }
    }

    /// Plays a move in that game. Only a level takes boosters.
    pub fn play(&mut self, chosen: Move, sink: &mut impl Sink) -> Result<(), Refused> {
        let mut counter = MoveCounter::new(sink);
        let sink = &mut counter;
        let played = match (chosen, &mut self.in_play) {
            (Move::Swap(swap), Some(InPlay::Chaos(run))) => run.chaos.play(swap, sink),
            (Move::Swap(swap), Some(InPlay::Zen)) => {
                self.zen.as_mut().ok_or(Refused)?.play(swap, sink)
            }
            _ => self.play_level(chosen, sink),
        };
        counter.enter_in(&mut self.profile);
        played
    }

    /// Runs that game's clock. A run's score is entered the moment it ends.
    pub fn pass_time(&mut self, millis: u32) {
        match &mut self.in_play {
            Some(InPlay::Christmas(attempt)) => attempt.pass_time(millis),
            Some(InPlay::Chaos(run)) if !run.chaos.is_over() => {
                run.chaos.pass_time(millis);
                if run.chaos.is_over() {
                    let score = run.chaos.game().score();
                    let result = GameResult::Chaos(ChaosScore { score, day: run.day.clone() });
                    run.rank = self.profile.record_result(result).rank;
                }
            }
            _ => {}
        }
    }

    pub fn run(&self) -> Option<&ChaosRun> {
        if let Some(InPlay::Chaos(run)) = &self.in_play { Some(run) } else { None }
    }

    pub fn start_run(&mut self, seed: u64, day: NaiveDate) {
        let run = ChaosRun { chaos: Chaos::new(seed), day: day.to_string(), rank: None };
        self.enter(InPlay::Chaos(Box::new(run)));
    }

    /// Only while it is being played.
    pub fn sprint(&self) -> Option<&Sprint> {
        self.sprint.as_ref().filter(|_| self.in_play == Some(InPlay::Sprint))
    }

    pub fn play_sprint(
        &mut self,
        play: Play,
        sink: &mut impl FnMut(car::Event),
    ) -> Result<(), car::Refused> {
        let (Some(InPlay::Sprint), Some(sprint)) = (&self.in_play, &mut self.sprint) else {
            return Err(car::Refused);
        };
        sprint.play(play, sink)?;
        if sprint.is_over() {
            let is_person = |&seat: &usize| sprint.setup().seats[seat].computer.is_none();
            let is_won = sprint.leaders().iter().any(is_person);
            self.profile.record_result(GameResult::Sprint { is_won });
            self.profile.note_sprint(sprint);
        }
        Ok(())
    }

    pub fn next_sprint_round(&mut self) -> Result<(), car::Refused> {
        let sprint = self.sprint.as_mut().filter(|_| self.in_play == Some(InPlay::Sprint));
        sprint.ok_or(car::Refused)?.next_round()
    }

    /// A match waits until it is closed, even once it is over, so that its result is seen.
    pub fn waiting_sprint(&self) -> Option<&Sprint> {
        self.sprint.as_ref()
    }

    /// Leaves any game and begins this one, in place of any match that was waiting.
    pub fn start_sprint(&mut self, sprint: Sprint) {
        self.close_sprint();
        self.sprint = Some(sprint);
        self.enter(InPlay::Sprint);
    }

    /// Says whether there was a match to return to.
    pub fn return_to_sprint(&mut self) -> bool {
        if self.sprint.is_some() {
            self.enter(InPlay::Sprint);
        }
        self.sprint.is_some()
    }

    /// For a match that is abandoned, or whose result has been seen.
    pub fn close_sprint(&mut self) {
        (self.sprint, self.unknown.sprint) = (None, UnknownFields::default());
        self.in_play.take_if(|game| *game == InPlay::Sprint);
    }

    pub fn battle(&self) -> Option<&BattleMatch> {
        if let Some(InPlay::Battle(battle)) = &self.in_play { Some(battle) } else { None }
    }

    pub fn play_battle(
        &mut self,
        side: usize,
        chosen: car::Move,
        sink: &mut impl FnMut(car::Event),
    ) -> Result<(), car::Refused> {
        let Some(InPlay::Battle(fight)) = &mut self.in_play else { return Err(car::Refused) };
        fight.battle.play(side, chosen, sink)
    }

    pub fn send_traffic_block(&mut self, from: usize) -> Result<(), car::Refused> {
        let Some(InPlay::Battle(fight)) = &mut self.in_play else { return Err(car::Refused) };
        fight.battle.send_block(from)
    }

    /// Only time ends a Battle, since the rival may yet finish in a dead heat. Returns a move of
    /// the computer's that has come due, which the caller is to make.
    pub fn pass_battle_time(&mut self, millis: u32) -> Option<car::Move> {
        let Some(InPlay::Battle(fight)) = &mut self.in_play else { return None };
        if fight.battle.ending().is_some() {
            return None;
        }
        let due = fight.pass_time(millis);
        if let Some(ending) = fight.battle.ending() {
            let is_won = ending.winner().is_some_and(|side| fight.is_person(side));
            self.profile.record_result(GameResult::Battle { is_won });
            if let Some(rival) = fight.rival() {
                self.profile.note_rival(Ladder::Battle, rival, is_won);
            }
        }
        due
    }

    /// Leaves any game and begins this one.
    pub fn start_battle(&mut self, battle: BattleMatch) {
        self.enter(InPlay::Battle(Box::new(battle)));
    }
}
