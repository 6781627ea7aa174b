//! What a player can bring to a lot from the shop. Each works once a try, and costs no move.

use strum::{IntoStaticStr, VariantArray};

use super::bay::BAY_SLOTS;
use super::game::{Game, Outcome, Refused, SOLO, Step};
use super::mechanics::Sight;
use super::model::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    /// An eighth slot in the bay.
    Slot,
    /// A tow truck in the dock.
    Truck,
    /// Shows what dust covers and decks hide.
    Look,
}

impl Tool {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Game {
    pub fn has_used(&self, tool: Tool) -> bool {
        self.steps.contains(&Step::Use(tool))
    }

    /// Not where it would have nothing to do.
    pub fn can_use(&self, tool: Tool) -> bool {
        let (lot, parked) = (self.lot(), self.traffic.parked());
        let has_work = match tool {
            Tool::Slot => self.most_that_could_wait() >= BAY_SLOTS,
            Tool::Truck => parked.iter().any(|id| !lot.is_free(id, parked)),
            Tool::Look => parked.iter().any(|id| lot.sight(id, parked) != Sight::Plain),
        };
        has_work && self.outcome() == Outcome::Playing && !self.has_used(tool)
    }

    /// In a bay of any size: two of each kind that is left.
    fn most_that_could_wait(&self) -> usize {
        let of_model = |model: Model| {
            let in_bay = self.dashboard().bay.slots().iter().filter(|(_, it)| *it == model);
            (in_bay.count() + self.lot().sources(model).common(self.traffic.parked()).len()).min(2)
        };
        Model::kinds().chain([Model::Hypercar]).map(of_model).sum()
    }

    pub fn use_tool(&mut self, tool: Tool) -> Result<(), Refused> {
        if !self.can_use(tool) {
            return Err(Refused);
        }
        match tool {
            Tool::Slot => self.change_for_good(|it| it.seat_mut(SOLO).bay.has_extra_slot = true),
            Tool::Truck => self.change_for_good(|it| {
                let dashboard = it.seat_mut(SOLO);
                (dashboard.tow_trucks, dashboard.has_bought_truck) =
                    (dashboard.tow_trucks + 1, true);
            }),
            Tool::Look => {}
        }
        self.steps.push(Step::Use(tool));
        Ok(())
    }
}
