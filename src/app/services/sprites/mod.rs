//! Sprites at the size and in the tint that a screen asks for.
//!
//! The software renderer scales by dropping pixels and FemtoVG has no mipmaps, so a bitmap shown
//! at a fifth of its size would be jagged on both. A worker makes each [`picture`], and the screen
//! makes do with what the [`cache`] has until then.

mod cache;
mod copies;
mod forms;
mod picture;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode, Weak};
use tinsel_traffic_ui::{AppWindow, Picture, Sprites};

use self::cache::{Cache, Request};
use super::assets::Assets;
use super::workers::Workers;
use crate::platform::{cores, return_large_buffers};

const BETWEEN_LOOKS: Duration = Duration::from_millis(4);
/// Sprites that are ready wait for the rest no longer than this.
const MOST_LOOKS: u32 = 16;
const SCREENFULS_KEPT: u32 = 4;
const FEWEST_PIXELS_KEPT: u32 = 1_500_000;

struct Loader {
    cache: RefCell<Cache>,
    deliveries: Timer,
    window: Weak<AppWindow>,
}

pub fn connect(window: &AppWindow, assets: &Assets, workers: Workers) {
    return_large_buffers();
    let (cache, deliveries) =
        (Cache::new(assets.clone(), workers, cores()).into(), Timer::default());
    let loader = Rc::new(Loader { cache, deliveries, window: window.as_weak() });
    assets.on_arrival({
        let window = window.as_weak();
        move || window.upgrade().iter().for_each(ask_again)
    });
    window.global::<Sprites>().on_are_ready({
        let loader = loader.clone();
        move || loader.cache.borrow().is_settled()
    });
    window.global::<Sprites>().on_load(move |name, width, tint| {
        loader.load(&Request { name, width: width.round() as u32, tint: tint.as_argb_encoded() })
    });
}

impl Loader {
    fn load(self: &Rc<Self>, request: &Request) -> Picture {
        if request.name.is_empty() || request.width == 0 {
            return Picture::default();
        }
        let mut cache = self.cache.borrow_mut();
        let picture = cache.get(request);
        if cache.has_work() && !self.deliveries.running() {
            let this = Rc::downgrade(self);
            let mut looks = 0;
            self.deliveries.start(TimerMode::Repeated, BETWEEN_LOOKS, move || {
                looks += 1;
                if this.upgrade().is_some_and(|this| this.deliver(looks >= MOST_LOOKS)) {
                    looks = 0;
                }
            });
        }
        picture.unwrap_or_else(|| {
            // Reading the count makes the binding that called this depend on it.
            self.window.upgrade().map(|window| window.global::<Sprites>().get_deliveries());
            cache.stand_in(request)
        })
    }

    /// Says whether the screen was told of any.
    fn deliver(&self, is_overdue: bool) -> bool {
        let (Some(window), mut cache) = (self.window.upgrade(), self.cache.borrow_mut()) else {
            return false;
        };
        let is_news = cache.deliver(is_overdue);
        let size = window.window().size();
        cache.trim((SCREENFULS_KEPT * size.width * size.height).max(FEWEST_PIXELS_KEPT));
        if !cache.has_work() {
            self.deliveries.stop();
        }
        if is_news {
            ask_again(&window);
        }
        is_news
    }
}

/// Has every element that lacks its sprite ask for it once more.
fn ask_again(window: &AppWindow) {
    let sprites = window.global::<Sprites>();
    sprites.set_deliveries(sprites.get_deliveries().wrapping_add(1));
}
