//! The names that other programs give the rules, and Gomocup's number for each.

use crate::rules::Variant;

const EXACT: u64 = Variant::Exact as u64;
const RENJU: u64 = Variant::Renju as u64;
const CARO: u64 = Variant::Caro as u64;

/// What other programs call the rules. The first of these that a name holds decides.
const NAMES: [(&str, u64); 12] = [
    ("renju", RENJU),
    ("rif", RENJU),
    ("sakata", RENJU),
    ("soosyrv", RENJU),
    ("taraguchi", RENJU),
    ("tarannikov", RENJU),
    ("yamaguchi", RENJU),
    ("caro", CARO),
    ("standard", EXACT),
    ("exact", EXACT),
    ("free", 0),
    ("fastgame", 0),
];

/// The number of the rule that a name such as `Free Renju` or `Standard1` speaks of.
pub(super) fn named(name: &str) -> Option<u64> {
    let name = name.to_ascii_lowercase();
    let rule = NAMES.iter().find(|(word, _)| name.contains(word));
    rule.map(|&(_, number)| number)
}

/// The same for one of Gomocup's leagues, whose caro is exact.
pub(super) fn of_league(name: &str) -> Option<u64> {
    named(name).map(|rule| if rule == CARO { CARO | EXACT } else { rule })
}
