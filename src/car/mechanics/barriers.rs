//! A barrier closes its cell until the vehicle that carries its key has left the lot.

use strum::{IntoStaticStr, VariantArray};

use crate::car::fixture::Fixture;
use crate::car::fleet::{Fleet, VehicleId};
use crate::car::ground::Ground;
use crate::car::lot::Lot;
use crate::car::spot::Spot;
use crate::level_file::LevelError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Key {
    Gold,
    Teal,
}

impl Key {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Ground {
    pub fn barriers(&self, key: Key) -> impl Iterator<Item = Spot> {
        self.fixtures().filter(move |&(_, it)| it == Fixture::Barrier(key)).map(|(spot, _)| spot)
    }
}

impl Lot {
    fn carriers(&self, key: Key) -> impl Iterator<Item = VehicleId> {
        self.ids().filter(move |&id| self.vehicle(id).key == Some(key))
    }

    /// The vehicle that has the key to the barrier on a cell.
    pub(in crate::car) fn key_to(&self, spot: Spot) -> Option<VehicleId> {
        let Fixture::Barrier(key) = self.ground().fixture(spot)? else { return None };
        self.carriers(key).next()
    }

    pub fn is_barred(&self, spot: Spot, parked: &Fleet) -> bool {
        self.key_to(spot).is_some_and(|id| parked.contains(id))
    }

    pub(in crate::car) fn check_keys(&self) -> Result<(), LevelError> {
        for key in Key::ALL {
            let (name, carriers) = (key.name(), self.carriers(key).count());
            let cause = match (self.ground().barriers(key).next(), carriers) {
                (Some(_), 1) | (None, 0) => continue,
                (Some(_), _) => format!("{name} barriers need one {name}-key, not {carriers}"),
                (None, _) => format!("there is a {name}-key, but no {name} barrier in `fixtures`"),
            };
            return Err(LevelError::new("vehicles", cause));
        }
        Ok(())
    }
}
