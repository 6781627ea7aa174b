//! The hits of one wave. The rules make them all at once; here each lands when its blast gets
//! there, and each special waits to be reached before it fires.

use std::collections::BTreeMap;

use tinsel_traffic_ui::Banner;

use super::{Choreographer, Cue, centre};
use crate::app::drawing::effects::{GOLD, floater};
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::app::play::christmas::effects::{ICE, arrival_delay, kick};
use crate::app::play::christmas::hazard_looks::obstacle_look;
use crate::app::play::christmas::looks::{CHIMES, blast_sound, tile_tint};
use crate::app::services::audio::Sound;
use crate::christmas::{Blast, Cell, CellSet, Event, Goal, Obstacle, Piece, Shape, Tile};

const CLEAR_TIME: f32 = 0.2;
const CHAIN_DELAY: f32 = 0.05;
/// Long enough to see what a Rainbow Star has turned a tile into.
const FUSE_TIME: f32 = 0.35;

#[derive(Default)]
pub struct Clears {
    /// When each cell is first reached, and by which of `scorings`.
    hits: BTreeMap<Cell, (f32, usize)>,
    /// A special stays until it has fired, whatever reaches it sooner.
    fuses: BTreeMap<Cell, f32>,
    /// Tiles that slide into the special that they make.
    merges: BTreeMap<Cell, Cell>,
    scorings: Vec<Scoring>,
    end: f32,
}

/// What one match or blast scored.
struct Scoring {
    place: Pose,
    time: f32,
    points: i64,
}

impl Clears {
    fn mark(&mut self, cells: CellSet, scoring: Scoring, time_of: impl Fn(Cell) -> f32) {
        for cell in cells {
            let hit = (time_of(cell), self.scorings.len());
            let earliest = self.hits.entry(cell).or_insert(hit);
            if hit.0 < earliest.0 {
                *earliest = hit;
            }
        }
        self.scorings.push(scoring);
    }

    /// Blocks beside a match are not marked, and break as the wave starts.
    fn time_of(&self, cell: Cell, wave_start: f32) -> f32 {
        let reached = self.hits.get(&cell).map_or(wave_start, |&(time, _)| time);
        self.fuses.get(&cell).map_or(reached, |fuse| fuse.max(reached))
    }
}

impl Choreographer<'_> {
    pub(super) fn begin_wave(&mut self, number: u32) {
        self.clears = Some(Clears { end: self.time, ..Clears::default() });
        self.wave = number;
        let praise = match number {
            3 => Banner::Jolly,
            5 => Banner::Merry,
            7 => Banner::Magical,
            _ => return,
        };
        if !self.is_celebrating {
            self.script.announce(self.time, praise, 0.9);
        }
    }

    pub(super) fn mark_match(&mut self, cells: CellSet, special_at: Option<Cell>) {
        let (Some(clears), time) = (&mut self.clears, self.time) else { return };
        let chime = CHIMES[(self.wave as usize).clamp(1, CHIMES.len()) - 1];
        self.script.sounds.add(time, chime);
        let Some(middle) = cells.iter().nth(cells.len() / 2) else { return };
        clears.mark(cells, Scoring { place: centre(middle), time, points: 0 }, |_| time);
        clears
            .merges
            .extend(special_at.into_iter().flat_map(|to| cells.iter().map(move |from| (from, to))));
    }

    pub(super) fn mark_blast(&mut self, blast: Blast, cells: CellSet, event: Event) {
        let Some(clears) = &mut self.clears else { return };
        let is_chained = clears.hits.contains_key(&blast.origin);
        let start =
            clears.time_of(blast.origin, self.time) + if is_chained { CHAIN_DELAY } else { 0.0 };
        let arrival = |cell: Cell| start + arrival_delay(blast, cell);
        let heart = if let Shape::Robin(target) = blast.shape { target } else { blast.origin };
        let scoring = Scoring { place: centre(heart), time: arrival(heart), points: 0 };
        clears.mark(cells, scoring, arrival);
        if self.board.specials().contains(blast.origin) {
            clears.fuses.insert(blast.origin, arrival(blast.origin));
        }
        let tint = self.board.piece(blast.origin).and_then(Piece::tile).map_or(GOLD, tile_tint);
        self.script.sounds.add(start, blast_sound(blast.shape));
        self.script.kicks.extend(kick(blast.shape).map(|reach| (arrival(blast.origin), reach)));
        if blast.shape == Shape::Everything && !self.is_celebrating {
            self.script.announce(start, Banner::Storm, 1.6);
        }
        self.effects(start).blast(blast, cells, tint);
        self.count(event, blast.origin, arrival(blast.origin));
    }

    /// Keeps `cell`, and any blast from it, waiting.
    pub(super) fn hold_until(&mut self, cell: Cell, time: f32) {
        if let Some(clears) = &mut self.clears {
            clears.fuses.insert(cell, clears.time_of(cell, time).max(time));
        }
    }

    /// Nothing falls before `time`.
    pub(super) fn wait_in_wave(&mut self, time: f32) {
        if let Some(clears) = &mut self.clears {
            clears.end = clears.end.max(time);
        }
    }

    /// When a piece is seen to change. Within a wave, it then waits a moment before it fires.
    pub(super) fn light_fuse(&mut self, cell: Cell) -> f32 {
        let Some(clears) = &mut self.clears else { return self.time };
        let time = clears.time_of(cell, self.time);
        clears.fuses.insert(cell, time + FUSE_TIME);
        time
    }

    /// When `cell` is hit. The wave lasts until that has been seen.
    pub(super) fn hit(&mut self, cell: Cell) -> f32 {
        let Some(clears) = &mut self.clears else { return self.time };
        let time = clears.time_of(cell, self.time);
        clears.end = clears.end.max(time + CLEAR_TIME);
        time
    }

    pub(super) fn remove(&mut self, cell: Cell, tile: Tile, points: u32, event: Event) {
        let time = self.hit(cell);
        let Some(clears) = &mut self.clears else { return };
        if let Some(&(_, scoring)) = clears.hits.get(&cell) {
            clears.scorings[scoring].points += i64::from(points);
        }
        let (merge, crowd, home) =
            (clears.merges.get(&cell).copied(), clears.hits.len(), centre(cell));
        self.retire(cell, time, |track| match merge {
            Some(special) => track.then(CLEAR_TIME * 0.7, Ease::In, centre(special).sized(0.8)),
            None => track.then(CLEAR_TIME * 0.3, Ease::Out, home.sized(1.2)).then(
                CLEAR_TIME * 0.7,
                Ease::In,
                home.sized(0.0),
            ),
        });
        self.effects(time).burst(home, tile_tint(tile), chips(cell, crowd));
        self.script.cue(time, Cue::Count(Goal::Score, points.into()));
        self.count(event, cell, time);
    }

    pub(super) fn free(&mut self, cell: Cell, tile: Tile, event: Event) {
        let time = self.hit(cell);
        self.script.sounds.add(time, Sound::Ribbon);
        self.pop_in(cell, Piece::Tile(tile), time, 1.3);
        self.effects(time).burst(centre(cell), GOLD, 6);
        self.count(event, cell, time);
    }

    /// A layer of ice melts, or an obstacle is struck.
    pub(super) fn chip(&mut self, cell: Cell, event: Event) {
        let time = self.hit(cell);
        let (obstacle, home) = (self.board.obstacle(cell), centre(cell));
        if obstacle.and_then(Obstacle::after_hit).is_some() {
            let squash =
                Track::new(cell, time, home).then(0.07, Ease::Out, home.stretched(1.16, 0.84));
            self.script.obstacles.push(squash.then(0.22, Ease::Overshoot, home));
        }
        let look = obstacle.map(obstacle_look);
        let (chips, sound) = look.map_or((Some(ICE), Sound::Ice), |look| (look.chips, look.sound));
        self.script.sounds.add(time, sound);
        match chips {
            Some(tint) => self.effects(time).shatter(home, tint),
            None => self.effects(time).shimmer(home, GOLD),
        }
        self.script.cue(time, Cue::Change(event));
        self.count(event, cell, time);
    }

    pub(super) fn create(&mut self, cell: Cell, tile: Tile) {
        let time = self.hit(cell) + CLEAR_TIME * 0.7;
        self.script.sounds.add(time, Sound::SpecialMade);
        self.pop_in(cell, Piece::Tile(tile), time, 1.45);
        self.effects(time).shimmer(centre(cell), tile_tint(tile));
        self.wait_in_wave(time + 0.12);
    }

    /// Floats the wave's points and moves the time on past its hits.
    pub(super) fn end_clears(&mut self) {
        let Some(Clears { mut scorings, end, .. }) = self.clears.take() else { return };
        scorings.retain(|scoring| scoring.points > 0);
        if scorings.len() > 6 {
            // So many figures would be a blur; show their sum.
            scorings[0].points = scorings.iter().map(|scoring| scoring.points).sum();
            scorings.truncate(1);
        }
        let last_x = self.board.width() as f32 - 0.9;
        for scoring in &mut scorings {
            scoring.place = Pose::at(scoring.place.x.clamp(0.9, last_x), scoring.place.y);
        }
        for Scoring { place, time, points } in without_overlaps(scorings) {
            self.script.floaters.push(floater(points, time + 0.08, place, 0.7));
        }
        self.time = end;
    }
}

/// Figures that would be drawn over one another are added up.
fn without_overlaps(scorings: Vec<Scoring>) -> Vec<Scoring> {
    let overlap = |a: Pose, b: Pose| (a.x - b.x).abs() < 1.3 && (a.y - b.y).abs() < 0.6;
    let mut shown: Vec<Scoring> = Vec::new();
    for scoring in scorings {
        match shown.iter_mut().find(|it| overlap(it.place, scoring.place)) {
            Some(near) => near.points += scoring.points,
            None => shown.push(scoring),
        }
    }
    shown
}

/// A clear of `crowd` tiles shares out about sixty, to hold the frame rate.
fn chips(cell: Cell, crowd: usize) -> usize {
    let on_every_other_cell = (cell.column() + cell.row()) % 2;
    (60 / crowd.max(1)).clamp(on_every_other_cell, 6)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_scored_side_by_side_are_shown_as_one_figure() {
        let scorings = [(2.5, 3.5), (3.5, 3.5), (2.5, 4.5), (5.5, 3.5)].map(|(x, y)| Scoring {
            place: Pose::at(x, y),
            time: 0.0,
            points: 180,
        });
        let shown = without_overlaps(scorings.into());
        assert_eq!(Vec::from_iter(shown.iter().map(|it| it.points)), [360, 180, 180]);
    }

    #[test]
    fn a_clear_of_any_size_throws_some_chips_and_never_many_more_than_sixty() {
        let total = |crowd: usize| -> usize {
            (0..crowd).map(|it| chips(Cell::new(it % 11, it / 11), crowd)).sum()
        };
        assert_eq!([3, 10, 31, 60, 61, 121].map(total), [18, 60, 31, 60, 30, 60]);
    }
}
