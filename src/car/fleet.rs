//! Sets of a lot's vehicles, as bits, so that "is anything in the way?" is one intersection.

use super::spot::MAX_SIDE;
use super::vehicle::DECKS;

pub(super) const MAX_VEHICLES: usize = MAX_SIDE * MAX_SIDE * DECKS;
const WORDS: usize = MAX_VEHICLES.div_ceil(64);

/// A vehicle's place in its lot's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct VehicleId(u16);

impl VehicleId {
    pub(super) fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fleet([u64; WORDS]);

impl Fleet {
    pub fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn contains(&self, id: VehicleId) -> bool {
        self.0[id.index() / 64] >> (id.index() % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, id: VehicleId) {
        self.0[id.index() / 64] |= 1 << (id.index() % 64);
    }

    pub(super) fn remove(&mut self, id: VehicleId) {
        self.0[id.index() / 64] &= !(1 << (id.index() % 64));
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |shared, (ours, theirs)| shared | ours & theirs) != 0
    }

    pub fn common(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn iter(&self) -> impl Iterator<Item = VehicleId> + use<> {
        let (mut words, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(VehicleId::new(word * 64 + bit))
        })
    }
}

impl FromIterator<VehicleId> for Fleet {
    fn from_iter<I: IntoIterator<Item = VehicleId>>(ids: I) -> Self {
        let mut fleet = Self::default();
        ids.into_iter().for_each(|id| fleet.insert(id));
        fleet
    }
}
