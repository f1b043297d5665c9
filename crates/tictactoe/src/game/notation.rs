//! A whole game as a line of text, of which a list of moves is the simplest case.

use super::{Game, Node, ROOT, Tree};
use crate::{Mark, Status};

impl Game {
    /// All of the game but its rules and players, as text that [`play_moves`](Self::play_moves) reads.
    /// For a game with nothing but moves, that is their list: `h8,i9,j10`.
    ///
    /// | Text | Meaning |
    /// |---|---|
    /// | `x:h8i9,o:a1,turn:o` | a set-up, and the side to move |
    /// | `i9,(g9,g8)` | a variation, in place of the step before it |
    /// | `{Too slow.}` | a comment on the step before it, with `\}`, `\\` and `\n` as escapes |
    /// | `^` | the main line ends here, and what follows was only tried |
    /// | `*` | the current place, if that is not the end of the main line |
    /// | `~` | the way that redo takes, if that is into a variation |
    /// | `1-0`, `0-1`, `1/2-1/2` | a result that is not on the board, for the side that started |
    pub fn notation(&self) -> String {
        let (tree, end) = (self.tree(), self.tree.end(self.furthest));
        let mut writer = Writer::new(tree, ',');
        writer.current = Some(self.current).filter(|&node| node != tree.main_end());
        writer.furthest = Some(end).filter(|&node| node != tree.end(self.current));
        if let Some(setup) = self.setup() {
            for mark in [Mark::X, Mark::O] {
                let cells: String = setup.cells_of(mark).map(|cell| cell.to_string()).collect();
                if !cells.is_empty() {
                    writer.word(&format!("{}:{cells}", mark.name()));
                }
            }
            writer.word(&format!("turn:{}", setup.turn().name()));
        }
        writer.line(ROOT);
        let mut results = results(self.first).into_iter();
        if let Some((word, _)) = results.find(|&(_, status)| self.verdict == Some(status)) {
            writer.word(word);
        }
        writer.text
    }
}

pub(super) fn results(first: Mark) -> [(&'static str, Status); 3] {
    [
        ("1-0", Status::Won(first)),
        ("0-1", Status::Won(first.other())),
        ("1/2-1/2", Status::Draw),
    ]
}

pub(crate) struct Writer<'a> {
    tree: &'a Tree,
    gap: char,
    current: Option<Node>,
    furthest: Option<Node>,
    text: String,
}

impl<'a> Writer<'a> {
    /// A variation, from the node that starts it.
    pub(crate) fn variation(tree: &Tree, node: Node) -> String {
        let mut writer = Writer::new(tree, ' ');
        writer.line(node);
        writer.text
    }

    fn new(tree: &'a Tree, gap: char) -> Self {
        Self {
            tree,
            gap,
            current: None,
            furthest: None,
            text: String::new(),
        }
    }

    fn line(&mut self, mut node: Node) {
        self.node(node);
        while let [main, branches @ ..] = self.tree.children(node) {
            self.node(*main);
            for &branch in branches {
                self.word("(");
                self.line(branch);
                self.text.push(')');
            }
            node = *main;
        }
    }

    fn node(&mut self, node: Node) {
        if node != ROOT {
            self.word(&self.tree.step(node).to_string());
        }
        let comment = self.tree.comment(node).replace('\\', r"\\");
        if !comment.is_empty() {
            let comment = comment.replace('}', r"\}").replace('\n', r"\n");
            self.word(&format!("{{{comment}}}"));
        }
        if self.tree.stops_at(node) {
            self.word("^");
        }
        for (marked, sign) in [(self.current, "*"), (self.furthest, "~")] {
            if marked == Some(node) {
                self.word(sign);
            }
        }
    }

    fn word(&mut self, word: &str) {
        if !self.text.is_empty() && !self.text.ends_with('(') {
            self.text.push(self.gap);
        }
        self.text.push_str(word);
    }
}
