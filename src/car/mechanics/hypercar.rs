//! A hypercar is wild: it completes any pair in the bay.

use crate::car::bay::Bay;
use crate::car::model::Model;

impl Bay {
    /// The slots of a hypercar and the leftmost pair, or else of three hypercars.
    pub(in crate::car) fn wild_set(&self) -> Option<[usize; 3]> {
        let (_, wild, wild_count) = self.runs().find(|&(model, ..)| model == Model::Hypercar)?;
        let pair = self.runs().find(|&(model, _, count)| model != Model::Hypercar && count >= 2);
        match pair {
            Some((_, first, _)) => Some([wild, first, first + 1]),
            None => (wild_count >= 3).then_some([wild, wild + 1, wild + 2]),
        }
    }
}
