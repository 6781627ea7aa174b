//! The forms that a piece can take in the middle of a move: a vehicle's other headings, or a tile's specials.

use std::cell::OnceCell;
use std::collections::HashMap;

use slint::SharedString;

use crate::app::services::assets::Assets;

type Families = HashMap<String, Vec<SharedString>>;

pub struct Forms {
    assets: Assets,
    /// Listed only once a piece is shown, since reading the names brings their files into memory.
    families: OnceCell<Families>,
}

impl Forms {
    pub fn of(assets: &Assets) -> Self {
        Self { assets: assets.clone(), families: OnceCell::new() }
    }

    pub fn others(&self, name: &str) -> impl Iterator<Item = &SharedString> {
        let is_piece = FOLDERS.iter().any(|folder| name.split('/').next() == Some(folder));
        let all = is_piece.then(|| self.families.get_or_init(|| families(&self.assets)));
        let forms = all.and_then(|all| all.get(family(name)));
        forms.into_iter().flatten().filter(move |other| **other != name)
    }
}

const FOLDERS: [&str; 2] = ["car", "christmas"];

fn family(name: &str) -> &str {
    name.rsplit_once('-').map_or(name, |(family, _)| family)
}

fn families(assets: &Assets) -> Families {
    let mut families = Families::new();
    for path in FOLDERS.iter().flat_map(|folder| assets.paths_in(&format!("sprites/{folder}"))) {
        let name = path.trim_start_matches("sprites/").trim_end_matches(".webp");
        families.entry(family(name).to_owned()).or_default().push(name.into());
    }
    families
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::platform::BuiltInAssets;

    #[test]
    fn only_pieces_have_other_forms() {
        let all = Forms::of(&Assets::new(Rc::new(BuiltInAssets)));
        let forms = |name| Vec::from_iter(all.others(name).map(SharedString::as_str));
        assert_eq!(forms("car/van-red-e"), ["car/van-red-n", "car/van-red-s", "car/van-red-w"]);
        let specials = ["christmas/bell-column", "christmas/bell-row", "christmas/bell-wrapped"];
        assert_eq!(forms("christmas/bell"), specials);
        assert!(forms("scenery/car-park").is_empty());
    }
}
