//! The sprites that are ready, and those that are being made.

use std::collections::HashMap;
use std::hash::RandomState;
use std::num::NonZeroUsize;
use std::task::Poll;

use clru::{CLruCache, WeightScale};
use slint::{Color, Image, SharedString};

use super::picture::{Pixels, decode, rasterise};
use crate::app::services::assets::Assets;
use crate::app::services::workers::Workers;
use crate::platform::{PendingJob, Worker};

const LARGE_WIDTH: u32 = 600;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Request {
    pub name: SharedString,
    pub width: u32,
    /// As ARGB.
    pub tint: u32,
}

struct Awaited {
    pixels: PendingJob<Option<Pixels>>,
    /// Since the last delivery. Dragging the window's edge asks for many that never are again.
    is_asked_for: bool,
    is_spare: bool,
}

struct ByPixels;

impl WeightScale<Request, Image> for ByPixels {
    fn weight(&self, _: &Request, image: &Image) -> usize {
        image.size().area() as usize
    }
}

pub struct Cache {
    assets: Assets,
    worker: Worker,
    /// So that a backdrop does not hold up everything in front of it.
    worker_for_large: Worker,
    /// It has no limit of its own, since what has just come must stay until it is asked for.
    ready: CLruCache<Request, Image, RandomState, ByPixels>,
    /// How many have come since the screen last asked for any.
    just_delivered: usize,
    awaited: HashMap<Request, Awaited>,
    /// Forms to have in hand, once all that is on screen is.
    spares: Vec<Request>,
    has_grown: bool,
}

impl Cache {
    pub fn new(assets: Assets, workers: Workers) -> Self {
        Self {
            assets,
            worker: workers.start(),
            worker_for_large: workers.start(),
            ready: CLruCache::with_scale(NonZeroUsize::MAX, ByPixels),
            just_delivered: 0,
            awaited: HashMap::new(),
            spares: Vec::new(),
            has_grown: false,
        }
    }

    /// `None` until its file has come, and then until a later [`Self::deliver`] unless the worker
    /// has no thread.
    pub fn get(&mut self, request: &Request) -> Option<Image> {
        if let Some(awaited) = self.awaited.get_mut(request) {
            (awaited.is_asked_for, awaited.is_spare) = (true, false);
        } else if !self.ready.contains(request) && self.start(request.clone(), false) {
            if self.worker.has_thread() {
                let spare = |name: String| Request { name: name.into(), ..request.clone() };
                self.spares.extend(other_forms(&self.assets, &request.name).into_iter().map(spare));
            } else {
                self.deliver();
            }
        }
        self.just_delivered = 0;
        self.ready.get(request).cloned()
    }

    /// The nearest in size that is ready, to be shown meanwhile.
    pub fn stand_in(&self, request: &Request) -> Image {
        let alike = self.ready.iter().filter(|(other, _)| other.name == request.name);
        let distance = |it: &Request| (it.tint != request.tint, it.width.abs_diff(request.width));
        let nearest = alike.min_by_key(|(other, _)| distance(other));
        nearest.map(|(_, image)| image.clone()).unwrap_or_default()
    }

    /// Nothing on the screen is being made. Before the first frame only the window's icon is asked for.
    pub fn is_settled(&self) -> bool {
        let has_drawn = self.ready.len() > 1;
        !self.worker.has_thread() || has_drawn && self.awaited.values().all(|it| it.is_spare)
    }

    /// Whether there is anything to deliver or to trim.
    pub fn has_work(&self) -> bool {
        !self.awaited.is_empty() || !self.spares.is_empty() || self.has_grown
    }

    /// Takes in what the worker has finished, and says whether any of it was waited for. Whoever
    /// still waits must then ask again.
    pub fn deliver(&mut self) -> bool {
        let mut is_news = false;
        self.awaited.retain(|request, awaited| {
            let Some(pixels) = awaited.pixels.poll() else { return true };
            debug_assert!(pixels.is_some(), "there is no sprite named {}", request.name);
            let image = pixels.map(Image::from).unwrap_or_default();
            // Refused only past the limit, and there is none.
            self.ready.put_with_weight(request.clone(), image).ok();
            self.just_delivered += 1;
            self.has_grown = true;
            is_news |= !awaited.is_spare;
            false
        });
        if is_news {
            self.awaited.retain(|_, it| it.is_spare || std::mem::take(&mut it.is_asked_for));
        }
        // A few at a time, so that nothing urgent queues behind them for long.
        while self.awaited.len() < 4
            && let Some(spare) = self.spares.pop()
        {
            let mut in_hand = self.ready.iter().map(|(it, _)| it).chain(self.awaited.keys());
            if !in_hand.any(|it| it.name == spare.name) {
                self.start(spare, true);
            }
        }
        is_news
    }

    /// False if its file is yet to come.
    fn start(&mut self, request: Request, is_spare: bool) -> bool {
        let Request { name, width, tint } = request.clone();
        let worker = if width > LARGE_WIDTH { &self.worker_for_large } else { &self.worker };
        let pixels = if name.starts_with("<svg") {
            worker.run(move || rasterise(&name, width))
        } else if let Poll::Ready(file) = self.assets.get(&format!("sprites/{name}.webp")) {
            worker.run(move || decode(file?, width, Color::from_argb_encoded(tint)))
        } else {
            return false;
        };
        self.awaited.insert(request, Awaited { pixels, is_asked_for: true, is_spare });
        true
    }

    /// Those used least lately go first. One that is on screen lives on in its element.
    pub fn trim(&mut self, most_pixels: u32) {
        self.has_grown = false;
        while self.ready.weight() > most_pixels as usize
            && self.ready.len() > self.just_delivered.max(1)
        {
            self.ready.pop_back();
        }
    }
}

/// The forms that a piece can take in the middle of a move: a vehicle's other headings, or a
/// tile's specials.
fn other_forms(assets: &Assets, name: &str) -> Vec<String> {
    fn family(name: &str) -> &str {
        name.rsplit_once('-').map_or(name, |(family, _)| family)
    }
    let Some((folder @ ("car" | "christmas"), _)) = name.split_once('/') else { return Vec::new() };
    let paths = assets.paths_in(&format!("sprites/{folder}"));
    let names =
        paths.iter().filter_map(|path| path.strip_prefix("sprites/")?.strip_suffix(".webp"));
    names.filter(|other| *other != name && family(other) == family(name)).map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::platform::BuiltInAssets;

    fn assets() -> Assets {
        Assets::new(Rc::new(BuiltInAssets))
    }

    fn request(name: &str, width: u32) -> Request {
        Request { name: name.into(), width, tint: u32::MAX }
    }

    #[test]
    fn a_sprite_comes_later_and_then_its_other_forms_can_stand_in() {
        let (mut cache, van) =
            (Cache::new(assets(), Workers(Worker::with_thread)), request("car/van-red-e", 90));
        assert!(cache.get(&van).is_none() && cache.stand_in(&van).size().is_empty());
        assert!(!cache.is_settled());
        let mut deliveries = 0;
        while cache.has_work() {
            deliveries += usize::from(cache.deliver());
            cache.trim(u32::MAX);
            std::thread::yield_now();
        }
        assert_eq!((deliveries, cache.get(&van).unwrap().size().width), (1, 90));
        assert!(cache.is_settled());
        assert_eq!(cache.stand_in(&request("car/van-red-n", 50)).size().width, 90);
    }

    #[test]
    fn only_pieces_have_other_forms() {
        let forms = |name| other_forms(&assets(), name);
        assert_eq!(forms("car/van-red-e"), ["car/van-red-n", "car/van-red-s", "car/van-red-w"]);
        let specials = ["christmas/bell-column", "christmas/bell-row", "christmas/bell-wrapped"];
        assert_eq!(forms("christmas/bell"), specials);
        assert!(forms("scenery/car-park").is_empty());
    }

    #[test]
    fn the_sprites_used_least_lately_make_room() {
        let (mut cache, coin) =
            (Cache::new(assets(), Workers(Worker::default)), request("items/coin", 20));
        for width in 1001..1010 {
            assert!(cache.get(&request("scenery/logo", width)).is_some());
            cache.get(&coin);
            cache.trim(3_000_000);
        }
        assert_eq!(cache.ready.len(), 6);
        assert!(cache.ready.contains(&coin));
        assert!(!cache.ready.contains(&request("scenery/logo", 1004)));
    }
}
