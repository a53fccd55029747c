//! The plain types: values, sides, limits and reasons to stop.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use plywise::{
    Cell, Cutoff, Limit, NodeCount, Position, Rules, RulesError, SetupError, Side, Stop, Value,
    Window,
};

/// This one fails by not compiling.
#[test]
fn the_types_keep_their_traits() {
    fn is_data<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    fn is_copy<T: Copy>() {}
    fn is_key<T: Ord + Hash>() {}
    fn is_error<T: Error + 'static>() {}

    is_data::<(Value, Side, Limit, Window, Cutoff, NodeCount, Stop)>();
    is_data::<(Cell, Position, Rules, RulesError, SetupError)>();
    is_copy::<(Side, Cutoff, NodeCount, Cell, Position, Rules)>();
    is_key::<(Value, Side, Cell, Position)>();
    is_error::<Stop>();
    is_error::<RulesError>();
    is_error::<SetupError>();
}

#[test]
fn values_are_exact_fractions() {
    let [two, three] = [2, 3].map(Value::from);
    let ratio = two.clone() / three.clone();
    assert_eq!(ratio.to_string(), "2/3");
    assert_eq!(ratio.rounded(2), "0.67");
    assert_eq!(ratio.to_f64(), 2.0 / 3.0);
    assert_eq!(ratio.clone() * three.clone(), two);
    assert_eq!(two.clone() - three.clone(), -Value::from(1));
    assert_eq!((ratio.clone() + two.clone()).to_string(), "8/3");
    assert_eq!(ratio / Value::default(), Value::from(0));
    assert_eq!([two, three].into_iter().sum::<Value>(), Value::from(5));
}

#[test]
fn values_have_no_limit() {
    let mut power = Value::from(1);
    for _ in 0..5 {
        power = power * Value::from(1_000_000_000);
    }
    assert_eq!(power.to_string(), format!("1{}", "0".repeat(45)));
}

/// A dependent may match these without a wildcard, so none of them may gain a variant or a field.
#[test]
fn the_closed_types_stay_closed() {
    let (Side::X | Side::O) = Side::X;
    let (Cutoff::Equal | Cutoff::Strict) = Cutoff::Equal;
    let Window { alpha, beta } = Window::INFINITE;
    let (Limit::MinusInfinity | Limit::At(_) | Limit::PlusInfinity) = &alpha;

    let zero = Limit::At(Value::from(0));
    assert!(alpha < zero && zero < beta);
}

#[test]
fn sides_cutoffs_and_stops_are_shown_in_words() {
    assert_eq!(format!("{} {}", Side::X, Side::X.other()), "X O");
    assert_eq!(
        format!("{} {}", Cutoff::Equal, Cutoff::Strict),
        "equal strict"
    );
    assert_eq!(
        Stop::TooLarge("Too deep.".to_owned()).to_string(),
        "Too deep."
    );
    assert!(Stop::Interrupted.to_string().contains("Ctrl-C"));
    assert!(Stop::TimedOut.to_string().contains("Timed out"));
}
