//! A Battle being fought.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, BattleEnding, BlockRack, Placement, Sheet};

use super::lot_view::LotView;
use super::rivals::{self, Rival, skill_of};
use super::screen::{CarScreen, Mode};
use crate::app::context::{Context, Next, Route, Updater, handler};
use crate::app::drawing::views::{int, synced};
use crate::app::services::audio::{Music, Sound};
use crate::car::{Battle, BattleMatch, Ending, Move, Seat, Skill};
use crate::progress::{Ladder, Progress, blueprints};

const SIDES: [usize; 2] = [0, BattleMatch::FAR_SIDE];

struct BattleMode;

pub fn open(BattleMatch { battle, .. }: &BattleMatch, placements: &[Placement; 2]) -> CarScreen {
    let lot = |side: usize| {
        let mut lot = LotView::new(battle.open_position(side), placements[side].clone());
        lot.set_position(battle.position(side));
        lot.closure = battle.closure(side);
        lot
    };
    CarScreen { lots: SIDES.map(lot).into(), mode: Box::new(BattleMode) }
}

/// Against the computer, or with `None` against another person.
fn start(rival: Option<Skill>, context: &mut Context) {
    let (seed, mechanics) = (context.seed(), rivals::mechanics_met(&context.progress.profile));
    let deal = move || BattleMatch::new(Battle::deal(blueprints(), &mechanics, seed), rival, seed);
    context.start_job(deal, |fight, _, context| {
        context.progress.start_battle(fight);
        Next::Go(Route::Game)
    });
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<ui::Battle>();
    view.on_start(handler!(updater, |context, kind| start(skill_of(kind), context)));
    view.on_send_block(handler!(updater, |context, side| {
        if is_person(side as usize, &context.progress) {
            context.progress.send_traffic_block(side as usize).ok();
        }
    }));
}

fn is_person(side: usize, progress: &Progress) -> bool {
    progress.battle().is_some_and(|fight| fight.is_person(side))
}

/// All that the passing of time can change on the screen. Most ticks change none of it, and so
/// need be neither shown nor saved.
fn readings(progress: &Progress) -> Option<impl PartialEq + use<>> {
    let battle = &progress.battle()?.battle;
    let side = |side: usize| {
        let closed_for = battle.closure(side).map(|it| it.millis_left.div_ceil(1000));
        (closed_for, battle.can_send_block(side))
    };
    Some((battle.millis_to_start().div_ceil(1000), SIDES.map(side), battle.ending()))
}

impl Mode for BattleMode {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Battle
    }

    fn blueprint<'a>(&self, progress: &'a Progress) -> Option<&'a str> {
        progress.battle()?.battle.blueprint()
    }

    fn music(&self, _: &Context) -> Music {
        Music::Battle
    }

    fn present(&self, window: &AppWindow, _: &[LotView], context: &Context) {
        let Some(fight) = context.progress.battle() else { return };
        let (view, battle) = (window.global::<ui::Battle>(), &fight.battle);
        let seats = [None, fight.rival()].map(Seat::of);
        let rivals = seats.iter().enumerate().map(|(side, seat)| Rival {
            seat,
            position: battle.position(side),
            ledger: battle.ledger(side),
            is_winner: battle.ending().is_some_and(|it| it.winner().is_none_or(|it| it == side)),
        });
        rivals::present(window, rivals);
        if let Some(ending) = battle.ending() {
            let (profile, is_won) = (&context.progress.profile, ending.winner() == Some(0));
            let beaten = fight.rival().filter(|_| is_won);
            rivals::present_ladder(window, Ladder::Battle, profile);
            rivals::present_trophies(window, Ladder::Battle, beaten.into_iter(), profile);
        }
        let rack = |side| BlockRack {
            held: int(battle.blocks(side)),
            can_send: battle.can_send_block(side),
        };
        view.set_racks(synced(view.get_racks(), SIDES.map(rack)));
        view.set_is_two_people(fight.rival().is_none());
        view.set_countdown(int(battle.millis_to_start().div_ceil(1000)));
        view.set_vehicles(int(battle.position(0).lot().vehicles().len()));
        view.set_ending(match battle.ending() {
            None | Some(Ending::Cleared { .. }) => BattleEnding::Cleared,
            Some(Ending::Gridlock { .. }) => BattleEnding::Gridlock,
            Some(Ending::DeadHeat { winner: Some(_) }) => BattleEnding::DeadHeat,
            Some(Ending::DeadHeat { winner: None }) => BattleEnding::Draw,
        });
    }

    fn takes_input(&self, _: &[LotView], side: usize, progress: &Progress) -> bool {
        is_person(side, progress)
    }

    fn play(&self, lots: &mut [LotView], side: usize, chosen: Move, progress: &mut Progress) {
        let mut events = Vec::new();
        if progress.play_battle(side, chosen, &mut |event| events.push(event)).is_ok()
            && let Some(fight) = progress.battle()
        {
            lots[side].show(fight.battle.position(side), &events);
        }
    }

    fn proceed(&mut self, lots: &mut [LotView], context: &mut Context) -> Next {
        let Some(BattleMatch { battle, .. }) = context.progress.battle() else { return Next::Stay };
        for (side, lot) in lots.iter_mut().enumerate() {
            let closure = battle.closure(side);
            if closure.is_some() && lot.closure.is_none() {
                lot.playback.sounds.add(lot.playback.now, Sound::TrafficBlock);
            }
            lot.set_position(battle.position(side));
            lot.closure = closure;
        }
        let is_still = lots.iter().all(|lot| !lot.playback.is_busy());
        if is_still && battle.ending().is_some() {
            Next::Open(Sheet::Standings)
        } else {
            Next::Stay
        }
    }

    fn retry(&self, context: &mut Context) -> Next {
        start(context.progress.battle().and_then(BattleMatch::rival), context);
        Next::Stay
    }

    fn is_timed(&self, progress: &Progress) -> bool {
        progress.battle().is_some_and(|fight| fight.battle.ending().is_none())
    }

    fn wants_clock(&self, _: &[LotView], progress: &Progress) -> bool {
        self.is_timed(progress)
    }

    fn tick(&mut self, lots: &mut [LotView], millis: u32, progress: &mut Progress) -> bool {
        let before = readings(progress);
        let due = progress.pass_battle_time(millis);
        if let Some(chosen) = due {
            self.play(lots, BattleMatch::FAR_SIDE, chosen, progress);
        }
        due.is_some() || readings(progress) != before
    }

    fn is_race(&self) -> bool {
        true
    }
}
