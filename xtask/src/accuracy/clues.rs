//! How often the clue solver is right, and whether its confidences are true.

use std::collections::BTreeMap;
use std::path::Path;

use parlour_anagram::Alphabet;

use crate::published::{self, Given, Row, percent};

/// The lower ends of the bands of confidence.
const BANDS: [f64; 6] = [0.0, 0.1, 0.3, 0.5, 0.7, 0.9];

/// How one clue went.
#[derive(Clone, Copy)]
struct Mark {
    /// That of the right answer.
    rank: Option<usize>,
    /// That of the first answer.
    confidence: f64,
    /// Whether that has the definition that the blogger marked.
    is_defined: bool,
}

/// It measures the even rows.
pub(super) fn report(file: &Path) -> anyhow::Result<()> {
    let (lexicon, weights) = (published::lexicon()?, published::weights()?);
    let [_, rows] = published::halves(file)?;
    let letters = |text: &str| Alphabet::default().letters(text);
    let mark = |row: &Row, given| {
        let lesson = row.solve(given, &lexicon, &weights)?;
        let definition = (lesson.best.as_ref()).and_then(|best| best.definition.as_deref());
        Some(Mark {
            rank: lesson.rank,
            is_defined: definition.map(letters) == Some(letters(&row.definition)),
            confidence: lesson.best.map_or(0.0, |best| best.confidence),
        })
    };
    let marks = |given, step| {
        let rows = rows.iter().step_by(step);
        Vec::from_iter(rows.filter_map(|row| mark(row, given)))
    };
    println!(
        "| Clues | Number | Right answer first | In the first ten | Answered | Of those, right |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let (whole, crossed) = (marks(Given::Clue, 1), marks(Given::Crossed, 1));
    print_row("Every kind", &whole);
    let mut devices = BTreeMap::<_, Vec<_>>::new();
    for (row, &mark) in rows.iter().zip(&whole) {
        devices.entry(device(row)).or_default().push(mark);
    }
    for (name, marks) in devices {
        print_row(name, &marks);
    }
    print_row("Every kind, given every other letter", &crossed);
    print_row("The definition alone", &marks(Given::Definition, 5));
    print_row("A plain anagram's fodder alone", &marks(Given::Fodder, 1));
    print_calibration("Given every other letter", &crossed);
    print_calibration("The clue alone", &whole);
    let right = || whole.iter().filter(|mark| mark.rank == Some(0));
    let defined = right().filter(|mark| mark.is_defined);
    let defined = percent(defined.count(), right().count());
    println!("\nOf the right answers, {defined} come with just the blogger's definition.");
    Ok(())
}

/// The first that applies, by the signs that bloggers use.
fn device(row: &Row) -> &'static str {
    let wordplay = row.wordplay.to_lowercase();
    let clue = Alphabet::default().letters(&row.clue);
    let says = |signs: &[&str]| signs.iter().any(|sign| wordplay.contains(sign));
    let devices = [
        (says(&["double def"]), "Double definitions"),
        (says(&["cryptic def"]), "Cryptic definitions"),
        (row.fodder().is_some(), "Anagrams, plain"),
        (says(&["*"]), "Anagrams with other wordplay"),
        (clue.contains(&row.answer), "Hidden words"),
        (says(&["sounds like", "homophone", "\"", "“"]), "Homophones"),
        (says(&["<"]), "Reversals"),
        (says(&["["]), "Deletions and picked letters"),
    ];
    let first = devices.into_iter().find(|&(applies, _)| applies);
    first.map_or("Charades and containers", |(_, name)| name)
}

fn within(marks: &[Mark], most: usize) -> String {
    let ranks = marks.iter().filter_map(|mark| mark.rank);
    percent(ranks.filter(|&rank| rank < most).count(), marks.len())
}

fn print_row(name: &str, marks: &[Mark]) {
    let sure = Vec::from_iter(marks.iter().copied().filter(|mark| mark.confidence >= 0.5));
    let (count, answered) = (marks.len(), percent(sure.len(), marks.len()));
    let [first, ten, right] = [within(marks, 1), within(marks, 10), within(&sure, 1)];
    println!("| {name} | {count} | {first} | {ten} | {answered} | {right} |");
}

fn print_calibration(name: &str, marks: &[Mark]) {
    println!("\n| {name}: confidence from | Clues | Mean confidence | Right |\n|---|--:|--:|--:|");
    let band = |mark: &Mark| BANDS.partition_point(|&low| low <= mark.confidence) - 1;
    for (index, low) in BANDS.iter().enumerate() {
        let own = Vec::from_iter(marks.iter().copied().filter(|mark| band(mark) == index));
        let mean = 100.0 * own.iter().map(|mark| mark.confidence).sum::<f64>() / own.len() as f64;
        let (count, right) = (own.len(), within(&own, 1));
        println!("| {low} | {count} | {mean:.1}% | {right} |");
    }
}
