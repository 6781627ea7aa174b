//! Reading one word of a vehicle or a fixture.

/// The one of `all` that `word` names. `what` says what was wanted there.
pub(super) fn choose<T: Copy>(
    word: Option<&str>,
    what: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    all.iter().copied().find(|&item| word == Some(name(item))).ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|&item| name(item)).collect();
        let found = word.map_or("nothing".to_owned(), |word| format!("{word:?}"));
        format!("found {found} in place of {what} ({})", names.join(", "))
    })
}
