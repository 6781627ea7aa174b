//! The order in which a lot's vehicles are meant to leave.

use super::Recipe;
use crate::car::ground::Ground;
use crate::car::mechanics::GARAGE_ROOM;
use crate::car::model::{Class, Model, Paint};
use crate::random::Random;

/// So many sets leave first, one after the other, to give the player a start.
pub const EASY_SETS: usize = 2;

pub fn check(recipe: &Recipe) -> Result<(), &'static str> {
    let Recipe { sets, heavy_sets, kinds, hold, hypercars, parked_tows, .. } = *recipe;
    let faults = [
        (!(1..=144).contains(&sets), "sets must be from 1 to 144"),
        (heavy_sets > sets, "there cannot be more heavy sets than sets"),
        (
            !(1..=sets.min(32)).contains(&kinds),
            "kinds must be from 1 to the number of sets, and at most 32",
        ),
        (kinds == 1 && heavy_sets > 0 && heavy_sets < sets, "light and heavy sets need two kinds"),
        (!(2..=6).contains(&hold), "hold must be from 2 to 6"),
        (!(1..=50).contains(&recipe.choice), "choice must be from 1 to 50"),
        (!(1..=100).contains(&recipe.quota_share), "the quota's share must be from 1 to 100"),
        (
            [&recipe.greedy_wins, &recipe.planner_wins]
                .into_iter()
                .flatten()
                .any(|it| it.is_empty() || *it.end() > 100),
            "a bot's wins must run from low to high, and cannot be more than 100%",
        ),
        (
            recipe.one_ways > sets.saturating_mul(2),
            "there can be at most two one-way cars for each set",
        ),
        (recipe.ambulances > 3, "there can be at most 3 ambulances"),
        (recipe.queue > GARAGE_ROOM, "a garage has room for at most 4 cars"),
        (
            hypercars.max(parked_tows) > 12,
            "there can be at most 12 hypercars and 12 parked tow trucks",
        ),
        (
            recipe
                .quota_moves
                .is_some_and(|moves| moves < 3 || moves as usize >= sets.saturating_mul(3)),
            "a quota needs at least 3 moves, and fewer than there are vehicles in sets",
        ),
    ];
    faults.into_iter().find(|(is_faulty, _)| *is_faulty).map_or(Ok(()), |(_, fault)| Err(fault))
}

pub fn draw(recipe: &Recipe, ground: &Ground, random: &mut Random) -> Vec<Model> {
    let mut unopened = draw_sets(recipe, ground, random);
    // Sets that have begun to leave, with how many of each wait in the bay.
    let mut open: Vec<(Model, usize)> = Vec::new();
    let easy = unopened.drain(..EASY_SETS.min(recipe.sets / 3));
    let mut order: Vec<Model> = easy.flat_map(|kind| [kind; 3]).collect();
    while !open.is_empty() || !unopened.is_empty() {
        let held: usize = open.iter().map(|(_, waiting)| waiting).sum();
        // A new set must leave a slot for some set's second vehicle.
        let has_pair = open.iter().any(|&(_, waiting)| waiting == 2);
        let has_room = held + if has_pair { 1 } else { 2 } <= recipe.hold;
        let fresh = unopened.iter().position(|kind| open.iter().all(|(other, _)| other != kind));
        if let Some(index) = fresh.filter(|_| has_room && (open.is_empty() || !random.one_in(3))) {
            open.push((unopened.remove(index), 0));
            order.push(advance(open.len() - 1, &mut open));
        } else {
            let fits = |&index: &usize| open[index].1 == 2 || held < recipe.hold;
            let choices: Vec<usize> = (0..open.len()).filter(fits).collect();
            order.push(advance(choices[random.below(choices.len())], &mut open));
        }
    }
    for (model, count) in [(Model::Hypercar, recipe.hypercars), (Model::Tow, recipe.parked_tows)] {
        for _ in 0..count {
            // Early enough to be of use.
            order.insert(random.below(order.len() * 2 / 3 + 1), model);
        }
    }
    for number in 1..=recipe.ambulances {
        // The first comes after the easy sets, and the others at like distances.
        let place = number * (3 * EASY_SETS + 3) + random.below(4);
        order.insert(place.min(order.len()), Model::Ambulance);
    }
    order
}

fn advance(index: usize, open: &mut Vec<(Model, usize)>) -> Model {
    open[index].1 += 1;
    if open[index].1 == 3 { open.remove(index).0 } else { open[index].0 }
}

/// One entry for each set, in no order. Two classes of one length share a colour only when there
/// are too few colours.
fn draw_sets(recipe: &Recipe, ground: &Ground, random: &mut Random) -> Vec<Model> {
    let light_sets = recipe.sets - recipe.heavy_sets;
    let fair_share = (recipe.kinds * recipe.heavy_sets).div_ceil(recipe.sets);
    let beyond_colours = recipe.kinds.saturating_sub(Paint::ALL.len()).min(recipe.heavy_sets);
    let heavy_kinds =
        fair_share.max(beyond_colours).min(recipe.kinds - usize::from(light_sets > 0));
    let mut paints = Paint::ALL;
    random.shuffle(&mut paints);
    // The first kinds get any sets that are left over, and a wash needs plenty in its colour.
    paints.sort_by_key(|&paint| ground.wash_paints().all(|other| other != paint));
    // A wash would give two classes one colour, so with one they do not alternate.
    let (stride, first) = match ground.wash_paints().next() {
        Some(_) => (0, random.below(2)),
        None => (1, 0),
    };
    // Every colour is used before any comes round again in another class.
    let mut dealt = 0;
    let mut deal = |classes: [Class; 2], kinds: usize, sets: usize| {
        let kind = |index: usize| {
            let class = classes[(first + stride * index + index / paints.len()) % 2];
            Model::Kind(paints[(dealt + index) % paints.len()], class)
        };
        let dealt_sets: Vec<Model> = (0..sets).map(|set| kind(set % kinds)).collect();
        dealt += kinds;
        dealt_sets
    };
    let mut sets = deal([Class::Compact, Class::Sedan], recipe.kinds - heavy_kinds, light_sets);
    sets.extend(deal([Class::Van, Class::Suv], heavy_kinds, recipe.heavy_sets));
    random.shuffle(&mut sets);
    sets
}
