//! Levels. A [`Level`] exists only once its file has passed every check, so any seed can play it.

mod checks;
mod file;
mod floor;
mod goal_fields;

use serde::{Deserialize, Serialize};

pub(super) use self::file::LevelFile;
use super::board::Board;
use super::budget::Limit;
use super::cell::CellSet;
use super::deal::color_tiles;
use super::goal::Tally;
use super::mechanics::presents;
use super::piece::Piece;
use super::solution::Solution;
use super::token::Drawing;
use crate::difficulty::Difficulty;
use crate::level_file::{self, Document, LevelError};
use crate::random::{Random, Stream};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "LevelFile", into = "LevelFile")]
pub struct Level {
    file: LevelFile,
    limit: Limit,
    goals: Tally,
    star_scores: [u64; 3],
    drawing: Drawing,
    /// The deal that proved the level playable; it stands in if a seed finds none.
    proven_opening: Board,
    solution: Option<Solution>,
}

impl Level {
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::from_document(&Document::new(text)?)
    }

    pub(crate) fn from_document(document: &Document) -> Result<Self, LevelError> {
        document.fields::<LevelFile>("christmas")?.try_into()
    }

    /// The permanent key of a player's progress on a shipped level.
    pub fn id(&self) -> Option<&str> {
        self.file.id.as_deref()
    }

    pub fn name(&self) -> &str {
        &self.file.name
    }

    pub fn chapter(&self) -> Option<&str> {
        self.file.chapter.as_deref()
    }

    pub fn difficulty(&self) -> Difficulty {
        self.file.difficulty
    }

    pub fn colors(&self) -> usize {
        self.file.colors
    }

    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// Its designer chose the limit, so tuning leaves it alone.
    pub fn has_fixed_limit(&self) -> bool {
        self.file.fixed_limit
    }

    pub fn goals(&self) -> &Tally {
        &self.goals
    }

    pub fn star_scores(&self) -> [u64; 3] {
        self.star_scores
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// With its hazards as they start. The colours of its random tiles mean nothing.
    pub fn drawn_board(&self) -> &Board {
        &self.drawing.board
    }

    pub fn with_limit(&self, limit: Limit) -> Result<Self, LevelError> {
        let (moves, seconds) = match limit {
            Limit::Moves(moves) => (Some(moves), None),
            Limit::Seconds(seconds) => (None, Some(seconds)),
        };
        LevelFile { moves, seconds, ..self.file.clone() }.try_into()
    }

    pub fn with_stars(&self, scores: [u64; 3]) -> Result<Self, LevelError> {
        LevelFile { stars: scores.to_vec(), ..self.file.clone() }.try_into()
    }

    pub fn with_solution(mut self, solution: Solution) -> Self {
        self.file.solution = Some(solution.to_string());
        self.file.solution_seed = Some(solution.seed);
        Self { solution: Some(solution), ..self }
    }

    pub(super) fn random_cells(&self) -> CellSet {
        self.drawing.random_cells
    }

    pub(super) fn deal(&self, random: &mut Random) -> Board {
        deal(&self.drawing, self.colors(), &self.goals, random)
            .unwrap_or_else(|| self.proven_opening.clone())
    }
}

fn deal(drawing: &Drawing, colors: usize, goals: &Tally, random: &mut Random) -> Option<Board> {
    let Drawing { mut board, mut random_cells } = drawing.clone();
    if let Some(cells) = presents::opening_cells(drawing, goals) {
        let cell = cells.pick(random)?;
        board.set_piece(cell, Some(Piece::Present));
        random_cells.remove(cell);
    }
    color_tiles(&board, random_cells, colors, random)
}

impl TryFrom<LevelFile> for Level {
    type Error = LevelError;

    fn try_from(file: LevelFile) -> Result<Self, LevelError> {
        level_file::check_labels(&file.name, file.id.as_deref(), file.chapter.as_deref())?;
        let limit = checks::limit(&file)?;
        let star_scores = level_file::star_scores(&file.stars)?;
        let drawing = checks::drawing(&file)?;
        let goals = checks::goals(&file, &drawing)?;
        let proven_opening =
            deal(&drawing, file.colors, &goals, &mut Random::new(0, Stream::Rules)).ok_or_else(
                || LevelError::new("board", "cannot be dealt with a legal swap and no match"),
            )?;
        let seed = file.solution_seed.unwrap_or_default();
        let solution =
            file.solution.as_deref().map(|text| Solution::parse(text, seed)).transpose()?;
        Ok(Self { file, limit, goals, star_scores, drawing, proven_opening, solution })
    }
}

impl From<Level> for LevelFile {
    fn from(level: Level) -> Self {
        level.file
    }
}
