//! A lot as one player faces it, in any mode.

use std::sync::Arc;

use super::fleet::VehicleId;
use super::game::Outcome;
use super::lot::Lot;
use super::mechanics::Sight;
use super::symmetry::Symmetry;
use super::traffic::{Dashboard, Traffic};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    lot: Arc<Lot>,
    traffic: Traffic,
    seat: usize,
    outcome: Outcome,
    is_revealed: bool,
}

impl Position {
    pub(super) fn new(lot: &Arc<Lot>, traffic: &Traffic, seat: usize, outcome: Outcome) -> Self {
        Self { lot: Arc::clone(lot), traffic: traffic.clone(), seat, outcome, is_revealed: false }
    }

    pub(super) fn revealed(self) -> Self {
        Self { is_revealed: true, ..self }
    }

    /// Whether the player has bought a look at what is hidden.
    pub fn is_revealed(&self) -> bool {
        self.is_revealed
    }

    /// A look takes off every dust cover.
    pub fn sight(&self, id: VehicleId) -> Sight {
        match self.lot.sight(id, self.traffic.parked()) {
            Sight::Veiled(_) if self.is_revealed => Sight::Plain,
            sight => sight,
        }
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        if symmetry == Symmetry::default() {
            return self.clone();
        }
        Self { lot: Arc::new(self.lot.transformed(symmetry)), ..self.clone() }
    }

    pub fn lot(&self) -> &Lot {
        &self.lot
    }

    pub fn traffic(&self) -> &Traffic {
        &self.traffic
    }

    pub fn seat(&self) -> usize {
        self.seat
    }

    pub fn dashboard(&self) -> &Dashboard {
        self.traffic.seat(self.seat)
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}
