//! Formulas that cost far more than they look: each stops on time, or is refused with its cause.

use crate::harness::{Sandbox, last, refusal};

const DIVIDES_BY_TERMS: &str =
    "my.potential/(their.potential + 0.01*my.potential + 0.001*my.tempo)";
const DIVIDES_BY_HUGE_NUMBERS: &str = "1/((((my.potential*300 + their.potential)*100 + my.tempo)*50 \
     + my.open)*50 + their.open + their.splits*99999999999 + my.splits*9999999999999)";

#[test]
fn a_formula_that_divides_by_terms_stops_on_time() {
    for search in ["average", "average; set frontier stack", "expectimax"] {
        let commands = format!(
            "new 5x5 k3 scoring; set strength {DIVIDES_BY_TERMS}; set depth 12; set search {search}; go"
        );
        let run = Sandbox::new().run(&["--timeout", "1", "-c", &commands]);
        assert!(run.err.contains("Timed out"), "{search}: {}", run.err);
    }
}

#[test]
fn a_mean_that_outgrows_memory_is_refused() {
    let message = refusal(&format!(
        "new 6x6 k4 scoring; set computer none; a2; c2; set search average; set depth 6; \
         set strength {DIVIDES_BY_HUGE_NUMBERS}; go"
    ));
    assert!(message.contains("30,000 digits"), "{message}");
}

#[test]
fn a_long_divisor_is_refused_before_it_is_worked_out() {
    let product = vec!["0.123456789012345677"; 4000].join("*");
    assert!(refusal(&format!("set strength 1/({product})")).contains("too long"));

    let mut nested = "7".to_owned();
    for _ in 0..14 {
        nested = format!("({nested}/{nested})");
    }
    assert!(refusal(&format!("set strength {nested}")).contains("too long"));
}

#[test]
fn signs_count_towards_no_limit() {
    let longest = vec!["-1"; 200].join(" + ");
    let deepest = format!("{}1{}", "-(".repeat(32), ")".repeat(32));
    let signs = format!("{}1", "-".repeat(101));
    for (formula, value) in [(longest, -200), (deepest, 1), (signs, -1)] {
        let answer = last(&format!("set strength {formula}; show strength"));
        assert_eq!(answer["strength"], value);
    }
}
