//! The colours of each paint.

use slint::Color;
use tinsel_traffic_ui::Tone;

use crate::progress::Paint;

/// White text has a contrast of at least 4.5:1 on every face.
pub fn tone(paint: &Paint) -> Tone {
    let (face, edge) = match paint.id {
        "holly" | "racing-green" => (0x1b5e34, 0x0b2f19),
        "glacier" => (0x1a6787, 0x0b3447),
        "sugar-plum" => (0x7a2468, 0x3f0f36),
        "midnight" => (0x231a52, 0x0e0a28),
        "steel" => (0x21427c, 0x0f2145),
        "fire-engine" => (0x9c1c22, 0x520b0f),
        "copper" => (0x8a4518, 0x46210a),
        "carbon" => (0x26282e, 0x0d0e11),
        _ => (0x74261a, 0x3f110b),
    };
    let opaque = |rgb: u32| Color::from_argb_encoded(0xff00_0000 | rgb);
    Tone { face: opaque(face), edge: opaque(edge) }
}
