//! Numbers, ranges and rules, from text to sound.

use parlour_raindrops::{Notation, Number, NumberError, Range, Rule, RuleError, Rules};

fn sound(text: &str) -> String {
    Rules::default().sound(&text.parse().unwrap())
}

#[test]
fn three_five_and_seven_sound_in_that_order() {
    let expected = ["Plong", "PlingPlang", "34", "PlingPlangPlong", "1"];
    assert_eq!(["28", "1755", "34", "105", "1"].map(sound), expected);
}

#[test]
fn a_plus_and_leading_zeros_are_dropped_but_a_minus_is_kept() {
    let expected = ["Plong", "Plong", "8", "Pling", "-34", "-34"];
    assert_eq!(
        ["+7", "007", " +008 ", "-9", "-034", "−34"].map(sound),
        expected
    );
}

#[test]
fn everything_divides_zero_which_has_no_sign() {
    assert_eq!(["0", "-0", "000"].map(sound), ["PlingPlangPlong"; 3]);
    assert_eq!("-00".parse(), Ok(Number::from(0)));
}

#[test]
fn a_number_may_have_ten_million_digits_and_no_more() {
    let longest = format!("3{}", "0".repeat(Number::MAX_DIGITS - 1));
    assert_eq!(sound(&format!("00{longest}")), "PlingPlang");
    let refusal = format!("{longest}0")
        .parse::<Number>()
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("10 million digits") && refusal.len() < 100);
}

#[test]
fn each_kind_of_bad_number_or_range_has_its_own_error() {
    type Fault = fn(String) -> NumberError;
    let cases: [(Fault, &[&str]); 3] = [
        (
            NumberError::Malformed,
            &["abc", "", "-", "+-1", "2abc", "٣", "."],
        ),
        (
            NumberError::MalformedRange,
            &["..5", "..", "1..=", "1...5", "1..2..3", "a..z"],
        ),
        (
            NumberError::Backwards,
            &["5..1", "1..-1", "-1..-2", "10..9"],
        ),
    ];
    for (fault, texts) in cases {
        for &text in texts {
            assert_eq!(text.parse::<Range>(), Err(fault(text.into())));
        }
    }
    for text in ["1.5", "1e3", "1,755", "1_000", "1 755", "0x1f", "1-5"] {
        let cause = text.parse::<Number>().unwrap_err();
        assert_eq!(text.parse::<Range>(), Err(NumberError::Notation(cause)));
    }
}

#[test]
fn a_range_includes_both_ends_or_has_none() {
    let numbers = |text: &str| Vec::from_iter(text.parse::<Range>().unwrap().numbers().take(5));
    assert_eq!(numbers("-1..1"), [-1, 0, 1].map(Number::from));
    assert_eq!(numbers("9..=10"), [9, 10].map(Number::from));
    assert_eq!(numbers("7"), [7.into()]);
    assert_eq!(numbers("98.."), [98, 99, 100, 101, 102].map(Number::from));
}

#[test]
fn a_number_is_read_in_any_notation_and_its_error_suggests_no_range() {
    let read = |text| Number::read(text, Notation::Field);
    assert_eq!(read("-1,755"), Ok((-1755).into()));
    assert_eq!(read("1-2^64"), Ok((1 - (1i128 << 64)).into()));
    assert!(!read("abc").unwrap_err().to_string().contains("range"));
}

#[test]
fn expressions_may_be_the_ends_of_a_range() {
    let read = |text| Range::read(text, Notation::Expressions, 4);
    assert_eq!(read("-3!..=1e3+1"), "-6..1001".parse());
    assert_eq!(read("5!.."), "120..".parse());
    assert_eq!(
        read("2^x..5"),
        Err(NumberError::MalformedRange("2^x..5".into()))
    );
    let refusal = read("1..10^4").unwrap_err().to_string();
    assert!(refusal.ends_with("the limit is 4 digits"), "{refusal}");
}

#[test]
fn a_number_becomes_a_word_if_it_fits() {
    for value in [i128::MIN, -1, 0, u64::MAX.into(), 1 << 64, i128::MAX] {
        let number = Number::from(value);
        assert_eq!(number.to_u64(), value.try_into().ok());
        assert_eq!(number.is_negative(), value < 0);
    }
}

#[test]
fn a_list_may_have_several_rules_on_a_line() {
    let listed = |text| Rules::from_list(text).unwrap().to_string();
    for text in [
        "3=Fizz, 5=Buzz",
        "3=Fizz;5=Buzz",
        "3 = Fizz 5 = Buzz",
        "3=Fizz\r\n 5=Buzz",
    ] {
        assert_eq!(listed(text), "3=Fizz\n5=Buzz\n");
    }
    for text in [
        "3=Fizz, pop\n",
        "3=a 5\n",
        "3=R2=D2\n",
        "3=a, =b\n",
        "3=a,\n5=b\n",
    ] {
        assert_eq!(listed(text), text);
    }
    assert_eq!("3=a, 5=b".parse::<Rules>().unwrap().iter().len(), 1);
}

#[test]
fn own_rules_join_in_the_order_given_and_need_not_be_prime() {
    let rules: Rules = "10 = Ten\r\n\n 4=a=b \n".parse().unwrap();
    assert_eq!(
        [20, 8, 21].map(|number| rules.sound(&number.into())),
        ["Tena=b", "a=b", "21"]
    );
    assert_eq!(rules.to_string(), "10=Ten\n4=a=b\n");
}

#[test]
fn the_largest_divisor_divides_its_square() {
    let rules = Rules::new([Rule::new(u64::MAX, "Max").unwrap()]).unwrap();
    let square = u128::from(u64::MAX).pow(2);
    assert_eq!(rules.sound(&square.into()), "Max");
    assert_eq!(rules.sounding(&(square - 1).into()).count(), 0);
}

#[test]
fn a_rule_past_a_limit_is_refused() {
    let refusal = |text: &str| text.parse::<Rule>().unwrap_err();
    assert_eq!(refusal("Fizz"), RuleError::Malformed("Fizz".into()));
    for divisor in ["0", "-3", "x", "", "18446744073709551616"] {
        assert_eq!(
            refusal(&format!("{divisor}=a")),
            RuleError::Divisor(divisor.into())
        );
    }
    assert_eq!(refusal("3="), RuleError::SoundLength(0));
    assert_eq!(refusal("3=a\nb"), RuleError::LineBreak("a\nb".into()));
    assert!(Rule::new(3, &"é".repeat(128)).is_ok());
    assert_eq!(
        Rule::new(3, &"a".repeat(257)),
        Err(RuleError::SoundLength(257))
    );
    assert!("3=a\n".repeat(64).parse::<Rules>().is_ok());
    assert_eq!("3=a\n".repeat(65).parse::<Rules>(), Err(RuleError::TooMany));
}
