//! The order in which a lot's vehicles are meant to leave.

use super::Recipe;
use crate::car::vehicle::{Class, Model, Paint};
use crate::random::Random;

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
        (recipe.greedy_wins > Some(100), "the greedy bot cannot win more than 100%"),
        (
            recipe.outwits_planner && recipe.quota_moves.is_some(),
            "only a lot to be cleared can outwit the planner",
        ),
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

pub fn draw(recipe: &Recipe, random: &mut Random) -> Vec<Model> {
    let mut unopened = draw_sets(recipe, random);
    // Sets that have begun to leave, with how many of each wait in the bay.
    let mut open: Vec<(Model, usize)> = Vec::new();
    let mut order = Vec::new();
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
    order
}

fn advance(index: usize, open: &mut Vec<(Model, usize)>) -> Model {
    open[index].1 += 1;
    if open[index].1 == 3 { open.remove(index).0 } else { open[index].0 }
}

/// One entry for each set, in no order.
fn draw_sets(recipe: &Recipe, random: &mut Random) -> Vec<Model> {
    let light_sets = recipe.sets - recipe.heavy_sets;
    let fair_share = (recipe.kinds * recipe.heavy_sets).div_ceil(recipe.sets);
    let heavy_kinds = fair_share.min(recipe.kinds - usize::from(light_sets > 0));
    let mut paints = Paint::ALL;
    random.shuffle(&mut paints);
    // Every colour is used before any comes round again in another class.
    let mut dealt = 0;
    let mut deal = |classes: [Class; 2], kinds: usize, sets: usize| {
        let kind = |index: usize| {
            let class = classes[(index + index / paints.len()) % 2];
            Model::Kind(paints[(dealt + index) % paints.len()], class)
        };
        let dealt_sets: Vec<Model> = (0..sets).map(|set| kind(set % kinds)).collect();
        dealt += kinds;
        dealt_sets
    };
    let mut sets = deal([Class::Van, Class::Suv], heavy_kinds, recipe.heavy_sets);
    sets.extend(deal([Class::Compact, Class::Sedan], recipe.kinds - heavy_kinds, light_sets));
    random.shuffle(&mut sets);
    sets
}
