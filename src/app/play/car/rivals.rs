//! The players of a Sprint or a Battle, as their dashboards and the standings show them.

use slint::{ComponentHandle, Model};
use tinsel_traffic_ui::{
    AppWindow, Contender, LedgerItem, LedgerLine, Rivals, Rung, SeatKind, SeatView, Token,
    WaitingVehicle,
};

use super::looks::{driver, ledger_lines, model_view};
use super::mechanic_looks::lesson;
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::{int, kept_or_replaced, revised, synced};
use crate::app::services::fonts::can_draw;
use crate::car::{
    Ledger, Mechanic, OPENING_CREDITS, Position, Seat, Sight, Skill, TOKEN_VALUES, tokens,
};
use crate::progress::{Ladder, Profile, rival_prize};

pub struct Rival<'a> {
    pub seat: &'a Seat,
    pub position: Position,
    pub ledger: Ledger,
    pub is_winner: bool,
}

pub fn skill_of(kind: SeatKind) -> Option<Skill> {
    Skill::ALL.into_iter().find(|&skill| kind_of(skill) == kind)
}

fn kind_of(skill: Skill) -> SeatKind {
    match skill {
        Skill::Learner => SeatKind::Learner,
        Skill::Easy => SeatKind::Easy,
        Skill::Steady => SeatKind::Steady,
        Skill::Normal => SeatKind::Normal,
        Skill::Brisk => SeatKind::Brisk,
        Skill::Sharp => SeatKind::Sharp,
        Skill::Hard => SeatKind::Hard,
        Skill::Champion => SeatKind::Champion,
    }
}

pub fn seat_view((index, seat): (usize, &Seat)) -> SeatView {
    let kind = seat.computer.map_or(SeatKind::Person, kind_of);
    let typed = seat.name().trim();
    let name = if can_draw(typed) { typed } else { "" };
    SeatView { number: int(index + 1), name: name.into(), typed_name: typed.into(), kind }
}

fn rung(skill: Skill, ladder: Ladder, profile: &Profile) -> Rung {
    let record = profile.record_against(ladder, skill);
    Rung {
        kind: kind_of(skill),
        played: int(record.finished),
        won: int(record.won),
        coins: int(rival_prize(skill).coins),
    }
}

pub fn present_ladder(window: &AppWindow, ladder: Ladder, profile: &Profile) {
    let view = window.global::<Rivals>();
    view.set_ladder(synced(
        view.get_ladder(),
        Skill::ALL.map(|skill| rung(skill, ladder, profile)),
    ));
    view.set_next_rung(int(profile.next_rung(ladder)));
}

/// For those of the rivals just `beaten` that had never been.
pub fn present_trophies(
    window: &AppWindow,
    ladder: Ladder,
    beaten: impl Iterator<Item = Skill>,
    profile: &Profile,
) {
    let view = window.global::<Rivals>();
    let firsts = beaten.map(|skill| rung(skill, ladder, profile)).filter(|it| it.won == 1);
    view.set_trophies(synced(view.get_trophies(), firsts));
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

/// These modes have no cards, so their lots bring only what a campaign or daily lot has taught.
pub(super) fn mechanics_met(profile: &Profile) -> Vec<Mechanic> {
    Mechanic::FOR_RIVALS.into_iter().filter(|&it| profile.met.contains(lesson(it).id)).collect()
}
