//! The runs of words at either end of a clue, and how well each defines a candidate.

use parlour_words::meaning::{Gist, Topic};
use parlour_words::store::Inflection;
use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use super::features::{Add, ClueFeature as F};
use super::question::Question;
use super::terms::{Link, Term};
use super::words::{Span, Words};

/// The most words in a definition that is not the whole clue.
const LONGEST: usize = 7;
/// Words that say less than this together may be left out of a definition.
const TRIFLING: f32 = 0.1;

/// A kind of link to the answer: its features for some words of a definition and for the whole,
/// and its strength.
type Kind = ([F; 2], fn(&Link) -> f32);

const KINDS: [Kind; 7] = [
    ([F::PartSynonym, F::WholeSynonym], |link| link.kin.synonym),
    ([F::PartNarrower, F::WholeNarrower], |link| {
        link.kin.narrower.sqrt()
    }),
    ([F::PartBroader, F::WholeBroader], |link| link.kin.broader),
    ([F::PartSimilar, F::WholeSimilar], |link| link.kin.similar),
    ([F::PartListed, F::WholeListed], |link| link.kin.listed),
    ([F::PartStock, F::WholeStock], |link| {
        link.stock.or(link.abbreviation).is_some().into()
    }),
    ([F::PartAny, F::WholeAny], |_| 1.0),
];

pub(super) struct Definition<'a> {
    pub(super) span: Span,
    topic: Topic<'a>,
    /// The inflections of its first and last words, and whether its last word has one.
    forms: Forms,
    /// The score of its shape, whatever the answer.
    pub(super) shape: f32,
}

/// A bit for each inflection, but one for both that end in S.
#[derive(Clone, Copy, Default)]
struct Forms {
    possible: u8,
    is_certain: bool,
}

fn bit(inflection: Inflection) -> u8 {
    match inflection {
        Inflection::ThirdPerson => 1 << Inflection::Plural as u8,
        other => 1 << other as u8,
    }
}

/// What is known of a candidate's meaning.
pub(super) struct Meant<'a> {
    pub(super) gist: Gist<'a>,
    forms: Forms,
    /// The terms of the clue that may stand for it.
    links: &'a [(Span, &'a Link)],
}

pub(super) struct Definitions<'a> {
    question: &'a Question<'a>,
    pub(super) all: Vec<Definition<'a>>,
    pub(super) links: FxHashMap<&'a str, Vec<(Span, &'a Link)>>,
}

impl<'a> Definitions<'a> {
    pub(super) fn new(question: &'a Question, terms: &'a [Term]) -> Self {
        let (lexicon, words, weights) = (question.lexicon, &question.words, question.weights);
        let (whole, count) = (words.whole(), words.all.len());
        let ends = (1..count.min(LONGEST + 1))
            .flat_map(|length| [Span::new(0, length), Span::new(count - length, count)]);
        let spans = ends.filter(|span| !words.all[span.start].is_clitic);
        let all = spans.chain([whole]).map(|span| {
            let edges = [span.start, span.end - 1].map(|at| &words.all[at]);
            let inflections = edges.iter().flat_map(|word| &word.lemmas);
            Definition {
                topic: Topic::new(lexicon, words.shown(span)),
                forms: Forms {
                    possible: inflections.fold(0, |bits, &(_, how)| bits | bit(how)),
                    is_certain: span.len() <= 2 && !edges[1].lemmas.is_empty(),
                },
                shape: weights.score(|add| describe_shape(words, span, add)),
                span,
            }
        });
        let mut links = FxHashMap::<_, Vec<_>>::default();
        for term in terms {
            for (letters, link) in &term.links {
                links.entry(&**letters).or_default().push((term.span, link));
            }
        }
        Self {
            question,
            all: all.collect(),
            links,
        }
    }

    /// By its vector and its links alone.
    pub(super) fn rough_score(&self, candidate: &Candidate) -> f32 {
        let (lexicon, weights) = (self.question.lexicon, self.question.weights);
        let gist = candidate.entry().map(|id| Gist::rough(lexicon, id));
        let meant = Meant {
            gist: gist.unwrap_or_default(),
            forms: Forms::default(),
            links: self.links_to(candidate),
        };
        let score = |each: &Definition| weights.score(|add| self.describe(each, &meant, add));
        let has_vector = meant.gist.has_vector();
        let best = if !meant.links.is_empty() {
            self.all.iter().map(score).fold(f32::MIN, f32::max)
        } else if has_vector {
            let all = self.all.iter();
            let cosines = all.map(|each| (each.topic.measure(&meant.gist).word, each));
            let nearest = cosines.max_by(|a, b| a.0.total_cmp(&b.0));
            nearest.map_or(0.0, |(_, each)| score(each))
        } else {
            0.0
        };
        best + weights.of(F::HasVector) * f32::from(has_vector)
    }

    pub(super) fn meant(&self, candidate: &Candidate) -> Meant<'_> {
        let (lexicon, mut forms) = (self.question.lexicon, Forms::default());
        if let Some((knowledge, entry)) = lexicon.knowledge().zip(candidate.entry()) {
            forms.possible = (knowledge.lemmas(entry)).fold(0, |bits, (_, how)| bits | bit(how));
            forms.is_certain = forms.possible != 0 && knowledge.own_senses(entry).next().is_none();
        }
        Meant {
            gist: Gist::of(lexicon, &candidate.spelling(lexicon)),
            forms,
            links: self.links_to(candidate),
        }
    }

    /// How well a candidate fits a definition.
    pub(super) fn describe(&self, definition: &Definition, meant: &Meant, add: Add) {
        let fit = definition.topic.measure(&meant.gist);
        add(F::Cosine, fit.word);
        add(F::FairCosine, (fit.word - 0.2).max(0.0));
        add(F::HighCosine, (fit.word - 0.45).max(0.0));
        add(F::SenseCosine, fit.sense);
        add(F::HighSenseCosine, (fit.sense - 0.4).max(0.0));
        add(F::Overlap, fit.overlap);
        if !meant.gist.has_vector() {
            add(F::LoneSenseCosine, fit.sense);
        }
        if definition.span.len() > 1 {
            add(F::LongCosine, fit.word);
            add(F::LongOverlap, fit.overlap);
        }
        if definition.forms.possible & meant.forms.possible != 0 {
            add(F::FormAgrees, 1.0);
        } else {
            add(F::AnswerFormDiffers, meant.forms.is_certain.into());
            add(F::DefinitionFormDiffers, definition.forms.is_certain.into());
        }
        if !meant.links.is_empty() {
            self.describe_links(definition.span, meant.links, add);
        }
    }

    fn describe_links(&self, definition: Span, links: &[(Span, &Link)], add: Add) {
        let words = &self.question.words;
        let (mut strongest, salience) = ([[0.0_f32; 2]; KINDS.len()], words.salience(definition));
        for &(span, link) in links.iter().filter(|(span, _)| definition.contains(*span)) {
            let own = words.salience(span);
            let is_whole = span == definition || salience - own < TRIFLING.min(own);
            let part = (own / salience.max(TRIFLING)).sqrt();
            let share = if is_whole { 1.0 } else { part };
            for (known, (_, strength)) in strongest.iter_mut().zip(KINDS) {
                let known = &mut known[usize::from(is_whole)];
                *known = known.max(share * strength(link));
            }
        }
        for ([part, whole], ([of_part, of_whole], _)) in strongest.into_iter().zip(KINDS) {
            add(of_part, part);
            add(of_whole, whole);
        }
    }

    fn links_to(&self, candidate: &Candidate) -> &[(Span, &Link)] {
        let links = self.links.get(&*candidate.letters);
        links.map_or(&[], |links| links)
    }
}

pub(super) fn describe_shape(words: &Words, span: Span, add: Add) {
    if span == words.whole() {
        return;
    }
    match span.len() {
        1 => add(F::DefinitionOfOne, 1.0),
        2 => add(F::DefinitionOfTwo, 1.0),
        3 => add(F::DefinitionOfThree, 1.0),
        more => add(F::DefinitionWords, more as f32 - 3.0),
    }
    let is_last = span.start > 0;
    let (edge, inner) = match is_last {
        true => (span.start, &words.all[span.start]),
        false => (span.end, &words.all[span.end - 1]),
    };
    let has_stop = (span.start + 1..span.end).any(|at| words.is_stop_before(at));
    let (is_weak, salience) = (inner.salience < TRIFLING, words.salience(span));
    add(F::DefinitionIsLast, is_last.into());
    add(F::DefinitionMeetsStop, words.is_stop_before(edge).into());
    add(F::DefinitionHasStop, has_stop.into());
    if is_last {
        let is_link = ["and", "or", "is", "for", "from", "of"].contains(&&*inner.letters);
        add(F::DefinitionOpensWeakly, is_weak.into());
        add(F::DefinitionOpensWithLink, is_link.into());
    } else {
        let is_open = ["a", "an", "the", "and", "or", "is"].contains(&&*inner.letters);
        add(F::DefinitionEndsWeakly, is_weak.into());
        add(
            F::DefinitionIsUnfinished,
            (is_open || inner.is_clitic).into(),
        );
    }
    add(F::DefinitionSalience, salience);
    add(F::DefinitionIsEmpty, (salience < TRIFLING).into());
}
