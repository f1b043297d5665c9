//! What entries mean.

use super::rows::{Numbers, stepped};
use super::{EntryId, Knowledge, Section};

pub type SenseId = u32;

/// How one sense bears on another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    /// What it is a kind or an instance of.
    Hypernym,
    /// Much the same idea, perhaps as another part of speech.
    Similar,
    /// The whole, the subject or the region that it belongs to.
    Context,
}

/// One meaning, which its lemmas share: a synset of WordNet.
#[derive(Clone)]
pub struct Sense<'a> {
    knowledge: &'a Knowledge,
    pub id: SenseId,
    head: u32,
    relations: usize,
    /// The lemmas, the relations and the gloss.
    fields: Numbers<'a>,
}

impl Knowledge {
    pub fn sense(&self, id: SenseId) -> Sense<'_> {
        let mut fields = Numbers(self.rows(Section::Senses).row(id));
        Sense {
            knowledge: self,
            id,
            head: fields.next().unwrap_or(0),
            relations: fields.next().unwrap_or(0) as usize,
            fields,
        }
    }

    /// An entry's senses, the most used first, and then those of the entries that it is a form of.
    /// Each comes with the entry whose sense it is.
    pub fn senses(&self, entry: EntryId) -> impl Iterator<Item = (EntryId, Sense<'_>)> {
        let links = |entry| Numbers(self.rows(Section::Links).row(entry));
        let own = move |entry| {
            let senses = links(entry).filter(|link| link & 1 == 0);
            senses.map(move |link| (entry, self.sense(link >> 1)))
        };
        let inherited = links(entry)
            .filter(|link| link & 1 == 1)
            .flat_map(move |link| {
                own(stepped(entry, link >> 3))
                    .filter(move |(_, sense)| sense.head & 3 == link >> 1 & 3)
            });
        own(entry).chain(inherited)
    }

    /// Whether an entry is no more than a form of another, as "herrings" is.
    pub fn is_inflection(&self, spelling: &str) -> bool {
        let entry = self
            .spelt(spelling)
            .into_iter()
            .find(|entry| entry.spelling == spelling);
        entry.is_some_and(|entry| {
            self.senses(entry.id)
                .next()
                .is_some_and(|(lemma, _)| lemma != entry.id)
        })
    }
}

impl Sense<'_> {
    pub fn part_of_speech(&self) -> &'static str {
        ["noun", "verb", "adjective", "adverb"][self.head as usize & 3]
    }

    pub fn is_offensive(&self) -> bool {
        self.head & 4 != 0
    }

    pub fn lemmas(&self) -> impl Iterator<Item = EntryId> {
        self.fields.clone().take(self.lemma_count())
    }

    pub fn relations(&self) -> impl Iterator<Item = (Relation, SenseId)> {
        let fields = self.fields.clone().skip(self.lemma_count());
        fields.take(self.relations).map(|field| {
            let relation = match field & 3 {
                0 => Relation::Hypernym,
                1 => Relation::Similar,
                _ => Relation::Context,
            };
            (relation, stepped(self.id, field >> 2))
        })
    }

    /// The entries that the words of the gloss stand for, without their inflections.
    pub fn gloss_words(&self) -> impl Iterator<Item = EntryId> {
        self.pieces().filter_map(|(entry, _)| entry)
    }

    pub fn gloss(&self) -> String {
        let mut gloss = String::new();
        for (_, text) in self.pieces() {
            let text = String::from_utf8_lossy(text);
            if !gloss.is_empty() && !gloss.ends_with('(') && !text.starts_with([')', ',', ';']) {
                gloss.push(' ');
            }
            gloss.push_str(&text);
        }
        gloss
    }

    fn pieces(&self) -> impl Iterator<Item = (Option<EntryId>, &[u8])> {
        let table = self.knowledge.rows(Section::Pieces);
        let pieces = self
            .fields
            .clone()
            .skip(self.lemma_count() + self.relations);
        pieces.map(move |piece| {
            let mut row = Numbers(table.row(piece));
            (row.next().and_then(|entry| entry.checked_sub(1)), row.0)
        })
    }

    fn lemma_count(&self) -> usize {
        self.head as usize >> 3
    }
}
