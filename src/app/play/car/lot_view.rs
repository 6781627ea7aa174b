//! One lot with its bay as they are shown, and the hands at it: what is pressed, hinted, or about
//! to be towed. Places are in cells, from the lot's top left corner as its player sees it.

use slint::{LogicalPosition, SharedString};
use tinsel_traffic_ui::{LongSide, Placement, Remark, StallView};

use super::advice::{Advice, Prospect};
use super::flip::Flip;
use super::looks::stall_view;
use super::playback::Playback;
use super::{aim, paving};
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::int;
use crate::car::{
    Closure, Event, Ground, Heading, Move, Outcome, Position, Spot, Symmetry, VehicleId,
};

/// How far outside a lot a touch still counts as on it, in cells.
const REACH: f32 = 0.5;

pub struct LotView {
    /// As it is shown, which may be turned.
    pub(super) position: Position,
    /// As the rules have it, and by which cells are named.
    pub(super) unturned: Position,
    turn: Symmetry,
    pub(super) playback: Playback,
    pub(super) placement: Placement,
    /// With every exit open.
    ground: Ground,
    pub(super) paving: SharedString,
    pub(super) closure: Option<Closure>,
    pub(super) is_towing: bool,
    pub(super) hinted: Option<VehicleId>,
    pub(super) advice: Advice,
    /// The vehicle under the mouse.
    pub(super) hovered: Option<VehicleId>,
    /// The keyboard's place on the lot.
    pub(super) cursor: Spot,
    pub(super) is_steered: bool,
    /// Where in the window a Sprint's rival takes its vehicles.
    pub(super) rival_dashboard: LogicalPosition,
    /// A touch commits only when it lifts.
    presses: Vec<Press>,
    last_touch: Option<(f32, f32)>,
}

/// A finger by its number, or `None` for Slint's pointer.
pub(super) type Hand = Option<u64>;

struct Press {
    hand: Hand,
    spot: Spot,
    vehicle: VehicleId,
}

fn turn_to_suit(ground: &Ground, placement: &Placement) -> Symmetry {
    let lies_crosswise = match placement.long_side {
        LongSide::AsMade => false,
        LongSide::Across => ground.rows() > ground.columns(),
        LongSide::Down => ground.columns() > ground.rows(),
    };
    if lies_crosswise { Symmetry::CLOCKWISE } else { Symmetry::default() }
}

impl LotView {
    pub(super) fn new(unturned: Position, placement: Placement) -> Self {
        let turn = turn_to_suit(unturned.lot().ground(), &placement);
        let position = unturned.transformed(turn);
        let ground = position.lot().ground().clone();
        Self {
            playback: Playback::new(&position, placement.bay.clone()),
            paving: paving::draw(&ground, placement.is_flipped),
            closure: None,
            is_towing: false,
            hinted: None,
            advice: Advice::default(),
            hovered: None,
            cursor: Spot { column: ground.columns() / 2, row: ground.rows() / 2 },
            is_steered: false,
            rival_dashboard: LogicalPosition::default(),
            presses: Vec::new(),
            last_touch: None,
            position,
            unturned,
            turn,
            placement,
            ground,
        }
    }

    pub(super) fn flip(&self) -> Flip {
        let roads = &self.playback.roads;
        Flip(self.placement.is_flipped.then_some((roads.columns, roads.rows)))
    }

    /// From the window's pixels to cells from the lot's top left corner on the screen.
    pub(super) fn in_cells(&self, position: LogicalPosition) -> (f32, f32) {
        let Placement { x, y, cell, .. } = self.placement;
        ((position.x - x) / cell, (position.y - y) / cell)
    }

    pub(super) fn is_under(&self, position: LogicalPosition) -> bool {
        let ((x, y), roads) = (self.in_cells(position), &self.playback.roads);
        (-REACH..roads.columns + REACH).contains(&x) && (-REACH..roads.rows + REACH).contains(&y)
    }

    /// When the roads move, every trip is over at once, and no finger is on its vehicle any more.
    pub(super) fn place(&mut self, placement: Placement) {
        self.cancel_input();
        let turn = turn_to_suit(self.unturned.lot().ground(), &placement);
        let has_turned = turn != self.turn;
        if has_turned {
            self.cursor = turn.spot(self.unturn(self.cursor), self.unturned.lot().ground());
            (self.turn, self.position) = (turn, self.unturned.transformed(turn));
            self.ground = self.position.lot().ground().clone();
        }
        if has_turned || placement.is_flipped != self.placement.is_flipped {
            self.paving = paving::draw(&self.ground, placement.is_flipped);
        }
        self.playback = Playback::new(&self.position, placement.bay.clone());
        self.placement = placement;
    }

    /// From a cell as it is shown to the same one in the rules.
    pub(super) fn unturn(&self, spot: Spot) -> Spot {
        self.turn.inverse().spot(spot, &self.ground)
    }

    /// For a cell of the rules, with its place as it is shown.
    pub(super) fn stall(&self, spot: Spot) -> StallView {
        let Spot { column, row } = self.turn.spot(spot, self.unturned.lot().ground());
        StallView { column: int(column), row: int(row), ..stall_view(&self.unturned, spot) }
    }

    /// Changes the position, with no show.
    pub(super) fn set_position(&mut self, position: Position) {
        (self.position, self.unturned) = (position.transformed(self.turn), position);
    }

    /// Once the game is over, a touch skips to the result.
    pub(super) fn press(&mut self, hand: Hand, x: f32, y: f32) {
        let position = &self.position;
        if position.outcome() != Outcome::Playing {
            return self.place(self.placement.clone());
        }
        // A second tap in the same place gets no help, or a double tap would send a neighbour too.
        let last = self.last_touch.replace((x, y));
        let is_repeat = last.is_some_and(|last| (last.0 - x).hypot(last.1 - y) < 0.3);
        let spot = match is_repeat {
            true => aim::under(position, x, y),
            false => aim::aim(position, x, y, self.is_towing),
        };
        self.presses.retain(|press| press.hand != hand);
        self.presses.extend(spot.and_then(|spot| {
            let vehicle = position.lot().topmost(spot, position.traffic().parked())?;
            Some(Press { hand, spot, vehicle })
        }));
    }

    /// `None` once the mouse has left. Says whether that changes which vehicle is under it.
    pub(super) fn hover(&mut self, place: Option<(f32, f32)>) -> bool {
        let (position, place) = (&self.position, place.map(|(x, y)| self.flip().place(x, y)));
        let spot = place.and_then(|(x, y)| aim::aim(position, x, y, self.is_towing));
        let hovered =
            spot.and_then(|spot| position.lot().topmost(spot, position.traffic().parked()));
        std::mem::replace(&mut self.hovered, hovered) != hovered
    }

    /// Sliding off cancels the touch.
    pub(super) fn slide(&mut self, hand: Hand, x: f32, y: f32) {
        let is_on = |press: &Press| aim::is_still_on(&self.position, press.vehicle, x, y);
        self.presses.retain(|press| press.hand != hand || is_on(press));
    }

    /// Returns the cell that the hand had pressed.
    pub(super) fn lift(&mut self, hand: Hand) -> Option<Spot> {
        let index = self.presses.iter().position(|press| press.hand == hand)?;
        Some(self.presses.remove(index).spot)
    }

    pub(super) fn steer(&mut self, heading: Heading) {
        let heading = if self.placement.is_flipped { heading.opposite() } else { heading };
        let next = self.cursor.step(heading).filter(|&spot| self.ground.contains(spot));
        (self.cursor, self.is_steered) = (next.unwrap_or(self.cursor), true);
    }

    pub(super) fn choose(&mut self, spot: Spot) -> Move {
        self.cursor = spot;
        let spot = self.unturn(spot);
        if self.is_towing { Move::Tow(spot) } else { Move::Point(spot) }
    }

    pub(super) fn point_out(&mut self, hint: Move) {
        let (Move::Point(spot) | Move::Tow(spot)) = hint else { return };
        self.hinted = self.unturned.lot().topmost(spot, self.position.traffic().parked());
        self.is_towing = hint == Move::Tow(spot);
    }

    /// Starts to show the events that have led to `after`.
    pub(super) fn show(&mut self, after: Position, events: &[Event]) {
        let before = self.position.clone();
        self.set_position(after);
        let after = &self.position;
        let turned: Vec<Event> = events.iter().map(|&event| self.turn.event(event)).collect();
        self.playback.perform(&before, after, &turned);
        let is_there = |press: &Press| {
            after.lot().topmost(press.spot, after.traffic().parked()) == Some(press.vehicle)
        };
        self.presses.retain(is_there);
        if !matches!(events, [Event::Bumped { .. }]) {
            (self.is_towing, self.hinted, self.hovered) = (false, None, None);
            self.advice.forget_position();
        }
    }

    /// As `show`, for a move of a player whose bay this is not.
    pub(super) fn show_rival(&mut self, after: Position, events: &[Event]) {
        let (before, (x, y)) = (self.position.clone(), self.in_cells(self.rival_dashboard));
        self.set_position(after);
        let turned: Vec<Event> = events.iter().map(|&event| self.turn.event(event)).collect();
        self.playback.perform_for_rival(&before, &self.position, &turned, Pose::at(x, y));
    }

    pub(super) fn hand_over(&mut self, position: Position) {
        self.set_position(position);
        self.playback.hand_over(&self.position);
        self.cancel_input();
        self.is_towing = false;
    }

    pub(super) fn pressed(&self) -> impl Iterator<Item = VehicleId> {
        self.presses.iter().map(|press| press.vehicle)
    }

    /// The cell that was last touched, as it is shown.
    pub(super) fn touched(&self) -> Option<Spot> {
        let (x, y) = self.last_touch.filter(|&(x, y)| x >= 0.0 && y >= 0.0)?;
        Some(Spot { column: x as usize, row: y as usize })
    }

    pub(super) fn is_aiming(&self) -> bool {
        self.is_towing || self.placement.is_magnified && !self.presses.is_empty()
    }

    pub(super) fn remark(&self) -> Remark {
        let bay = &self.position.dashboard().bay;
        let is_on_last_slot = bay.slots().len() + 1 == bay.size();
        match self.advice.prospect {
            _ if self.is_towing => Remark::PickTow,
            Prospect::NoneFound => Remark::NoLine,
            // Its wording depends on the Undo button, which waits for the move's first frames.
            Prospect::Lost if !self.playback.is_move_new() => Remark::Lost,
            _ if is_on_last_slot && self.position.outcome() == Outcome::Playing => Remark::LastSlot,
            _ if self.playback.shows_last_call() => Remark::LastCall,
            _ => Remark::None,
        }
    }

    /// Says whether the traffic has just come to rest.
    pub(super) fn advance(&mut self, seconds: f32) -> bool {
        let was_busy = self.playback.is_busy();
        self.playback.advance(seconds);
        was_busy && !self.playback.is_busy()
    }

    pub(super) fn has_shown_the_end(&self) -> bool {
        self.position.outcome() != Outcome::Playing && !self.playback.is_busy()
    }

    pub(super) fn cancel_input(&mut self) {
        self.presses.clear();
        self.hovered = None;
    }
}
