//! Which words sound alike, by the CMU pronouncing dictionary.

use std::collections::{BTreeMap, BTreeSet};

use parlour_words::store::{EntryId, Knowledge};

/// Both in American speech, and without the Rs that English speakers drop, as in "sword" and "sawed".
pub(super) fn pairs(knowledge: &Knowledge, dictionary: &str) -> BTreeSet<[EntryId; 2]> {
    let mut sounds = BTreeMap::<String, BTreeSet<EntryId>>::new();
    for (word, phones) in dictionary.lines().filter_map(|line| line.split_once(' ')) {
        let word = word.split('(').next().unwrap_or(word);
        let is_known = |&entry: &EntryId| knowledge.kind(entry).vocabulary().is_some();
        let alike = sounds.entry(non_rhotic(phones)).or_default();
        alike.extend(knowledge.entries_of(word).into_iter().filter(is_known));
    }
    let pairs = sounds.values().flat_map(|alike| {
        (alike.iter()).flat_map(move |&first| alike.iter().map(move |&second| [first, second]))
    });
    (pairs.filter(|&[first, second]| knowledge.letters(first) != knowledge.letters(second)))
        .collect()
}

fn non_rhotic(phones: &str) -> String {
    let phones = Vec::from_iter(phones.split_whitespace());
    let is_vowel = |phone: &&str| phone.starts_with(['A', 'E', 'I', 'O', 'U']);
    let sounded = phones.iter().enumerate().filter_map(|(at, &phone)| {
        let is_late = phones[..at].iter().any(is_vowel);
        match (phone, phones.get(at + 1).is_some_and(is_vowel)) {
            ("R", false) if at > 0 && phones[at - 1] == "AO" => None,
            ("ER", false) if is_late => Some("AH"),
            _ => Some(phone),
        }
    });
    Vec::from_iter(sounded).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_r_is_dropped_only_where_no_vowel_follows() {
        assert_eq!(non_rhotic("S AO R D"), non_rhotic("S AO D"));
        assert_eq!(non_rhotic("T UW N ER"), non_rhotic("T UW N AH"));
        assert_ne!(non_rhotic("B ER D"), non_rhotic("B AH D"));
        assert_ne!(non_rhotic("S AO R IH NG"), non_rhotic("S AO IH NG"));
    }
}
