//! The text of a form's fields, as values. A field that is blank has none.

use std::str::FromStr;

use wasm_bindgen::JsError;

pub fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub fn parsed<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    filled(text).map(str::parse).transpose()
}

pub fn whole_number(label: &str, text: &str) -> Result<Option<usize>, JsError> {
    parsed(text).map_err(|_| JsError::new(&format!("{label} must be a small whole number")))
}

/// A form gives a ticked box as `on`, and leaves the others out.
pub fn is_ticked(label: &str, text: &str) -> Result<bool, JsError> {
    match text {
        "on" => Ok(true),
        "" => Ok(false),
        _ => Err(JsError::new(&format!("{label} must be on, or left out"))),
    }
}

pub fn tick(is_ticked: bool) -> String {
    if is_ticked { "on" } else { "" }.to_owned()
}

/// Gives a builder the value of a field, if it has one.
pub fn set<Builder, T>(
    builder: Builder,
    value: Option<T>,
    setter: fn(Builder, T) -> Builder,
) -> Builder {
    value.into_iter().fold(builder, setter)
}
