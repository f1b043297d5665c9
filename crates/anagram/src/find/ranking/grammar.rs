//! Whether some words make a whole clause or phrase, which pairs of neighbours cannot show.
//!
//! A word may have several tags, each at a strain: the bits by which that use of it is unusual.
//! The grammar is a finite automaton over tags, and Viterbi's method finds the least strained parse.

use std::sync::LazyLock;

use parlour_words::store::{EntryId, Inflection, Knowledge, PartOfSpeech};
use rustc_hash::FxHashMap;

use self::State::*;
use self::Tag::*;
use super::features::AnagramFeature as F;
use crate::weights::Add;

#[derive(Clone, Copy)]
enum Tag {
    Noun,
    Nouns,
    Verb,
    Verbs,
    Past,
    Ing,
    Adjective,
    Adverb,
    Determiner,
    /// A subject that takes "sing".
    We,
    /// One that takes "sings".
    She,
    Them,
    /// A subject and its "is" or "will" in one word.
    ShesNow,
    SheWill,
    Is,
    Are,
    Modal,
    To,
    Preposition,
    And,
    Cry,
}

const TAGS: usize = Cry as usize + 1;

/// These have no tags but those given here.
const FUNCTION_WORDS: [(Tag, &str); 15] = [
    (
        Determiner,
        "a an the my his her its our your their thy this that these those no all any some each every one more",
    ),
    (
        We,
        "i we you they ye all these those let's I've we've you've they've",
    ),
    (
        She,
        "i he she it this that one who what all here there none",
    ),
    (
        Them,
        "me him her it us you them thee this that these those all one none more mine",
    ),
    (
        ShesNow,
        "I'm he's she's it's that's here's there's who's what's we're you're they're",
    ),
    (
        SheWill,
        "I'll he'll she'll it'll we'll you'll they'll I'd he'd she'd we'd you'd they'd",
    ),
    (Is, "is was isn't wasn't"),
    (Are, "am are were be ain't aren't weren't"),
    (
        Modal,
        "can may must shall will could might should would do does did can't don't won't didn't doesn't",
    ),
    (To, "to"),
    (
        Preposition,
        "of in on at to by for from with as into onto unto upon over under off up about after against amid near than",
    ),
    (
        Adverb,
        "not so too no in on off up out over here there now then ever never oft more again",
    ),
    (And, "and or nor but yet"),
    (Cry, "oh ah alas hey hi lo no yes so"),
    (Verb, "do"),
];

static CLOSED: LazyLock<FxHashMap<&str, Tags>> = LazyLock::new(|| {
    let mut closed = FxHashMap::default();
    for (tag, words) in FUNCTION_WORDS {
        for word in words.split(' ') {
            closed.entry(word).or_insert(Tags::NONE).0[tag as usize] = 0.0;
        }
    }
    closed
});

pub(super) fn is_function_word(spelling: &str) -> bool {
    CLOSED.contains_key(spelling)
}

/// The strain of each tag on one word.
#[derive(Clone, Copy)]
pub(super) struct Tags([f32; TAGS]);

impl Tags {
    const NONE: Self = Self([f32::INFINITY; TAGS]);

    /// A tag is as likely as its senses are many and early. A word with none is taken for a noun.
    pub(super) fn of(spelling: &str, knowledge: &Knowledge, entry: Option<EntryId>) -> Self {
        if let Some(&tags) = CLOSED.get(spelling) {
            return tags;
        }
        let mut uses = [0.0; TAGS];
        let lemmas = entry.into_iter().flat_map(|id| knowledge.lemmas(id));
        let lemmas = lemmas.map(|(lemma, form)| (lemma, Some(form)));
        for (lemma, form) in lemmas.chain(entry.map(|id| (id, None))) {
            for (rank, sense) in knowledge.own_senses(lemma).enumerate() {
                if let Some(tag) = tag(sense.part_of_speech(), form) {
                    uses[tag as usize] += 1.0 / (1 + rank) as f32;
                }
            }
        }
        if uses == [0.0; TAGS] {
            uses[if spelling.ends_with('s') { Nouns } else { Noun } as usize] = 1.0;
        }
        let all: f32 = uses.iter().sum();
        // A tag with no use gets an infinite strain.
        Self(uses.map(|uses| (all / uses).log2()))
    }
}

fn tag(part: PartOfSpeech, form: Option<Inflection>) -> Option<Tag> {
    Some(match (part, form) {
        (_, Some(form)) if !form.suits(part) => return None,
        (PartOfSpeech::Noun, None) => Noun,
        (PartOfSpeech::Noun, _) => Nouns,
        (PartOfSpeech::Verb, None) => Verb,
        (_, Some(Inflection::ThirdPerson)) => Verbs,
        (_, Some(Inflection::Past)) => Past,
        (_, Some(Inflection::Ing)) => Ing,
        (PartOfSpeech::Adverb, _) => Adverb,
        _ => Adjective,
    })
}

/// What has just been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Start,
    /// A part of the subject that is not yet its noun.
    Opened,
    Singular,
    Plural,
    PronounWe,
    PronounShe,
    Auxiliary,
    Copula,
    Link,
    ObjectOpened,
    MainVerb,
    Object,
    Closed,
}

const STATES: usize = Closed as usize + 1;
const FINAL: [State; 5] = [Singular, Plural, MainVerb, Object, Closed];
const AFTER_NOUN: [State; 3] = [Singular, Plural, Object];
const BEFORE_OBJECT: &[State] = &[MainVerb, Copula, Link];
const BEFORE_LINK: &[State] = &[Singular, Plural, Copula, MainVerb, Object, Closed];

/// From any of these states, any of these tags leads to that state.
type Rule = (&'static [State], &'static [Tag], State);

/// The rules, and what each kind makes of the whole.
const RULES: [(&[Rule], Option<F>); 4] = [
    (SUBJECT, None),
    (VERB_AFTER_SUBJECT, Some(F::Clause)),
    (VERB_ALONE, Some(F::Predicate)),
    (REST, None),
];

const SUBJECT: &[Rule] = &[
    (&[Start], &[Cry, Adverb], Start),
    (&[Start], &[Determiner], Opened),
    (&[Start, Opened], &[Adjective, Past, Ing], Opened),
    (&[Start, Opened, Singular], &[Noun], Singular),
    (&[Start, Opened, Singular], &[Nouns], Plural),
    (&[Start], &[We], PronounWe),
    (&[Start], &[She], PronounShe),
];

const VERB_AFTER_SUBJECT: &[Rule] = &[
    (&[Singular, PronounShe], &[Verbs, Past], MainVerb),
    (&[Plural, PronounWe], &[Verb, Past], MainVerb),
    (&[Singular, PronounShe], &[Is], Copula),
    (&[Plural, PronounWe], &[Are], Copula),
    (
        &[Singular, Plural, PronounWe, PronounShe],
        &[Modal],
        Auxiliary,
    ),
    (&[Start], &[ShesNow], Copula),
    (&[Start], &[SheWill], Auxiliary),
];

const VERB_ALONE: &[Rule] = &[
    (&[Start], &[Verb, Verbs, Past, Ing], MainVerb),
    (&[Start], &[Is, Are], Copula),
    (&[Start], &[Modal, To], Auxiliary),
];

const REST: &[Rule] = &[
    (&[Auxiliary], &[Adverb], Auxiliary),
    (&[Auxiliary], &[Verb, Are], MainVerb),
    (&[Copula], &[Adverb], Copula),
    (&[Copula], &[Past, Ing, Adjective], MainVerb),
    (BEFORE_OBJECT, &[Determiner], ObjectOpened),
    (BEFORE_OBJECT, &[Adjective], ObjectOpened),
    (&[ObjectOpened], &[Adjective], ObjectOpened),
    (BEFORE_OBJECT, &[Noun, Nouns], Object),
    (&[ObjectOpened, Object], &[Noun, Nouns], Object),
    (BEFORE_OBJECT, &[Them], Closed),
    (&[MainVerb, Object, Closed], &[Adverb], Closed),
    (&[Start], &[Preposition], Link),
    (BEFORE_LINK, &[Preposition], Link),
    (&AFTER_NOUN, &[And], Link),
    (BEFORE_LINK, &[To], Auxiliary),
];

#[derive(Clone, Copy)]
struct Parse {
    whole: F,
    strain: f32,
    pile: f32,
}

impl Parse {
    /// Almost any words can be taken for a pile of nouns, so that counts against a parse.
    fn cost(&self) -> f32 {
        self.strain + self.pile
    }
}

/// Describes the best parse of the words, if they have one.
pub(super) fn describe(words: impl Iterator<Item = Tags>, add: Add<F>) {
    let mut parses = [None; STATES];
    parses[Start as usize] = Some(Parse {
        whole: F::Phrase,
        strain: 0.0,
        pile: 0.0,
    });
    for word in words {
        let mut next: [Option<Parse>; STATES] = [None; STATES];
        let rules = RULES
            .iter()
            .flat_map(|(rules, whole)| rules.iter().zip(std::iter::repeat(*whole)));
        for (&(from, tags, to), whole) in rules {
            let strains = tags.iter().map(|&tag| word.0[tag as usize]);
            let strain = strains.fold(f32::INFINITY, f32::min);
            for from in from.iter().filter(|_| strain.is_finite()) {
                let Some(before) = parses[*from as usize] else {
                    continue;
                };
                let parse = Parse {
                    whole: whole.unwrap_or(before.whole),
                    strain: before.strain + strain,
                    pile: before.pile
                        + f32::from(AFTER_NOUN.contains(from) && AFTER_NOUN.contains(&to)),
                };
                if next[to as usize].is_none_or(|best| parse.cost() < best.cost()) {
                    next[to as usize] = Some(parse);
                }
            }
        }
        parses = next;
    }
    let whole = FINAL.iter().filter_map(|&state| parses[state as usize]);
    if let Some(parse) = whole.min_by(|a, b| a.cost().total_cmp(&b.cost())) {
        add(parse.whole, 1.0);
        add(F::Strain, parse.strain);
        add(F::Pile, parse.pile);
    }
}

#[cfg(all(test, feature = "english"))]
mod tests {
    use super::*;

    #[test]
    fn clauses_are_told_from_phrases_piles_and_fragments() {
        let knowledge = Knowledge::from_data(parlour_knowledge::DATA).unwrap();
        for (text, expected) in [
            ("the geese are asleep", &[F::Clause][..]),
            ("she sings to me", &[F::Clause]),
            ("devours an apple", &[F::Predicate]),
            ("an old story", &[F::Phrase]),
            ("tea ceremony", &[F::Phrase, F::Pile]),
            ("they is happy", &[]),
            ("story of the", &[]),
        ] {
            let tags = |word| Tags::of(word, &knowledge, knowledge.id(word));
            let mut found = Vec::new();
            describe(text.split(' ').map(tags), &mut |feature, value| {
                found.extend((value > 0.0 && feature != F::Strain).then_some(feature));
            });
            assert_eq!(found, expected, "{text}");
        }
    }
}
