//! Numbers as people write them.

use std::ops::ControlFlow;

use dashu_int::UBig;
use parlour_factor::NotationErrorKind::{self, *};
use parlour_factor::{Natural, NaturalError, Notation, Progress};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn go(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn read(text: &str, notation: Notation) -> Result<String, NotationErrorKind> {
    let (is_negative, digits) = notation
        .read(text, 5_000, go)
        .map_err(|error| error.kind())?;
    Ok(format!("{}{digits}", if is_negative { "-" } else { "" }))
}

fn value(text: &str) -> Result<String, NotationErrorKind> {
    read(text, Notation::Expressions)
}

#[test]
fn expressions_have_the_usual_values() {
    for (text, expected) in [
        ("2^67-1", "147573952589676412927"),
        (" 2 ** 11 − 1 ", "2047"),
        ("2^3^2", "512"),
        ("(2^3)^2", "64"),
        ("-2^2", "-4"),
        ("(-2)^3", "-8"),
        ("2+3*4", "14"),
        ("10-3-2", "5"),
        ("100/10/5", "2"),
        ("6×-7÷2", "-21"),
        ("5!+1", "121"),
        ("2^3!", "64"),
        ("3!^2", "36"),
        ("(3!)!", "720"),
        ("0!+0#+1#", "3"),
        ("12#", "2310"),
        ("13#", "30030"),
        ("0xFF", "255"),
        ("0X1e+1", "31"),
        ("0xdead_beef", "3735928559"),
        ("1e6", "1000000"),
        ("1.5E+3-1", "1499"),
        ("2500e-2", "25"),
        ("1_000*007", "7000"),
        ("0^0", "1"),
        ("(-1)^(9^99)+0^(9^99)+1^-5", "0"),
        ("10000!/9999!", "10000"),
    ] {
        assert_eq!(value(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn numbers_are_read_as_people_copy_them() {
    for (text, expected) in [
        ("2⁶¹−1", "2305843009213693951"),
        ("2³·3²⋅5", "360"),
        ("2⁽⁵⁻²⁾", "8"),
        ("2^32–1", "4294967295"),
        (r"2^{3+1} \cdot 3 \times 5", "240"),
        ("M31", "2147483647"),
        ("M₇*M_{3}+M_2^2", "898"),
        ("12\\\n34\\\r\n56", "123456"),
        ("12\u{a0}345\u{202f}678", "12345678"),
    ] {
        assert_eq!(value(text).as_deref(), Ok(expected), "{text}");
    }
    assert_eq!(read("12\\ 34", Notation::Field).as_deref(), Ok("1234"));
    assert_eq!(value("12\\34"), Err(Malformed));
    for text in ["12\u{a0}34", "1234\u{a0}567", "1\u{a0}23\u{a0}456"] {
        assert_eq!(read(text, Notation::Groups), Err(Separator), "{text}");
    }
}

#[test]
fn functions_have_their_values() {
    for (text, expected) in [
        ("fermat(0)*Fermat (5)", "12884901891"),
        ("nextprime(-5)*nextprime(7)", "22"),
        ("prevprime(3)*prevprime(11)", "14"),
        ("nextprime(2^64)-prevprime(2^64)", "72"),
        ("gcd(-12, 18)+gcd(0,0)+gcd(0,5)", "11"),
        ("lcm(4,-6)+lcm(0,0)", "12"),
        ("sigma(28)+sigma(1)", "57"),
        ("phi(2^67-1)", "147573951827644447920"),
        ("pow(2,10)", "1024"),
        ("pow(3, M521-1, M521)+pow(5,0,1)", "1"),
        ("pow(-2,3,5)", "2"),
        ("10^20%7*2", "4"),
        ("-7 % 3", "2"),
    ] {
        assert_eq!(value(text).as_deref(), Ok(expected), "{text}");
    }
    assert_eq!(read("gcd(12,345)", Notation::Field).as_deref(), Ok("3"));
    for (name, mut pair) in [("fib", [0u128, 1]), ("lucas", [2, 1])] {
        for n in 0..180 {
            assert_eq!(value(&format!("{name}({n})")), Ok(pair[0].to_string()));
            pair = [pair[1], pair[0] + pair[1]];
        }
    }
}

#[test]
fn long_work_can_be_stopped_and_short_work_is_never_asked() {
    let read = |text| Notation::Expressions.read(text, 10_000_000, |_| ControlFlow::Break(()));
    for text in [
        "1000000!",
        "10^500000",
        "fib(10^7)",
        "nextprime(10^4000)",
        "sigma(M521*M607)",
        "pow(3,M9941,M9941)",
    ] {
        assert_eq!(read(text).unwrap_err().kind(), Stopped, "{text}");
    }
    assert!(read("10000!/9999!+nextprime(100)+phi(10^30)").is_ok());
}

#[test]
fn a_value_that_is_written_in_pieces_keeps_every_digit() {
    let (_, digits) = Notation::Expressions
        .read("10^900000+7^9999", 1_000_000, go)
        .unwrap();
    let low = UBig::from(7u8).pow(9_999).to_string();
    assert!(digits == format!("1{}{low}", "0".repeat(900_000 - low.len())));
    let (_, digits) = Notation::Expressions
        .read("10^450000-1", 450_000, go)
        .unwrap();
    assert!(digits == "9".repeat(450_000));
}

#[test]
fn each_fault_is_named() {
    let cases: [(_, &[&str]); _] = [
        (FibonacciOrFermat(7), &["F7", "2*F₇", "F_{7}"]),
        (UnknownFunction, &["sin(1)"]),
        (Arguments("fib"), &["fib(-1)", "fib(1,2)"]),
        (Arguments("gcd"), &["gcd(1)", "gcd(1,755,45)"]),
        (Arguments("prevprime"), &["prevprime(2)", "prevprime(-9)"]),
        (Arguments("sigma"), &["sigma(0)", "sigma(10^5000)"]),
        (Arguments("pow"), &["pow(2,3,0)", "pow(2,-1,5)"]),
        (
            Malformed,
            &[
                "", "*2", "2(3)", "()", "0x", "1e", "+-1", "_1", "1_", "1__0", "x",
            ],
        ),
        (DecimalPoint, &["1.5", "2*.5", "2."]),
        (
            Separator,
            &["1,755", "1 755", "2*1'000", "1.000.000", "gcd(1,000)"],
        ),
        (Unfinished, &["2^", "(1 + "]),
        (Bracket, &["(1+2", "1+2)", "2^{3)", "fib(3"]),
        (DoubleFactorial, &["3!!"]),
        (Remainder, &["7/2", "7/2*2", "2^-1", "1e-3", "1.55e1"]),
        (DivisionByZero, &["1/0", "0/(1-1)", "0^-1", "1%0"]),
        (NegativeOperand, &["(-3)!", "(1-2)#"]),
    ];
    for (fault, texts) in cases {
        for text in texts {
            assert_eq!(value(text), Err(fault), "{text}");
        }
    }
}

#[test]
fn what_could_never_be_worked_out_is_refused() {
    for text in [
        "9^9^9",
        "9^9^9^9",
        "100000000!",
        "(99!)!",
        "4000000000#",
        "1e99999999999999",
        "2^33219281",
        "M33219281",
        "fib(10^8)",
        "lucas(9^999)",
        "fermat(25)",
        "fermat(9^999)",
    ] {
        let refusal = Notation::Expressions
            .read(text, 10_000_000, go)
            .unwrap_err();
        assert!(refusal.to_string().ends_with("10 million digits"), "{text}");
    }
    assert_eq!(value(&"(".repeat(50_000)), Err(TooDeep));
    assert_eq!(value(&("1^".repeat(50_000) + "1")), Err(TooDeep));
    assert_eq!(value(&("1+".repeat(50_000) + "1")), Err(TooMuchWork));
    assert_eq!(value(&("0*2^300000+".repeat(600) + "1")), Err(TooMuchWork));
    let nested = format!("{}7{}", "(".repeat(100), ")".repeat(100));
    assert_eq!(value(&nested).as_deref(), Ok("7"));
}

#[test]
fn the_limit_on_digits_is_exact() {
    for (longest, too_long) in [
        ("10^5000-1", "10^5000"),
        ("2^16609", "2^16610"),
        ("1775!", "1776!"),
        ("9e4999", "1e5000"),
    ] {
        assert!(Natural::read(longest, Notation::Expressions).is_ok());
        let refusal = NaturalError::TooLong(too_long.into());
        assert_eq!(Natural::read(too_long, Notation::Expressions), Err(refusal));
    }
}

#[test]
fn a_short_result_is_not_blamed_for_a_long_part() {
    let read = |text| Natural::read(text, Notation::Expressions);
    assert_eq!(read("10^99999/10^99998").unwrap().to_u64(), Some(10));
    for text in ["10^100001/10^100000", "30000!-30000!", "0*1e200000"] {
        let refusal = read(text).unwrap_err().to_string();
        let limits = "a part may have 100,000 digits, and the result 5,000 digits";
        assert!(refusal.ends_with(limits), "{refusal}");
    }
}

#[test]
fn each_notation_takes_more_than_the_last() {
    use Notation::*;
    let notations = [Digits, Groups, Expressions, Field];
    for (text, least, fault) in [
        ("+01755", Digits, Malformed),
        ("1_755", Groups, Separator),
        ("1\u{a0}755", Groups, Separator),
        ("1\u{2009}755", Groups, Separator),
        ("1\u{202f}755", Groups, Separator),
        ("17_55", Groups, Separator),
        ("(1755)", Expressions, Expression),
        ("1761-01-05", Expressions, Expression),
        ("1,755", Field, Separator),
        ("1 755", Field, Separator),
    ] {
        for notation in notations {
            let expected = (notation >= least).then(|| "1755".into()).ok_or(fault);
            assert_eq!(read(text, notation), expected, "{text} in {notation:?}");
        }
    }
}

#[test]
fn a_field_takes_commas_only_where_they_mark_thousands() {
    for text in ["12,345,678", "1,23,45,678", "12,345,677+1"] {
        assert_eq!(read(text, Notation::Field).as_deref(), Ok("12345678"));
    }
    for text in [
        "1,5",
        "3,5,7",
        "1234,567",
        "0,125",
        "1,2345",
        "1,234,56,789",
    ] {
        assert_eq!(read(text, Notation::Field), Err(Separator), "{text}");
    }
}

#[test]
fn tokens_keep_their_groups_and_their_operators() {
    let text = "1\u{a0}755\u{a0} 2^67 - 1\t5 -3\0( 2 *3 )! 4 +\n5\u{feff}6";
    let tokens = |notation: Notation| Vec::from_iter(notation.tokens(text)).join("|");
    assert_eq!(
        tokens(Notation::Digits),
        "1|755|2^67|-|1|5|-3|(|2|*3|)!|4|+|5|6"
    );
    assert_eq!(
        tokens(Notation::Groups),
        "1\u{a0}755|2^67|-|1|5|-3|(|2|*3|)!|4|+|5|6"
    );
    assert_eq!(
        tokens(Notation::Expressions),
        "1\u{a0}755|2^67 - 1|5|-3|( 2 *3 )!|4 +|5|6"
    );
    let tokens = [
        "gcd(12 , 18)",
        "1,",
        "2",
        "fib (3)",
        "7 · 11",
        r"2 \cdot 3",
        "4\\\n5",
    ];
    assert_eq!(
        Vec::from_iter(Notation::Expressions.tokens(&tokens.join(" "))),
        tokens
    );
}

/// A text, and its value if no step overflows.
fn expression() -> impl Strategy<Value = (String, Option<i128>)> {
    let literal = (0..50i128).prop_map(|value| (value.to_string(), Some(value)));
    literal.prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), 0..4usize, inner).prop_map(|((left, a), operator, (right, b))| {
            let value = a.zip(b).and_then(|(a, b)| match operator {
                0 => a.checked_add(b),
                1 => a.checked_sub(b),
                2 => a.checked_mul(b),
                _ => a.checked_pow(b.try_into().ok()?),
            });
            (
                format!("({left}){}({right})", &"+-*^"[operator..=operator]),
                value,
            )
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn values_agree_with_machine_integers((text, expected) in expression()) {
        prop_assume!(expected.is_some());
        prop_assert_eq!(value(&text).ok(), expected.map(|value| value.to_string()));
    }
}
