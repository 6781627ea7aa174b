//! What a player can bring to a lot from the shop. Each works once a try, and costs no move.

use strum::{IntoStaticStr, VariantArray};

use super::game::{Game, Outcome, Refused, SOLO, Step};
use super::mechanics::Sight;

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
            Tool::Slot => true,
            Tool::Truck => parked.iter().any(|id| !lot.is_free(id, parked)),
            Tool::Look => parked.iter().any(|id| lot.sight(id, parked) != Sight::Plain),
        };
        has_work && self.outcome() == Outcome::Playing && !self.has_used(tool)
    }

    pub fn use_tool(&mut self, tool: Tool) -> Result<(), Refused> {
        if !self.can_use(tool) {
            return Err(Refused);
        }
        match tool {
            Tool::Slot => self.change_for_good(|it| it.seat_mut(SOLO).bay.has_extra_slot = true),
            Tool::Truck => self.change_for_good(|it| it.seat_mut(SOLO).tow_trucks += 1),
            Tool::Look => {}
        }
        self.steps.push(Step::Use(tool));
        Ok(())
    }
}
