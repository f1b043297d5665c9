//! The letters that each device makes of its operands.

use parlour_words::meaning::homophones;

use super::features::{Add, ClueFeature as F};
use super::grammar::Operand;
use super::parse::Device;
use super::piece::Piece;
use super::question::Question;

pub(super) fn apply(
    question: &Question,
    device: Device,
    a: &Piece,
    b: Option<&Piece>,
) -> Vec<String> {
    let letters = Vec::from_iter(a.letters.chars());
    let (count, other) = (letters.len(), b.map_or("", |b| &b.letters));
    let text = |letters: &[char]| String::from_iter(letters);
    let each_word = |pick: fn(&[char]) -> Vec<char>| {
        let words = question
            .words
            .of(a.span)
            .iter()
            .filter(|word| !word.is_clitic);
        let picked = words.flat_map(|word| pick(&Vec::from_iter(word.letters.chars())));
        vec![picked.collect()]
    };
    let middle = (count - 1) / 2..count / 2 + 1;
    match device {
        Device::FirstLetters => each_word(|word| word[..1].to_vec()),
        Device::LastLetters => each_word(|word| word[word.len() - 1..].to_vec()),
        Device::MiddleLetters if count > 2 && a.span.len() == 1 => vec![text(&letters[middle])],
        Device::OuterLetters if count > 2 && a.span.len() <= 2 => {
            each_word(|word| vec![word[0], word[word.len() - 1]])
        }
        Device::AlternateLetters if count > 2 && a.span.len() <= 4 => {
            let from = |start| letters[start..].iter().step_by(2).collect();
            vec![from(0), from(1)]
        }
        Device::Half if count > 3 && count % 2 == 0 => {
            letters.chunks(count / 2).map(text).collect()
        }
        Device::Beheading if count > 1 => vec![text(&letters[1..])],
        Device::Curtailment if count > 1 => vec![text(&letters[..count - 1])],
        Device::Trimming if count > 2 => vec![text(&letters[1..count - 1])],
        Device::Gutting if count > 2 => {
            vec![text(&letters[..middle.start]) + &text(&letters[middle.end..])]
        }
        Device::Homophone => homophones(question.lexicon, &a.letters),
        Device::Deletion => deletions(a, other),
        Device::Charade => vec![a.letters.clone() + other],
        Device::Anagram if count > 2 => vec![a.letters.clone()],
        Device::Reversal if !letters.iter().eq(letters.iter().rev()) => {
            vec![letters.iter().rev().collect()]
        }
        Device::Hidden => hidden(question, a, &letters),
        _ => Vec::new(),
    }
}

/// A whole answer, which takes some of the first word and of the last, and not all of both.
fn hidden(Question { words, field, .. }: &Question, run: &Piece, letters: &[char]) -> Vec<String> {
    let length = |at: usize| words.all[at].letters.chars().count();
    let text = run.parts.first().map_or(run.span, |text| text.span);
    let mut edges = [length(text.start), length(text.end - 1)];
    if run.device == Device::Reversal {
        edges.reverse();
    }
    let cuts = (0..edges[0]).flat_map(|front| (0..edges[1]).map(move |back| (front, back)));
    let found = cuts.filter_map(|(front, back)| {
        let kept = letters.get(front..letters.len() - back)?;
        (front + back > 0 && field.lengths().contains(&kept.len())).then(|| kept.iter().collect())
    });
    found.collect()
}

fn deletions(whole: &Piece, gone: &str) -> Vec<String> {
    let without = |at: usize| [&whole.letters[..at], &whole.letters[at + gone.len()..]].concat();
    if !whole.is(Operand::Mixture) {
        let places = whole.letters.match_indices(gone);
        return places.map(|(at, _)| without(at)).collect();
    }
    let take = |mut left: String, letter| {
        left.remove(left.find(letter)?);
        Some(left)
    };
    Vec::from_iter(gone.chars().try_fold(whole.letters.clone(), take))
}

/// The features that depend on what a device works on.
pub(super) fn describe(device: Device, a: &Piece, letters: &str, add: Add) {
    let (length, words) = (letters.chars().count() as f32, a.span.len() as f32);
    match device {
        Device::Anagram => {
            add(F::ShuffledLetters, length);
            add(F::ShortAnagram, (length <= 4.0).into());
            add(F::FodderWords, words - 1.0);
        }
        Device::Charade => add(F::FodderParts, 1.0),
        Device::Hidden => {
            add(F::HiddenLetters, length);
            add(F::HiddenInOneWord, (words == 1.0).into());
            let is_at_edge = a.letters.starts_with(letters) || a.letters.ends_with(letters);
            add(F::HiddenAtEdge, is_at_edge.into());
        }
        Device::FirstLetters | Device::LastLetters | Device::OuterLetters => {
            add(F::PickedWords, words - 1.0);
        }
        Device::Beheading | Device::Curtailment | Device::Trimming | Device::Deletion => {
            add(F::CutFromText, a.is(Operand::Text).into());
            let is_plural = a.letters.strip_suffix('s') == Some(letters);
            add(F::CutsAnS, is_plural.into());
            add(F::CutsFromTiny, (length < 2.0).into());
        }
        _ => {}
    }
}

/// Setters shuffle their fodder well, so that few runs of three letters are left.
pub(super) fn describe_shuffle(fodder: &str, letters: &str, add: Add) {
    let fodder = Vec::from_iter(fodder.chars());
    let runs = fodder.windows(3).map(String::from_iter);
    let kept = runs.filter(|run| letters.contains(run)).count();
    add(F::UnshuffledRuns, kept as f32);
}
