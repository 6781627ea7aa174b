//! Counts of what has happened in play, for the achievements and the page of records.

use enum_map::{Enum, EnumMap};
use strum::IntoStaticStr;

use super::profile::Profile;
use crate::car::{Item, Ledger};
use crate::christmas::{Event, Goal, Hazard, Shape, Sink};

/// Its name is its key in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Statistic {
    Specials,
    RainbowPairs,
    /// The most waves in a row.
    LongestCascade,
    /// The most tiles taken by one move.
    BiggestMove,
    Presents,
    Men,
    Robins,
    Stockings,
    Letters,
    Lights,
    Sleighs,
    LastMoveWins,
    /// Of hard Christmas levels, with no booster and nothing bought.
    UnaidedHardWins,
    Sets,
    /// The most in one lot.
    MostCombos,
    HypercarSets,
    Ambulances,
    PerfectClears,
}

impl Profile {
    pub fn statistic(&self, statistic: Statistic) -> u64 {
        self.statistics.get(<&str>::from(statistic)).copied().unwrap_or_default()
    }

    /// A best keeps the larger, and any other adds up.
    pub(super) fn note(&mut self, statistic: Statistic, amount: u64) {
        use Statistic::{BiggestMove, LongestCascade, MostCombos};

        let old = self.statistic(statistic);
        let is_best = matches!(statistic, LongestCascade | BiggestMove | MostCombos);
        let new = if is_best { old.max(amount) } else { old.saturating_add(amount) };
        if new != old {
            self.statistics.insert(<&str>::from(statistic).to_owned(), new);
        }
    }

    /// Of a lot that is over.
    pub(super) fn note_ledger(&mut self, ledger: &Ledger) {
        self.note(Statistic::Sets, ledger.dispatches().into());
        for (item, count, _) in ledger.lines() {
            let statistic = match item {
                Item::Combos => Statistic::MostCombos,
                Item::HypercarSets => Statistic::HypercarSets,
                Item::Ambulances => Statistic::Ambulances,
                Item::PerfectClear => Statistic::PerfectClears,
                Item::Sets | Item::Tows | Item::Tag(_) | Item::SpareTrucks | Item::Gridlock => {
                    continue;
                }
            };
            self.note(statistic, count.into());
        }
    }
}

/// Counts one move's events as it passes them on. The Bonus Blast is not the player's doing.
pub(super) struct MoveCounter<'a, S: Sink> {
    sink: &'a mut S,
    counts: EnumMap<Statistic, u64>,
    is_over: bool,
}

impl<'a, S: Sink> MoveCounter<'a, S> {
    pub fn new(sink: &'a mut S) -> Self {
        Self { sink, counts: EnumMap::default(), is_over: false }
    }

    pub fn enter_in(self, profile: &mut Profile) {
        self.counts.into_iter().for_each(|(statistic, count)| profile.note(statistic, count));
    }
}

impl<S: Sink> Sink for MoveCounter<'_, S> {
    fn receive(&mut self, event: Event) {
        self.sink.receive(event);
        self.is_over |= matches!(event, Event::BonusPaid { .. });
        let statistic = match (event, Goal::advanced_by(event)) {
            _ if self.is_over => return,
            (Event::WaveBegan { number }, _) => {
                let longest = &mut self.counts[Statistic::LongestCascade];
                *longest = (*longest).max(number.into());
                return;
            }
            (Event::Removed { .. }, _) => Statistic::BiggestMove,
            (Event::Matched { special_at: Some(_), .. }, _) => Statistic::Specials,
            (Event::Fired { blast, .. }, _) if blast.shape == Shape::Everything => {
                Statistic::RainbowPairs
            }
            (_, Some(Goal::Hazard(hazard))) => match hazard {
                Hazard::Presents => Statistic::Presents,
                Hazard::Men => Statistic::Men,
                Hazard::Birdhouses => Statistic::Robins,
                Hazard::Stockings => Statistic::Stockings,
                Hazard::PostBoxes => Statistic::Letters,
                Hazard::Lights => Statistic::Lights,
                Hazard::Sleighs => Statistic::Sleighs,
                Hazard::Ice | Hazard::Blocks | Hazard::Snow | Hazard::Ribbons => return,
            },
            _ => return,
        };
        self.counts[statistic] += 1;
    }
}
