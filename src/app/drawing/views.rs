//! Small helpers for handing values to Slint.

use slint::{Model, ModelRc, SharedString, VecModel};
use tinsel_traffic_ui::{LimitView, SpriteView};

use super::effects::WHITE;
use super::locale::grouped_digits;
use super::motion::Pose;
use crate::christmas::Limit;

/// Slint's integers have 32 bits; anything larger is shown as the largest.
pub fn int(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

/// For a score that may outgrow Slint's integers.
pub fn score_text(score: u64) -> SharedString {
    grouped_digits(score.try_into().unwrap_or(i64::MAX))
}

/// An untinted sprite, loaded at the width that it has in `pose`.
pub fn sprite_view(name: impl Into<SharedString>, pose: Pose) -> SpriteView {
    let Pose { x, y, width, height, opacity, .. } = pose;
    SpriteView { name: name.into(), tint: WHITE, detail: width, x, y, width, height, opacity }
}

pub fn limit_view(limit: Limit) -> LimitView {
    LimitView { is_timed: limit.is_timed(), amount: int(limit.amount()) }
}

/// Brings `model` in line with `rows`, touching only those that differ, so that elements keep
/// their focus and their animations, and a still board is not drawn again.
pub fn synced<T: Clone + PartialEq + 'static>(
    model: ModelRc<T>,
    rows: impl IntoIterator<Item = T>,
) -> ModelRc<T> {
    let Some(existing) = model.as_any().downcast_ref::<VecModel<T>>() else {
        return ModelRc::new(VecModel::from_iter(rows));
    };
    let mut count = 0;
    for row in rows {
        match existing.row_data(count) {
            None => existing.push(row),
            Some(old) if old != row => existing.set_row_data(count, row),
            Some(_) => {}
        }
        count += 1;
    }
    truncate(existing, count);
    model
}

fn truncate<T: Clone + 'static>(model: &VecModel<T>, count: usize) {
    for surplus in (count..model.row_count()).rev() {
        model.remove(surplus);
    }
}

/// Like [`synced`], for a long list in which a few rows come and go. One that goes leaves a blank, since
/// Slint draws again all that follow a row that is removed, and all that shift.
pub fn synced_in_place<T: Clone + Default + PartialEq + 'static>(
    model: ModelRc<T>,
    rows: Vec<T>,
) -> ModelRc<T> {
    const REACH: usize = 16;
    let Some(existing) = model.as_any().downcast_ref::<VecModel<T>>() else {
        return ModelRc::new(VecModel::from(rows));
    };
    let (blank, mut place) = (T::default(), 0);
    for (index, row) in rows.iter().enumerate() {
        let mut ahead = (place..).map_while(|it| existing.row_data(it)).take(REACH).peekable();
        let is_wanted_later = |old: &T| rows[index..].iter().take(REACH).any(|it| it == old);
        let is_place_free = ahead.peek().is_some_and(|old| !is_wanted_later(old));
        match ahead.position(|old| old == *row) {
            Some(gone) => {
                let stale = (place..place + gone)
                    .filter(|&it| existing.row_data(it).as_ref() != Some(&blank));
                stale.for_each(|it| existing.set_row_data(it, blank.clone()));
                place += gone;
            }
            None if is_place_free => existing.set_row_data(place, row.clone()),
            None => existing.insert(place, row.clone()),
        }
        place += 1;
    }
    truncate(existing, place);
    model
}

/// Like [`synced`], but a row whose key has gone is removed, so that those after it keep their elements.
pub fn synced_by_key<T: Clone + PartialEq + 'static, Key: PartialEq>(
    model: ModelRc<T>,
    rows: Vec<T>,
    key: impl Fn(&T) -> Key,
) -> ModelRc<T> {
    if let Some(existing) = model.as_any().downcast_ref::<VecModel<T>>() {
        let has_gone = |old: T| rows.iter().all(|row| key(row) != key(&old));
        for index in (0..existing.row_count()).rev() {
            if existing.row_data(index).is_some_and(has_gone) {
                existing.remove(index);
            }
        }
    }
    synced(model, rows)
}

/// Like [`synced`], for rows that are made from what they were before.
pub fn revised<Source, T: Clone + Default + PartialEq + 'static>(
    model: ModelRc<T>,
    sources: impl IntoIterator<Item = Source>,
    revise: impl Fn(Source, T) -> T,
) -> ModelRc<T> {
    let old = model.clone();
    let rows = sources.into_iter().enumerate();
    synced(model, rows.map(|(index, it)| revise(it, old.row_data(index).unwrap_or_default())))
}

/// For a model inside a struct that changes with it, where Slint would lose a row's update.
pub fn kept_or_replaced<T: Clone + PartialEq + 'static>(
    model: ModelRc<T>,
    rows: impl IntoIterator<Item = T>,
) -> ModelRc<T> {
    let rows: Vec<T> = rows.into_iter().collect();
    if model.iter().eq(rows.iter().cloned()) { model } else { ModelRc::new(VecModel::from(rows)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        let grouped = [-1050, 0, 999, 1000, 12_005, 1_000_060].map(grouped_digits);
        assert_eq!(grouped, ["-1,050", "0", "999", "1,000", "12,005", "1,000,060"]);
    }

    #[test]
    fn rows_synced_in_place_stay_where_they_were() {
        let model = synced_in_place(ModelRc::default(), vec![1, 2, 3, 4, 5]);
        let steps: [(&[i32], &[i32]); 5] = [
            (&[1, 3, 4, 5], &[1, 0, 3, 4, 5]),
            (&[1, 3, 9, 5], &[1, 0, 3, 9, 5]),
            (&[7, 1, 3, 9, 5], &[7, 1, 0, 3, 9, 5]),
            (&[7, 1, 8, 3], &[7, 1, 8, 3]),
            (&[3, 1, 7], &[0, 0, 0, 3, 1, 7]),
        ];
        for (rows, expected) in steps {
            assert_eq!(
                Vec::from_iter(synced_in_place(model.clone(), rows.to_vec()).iter()),
                expected
            );
        }
    }

    #[test]
    fn a_synced_model_is_the_same_model_with_the_new_rows() {
        let first = synced(ModelRc::default(), [1, 2, 3]);
        for rows in [vec![1, 5], vec![], vec![4, 3, 2, 1]] {
            assert_eq!(synced(first.clone(), rows.clone()), first);
            assert_eq!(first.iter().collect::<Vec<_>>(), rows);
        }
    }
}
