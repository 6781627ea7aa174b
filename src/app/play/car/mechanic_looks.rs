//! How each car mechanic looks and sounds, and which card is its own. The words themselves are in
//! `ui/mechanics.slint`.

use tinsel_traffic_ui::{LedgerItem, Topic};

use crate::app::context::Lesson;
use crate::app::services::audio::Sound;
use crate::car::{Mechanic, Tag};

pub struct TagLook {
    /// Drawn at the vehicle's rear corner.
    pub sprite: &'static str,
    /// Heard as its points are paid, which this line of the ledger then lists.
    pub sound: Sound,
    pub ledger_item: LedgerItem,
    pub lesson: Lesson,
}

pub fn tag_look(tag: Tag) -> TagLook {
    match tag {
        Tag::Cargo => TagLook {
            sprite: "car/cargo",
            sound: Sound::Cargo,
            ledger_item: LedgerItem::Cargo,
            lesson: Lesson { id: "cargo", topic: Topic::Cargo },
        },
    }
}

pub fn lesson(mechanic: Mechanic) -> Lesson {
    match mechanic {
        Mechanic::Hypercar => Lesson { id: "hypercar", topic: Topic::Hypercar },
        Mechanic::Tag(tag) => tag_look(tag).lesson,
        Mechanic::Tow => Lesson { id: "tow", topic: Topic::Tow },
        Mechanic::Decks => Lesson { id: "deck", topic: Topic::Deck },
        Mechanic::Sightlines => Lesson { id: "sightlines", topic: Topic::Sightlines },
    }
}
