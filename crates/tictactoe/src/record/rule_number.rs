//! Gomocup's number for a rule, which its protocol and SGF files both use.

use crate::Rules;

const EXACT: u64 = 1;
const RENJU: u64 = 4;
const CARO: u64 = 8;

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

impl Rules {
    /// These rules with `exact`, `renju` and `caro` set from a Gomocup rule number: a sum of
    /// 1 (exact), 4 (renju) and 8 (caro). `None` if there is no such game.
    pub fn with_gomocup_rule(self, rule: u64) -> Option<Self> {
        let plain = self.renju(false).caro(false).exact(false);
        match rule & !EXACT {
            0 | CARO => Some(plain.exact(rule & EXACT != 0).caro(rule & CARO != 0)),
            // Renju says for itself whose lines are exact, so managers may or may not set that bit.
            RENJU if !self.is_misere() => Some(plain.renju(true)),
            _ => None,
        }
    }

    /// The number that [`with_gomocup_rule`](Self::with_gomocup_rule) takes for these rules.
    pub fn gomocup_rule(self) -> u64 {
        let bit = |is_set, bit| if is_set { bit } else { 0 };
        bit(self.is_exact(), EXACT) | bit(self.is_renju(), RENJU) | bit(self.is_caro(), CARO)
    }
}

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
