//! A user's text, made fit to be quoted in an error.

/// The start of `text`, with control characters escaped.
pub(crate) fn excerpt(text: &str) -> String {
    parlour_text::escaped(&parlour_text::excerpt(text)).into_owned()
}
