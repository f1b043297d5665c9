//! Walking the entries letter by letter.
//!
//! A sorted, front-coded list is a trie in preorder: the letters that an entry does not share with
//! the one before are the nodes that it adds. The skips lead past a subtree, as the child table of
//! an enhanced suffix array does, so the list is walked in place and nothing is built.

use std::iter;

use super::EntryId;
use super::file::{BLOCK, File, Section};

/// In a shape, the next letter as it is, and as a capital.
pub(super) const SMALL: u8 = b'a';
pub(super) const CAPITAL: u8 = b'A';
/// Opens a shape that is a whole spelling, for one that has accents.
pub(super) const VERBATIM: u8 = b'=';

/// Appends the spelling of some letters. Any other byte of the shape stands for itself, and the
/// letters that it leaves over follow it.
pub(super) fn spell(letters: &[u8], shape: &[u8], spelling: &mut Vec<u8>) {
    if let [VERBATIM, whole @ ..] = shape {
        return spelling.extend(whole);
    }
    let mut letters = letters.iter().copied();
    spelling.extend(shape.iter().filter_map(|&sign| match sign {
        SMALL => letters.next(),
        CAPITAL => letters.next().map(|letter| letter.to_ascii_uppercase()),
        other => Some(other),
    }));
    spelling.extend(letters);
}

/// The letters of one file's entries.
pub(super) struct Run<'a> {
    first_id: EntryId,
    shared: &'a [u8],
    heads: &'a [u8],
    tail_lengths: &'a [u8],
    tails: &'a [u8],
    tail_starts: &'a [[u8; 4]],
    skips: &'a [[u8; 2]],
}

/// A prefix: the index after the first entry that has it, and where that entry's other letters are.
#[derive(Clone, Copy, Default)]
struct Node {
    after: u32,
    rest_start: u32,
    rest_end: u32,
}

impl<'a> Run<'a> {
    pub(super) fn new(file: &'a File, first_id: usize, skips: &'a [[u8; 2]]) -> Self {
        Self {
            first_id: first_id as EntryId,
            shared: file.bytes(Section::Shared),
            heads: file.bytes(Section::Heads),
            tail_lengths: file.bytes(Section::TailLengths),
            tails: file.bytes(Section::Tails),
            tail_starts: file.column(Section::TailStarts),
            skips: skips.get(first_id..).unwrap_or_default(),
        }
    }

    /// Hands over the letters of every entry in turn.
    #[inline]
    pub(super) fn each(&self, mut take: impl FnMut(&[u8]) -> Option<()>) -> Option<()> {
        let (mut letters, mut tails) = (Vec::new(), self.tails);
        for ((&shared, &head), &length) in self.shared.iter().zip(self.heads).zip(self.tail_lengths)
        {
            letters.truncate(shared.into());
            if head != 0 {
                letters.push(head);
                letters.extend_from_slice(tails.split_off(..length.into())?);
            }
            take(&letters)?;
        }
        Some(())
    }

    /// The letters of one entry, gathered on the way down to it.
    pub(super) fn letters(&self, index: usize) -> Option<Vec<u8>> {
        let (mut letters, mut at) = (Vec::with_capacity(32), 0);
        while at <= index {
            while let Some(next) = self.past(at).filter(|&next| next <= index) {
                at = next;
            }
            let (head, node) = (*self.heads.get(at)?, self.node(at)?);
            letters.truncate((*self.shared.get(at)?).into());
            letters.extend((head != 0).then_some(head));
            letters.extend(self.rest(node));
            at += 1;
        }
        Some(letters)
    }

    /// The next entry that shares no more letters than this one does.
    #[inline]
    fn past(&self, index: usize) -> Option<usize> {
        Some(index + 1 + usize::from(u16::from_le_bytes(*self.skips.get(index)?)))
    }

    /// The prefix that ends in this entry's head.
    #[inline]
    fn node(&self, index: usize) -> Option<Node> {
        let (&own, earlier) = self
            .tail_lengths
            .get(index - index % BLOCK..=index)?
            .split_last()?;
        let block = u32::from_le_bytes(*self.tail_starts.get(index / BLOCK)?);
        let start = block.checked_add(earlier.iter().map(|&length| u32::from(length)).sum())?;
        Some(Node {
            after: index as u32 + 1,
            rest_start: start,
            rest_end: start.checked_add(own.into())?,
        })
    }

    #[inline]
    fn rest(&self, node: Node) -> &'a [u8] {
        let rest = node.rest_start as usize..node.rest_end as usize;
        self.tails.get(rest).unwrap_or_default()
    }

    /// The letters that may follow a prefix of `depth` letters, in order.
    #[inline]
    fn branches(&self, node: Option<Node>, depth: u8) -> Branches<'_> {
        let own = node.and_then(|node| {
            let (&letter, rest_start) = (self.rest(node).first()?, node.rest_start + 1);
            Some((letter, Node { rest_start, ..node }))
        });
        let mut branches = Branches {
            run: self,
            depth,
            own,
            next: node.map_or(usize::MAX, |node| node.after as usize),
            letter: NO_LETTER,
        };
        branches.settle();
        branches
    }

    fn entries(&self, node: Node) -> impl Iterator<Item = EntryId> + use<> {
        let alike = self.heads.iter().skip(node.after as usize);
        let count = match node.after > 0 && node.rest_start == node.rest_end {
            true => 1 + alike.take_while(|&&head| head == 0).count(),
            false => 0,
        };
        ((self.first_id + node.after).saturating_sub(1)..).take(count)
    }
}

/// Sorts after every letter.
const NO_LETTER: u8 = u8::MAX;

/// The children of a node: first the one in its own entry, and then those that later entries add.
struct Branches<'a> {
    run: &'a Run<'a>,
    depth: u8,
    own: Option<(u8, Node)>,
    next: usize,
    /// That of the child in hand.
    letter: u8,
}

impl Branches<'_> {
    #[inline]
    fn settle(&mut self) {
        self.letter = match self.own {
            Some((letter, _)) => letter,
            None => self.next_head().unwrap_or(NO_LETTER),
        };
    }

    #[inline]
    fn next_head(&mut self) -> Option<u8> {
        loop {
            let shared = *self
                .run
                .shared
                .get(self.next)
                .filter(|&&shared| shared >= self.depth)?;
            match *self.run.heads.get(self.next)? {
                head @ 1.. if shared == self.depth => return Some(head),
                _ => self.next = self.run.past(self.next)?,
            }
        }
    }

    #[inline]
    fn advance(&mut self) {
        if self.own.take().is_none() {
            self.next = self.run.past(self.next).unwrap_or(usize::MAX);
        }
        self.settle();
    }

    #[inline]
    fn node(&self) -> Option<Node> {
        self.own
            .map(|(_, node)| node)
            .or_else(|| self.run.node(self.next))
    }
}

/// The letters of all the entries of a [`Knowledge`](super::Knowledge), which are a to z and 0 to 9.
pub struct Trie<'a>(pub(super) [Run<'a>; 2]);

impl Trie<'_> {
    /// The empty prefix.
    pub fn root(&self) -> Cursor<'_> {
        Cursor {
            trie: self,
            nodes: [Some(Node::default()); 2],
            depth: 0,
        }
    }
}

/// A prefix of some entry's letters.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    trie: &'a Trie<'a>,
    /// Where it is in each file.
    nodes: [Option<Node>; 2],
    depth: u8,
}

impl<'a> Cursor<'a> {
    /// The number of its letters.
    #[inline]
    pub fn depth(self) -> usize {
        self.depth.into()
    }

    /// The prefix with one more letter, if some entry has it.
    #[inline]
    pub fn step(self, letter: u8) -> Option<Self> {
        self.child(self.branches().map(|mut branches| {
            while branches.letter < letter {
                branches.advance();
            }
            (branches.letter == letter && letter != NO_LETTER).then(|| branches.node())?
        }))
    }

    /// The prefix with all these letters more.
    pub fn walk(self, letters: &str) -> Option<Self> {
        letters.bytes().try_fold(self, Self::step)
    }

    /// Each letter that may follow, in order, and the prefix that it makes.
    #[inline]
    pub fn children(self) -> impl Iterator<Item = (u8, Self)> + use<'a> {
        self.children_where(|_| true)
    }

    /// The same, but quicker where few letters are wanted.
    #[inline]
    pub fn children_where<F: Fn(u8) -> bool>(
        self,
        is_wanted: F,
    ) -> impl Iterator<Item = (u8, Self)> + use<'a, F> {
        let mut both = self.branches();
        iter::from_fn(move || {
            loop {
                let letter = both[0].letter.min(both[1].letter);
                if letter == NO_LETTER {
                    return None;
                }
                let (is_wanted, mut nodes) = (is_wanted(letter), [None; 2]);
                for (branches, node) in both.iter_mut().zip(&mut nodes) {
                    if branches.letter == letter {
                        *node = is_wanted.then(|| branches.node()).flatten();
                        branches.advance();
                    }
                }
                if let Some(child) = self.child(nodes) {
                    return Some((letter, child));
                }
            }
        })
    }

    /// The entries that have just these letters.
    #[inline]
    pub fn entries(self) -> impl Iterator<Item = EntryId> + use<'a> {
        let nodes = self.trie.0.iter().zip(self.nodes);
        nodes
            .filter_map(|(run, node)| Some(run.entries(node?)))
            .flatten()
    }

    #[inline]
    fn branches(self) -> [Branches<'a>; 2] {
        let [list, rest] = &self.trie.0;
        [
            list.branches(self.nodes[0], self.depth),
            rest.branches(self.nodes[1], self.depth),
        ]
    }

    #[inline]
    fn child(self, nodes: [Option<Node>; 2]) -> Option<Self> {
        let (trie, depth) = (self.trie, self.depth.checked_add(1)?);
        nodes[0].or(nodes[1]).map(|_| Self { trie, nodes, depth })
    }
}
