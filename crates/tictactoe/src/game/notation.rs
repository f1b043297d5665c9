//! A whole game as a line of text, of which a list of moves is the simplest case.

use super::state::Game;
use super::tree::{Node, ROOT, Tree};
use crate::{mark::Mark, position::Status};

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
        let (tree, end) = (&self.tree, self.tree.end(self.furthest));
        let mut signs = Vec::new();
        signs.extend((self.current != tree.main_end()).then_some((self.current, "*")));
        signs.extend((end != tree.end(self.current)).then_some((end, "~")));
        let mut words = self.setup_words();
        words.extend(line(tree, ROOT, ",", &signs));
        let mut results = results(self.first()).into_iter();
        let result = results.find(|&(_, status)| self.verdict == Some(status));
        words.extend(result.map(|(word, _)| word.to_owned()));
        words.join(",")
    }

    /// The part of the [notation](Self::notation) that gives any set-up, and the steps so far.
    pub fn line_notation(&self) -> String {
        let mut words = self.setup_words();
        words.extend(self.steps.iter().map(ToString::to_string));
        words.join(",")
    }

    fn setup_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        if let Some(setup) = self.setup() {
            for mark in [Mark::X, Mark::O] {
                let cells: String = setup.cells_of(mark).map(|cell| cell.to_string()).collect();
                words.extend((!cells.is_empty()).then(|| format!("{}:{cells}", mark.name())));
            }
            words.push(format!("turn:{}", setup.turn().name()));
        }
        words
    }
}

pub(super) fn results(first: Mark) -> [(&'static str, Status); 3] {
    [
        ("1-0", Status::Won(first)),
        ("0-1", Status::Won(first.other())),
        ("1/2-1/2", Status::Draw),
    ]
}

/// The words for a node and all that follows it. A variation is one word, with `gap` between its own.
pub(crate) fn line(tree: &Tree, mut node: Node, gap: &str, signs: &[(Node, &str)]) -> Vec<String> {
    let mut words = node_words(tree, node, signs);
    while let [main, branches @ ..] = tree.children(node) {
        let variation = |&branch| format!("({})", line(tree, branch, gap, signs).join(gap));
        words.extend(node_words(tree, *main, signs));
        words.extend(branches.iter().map(variation));
        node = *main;
    }
    words
}

fn node_words(tree: &Tree, node: Node, signs: &[(Node, &str)]) -> Vec<String> {
    let mut words = Vec::from_iter((node != ROOT).then(|| tree.step(node).to_string()));
    let comment = tree.comment(node).replace('\\', r"\\");
    let comment = comment.replace('}', r"\}").replace('\n', r"\n");
    words.extend((!comment.is_empty()).then(|| format!("{{{comment}}}")));
    words.extend(tree.stops_at(node).then(|| "^".to_owned()));
    let signs = signs.iter().filter(|&&(marked, _)| marked == node);
    words.extend(signs.map(|&(_, sign)| sign.to_owned()));
    words
}
