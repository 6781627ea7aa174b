//! The sprites that are ready, and those that are being made.

use std::collections::HashMap;
use std::hash::RandomState;
use std::num::NonZeroUsize;
use std::task::Poll;

use clru::{CLruCache, WeightScale};
use slint::{Color, SharedString};
use tinsel_traffic_ui::Picture;

use super::copies::Copies;
use super::forms::Forms;
use super::picture::{Pixels, decode, rasterise};
use crate::app::services::assets::Assets;
use crate::app::services::workers::Workers;
use crate::platform::{PendingJob, Worker};

/// Drawing a board's SVG takes about as long as decoding a file of this many bytes.
const DRAWING_EFFORT: usize = 50_000;
const MOST_WORKERS: usize = 3;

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
    worker: usize,
    /// In bytes to decode.
    effort: usize,
}

struct ByPixels;

impl WeightScale<Request, Picture> for ByPixels {
    fn weight(&self, _: &Request, picture: &Picture) -> usize {
        picture.image.size().area() as usize
    }
}

pub struct Cache {
    assets: Assets,
    copies: Copies,
    forms: Forms,
    workers: Vec<Worker>,
    cores: usize,
    /// Until the first screen has its sprites, there is no frame to hold up.
    is_launching: bool,
    /// It has no limit of its own, since what has just come must stay until it is asked for.
    ready: CLruCache<Request, Picture, RandomState, ByPixels>,
    /// How many have come since the screen last asked for any.
    just_delivered: usize,
    awaited: HashMap<Request, Awaited>,
    /// Forms to have in hand, once all that is on screen is.
    spares: Vec<Request>,
    has_grown: bool,
    /// Something that was waited for has come, and nobody has been told.
    has_news: bool,
}

impl Cache {
    pub fn new(assets: Assets, workers: Workers, cores: usize) -> Self {
        Self {
            copies: Copies::of(&assets),
            forms: Forms::of(&assets),
            assets,
            workers: (0..cores.min(MOST_WORKERS)).map(|_| workers.start()).collect(),
            cores,
            is_launching: true,
            ready: CLruCache::with_scale(NonZeroUsize::MAX, ByPixels),
            just_delivered: 0,
            awaited: HashMap::new(),
            spares: Vec::new(),
            has_grown: false,
            has_news: false,
        }
    }

    /// `None` until its file has come, and then until a later [`Self::deliver`] unless the worker
    /// has no thread.
    pub fn get(&mut self, request: &Request) -> Option<Picture> {
        if let Some(awaited) = self.awaited.get_mut(request) {
            (awaited.is_asked_for, awaited.is_spare) = (true, false);
        } else if !self.ready.contains(request) && self.start(request.clone(), false) {
            if self.workers[0].has_thread() {
                let spare = |name: &SharedString| Request { name: name.clone(), ..request.clone() };
                self.spares.extend(self.forms.others(&request.name).map(spare));
            } else {
                self.deliver(true);
            }
        }
        self.just_delivered = 0;
        self.ready.get(request).cloned()
    }

    /// The nearest in size that is ready, to be shown meanwhile.
    pub fn stand_in(&self, request: &Request) -> Picture {
        let alike = self.ready.iter().filter(|(other, _)| other.name == request.name);
        let distance = |it: &Request| (it.tint != request.tint, it.width.abs_diff(request.width));
        let nearest = alike.min_by_key(|(other, _)| distance(other));
        nearest.map(|(_, picture)| picture.clone()).unwrap_or_default()
    }

    /// Nothing on the screen is being made. Before the first frame only the window's icon is asked for.
    pub fn is_settled(&self) -> bool {
        let has_drawn = self.ready.len() > 1;
        !self.workers[0].has_thread() || has_drawn && self.awaited.values().all(|it| it.is_spare)
    }

    /// Whether there is anything to deliver or to trim.
    pub fn has_work(&self) -> bool {
        !self.awaited.is_empty() || !self.spares.is_empty() || self.has_grown
    }

    /// Takes in what the workers have finished, and says whether whoever waits must now ask again.
    /// That costs a whole frame, so unless it `is_overdue` it is put off until the last has come.
    pub fn deliver(&mut self, is_overdue: bool) -> bool {
        self.awaited.retain(|request, awaited| {
            let Some(pixels) = awaited.pixels.poll() else { return true };
            debug_assert!(pixels.is_some(), "there is no sprite named {}", request.name);
            let picture = pixels.map(Picture::from).unwrap_or_default();
            // Refused only past the limit, and there is none.
            self.ready.put_with_weight(request.clone(), picture).ok();
            self.just_delivered += 1;
            self.has_grown = true;
            self.has_news |= !awaited.is_spare;
            false
        });
        let is_news = self.has_news && (is_overdue || self.awaited.values().all(|it| it.is_spare));
        if is_news {
            self.has_news = false;
            self.is_launching &= !self.is_settled();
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
        let worker = self.next_worker();
        let (effort, pixels) = if name.starts_with("<svg") {
            (DRAWING_EFFORT, self.workers[worker].run(move || rasterise(&name, width)))
        } else if let Poll::Ready(file) = self.assets.get(&self.copies.path(&name, width)) {
            let job = move || decode(file?, width, Color::from_argb_encoded(tint));
            (file.map_or(0, <[u8]>::len), self.workers[worker].run(job))
        } else {
            return false;
        };
        self.awaited
            .insert(request, Awaited { pixels, is_asked_for: true, is_spare, worker, effort });
        true
    }

    /// The least busy of as many as leave the frames a core of their own.
    fn next_worker(&self) -> usize {
        let load = |worker: &usize| -> usize {
            self.awaited.values().filter(|it| it.worker == *worker).map(|it| it.effort).sum()
        };
        let free_cores = self.cores - usize::from(!self.is_launching);
        (0..self.workers.len().min(free_cores)).min_by_key(load).unwrap_or_default()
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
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
            (Cache::new(assets(), Workers(Worker::with_thread), 2), request("car/van-red-e", 90));
        assert!(cache.get(&van).is_none() && cache.stand_in(&van).image.size().is_empty());
        assert!(!cache.is_settled());
        let mut deliveries = 0;
        while cache.has_work() {
            deliveries += usize::from(cache.deliver(false));
            cache.trim(u32::MAX);
            std::thread::yield_now();
        }
        let full_width = |it: Picture| (it.image.size().width as f32 / it.width).round();
        assert_eq!((deliveries, full_width(cache.get(&van).unwrap())), (1, 90.0));
        assert!(cache.is_settled());
        assert_eq!(full_width(cache.stand_in(&request("car/van-red-n", 50))), 90.0);
    }

    #[test]
    fn after_the_launch_one_core_is_left_for_the_frames() {
        for (cores, at_launch, later) in [(1, 1, 1), (2, 2, 1), (3, 3, 2), (8, 3, 3)] {
            let mut cache = Cache::new(assets(), Workers(Worker::with_thread), cores);
            let workers_used = [1..9, 9..17].map(|widths| {
                widths.for_each(|width| _ = cache.get(&request("items/coin", width)));
                let used: HashSet<usize> = cache.awaited.values().map(|it| it.worker).collect();
                while !cache.deliver(false) {
                    std::thread::yield_now();
                }
                used.len()
            });
            assert_eq!(workers_used, [at_launch, later], "{cores}");
        }
    }

    #[test]
    fn the_sprites_used_least_lately_make_room() {
        let (mut cache, coin) =
            (Cache::new(assets(), Workers(Worker::default), 2), request("items/coin", 20));
        for width in 791..800 {
            assert!(cache.get(&request("city/ground", width)).is_some());
            cache.get(&coin);
            cache.trim(3_000_000);
        }
        assert_eq!(cache.ready.len(), 5);
        assert!(cache.ready.contains(&coin));
        assert!(!cache.ready.contains(&request("city/ground", 795)));
    }
}
