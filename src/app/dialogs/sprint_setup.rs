//! The dialog in which a Sprint is set up.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, SprintSetup};

use crate::app::context::{Context, Next, Route, Updater, handler};
use crate::app::drawing::views::{int, synced};
use crate::app::play::car::rivals::{seat_view, skill_of};
use crate::app::play::car::sprint;
use crate::app::services::fonts::can_draw;
use crate::car::{MAX_SEATS, Setup};
use crate::platform::translated_name;
use crate::progress::blueprint_name;

fn setup(context: &mut Context) -> &mut Setup {
    &mut context.progress.profile.sprint_setup
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<SprintSetup>();
    view.on_set_seat_count(handler!(updater, |context, count| {
        setup(context).set_seat_count(count as usize);
    }));
    view.on_set_kind(handler!(updater, |context, index, kind| {
        setup(context).fill_seat(index as usize, skill_of(kind));
        Next::CloseDialog
    }));
    view.on_rename({
        let updater = updater.clone();
        move |index, mut name| {
            updater.update(|_, context| {
                if let Some(seat) = setup(context).seats.get_mut(index as usize) {
                    seat.rename(&name);
                    name = seat.name().into();
                }
                Next::Stay
            });
            name
        }
    });
    view.on_composing(handler!(updater, |context, text| {
        context.languages.fonts.unconfirmed = text.into();
    }));
    view.on_toggle_lead(handler!(updater, |context, index| {
        let (setup, seat) = (setup(context), index as usize);
        setup.lead = (setup.lead != Some(seat) && seat < setup.seats.len()).then_some(seat);
    }));
    view.on_toggle_timer(handler!(updater, |context| setup(context).has_timer ^= true));
    view.on_toggle_tournament(handler!(updater, |context| {
        setup(context).is_tournament ^= true;
    }));
    view.on_choose_blueprint(handler!(updater, |_context| Next::Go(Route::Codex {
        is_choosing: true
    })));
    view.on_start(handler!(updater, |context| sprint::start(context)));
}

pub fn present(window: &AppWindow, context: &Context) {
    let profile = &context.progress.profile;
    let (view, setup) = (window.global::<SprintSetup>(), &profile.sprint_setup);
    view.set_solo_best(profile.solo_best(setup).map_or(0, int));
    view.set_most_seats(int(MAX_SEATS));
    view.set_seats(synced(view.get_seats(), setup.seats.iter().enumerate().map(seat_view)));
    view.set_lead(setup.lead.map_or(-1, int));
    view.set_blueprint(translated_name(blueprint_name(&setup.blueprint)));
    let mut people = setup.seats.iter().filter(|it| it.computer.is_none());
    view.set_has_undrawable_name(
        !context.languages.fonts.is_awaited() && people.any(|it| !can_draw(it.name())),
    );
    view.set_has_timer(setup.has_timer);
    view.set_is_tournament(setup.is_tournament);
}
