//! A Battle being fought. It lasts a minute or so, and is not saved.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, BattleEnding, BlockRack, Sheet};

use super::input::Lots;
use super::rivals::{self, Rival, skill_of};
use super::yard::Yard;
use crate::app::place::{Place, Playing};
use crate::app::state::{Shared, State, handler};
use crate::app::views::{int, synced};
use crate::car::{Battle, BattleBot, Ending, Move, Seat, Skill};
use crate::progress::{Progress, blueprints};

/// The side that the computer takes, if it plays.
const FAR: usize = 1;

pub struct Arena {
    battle: Battle,
    seats: [Seat; 2],
    yards: [Yard; 2],
    bot: Option<BattleBot>,
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Battle>();
    view.on_start(handler!(shared.update, |state, kind| state.start_battle(skill_of(kind))));
    view.on_send_block(handler!(shared.update, |state, side| {
        if let Place::Battle(arena) = &mut state.place
            && arena.takes_input(side as usize, &state.progress)
        {
            arena.battle.send_block(side as usize).ok();
        }
    }));
}

pub fn present(window: &AppWindow, state: &State) {
    let Place::Battle(arena) = &state.place else { return };
    let (view, battle) = (window.global::<ui::Battle>(), &arena.battle);
    let rivals = arena.seats.iter().enumerate().map(|(side, seat)| Rival {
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
        let deal = move || Battle::deal(&blueprints(), seed);
        self.send_for(deal, move |state, battle| state.enter_arena(battle, rival, seed));
    }

    fn enter_arena(&mut self, battle: Battle, rival: Option<Skill>, seed: u64) {
        let yard = |side: usize| Yard::new(battle.position(side), self.placements[side].clone());
        let arena = Arena {
            yards: [0, FAR].map(yard),
            seats: [None, rival].map(Seat::of),
            bot: rival.map(|skill| BattleBot::new(FAR, skill, seed)),
            battle,
        };
        self.go(Place::Battle(Box::new(arena)));
    }
}

impl Arena {
    pub fn rival(&self) -> Option<Skill> {
        self.seats[FAR].computer
    }
}

impl Playing for Arena {
    fn proceed(&mut self, _: &mut Progress) -> Option<Sheet> {
        for (side, yard) in self.yards.iter_mut().enumerate() {
            let closure = self.battle.closure(side);
            if closure.is_some() && yard.closure.is_none() {
                yard.scene.sounds.add(yard.scene.now, "traffic-block");
            }
            (yard.position, yard.closure) = (self.battle.position(side), closure);
        }
        let is_still = self.yards.iter().all(|yard| !yard.scene.is_busy());
        (is_still && self.battle.ending().is_some()).then_some(Sheet::Standings)
    }

    fn is_timed(&self, _: &Progress) -> bool {
        self.battle.ending().is_none()
    }

    fn wants_clock(&self, progress: &Progress) -> bool {
        self.is_timed(progress)
    }

    fn tick(&mut self, millis: u32, progress: &mut Progress) -> bool {
        self.battle.pass_time(millis);
        if let Some(chosen) = self.bot.as_mut().and_then(|bot| bot.think(&mut self.battle, millis))
        {
            self.play(FAR, chosen, progress);
        }
        true
    }
}

impl Lots for Arena {
    fn yards(&self) -> &[Yard] {
        &self.yards
    }

    fn yards_mut(&mut self) -> &mut [Yard] {
        &mut self.yards
    }

    fn takes_input(&self, side: usize, _: &Progress) -> bool {
        self.seats.get(side).is_some_and(|seat| seat.computer.is_none())
    }

    fn play(&mut self, side: usize, chosen: Move, _: &mut Progress) {
        let mut events = Vec::new();
        if self.battle.play(side, chosen, &mut |event| events.push(event)).is_ok() {
            self.yards[side].show(self.battle.position(side), &events);
        }
    }
}
