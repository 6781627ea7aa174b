//! What makes a level file playable. Each check names the field or cell at fault.

use std::ops::RangeInclusive;

use super::file::LevelFile;
use super::floor;
use super::goal_fields::GoalFields;
use crate::christmas::mechanics::{self, presents};
use crate::christmas::token::{Drawing, error_at};
use crate::christmas::{Color, Goal, Limit, Tally};
use crate::level_file::{LevelError, MAX_SCORE, MOVE_LIMITS, within};

const COLOR_COUNTS: RangeInclusive<usize> = 4..=6;
const SECOND_LIMITS: RangeInclusive<u32> = 1..=9999;
const GOAL_COUNTS: RangeInclusive<u64> = 1..=9999;

pub fn limit(file: &LevelFile) -> Result<Limit, LevelError> {
    match (file.moves, file.seconds) {
        (Some(moves), None) => within("moves", moves, MOVE_LIMITS).map(Limit::Moves),
        (None, Some(seconds)) => within("seconds", seconds, SECOND_LIMITS).map(Limit::Seconds),
        (Some(_), Some(_)) => {
            Err(LevelError::new("seconds", "cannot stand beside `moves`; keep one"))
        }
        (None, None) => Err(LevelError::new("moves", "is missing; give `moves` or `seconds`")),
    }
}

pub fn drawing(file: &LevelFile) -> Result<Drawing, LevelError> {
    let colors = within("colors", file.colors, COLOR_COUNTS)?;
    let mut drawing = Drawing::parse(&file.board)?;
    if let Some(cell) = drawing.board.vacant().first() {
        return Err(error_at(cell, "is empty (o), which only output may be; use . or _"));
    }
    drawing.board.lay(floor::layout(file, &drawing.board)?);
    mechanics::check(&drawing.board)?;
    let tracks = &drawing.board.layout().tracks;
    if let Some(index) =
        tracks.iter().position(|it| (it.set() & drawing.board.sleighs()).is_empty())
    {
        let cause = format!("has no sleigh; draw a Z on {}", tracks[index].first());
        return Err(LevelError::new(format!("tracks[{index}]"), cause));
    }
    let mut fixed = drawing.board.clone();
    drawing.random_cells.iter().for_each(|cell| fixed.set_piece(cell, None));
    for &color in &Color::ALL[colors..] {
        if let Some(cell) = (fixed.of_color(color) | fixed.stockings_of(color)).first() {
            return Err(error_at(cell, unused_color(color, colors)));
        }
    }
    let matched = fixed.matched();
    match matched.first() {
        Some(cell) => Err(error_at(cell, format!("the fixed tiles on {matched} already match"))),
        None => Ok(drawing),
    }
}

pub fn goals(file: &LevelFile, drawing: &Drawing) -> Result<Tally, LevelError> {
    let mut goals = Tally::default();
    for (goal, count) in file.goals.iter() {
        goals[goal] = reachable(goal, count, file.colors, drawing)?;
    }
    if goals == Tally::default() {
        return Err(LevelError::new("goals", "is empty; a level needs at least one"));
    }
    if presents::opening_cells(drawing, &goals).is_some_and(|cells| cells.is_empty()) {
        let cause = "needs a present to start with: draw a P, or leave a . at the top of a column";
        return Err(LevelError::new("goals.presents", cause));
    }
    Ok(goals)
}

fn reachable(goal: Goal, count: u64, colors: usize, drawing: &Drawing) -> Result<u64, LevelError> {
    let place = GoalFields::place_of(goal);
    let supply = match goal {
        Goal::Score => return within(&place, count, 1..=MAX_SCORE),
        Goal::Collect(color) if color as usize >= colors => {
            return Err(LevelError::new(place, unused_color(color, colors)));
        }
        Goal::Collect(_) => return within(&place, count, GOAL_COUNTS),
        Goal::Hazard(hazard) => (hazard.rules().supply)(&drawing.board),
    };
    if count > supply as u64 {
        let cause = match supply {
            0 => format!("asks for {count}, but nothing on the board gives any"),
            _ => format!("asks for {count}, but the board starts with only {supply}"),
        };
        return Err(LevelError::new(place, cause));
    }
    within(&place, count, GOAL_COUNTS)
}

fn unused_color(color: Color, colors: usize) -> String {
    format!("{} is not among this level's {colors} colors", color.name())
}
