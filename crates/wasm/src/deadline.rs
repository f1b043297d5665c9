//! Time limits, by the browser's clock.

use std::ops::ControlFlow;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// A watch, for any library's kind of progress, that says stop so many seconds from now.
pub(crate) fn after<Progress>(seconds: f64) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    let end = milliseconds() + 1000.0 * seconds;
    move |_| {
        if milliseconds() < end {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}
