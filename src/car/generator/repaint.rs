//! Exchanging vehicles' kinds until the bots find a lot as hard as its recipe asks.

use super::Recipe;
use super::draft::Draft;
use super::judge::Judge;
use crate::car::ground::Ground;
use crate::car::vehicle::Vehicle;
use crate::level_file::LevelError;
use crate::random::Random;

const EXCHANGES: usize = 250;
/// Exchanges between vehicles this close in the order of leaving change a lot only a little.
const NEAR: usize = 8;

/// The plan still wins the lot that is returned. `None` if no exchanges made it hard enough.
pub fn to_order(
    mut draft: Draft,
    recipe: &Recipe,
    random: &mut Random,
) -> Result<Option<Draft>, LevelError> {
    let mut judge = Judge::new(recipe);
    let first = draft.level()?;
    let mut miss = judge.miss(&first, f64::INFINITY);
    for _ in 0..EXCHANGES {
        if miss == 0.0 {
            miss = judge.careful_miss(&draft.level()?);
            if miss == 0.0 {
                return Ok(Some(draft));
            }
        }
        let mut rival = draft.clone();
        for _ in 0..=random.below(3) {
            exchange(&mut rival.vehicles, first.lot().ground(), random);
        }
        let level = rival.level()?;
        if rival.vehicles != draft.vehicles && rival.replan(&level) {
            // The holder's figure may be a lucky one too, so it wears off.
            miss += 0.004;
            let rival_miss = judge.miss(&level, miss);
            if rival_miss <= miss {
                (draft, miss) = (rival, rival_miss);
            }
        }
    }
    Ok(None)
}

fn exchange(vehicles: &mut [Vehicle], ground: &Ground, random: &mut Random) {
    // An ambulance's deadline suits its place, and a wash would undo the exchange.
    let is_open =
        |it: &Vehicle| it.deadline.is_none() && ground.wash_on_way(*it, it.facing).is_none();
    let first = random.below(vehicles.len());
    let reach = if random.one_in(3) { NEAR } else { vehicles.len() };
    let (ours, later) = vehicles[first..].split_at_mut(1);
    let ours = &mut ours[0];
    let mut partners: Vec<&mut Vehicle> = (later.iter_mut().take(reach))
        .filter(|other| other.model != ours.model && other.model.length() == ours.model.length())
        .filter(|other| is_open(other) && is_open(ours))
        .collect();
    random.shuffle(&mut partners);
    if let Some(theirs) = partners.pop() {
        std::mem::swap(&mut ours.model, &mut theirs.model);
        std::mem::swap(&mut ours.tags, &mut theirs.tags);
    }
}
