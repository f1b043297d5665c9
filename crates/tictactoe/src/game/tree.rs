//! Steps and comments as a tree. It knows no rules.

use std::iter;

use parlour_text::escaped;

use crate::opening::Step;

/// A place in a [`Tree`]: the start, or the position after a step.
pub(crate) type Node = usize;

pub(crate) const ROOT: Node = 0;

/// The first child of every node carries its line on, unless the main line stops there.
/// No two children have the same step.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// A deleted node stays here, with nothing leading to it.
    entries: Vec<Entry>,
    /// Where the main line ends, if other lines go on from there.
    stop: Option<Node>,
}

#[derive(Clone, Debug)]
struct Entry {
    parent: Node,
    step: Step,
    children: Vec<Node>,
    comment: String,
}

impl Default for Tree {
    fn default() -> Self {
        let mut tree = Self {
            entries: Vec::new(),
            stop: None,
        };
        tree.push(ROOT, Step::Pass);
        tree
    }
}

impl Tree {
    /// How many steps have been added.
    pub(crate) fn size(&self) -> usize {
        self.entries.len() - 1
    }

    /// The step that leads to a node other than the root.
    pub(crate) fn step(&self, node: Node) -> Step {
        self.entries[node].step
    }

    pub(crate) fn parent(&self, node: Node) -> Node {
        self.entries[node].parent
    }

    pub(crate) fn children(&self, node: Node) -> &[Node] {
        &self.entries[node].children
    }

    pub(crate) fn child(&self, node: Node, step: Step) -> Option<Node> {
        let mut children = self.children(node).iter().copied();
        children.find(|&child| self.step(child) == step)
    }

    pub(crate) fn comment(&self, node: Node) -> &str {
        &self.entries[node].comment
    }

    /// The nodes that lead from the root to this one, without the root.
    pub(crate) fn path(&self, node: Node) -> Vec<Node> {
        let mut path: Vec<_> = self.ancestors(node).collect();
        path.reverse();
        path
    }

    /// Where these steps lead from the root, as far as the tree has them.
    pub(crate) fn follow(&self, steps: impl IntoIterator<Item = Step>) -> Node {
        let down = |node, step| self.child(node, step).ok_or(node);
        let end = steps.into_iter().try_fold(ROOT, down);
        end.unwrap_or_else(|last| last)
    }

    /// The node and those above it, without the root.
    pub(crate) fn ancestors(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(Some(node), |&node| Some(self.parent(node))).take_while(|&up| up != ROOT)
    }

    /// Where the line through this node ends, if it takes the first child every time.
    pub(crate) fn end(&self, mut node: Node) -> Node {
        while let Some(&first) = self.children(node).first() {
            node = first;
        }
        node
    }

    pub(crate) fn main_end(&self) -> Node {
        self.stop.unwrap_or_else(|| self.end(ROOT))
    }

    /// Whether the main line ends here, though the node has children.
    pub(crate) fn stops_at(&self, node: Node) -> bool {
        self.stop == Some(node) && !self.children(node).is_empty()
    }

    /// Ends the main line at one of its nodes. Whatever follows that is a variation.
    pub(crate) const fn stop_at(&mut self, node: Node) {
        self.stop = Some(node);
    }

    /// Whether a node other than the root starts a variation.
    pub(crate) fn is_branch(&self, node: Node) -> bool {
        let parent = self.parent(node);
        self.children(parent)[0] != node || self.stop == Some(parent)
    }

    /// Every node with its depth, each before its children, from the root on.
    pub(crate) fn preorder(&self) -> impl Iterator<Item = (usize, Node)> {
        let mut stack = vec![(0, ROOT)];
        iter::from_fn(move || {
            let (depth, node) = stack.pop()?;
            let children = self.children(node).iter().rev();
            stack.extend(children.map(|&child| (depth + 1, child)));
            Some((depth, node))
        })
    }

    /// The child with this step, which is added as the last if there is none.
    pub(crate) fn add(&mut self, node: Node, step: Step) -> Node {
        self.child(node, step).unwrap_or_else(|| {
            let child = self.push(node, step);
            self.entries[node].children.push(child);
            child
        })
    }

    /// Adds lines to a node's comment. Control characters are spelled out, so that it is safe to show.
    pub(crate) fn add_comment(&mut self, node: Node, text: &str) {
        let comment = &mut self.entries[node].comment;
        for line in text.trim().lines() {
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.push_str(&escaped(line.replace('\t', " ").trim_end()));
        }
    }

    pub(crate) fn clear_comment(&mut self, node: Node) {
        self.entries[node].comment.clear();
    }

    /// Puts a node of a variation on the main line, with what follows it.
    pub(crate) fn promote(&mut self, node: Node) {
        self.stop = None;
        for node in self.path(node) {
            self.siblings(node).sort_by_key(|&other| other != node);
        }
    }

    pub(crate) fn remove(&mut self, node: Node) {
        self.siblings(node).retain(|&other| other != node);
        let is_left =
            |&stop: &Node| self.stops_at(stop) && self.ancestors(stop).all(|up| up != node);
        self.stop = self.stop.filter(is_left);
    }

    fn siblings(&mut self, node: Node) -> &mut Vec<Node> {
        let parent = self.parent(node);
        &mut self.entries[parent].children
    }

    fn push(&mut self, parent: Node, step: Step) -> Node {
        self.entries.push(Entry {
            parent,
            step,
            children: Vec::new(),
            comment: String::new(),
        });
        self.size()
    }

    fn contents(&self) -> impl Iterator<Item = impl PartialEq> {
        let held = |node| (self.step(node), self.comment(node), self.stops_at(node));
        self.preorder()
            .map(move |(depth, node)| (depth, held(node)))
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.contents().eq(other.contents())
    }
}

impl Eq for Tree {}
