//! A Battle being fought.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, BattleEnding, BlockRack, Placement, Sheet};

use super::input::Lots;
use super::rivals::{self, Rival, skill_of};
use super::yard::Yard;
use crate::app::place::Playing;
use crate::app::state::{Shared, State, handler};
use crate::app::views::{int, synced};
use crate::car::{Battle, BattleMatch, Ending, Move, Seat, Skill};
use crate::progress::{Progress, blueprints};

const FAR: usize = BattleMatch::FAR_SIDE;

pub struct Arena {
    yards: [Yard; 2],
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Battle>();
    view.on_start(handler!(shared.update, |state, kind| state.start_battle(skill_of(kind))));
    view.on_send_block(handler!(shared.update, |state, side| {
        if is_person(side as usize, &state.progress)
            && let Some(fight) = state.progress.battle_mut()
        {
            fight.battle.send_block(side as usize).ok();
        }
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let Some(fight) = state.progress.battle() else { return };
    let (view, battle) = (window.global::<ui::Battle>(), &fight.battle);
    let seats = [None, fight.rival()].map(Seat::of);
    let rivals = seats.iter().enumerate().map(|(side, seat)| Rival {
        seat,
        position: battle.position(side),
        ledger: battle.ledger(side),
        is_winner: battle.ending().is_some_and(|it| it.winner().is_none_or(|it| it == side)),
    });
    rivals::present(window, rivals);
    let rack =
        |side| BlockRack { held: int(battle.blocks(side)), can_send: battle.can_send_block(side) };
    view.set_racks(synced(view.get_racks(), [0, FAR].map(rack)));
    view.set_countdown(int(battle.millis_to_start().div_ceil(1000)));
    view.set_vehicles(int(battle.position(0).lot().vehicles().len()));
    view.set_ending(match battle.ending() {
        None | Some(Ending::Cleared { .. }) => BattleEnding::Cleared,
        Some(Ending::Gridlock { .. }) => BattleEnding::Gridlock,
        Some(Ending::DeadHeat { winner: Some(_) }) => BattleEnding::DeadHeat,
        Some(Ending::DeadHeat { winner: None }) => BattleEnding::Draw,
    });
}

impl State {
    /// Against the computer, or with `None` against another person.
    pub fn start_battle(&mut self, rival: Option<Skill>) {
        let seed = self.seed();
        let deal = move || BattleMatch::new(Battle::deal(blueprints(), seed), rival, seed);
        self.send_for(deal, |state, fight| {
            state.progress.start_battle(fight);
            state.resume();
        });
    }
}

fn is_person(side: usize, progress: &Progress) -> bool {
    progress.battle().is_some_and(|fight| side == 0 || side == FAR && fight.rival().is_none())
}

/// All that the passing of time can change on the screen. Most ticks change none of it, and so
/// need be neither shown nor saved.
fn readings(battle: &Battle) -> impl PartialEq + use<> {
    let side = |side: usize| {
        let closed_for = battle.closure(side).map(|it| it.millis_left.div_ceil(1000));
        (closed_for, battle.can_send_block(side))
    };
    (battle.millis_to_start().div_ceil(1000), [0, FAR].map(side), battle.ending())
}

impl Arena {
    pub fn new(fight: &BattleMatch, placements: &[Placement; 2]) -> Self {
        let yard = |side: usize| {
            let mut yard = Yard::new(fight.battle.open_position(side), placements[side].clone());
            (yard.position, yard.closure) =
                (fight.battle.position(side), fight.battle.closure(side));
            yard
        };
        Self { yards: [0, FAR].map(yard) }
    }
}

impl Playing for Arena {
    fn proceed(&mut self, progress: &mut Progress) -> Option<Sheet> {
        let battle = &progress.battle()?.battle;
        for (side, yard) in self.yards.iter_mut().enumerate() {
            let closure = battle.closure(side);
            if closure.is_some() && yard.closure.is_none() {
                yard.scene.sounds.add(yard.scene.now, "traffic-block");
            }
            (yard.position, yard.closure) = (battle.position(side), closure);
        }
        let is_still = self.yards.iter().all(|yard| !yard.scene.is_busy());
        (is_still && battle.ending().is_some()).then_some(Sheet::Standings)
    }

    fn is_timed(&self, progress: &Progress) -> bool {
        progress.battle().is_some_and(|fight| fight.battle.ending().is_none())
    }

    fn wants_clock(&self, progress: &Progress) -> bool {
        self.is_timed(progress)
    }

    fn tick(&mut self, millis: u32, progress: &mut Progress) -> bool {
        let Some(fight) = progress.battle_mut() else { return false };
        let before = readings(&fight.battle);
        let due = fight.pass_time(millis);
        let has_changed = readings(&fight.battle) != before;
        if let Some(chosen) = due {
            self.play(FAR, chosen, progress);
        }
        has_changed || due.is_some()
    }
}

impl Lots for Arena {
    fn yards(&self) -> &[Yard] {
        &self.yards
    }

    fn yards_mut(&mut self) -> &mut [Yard] {
        &mut self.yards
    }

    fn takes_input(&self, side: usize, progress: &Progress) -> bool {
        is_person(side, progress)
    }

    fn play(&mut self, side: usize, chosen: Move, progress: &mut Progress) {
        let Some(BattleMatch { battle, .. }) = progress.battle_mut() else { return };
        let mut events = Vec::new();
        if battle.play(side, chosen, &mut |event| events.push(event)).is_ok() {
            self.yards[side].show(battle.position(side), &events);
        }
    }
}
