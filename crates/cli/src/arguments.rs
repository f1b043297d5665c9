//! Reading the command line, and the kinds of value that several commands take.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use clap::Parser;
use clap::builder::Styles;

use crate::outcome::Outcome;
use crate::output::escaped;

/// Parses the command line, or ends the program with the help or a usage error.
pub(crate) fn parse<P: Parser>(arguments: Vec<OsString>) -> P {
    P::try_parse_from(&arguments).unwrap_or_else(|error| {
        let typed = arguments.iter().map(|argument| argument.to_string_lossy());
        let risky: Vec<_> = typed.filter(|text| escaped(text) != *text).collect();
        if risky.is_empty() || !error.use_stderr() {
            error.exit();
        }
        // clap echoes arguments as they came. Without its colours, every escape code is the user's.
        let error = error.with_cmd(&P::command().styles(Styles::plain()));
        let mut message = error.render().ansi().to_string();
        for text in risky {
            message = message.replace(&format!("'{text}'"), &format!("'{}'", escaped(&text)));
        }
        for line in message.lines() {
            let _ = writeln!(io::stderr(), "{}", escaped(&without_styles(line)));
        }
        std::process::exit(Outcome::Failed.code().into())
    })
}

fn without_styles(line: &str) -> String {
    anstream::adapter::strip_str(line).to_string()
}

/// The value of a `--time` option.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 && seconds.is_finite() => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds that is not negative, such as 10 or 0.5"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_may_have_a_fraction_or_be_huge() {
        assert_eq!(seconds("0.25"), Ok(Duration::from_millis(250)));
        assert_eq!(seconds("1e300"), Ok(Duration::MAX));
    }

    #[test]
    fn seconds_must_be_a_number_from_zero_up() {
        for text in ["-1", "nan", "inf", "soon", ""] {
            assert!(seconds(text).is_err(), "{text}");
        }
    }
}
