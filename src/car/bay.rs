//! The holding bay, which keeps each kind together.

use arrayvec::ArrayVec;

use super::fleet::VehicleId;
use super::model::Model;

pub const BAY_SLOTS: usize = 7;
/// With the slot that can be bought for one try.
pub(super) const MOST_SLOTS: usize = BAY_SLOTS + 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bay {
    slots: ArrayVec<(VehicleId, Model), MOST_SLOTS>,
    pub(super) has_extra_slot: bool,
}

impl Bay {
    /// From left to right.
    pub fn slots(&self) -> &[(VehicleId, Model)] {
        &self.slots
    }

    pub fn size(&self) -> usize {
        BAY_SLOTS + usize::from(self.has_extra_slot)
    }

    pub fn is_full(&self) -> bool {
        self.slots.len() == self.size()
    }

    /// Each model in the bay with its first slot and its count.
    pub fn runs(&self) -> impl Iterator<Item = (Model, usize, usize)> {
        self.slots.chunk_by(|a, b| a.1 == b.1).scan(0, |next, run| {
            let first = std::mem::replace(next, *next + run.len());
            Some((run[0].1, first, run.len()))
        })
    }

    /// Returns the slot taken. The bay must not be full.
    pub(super) fn park(&mut self, id: VehicleId, model: Model) -> usize {
        let slot = self
            .slots
            .iter()
            .rposition(|&(_, other)| other == model)
            .map_or(self.slots.len(), |last| last + 1);
        self.slots.insert(slot, (id, model));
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
        let set = slots.map(|slot| self.slots[slot].0);
        self.release(|id, _| set.contains(&id));
        Some((set, model))
    }

    pub(super) fn release(&mut self, mut leaves: impl FnMut(VehicleId, Model) -> bool) {
        self.slots.retain(|&mut (id, model)| !leaves(id, model));
    }
}
