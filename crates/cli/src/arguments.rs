//! Reading the command line, and the kinds of value that several commands take.

use std::ffi::OsString;
use std::io::{self, Write};
use std::mem;
use std::time::Duration;

use clap::Parser;
use clap::builder::Styles;

use crate::outcome::Outcome;
use crate::output::{self, escaped};

/// Parses the command line, or ends the program with the help or a usage error.
pub(crate) fn parse<P: Parser>(arguments: Vec<OsString>) -> P {
    P::try_parse_from(&arguments).unwrap_or_else(|error| {
        let typed = arguments.iter().map(|argument| argument.to_string_lossy());
        let risky: Vec<_> = typed.filter(|text| escaped(text) != *text).collect();
        if !error.use_stderr() {
            std::process::exit(print_help(&error).code().into());
        }
        if risky.is_empty() {
            error.exit();
        }
        // clap echoes arguments as they came. Without its colours, every escape code is the user's.
        let error = error.with_cmd(&P::command().styles(Styles::plain()));
        let mut message = error.render().ansi().to_string();
        for text in risky {
            message = message.replace(&format!("'{text}'"), &format!("'{}'", escaped(&text)));
        }
        for line in message.lines() {
            let plain = anstream::adapter::strip_str(line).to_string();
            let _ = writeln!(io::stderr(), "{}", escaped(&plain));
        }
        std::process::exit(Outcome::Failed.code().into())
    })
}

/// The places of the arguments that are neither an option of every command nor its value.
pub(crate) fn unless_global(arguments: &[OsString]) -> impl Iterator<Item = usize> {
    const WITH_VALUE: [&str; 2] = ["--threads", "--encoding"];
    (1..arguments.len()).filter(|&at| {
        let flag = arguments[at].to_str().unwrap_or_default().split('=').next();
        let is_given = |option: &&str| flag == Some(*option) || arguments[at - 1] == *option;
        flag != Some("--json") && !WITH_VALUE.iter().any(is_given)
    })
}

/// Puts a space before each negative number given to `raindrops` or `factor`.
///
/// clap can be told to take `-5`, or to take `-5..5` and every option after it as well. With the
/// space, which the commands trim, it sees a plain value.
pub(crate) fn with_negatives_shielded(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let command = unless_global(&arguments).next();
    if let Some(at) =
        command.filter(|&at| arguments[at] == "raindrops" || arguments[at] == "factor")
    {
        for argument in &mut arguments[at..] {
            if matches!(
                argument.as_encoded_bytes(),
                [b'-', b'0'..=b'9' | b'.' | b'(', ..]
            ) {
                let negative = mem::replace(argument, " ".into());
                argument.push(negative);
            }
        }
    }
    arguments
}

/// Prints the help or the version. clap's own way out would hide a failed write.
fn print_help(help: &clap::Error) -> Outcome {
    match help.print().and_then(|()| io::stdout().flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            output::error(output::write_failure(cause));
            Outcome::Failed
        }
        _ => Outcome::Done,
    }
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

    #[test]
    fn only_these_two_commands_have_their_negatives_shielded() {
        let shielded =
            |line: &str| with_negatives_shielded(line.split('|').map(OsString::from).collect());
        assert_eq!(
            shielded("p|--encoding|latin1|raindrops|-5..5|--json")[4..],
            [" -5..5", "--json"]
        );
        assert_eq!(shielded("p|anagram|find|factor|-5")[4], "-5");
    }
}
