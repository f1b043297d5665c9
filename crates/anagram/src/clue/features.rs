//! What is measured of an answer and of its reading of the clue.

use crate::weights::features;

/// Takes each feature and its value.
pub(super) type Add<'a> = crate::weights::Add<'a, ClueFeature>;
pub(super) type Weights = crate::weights::Weights<ClueFeature>;

features! {
    "clue",
    /// A name that is a statement is 1 if it holds. One in the plural is a count.
    enum ClueFeature {
        // The answer that is none of the candidates.
        Missing, MissingPhrase, MissingLetters, MissingAmongMany, MissingWithShortClue,

        // The answer, whatever the clue.
        Rarity, GreatRarity, IsPhrase, PhraseRarity, IsCommon, IsStandard, IsLarge, IsHuge, IsName,
        HasVector, IsUndefined, Senses, IsInflected, IsUsualFill, IsOnlyFill,
        OtherHyphens, OtherSpaces, IsSplit, IsComposed, ComposedRank,
        // Setters do not put a word of the answer, or its stem, in the clue.
        EchoedLetters, EchoedStem, EchoedInside, EchoedAround,

        // The shape of a definition.
        DefinitionOfOne, DefinitionOfTwo, DefinitionOfThree, DefinitionWords, DefinitionIsLast,
        DefinitionMeetsStop, DefinitionHasStop, DefinitionIsEmpty, DefinitionSalience,
        DefinitionOpensWeakly, DefinitionOpensWithLink, DefinitionEndsWeakly, DefinitionIsUnfinished,
        // How well the answer fits it.
        Cosine, FairCosine, HighCosine, LongCosine, SenseCosine, HighSenseCosine, LoneSenseCosine,
        Overlap, LongOverlap, FormAgrees, AnswerFormDiffers, DefinitionFormDiffers,
        // How the answer is related to the whole definition, and to some words of it.
        WholeSynonym, WholeNarrower, WholeBroader, WholeSimilar, WholeListed, WholeStock, WholeAny,
        PartSynonym, PartNarrower, PartBroader, PartSimilar, PartListed, PartStock, PartAny,

        // A reading of the whole clue.
        BareFodder, Complete, Letters, LettersBeyondSix, WordplayWords, NoDefinition, OnlyAnagram, EdgeLinks, EdgeStrays, OuterWords,
        Double, WeakerDefinition, DoubleWords, WholeClue, WholeShortClue, UnreadInShortClue,
        Partial, PartialLetters, PartialShare, PartialWords, HoleIsWord, HoleWordLetters, HoleCosine,
        HoleIsMisplaced, HoleIsNested, HoleIsUnsigned, HoleIsCrowded,

        // A piece that is the clue's own letters.
        Literal, LiteralWords, LiteralSalience, LiteralLetters,
        // A piece that words stand for.
        Abbreviation, AbbreviationRank, AbbreviationChoices, Stock, StockRank, Meant,
        Synonym, Narrower, Broader, Similar, Listed, MeantCosine, MeantRarity, MeantChoices,
        MeantLetters, MeantIsTiny, MeantWords, MeantSalience, MeantEchoes, AbbreviationIsInitial,
        AbbreviationLetters, AbbreviationSalience,

        // A rule with a listed indicator.
        Anagram, Around, Inside, Reversal, Hidden, Homophone, First, Last, Middle, Ends, Alternate,
        Half, Behead, Curtail, Trim, Heartless, Without, Leaves, Gone, After, Before,
        // A word that joins others. A stray one is in no list.
        Link, Example, LinkSalience, Stray, StraySalience,
        // A rule with no indicator, or with a word that is not listed as one.
        Charade, UnlistedAnagram, UnlistedContainer, UnlistedHidden, UnlistedSalience,
        // An indicator.
        IndicatorWords, IndicatorSalience, IndicatorRank, IndicatorIsInflected, IndicatorIsOutside,
        IndicatorIsPastStop,
        // What a rule works on.
        ShuffledLetters, ShortAnagram, UnshuffledRuns, FodderParts, FodderWords, PickedWords,
        HiddenLetters, HiddenInOneWord, HiddenAtEdge, CutFromText, CutsAnS, CutsFromTiny, WholeReversal,
    }
}

#[test]
fn the_file_of_weights_names_every_feature() {
    crate::weights::assert_fitted::<ClueFeature>();
}
