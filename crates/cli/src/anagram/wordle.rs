//! `parlour anagram wordle`: the words that fit some colours, or the best to try next.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use parlour_words::{NextGuess, Wordle};
use serde_json::json;

use super::options::ChoiceArgs;
use super::summary;
use crate::lines::{LINE_LIMIT, Lines};
use crate::outcome::Outcome;
use crate::output::{FAINT, Output, STRONG};
use crate::watch::Watch;

const EXAMPLES: &str = "\
Examples:
  parlour anagram wordle coast=..... wheel=..y..
  parlour anagram wordle coast wheel ⬛⬛⬛⬛⬛ ⬛⬛🟨⬛⬛
  parlour anagram wordle coast=.y..y --next
  parlour anagram wordle --next --length 6

No official list is built in, so the game may refuse a word that is offered here.";

const NEXT_GUESSES: usize = 10;
/// How many lines of standard input are read. No game has so many.
const MOST_LINES: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, arg_required_else_help = true)]
pub(super) struct Args {
    /// Each guess and its colours, as wheel=..y.g: g is green, y yellow and . grey. Pasted squares
    /// work too; - reads standard input
    #[arg(value_name = "GUESS=COLOURS")]
    guesses: Vec<String>,

    /// Print the best words to try next, in place of the possible answers
    #[arg(long)]
    next: bool,

    /// The same in hard mode, where a guess must use every green and yellow so far
    #[arg(long)]
    hard: bool,

    /// Print only the first N [default: all, but 10 next guesses]
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroUsize>,

    /// Print only how many possible answers there are
    #[arg(long, conflicts_with_all = ["next", "hard", "limit"])]
    count: bool,

    /// The number of letters in the answer [default: that of the guesses, or 5]
    #[arg(long, value_name = "N")]
    length: Option<usize>,

    #[command(flatten)]
    choice: ChoiceArgs,
}

impl Args {
    fn game(&self) -> anyhow::Result<Wordle> {
        let mut lines = self.guesses.clone();
        if lines == ["-"] {
            let mut typed = Lines::new(self.choice.stdin(), LINE_LIMIT);
            let typed = std::iter::from_fn(|| typed.next_text().transpose());
            lines = typed.take(MOST_LINES).collect::<io::Result<_>>()?;
            let fits = lines.len() < MOST_LINES;
            anyhow::ensure!(fits, "the input is over the limit of {MOST_LINES} lines");
        }
        let (guesses, alphabet) = (lines.join("\n"), self.choice.source.alphabet());
        Ok(Wordle::from_guesses(&guesses, self.length, alphabet)?)
    }
}

pub(super) fn run(args: Args, out: &mut Output) -> anyhow::Result<Outcome> {
    let (game, filter) = (args.game()?, args.choice.filter());
    let limit = args.limit.map(NonZeroUsize::get);
    let lexicon = |query| args.choice.lexicon(&query, &Watch::start(None));
    let is_any = if args.next || args.hard {
        let lexicon = lexicon(game.guesses_query(&filter))?;
        let limit = limit.unwrap_or(NEXT_GUESSES);
        let best = game.next_guesses(&lexicon, &filter, args.hard, limit)?;
        best.iter().try_for_each(|guess| print_next(guess, out))?;
        !best.is_empty()
    } else {
        let lexicon = lexicon(game.query(&filter))?;
        let answers = game.answers(&lexicon, &filter)?;
        if args.count {
            summary::print_count(answers.len(), out)?;
        }
        let shown = answers.iter().filter(|_| !args.count);
        for word in shown.take(limit.unwrap_or(usize::MAX)) {
            match out.is_json() {
                true => out.json_line(&json!({ "word": word.spelling() }))?,
                false => writeln!(out, "{}", word.spelling())?,
            }
        }
        !answers.is_empty()
    };
    if is_any {
        return Ok(Outcome::Done);
    }
    let advice = summary::advice(args.choice.looser());
    let note = format!("no word would give these colours. {advice}");
    Ok(out.conclude(Outcome::No, note)?)
}

fn print_next(guess: &NextGuess, out: &mut Output) -> io::Result<()> {
    let (word, bits, chance) = (guess.word().spelling(), guess.bits(), guess.chance());
    if out.is_json() {
        return out.json_line(guess);
    }
    if !out.is_terminal() {
        return writeln!(out, "{word}");
    }
    let odds = match chance {
        0.0 => "cannot be the answer".into(),
        ..0.01 => "may be the answer".into(),
        _ => format!("about {:.0}% likely to be the answer", 100.0 * chance),
    };
    writeln!(
        out,
        "{STRONG}{word}{STRONG:#}  {bits:.2} bits  {FAINT}{odds}{FAINT:#}"
    )
}
