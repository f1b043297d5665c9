//! Time limits by the browser's clock, and reports of progress to the page.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the worker started.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: JsValue);
}

/// The time since a reading of [`now`].
pub fn since(start: f64) -> Duration {
    Duration::from_micros((1000.0 * (now() - start)) as u64)
}

/// A watch, for any library's kind of progress, that says stop so many seconds from now.
pub fn deadline<Progress>(seconds: f64) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    let end = now() + 1000.0 * seconds;
    move |_| {
        if now() < end {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

/// Sends the page something to show while the job goes on.
pub fn report(progress: impl Serialize) {
    #[derive(Serialize)]
    struct Message<T> {
        progress: T,
    }
    if let Ok(message) = serde_wasm_bindgen::to_value(&Message { progress }) {
        post_message(message);
    }
}
