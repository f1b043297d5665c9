//! A pattern or enumeration on the first line, then a phrase: counting agrees with listing.
#![no_main]

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parlour_anagram::{Alphabet, Filter, Lexicon, Pattern, Progress, Query, Search, words};

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let list = "a\nat\ntea\neat\nate\ntea set\nset\nseat\ncafé\nit's\nмой";
    Lexicon::from_list(list, Alphabet::default()).unwrap()
});

fn briefly(progress: Progress) -> ControlFlow<()> {
    match progress.steps() {
        ..10_000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (pattern, phrase) = text.split_once('\n').unwrap_or((text, "tea set"));
    for pattern in [pattern.parse(), Pattern::from_lengths(pattern)]
        .into_iter()
        .flatten()
    {
        let filter = Filter::default().pattern(pattern);
        let _ = words(&LEXICON, Some(phrase), &filter);
        let Ok(search) = Search::new(&LEXICON, &Query::new(phrase).filter(filter)) else {
            continue;
        };
        let listed = AtomicU64::new(0);
        let listing = search.all(
            |batch| ControlFlow::Continue(_ = listed.fetch_add(batch.len() as u64, Relaxed)),
            briefly,
        );
        if let (Ok(()), Ok(count)) = (listing, search.count(briefly)) {
            assert_eq!(count.to_u128(), Some(listed.into_inner().into()));
        }
    }
});
