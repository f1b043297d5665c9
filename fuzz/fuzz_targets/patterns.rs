//! An enumeration, a tab and a pattern (or just one of them) on the first line, then a phrase:
//! counting agrees with listing, and reusing letters loses no word.
#![no_main]

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parlour_anagram::{Query, Search};
use parlour_words::{Alphabet, Enumeration, Filter, Lexicon, Pattern, Progress, WordQuery};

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
    let (lengths, pattern) = pattern.split_once('\t').unwrap_or((pattern, pattern));
    if let Ok(pattern) = pattern.parse::<Pattern>() {
        let mut filter = Filter::default().pattern(pattern);
        if let Ok(lengths) = lengths.parse::<Enumeration>() {
            assert_eq!(lengths.to_string().parse().as_ref(), Ok(&lengths));
            filter = filter.enumeration(lengths);
        }
        let query = WordQuery::default().filter(filter.clone());
        let _ = query
            .clone()
            .contains(phrase)
            .run(&LEXICON, |_| ControlFlow::Continue(()));
        if let Ok(once) = WordQuery::default()
            .rack(phrase)
            .filter(filter.clone())
            .run(&LEXICON, |_| ControlFlow::Continue(()))
        {
            let reused = query
                .rack(phrase)
                .reuse(true)
                .run(&LEXICON, |_| ControlFlow::Continue(()))
                .unwrap();
            assert!(
                once.iter()
                    .all(|word| reused.iter().any(|same| same.spelling() == word.spelling()))
            );
        }
        let Ok(search) = Search::new(&LEXICON, &Query::new(phrase).filter(filter)) else {
            return;
        };
        search.obstacle().to_string();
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
