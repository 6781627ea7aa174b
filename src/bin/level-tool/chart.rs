//! The difficulty chart: each bot's win rate from the first level to the last.

use std::error::Error;
use std::path::Path;

use plotters::prelude::*;
use tinsel_traffic::difficulty::Difficulty;
use tinsel_traffic::platform::files::read_up_to;
use tinsel_traffic::text::printable;

use crate::rate::LevelRating;

/// In the order of `LevelRating::by_bot`; told apart with any colour vision.
const INKS: [RGBColor; 4] =
    [RGBColor(150, 150, 150), RGBColor(230, 159, 0), RGBColor(0, 158, 115), RGBColor(0, 84, 166)];
const HARD: RGBColor = RGBColor(252, 226, 226);
/// Above the line for 100% there is room for the chapters' names.
const TOP: f64 = 108.0;

/// A chart takes the place of nothing but an earlier chart, and never goes by a level's name.
pub fn may_be_written_to(path: &Path) -> bool {
    let is_json = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    let is_chart = |start: Vec<u8>| {
        start.is_empty() || start.starts_with(b"<svg") || start.starts_with(b"<?xml")
    };
    !is_json && (!path.is_file() || read_up_to(path, 8).is_ok_and(is_chart))
}

pub fn draw(ratings: &[LevelRating]) -> Result<String, String> {
    let mut svg = String::new();
    plot(ratings, &mut svg).map_err(|error| format!("chart: cannot be drawn: {error}"))?;
    Ok(svg)
}

fn plot(ratings: &[LevelRating], svg: &mut String) -> Result<(), Box<dyn Error>> {
    let page = SVGBackend::with_string(svg, (1400, 470)).into_drawing_area();
    page.fill(&WHITE)?;
    let games = ratings.iter().map(|level| level.greedy.games).max().unwrap_or_default();
    let mut chart = ChartBuilder::on(&page)
        .caption(format!("Bot results, not players': {games} games a level"), ("sans-serif", 22))
        .margin(10)
        .x_label_area_size(40)
        .y_label_area_size(55)
        .build_cartesian_2d(0.5..ratings.len() as f64 + 0.5, 0.0..TOP)?;
    let numbered = || (1..).map(f64::from).zip(ratings);

    let hard = numbered().filter(|(_, level)| level.difficulty == Difficulty::Hard);
    chart.draw_series(
        hard.map(|(x, _)| Rectangle::new([(x - 0.5, 0.0), (x + 0.5, 100.0)], HARD.filled())),
    )?;
    (chart.configure_mesh().disable_x_mesh().max_light_lines(0).label_style(("sans-serif", 16)))
        .x_labels(ratings.len().min(21))
        .x_label_formatter(&|number| format!("{number:.0}"))
        .y_label_formatter(&|percent| format!("{percent:.0}%"))
        .x_desc("level (hard ones are shaded)")
        .y_desc("wins")
        .draw()?;

    let mut left = 0.5;
    for chapter in ratings.chunk_by(|a, b| a.chapter == b.chapter) {
        let name = printable(chapter[0].chapter.as_deref().unwrap_or_default());
        chart.draw_series([PathElement::new([(left, 0.0), (left, TOP)], BLACK.mix(0.4))])?;
        chart.draw_series([Text::new(
            format!("\u{a0}{name}"),
            (left, TOP - 2.0),
            ("sans-serif", 14),
        )])?;
        left += chapter.len() as f64;
    }

    for (bot, ink) in INKS.into_iter().enumerate() {
        let points: Vec<(f64, f64)> = numbered()
            .filter_map(|(x, level)| Some((x, level.by_bot()[bot].1?.win_rate * 100.0)))
            .collect();
        if let Some(level) = ratings.first().filter(|_| !points.is_empty()) {
            chart.draw_series(points.iter().map(|&point| Circle::new(point, 2, ink.filled())))?;
            (chart.draw_series([PathElement::new(points, ink)])?)
                .label(level.by_bot()[bot].0)
                .legend(move |(x, y)| Circle::new((x + 12, y), 6, ink.filled()));
        }
    }
    // The first levels are won often, so that corner is empty.
    (chart.configure_series_labels().position(SeriesLabelPosition::LowerLeft))
        .background_style(WHITE.mix(0.85))
        .label_font(("sans-serif", 18))
        .draw()?;
    Ok(page.present()?)
}
