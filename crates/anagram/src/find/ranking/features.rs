//! What is measured of a word and of an anagram. `cargo xtask fit find` fits the weights.

use crate::weights::features;

features! {
    "sieve",
    /// A feature of one word. These add up word by word, so the search can bound their sum.
    enum WordFeature {
        /// 1 for every word.
        Word,
        /// The bits by which it is rarer than a familiar word.
        Rarer,
        /// The bits by which it is commoner.
        Commoner,
        /// One over its length.
        Short,
        /// The runs of four letters that it takes unchanged from the phrase.
        Copied,
        /// It is one of the phrase's own words, or that with or without an s.
        Reused,
        /// It is a function word, such as "the" or "is".
        Function,
        /// It is none, and has at most two letters.
        Stub,
        /// It is none, and has three.
        Brief,
        /// How close its vector is to the phrase's.
        Apt,
        /// Its length, times how close it is to the meaning that was asked for. No known anagram
        /// shows this, so the fitter leaves it alone.
        Asked,
    }
}

features! {
    "find",
    /// A feature of a whole anagram, in its order.
    enum AnagramFeature {
        /// The score of its words.
        Sieved,
        /// Their number.
        Words,
        /// It is one word. Anagrams that people quote seldom are, but whoever asks for the anagrams
        /// of "listen" expects "silent" first, so the weight starts high.
        OneWord,
        /// The bits by which the rarest is rarer than a familiar word.
        Rarest,
        /// The aptness of the aptest.
        Aptest,
        /// For each word, how well its nearest sense fits the phrase.
        AptSense,
        /// For each word, the share of the phrase that one of its definitions has.
        AptGloss,
        /// Words that are said again.
        Repeat,
        /// The square of the share of its letters that are in the phrase's own words.
        Reused,
        /// It is the phrase cut in new places. The fitter leaves this and the next two alone.
        Recut,
        /// It is a listed phrase.
        Listed,
        /// That phrase's rarity, in bits.
        ListedRarity,

        /// How badly, in bits, the first word's role opens a phrase.
        OpeningRole,
        /// How well the word itself does.
        OpeningWord,
        /// How badly the last word's role closes a phrase.
        ClosingRole,
        /// How well the word itself does.
        ClosingWord,
        /// The association of each pair of neighbours that is listed.
        Pair,
        /// How badly their roles follow each other.
        PairRoles,
        /// What each listed triple adds to its pairs.
        Triple,
        /// Neighbours that are not a listed pair.
        Unlisted,
        /// What such pairs average.
        Backoff,
        /// How badly their roles follow each other, where that is worse than chance.
        BadRoles,
        /// The same, where it is better.
        GoodRoles,
        /// Neighbours of which the language model lacks one.
        Unknown,
        /// How badly their roles follow each other.
        UnknownRoles,
        /// As in "a apple".
        WrongArticle,

        /// It parses as a subject and its verb: "care is noted".
        Clause,
        /// It parses as a verb with no subject: "has to pilfer".
        Predicate,
        /// It parses with no verb: "a grim era".
        Phrase,
        /// How unusual, in bits, the parts of speech of that parse are for its words.
        Strain,
        /// The nouns in it that follow a noun.
        Pile,
    }
}

#[test]
fn the_file_of_weights_names_every_feature() {
    crate::weights::assert_fitted::<WordFeature>();
    crate::weights::assert_fitted::<AnagramFeature>();
}
