//! Adding one list to another.

use rustc_hash::FxHashMap;

use super::{Builder, Lexicon, LexiconError, Traits};

impl Lexicon {
    /// This lexicon with the entries and definitions of `other` too, each ranked as in its own list.
    /// The alphabet, the notes and the report stay this one's.
    ///
    /// ```
    /// use parlour_words::{Alphabet, Lexicon};
    ///
    /// let list = |text| Lexicon::from_list(text, Alphabet::default());
    /// let lexicon = list("dirty\nroom")?.with_list(list("red herring")?)?;
    /// assert!(lexicon.contains("room") && lexicon.contains("Red Herring"));
    /// # Ok::<(), parlour_words::LexiconError>(())
    /// ```
    pub fn with_list(self, other: Self) -> Result<Self, LexiconError> {
        let roles = self.roles_for(&other);
        let mut builder = Builder::extending(self);
        for (index, entry) in other.entries().enumerate() {
            let role = roles.get(index).copied().unwrap_or(0);
            if builder.push(
                entry.spelling(),
                Traits {
                    role,
                    ..entry.traits()
                },
            )? && let Some(definition) = other.definitions.of(index)
            {
                let record = builder.lexicon.size() - 1;
                builder.lexicon.definitions.push(record, definition);
            }
        }
        builder.lexicon.dictionaries.extend(other.dictionaries);
        Ok(builder.lexicon)
    }

    /// For each entry of `other`, the role of the same letters here, or else the commonest role.
    /// It is empty if this lexicon has no roles.
    fn roles_for(&self, other: &Self) -> Vec<u8> {
        if !self.has_built_in() {
            return Vec::new();
        }
        let mut known = FxHashMap::from_iter(other.entries().map(|entry| (entry.letters(), None)));
        let mut tally = [0_usize; 256];
        for entry in self.entries() {
            let role = entry.traits().role;
            tally[usize::from(role)] += 1;
            if let Some(known) = known.get_mut(entry.letters()) {
                known.get_or_insert(role);
            }
        }
        let commonest = (0..=u8::MAX).max_by_key(|&role| tally[usize::from(role)]);
        let roles = other
            .entries()
            .map(|entry| known[entry.letters()].or(commonest));
        roles.flatten().collect()
    }
}
