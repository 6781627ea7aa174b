//! How a Slint callback reaches the app.

use super::app_context::Context;
use super::job::Views;
use super::next::Next;

pub trait Updater: Clone + 'static {
    /// Makes a change and goes where it says. The progress is then saved, and everything presented.
    fn update(&self, change: impl FnOnce(Views<'_>, &mut Context) -> Next);
}

/// Makes a Slint callback out of a change, which may return a [`Next`]:
///
/// - `handler!(updater, |context, x| ...)`
/// - `handler!(updater, |board: BoardScreen, context, x| ...)` runs only while one of those is open.
macro_rules! handler {
    ($updater:ident, |$view:ident: $kind:ty, $context:ident $(, $argument:ident)*| $body:expr) => {{
        let updater = $updater.clone();
        move |$($argument),*| {
            updater.update(|views, $context| {
                views.find::<$kind>().map(|$view| $body).map_or($crate::app::context::Next::Stay, Into::into)
            })
        }
    }};
    ($updater:ident, |$context:ident $(, $argument:ident)*| $body:expr) => {{
        let updater = $updater.clone();
        move |$($argument),*| {
            updater.update(|_, context| {
                Some(context).map(|$context| $body).map_or($crate::app::context::Next::Stay, Into::into)
            })
        }
    }};
}
pub(in crate::app) use handler;
