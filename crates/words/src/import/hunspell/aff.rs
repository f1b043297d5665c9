//! The `.aff` file: how flags are written, and the rules that they stand for.

use std::borrow::Cow;

use parlour_text::Encoding;
use rustc_hash::{FxHashMap, FxHashSet};

use super::conversions::Conversions;
use super::file::{File, lines};
use super::rule::{Flag, Flags, Rule, condition};
use crate::list::error::Fault;

#[derive(Clone, Copy, Default)]
enum FlagType {
    #[default]
    Byte,
    /// `FLAG long`: two bytes.
    Long,
    /// `FLAG num`: decimal numbers between commas.
    Number,
    /// `FLAG UTF-8`: one character.
    Character,
}

#[derive(Default)]
pub(super) struct Affixes {
    pub(super) prefixes: Vec<Rule>,
    pub(super) suffixes: Vec<Rule>,
    /// `FULLSTRIP`: whether a rule may strip a whole stem.
    pub(super) strips_whole: bool,
    pub(super) conversions: Conversions,
    /// `IGNORE`: characters that are dropped from stems and affixes.
    ignored: String,
    /// `WORDCHARS`: the signs and digits that a word may have.
    word_signs: Option<String>,
    encoding: Encoding,
    flag_type: FlagType,
    /// `AF`: the sets of flags that are written as their number, counted from 1.
    aliases: Vec<Vec<Flag>>,
    forbidden: Option<Flag>,
    needs_affix: Option<Flag>,
    only_in_compound: Option<Flag>,
    circumfix: Option<Flag>,
    /// `NOSUGGEST`, `SUBSTANDARD` and `WARN`.
    doubtful: Vec<Flag>,
}

fn fields(line: &[u8]) -> Vec<&[u8]> {
    let fields = line.split(|byte| matches!(byte, b' ' | b'\t'));
    fields.filter(|field| !field.is_empty()).take(5).collect()
}

/// The value of the first line that opens with `name`.
pub(super) fn setting<'a>(aff: &'a [u8], name: &str) -> Option<&'a [u8]> {
    let lines = lines(aff).filter(|line| line.starts_with(name.as_bytes()));
    lines.map(fields).find_map(|fields| match fields[..] {
        [key, value, ..] if key == name.as_bytes() => Some(value),
        _ => None,
    })
}

impl Affixes {
    /// Lines that make no sense are passed over, as Hunspell does.
    pub(super) fn parse(file: &File) -> Result<Self, Fault> {
        let (aff, encoding) = (&*file.bytes, file.encoding);
        let mut affixes = Self {
            encoding,
            flag_type: match setting(aff, "FLAG") {
                Some(b"long") => FlagType::Long,
                Some(b"num") => FlagType::Number,
                Some(b"UTF-8") => FlagType::Character,
                _ => FlagType::Byte,
            },
            ..Self::default()
        };
        let is_rule =
            |line: &&[u8]| matches!(line.trim_ascii_start(), [b'P' | b'S', b'F', b'X', ..]);
        let settings = lines(aff).filter(|line| !is_rule(line) && !line.starts_with(b"AM"));
        settings.for_each(|line| affixes.read_setting(&fields(line)));
        // Whether each class may be crossed with affixes of the other kind, and how many of its
        // rules are still to come. A rule such as `SFX A Y 0 Y` looks just like a header.
        let mut classes = FxHashMap::<_, (bool, u32)>::default();
        for line in lines(aff).filter(is_rule) {
            let [kind, flag, strip, add, ref rest @ ..] = fields(line)[..] else {
                continue;
            };
            let class = classes.get_mut(&(kind, flag));
            match (class, strip, number(add)) {
                (None | Some((_, 0)), b"Y" | b"N", Some(count @ 1..)) => {
                    classes.insert((kind, flag), (strip == b"Y", count));
                }
                (Some((crosses, left)), ..) => {
                    *left = left.saturating_sub(1);
                    let (add, next) =
                        add.split_at(add.iter().take_while(|&&it| it != b'/').count());
                    let text = |bytes: &[u8]| {
                        let text = file.text(if bytes == b"0" { b"" } else { bytes }, line);
                        text.map(|text| affixes.without_ignored(text).into())
                    };
                    let written = rest.first().copied().unwrap_or_default();
                    let Some(flag) = affixes.flag(flag) else {
                        continue;
                    };
                    let rule = Rule {
                        flag,
                        crosses: *crosses,
                        strip: text(strip)?,
                        add: text(add)?,
                        condition: condition(&encoding.decode_lossy(written).0),
                        next: affixes.flags(next.get(1..).unwrap_or_default()),
                    };
                    match kind {
                        // Such a rule makes no word by itself.
                        _ if rule.next.is_forbidden || rule.next.is_only_in_compound => {}
                        b"PFX" => affixes.prefixes.push(rule),
                        _ => affixes.suffixes.push(rule),
                    }
                }
                (None, ..) => {}
            }
        }
        affixes.drop_elisions();
        Ok(affixes)
    }

    /// Drops the prefixes that open with a word of its own, such as the `l'` of `l'eau`. That is
    /// known by some prefix that is nothing else, so Breton's `c'h` stays.
    fn drop_elisions(&mut self) {
        let elided = |rule: &Rule| {
            let (word, rest) = rule.add.split_once(['\'', '’'])?;
            let is_bare = rest.to_lowercase() == rule.strip.to_lowercase();
            Some((word.to_lowercase(), is_bare))
        };
        let elisions = self.prefixes.iter().filter_map(elided);
        let bare = FxHashSet::from_iter(elisions.filter(|&(_, is_bare)| is_bare));
        let stays =
            |rule: &Rule| elided(rule).is_none_or(|(word, _)| !bare.contains(&(word, true)));
        self.prefixes.retain(stays);
    }

    fn read_setting(&mut self, fields: &[&[u8]]) {
        match *fields {
            [b"FULLSTRIP", ..] => self.strips_whole = true,
            [b"FORBIDDENWORD", flag, ..] => self.forbidden = self.flag(flag),
            [b"NEEDAFFIX" | b"PSEUDOROOT", flag, ..] => self.needs_affix = self.flag(flag),
            [b"ONLYINCOMPOUND", flag, ..] => self.only_in_compound = self.flag(flag),
            [b"CIRCUMFIX", flag, ..] => self.circumfix = self.flag(flag),
            [b"NOSUGGEST" | b"SUBSTANDARD" | b"WARN", flag, ..] => {
                self.doubtful.extend(self.flag(flag))
            }
            [b"WORDCHARS", signs, ..] => {
                self.word_signs = Some(self.text(signs).replace('’', "’'"))
            }
            [b"IGNORE", characters, ..] => self.ignored = self.text(characters).into(),
            [b"OCONV", from, to, ..] if to != b"#" => {
                let (from, to) = (self.text(from).into(), self.text(to).into());
                self.conversions.insert(from, to);
            }
            // The first of these gives their number, and so fills the place of alias 0.
            [b"AF", flags, ..] => self.aliases.push(self.spelt_out(flags)),
            [b"AF"] => self.aliases.push(Vec::new()),
            _ => {}
        }
    }

    /// The flags after a slash, which may be the number of an alias.
    pub(super) fn flags(&self, written: &[u8]) -> Flags {
        let mut all = match self.aliases.len() {
            0 => self.spelt_out(written),
            _ => {
                let alias = number(written).and_then(|alias| self.aliases.get(alias as usize));
                alias.cloned().unwrap_or_default()
            }
        };
        all.sort_unstable();
        all.dedup();
        let has = |flag: Option<Flag>| flag.is_some_and(|flag| all.contains(&flag));
        Flags {
            is_forbidden: has(self.forbidden),
            needs_affix: has(self.needs_affix),
            is_only_in_compound: has(self.only_in_compound),
            is_circumfix: has(self.circumfix),
            is_doubtful: self.doubtful.iter().any(|flag| all.contains(flag)),
            all,
        }
    }

    fn flag(&self, written: &[u8]) -> Option<Flag> {
        self.spelt_out(written).first().copied()
    }

    fn spelt_out(&self, written: &[u8]) -> Vec<Flag> {
        let long = |&pair: &[u8; 2]| Flag::from(u16::from_be_bytes(pair));
        let (text, numbers) = (String::from_utf8_lossy, written.split(|&byte| byte == b','));
        match self.flag_type {
            FlagType::Byte => written.iter().map(|&byte| byte.into()).collect(),
            FlagType::Long => written.as_chunks().0.iter().map(long).collect(),
            FlagType::Number => numbers.filter_map(number).collect(),
            FlagType::Character => text(written).chars().map(Flag::from).collect(),
        }
    }

    fn text<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.without_ignored(self.encoding.decode_lossy(bytes).0)
    }

    pub(super) fn without_ignored<'a>(&self, mut text: Cow<'a, str>) -> Cow<'a, str> {
        if !self.ignored.is_empty() && text.contains(|c| self.ignored.contains(c)) {
            text.to_mut().retain(|c| !self.ignored.contains(c));
        }
        text
    }

    /// Whether a form can be a word of a text: it is not the part of a compound that a hyphen at
    /// either end marks, and has no sign at which Hunspell would cut it in two.
    pub(super) fn stands_alone(&self, form: &str) -> bool {
        let is_sign = |c: char| {
            c.is_ascii_punctuation() && c != '-' || matches!(c, '0'..='9' | '²' | '³' | '₀'..='₉')
        };
        let has_only = |signs: &String| form.chars().all(|c| !is_sign(c) || signs.contains(c));
        !form.starts_with('-')
            && !form.ends_with('-')
            && self.word_signs.as_ref().is_none_or(has_only)
    }
}

fn number(digits: &[u8]) -> Option<u32> {
    str::from_utf8(digits).ok()?.parse().ok()
}
