//! WordNet's senses, and how its words inflect.
//!
//! A sense is what WordNet calls a synset: the lemmas that share a meaning, a gloss, and pointers
//! to other senses.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Context;
use parlour_words::store::write::Sense;
use parlour_words::store::{PartOfSpeech as Part, Relation};

use super::package::read_text;

/// The usage domains "ethnic slur" and "obscenity", by their first lemmas.
const OFFENSIVE_USAGES: [&str; 2] = ["ethnic slur", "obscenity"];
/// What a gloss says when its lemmas give offence.
const OFFENSIVE_GLOSSES: [&str; 9] = [
    "(offensive",
    "offensive term",
    "offensive name",
    "offensive and insulting",
    "obscene term",
    "obscene word",
    "vulgar slang",
    "vulgar term",
    "(slang) a d",
];
/// WordNet's lexicographer file of people.
const PEOPLE: &str = "18";

/// What WordNet says of a sense that the store does not keep.
pub(super) struct Aside {
    examples: Vec<String>,
    usages: Vec<usize>,
    /// Whether it is one named person.
    pub(super) is_person: bool,
}

#[derive(Default)]
pub(super) struct WordNet {
    pub(super) senses: Vec<Sense>,
    pub(super) asides: Vec<Aside>,
    /// The senses of each lemma in lower case, the most used first.
    pub(super) index: HashMap<String, Vec<usize>>,
    /// The irregular forms of each lemma that has any.
    pub(super) irregular: HashMap<(Part, String), Vec<String>>,
}

impl WordNet {
    pub(super) fn read(folder: &Path) -> anyhow::Result<Self> {
        let files = |pattern: &str| {
            let paths = ["noun", "verb", "adj", "adv"].map(|part| pattern.replace('*', part));
            let text = |name| read_text(&folder.join(name), "wordnet-base");
            paths.iter().map(text).collect::<anyhow::Result<Vec<_>>>()
        };
        let data = files("data.*")?;
        let offsets = lines(&data).map(|(part, line)| (part, &line[..8]));
        let ids: Ids = offsets.zip(0..).collect();
        let parsed = lines(&data).map(|(part, line)| sense(part, line, &ids));
        let (mut senses, asides): (Vec<Sense>, Vec<Aside>) = parsed
            .collect::<Option<_>>()
            .context("WordNet's data is not laid out as expected")?;
        for (id, aside) in asides.iter().enumerate() {
            let offends = |usage: usize| OFFENSIVE_USAGES.contains(&&*senses[usage].lemmas[0]);
            senses[id].is_offensive |= aside.usages.iter().copied().any(offends);
        }
        let index = index(&files("index.*")?, &ids)
            .context("WordNet's index is not laid out as expected")?;
        let mut irregular = HashMap::<_, Vec<_>>::new();
        for (part, line) in lines(&files("*.exc")?) {
            let words = Vec::from_iter(line.split_whitespace().map(spelling));
            for lemma in &words[1..] {
                let forms = irregular.entry((part, lemma.clone())).or_default();
                forms.push(words[0].clone());
            }
        }
        Ok(Self {
            senses,
            asides,
            index,
            irregular,
        })
    }

    /// The words of each noun phrase and each example: short written phrases, as anagrams are.
    pub(super) fn phrases(&self) -> impl Iterator<Item = Vec<&str>> {
        let texts = (self.senses.iter().zip(&self.asides)).flat_map(|(sense, aside)| {
            let nouns = sense.lemmas.iter().filter(|_| sense.part == Part::Noun);
            nouns.chain(&aside.examples)
        });
        texts.filter(|text| text.contains(' ')).map(|text| {
            let words = text.split(' ');
            Vec::from_iter(words.map(|word| word.trim_matches(|c: char| !c.is_alphabetic())))
        })
    }

    /// The part of speech of a lemma's most used sense.
    pub(super) fn main_part(&self, lemma: &str) -> Option<Part> {
        Some(self.senses[*self.index.get(lemma)?.first()?].part)
    }

    pub(super) fn has(&self, lemma: &str, part: Part) -> bool {
        let mut senses = self.index.get(lemma).into_iter().flatten();
        senses.any(|&sense| self.senses[sense].part == part)
    }
}

/// Each sense's number, by its part of speech and its offset in that part's file.
type Ids<'a> = HashMap<(Part, &'a str), usize>;

/// The lines of a file for each part of speech, but for the licence, which is indented.
fn lines(files: &[String]) -> impl Iterator<Item = (Part, &str)> {
    let lines = Part::ALL.into_iter().zip(files);
    lines
        .flat_map(|(part, file)| file.lines().map(move |line| (part, line)))
        .filter(|(_, line)| !line.starts_with(' '))
}

/// A lemma without its underscores, or the note on where an adjective may stand: `galore(ip)`.
fn spelling(lemma: &str) -> String {
    lemma.split('(').next().unwrap_or(lemma).replace('_', " ")
}

/// A line of a data file.
fn sense(part: Part, line: &str, ids: &Ids) -> Option<(Sense, Aside)> {
    let (fields, gloss) = line.split_once('|')?;
    let fields = Vec::from_iter(fields.split_whitespace());
    let lemma_count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let (lemmas, rest) = fields[4..].split_at_checked(2 * lemma_count)?;
    let pointers = rest.get(1..=4 * rest.first()?.parse::<usize>().ok()?)?;
    let (mut relations, mut usages) = (Vec::new(), Vec::new());
    for &[symbol, offset, code, _] in pointers.as_chunks().0 {
        let part = match code {
            "n" => Part::Noun,
            "v" => Part::Verb,
            "r" => Part::Adverb,
            _ => Part::Adjective,
        };
        let target = *ids.get(&(part, offset))?;
        relations.extend(relation(symbol).map(|relation| (relation, target)));
        usages.extend((symbol == ";u").then_some(target));
    }
    let is_instance = relations.iter().any(|link| link.0 == Relation::InstanceOf);
    let aside = Aside {
        examples: Vec::from_iter(gloss.split('"').skip(1).step_by(2).map(str::to_owned)),
        usages,
        is_person: is_instance && fields[1] == PEOPLE,
    };
    let gloss = without_examples(gloss);
    let sense = Sense {
        part,
        lemmas: lemmas.iter().copied().step_by(2).map(spelling).collect(),
        is_offensive: OFFENSIVE_GLOSSES.iter().any(|sign| gloss.contains(sign)),
        gloss,
        relations,
    };
    Some((sense, aside))
}

/// The pointers that lead the other way are left out, since the writer adds them.
fn relation(symbol: &str) -> Option<Relation> {
    Some(match symbol {
        "@" => Relation::Hypernym,
        "@i" => Relation::InstanceOf,
        "#p" | "#s" => Relation::Whole,
        "#m" => Relation::Group,
        ";c" | ";r" => Relation::Domain,
        "&" | "$" => Relation::Similar,
        "^" => Relation::AlsoSee,
        "+" | "<" | "=" => Relation::Derived,
        "\\" => Relation::Pertainym,
        "*" | ">" => Relation::Implied,
        "!" => Relation::Antonym,
        _ => return None,
    })
}

/// Examples follow the definition, in double quotes. Within it, quotes open with a backtick.
fn without_examples(gloss: &str) -> String {
    let definition = gloss.split('"').next().unwrap_or(gloss).trim_start();
    let definition = definition.trim_end_matches([' ', ';', ':', ',', '(']);
    let definition = definition.strip_suffix("e.g.").unwrap_or(definition);
    let definition = definition.trim_end_matches([' ', ';', ',', '(']);
    definition.replace('`', "'")
}

/// A lemma's parts of speech go by how many of their senses WordNet met in its tagged texts.
fn index(files: &[String], ids: &Ids) -> Option<HashMap<String, Vec<usize>>> {
    let mut rows = Vec::new();
    for (part, line) in lines(files) {
        let fields = Vec::from_iter(line.split_whitespace());
        let (head, offsets) =
            fields.split_at(fields.len().checked_sub(fields.get(2)?.parse().ok()?)?);
        let met: usize = head.last()?.parse().ok()?;
        let id = |&offset| ids.get(&(part, offset)).copied();
        let senses: Vec<_> = offsets.iter().map(id).collect::<Option<_>>()?;
        rows.push((met, spelling(fields[0]), senses));
    }
    rows.sort_by_key(|&(met, ..)| std::cmp::Reverse(met));
    let mut index = HashMap::<_, Vec<_>>::new();
    for (_, lemma, senses) in rows {
        index.entry(lemma).or_default().extend(senses);
    }
    Some(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sense_is_parted_into_lemmas_definition_and_examples() {
        let ids = Ids::from([((Part::Noun, "00000001"), 7), ((Part::Verb, "00000002"), 9)]);
        let line = "00000003 18 n 02 Ada_Byron 0 galore(ip) 1 003 @i 00000001 n 0000 \
            ~ 00000001 n 0000 + 00000002 v 0101 | a `first' programmer; \"she wrote\"  ";
        let (sense, aside) = sense(Part::Noun, line, &ids).unwrap();
        assert_eq!(sense.lemmas, ["Ada Byron", "galore"]);
        assert_eq!(sense.gloss, "a 'first' programmer");
        assert_eq!(aside.examples, ["she wrote"]);
        assert!(sense.relations == [(Relation::InstanceOf, 7), (Relation::Derived, 9)]);
        assert!(aside.is_person && !sense.is_offensive);
    }
}
