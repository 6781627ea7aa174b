//! Each rival does what its card says, and more than a rival without that habit.

use tinsel_traffic::car::{
    Battle, BattleBot, Event, MAX_BLOCKS, Model, Play, Seat, Setup, Skill, Sprint,
};
use tinsel_traffic::progress::blueprints;

struct Drive {
    model: Model,
    /// All that could have been driven instead, itself included.
    free: Vec<Model>,
}

/// What `skill` drove in each of its turns against the hare, over several matches.
fn turns(skill: Skill) -> Vec<Vec<Drive>> {
    let mut turns: Vec<Vec<Drive>> = Vec::new();
    for seed in 0..20 {
        let seats = [skill, Skill::Brisk].map(|it| Seat::of(Some(it))).into();
        let setup = Setup { seats, blueprint: String::new(), ..Setup::default() };
        let (mut sprint, mut last_turn) = (Sprint::new(setup, blueprints(), &[], seed), None);
        // Early in a round, while there is a choice.
        while let Some((play, _)) =
            sprint.computer_play().filter(|_| sprint.round().turns_ended() < 6)
        {
            let (position, turn) = (sprint.round().position(0), sprint.round().turns_ended());
            let mut note = |event| {
                if let (Event::Drove { seat: 0, vehicle, .. }, Play::Move(_)) = (event, play) {
                    turns.extend((last_turn.replace(turn) != Some(turn)).then(Vec::new));
                    let lot = position.lot();
                    let free =
                        lot.free(position.traffic().parked()).map(|id| lot.model(id)).collect();
                    turns.last_mut().unwrap().push(Drive { model: lot.model(vehicle), free });
                }
            };
            sprint.play(play, &mut note).unwrap();
        }
    }
    turns
}

#[test]
fn in_a_sprint_three_rivals_favour_their_own_vehicles() {
    for skill in [Skill::Easy, Skill::Steady, Skill::Sharp] {
        let [own, plain] = [skill, Skill::Normal].map(|driver| {
            // A lot soon runs out of them, so only the moves on which one was free can show a liking.
            let mut chances: Vec<Drive> = turns(driver).into_iter().flatten().collect();
            chances.retain(|drive| drive.free.iter().any(|&it| skill.is_fond_of(it)));
            chances.iter().filter(|it| skill.is_fond_of(it.model)).count() as f64
                / chances.len() as f64
        });
        assert!(own > 1.3 * plain, "{skill:?}: {own} against {plain}");
    }
}

#[test]
fn the_sloth_drives_once_a_turn_the_tortoise_often_stops_and_the_hare_hardly_ever() {
    let [sloth, tortoise, hare] = [Skill::Learner, Skill::Normal, Skill::Brisk].map(|skill| {
        let turns = turns(skill);
        100 * turns.iter().filter(|it| it.len() == 1).count() / turns.len()
    });
    assert!(sloth == 100 && tortoise > 2 * hare && hare < 20, "{sloth} {tortoise} {hare}");
}

/// How many blocks it held each time that it sent one to an idle player.
fn blocks_held(skill: Skill) -> Vec<u32> {
    let (mut battle, mut bot) = (Battle::deal(blueprints(), &[], 1), BattleBot::new(0, skill, 1));
    let mut held = Vec::new();
    while battle.ending().is_none() {
        battle.pass_time(100);
        let before = battle.blocks(0);
        let chosen = bot.think(&mut battle, 100);
        held.extend((battle.blocks(0) < before).then_some(before));
        chosen.into_iter().for_each(|it| battle.play(0, it, &mut |_| {}).unwrap());
    }
    held
}

#[test]
fn in_a_battle_the_sloth_never_blocks_the_magpie_hoards_and_the_owl_spares_an_empty_bay() {
    assert!(blocks_held(Skill::Learner).is_empty() && blocks_held(Skill::Champion).is_empty());
    assert_eq!(blocks_held(Skill::Hard)[0], 1);
    let magpie = blocks_held(Skill::Sharp);
    assert!(!magpie.is_empty() && magpie.iter().all(|&it| it == MAX_BLOCKS));
}
