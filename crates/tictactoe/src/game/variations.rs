//! Moving about a game's tree, and editing it.

use std::sync::Arc;

use super::state::Game;
use super::tree::{Node, ROOT};
use crate::{opening::Step, position::Status};

/// One step of a game's current line, as a list of moves shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The step.
    pub step: Step,
    /// Its number, from 1, if it is a move.
    pub ply: Option<usize>,
    /// The steps that other lines take in its place, going round from it.
    pub others: Vec<Step>,
}

impl Game {
    /// The same game, standing at the end of its main line.
    #[must_use]
    pub fn main_line(&self) -> Self {
        let mut main = self.clone();
        main.visit(self.tree.main_end());
        main
    }

    /// The same game, standing at the end of the current line.
    #[must_use]
    pub fn whole_line(&self) -> Self {
        let mut line = self.clone();
        line.go_to_ply(usize::MAX);
        line
    }

    /// The game that was played: the whole main line once that is finished, and until then the game
    /// as it stands.
    #[must_use]
    pub fn as_played(&self) -> Self {
        match self.outcome() {
            Some(_) => self.main_line(),
            None => self.clone(),
        }
    }

    /// How the main line ended, on the board or by what its record says; `None` if it is in play.
    pub fn outcome(&self) -> Option<Status> {
        match self.main_line().position.status() {
            Status::ToMove(_) => self.verdict,
            status => Some(status),
        }
    }

    /// Whether the current position is on the main line.
    pub fn is_on_main_line(&self) -> bool {
        self.departure().is_none()
    }

    /// The steps that are known to follow the current position. The first is the main one.
    pub fn branches(&self) -> Vec<Step> {
        let children = self.tree.children(self.current);
        children.iter().map(|&node| self.tree.step(node)).collect()
    }

    /// The current line to its end: the [steps so far](Self::steps), and then those that redo would take.
    pub fn entries(&self) -> Vec<Entry> {
        let (tree, mut plies) = (&self.tree, 0);
        let entry = |&node: &Node| {
            let siblings = tree.children(tree.parent(node)).iter().cycle();
            let onward = siblings.skip_while(|&&other| other != node).skip(1);
            let others = onward.take_while(|&&other| other != node);
            let is_move = tree.step(node).cell().is_some();
            plies += usize::from(is_move);
            Entry {
                step: tree.step(node),
                ply: is_move.then_some(plies),
                others: others.map(|&other| tree.step(other)).collect(),
            }
        };
        self.line()[1..].iter().map(entry).collect()
    }

    /// Every step of every line, with the number of steps before it and its comment. A step comes
    /// before those that follow it, and the main one before its variations.
    pub fn outline(&self) -> impl Iterator<Item = (usize, Step, &str)> {
        let nodes = self.tree.preorder().skip(1);
        nodes.map(|(depth, node)| (depth - 1, self.tree.step(node), self.tree.comment(node)))
    }

    /// Goes to where these steps lead from the start, or as far along them as the game has a line.
    pub fn go_to(&mut self, steps: &[Step]) {
        self.visit(self.tree.follow(steps.iter().copied()));
    }

    /// Goes back or forward along the current line until so many moves are made, or to its end.
    pub fn go_to_ply(&mut self, plies: usize) {
        let line = self.line();
        let moves = line[1..].iter().copied();
        let mut moves = moves.filter(|&node| self.tree.step(node).cell().is_some());
        let before = moves.nth(plies).map(|next| self.tree.parent(next));
        self.visit(before.unwrap_or(line[line.len() - 1]));
    }

    /// Goes back to where the current line left the main line. False if it is on that already.
    pub fn go_to_main_line(&mut self) -> bool {
        let Some(branch) = self.departure() else {
            return false;
        };
        self.furthest = self.tree.parent(branch);
        self.visit(self.furthest);
        true
    }

    /// Makes the current line the main line, and the old one a variation. False if it is that already.
    pub fn promote(&mut self) -> bool {
        let is_variation = !self.is_on_main_line();
        if is_variation {
            Arc::make_mut(&mut self.tree).promote(self.current);
            self.verdict = None;
        }
        is_variation
    }

    /// Deletes the last step and all that follows it, and goes back by that step. False at the start.
    pub fn delete(&mut self) -> bool {
        if self.current == ROOT {
            return false;
        }
        let is_main = self.is_on_main_line();
        Arc::make_mut(&mut self.tree).remove(self.current);
        self.furthest = self.tree.parent(self.current);
        self.visit(self.furthest);
        if is_main {
            self.verdict = None;
            self.make_main(true);
        }
        true
    }

    /// The comment on the last step or, at the start, on the game. It may be empty, or have several lines.
    pub fn comment(&self) -> &str {
        self.tree.comment(self.current)
    }

    /// Replaces the [comment](Self::comment). Control characters are spelled out, so it is safe to show.
    pub fn set_comment(&mut self, comment: &str) {
        let tree = Arc::make_mut(&mut self.tree);
        tree.clear_comment(self.current);
        tree.add_comment(self.current, comment);
    }

    /// The root, and the nodes of the current line to its end.
    pub(super) fn line(&self) -> Vec<Node> {
        let end = self.tree.end(self.furthest);
        [vec![ROOT], self.tree.path(end)].concat()
    }

    /// The first node of the current line that is off the main line.
    fn departure(&self) -> Option<Node> {
        let nodes = self.tree.ancestors(self.current);
        nodes.filter(|&node| self.tree.is_branch(node)).last()
    }
}
