use std::hash::BuildHasher;

use num_traits::Signed;
use proptest::prelude::*;
use proptest::sample::select;
use rustc_hash::FxBuildHasher;

use super::*;
use crate::base::property_tests::seeded;

#[test]
fn decimals_are_read_and_written_exactly() {
    for (text, shown) in [
        ("-0.25", "-0.25"),
        ("2.0", "2"),
        (".5", "0.5"),
        ("-.5", "-0.5"),
        ("1e3", "1000"),
    ] {
        assert_eq!(Value::parse(text).unwrap().decimal(9), shown);
    }
    for text in ["", "-", ".", "1_0", "1.-2", "1e999", "0x10"] {
        assert_eq!(Value::parse(text), None, "{text}");
    }
    assert_eq!(Value::ratio(-1, 1000).rounded(2), "0.00");
    assert_eq!(Value::ratio(-1, 8).rounded(2), "-0.13");
}

/// Whole numbers of every size, with many at the edge between small and big.
fn whole_numbers() -> impl Strategy<Value = i128> {
    let edges = select(vec![i128::from(i64::MIN), 0, i128::from(i64::MAX)]);
    prop_oneof![
        -12..12_i128,
        (edges, -2..=2_i128).prop_map(|(edge, offset)| edge + offset),
        any::<i64>().prop_map(i128::from),
        any::<i128>(),
    ]
}

/// The same fraction as a `Value` and as its plain twin.
fn fractions() -> impl Strategy<Value = (Value, BigRational)> {
    let denominators = prop_oneof![
        Just(1),
        whole_numbers().prop_filter("zero", |number| *number != 0)
    ];
    (whole_numbers(), denominators).prop_map(|(numerator, denominator)| {
        let plain = BigRational::new(numerator.into(), denominator.into());
        (Value::ratio(numerator, denominator), plain)
    })
}

fn assert_same(value: Value, plain: BigRational) {
    assert_eq!(value.to_string(), plain.to_string());
    assert_eq!(format!("{value:>+9}"), format!("{plain:>+9}"));
    assert_eq!(value.to_f64(), plain.to_f64().unwrap());
    assert_eq!(value.is_whole(), plain.is_integer());
    assert_eq!(value.is_zero(), plain.is_zero());
    assert_eq!(value.is_negative(), plain.is_negative());
    // However a value was reached, it must be equal and hash alike.
    let direct = Value::from_big(plain);
    assert_eq!(
        FxBuildHasher.hash_one(&value),
        FxBuildHasher.hash_one(&direct)
    );
    assert_eq!(value, direct);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn arithmetic_agrees_with_big_fractions((a, plain_a) in fractions(), (b, plain_b) in fractions()) {
        assert_eq!(a.cmp(&b), plain_a.cmp(&plain_b));
        assert_eq!(a == b, plain_a == plain_b);
        assert_same(a.abs(), plain_a.abs());
        assert_same(-a.clone(), -&plain_a);
        assert_same(a.clone() + b.clone(), &plain_a + &plain_b);
        assert_same(a.clone() - b.clone(), &plain_a - &plain_b);
        assert_same(a.clone() * b.clone(), &plain_a * &plain_b);
        assert_same(a.clone() + b.clone() - b.clone(), plain_a.clone());
        let quotient = if plain_b.is_zero() { plain_b } else { plain_a / plain_b };
        assert_same(a / b, quotient);
    }
}
