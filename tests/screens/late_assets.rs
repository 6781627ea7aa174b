//! Sprites and sounds whose files come later, as they would over a network.

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::{AssetBytes, AssetSource, BuiltInAssets, Memory};

use crate::player::{DRAWS, Player, launch};
use crate::sound::Ear;

type Fetch = (String, Box<dyn FnOnce(AssetBytes)>);

#[derive(Default)]
pub struct Slow(RefCell<Vec<Fetch>>);

impl AssetSource for Slow {
    fn fetch(&self, path: &str, reply: Box<dyn FnOnce(AssetBytes)>) {
        self.0.borrow_mut().push((path.to_owned(), reply));
    }

    fn paths_in(&self, folder: &str) -> Vec<String> {
        BuiltInAssets.paths_in(folder)
    }
}

impl Slow {
    /// Returns the paths that had been asked for.
    pub fn answer(&self) -> Vec<String> {
        let answer = |(path, reply): Fetch| {
            BuiltInAssets.fetch(&path, reply);
            path
        };
        self.0.take().into_iter().map(answer).collect()
    }
}

fn home_at_rest(player: &Player) -> Vec<u8> {
    player.wait(10.0);
    player.app.window().window().take_snapshot().unwrap().as_bytes().to_vec()
}

#[test]
fn the_app_is_played_without_them_and_is_whole_once_they_come() {
    DRAWS.set(true);
    let taps = ["Settings", "Less motion", "Close"];
    let player = Player::launch(launch(Memory::default()));
    player.taps(&taps);
    let whole = home_at_rest(&player);
    drop(player);

    let (slow, ear) = (Rc::new(Slow::default()), Ear::default());
    let (assets, speaker) = (slow.clone(), Box::new(ear.clone()));
    let player = Player::launch(Launch { assets, speaker, ..launch(Memory::default()) });
    player.taps(&taps);
    assert!(home_at_rest(&player) != whole);
    assert_eq!(ear.0.take(), ["volumes 0.62 0.00 0.62"]);

    let mut paths = slow.answer();
    assert!(home_at_rest(&player) == whole);
    assert_eq!(ear.0.take(), ["home"], "an effect that comes late is not played late");
    player.tap("Shop");
    assert_eq!(ear.0.take(), ["tap", "dialog"]);
    paths.extend(slow.answer());
    paths.sort();
    assert!(paths.windows(2).all(|pair| pair[0] != pair[1]), "each is fetched once");
    assert!(!paths.contains(&"music/battle.ogg".to_owned()), "and only if it is needed");
}
