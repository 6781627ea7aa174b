//! What a screen or a dialog sees of the rest of the app.
//!
//! It owns its own state, borrows the [`Context`], and answers each event with a [`Next`]. Its
//! callbacks reach it through an [`Updater`], so it never knows the shell or another screen.

mod app_context;
mod job;
mod levels;
mod next;
mod screen;
mod updater;

pub use app_context::Context;
pub use job::Views;
pub use next::{Arrival, Briefing, Card, Lesson, Next, Route, Story};
pub use screen::{Screen, Session};
pub use updater::Updater;
pub(super) use updater::handler;
