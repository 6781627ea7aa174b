//! The buildings and trees of a district, on plots round the ring road. Places are in cells from the
//! lot's top left corner on the screen.

use tinsel_traffic_ui::{Placement, SpriteView};

use super::paving::MARGIN;
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::sprite_view;
use crate::car::Ground;
use crate::random::{Random, Stream};

const PLOT: f32 = 2.0;
const PROPS: usize = 6;
/// From the stalls to the first plots.
const VERGE: f32 = MARGIN + 0.05;
/// Half of what the slip road takes.
const SLIP_ROAD: f32 = 0.65;
/// No more rows of plots than this on a side, however small the cells.
const MOST_ROWS: usize = 8;

/// Only those that reach into the window are listed.
pub fn props(ground: &Ground, placement: &Placement, district: &str) -> Vec<SpriteView> {
    let (columns, rows) = (ground.columns() as f32, ground.rows() as f32);
    let Placement { x, y, cell, window_width, window_height, is_flipped, ref bay, .. } = *placement;
    let (left, top) = (-x / cell, -y / cell);
    let (right, bottom) = (left + window_width / cell, top + window_height / cell);
    let outward = || (0..MOST_ROWS).map(|row| VERGE + PLOT * (row as f32 + 0.5));
    // The sides own the corners.
    let (across, down) = (columns / 2.0 + VERGE, PLOT * MOST_ROWS as f32);

    let mut plots: Vec<Pose> = Vec::new();
    for out in outward() {
        for (y, has_road) in [(-out, is_flipped), (rows + out, !is_flipped && !bay.is_beside)] {
            plots.extend(spread(across, has_road).map(|it| Pose::at(columns / 2.0 + it, y)));
        }
        for (x, has_road) in [(-out, false), (columns + out, bay.is_beside)] {
            plots.extend(spread(down, has_road).map(|it| Pose::at(x, rows / 2.0 + it)));
        }
    }
    // Where most of it can be seen.
    let landmark = if -left > VERGE + 1.5 * PLOT {
        Some(Pose::at(-VERGE - PLOT, rows / 2.0))
    } else {
        (-top > VERGE + 2.5 * PLOT && !is_flipped).then_some(Pose::at(columns / 2.0, -VERGE - PLOT))
    };
    let is_taken = |plot: &Pose| {
        landmark.is_some_and(|it| (it.x - plot.x).abs().max((it.y - plot.y).abs()) < 1.45 * PLOT)
    };
    let is_in_window = |plot: &Pose| {
        let reach = PLOT / 2.0;
        (left - reach..right + reach).contains(&plot.x)
            && (top - reach..bottom + reach).contains(&plot.y)
    };

    let mut random =
        Random::new((ground.spots().count() + ground.walls().len()) as u64, Stream::Cosmetic);
    let mut looks: [usize; PROPS] = std::array::from_fn(|index| index + 1);
    // Shuffled for each round, or a side six plots long would repeat itself row by row.
    let rounds = std::iter::repeat_with(|| {
        random.shuffle(&mut looks);
        looks
    });
    let props = (plots.into_iter().filter(|plot| is_in_window(plot) && !is_taken(plot)))
        .zip(rounds.flatten())
        .map(|(plot, look)| {
            sprite_view(slint::format!("districts/{district}-prop-{look}"), plot.sized(PLOT))
        });
    let landmark_name = slint::format!("districts/{district}-landmark");
    props.chain(landmark.map(|it| sprite_view(landmark_name, it.sized(2.0 * PLOT)))).collect()
}

/// The middles of as many plots as fit within `half` on either side of zero, where a road may run.
fn spread(half: f32, has_road: bool) -> impl Iterator<Item = f32> {
    let runs =
        if has_road { vec![(-half, -SLIP_ROAD), (SLIP_ROAD, half)] } else { vec![(-half, half)] };
    runs.into_iter().flat_map(|(start, end)| {
        let count = ((end - start) / PLOT + 0.15).floor();
        (0..count as usize).map(move |index| start + (end - start) * (index as f32 + 0.5) / count)
    })
}

#[cfg(test)]
mod tests {
    use tinsel_traffic_ui::BayPlace;

    use super::*;
    use crate::progress::blueprints;

    #[test]
    fn no_window_has_its_props_in_rows_of_one_kind() {
        for height in (600..1200).step_by(50) {
            let placement = Placement {
                x: 50.0,
                y: height as f32 / 2.0 - 150.0,
                cell: 50.0,
                window_width: 1400.0,
                window_height: height as f32,
                bay: BayPlace { is_beside: true, ..BayPlace::default() },
                ..Placement::default()
            };
            let props = props(blueprints()[0].ground(), &placement, "harbour");
            let has_twin = |prop: &&SpriteView| {
                let is_next =
                    |it: &SpriteView| it.y == prop.y && (it.x - prop.x - PLOT).abs() < 0.1;
                props.iter().any(|it| is_next(it) && it.name == prop.name)
            };
            let twins = props.iter().filter(has_twin).count();
            assert!(props.len() > 30 && 3 * twins < props.len(), "{height}: {twins}");
        }
    }
}
