//! Plays Wordle against every common five-letter word, always with the first of the next guesses,
//! and prints how many guesses the games took.

use std::collections::BTreeMap;
use std::error::Error;

use parlour_words::{Alphabet, Filter, Guess, Lexicon, Vocabulary, Word, Wordle};

fn main() -> Result<(), Box<dyn Error>> {
    let lexicon = Lexicon::english(Alphabet::default())?;
    let game = Wordle::new(5, lexicon.alphabet())?;
    let common = game.answers(&lexicon, &Filter::default().vocabulary(Vocabulary::Common))?;
    for hard in [false, true] {
        let mut games = BTreeMap::new();
        let mut positions = vec![(game.clone(), Vec::from_iter(&common), 1)];
        while let Some((game, answers, turn)) = positions.pop() {
            let best = game.next_guesses(&lexicon, &Filter::default(), hard, 1)?;
            let guess = best[0].word();
            let mut by_colours = BTreeMap::<_, Vec<_>>::new();
            for answer in answers {
                by_colours
                    .entry(colours(guess, answer))
                    .or_default()
                    .push(answer);
            }
            if by_colours.remove("ggggg").is_some() {
                *games.entry(turn).or_insert(0) += 1;
            }
            for (colours, answers) in by_colours {
                let next = game
                    .clone()
                    .guess(&Guess::new(guess.spelling(), &colours)?)?;
                positions.push((next, answers, turn + 1));
            }
        }
        let guesses: usize = games.iter().map(|(turn, count)| turn * count).sum();
        let (words, mode) = (common.len(), if hard { "hard" } else { "usual" });
        let average = guesses as f64 / words as f64;
        println!(
            "{mode} mode: {average:.3} guesses on average for {words} words, by turn {games:?}"
        );
    }
    Ok(())
}

fn colours(guess: &Word, answer: &Word) -> String {
    let squares = Vec::from_iter(
        guess
            .letters()
            .zip(answer.letters())
            .map(|(a, b)| (a.0, b.0)),
    );
    let mut spare = Vec::from_iter(squares.iter().filter(|(a, b)| a != b).map(|&(_, b)| b));
    let colour = |(tried, hidden): (char, char)| match spare.iter().position(|&it| it == tried) {
        _ if tried == hidden => 'g',
        Some(copy) => {
            spare.swap_remove(copy);
            'y'
        }
        None => '.',
    };
    squares.into_iter().map(colour).collect()
}
