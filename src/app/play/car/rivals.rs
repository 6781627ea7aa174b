//! The players of a Sprint or a Battle, as their dashboards and the standings show them.

use slint::{ComponentHandle, Model};
use tinsel_traffic_ui::{
    AppWindow, Contender, LedgerItem, LedgerLine, Rivals, SeatKind, SeatView, Token, WaitingVehicle,
};

use super::looks::{driver, ledger_lines, model_view};
use super::mechanic_looks::lesson;
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::{int, kept_or_replaced, revised, synced};
use crate::car::{
    Ledger, Mechanic, OPENING_CREDITS, Position, Seat, Sight, Skill, TOKEN_VALUES, tokens,
};
use crate::progress::Profile;

pub struct Rival<'a> {
    pub seat: &'a Seat,
    pub position: Position,
    pub ledger: Ledger,
    pub is_winner: bool,
}

pub fn skill_of(kind: SeatKind) -> Option<Skill> {
    match kind {
        SeatKind::Person => None,
        SeatKind::Easy => Some(Skill::Easy),
        SeatKind::Normal => Some(Skill::Normal),
        SeatKind::Hard => Some(Skill::Hard),
    }
}

pub fn seat_view((index, seat): (usize, &Seat)) -> SeatView {
    let kind = match seat.computer {
        None => SeatKind::Person,
        Some(Skill::Easy) => SeatKind::Easy,
        Some(Skill::Normal) => SeatKind::Normal,
        Some(Skill::Hard) => SeatKind::Hard,
    };
    SeatView { number: int(index + 1), name: seat.name().trim().into(), kind }
}

pub fn present<'a>(window: &AppWindow, rivals: impl Iterator<Item = Rival<'a>>) {
    let view = window.global::<Rivals>();
    view.set_contenders(revised(view.get_contenders(), rivals.enumerate(), contender));
    let contenders = view.get_contenders();
    let winners =
        (0..).zip(contenders.iter()).filter_map(|(seat, it)| it.is_winner.then_some(seat));
    view.set_winners(synced(view.get_winners(), winners));
}

fn contender((index, rival): (usize, Rival<'_>), old: Contender) -> Contender {
    let (dashboard, credits) = (rival.position.dashboard(), OPENING_CREDITS + rival.ledger.total());
    let bay = dashboard.bay.slots().iter().map(|&(_, model)| {
        let sprite = driver(model, Sight::Plain, Pose::at(0.0, 0.0).facing(90.0)).sprite;
        WaitingVehicle {
            sprite: sprite.name,
            aspect: sprite.height / sprite.width,
            model: model_view(model, Sight::Plain),
        }
    });
    let stacks = TOKEN_VALUES.into_iter().zip(tokens(credits));
    let opening = LedgerLine { item: LedgerItem::Opening, count: 1, points: OPENING_CREDITS };
    Contender {
        seat: seat_view((index, rival.seat)),
        credits,
        tokens: kept_or_replaced(old.tokens, stacks.map(|(value, count)| Token { value, count })),
        ledger: kept_or_replaced(
            old.ledger,
            [opening].into_iter().chain(ledger_lines(&rival.ledger)),
        ),
        bay: kept_or_replaced(old.bay, bay),
        tow_trucks: int(dashboard.tow_trucks),
        vehicles_left: int(rival.position.traffic().parked().len()),
        is_gridlocked: dashboard.bay.is_full(),
        is_winner: rival.is_winner,
    }
}

/// A match has no time for a card, so its lots bring only what a campaign or daily lot has taught.
pub(super) fn mechanics_met(profile: &Profile) -> Vec<Mechanic> {
    Mechanic::FOR_RIVALS.into_iter().filter(|&it| profile.met.contains(lesson(it).id)).collect()
}
