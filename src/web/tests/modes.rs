//! What stands around the board in play, in a lesson and in a quiz.

use super::{Browser, labels, words};
use crate::view::ControlState;
use crate::web::board::{BoardPicture, PositionShown};
use crate::web::live_tree::TreeShown;
use crate::web::menus::Menus;
use crate::web::page_view::{GameShown, LessonShown, ModeShown, QuizShown};
use crate::web::protocol::{PageAction, Reason};
use crate::web::transcript::Span;

fn characters(spans: &[Span]) -> String {
    spans.iter().map(|span| span.1.as_str()).collect()
}

fn picture(game: &GameShown) -> &BoardPicture {
    match &game.position {
        PositionShown::Board(board) => board,
        PositionShown::Written(_) => panic!("it has no board"),
    }
}

impl Browser {
    fn after(line: &str) -> Self {
        let mut browser = Self::new();
        browser.type_line(line);
        browser
    }

    fn click(&mut self, square: usize) -> String {
        self.act(PageAction::Square(square));
        self.explanation()
    }

    fn status(&self) -> String {
        self.view(|view| characters(&view.game.status))
    }

    fn lesson<T>(&self, look: impl Fn(&LessonShown) -> T) -> T {
        self.view(|view| match &view.mode {
            ModeShown::Lesson(lesson) => look(lesson),
            other => panic!("{other:?}"),
        })
    }

    fn quiz<T>(&self, look: impl Fn(&QuizShown) -> T) -> T {
        self.view(|view| match &view.mode {
            ModeShown::Quiz(quiz) => look(quiz),
            other => panic!("{other:?}"),
        })
    }

    fn has_a_tree_with_values(&self) -> bool {
        self.view(|view| !matches!(view.tree, TreeShown::Hidden(_) | TreeShown::Blank(_)))
    }
}

#[test]
fn a_move_shows_while_the_computer_thinks_and_outlasts_a_stop() {
    let mut browser = Browser::after("new connect4; set depth 2");
    browser.click(3);
    let (game, snapshot) = browser.kept.lock().unwrap().thinking.take().unwrap();
    assert_eq!(characters(&game.status), "O is thinking");
    assert!(picture(&game).svg.contains("column 4, row 1: X"));
    assert!(picture(&game).targets.is_empty());

    browser.kept.lock().unwrap().snapshot = snapshot;
    let browser = browser.restarted(Reason::Stopped);
    assert_eq!(browser.moves(), ["4"]);
    assert_eq!(browser.status(), "O to move (computer)");
}

#[test]
fn a_click_is_never_the_computers_move() {
    let mut browser = Browser::after("new classic; set computer x");
    assert!(browser.click(0).contains("X (computer) plays"));
    assert_eq!(browser.status(), "O to move (you)");

    let mut browser = Browser::after("new connect4; set depth 1");
    let yellow = browser.play(|play| play.choosers.side[1].clone());
    assert_eq!(yellow.label, "O (Yellow)");
    assert!(
        browser
            .press(&yellow.command)
            .contains("X (computer) plays")
    );
}

#[test]
fn every_game_on_offer_starts_under_its_title_and_on_its_own_level() {
    for game in Menus::new().games {
        let mut browser = Browser::after("new classic; set depth full");
        browser.press(&format!("new {}", game.offer.usual()));
        assert_eq!(browser.view(|view| view.title.clone()), game.offer.title);
        assert!(game.svg.is_some());

        let levels = browser.play(|play| play.choosers.level.clone());
        let usual = levels
            .iter()
            .find(|level| level.label.ends_with("(default)"));
        browser.press(&usual.unwrap().command);
        let levels = browser.play(|play| play.choosers.level.clone());
        let chosen = levels
            .iter()
            .find(|level| level.state == ControlState::Main);
        assert_eq!(chosen.unwrap().label, usual.unwrap().label);
    }
}

#[test]
fn a_capture_that_is_due_is_marked_and_a_wrong_click_says_why() {
    let mut browser = Browser::after("new checkers; line 11-15 22-18");
    assert_eq!(
        browser.view(|view| picture(&view.game).marked.clone()),
        [28]
    );
    assert_eq!(browser.click(17), "X must capture, with 15x22.");
}

#[test]
fn a_hint_is_marked_on_the_board_and_told_in_words() {
    let mut browser = Browser::after("new classic; line a1 b2 c3 b1");
    assert!(browser.press("hint").starts_with("Try b3.\nIt blocks"));
    assert_eq!(browser.view(|view| picture(&view.game).marked.clone()), [7]);
    browser.press("undo");
    assert!(browser.view(|view| picture(&view.game).marked.is_empty()));
}

#[test]
fn each_stone_of_nim_says_which_it_takes() {
    let takes = Browser::after("new nim 3").view(|view| picture(&view.game).takes.clone());
    assert_eq!(takes, [(0, vec![2]), (1, vec![1, 2]), (2, vec![0, 1, 2])]);
}

#[test]
fn a_promotion_offers_the_queen_first() {
    let mut browser = Browser::after("new chess; setup 7k/P6p/8/8/8/8/8/K7 w - -");
    browser.click(8);
    browser.click(0);
    let offered = browser.view(|view| labels(&view.moves_off_the_board));
    assert_eq!(
        offered,
        ["Play a8=Q+", "Play a8=R+", "Play a8=B", "Play a8=N"]
    );
}

#[test]
fn othello_says_why_it_ended_early() {
    let browser = Browser::after("new othello; line e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assert_eq!(browser.status(), "X wins by 64.");
    let details = browser.view(|view| characters(&view.game.details));
    assert!(details.ends_with("13 to 0, and the winner gets the 51 empty cells"));
}

#[test]
fn the_text_of_a_form_is_one_command_and_waits_for_no_more() {
    let mut browser = Browser::after("set computer none; record talk; b2");
    browser.press("note Try it; undo");
    assert_eq!(browser.moves(), ["b2"]);
    browser.press("record stop");
    assert!(
        browser.kept.lock().unwrap().downloads[0]
            .1
            .contains("Try it; undo")
    );

    browser.type_line("new tree [[3,");
    assert!(
        browser
            .press("new tree [[3,12],[2,4]")
            .contains("closing bracket")
    );
    assert!(browser.view(|view| view.explanation.is_failure && view.prompt == "> "));
}

#[test]
fn a_lesson_keeps_its_place_and_hides_its_answer_until_next() {
    let mut browser = Browser::after("replay averaging");
    browser.press("next");
    browser.click(1);
    for command in ["help", "shw tree", "hint"] {
        assert_ne!(browser.press(command), "");
        assert_eq!(
            browser.lesson(|lesson| (lesson.step, lesson.is_asking)),
            (1, true)
        );
        assert!(!browser.has_a_tree_with_values());
    }
    assert_eq!(browser.press("next"), "");
    assert_eq!(browser.lesson(|lesson| lesson.guess.clone()).unwrap(), "b1");
    assert!(
        browser
            .lesson(|lesson| words(&lesson.answer))
            .contains("c4")
    );
    assert!(browser.has_a_tree_with_values());
}

#[test]
fn a_quiz_takes_one_try_after_another_and_plays_none() {
    let mut browser = Browser::after("new tree [[3,12],[2,4]]; quiz minimax");
    browser.press("2");
    assert!(
        browser
            .quiz(|quiz| words(&quiz.verdict))
            .contains("Try again")
    );
    assert!(!browser.has_a_tree_with_values());
    browser.press("3");
    assert_eq!(browser.quiz(|quiz| words(&quiz.verdict)), "Right: 3.");
    assert!(browser.has_a_tree_with_values());
    browser.press("stop");
    assert!(browser.moves().is_empty());
}

#[test]
fn a_question_on_a_strength_explains_its_terms() {
    let browser = Browser::after("b2; quiz strength");
    let figures = browser.quiz(|quiz| words(&quiz.figures));
    assert!(figures.contains("`threats`: ") && !figures.contains("`centre`"));
}

#[test]
fn a_question_on_uct_shows_no_tree_of_another_run() {
    let mut browser = Browser::after("b1; quiz uct");
    browser.press("skip");
    assert!(!browser.quiz(|quiz| words(&quiz.verdict)).is_empty());
    assert!(!browser.has_a_tree_with_values());
}
