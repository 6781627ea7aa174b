//! The numbers in the help texts, straight from the rules.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Figures};

use crate::any_level::GameId;
use crate::app::context::Context;
use crate::app::drawing::views::int;
use crate::car::{self, Class, Model, Paint, Tag};
use crate::christmas::{self, Limit};

pub fn present_figures(window: &AppWindow, context: &Context) {
    let view = window.global::<Figures>();
    let head_start = |limit: Limit| match limit.head_start() {
        Limit::Moves(amount) | Limit::Seconds(amount) => int(amount),
    };
    let chapters = |game: GameId| int(context.campaign_of(game).chapters().len());
    view.set_spare_move_points(int(christmas::POINTS_PER_SPARE_MOVE));
    view.set_head_start_moves(head_start(Limit::Moves(1)));
    view.set_head_start_seconds(head_start(Limit::Seconds(1)));
    view.set_chaos_seconds(int(christmas::CHAOS_SECONDS));
    view.set_chapters(chapters(GameId::Christmas));

    let set_points = |class: Class| car::set_points(Model::Kind(Paint::Red, class));
    view.set_bay_slots(int(car::BAY_SLOTS));
    view.set_rescued_slots(int(car::RESCUED));
    view.set_compact_points(set_points(Class::Compact));
    view.set_sedan_points(set_points(Class::Sedan));
    view.set_suv_points(set_points(Class::Suv));
    view.set_van_points(set_points(Class::Van));
    view.set_hypercar_points(car::set_points(Model::Hypercar));
    view.set_spare_truck_points(car::SPARE_TRUCK_POINTS);
    view.set_cargo_points(Tag::Cargo.points());
    view.set_ambulance_points(car::AMBULANCE_POINTS);
    view.set_perfect_points(car::PERFECT_POINTS);
    view.set_gridlock_cost(-car::GRIDLOCK_POINTS);
    view.set_block_seconds(int(car::CLOSED_MILLIS / 1000));
    view.set_most_players(int(car::MAX_SEATS));
    view.set_tournament_matches(int(car::TOURNAMENT_MATCHES));
    view.set_districts(chapters(GameId::Car));
}
