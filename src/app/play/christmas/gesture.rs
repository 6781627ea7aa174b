//! Telling taps from drags. Places are in cells, from the board's top left corner.

use crate::christmas::{Board, Cell, Direction};

/// How far a finger must travel for a drag. Less is a tap.
const DRAG_DISTANCE: f32 = 0.35;
/// A touch on a gap or off the edge goes to a cell whose centre is this near.
const REACH: f32 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Cell),
    Drag(Cell, Direction),
}

/// A finger or button that is down and has not yet made its gesture.
#[derive(Clone, Copy)]
pub struct Press {
    cell: Cell,
    x: f32,
    y: f32,
}

impl Press {
    pub fn new(board: &Board, x: f32, y: f32) -> Option<Self> {
        let distance = |cell: &Cell| {
            (cell.column() as f32 + 0.5 - x).abs().max((cell.row() as f32 + 0.5 - y).abs())
        };
        let nearest = board.cells().iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(&nearest) < REACH).then_some(Self { cell: nearest, x, y })
    }

    pub fn cell(self) -> Cell {
        self.cell
    }

    pub fn tap(self) -> Gesture {
        Gesture::Tap(self.cell)
    }

    /// A drag is made as soon as it is long enough, without waiting for the finger to lift.
    pub fn drag_to(self, x: f32, y: f32) -> Option<Gesture> {
        let (right, down) = (x - self.x, y - self.y);
        let direction = match right.abs() > down.abs() {
            true if right > 0.0 => Direction::Right,
            true => Direction::Left,
            false if down > 0.0 => Direction::Down,
            false => Direction::Up,
        };
        (right.abs().max(down.abs()) >= DRAG_DISTANCE)
            .then_some(Gesture::Drag(self.cell, direction))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(x: f32, y: f32) -> Option<Press> {
        Press::new(&Board::from_rows(&["B C _ _ _ C B"; 7]).unwrap(), x, y)
    }

    #[test]
    fn a_near_miss_still_grabs_the_piece() {
        let tapped = |x, y| press(x, y).map(Press::tap);
        assert_eq!(tapped(-0.3, 7.3), Some(Gesture::Tap(Cell::new(0, 6))));
        assert_eq!(tapped(2.3, 0.5), Some(Gesture::Tap(Cell::new(1, 0))));
        assert_eq!(tapped(3.5, 0.5), None);
    }

    #[test]
    fn a_wobble_is_no_drag_and_a_slanted_drag_takes_its_main_direction() {
        let press = press(1.5, 1.5).unwrap();
        assert_eq!(press.drag_to(1.7, 1.3), None);
        assert_eq!(press.drag_to(1.2, 1.9), Some(Gesture::Drag(Cell::new(1, 1), Direction::Down)));
        assert_eq!(press.drag_to(-9.0, 3.0), Some(Gesture::Drag(Cell::new(1, 1), Direction::Left)));
    }
}
