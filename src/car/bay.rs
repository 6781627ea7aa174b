//! The holding bay, which keeps each kind together.

use arrayvec::ArrayVec;

use super::fleet::VehicleId;
use super::vehicle::Model;

pub const BAY_SLOTS: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bay(ArrayVec<(VehicleId, Model), BAY_SLOTS>);

impl Bay {
    /// From left to right.
    pub fn slots(&self) -> &[(VehicleId, Model)] {
        &self.0
    }

    pub fn is_full(&self) -> bool {
        self.0.is_full()
    }

    /// Each model in the bay with its first slot and its count.
    pub fn runs(&self) -> impl Iterator<Item = (Model, usize, usize)> {
        self.0.chunk_by(|a, b| a.1 == b.1).scan(0, |next, run| {
            let first = std::mem::replace(next, *next + run.len());
            Some((run[0].1, first, run.len()))
        })
    }

    /// Returns the slot taken. Panics if the bay is full.
    pub(super) fn park(&mut self, id: VehicleId, model: Model) -> usize {
        let slot = self
            .0
            .iter()
            .rposition(|&(_, other)| other == model)
            .map_or(self.0.len(), |last| last + 1);
        self.0.insert(slot, (id, model));
        slot
    }

    /// Sends off three of a kind, or else a set with a hypercar in it. Returns them with their
    /// kind, which is `Hypercar` if one was needed.
    pub(super) fn dispatch(&mut self) -> Option<([VehicleId; 3], Model)> {
        let three = self.runs().find(|&(model, _, count)| model != Model::Hypercar && count >= 3);
        let (slots, model) = match three {
            Some((model, first, _)) => ([first, first + 1, first + 2], model),
            None => (self.wild_set()?, Model::Hypercar),
        };
        let set = slots.map(|slot| self.0[slot].0);
        self.release(|id, _| set.contains(&id));
        Some((set, model))
    }

    pub(super) fn release(&mut self, mut leaves: impl FnMut(VehicleId, Model) -> bool) {
        self.0.retain(|&mut (id, model)| !leaves(id, model));
    }
}
