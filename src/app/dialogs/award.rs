//! The dialog that hands over a chapter's prize, or the title.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow};

use crate::app::context::Context;
use crate::app::drawing::boosters::booster_view;
use crate::app::drawing::views::{int, synced};
use crate::platform::translated_name;
use crate::progress::{Award, Feat};

pub fn present(window: &AppWindow, context: &Context) {
    let (view, profile) = (window.global::<ui::Award>(), &context.progress.profile);
    let Some(Award { feat, prize }) = context.campaign().award_due(profile) else { return };
    view.set_is_title(feat == Feat::Title);
    if let Feat::Chapter(index) = feat {
        let name =
            |index: usize| context.campaign().chapters().get(index).map_or("", |it| &it.name);
        view.set_chapter_id(context.campaign().chapters()[index].id.as_str().into());
        view.set_chapters_won(int(index + 1));
        view.set_chapter(translated_name(name(index)));
        view.set_next_chapter(translated_name(name(index + 1)));
    }
    view.set_coins(int(prize.coins));
    let boosters = prize.boosters.into_iter().map(|booster| booster_view(booster, profile, false));
    view.set_boosters(synced(view.get_boosters(), boosters));
}
