//! The numbers behind a wrong answer, and the commands that show them.

use crate::base::Value;
use crate::base::words::{counted, excerpt, grouped};
use crate::examine::example::{Example, MoveRating};
use crate::examine::history::Dependence;
use crate::examine::marking::{CountedNodes, Counting, Grade, NodeCheck, TestPlan, ValueCheck};
use crate::examine::program::question_line;
use crate::games::State;
use crate::search::Algorithm;
use crate::study::conventions::Convention;
use crate::view::number::{places_for, plain};
use crate::view::text::nodes::convention_name;
use crate::view::{Text, Tone, say};

/// The command line that runs `command` on a position, with the standard's settings.
fn command_line(plan: &TestPlan, state: &State, command: &str) -> String {
    let mut commands = vec![format!("setup {}", state.notation_with_turn())];
    if command.starts_with("show") {
        for setting in plan.unusual_settings() {
            commands.push(format!("set {} {setting}", setting.name()));
        }
    }
    commands.push(command.to_owned());
    let game = shell_word(&state.game_name());
    let commands = shell_word(&commands.join("; "));
    format!("plywise --game {game} -c {commands}")
}

/// Every shell knows double quotes, but acts on some signs inside them. A teacher's notation may have those.
pub(crate) fn shell_word(text: &str) -> String {
    let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "._-".contains(sign);
    if text.chars().all(is_plain) {
        text.to_owned()
    } else if text.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

/// The command line that shows what each move is worth.
pub(crate) fn tree_command(plan: &TestPlan, example: &Example) -> String {
    let command = if plan.is_perfect() {
        "solve all"
    } else if plan.is_any() {
        "show tree 1"
    } else {
        "show tree"
    };
    command_line(plan, &example.question.state, command)
}

/// `a2 averages -1.80 and a3 -0.30: the sums are -18 over 10 and -3 over 10.`
pub(crate) fn comparison(plan: &TestPlan, example: &Example) -> Option<String> {
    if plan.is_perfect() || plan.is_any() || example.grade != Grade::Blunder {
        return None;
    }
    let played = example.played_rating.as_ref()?;
    let right = example.right_rating.as_ref()?;
    let played_name = &example.played;
    let right_name = example.question.state.name(example.question.right[0]);
    let places = places_for([&played.value, &right.value]);
    let low = played.value.rounded(places);
    let high = right.value.rounded(places);
    Some(match (plan.standard.algorithm, sum(played), sum(right)) {
        (_, Some(low_sum), Some(high_sum)) => format!(
            "{played_name} averages {low} and {right_name} {high}: the sums are {low_sum} and {high_sum}."
        ),
        (Algorithm::Average, ..) => {
            format!("{played_name} averages {low} and {right_name} {high}.")
        }
        _ => format!(
            "{played_name} is worth {} and {right_name} {}.",
            plain(&played.value),
            plain(&right.value)
        ),
    })
}

fn sum(rating: &MoveRating) -> Option<String> {
    Some(format!(
        "{} over {}",
        plain(&rating.sum()?),
        grouped(rating.count.as_ref()?)
    ))
}

/// A command stays on one line, so that it can be copied.
fn with_command(sentences: String, command: String) -> Text {
    say(sentences).line(Tone::Dim.on(format!("  {command}")))
}

pub(super) fn first_example(plan: &TestPlan, example: &Example) -> Text {
    let sentences = match (comparison(plan, example), example.question.look_ahead) {
        (Some(comparison), _) => format!("On the first board, {comparison}"),
        (None, Some(plies @ 1..)) => format!(
            "The first board takes {} of look-ahead. To see what each move is worth:",
            counted(plies, "ply")
        ),
        (None, _) => "To see what each move is worth on the first board:".into(),
    };
    with_command(sentences, tree_command(plan, example))
}

pub(super) fn values(plan: &TestPlan, check: &ValueCheck) -> Text {
    let given = counted(check.given, "value");
    let Some(first) = check.wrong.first() else {
        let praise = if check.given == 0 {
            String::new()
        } else {
            format!("{given} checked: all right.")
        };
        return say(praise);
    };
    let mut sentences = format!(
        "{given} checked: {} wrong. For `{}` it said `{}`, and the value is {}.",
        grouped(check.wrong.len()),
        question_line(&first.state),
        excerpt(&first.said),
        exactly(&first.right)
    );
    if check.has_signs_reversed() {
        sentences += " Only the signs are wrong: give the value for the side to move.";
    } else if let Some(win) = first
        .state
        .win_value()
        .filter(|_| check.has_another_scale())
    {
        sentences += &format!(" A win is worth {}, however soon it comes.", plain(&win));
    }
    with_command(sentences, command_line(plan, &first.state, "show tree"))
}

/// `0.9`, or `19/3, about 6.3333`.
fn exactly(value: &Value) -> String {
    let decimal = plain(value);
    if Value::parse(&decimal).as_ref() == Some(value) {
        decimal
    } else {
        format!("{value}, about {decimal}")
    }
}

pub(super) fn nodes(plan: &TestPlan, check: &NodeCheck) -> Text {
    let given = counted(check.given, "node count");
    let mut counting = counting_name(check.counting);
    if matches!(
        plan.standard.algorithm,
        Algorithm::Average | Algorithm::Expectimax
    ) {
        // They visit what minimax does.
        counting = counting.replace("minimax", &plan.standard.algorithm.to_string());
    }
    let Some(first) = check.wrong.first() else {
        let mut sentences = format!("{given} checked: all right, as for {counting}.");
        if check
            .other_search
            .is_some_and(|other| other.convention == Convention::Minimax)
        {
            sentences += " At this depth that prunes nothing.";
        }
        return say(sentences);
    };
    let mut sentences = format!("{given} checked: {} wrong.", grouped(check.wrong.len()));
    match check.other_search {
        Some(other) if other.convention == Convention::Minimax => {
            sentences += " They are those of minimax, so nothing is pruned.";
        }
        Some(other) => sentences += &format!(" They are those of {}.", counting_name(other)),
        None => {}
    }
    sentences += &format!(
        " For `{}` it said `{}`, and the count is {} for {counting}.",
        question_line(&first.state),
        excerpt(&first.said),
        grouped(&first.right)
    );
    with_command(sentences, command_line(plan, &first.state, "show nodes"))
}

/// `alpha-beta, with the root`
pub(crate) fn counting_name(counting: Counting) -> String {
    let counted = match counting.counted {
        CountedNodes::WithRoot => "with the root",
        CountedNodes::WithoutRoot => "without the root",
        CountedNodes::Leaves => "leaves only",
    };
    format!("{}, {counted}", convention_name(counting.convention))
}

/// The run of questions that brings a failure back.
pub(super) fn run_of_questions(dependence: &Dependence) -> Text {
    let alone = excerpt(&dependence.answer_alone.text);
    let after = excerpt(&dependence.answer_after.text);
    let [alone_is, after_is] = if dependence.is_right_alone {
        ["right", "wrong"]
    } else {
        ["wrong", "right"]
    };
    let last = question_line(&dependence.state);
    if dependence.earlier.is_empty() {
        let sentences = format!(
            "Asked only `{last}`, it answers `{alone}`, which is {alone_is}. After many other positions it \
             answers `{after}`, which is {after_is}."
        );
        return say(sentences);
    }
    let mut text = Text::default()
        .line("")
        .line("Its answers depend on earlier ones. Start the program, and type these lines:");
    for state in &dependence.earlier {
        text.push(format!("  {}", question_line(state)));
    }
    let sentences = format!(
        "Its last answer is `{after}`, which is {after_is}. Asked only that line, it answers `{alone}`."
    );
    text.line(format!("  {last}")).prose(Tone::Plain, sentences)
}

#[cfg(test)]
mod tests {
    use super::shell_word;

    #[test]
    fn a_shell_takes_a_word_as_text() {
        assert_eq!(shell_word("pig.py"), "pig.py");
        assert_eq!(shell_word("nim 3 4"), r#""nim 3 4""#);
        assert_eq!(shell_word(r#"{"it's":$x}"#), r#"'{"it'\''s":$x}'"#);
    }
}
