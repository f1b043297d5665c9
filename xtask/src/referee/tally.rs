//! The score of a match, and what it says about the difference in strength.

use std::fmt;
use std::time::Duration;

use super::brain::Fault;
use super::game::Record;

/// The standard errors on either side of a mean that hold 95% of a normal distribution.
const CONFIDENCE: f64 = 1.96;

/// How often the sequential test may err, either way.
const SPRT_ERROR: f64 = 0.05;

/// Results so far, from the first engine's side.
#[derive(Default)]
pub(super) struct Tally {
    /// How many openings gave it 0, ½, 1, 1½ and 2 points. The two games of an opening are not
    /// independent, so the error is worked out from these pairs.
    pairs: [u32; 5],
    /// The winner of each game of this run, and the loser's fault.
    games: Vec<(Option<usize>, Option<Fault>)>,
    slowest: [Duration; 2],
}

impl Tally {
    pub(super) fn carrying(pairs: [u32; 5]) -> Self {
        Self {
            pairs,
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, pair: &[Record; 2]) {
        let half_points = |record: &Record| record.winner.map_or(1, |winner| 2 - 2 * winner);
        self.pairs[pair.iter().map(half_points).sum::<usize>()] += 1;
        for record in pair {
            self.games.push((record.winner, record.fault));
            self.slowest = [0, 1].map(|engine| self.slowest[engine].max(record.slowest[engine]));
        }
    }

    fn pair_count(&self) -> f64 {
        self.pairs.iter().copied().map(f64::from).sum()
    }

    /// The mean over all pairs of some function of a pair's score, which runs from 0 to 1.
    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        let term = |(halves, count)| of(f64::from(halves) / 4.0) * f64::from(count);
        (0..5u8).zip(self.pairs).map(term).sum::<f64>() / self.pair_count()
    }

    /// Points, games and the percentage, such as `7.5/10 (75.0%)`.
    pub(super) fn standing(&self) -> String {
        let (score, games) = (self.mean(|score| score), 2.0 * self.pair_count());
        format!("{:.1}/{games} ({:.1}%)", score * games, 100.0 * score)
    }

    /// The log-likelihood ratio of an Elo difference of `high` against one of `low`, by the normal
    /// approximation (GSPRT). A pair of each extreme is supposed, so that a few like results, which
    /// have no variance, do not settle it.
    pub(super) fn log_likelihood_ratio(&self, [low, high]: [f64; 2]) -> f64 {
        let mut pairs = self.pairs;
        (pairs[0], pairs[4]) = (pairs[0] + 1, pairs[4] + 1);
        let padded = Self::carrying(pairs);
        let mean = padded.mean(|score| score);
        let variance = padded.mean(|score| (score - mean).powi(2));
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        padded.pair_count() * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether the sequential test accepts the higher Elo difference, once it has decided.
    pub(super) fn verdict(&self, bounds: [f64; 2]) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(bounds);
        (ratio.abs() >= ((1.0 - SPRT_ERROR) / SPRT_ERROR).ln()).then_some(ratio > 0.0)
    }

    /// The Elo difference and the ends of its 95% interval.
    ///
    /// This is Wilson's interval, which stays honest when one side wins nearly everything, for the
    /// number of single games that would have the variance seen in the pairs.
    fn elo(&self) -> [f64; 3] {
        let score = self.mean(|score| score);
        let variance = self.mean(|pair| (pair - score).powi(2));
        let most = score * (1.0 - score);
        let trials = self.pair_count() * if variance > 0.0 { most / variance } else { 1.0 };
        let pull = CONFIDENCE.powi(2) / trials;
        let margin = (pull * most + pull * pull / 4.0).sqrt();
        let [low, high] =
            [-margin, margin].map(|margin| (score + pull / 2.0 + margin) / (1.0 + pull));
        [score, low, high].map(|score| match score {
            ..1e-9 => f64::NEG_INFINITY,
            0.999_999_999.. => f64::INFINITY,
            _ => 400.0 * (score / (1.0 - score)).log10(),
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [elo, low, high] = self.elo();
        let pairs = self.pairs.map(|count| count.to_string()).join(",");
        writeln!(f, "Score: {}", self.standing())?;
        let interval = format!("95% interval {low:+.0} to {high:+.0}");
        writeln!(f, "Elo difference: {elo:+.0} ({interval})")?;
        writeln!(f, "Pairs worth 0, ½, 1, 1½, 2 points: {pairs}")?;
        let games = |winner| self.games.iter().filter(move |game| game.0 == winner);
        let [won, drawn, lost] = [Some(0), None, Some(1)].map(|winner| games(winner).count());
        writeln!(f, "In this run: {won} won, {drawn} drawn, {lost} lost")?;
        for (engine, name) in ["First", "Second"].into_iter().enumerate() {
            let losses = |fault| {
                games(Some(1 - engine))
                    .filter(|it| it.1 == Some(fault))
                    .count()
            };
            let [late, illegal, crashes] = [Fault::Late, Fault::Illegal, Fault::Crash].map(losses);
            let slowest = self.slowest[engine].as_millis();
            writeln!(
                f,
                "{name} engine: {late} losses on time, {illegal} illegal moves, {crashes} crashes; slowest move {slowest} ms"
            )?;
        }
        Ok(())
    }
}
