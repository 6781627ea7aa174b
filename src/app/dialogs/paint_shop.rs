//! The paint shop.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, PaintShop, PaintView};

use crate::app::context::{Context, Updater, handler};
use crate::app::drawing::paints::tone;
use crate::app::drawing::views::{int, synced};
use crate::app::services::audio::Sound;
use crate::progress::PAINTS;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    // Refused only for want of coins, and then the button is disabled.
    window.global::<PaintShop>().on_choose(handler!(updater, |context, id| {
        let Some(paint) = PAINTS.iter().find(|it| id == it.id) else { return };
        let is_purchase = !context.progress.profile.owns(paint);
        if context.progress.profile.choose_paint(paint).is_ok() && is_purchase {
            context.play(Sound::Purchase);
        }
    }));
}

pub fn present(window: &AppWindow, context: &Context) {
    let (view, profile) = (window.global::<PaintShop>(), &context.progress.profile);
    let paints = PAINTS.iter().filter(|it| it.game == context.game).map(|paint| PaintView {
        id: paint.id.into(),
        tone: tone(paint),
        price: if profile.owns(paint) { 0 } else { int(paint.price) },
        is_chosen: profile.paint(context.game) == paint,
    });
    view.set_paints(synced(view.get_paints(), paints));
}
