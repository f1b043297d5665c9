//! The sets of words that are only the phrase again, which a search leaves out.
//!
//! They are the phrase's own words, and the words that spell it in every order that they may take,
//! as "notable" spells "not able".

use parlour_words::letters::{APOSTROPHES, Kind, kind};
use parlour_words::progress::{Budget, STEPS_AN_ITEM, StoppedError};

use super::candidate::WordId;
use super::pool::Pool;

/// Each is sorted, and without the included words.
pub(super) fn sets(pool: &Pool, budget: &mut Budget) -> Result<Vec<Vec<WordId>>, StoppedError> {
    if pool.is_monotonous() {
        return Ok(Vec::new());
    }
    let mut sets = mere_cuts(pool, budget)?;
    let own = own_words(pool).into_iter();
    sets.extend(own.filter_map(|words| as_anagram(pool, words)));
    sets.sort_unstable();
    sets.dedup();
    Ok(sets)
}

/// There are two ways to take them, since `to-day` is both one word and two.
fn own_words(pool: &Pool) -> [Vec<String>; 2] {
    let letters = |text| pool.lexicon.alphabet().letters(text);
    let joins = |c| kind(c) == Kind::Other && !APOSTROPHES.contains(&c);
    let are_known = |words: &Vec<String>| words.iter().all(|letters| pool.knows(letters));
    let (mut joined, mut apart) = (Vec::new(), Vec::new());
    for word in pool.query.phrase.split_whitespace() {
        let whole = vec![letters(word)];
        let mut parts = Vec::from_iter(word.split(joins).map(letters));
        parts.retain(|letters| !letters.is_empty());
        joined.extend_from_slice(if are_known(&whole) { &whole } else { &parts });
        apart.extend_from_slice(if are_known(&parts) { &parts } else { &whole });
    }
    [joined, apart]
}

/// The sets that spell the phrase in every order.
///
/// With no pattern, words can change places unnoticed only if they all repeat one root (the
/// Lyndon–Schützenberger theorem). With one, the phrase can be cut only between slots.
fn mere_cuts(pool: &Pool, budget: &mut Budget) -> Result<Vec<Vec<WordId>>, StoppedError> {
    if pool.has_blanks {
        return Ok(Vec::new());
    }
    let (root, mut letters) = (root(&pool.letters), pool.letters.chars());
    let cut = |length| String::from_iter(letters.by_ref().take(length));
    let units = match &pool.slots {
        Some(slots) => slots.lengths().map(cut).collect(),
        None => vec![root.to_owned(); pool.letters.len() / root.len()],
    };
    let (mut found, mut open) = (Vec::new(), vec![(Vec::<String>::new(), &units[..])]);
    while let Some((words, rest)) = open.pop() {
        budget.spend(STEPS_AN_ITEM * (1 + words.len() + rest.len()))?;
        for (taken, word) in (1..=rest.len()).map(|taken| (taken, rest[..taken].concat())) {
            let is_in_turn = pool.slots.is_some() || words.last().is_none_or(|last| *last >= word);
            if is_in_turn && pool.knows(&word) {
                open.push(([&words[..], &[word]].concat(), &rest[taken..]));
            }
        }
        let ids = rest.is_empty().then(|| as_anagram(pool, words)).flatten();
        found.extend(ids.filter(|ids| !pool.arrange(&mut pool.with_included(ids))));
    }
    Ok(found)
}

/// The shortest run that the letters repeat.
fn root(letters: &str) -> &str {
    let runs = letters.char_indices().map(|(end, _)| &letters[..end]);
    let is_repeated = |run: &&str| letters.trim_start_matches(run).is_empty();
    runs.skip(1).find(is_repeated).unwrap_or(letters)
}

/// The ids of these words, if the query allows them as an anagram.
fn as_anagram(pool: &Pool, words: Vec<String>) -> Option<Vec<WordId>> {
    let ids = pool.ids_of(words)?;
    let is_anagram = pool.rack.blanks() == 0
        && ids.len() <= pool.most_words
        && (pool.slots.is_none() || pool.places(&pool.with_included(&ids)).is_some());
    is_anagram.then_some(ids)
}
