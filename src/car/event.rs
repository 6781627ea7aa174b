//! Everything that happens in a move, in the order it happens. A `seat` is a player's number.

use super::fleet::VehicleId;
use super::ledger::Item;
use super::obstruction::Obstruction;
use super::spot::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `slot` is `None` for a tow truck, which joins the dock, and for an ambulance.
    Drove {
        seat: usize,
        vehicle: VehicleId,
        heading: Heading,
        slot: Option<usize>,
    },
    Bumped {
        vehicle: VehicleId,
        obstruction: Obstruction,
    },
    Towed {
        seat: usize,
        vehicle: VehicleId,
    },
    /// `combo` is 1 for a set that follows no other.
    Dispatched {
        seat: usize,
        vehicles: [VehicleId; 3],
        combo: u32,
    },
    /// Left the bay for no points, by Last Call or by a rescue.
    Released {
        seat: usize,
        vehicle: VehicleId,
    },
    Scored {
        seat: usize,
        item: Item,
        points: i32,
    },
    /// The position is again as it was before the last drive or tow.
    Undone,
}
