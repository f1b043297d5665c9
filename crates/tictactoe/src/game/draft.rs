//! Steps as a text or a file gives them, and playing them into a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::error::{MovesError, StepError};
use super::state::Game;
use super::tree::{Node, ROOT, Tree};
use crate::opening::{Opening, Step};
use crate::{cell::Cell, mark::Mark, position::Status, rules::Rules, setup::Setup};

/// The most steps that a record or a list of moves may hold, in all its lines together.
pub(crate) const MAX_STEPS: usize = 1_000_000;

/// What has been read, before any rule is applied to it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub(crate) tree: Tree,
    /// A set-up: its marks, and the side to move.
    pub(crate) marks: BTreeMap<Cell, Mark>,
    pub(crate) to_move: Option<Mark>,
    /// Where the game stands, if not at the end of the main line, and where redo would lead.
    pub(crate) current: Option<Node>,
    pub(crate) furthest: Option<Node>,
    pub(crate) verdict: Option<Status>,
}

/// A step of a draft that the rules refuse.
pub(crate) struct Refusal<'a> {
    pub(crate) error: &'a MovesError,
    pub(crate) is_on_main_line: bool,
    pub(crate) is_last: bool,
}

impl Draft {
    pub(crate) fn add(&mut self, node: Node, step: Step) -> Result<Node, MovesError> {
        let child = self.tree.add(node, step);
        if self.tree.size() > MAX_STEPS {
            return Err(MovesError::TooMany);
        }
        Ok(child)
    }

    /// Adds the cell with this name to the set-up, which must not have it yet.
    pub(crate) fn put(&mut self, name: &str, mark: Mark, rules: Rules) -> Result<(), MovesError> {
        match rules.parse_cell(name) {
            Ok(cell) if self.marks.insert(cell, mark).is_none() => Ok(()),
            _ => Err(MovesError::MisplacedSetup),
        }
    }
}

impl Game {
    /// Plays every line of a draft from the current position. A refused step is an error, unless
    /// `may_cut` agrees to leave it out with all that follows it.
    pub(crate) fn graft(
        &mut self,
        draft: &Draft,
        mut may_cut: impl FnMut(Refusal) -> bool,
    ) -> Result<(), MovesError> {
        self.set_up(draft)?;
        let (tree, earlier) = (&draft.tree, self.moves.len());
        let (is_in_play, main_end) = (self.is_in_play(), tree.main_end());
        let is_at_end = self.current == self.tree.main_end();
        // Our node for each of the draft's. One that is cut gets that of the last step before it.
        let mut ours = vec![self.current; tree.size() + 1];
        let mut is_cut = vec![false; tree.size() + 1];
        let mut is_on_main_line = true;
        for (_, node) in tree.preorder() {
            let parent = tree.parent(node);
            (ours[node], is_cut[node]) = (ours[parent], is_cut[parent]);
            if node != ROOT && !is_cut[node] {
                if self.current != ours[parent] {
                    self.visit(ours[parent]);
                }
                let ply = self.moves.len() - earlier + 1;
                if let Err(error) = self.take(tree.step(node)) {
                    let error = match error {
                        StepError::Move(error) => MovesError::Refused(ply, error),
                        StepError::NotOffered(step) => MovesError::NotOffered(ply, step),
                    };
                    is_cut[node] = may_cut(Refusal {
                        error: &error,
                        is_on_main_line,
                        is_last: tree.children(node).is_empty(),
                    });
                    if !is_cut[node] {
                        return Err(error);
                    }
                }
                ours[node] = self.current;
            }
            if !tree.comment(node).is_empty() {
                Arc::make_mut(&mut self.tree).add_comment(ours[node], tree.comment(node));
            }
            is_on_main_line &= node != main_end;
        }
        self.visit(ours[main_end]);
        if is_in_play {
            self.make_main(is_at_end);
        }
        if is_in_play && (main_end != ROOT || draft.verdict.is_some()) {
            self.verdict = draft.verdict.filter(|_| self.result().is_none());
        }
        self.furthest = ours[draft.furthest.or(draft.current).unwrap_or(main_end)];
        self.visit(ours[draft.current.unwrap_or(main_end)]);
        Ok(())
    }

    fn set_up(&mut self, draft: &Draft) -> Result<(), MovesError> {
        let is_new = self.terms.opening == Opening::Free && self.tree.children(ROOT).is_empty();
        let to_move = match draft.to_move {
            None if draft.marks.is_empty() => return Ok(()),
            Some(to_move) if is_new && self.setup().is_none() => to_move,
            _ => return Err(MovesError::MisplacedSetup),
        };
        let mut setup = Setup::new(self.rules().size());
        for (&cell, &mark) in &draft.marks {
            let placed = setup.put(cell, mark);
            placed.map_err(|_| MovesError::MisplacedSetup)?;
        }
        let game = self.clone().with_setup(&setup, to_move);
        *self = game.map_err(MovesError::Setup)?;
        Ok(())
    }
}
