//! The lessons that are built into the program.

macro_rules! lessons {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("../../scripts/", $name, ".json")))),+] };
}

/// Each name and its script, in teaching order.
pub(crate) const LESSONS: &[(&str, &str)] = lessons![
    "scoring-game",
    "strength",
    "averaging",
    "skill-levels",
    "beating-random",
    "queue-and-stack",
    "averaging-loses",
    "alphabeta-tree",
    "minimax-and-alphabeta",
    "move-ordering",
    "classic-numbers",
    "formulas",
    "scoring-is-a-draw",
    "deepening",
    "tables",
    "expectimax",
    "mcts",
    "connect4",
    "nim",
    "othello",
    "checkers",
    "kalah",
    "own-game",
    "dice-race",
    "chess",
    "horizon",
];

/// The lesson with this name, or with this number in the list.
pub(crate) fn lesson(name: &str) -> Option<&'static str> {
    let name = name.strip_suffix(".json").unwrap_or(name);
    let mut numbered = LESSONS.iter().zip(1_usize..);
    numbered
        .find(|((known, _), number)| {
            known.eq_ignore_ascii_case(name) || name.parse() == Ok(*number)
        })
        .map(|((_, text), _)| *text)
}
