//! Playback: what the player sees of a game, which may be some way behind the game itself.

use tinsel_traffic_ui::Banner;

use super::choreography::{self, Actor, Cue, Script};
use super::furnishings::Furnishings;
use super::looks::centre;
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::app::services::audio::Sound;
use crate::christmas::{Board, Cell, Event, Game, Move, Piece, Swap, Tally};
use crate::random::{Random, Stream};

pub struct Playback {
    now: f32,
    script: Script,
    /// Its ice, obstacles and floor are those on screen; its pieces are those that the script ends on.
    board: Board,
    /// Of that board.
    furnishings: Furnishings,
    tally: Tally,
    banner: Banner,
    is_celebrating: bool,
    /// Spare moves that the Bonus Blast has been seen to use.
    bonus_moves: u32,
    pub(super) has_tree: bool,
    random: Random,
}

impl Playback {
    pub fn new(game: &Game) -> Self {
        Self {
            now: 0.0,
            script: choreography::deal(game.board()),
            board: game.board().clone(),
            furnishings: Furnishings::of(game.board()),
            tally: *game.tally(),
            banner: Banner::None,
            is_celebrating: false,
            bonus_moves: 0,
            has_tree: false,
            random: Random::new(0, Stream::Cosmetic),
        }
    }

    /// Starts to show the events of a move that was made on `before`.
    pub fn perform(&mut self, before: &Game, events: &[Event]) {
        self.rewind_if_still();
        choreography::add_move(
            &mut self.script,
            self.now,
            before,
            events,
            self.has_tree,
            &mut self.random,
        );
    }

    /// A refused swap springs back; any other refused move only shakes its piece.
    pub fn refuse(&mut self, chosen: Move) {
        match chosen {
            Move::Swap(swap) | Move::Sleigh(swap) if self.board.possible_swaps().contains(swap) => {
                self.lean(swap, |track, home, other| {
                    track.then(0.13, Ease::Out, home.toward(other, 0.8)).then(
                        0.24,
                        Ease::Overshoot,
                        home,
                    )
                });
            }
            Move::Swap(Swap { from: cell, .. })
            | Move::Sleigh(Swap { from: cell, .. })
            | Move::Hammer(cell) => self.wobble(cell),
            Move::Frost { .. } => {}
        }
        self.script.sounds.add(self.now, Sound::Refuse);
    }

    pub fn wobble(&mut self, cell: Cell) {
        self.lean(Swap { from: cell, to: cell }, |track, home, _| {
            let sway =
                |track: Track<Actor>, right| track.then(0.06, Ease::InOut, home.moved(right, 0.0));
            [0.1, -0.08, 0.05, 0.0].into_iter().fold(track, sway)
        });
    }

    pub fn pulse(&mut self, swap: Swap) {
        self.lean(swap, |track, home, other| {
            let nudged = home.toward(other, 0.14).sized(1.12);
            (0..3).fold(track, |track, _| {
                track.then(0.3, Ease::InOut, nudged).then(0.3, Ease::InOut, home)
            })
        });
    }

    /// Moves the pieces of `swap` without changing anything, so the player need not wait for it.
    fn lean(&mut self, swap: Swap, motion: impl Fn(Track<Actor>, Pose, Pose) -> Track<Actor>) {
        if self.is_busy() {
            return;
        }
        self.rewind_if_still();
        let moving = |cell: Cell, track: Track<Actor>| match cell {
            _ if cell == swap.from => motion(track, centre(cell), centre(swap.to)),
            _ if cell == swap.to => motion(track, centre(cell), centre(swap.from)),
            _ => track,
        };
        let resting = choreography::at_rest(&self.board, self.now).into_iter();
        self.script.pieces = resting.map(|(cell, track)| moving(cell, track).staying()).collect();
    }

    /// Starts the clock again from zero when it can, so that it never grows too large for an `f32`.
    fn rewind_if_still(&mut self) {
        if !self.is_moving() {
            (self.now, self.script) = (0.0, Script::default());
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.now += seconds;
        let cues = self.script.take_due(self.now);
        let changes_board = cues.iter().any(|cue| matches!(cue, Cue::Change(_) | Cue::Rest(_)));
        for cue in cues {
            match cue {
                Cue::Change(event) => self.board.apply(event),
                Cue::Count(goal, amount) => self.tally.add(goal, amount),
                Cue::Banner(banner) => self.banner = banner,
                Cue::Celebrate => self.is_celebrating = true,
                Cue::BonusMove => self.bonus_moves += 1,
                Cue::Rest(board) => (self.board, self.is_celebrating) = (*board, false),
            }
        }
        if changes_board {
            self.furnishings = Furnishings::of(&self.board);
        }
    }

    pub fn skip(&mut self) {
        self.advance((self.script.end() - self.now).max(0.0) + 0.001);
        self.take_sounds();
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.script.sounds.take_due(self.now).collect()
    }

    /// While busy, the board on screen is not yet the game's, and moves must wait.
    pub fn is_busy(&self) -> bool {
        self.script.has_yet_to_rest()
    }

    /// Sparks may still fly after the board has come to rest.
    pub fn is_moving(&self) -> bool {
        self.is_busy() || self.now < self.script.end()
    }

    pub fn piece_seen_on(&self, cell: Cell) -> Option<Piece> {
        if !self.is_busy() {
            return self.board.piece(cell);
        }
        let is_there = |pose: Pose| pose.distance(centre(cell)) < 0.4;
        let mut pieces = self.script.pieces.iter();
        pieces
            .find(|track| track.pose_at(self.now).is_some_and(is_there))
            .map(|track| track.look.piece)
    }

    pub fn now(&self) -> f32 {
        self.now
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn furnishings(&self) -> &Furnishings {
        &self.furnishings
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn banner(&self) -> Banner {
        self.banner
    }

    pub fn is_celebrating(&self) -> bool {
        self.is_celebrating
    }

    pub fn bonus_moves(&self) -> u32 {
        self.bonus_moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::any_level::{AnyLevel, GameId};
    use crate::christmas::{Bot, Goal, Zen, ZenBoard, best_visible_swap};
    use crate::progress::Campaign;

    fn assert_shows(playback: &Playback, board: &Board) {
        let seen = playback
            .script
            .pieces
            .iter()
            .filter_map(|track| Some((track.pose_at(playback.now)?, track.look.piece)));
        let seen: Vec<_> = seen.collect();
        assert_eq!(seen.len(), board.occupied().len());
        for cell in board.occupied() {
            assert!(
                seen.contains(&(centre(cell), board.piece(cell).unwrap())),
                "{cell} of {board:?}"
            );
        }
        assert_eq!(playback.board(), board);
    }

    #[test]
    fn an_hour_of_the_quickest_zen_leaves_nothing_behind() {
        let mut zen = Zen::new(ZenBoard::default(), 1).unwrap();
        let mut playback = Playback::new(zen.game());
        for _ in 0..4000 {
            let (before, mut events) = (zen.game().clone(), Vec::new());
            zen.play(best_visible_swap(&before).unwrap(), &mut events).unwrap();
            playback.perform(&before, &events);
            while playback.is_busy() {
                playback.advance(0.1);
                playback.take_sounds();
            }
        }
        playback.advance(3.0);
        assert_shows(&playback, zen.game().board());
        assert!(playback.script.pieces.len() < 400 && playback.script.effects.is_empty());
        assert!(playback.script.floaters.is_empty() && !playback.is_moving());
    }

    #[test]
    fn playback_ends_on_the_games_own_board_and_counts() {
        for level in
            Campaign::of(GameId::Christmas).levels().iter().filter_map(AnyLevel::as_christmas)
        {
            let (mut game, mut random) = (Game::new(level, 3), Random::new(3, Stream::Bot));
            let mut playback = Playback::new(&game);
            while let Some(swap) = Bot::Greedy.choose(&game, &mut random) {
                let (before, mut events) = (game.clone(), Vec::new());
                game.simulate(swap.into(), &mut events).unwrap();
                playback.perform(&before, &events);
                while playback.is_moving() {
                    playback.advance(0.05);
                }
                assert_shows(&playback, game.board());
                assert_eq!(playback.tally(), game.tally());
            }
            let mut events = Vec::new();
            if let Some(victory) = game.victory(&mut events) {
                playback.perform(&game, &events);
                playback.skip();
                assert!(!playback.is_moving() && !playback.is_celebrating());
                assert_eq!(playback.tally()[Goal::Score], victory.score);
            }
        }
    }
}
