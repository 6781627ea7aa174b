//! Looking exactly one set ahead: the fewest drives to the next dispatch, whatever comes after.

use rustc_hash::FxHashSet;

use super::fleet::VehicleId;
use super::game::SOLO;
use super::lot::Lot;
use super::traffic::Traffic;
use crate::random::Random;

/// Tow trucks take no slot, so a lot full of them has more ways to a set than could ever be seen.
const MAX_POSITIONS: usize = 100_000;

/// The vehicle to drive first, or `None` if every way to a set gridlocks or makes an ambulance
/// late, or if none was found in time.
pub(super) fn toward_next_set(
    lot: &Lot,
    start: &Traffic,
    random: &mut Random,
) -> Option<VehicleId> {
    let mut layer = vec![(None, start.clone())];
    let mut seen = FxHashSet::default();
    while !layer.is_empty() && seen.len() < MAX_POSITIONS {
        let mut next = Vec::new();
        // Of the ways that are equally short, the one that leaves the bay emptiest.
        let mut finishes = Vec::new();
        for (first, before) in &layer {
            if seen.len() >= MAX_POSITIONS {
                break;
            }
            for vehicle in lot.free(before.parked()) {
                let mut parked = *before.parked();
                parked.remove(vehicle);
                if !seen.insert(parked) {
                    continue;
                }
                let (first, mut after) = (first.unwrap_or(vehicle), before.clone());
                after.drive(lot, SOLO, vehicle, &mut |_| {}).ok()?;
                let (held, bay) = (before.seat(SOLO).bay.slots().len(), &after.seat(SOLO).bay);
                if after.errands(lot).any(|(_, spare)| spare < 0) {
                    continue;
                }
                if bay.slots().len() < held || parked.is_empty() {
                    finishes.push(((bay.slots().len(), random.below(1 << 16)), first));
                } else if !bay.is_full() {
                    next.push((Some(first), after));
                }
            }
        }
        if let Some(&(_, first)) = finishes.iter().min() {
            return Some(first);
        }
        layer = next;
    }
    None
}
