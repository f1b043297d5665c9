//! The large-prime variations, as a graph (Lenstra and Manasse).
//!
//! Each relation is an edge between its two large primes, with 1 for any that it lacks. Round a
//! cycle every large prime comes twice, so the product has only the base left to make square.

use std::collections::{HashMap, HashSet};

use super::relation::Relation;
use crate::progress::{Budget, Stopped};

#[derive(Clone, Default)]
pub(super) struct Graph {
    pub(super) relations: Vec<Relation>,
    /// The two vertices of each relation.
    edges: Vec<[u32; 2]>,
    vertices: HashMap<u32, u32>,
    /// A union–find forest, which counts the cycles as they close.
    leaders: Vec<u32>,
    /// The low word of each y. Two families can find the same relation.
    seen: HashSet<u64>,
    /// How many independent cycles there are. A relation with no large prime is one by itself.
    pub(super) cycle_count: usize,
}

/// How a breadth-first search reached a vertex.
#[derive(Clone, Copy, Default)]
struct Visit {
    depth: u32,
    edge: Option<u32>,
}

impl Graph {
    pub(super) fn add(&mut self, mut relation: Relation) {
        if !self.seen.insert(&relation.y & u64::MAX) {
            return;
        }
        // So that the same relations, once stored and read, make the same matrix.
        relation.rest.sort_unstable();
        let edge = relation.rest.map(|prime| self.vertex(prime));
        let [a, b] = edge.map(|vertex| self.leader(vertex));
        self.leaders[a.max(b) as usize] = a.min(b);
        self.cycle_count += usize::from(a == b);
        self.edges.push(edge);
        self.relations.push(relation);
    }

    fn vertex(&mut self, prime: u32) -> u32 {
        *self.vertices.entry(prime).or_insert_with(|| {
            self.leaders.push(self.leaders.len() as u32);
            self.leaders.len() as u32 - 1
        })
    }

    fn leader(&mut self, mut vertex: u32) -> u32 {
        loop {
            let above = self.leaders[vertex as usize];
            if above == vertex {
                return vertex;
            }
            self.leaders[vertex as usize] = self.leaders[above as usize];
            vertex = above;
        }
    }

    /// The relations of each cycle: one for each edge outside a breadth-first spanning forest,
    /// which keeps them short.
    pub(super) fn cycles(&self, budget: &mut Budget) -> Result<Vec<Vec<u32>>, Stopped> {
        let visits = self.spanning_forest(budget)?;
        let mut cycles = Vec::with_capacity(self.cycle_count);
        for (edge, ends) in (0..).zip(&self.edges) {
            budget.tick()?;
            if ends
                .iter()
                .any(|&end| visits[end as usize].edge == Some(edge))
            {
                continue;
            }
            let mut cycle = vec![edge];
            let [mut a, mut b] = *ends;
            while a != b {
                if visits[a as usize].depth < visits[b as usize].depth {
                    (a, b) = (b, a);
                }
                let up = visits[a as usize].edge.expect("only a root has no edge");
                cycle.push(up);
                a = self.across(up, a);
            }
            cycles.push(cycle);
        }
        Ok(cycles)
    }

    fn spanning_forest(&self, budget: &mut Budget) -> Result<Vec<Visit>, Stopped> {
        // The edges at each vertex, as linked lists of the places 2 × edge + side.
        let mut first = vec![None; self.leaders.len()];
        let mut next = Vec::with_capacity(2 * self.edges.len());
        for (place, &vertex) in (0u32..).zip(self.edges.as_flattened()) {
            budget.tick()?;
            next.push(first[vertex as usize].replace(place));
        }
        let mut visits = vec![None; self.leaders.len()];
        let mut queue = std::collections::VecDeque::new();
        let one = self.vertices.get(&1).copied();
        for root in one.into_iter().chain(0..self.leaders.len() as u32) {
            queue.push_back((root, Visit::default()));
            while let Some((vertex, visit)) = queue.pop_front() {
                budget.tick()?;
                if visits[vertex as usize].is_some() {
                    continue;
                }
                visits[vertex as usize] = Some(visit);
                let places =
                    std::iter::successors(first[vertex as usize], |&place| next[place as usize]);
                queue.extend(places.map(|place| {
                    let onward = Visit {
                        depth: visit.depth + 1,
                        edge: Some(place / 2),
                    };
                    (self.across(place / 2, vertex), onward)
                }));
            }
        }
        Ok(visits.into_iter().flatten().collect())
    }

    /// The other end of an edge.
    fn across(&self, edge: u32, vertex: u32) -> u32 {
        let [a, b] = self.edges[edge as usize];
        a ^ b ^ vertex
    }
}
