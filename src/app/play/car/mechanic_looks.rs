//! How each car mechanic looks and sounds, and which card is its own. The words themselves are in
//! `ui/mechanics.slint`.

use slint::Color;
use tinsel_traffic_ui::{LedgerItem, Topic};

use crate::app::context::Lesson;
use crate::app::services::audio::Sound;
use crate::car::{Key, Mechanic, Tag};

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

pub struct KeyLook {
    pub sprite: &'static str,
    pub barrier: &'static str,
    /// Round the vehicle that carries it.
    pub ring: Color,
}

pub fn key_look(key: Key) -> KeyLook {
    match key {
        Key::Gold => KeyLook {
            sprite: "car/key-gold",
            barrier: "car/barrier-gold",
            ring: Color::from_rgb_u8(255, 200, 40),
        },
        Key::Teal => KeyLook {
            sprite: "car/key-teal",
            barrier: "car/barrier-teal",
            ring: Color::from_rgb_u8(40, 224, 208),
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
        Mechanic::OneWay => Lesson { id: "one-way", topic: Topic::OneWay },
        Mechanic::Barriers => Lesson { id: "barrier", topic: Topic::Barrier },
        Mechanic::Ambulance => Lesson { id: "ambulance", topic: Topic::Ambulance },
        Mechanic::Garages => Lesson { id: "garage", topic: Topic::Garage },
        Mechanic::Wash => Lesson { id: "wash", topic: Topic::Wash },
        Mechanic::Lights => Lesson { id: "lights", topic: Topic::Lights },
    }
}
