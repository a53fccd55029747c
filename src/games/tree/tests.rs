//! Whatever is typed after `new tree` is refused at some spot, or is written out as it reads.

use proptest::prelude::*;

use crate::base::property_tests::seeded;
use crate::games::read_game;

/// Nested lists, in which any part may be misplaced or left out.
fn nearly_a_tree() -> impl Strategy<Value = String> {
    let leaf = r"([A-Zé][a-z0-9']?=)?-?[0-9](\.5)?";
    let label = r"([A-Z][0-9]? )?(max|min|chance)?(=[0-9])?";
    let node = leaf.prop_recursive(3, 12, 2, move |child| {
        let probability = r"(1/2:|50%:|\.5:|x|=)?";
        let is_weighted = prop::bool::weighted(0.2);
        (label, is_weighted, probability, child.clone(), child).prop_map(
            |(label, is_weighted, probability, left, right)| {
                let before = if is_weighted { &probability[..] } else { "" };
                format!("{label}[{before}{left}, {before}{right}]")
            },
        )
    });
    ("(max |min )?", node).prop_map(|(root, node)| format!("tree {root}{node}"))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_tree_reads_back_or_is_refused_at_a_spot(text in nearly_a_tree()) {
        match read_game(&text) {
            Ok(game) => {
                let written = format!("tree {}", game.state().notation_with_turn());
                prop_assert_eq!(read_game(&written), Ok(game));
            }
            Err(error) => prop_assert!(text.get(error.span).is_some()),
        }
    }
}
