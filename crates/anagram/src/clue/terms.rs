//! What each word and listed phrase of a clue may stand for.

use parlour_words::Lexicon;
use parlour_words::meaning::{Gist, Kinship, Topic, relatives};
use parlour_words::store::{Inflection, Knowledge};
use rustc_hash::FxHashMap;

use super::features::{Add, ClueFeature as F};
use super::question::Question;
use super::stock::{Found, STOCK, Usage};
use super::words::{LONGEST_PHRASE, Span, Words};

/// A word that is rarer than this, in bits, is seldom a part of an answer.
const FAMILIAR: f32 = 14.0;
const UNKNOWN: f32 = 30.0;

/// Why a term may stand for some letters.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) kin: Kinship,
    /// Its place among the term's abbreviations, and in a list of stock synonyms.
    pub(super) abbreviation: Option<usize>,
    pub(super) stock: Option<usize>,
    rarity: f32,
}

/// A word or phrase of the clue.
pub(super) struct Term<'a> {
    pub(super) span: Span,
    pub(super) topic: Topic<'a>,
    /// By the letters that they lead to.
    pub(super) links: FxHashMap<String, Link>,
    abbreviations: usize,
    letters: String,
    salience: f32,
}

/// Every word, and every phrase that stands for anything.
pub(super) fn terms<'a>(question: &Question<'a>) -> Vec<Term<'a>> {
    let (lexicon, words) = (question.lexicon, &question.words);
    let terms = words.spans(LONGEST_PHRASE).filter_map(|span| {
        let mut stock = Vec::from_iter(STOCK.find(words, span));
        stock.retain(|found| !matches!(found.usage, Usage::Indicator(_)));
        let is_entry = |knowledge: &Knowledge| !knowledge.spelt(&words.phrase(span)).is_empty();
        let is_known = !stock.is_empty() || lexicon.knowledge().is_some_and(is_entry);
        (is_known || span.len() == 1).then(|| Term::new(lexicon, words, span, stock))
    });
    terms.collect()
}

impl<'a> Term<'a> {
    fn new(lexicon: &'a Lexicon, words: &Words, span: Span, stock: Vec<Found>) -> Self {
        let phrase = &words.phrase(span);
        let mut term = Self {
            letters: words.letters(span),
            salience: words.salience(span).min(1.0),
            span,
            topic: Topic::new(lexicon, phrase),
            links: FxHashMap::default(),
            abbreviations: 0,
        };
        if let Some(knowledge) = lexicon.knowledge() {
            for (entry, kinship) in relatives(lexicon, phrase, &term.topic) {
                term.link(knowledge.letters(entry), kinship, knowledge.rarity(entry));
            }
        }
        stock.iter().for_each(|each| term.add_stock(lexicon, each));
        term.links.remove(&term.letters);
        term
    }

    fn add_stock(&mut self, lexicon: &Lexicon, found: &Found) {
        let (Usage::Abbreviation(spelling) | Usage::Synonym(spelling)) = found.usage else {
            return;
        };
        let is_abbreviation = matches!(found.usage, Usage::Abbreviation(_));
        self.abbreviations += usize::from(is_abbreviation);
        let (letters, knowledge) = (lexicon.alphabet().letters(spelling), lexicon.knowledge());
        let entries = knowledge.map_or(Vec::new(), |knowledge| knowledge.spelt(&letters));
        let cosine = |&entry| self.topic.measure(&Gist::rough(lexicon, entry)).word;
        let kinship = Kinship {
            cosine: entries.iter().map(cosine).fold(0.0, f32::max),
            ..Kinship::default()
        };
        let mut forms = Vec::new();
        if let Some((knowledge, wanted)) = knowledge.zip(found.inflection) {
            let all = entries.iter().flat_map(|&entry| knowledge.forms(entry));
            let same = all.filter(|&(_, inflection)| inflection == wanted);
            forms.extend(same.map(|(form, _)| knowledge.letters(form)));
        }
        match found.inflection {
            None => forms.push(letters),
            Some(Inflection::Plural) if forms.is_empty() => {
                // "Kings" may be KK as well as RS.
                forms.extend((letters.len() == 1).then(|| letters.repeat(2)));
                forms.push(letters + "s");
            }
            Some(_) => {}
        }
        for form in forms {
            let link = self.link(form, kinship, FAMILIAR);
            let rank = match is_abbreviation && found.inflection.is_none() {
                true => &mut link.abbreviation,
                false => &mut link.stock,
            };
            *rank = Some(rank.unwrap_or(usize::MAX).min(found.rank));
        }
    }

    fn link(&mut self, letters: String, kinship: Kinship, rarity: f32) -> &mut Link {
        let link = self.links.entry(letters).or_insert(Link {
            kin: kinship,
            abbreviation: None,
            stock: None,
            rarity: UNKNOWN,
        });
        link.kin = link.kin.or(kinship);
        link.rarity = link.rarity.min(rarity);
        link
    }

    /// The features of its standing for a part of an answer.
    pub(super) fn describe(&self, letters: &str, link: &Link, add: Add) {
        let (kin, length) = (link.kin, letters.chars().count());
        add(F::MeantWords, self.span.len() as f32 - 1.0);
        if let Some(rank) = link.abbreviation {
            add(F::Abbreviation, 1.0);
            let is_initial = self.letters.starts_with(letters);
            add(F::AbbreviationIsInitial, is_initial.into());
            add(F::AbbreviationLetters, length as f32 - 1.0);
            add(F::AbbreviationSalience, self.salience);
            add(F::AbbreviationRank, (rank as f32).ln_1p());
            return add(F::AbbreviationChoices, (self.abbreviations as f32).ln());
        }
        if let Some(rank) = link.stock {
            add(F::Stock, 1.0);
            add(F::StockRank, (rank as f32).ln_1p());
        }
        add(F::Meant, 1.0);
        add(F::MeantSalience, self.salience);
        let echoes = letters.contains(&self.letters) || self.letters.contains(letters);
        add(F::MeantEchoes, echoes.into());
        add(F::Synonym, kin.synonym);
        add(F::Narrower, kin.narrower.sqrt());
        add(F::Broader, kin.broader);
        add(F::Similar, kin.similar);
        add(F::Listed, kin.listed);
        add(F::MeantCosine, kin.cosine);
        add(F::MeantRarity, (link.rarity - FAMILIAR).max(0.0));
        add(F::MeantChoices, (self.links.len() as f32).ln());
        add(F::MeantLetters, length as f32);
        add(F::MeantIsTiny, (length <= 2).into());
    }
}
