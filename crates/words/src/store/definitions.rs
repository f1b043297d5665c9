//! The definitions that a user's list gives.

use std::ops::Range;

use parlour_text::is_control;

#[derive(Default)]
pub(crate) struct Definitions {
    text: String,
    /// The index of each record that has one, in order, and its place in the text.
    places: Vec<(usize, Range<usize>)>,
}

impl Definitions {
    /// Keeps a definition as one line that is safe to print. Records must come in their order.
    pub(crate) fn push(&mut self, record: usize, definition: &str) {
        let start = self.text.len();
        for part in definition
            .split(is_control)
            .map(str::trim)
            .filter(|part| !part.is_empty())
        {
            if self.text.len() > start {
                self.text.push(' ');
            }
            self.text.push_str(part);
        }
        if self.text.len() > start {
            self.places.push((record, start..self.text.len()));
        }
    }

    pub(crate) fn of(&self, record: usize) -> Option<&str> {
        let at = self
            .places
            .binary_search_by_key(&record, |(record, _)| *record)
            .ok()?;
        Some(&self.text[self.places[at].1.clone()])
    }

    pub(crate) fn len(&self) -> usize {
        self.places.len()
    }
}
