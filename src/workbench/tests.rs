use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::Watch;
use crate::base::property_tests::seeded;
use crate::command::{Change, Command, Request};
use crate::view::{Look, WIDTH, json, text};

/// Commands of every kind, on games small enough that all of them answer at once. Many will fail.
pub(crate) fn commands() -> impl Strategy<Value = Vec<String>> {
    let others = "go;go;undo;undo 1;undo 1;goto 1;line a1 b2;variations;variation 1;variation 2;variation drop 1;variation drop 2;undo 3;redo;redo 2;new;new classic;new 2x4 k2 scoring;new 1x5 k3;new 3x3 k2;new tree random 2x3;\
        new tree min [[1,2.5],3,[[4],5]];setup X../.O./...;setup XXX/OO./...;set computer both;set computer none;set computer x;\
        set first o;set first default;set seed 5;set search random;set search average;set search minimax;set search perfect;\
        set search mcts;set search alphabeta;set depth 1;set depth 3;set ties random;set ties first;set order worst;set cutoff strict;\
        set frontier stack;set numbering 0;set numbering numpad;set strength open/3;show tree;show tree 2 from 2;show strength o;\
        show moves;show nodes;hint;why;trace;solve;solve all;compare;review;review 2;count;count 3;help";
    let one = prop_oneof![1 => "[a-d][1-3]|[0-9]", 2 => select(others.split(';').map(String::from).collect::<Vec<_>>())];
    let opening = ["new classic", "set depth 2", "set playouts 20"].map(String::from);
    proptest::collection::vec(one, 0..30).prop_map(move |rest| [&opening[..], &rest].concat())
}

fn run(bench: &mut Workbench, request: &Request) -> Result<Report, Failure> {
    bench.run(
        request,
        &Context {
            watch: &Watch::default(),
            source: Source::Person,
        },
    )
}

/// All that a later command could depend on.
fn kept(bench: &Workbench) -> impl PartialEq + std::fmt::Debug {
    (
        &bench.game,
        &bench.settings,
        &bench.replaced,
        bench.just_replaced,
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_commands_keep_the_state_legal(commands in commands()) {
        let mut bench = Workbench::new(1);
        for command in commands {
            let Ok(Command::Request(request)) = Command::read(&command) else { panic!("{command}") };
            let before = bench.clone();
            match run(&mut bench, &request) {
                Ok(report) => {
                    assert!(matches!(request, Request::Change(_)) || kept(&bench) == kept(&before), "{command} changed something");
                    assert!(json::answer(&report).to_string().starts_with('{'));
                    let shown = text::report(&report);
                    assert!(shown.width() <= WIDTH + 1, "{}", Look::default().render(&shown));
                }
                Err(_) => assert_eq!(kept(&bench), kept(&before), "{command} failed but changed something"),
            }
            assert!(bench.stack().history().all(|(state, choice)| state.moves().contains(&choice)));
            let state = bench.state();
            if !state.is_written_tree() {
                assert_eq!(state.setup(&state.notation(), state.turn()).as_ref(), Ok(state));
            }

            let mut there_and_back = bench.clone();
            let plies = bench.stack().plies() as u64;
            if run(&mut there_and_back, &Request::Change(Change::Undo(Some(2)))).is_ok() {
                run(&mut there_and_back, &Request::Change(Change::Redo(Some(plies.min(2))))).unwrap();
                assert_eq!(there_and_back.game, bench.game);
            }
        }
    }
}
