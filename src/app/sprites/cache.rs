//! The sprites that are ready, and those on order.

use std::collections::HashMap;

use slint::{Color, Image, SharedString};

use super::picture::{Pixels, other_forms, render};
use crate::platform::{Pending, Worker};

const LARGE_WIDTH: u32 = 600;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Order {
    pub name: SharedString,
    pub width: u32,
    /// As ARGB.
    pub tint: u32,
}

struct Ready {
    image: Image,
    last_use: u64,
}

struct Awaited {
    pixels: Pending<Option<Pixels>>,
    /// Since the last delivery. Dragging the window's edge orders many that never are again.
    is_asked_for: bool,
    is_spare: bool,
}

#[derive(Default)]
pub struct Cache {
    worker: Worker,
    /// So that a backdrop does not hold up everything in front of it.
    worker_for_large: Worker,
    ready: HashMap<Order, Ready>,
    awaited: HashMap<Order, Awaited>,
    /// Forms to have in hand, once all that is on screen is.
    spares: Vec<Order>,
    uses: u64,
    has_grown: bool,
}

impl Cache {
    pub fn new(hire: fn() -> Worker) -> Self {
        Self { worker: hire(), worker_for_large: hire(), ..Self::default() }
    }

    /// `None` until a later [`Self::deliver`], unless the worker has no thread.
    pub fn get(&mut self, order: &Order) -> Option<Image> {
        if let Some(awaited) = self.awaited.get_mut(order) {
            (awaited.is_asked_for, awaited.is_spare) = (true, false);
        } else if !self.ready.contains_key(order) {
            self.place(order.clone(), false);
            if self.worker.has_thread() {
                let spare = |name: &str| Order { name: name.into(), ..order.clone() };
                self.spares.extend(other_forms(&order.name).map(spare));
            } else {
                self.deliver();
            }
        }
        self.uses += 1;
        let ready = self.ready.get_mut(order)?;
        ready.last_use = self.uses;
        Some(ready.image.clone())
    }

    /// The nearest in size that is ready, to be shown meanwhile.
    pub fn stand_in(&self, order: &Order) -> Image {
        let alike = self.ready.iter().filter(|(other, _)| other.name == order.name);
        let distance = |it: &Order| (it.tint != order.tint, it.width.abs_diff(order.width));
        let nearest = alike.min_by_key(|(other, _)| distance(other));
        nearest.map(|(_, ready)| ready.image.clone()).unwrap_or_default()
    }

    /// Nothing on the screen is missing. Before the first frame only the window's icon is asked for.
    pub fn is_settled(&self) -> bool {
        let has_drawn = self.ready.len() > 1;
        !self.worker.has_thread() || has_drawn && self.awaited.values().all(|it| it.is_spare)
    }

    /// Whether there is anything to deliver or to trim.
    pub fn has_chores(&self) -> bool {
        !self.awaited.is_empty() || !self.spares.is_empty() || self.has_grown
    }

    /// Takes in what the worker has finished, and says whether any of it was waited for. Whoever
    /// still waits must then ask again.
    pub fn deliver(&mut self) -> bool {
        let mut is_news = false;
        self.awaited.retain(|order, awaited| {
            let Some(pixels) = awaited.pixels.poll() else { return true };
            debug_assert!(pixels.is_some(), "there is no sprite named {}", order.name);
            let image = pixels.map(Image::from).unwrap_or_default();
            self.ready.insert(order.clone(), Ready { image, last_use: self.uses });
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
            if !self.ready.keys().chain(self.awaited.keys()).any(|it| it.name == spare.name) {
                self.place(spare, true);
            }
        }
        is_news
    }

    fn place(&mut self, order: Order, is_spare: bool) {
        let Order { name, width, tint } = order.clone();
        let worker = if width > LARGE_WIDTH { &self.worker_for_large } else { &self.worker };
        let pixels = worker.run(move || render(&name, width, Color::from_argb_encoded(tint)));
        self.awaited.insert(order, Awaited { pixels, is_asked_for: true, is_spare });
    }

    /// Those used least lately go first. One that is on screen lives on in its element.
    pub fn trim(&mut self, most_pixels: u32) {
        self.has_grown = false;
        let area = |ready: &Ready| ready.image.size().area();
        let mut pixels: u32 = self.ready.values().map(area).sum();
        // What has only just come is kept, however large, until it has been asked for.
        while pixels > most_pixels
            && let Some((order, oldest)) = self.ready.iter().min_by_key(|(_, it)| it.last_use)
            && oldest.last_use < self.uses
        {
            pixels -= area(oldest);
            self.ready.remove(&order.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(name: &str, width: u32) -> Order {
        Order { name: name.into(), width, tint: u32::MAX }
    }

    #[test]
    fn a_sprite_comes_later_and_then_its_other_forms_can_stand_in() {
        let (mut cache, van) = (Cache::new(Worker::hire), order("car/van-red-e", 90));
        assert!(cache.get(&van).is_none() && cache.stand_in(&van).size().is_empty());
        assert!(!cache.is_settled());
        let mut deliveries = 0;
        while cache.has_chores() {
            deliveries += usize::from(cache.deliver());
            cache.trim(u32::MAX);
            std::thread::yield_now();
        }
        assert_eq!((deliveries, cache.get(&van).unwrap().size().width), (1, 90));
        assert!(cache.is_settled());
        assert_eq!(cache.stand_in(&order("car/van-red-n", 50)).size().width, 90);
    }

    #[test]
    fn the_sprites_used_least_lately_make_room() {
        let (mut cache, coin) = (Cache::default(), order("items/coin", 20));
        for width in 1001..1010 {
            assert!(cache.get(&order("scenery/logo", width)).is_some());
            cache.get(&coin);
            cache.trim(3_000_000);
        }
        assert_eq!(cache.ready.len(), 6);
        assert!(cache.ready.contains_key(&coin));
        assert!(!cache.ready.contains_key(&order("scenery/logo", 1004)));
    }
}
