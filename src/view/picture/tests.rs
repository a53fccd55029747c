//! What holds of every figure, whatever the tree, the search and the format.

use proptest::prelude::*;
use proptest::sample::select;

use super::figure::layout::Layout;
use super::figure::request::{MAX_NODES, Picture};
use super::figure::{Figure, Status, prose, sketch};
use super::html::playback;
use crate::base::Watch;
use crate::base::property_tests::seeded;
use crate::command::{Format, InnerValues, Thinning};
use crate::explain::{Extent, Tree, search_tree};
use crate::games::samples::states;
use crate::games::{State, read_game};
use crate::player::{Engine, Player};
use crate::search::{Algorithm, Order};

/// Uneven trees, with leaves of different lengths, some chance, and either side at the root.
fn homework() -> impl Strategy<Value = State> {
    let fork = |below: BoxedStrategy<String>| {
        prop::collection::vec(below, 1..4).prop_map(|all| format!("[{}]", all.join(",")))
    };
    let leaf = (-40..40, select(&["", "", ".125"][..]))
        .prop_map(|(whole, fraction)| format!("{whole}{fraction}"));
    let inner = move |below: BoxedStrategy<String>| {
        let kind = select(&["", "", "", "chance", "max"][..]);
        (kind, fork(below)).prop_map(|(kind, children)| format!("{kind}{children}"))
    };
    let root = fork(leaf.prop_recursive(3, 30, 3, inner).boxed());
    (select(&["max", "min"][..]), root).prop_map(|(kind, tree)| {
        let game = read_game(&format!("tree {kind} {tree}")).unwrap();
        game.state().clone()
    })
}

/// Whole trees under every search and order. A board's is small enough to be a worksheet.
fn trees() -> impl Strategy<Value = Tree> {
    let endings = states(4).prop_filter("near the end", |state| state.plies_left() <= 4);
    let states = prop_oneof![homework(), endings];
    (states, select(Algorithm::WORDS), select(Order::WORDS)).prop_map(
        |(state, (_, algorithm), (_, order))| {
            let usual = Player::default_for(&state);
            let player = Player {
                algorithm,
                order,
                playouts: 30,
                ..usual
            };
            search_tree(
                &mut Engine::new(player, &Watch::default()),
                &state,
                1,
                &Extent::levels(9),
            )
            .unwrap()
        },
    )
}

fn thinnings() -> impl Strategy<Value = Thinning> {
    (any::<bool>(), prop::option::of(1..4_usize)).prop_map(|(merged, top)| Thinning { merged, top })
}

fn picture(tree: &Tree, inner: InnerValues, thinning: Thinning) -> Picture<'_> {
    Picture {
        inner,
        thinning,
        ..Picture::of(tree)
    }
}

fn figure(tree: &Tree, inner: InnerValues, thinning: Thinning) -> Figure {
    sketch::figure(&picture(tree, inner, thinning), MAX_NODES)
        .ok()
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn cards_keep_their_order_and_their_distance(tree in trees(), thinning in thinnings()) {
        let figure = figure(&tree, InnerValues::Shown, thinning);
        let layout = Layout::new(&figure);
        let mut taken: Vec<i32> = vec![-1; figure.levels.len()];
        for (card, &x) in figure.cards.iter().zip(&layout.x) {
            let reach = layout.sizes.reach(card);
            prop_assert!(taken[card.level] < x - reach && x + reach <= layout.width);
            taken[card.level] = x + reach;
            if let (Some(&first), Some(&last)) = (card.children.first(), card.children.last()) {
                prop_assert!((layout.x[first] + layout.x[last] - 2 * x).abs() <= 1);
            }
        }
    }

    #[test]
    fn thinning_keeps_the_best_move_and_the_root_has_its_value(tree in trees(), thinning in thinnings()) {
        let figure = figure(&tree, InnerValues::Shown, thinning);
        // A root that takes a mean has no best move.
        prop_assume!(tree.root.best.is_some());
        let best = figure.cards.iter().find(|card| card.level == 1 && card.on_best_line).unwrap();
        prop_assert!(best.choice == tree.root.best || best.twins.contains(&tree.root.best.unwrap()));
        if tree.player.algorithm != Algorithm::Mcts && best.given.is_none() {
            prop_assert_eq!(best.value.trim_start_matches(['≤', '≥']), &figure.root().value);
        }
        prop_assert!(figure.cards.iter().all(|card| card.children.len() <= thinning.top.unwrap_or(usize::MAX)));
    }

    #[test]
    fn merging_accounts_for_every_move(tree in trees()) {
        let figure = figure(&tree, InnerValues::Shown, Thinning { merged: true, top: None });
        let moves: usize = figure.root().children.iter().map(|&child| 1 + figure.cards[child].twins.len()).sum();
        prop_assert_eq!(moves, tree.root.state.moves().len());
    }

    #[test]
    fn a_worksheet_is_its_key_without_the_answers(tree in trees()) {
        let [key, sheet] = [InnerValues::Shown, InnerValues::Blank].map(|inner| figure(&tree, inner, Thinning::default()));
        prop_assert_eq!(Layout::new(&key).x, Layout::new(&sheet).x);
        for (answer, card) in key.cards.iter().zip(&sheet.cards) {
            let expected = if card.given.is_some() { (Status::Exact, &*answer.value) } else { (Status::Blank, "") };
            prop_assert_eq!((card.status, &*card.value), expected);
            prop_assert!(!card.on_best_line);
        }
        if tree.root.state.is_written_tree() {
            prop_assert_eq!(sheet.cards.iter().filter(|card| card.given.is_some()).count(), tree.root.state.written_leaves().len());
        }
        prop_assert!(playback::frames(&picture(&tree, InnerValues::Blank, Thinning::default()), &sheet).is_empty());
    }

    #[test]
    fn alpha_and_beta_take_the_same_room_on_a_worksheet_as_in_its_key(state in homework()) {
        let mut engine = Engine::new(Player::default(), &Watch::default());
        let tree = search_tree(&mut engine, &state, 1, &Extent::levels(9)).unwrap();
        let places = |inner: InnerValues| {
            let picture = Picture { inner, windows: true, ..Picture::of(&tree) };
            Layout::new(&sketch::figure(&picture, MAX_NODES).ok().unwrap()).x
        };
        prop_assert_eq!(places(InnerValues::Shown), places(InnerValues::Blank));
    }

    #[test]
    fn the_bands_of_a_sheet_hold_every_node_once(tree in trees()) {
        let whole = figure(&tree, InnerValues::Shown, Thinning::default());
        let mut values = Vec::new();
        for some in whole.root().children.chunks(2) {
            let part = whole.part(some);
            values.extend(part.cards[1..].iter().map(|card| (card.value.clone(), part.is_cut(card))));
        }
        let expected = whole.cards[1..].iter().map(|card| (card.value.clone(), whole.is_cut(card)));
        prop_assert_eq!(values, expected.collect::<Vec<_>>());
    }

    #[test]
    fn no_control_character_reaches_a_file(tree in trees(), thinning in thinnings(), words in any::<Vec<char>>()) {
        let words: String = words.into_iter().collect();
        let picture = Picture { title: Some(&words), note: Some(&words), ..picture(&tree, InnerValues::Shown, thinning) };
        for format in [Format::Html, Format::Svg, Format::Dot, Format::Tex] {
            let content = picture.draw(format).unwrap().content;
            prop_assert!(content.chars().all(|character| character == '\n' || !character.is_control()));
        }
    }

    #[test]
    fn wrapping_fits_the_room_and_loses_nothing(text in "[a-zW中 ]{0,200}") {
        let lines = prose::wrapped(&prose::paragraphs(&text), 15, 300);
        prop_assert!(lines.iter().all(|line| prose::width(line, 15) <= 300));
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}
