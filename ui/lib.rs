//! The `.slint` files as Rust. A crate of its own, so that editing a rule does not recompile it.

slint::include_modules!();
