//! The forms that a word or phrase may take.
//!
//! The rules give too many, such as "sheeps", so a form counts only if a word list has it.

use parlour_words::store::{Inflection, PartOfSpeech as Part};

use super::wordnet::WordNet;

/// In a noun phrase, the word before one of these takes the plural: mothers-in-law.
const AFTER_THE_HEAD: [&str; 11] = [
    "of", "in", "at", "on", "to", "for", "by", "de", "up", "with", "royal",
];

/// The forms of a lemma. `is_word` says which single words exist.
pub(super) fn forms(
    lemma: &str,
    part: Part,
    wordnet: &WordNet,
    is_word: impl Fn(&str) -> bool,
) -> Vec<(String, Inflection)> {
    let words = Vec::from_iter(lemma.split([' ', '-']));
    let last = words.len() - 1;
    let is_head = |&at: &usize| {
        AFTER_THE_HEAD.contains(&words[at + 1]) && (at + 1 < last || words[at].ends_with("er"))
    };
    let head = match part {
        _ if last == 0 => 0,
        Part::Noun => (0..last).find(is_head).unwrap_or(last),
        Part::Verb if lemma.contains(' ') => 0,
        Part::Verb => last,
        Part::Adjective | Part::Adverb => return Vec::new(),
    };
    let start: usize = words[..head].iter().map(|word| word.len() + 1).sum();
    let (before, after) = (&lemma[..start], &lemma[start + words[head].len()..]);
    let forms = word_forms(words[head], part, wordnet).into_iter();
    forms
        .filter(|form| form != words[head] && is_word(form))
        .map(|form| (format!("{before}{form}{after}"), inflection(&form, part)))
        .collect()
}

/// WordNet does not say which form an irregular one is, but its ending does.
fn inflection(form: &str, part: Part) -> Inflection {
    match part {
        Part::Noun => Inflection::Plural,
        Part::Verb if form.ends_with("ing") => Inflection::Ing,
        Part::Verb if form.ends_with('s') && form != "was" || ["am", "are"].contains(&form) => {
            Inflection::ThirdPerson
        }
        Part::Verb => Inflection::Past,
        _ if form.ends_with("st") => Inflection::Superlative,
        _ => Inflection::Comparative,
    }
}

fn word_forms(word: &str, part: Part, wordnet: &WordNet) -> Vec<String> {
    let irregular = |lemma: &str| {
        let forms = wordnet.irregular.get(&(part, lemma.to_owned()));
        forms.cloned().unwrap_or_default()
    };
    let own = irregular(word);
    let endings: &[_] = match part {
        _ if word.len() < 2 => &[],
        Part::Noun => &["s"],
        Part::Verb => &["s", "ed", "ing"],
        Part::Adjective => &["er", "est"],
        Part::Adverb => &[],
    };
    // "hoped" and "hoping" belong to "hope", since "hop" has forms of its own.
    let is_taken = |ending: &str| {
        let is_alike = |form: &String| form.ends_with("ing") == (ending == "ing");
        ending != "s" && own.iter().any(is_alike) && wordnet.has(&format!("{word}e"), part)
    };
    let regular = endings
        .iter()
        .filter(|ending| !is_taken(ending))
        .flat_map(|ending| with_ending(word, ending))
        // WordNet lists "seed" as a form of itself, to say that it is not one of "see".
        .filter(|form| !irregular(form).contains(form));
    let men = word.strip_suffix("man").filter(|_| part == Part::Noun);
    let regular = Vec::from_iter(regular.chain(men.map(|stem| format!("{stem}men"))));
    [own, regular].concat()
}

fn with_ending(word: &str, ending: &str) -> Vec<String> {
    let is_vowel = |c| "aeiou".contains(c);
    let without_y = word.strip_suffix('y').filter(|it| !it.ends_with(is_vowel));
    let hisses = word.ends_with(['s', 'x', 'z']) || word.ends_with("ch") || word.ends_with("sh");
    let stems = match (ending, without_y, word.strip_suffix('e')) {
        ("s", Some(stem), _) => vec![format!("{stem}ie")],
        ("s", ..) if hisses => vec![format!("{word}e")],
        ("s", ..) if word.ends_with('o') => vec![word.to_owned(), format!("{word}e")],
        ("s", ..) => vec![word.to_owned()],
        ("ing", _, Some(stem)) => vec![stem.to_owned(), word.to_owned()],
        ("ing", ..) | (_, None, None) => vec![word.to_owned()],
        (_, Some(stem), _) => vec![format!("{stem}i")],
        (_, _, Some(stem)) => vec![stem.to_owned()],
    };
    stems.into_iter().map(|stem| stem + ending).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_word_of_a_phrase_is_inflected() {
        let wordnet = WordNet {
            irregular: [((Part::Verb, "take".into()), vec!["took".into()])].into(),
            ..WordNet::default()
        };
        let words = "herrings mothers laws ices iced icing took takes ladies passers boxes";
        let is_word = |form: &str| words.split(' ').any(|word| word == form);
        for (lemma, part, expected) in [
            ("red herring", Part::Noun, "red herrings"),
            ("mother-in-law", Part::Noun, "mothers-in-law"),
            ("passer-by", Part::Noun, "passers-by"),
            ("tea lady", Part::Noun, "tea ladies"),
            ("box", Part::Noun, "boxes"),
            ("ice over", Part::Verb, "ices over, iced over, icing over"),
            ("take off", Part::Verb, "took off, takes off"),
            ("sheep", Part::Noun, ""),
        ] {
            let forms = forms(lemma, part, &wordnet, is_word).into_iter();
            let forms = Vec::from_iter(forms.map(|(form, _)| form));
            assert_eq!(forms.join(", "), expected);
        }
    }
}
