//! WordNet's senses, and how its words inflect.
//!
//! A sense is what WordNet calls a synset: the lemmas that share a meaning, a gloss, and pointers
//! to other senses.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Context;

use super::read;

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

/// A part of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

impl Part {
    pub(super) const ALL: [Self; 4] = [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb];

    fn file(self) -> &'static str {
        ["noun", "verb", "adj", "adv"][self as usize]
    }

    fn from_code(code: &str) -> Self {
        match code {
            "n" => Self::Noun,
            "v" => Self::Verb,
            "r" => Self::Adverb,
            _ => Self::Adjective,
        }
    }
}

/// How one sense bears on another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Relation {
    /// What it is a kind or an instance of.
    Hypernym,
    /// Much the same idea, perhaps as another part of speech.
    Similar,
    /// The whole, the subject or the region that it belongs to.
    Context,
}

pub(super) struct Sense {
    pub(super) part: Part,
    pub(super) lemmas: Vec<String>,
    /// The definition, without its examples.
    pub(super) gloss: String,
    pub(super) examples: Vec<String>,
    pub(super) relations: Vec<(Relation, usize)>,
    pub(super) is_offensive: bool,
    /// Whether it is one named person.
    pub(super) is_person: bool,
}

pub(super) struct WordNet {
    pub(super) senses: Vec<Sense>,
    /// The senses of each lemma in lower case, the most used first.
    pub(super) index: HashMap<String, Vec<usize>>,
    /// The irregular forms of each lemma that has any.
    pub(super) irregular: HashMap<(Part, String), Vec<String>>,
}

impl WordNet {
    pub(super) fn read(folder: &Path) -> anyhow::Result<Self> {
        let text = |name: String| {
            anyhow::Ok(String::from_utf8(read(
                &folder.join(name),
                "wordnet-base",
            )?)?)
        };
        let files = |name: fn(&str) -> String| {
            let files = Part::ALL.into_iter().map(|part| text(name(part.file())));
            files.collect::<anyhow::Result<Vec<_>>>()
        };
        let data = files(|part| format!("data.{part}"))?;
        let ids: Ids = lines(&data)
            .map(|(part, line)| (part, &line[..8]))
            .zip(0..)
            .collect();
        let parsed = lines(&data).map(|(part, line)| sense(part, line, &ids));
        let (mut senses, usages): (Vec<_>, Vec<_>) = parsed
            .collect::<Option<_>>()
            .context("WordNet's data is not laid out as expected")?;
        for (id, usages) in usages.into_iter().enumerate() {
            let offends = |usage: usize| OFFENSIVE_USAGES.contains(&&*senses[usage].lemmas[0]);
            senses[id].is_offensive |= usages.into_iter().any(offends);
        }
        let index = index(&files(|part| format!("index.{part}"))?, &ids)
            .context("WordNet's index is not laid out as expected")?;
        let mut irregular = HashMap::<_, Vec<_>>::new();
        for (part, line) in lines(&files(|part| format!("{part}.exc"))?) {
            let words = Vec::from_iter(line.split_whitespace().map(spelling));
            for lemma in &words[1..] {
                let forms = irregular.entry((part, lemma.clone())).or_default();
                forms.push(words[0].clone());
            }
        }
        Ok(Self {
            senses,
            index,
            irregular,
        })
    }

    /// The words of each noun phrase and each example: short written phrases, as anagrams are.
    pub(super) fn phrases(&self) -> impl Iterator<Item = Vec<&str>> {
        let texts = self.senses.iter().flat_map(|sense| {
            let nouns = sense.lemmas.iter().filter(|_| sense.part == Part::Noun);
            nouns.chain(&sense.examples)
        });
        texts.filter(|text| text.contains(' ')).map(|text| {
            let words = text.split(' ');
            words
                .map(|word| word.trim_matches(|c: char| !c.is_alphabetic()))
                .collect()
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

/// A line of a data file, and the usage domains that it points to.
fn sense(part: Part, line: &str, ids: &Ids) -> Option<(Sense, Vec<usize>)> {
    let (fields, gloss) = line.split_once('|')?;
    let fields = Vec::from_iter(fields.split_whitespace());
    let lemma_count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let (lemmas, rest) = fields[4..].split_at_checked(2 * lemma_count)?;
    let pointers = rest.get(1..=4 * rest.first()?.parse::<usize>().ok()?)?;
    let (mut relations, mut usages, mut is_instance) = (Vec::new(), Vec::new(), false);
    for &[symbol, offset, code, _] in pointers.as_chunks().0 {
        let target = *ids.get(&(Part::from_code(code), offset))?;
        is_instance |= symbol == "@i";
        match symbol {
            "@" | "@i" => relations.push((Relation::Hypernym, target)),
            "&" | "^" | "$" | "+" | "\\" | "=" | "<" | "*" | ">" => {
                relations.push((Relation::Similar, target));
            }
            "#m" | "#p" | "#s" | ";c" | ";r" => relations.push((Relation::Context, target)),
            ";u" => usages.push(target),
            _ => {}
        }
    }
    relations.sort();
    relations.dedup();
    let examples = gloss
        .split('"')
        .skip(1)
        .step_by(2)
        .map(str::to_owned)
        .collect();
    let gloss = without_examples(gloss);
    let sense = Sense {
        part,
        lemmas: lemmas.iter().copied().step_by(2).map(spelling).collect(),
        is_offensive: OFFENSIVE_GLOSSES.iter().any(|sign| gloss.contains(sign)),
        is_person: is_instance && fields[1] == PEOPLE,
        gloss,
        examples,
        relations,
    };
    Some((sense, usages))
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
        let senses = offsets
            .iter()
            .map(|&offset| ids.get(&(part, offset)).copied());
        rows.push((
            met,
            spelling(fields[0]),
            senses.collect::<Option<Vec<_>>>()?,
        ));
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
        let (sense, _) = sense(Part::Noun, line, &ids).unwrap();
        assert_eq!(sense.lemmas, ["Ada Byron", "galore"]);
        assert_eq!(sense.gloss, "a 'first' programmer");
        assert_eq!(sense.examples, ["she wrote"]);
        assert!(sense.relations == [(Relation::Hypernym, 7), (Relation::Similar, 9)]);
        assert!(sense.is_person && !sense.is_offensive);
    }
}
