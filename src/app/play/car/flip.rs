//! Turning a lot round for the player across the table. The software renderer cannot rotate, so
//! each thing is moved, and each vehicle takes the sprite that faces the other way.

use tinsel_traffic_ui::SpriteView;

/// The lot's columns and rows, if it is turned round.
#[derive(Clone, Copy)]
pub struct Flip(pub Option<(f32, f32)>);

impl Flip {
    /// It is its own inverse.
    pub fn place(self, x: f32, y: f32) -> (f32, f32) {
        self.0.map_or((x, y), |(columns, rows)| (columns - x, rows - y))
    }

    pub fn sprite(self, sprite: SpriteView) -> SpriteView {
        if self.0.is_none() {
            return sprite;
        }
        let (x, y) = self.place(sprite.x, sprite.y);
        let opposites = [("-n", "-s"), ("-s", "-n"), ("-e", "-w"), ("-w", "-e")];
        let turned = opposites.into_iter().find_map(|(ending, opposite)| {
            Some(slint::format!("{}{opposite}", sprite.name.strip_suffix(ending)?))
        });
        SpriteView { x, y, name: turned.unwrap_or(sprite.name), ..sprite }
    }
}
