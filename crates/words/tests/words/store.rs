//! The built-in entries, their senses and their forms.

use std::sync::LazyLock;

use parlour_words::letters::Rack;
use parlour_words::meaning::Gist;
use parlour_words::store::{EntryId, Inflection, Relation};
use parlour_words::{Alphabet, Knowledge, Lexicon, Thesaurus, Vocabulary};

static KNOWLEDGE: LazyLock<Knowledge> =
    LazyLock::new(|| Knowledge::from_data(parlour_knowledge::DATA).unwrap());

fn id(spelling: &str) -> EntryId {
    KNOWLEDGE.id(spelling).unwrap()
}

#[test]
fn a_walk_meets_every_entry_once_and_lookups_agree_with_it() {
    let mut all = Vec::new();
    let take = |id, letters: &str| {
        all.push((letters.to_owned(), id));
        Ok::<_, ()>(())
    };
    KNOWLEDGE.walk(|_, _| true, take).unwrap();
    let ids = all.iter().map(|&(_, id)| id as usize);
    assert!(all.len() > 500_000 && ids.eq(0..KNOWLEDGE.size()));
    all.sort();
    for (letters, entry) in all.iter().step_by(199).chain(all.last()) {
        let spelling = KNOWLEDGE.spelling(*entry);
        assert_eq!(&Alphabet::default().letters(&spelling), letters);
        assert_eq!(id(&spelling), *entry);
        // Texts that are just short of an entry, or just past one.
        for near in [
            &letters[1..],
            &letters[..letters.len() - 1],
            &format!("{letters}e"),
        ] {
            let alike = &all[all.partition_point(|(other, _)| **other < *near)..];
            let alike = alike.iter().take_while(|(other, _)| other == near);
            assert_eq!(
                KNOWLEDGE.spelt(near),
                Vec::from_iter(alike.map(|&(_, id)| id))
            );
        }
    }
    for text in ["listen", "erring herd", "qz???"] {
        let rack = Rack::parse(text, &['?'], Alphabet::default()).unwrap();
        let fits = |letters: &str| letters.len() == rack.length() && rack.makes(letters);
        let scanned = all.iter().filter(|(letters, _)| fits(letters));
        let scanned = Vec::from_iter(scanned.map(|&(_, id)| id));
        assert!(!scanned.is_empty() && KNOWLEDGE.anagrams(&rack) == scanned);
    }
}

#[test]
fn the_list_and_the_knowledge_number_their_entries_alike() {
    let own = Lexicon::from_list("blorf", Alphabet::default()).unwrap();
    let english = Lexicon::english(Alphabet::default().keep_accents(true)).unwrap();
    let lexicon = english.with_list(own).unwrap();
    for entry in lexicon
        .entries()
        .step_by(101)
        .filter(|entry| entry.id().is_some())
    {
        let id = entry.id().unwrap();
        assert_eq!(entry.spelling(), KNOWLEDGE.spelling(id));
        assert_eq!(
            (entry.rarity(), entry.kind()),
            (KNOWLEDGE.rarity(id), KNOWLEDGE.kind(id))
        );
    }
    let own = Vec::from_iter(
        lexicon
            .own_entries()
            .map(|entry| (entry.spelling(), entry.id())),
    );
    assert_eq!(own, [("blorf", None)]);
    assert!(lexicon.contains("éclair") && !lexicon.contains("eclair"));
    let vocabulary = |spelling| KNOWLEDGE.kind(id(spelling)).vocabulary();
    assert_eq!(
        ["qat", "red herring"].map(vocabulary),
        [Some(Vocabulary::Huge), None]
    );
}

#[test]
fn forms_and_senses_are_linked_both_ways() {
    for (lemma, form, inflection) in [
        ("mouse", "mice", Inflection::Plural),
        ("take", "takes", Inflection::ThirdPerson),
        ("take off", "took off", Inflection::Past),
        ("hop", "hopping", Inflection::Ing),
        ("good", "better", Inflection::Comparative),
        ("happy", "happiest", Inflection::Superlative),
    ] {
        assert!(
            KNOWLEDGE
                .forms(id(lemma))
                .any(|link| link == (id(form), inflection))
        );
        assert!(
            KNOWLEDGE
                .lemmas(id(form))
                .any(|link| link == (id(lemma), inflection))
        );
    }
    let sense = |spelling| KNOWLEDGE.own_senses(id(spelling)).next().unwrap();
    for (lower, up, upper, down) in [
        ("tern", Relation::Hypernym, "larid", Relation::Hyponym),
        (
            "Paris",
            Relation::InstanceOf,
            "national capital",
            Relation::Instance,
        ),
        ("forearm", Relation::Whole, "arm", Relation::Part),
        ("lunar", Relation::Pertainym, "Moon", Relation::Pertainym),
    ] {
        assert!(
            sense(lower)
                .relations()
                .any(|link| link == (up, sense(upper).id)),
            "{lower}"
        );
        assert!(
            sense(upper)
                .relations()
                .any(|link| link == (down, sense(lower).id)),
            "{upper}"
        );
    }
    assert_eq!(
        sense("tern").gloss(),
        "small slender gull having narrow wings and a forked tail"
    );
}

#[test]
fn a_thesaurus_may_fill_all_its_rows() {
    let rows = u32::from(u16::MAX);
    let words = Vec::from_iter((0..rows).flat_map(u32::to_le_bytes));
    let mut data = b"Parlour thesaurus 1\n".to_vec();
    data.extend((KNOWLEDGE.size() as u32).to_le_bytes());
    for section in [words, vec![0; 40 * rows as usize], Vec::new(), Vec::new()] {
        data.extend((section.len() as u32).to_le_bytes());
        data.extend(section);
    }
    let lexicon = Lexicon::from_list("tea", Alphabet::default())
        .unwrap()
        .with_knowledge(KNOWLEDGE.clone())
        .with_thesaurus(Thesaurus::from_data(data).unwrap());
    assert!(Gist::rough(&lexicon, rows - 1).has_vector());
}
