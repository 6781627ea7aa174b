//! The narrower copies of the pictures that a launch needs, which are quicker to decode.

use crate::app::services::assets::Assets;

/// Each is named for its sprite and its width, as `city-ground-400.webp` is for `city/ground`.
const FOLDER: &str = "sprites/small";

struct SmallCopy {
    sprite: String,
    width: u32,
    path: String,
}

pub struct Copies(Vec<SmallCopy>);

impl Copies {
    pub fn of(assets: &Assets) -> Self {
        let read = |path: String| {
            let (sprite, width) =
                path.rsplit_once('/')?.1.strip_suffix(".webp")?.rsplit_once('-')?;
            Some(SmallCopy {
                sprite: sprite.replacen('-', "/", 1),
                width: width.parse().ok()?,
                path,
            })
        };
        Self(assets.paths_in(FOLDER).into_iter().filter_map(read).collect())
    }

    /// The narrowest file that is wide enough.
    pub fn path(&self, sprite: &str, width: u32) -> String {
        let copies = self.0.iter().filter(|it| it.sprite == sprite && it.width >= width);
        let narrowest = copies.min_by_key(|it| it.width);
        narrowest.map_or_else(|| format!("sprites/{sprite}.webp"), |it| it.path.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::platform::BuiltInAssets;

    #[test]
    fn the_narrowest_file_that_is_wide_enough_is_chosen() {
        let copies = Copies::of(&Assets::new(Rc::new(BuiltInAssets)));
        assert_eq!(copies.path("city/ground", 400), "sprites/small/city-ground-400.webp");
        assert_eq!(copies.path("city/ground", 401), "sprites/small/city-ground-800.webp");
        assert_eq!(copies.path("city/ground", 801), "sprites/city/ground.webp");
        assert_eq!(copies.path("items/lock", 1), "sprites/items/lock.webp");
    }
}
