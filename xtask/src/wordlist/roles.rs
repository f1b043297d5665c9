//! Sorts words into roles, much like parts of speech, by the company that they keep.
//!
//! This is exchange clustering: each word in turn moves to the role under which the model's word
//! pairs, seen as pairs of roles, are most likely. Words too rare for that take the role that is
//! usual for their part of speech and their ending.

use std::collections::{HashMap, HashSet};

use parlour_words::store::PartOfSpeech;
use parlour_words::store::write::{Class, Entry};

use super::scowl::Word;
use super::sphinx::{BOUNDARY, Model};
use super::wordnet::WordNet;

/// Role 0 is the boundary of a phrase, and no word has it.
const ROLES: usize = 160;
const ROUNDS: usize = 4;
/// A word seen in fewer pairs than this is judged by its ending.
const FEWEST_PAIRS: usize = 12;
/// The rarest level of a word that says what role is usual for its ending.
const COMMON: u8 = 20;
/// An ending that fewer words share than this says nothing.
const FEWEST_ALIKE: usize = 30;
/// A word this many times rarer than another does not belong in its role.
const DWARFED: f64 = 5000.0;
/// Shares are raised to this power, or "you know" would get more roles than all the adjectives.
const DAMPING: f64 = 0.6;

type Table = Vec<[f64; ROLES]>;
type Ending = (bool, Option<PartOfSpeech>, String);

/// Gives each word of the list its role. Returns how many bits less likely than by chance it is
/// that one role follows another.
pub(super) fn assign(mut words: Vec<&mut Word>, model: &Model, wordnet: &WordNet) -> Table {
    words.retain(|(word, _)| word.is_listed());
    let entries = || words.iter().map(|(word, _)| word);
    let clustering = Clustering::new(model, entries());
    let of_token = without_strays(clustering.role.clone(), model);
    let learnt = |word: &Entry| {
        let token = model.token(&word.spelling)?;
        match word.class {
            // These are so common in speech that they would take roles from all other words.
            Class::Contraction => Some(clustering.best_role(&clustering.company(token))),
            _ => of_token[token],
        }
    };
    // The model takes a baker for Mr Baker, and has too little to say of rare words.
    let names = entries().filter(|word| word.class == Class::Name);
    let names = HashSet::<_>::from_iter(names.map(|name| name.spelling.to_lowercase()));
    let mut votes = HashMap::<_, [usize; ROLES]>::new();
    for (word, level) in &words {
        let is_common = *level <= COMMON && !names.contains(&word.spelling);
        if let Some(role) = learnt(word).filter(|_| is_common || word.class == Class::Name) {
            for ending in endings(word, wordnet) {
                votes.entry(ending).or_insert([0; ROLES])[role] += 1;
            }
        }
    }
    let guessed = |word: &Entry| {
        let mut polls = endings(word, wordnet).filter_map(|ending| votes.get(&ending));
        let poll = polls.find(|poll| poll.iter().sum::<usize>() >= FEWEST_ALIKE)?;
        (1..ROLES).max_by_key(|&role| poll[role])
    };
    for (word, _) in words {
        word.role = learnt(word).or_else(|| guessed(word)).unwrap_or(1) as u8;
    }
    links(model, &of_token)
}

/// Forgets the role of a word that is dwarfed in it, as "ley" is in the role of "and".
fn without_strays(mut of_token: Vec<Option<usize>>, model: &Model) -> Vec<Option<usize>> {
    let mut largest = [0.0_f64; ROLES];
    for (role, &share) in of_token.iter().zip(&model.shares) {
        if let &Some(role) = role {
            largest[role] = largest[role].max(share);
        }
    }
    for (role, &share) in of_token.iter_mut().zip(&model.shares) {
        role.take_if(|role| share * DWARFED < largest[*role]);
    }
    of_token
}

/// The last three letters, then two, one and none. Names and parts of speech are told apart.
fn endings(word: &Entry, wordnet: &WordNet) -> impl Iterator<Item = Ending> {
    let (spelling, is_name) = (&word.spelling, word.class == Class::Name);
    let part = wordnet.main_part(spelling);
    let starts = spelling.len().saturating_sub(3)..=spelling.len();
    starts.filter_map(move |start| Some((is_name, part, spelling.get(start..)?.to_owned())))
}

fn links(model: &Model, of_token: &[Option<usize>]) -> Table {
    let mut table = vec![[1e-12; ROLES]; ROLES];
    for &(tokens, share) in &model.pairs {
        if let [Some(first), Some(second)] = tokens.map(|token| of_token[token]) {
            table[first][second] += share;
        }
    }
    let (as_first, as_second) = margins(&table);
    let total: f64 = as_first.iter().sum();
    for (row, as_first) in table.iter_mut().zip(as_first) {
        for (cell, as_second) in row.iter_mut().zip(as_second) {
            *cell = (as_first * as_second / total / *cell).log2();
        }
    }
    table
}

fn margins(table: &Table) -> ([f64; ROLES], [f64; ROLES]) {
    (
        std::array::from_fn(|first| table[first].iter().sum()),
        std::array::from_fn(|second| table.iter().map(|row| row[second]).sum()),
    )
}

struct Clustering {
    role: Vec<Option<usize>>,
    after: Vec<Vec<(usize, f64)>>,
    before: Vec<Vec<(usize, f64)>>,
    /// The weight of each pair of roles.
    table: Table,
}

impl Clustering {
    /// Starts with the most frequent words in a role each, and all the others in the last.
    fn new<'a>(model: &Model, words: impl Iterator<Item = &'a Entry>) -> Self {
        let tokens = model.shares.len();
        let (mut after, mut before) = (vec![Vec::new(); tokens], vec![Vec::new(); tokens]);
        for &([first, second], share) in model.pairs.iter().filter(|([a, b], _)| a != b) {
            after[first].push((second, share.powf(DAMPING)));
            before[second].push((first, share.powf(DAMPING)));
        }
        let mut movers: Vec<_> = words
            .filter(|word| matches!(word.class, Class::Word | Class::Name))
            .filter_map(|word| model.token(&word.spelling))
            .filter(|&token| after[token].len() + before[token].len() >= FEWEST_PAIRS)
            .collect();
        movers.sort_by(|&a, &b| model.shares[b].total_cmp(&model.shares[a]).then(a.cmp(&b)));
        movers.dedup();
        let mut clustering = Self {
            role: vec![None; tokens],
            after,
            before,
            table: vec![[0.0; ROLES]; ROLES],
        };
        let roles = (0..).map(|rank| usize::min(rank, ROLES - 1));
        for (&token, role) in model.token(BOUNDARY).iter().chain(&movers).zip(roles) {
            clustering.shift(&clustering.company(token), role, 1.0);
            clustering.role[token] = Some(role);
        }
        for token in movers.repeat(ROUNDS) {
            clustering.reconsider(token);
        }
        clustering
    }

    fn reconsider(&mut self, token: usize) {
        let company = self.company(token);
        if let Some(role) = self.role[token] {
            self.shift(&company, role, -1.0);
        }
        let role = self.best_role(&company);
        self.shift(&company, role, 1.0);
        self.role[token] = Some(role);
    }

    fn company(&self, token: usize) -> Company {
        let by_role = |neighbours: &[(usize, f64)]| {
            let mut weights = [0.0; ROLES];
            for &(neighbour, weight) in neighbours {
                if let Some(role) = self.role[neighbour] {
                    weights[role] += weight;
                }
            }
            weights
        };
        Company {
            after: by_role(&self.after[token]),
            before: by_role(&self.before[token]),
        }
    }

    /// Adds a word's pairs to a role, or with a `sign` of −1 takes them away.
    fn shift(&mut self, company: &Company, role: usize, sign: f64) {
        for other in 0..ROLES {
            self.table[role][other] += sign * company.after[other];
            self.table[other][role] += sign * company.before[other];
        }
    }

    /// The log-likelihood is Σ x ln x over the table, less the same over its margins.
    fn best_role(&self, company: &Company) -> usize {
        let (as_first, as_second) = margins(&self.table);
        let (after, before) = (company.after.iter().sum(), company.before.iter().sum());
        let gain = |role: usize| {
            let cells = (0..ROLES).map(|other| {
                let (after, before) = (company.after[other], company.before[other]);
                if other == role {
                    return growth(self.table[role][role], after + before);
                }
                growth(self.table[role][other], after) + growth(self.table[other][role], before)
            });
            // The word's own pairs still count in the margins of its neighbours' roles.
            cells.sum::<f64>()
                - growth(as_first[role] + company.before[role], after)
                - growth(as_second[role] + company.after[role], before)
        };
        let gains = (1..ROLES).map(|role| (gain(role), role));
        let best = gains.max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(1, |(_, role)| role)
    }
}

/// The weight of each role among the words after a word, and among those before it.
struct Company {
    after: [f64; ROLES],
    before: [f64; ROLES],
}

/// How much x ln x grows when `more` is added to x.
fn growth(x: f64, more: f64) -> f64 {
    let x_ln_x = |x: f64| if x > 0.0 { x * x.ln() } else { 0.0 };
    if more == 0.0 {
        0.0
    } else {
        x_ln_x(x + more) - x_ln_x(x)
    }
}
