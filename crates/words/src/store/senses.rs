//! What entries mean, and how they inflect.

use super::entries::EntryId;
use super::file::{Numbers, Section, stepped};
use super::knowledge::Knowledge;

type SenseId = u32;

/// The classes of word that have senses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are the grammar's own words")]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

impl PartOfSpeech {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        ["noun", "verb", "adjective", "adverb"][self as usize]
    }
}

/// How a form differs from its lemma.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Inflection {
    /// mice
    Plural,
    /// takes, and also am and are
    ThirdPerson,
    /// took and taken
    Past,
    /// taking
    Ing,
    /// happier
    Comparative,
    /// happiest
    Superlative,
}

impl Inflection {
    pub(super) const ALL: [Self; 6] = {
        use Inflection::*;
        [Plural, ThirdPerson, Past, Ing, Comparative, Superlative]
    };

    /// Whether words of this part of speech take it.
    pub fn suits(self, part: PartOfSpeech) -> bool {
        match part {
            PartOfSpeech::Noun => self == Self::Plural,
            PartOfSpeech::Verb => matches!(self, Self::ThirdPerson | Self::Past | Self::Ing),
            _ => matches!(self, Self::Comparative | Self::Superlative),
        }
    }
}

/// What another sense is to this one. Every link is stored both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    /// What it is a kind of: tern to bird.
    Hypernym,
    /// A kind of it.
    Hyponym,
    /// What it is an instance of: Paris to capital.
    InstanceOf,
    /// An instance of it.
    Instance,
    /// What it is a part or the stuff of.
    Whole,
    /// A part of it, or its stuff.
    Part,
    /// What it is a member of.
    Group,
    /// A member of it.
    Member,
    /// The subject or the region that it belongs to.
    Domain,
    /// A term of this subject or region.
    InDomain,
    /// Much the same adjective or verb.
    Similar,
    /// A looser likeness.
    AlsoSee,
    /// The same idea as another part of speech.
    Derived,
    /// Lunar and moon, or quickly and quick.
    Pertainym,
    /// A verb that entails or causes it, or the other way about.
    Implied,
    /// Its opposite.
    Antonym,
}

impl Relation {
    pub(super) const ALL: [Self; 16] = {
        use Relation::*;
        [
            Hypernym, Hyponym, InstanceOf, Instance, Whole, Part, Group, Member, Domain, InDomain,
            Similar, AlsoSee, Derived, Pertainym, Implied, Antonym,
        ]
    };
}

/// One meaning, which its lemmas share: a synset of WordNet.
#[derive(Clone, Debug)]
pub struct Sense<'a> {
    knowledge: &'a Knowledge,
    /// Its number.
    pub id: SenseId,
    head: u32,
    relations: usize,
    /// The lemmas, the relations and the gloss.
    fields: Numbers<'a>,
}

impl Knowledge {
    /// The number of senses.
    pub fn sense_count(&self) -> usize {
        self.file.rows(Section::Senses).count as usize
    }

    /// The sense that has this number.
    pub fn sense(&self, id: SenseId) -> Sense<'_> {
        let mut fields = Numbers(self.file.rows(Section::Senses).row(id));
        Sense {
            knowledge: self,
            id,
            head: fields.next().unwrap_or(0),
            relations: fields.next().unwrap_or(0) as usize,
            fields,
        }
    }

    /// The senses of which an entry is a lemma, the most used first.
    pub fn own_senses(&self, entry: EntryId) -> impl Iterator<Item = Sense<'_>> {
        let links = self.links(entry).filter(|link| link & 1 == 0);
        links.map(|link| self.sense(link >> 1))
    }

    /// An entry's own senses, and then those of the entries that it is a form of. Each comes with
    /// the entry whose sense it is.
    pub fn senses(&self, entry: EntryId) -> impl Iterator<Item = (EntryId, Sense<'_>)> {
        let inherited = self.lemmas(entry).flat_map(|(lemma, inflection)| {
            let senses = self.own_senses(lemma).map(move |sense| (lemma, sense));
            senses.filter(move |(_, sense)| inflection.suits(sense.part_of_speech()))
        });
        let own = self.own_senses(entry).map(move |sense| (entry, sense));
        own.chain(inherited)
    }

    /// The entries that an entry is a form of, and which form.
    pub fn lemmas(&self, entry: EntryId) -> impl Iterator<Item = (EntryId, Inflection)> {
        self.inflections(entry, 0)
    }

    /// The forms of an entry.
    pub fn forms(&self, entry: EntryId) -> impl Iterator<Item = (EntryId, Inflection)> {
        self.inflections(entry, 1)
    }

    /// A link is `(6 * step + inflection) * 2`, and one more if it leads to a form.
    fn inflections(&self, entry: EntryId, way: u32) -> impl Iterator<Item = (EntryId, Inflection)> {
        let leads_that_way = move |link: &u32| link & 3 == way << 1 | 1;
        self.links(entry).filter(leads_that_way).map(move |link| {
            let (step, inflection) = ((link >> 2) / 6, (link >> 2) % 6);
            (stepped(entry, step), Inflection::ALL[inflection as usize])
        })
    }

    fn links(&self, entry: EntryId) -> Numbers<'_> {
        Numbers(self.file.rows(Section::EntryLinks).row(entry))
    }
}

impl<'a> Sense<'a> {
    /// The part of speech of its lemmas.
    pub fn part_of_speech(&self) -> PartOfSpeech {
        PartOfSpeech::ALL[self.head as usize & 3]
    }

    /// Whether it is a slur or an obscenity.
    pub fn is_offensive(&self) -> bool {
        self.head & 4 != 0
    }

    /// The entries that have it.
    pub fn lemmas(&self) -> impl Iterator<Item = EntryId> + use<'a> {
        self.fields.clone().take(self.lemma_count())
    }

    /// The senses that it is linked to.
    pub fn relations(&self) -> impl Iterator<Item = (Relation, SenseId)> + use<'a> {
        let (id, fields) = (self.id, self.fields.clone().skip(self.lemma_count()));
        let link = move |field: u32| (Relation::ALL[field as usize & 15], stepped(id, field >> 4));
        fields.take(self.relations).map(link)
    }

    /// The entries that the words of the gloss stand for, without their inflections.
    pub fn gloss_words(&self) -> impl Iterator<Item = EntryId> + use<'a> {
        self.pieces().filter_map(|(entry, _)| entry)
    }

    /// The definition.
    pub fn gloss(&self) -> String {
        let mut gloss = String::new();
        for piece in self.pieces() {
            let text = match piece {
                (Some(entry), []) => self.knowledge.spelling(entry).into(),
                (_, text) => String::from_utf8_lossy(text),
            };
            if !gloss.is_empty() && !gloss.ends_with('(') && !text.starts_with([')', ',', ';']) {
                gloss.push(' ');
            }
            gloss.push_str(&text);
        }
        gloss
    }

    fn pieces(&self) -> impl Iterator<Item = (Option<EntryId>, &'a [u8])> + use<'a> {
        let table = self.knowledge.file.rows(Section::Pieces);
        let before = self.lemma_count() + self.relations;
        self.fields.clone().skip(before).map(move |piece| {
            let mut row = Numbers(table.row(piece));
            (row.next().and_then(|entry| entry.checked_sub(1)), row.0)
        })
    }

    fn lemma_count(&self) -> usize {
        self.head as usize >> 3
    }
}
