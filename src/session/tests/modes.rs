//! Lessons and quizzes, in which nothing ordinary loses the place or gives the answer away.

use super::{TestFrontEnd, assert_shows, shown};
use crate::base::{Json, Stop};
use crate::script::LESSONS;
use crate::session::quiz::Standing;
use crate::session::{Input, Interaction, Lesson, Mode};

const FOR_PEOPLE: [Interaction; 2] = [Interaction::LinesAndKeys, Interaction::Browser];
const THREE_MOVES: &str = r#"["b2", {"move": "c3", "note": "Where next?"}, "a1"]"#;

impl TestFrontEnd {
    fn lesson(&self) -> &Lesson {
        match self.session.mode() {
            Mode::Lesson(lesson) => lesson,
            _ => panic!("no lesson is open"),
        }
    }

    fn standing(&self) -> &Standing {
        match self.session.mode() {
            Mode::Quiz(quiz) => &quiz.standing,
            _ => panic!("no quiz is open"),
        }
    }
}

#[test]
fn a_replay_steps_forward_and_back_and_hands_over() {
    let mut repl = TestFrontEnd::new(Interaction::LinesAndKeys);
    repl.write("f.json", THREE_MOVES);
    assert!(!shown(&repl.enter("replay f; depth 1")).contains("b: back"));
    let first = repl.enter("");
    assert_shows(&first, "Where next?");
    assert_shows(&first, "b: back");
    assert!(!shown(&first).contains("plays c3"));
    assert_shows(&repl.enter(""), "plays c3");
    assert_shows(&repl.enter("b"), "step 2 of 3");
    assert_shows(&repl.enter("q"), "depth is now 1");
    assert_eq!(repl.moves(), Json::of(&["b2"]));

    repl.enter("replay f");
    assert_shows(&repl.enter("a"), "end of the replay");
    assert_shows(&repl.enter(""), "end of the replay");
    assert_shows(&repl.enter("b"), "step 3 of 3");
    repl.enter("next; stop");
    assert_eq!(repl.moves(), Json::of(&["b2", "c3", "a1"]));
}

#[test]
fn nothing_ordinary_ends_a_lesson_or_answers_its_question() {
    for interaction in FOR_PEOPLE {
        let mut repl = TestFrontEnd::new(interaction);
        repl.enter("set computer none; a1; replay averaging");
        assert!(repl.session.mode().hides_answer());
        if !repl.lesson().is_asking() {
            repl.enter("");
        }
        let lines = "help; hlep; b1; a4; move d4; 0.5; hint; show tree; solve; why; go; undo; again; \
            set depth 1; show moves; score; load nothing; new nothing; export key.svg; explore";
        for line in lines.split("; ") {
            assert!(!shown(&repl.enter(line)).contains("c4"), "{line}");
            assert!(repl.lesson().is_asking(), "{line}");
        }
        repl.send(Input::Abort(Stop::Interrupted.into()));
        assert_eq!(repl.lesson().guess(), Some("0.5"));
        assert_eq!(repl.session.bench().stack().plies(), 1);
        assert_shows(&repl.enter(""), "c4");
        assert_shows(&repl.enter("hint"), "Try c4");
    }
}

#[test]
fn the_page_stops_at_every_note_and_hides_each_question() {
    for (name, _) in LESSONS.iter().filter(|(name, _)| name.contains("tree")) {
        let mut page = TestFrontEnd::new(Interaction::Browser);
        page.enter(&format!("replay {name}"));
        let script = page.lesson().opened().script.clone();
        assert_eq!(page.lesson().note(), script.heading.remarks.note.as_deref());
        for step in &script.moves {
            let was_hidden = page.session.mode().hides_answer();
            page.enter("");
            let note = step.remarks.note.as_deref();
            if note.is_some_and(|note| note.contains('?')) {
                assert!(was_hidden && page.session.mode().hides_answer());
                assert!(page.lesson().report().is_none());
                page.enter("");
            }
            assert_eq!(page.lesson().note(), note);
            assert!(page.lesson().report().is_some());
        }
        assert!(page.lesson().is_at_end());
    }
}

#[test]
fn a_picture_has_the_lessons_search_and_none_of_its_words() {
    let mut page = TestFrontEnd::new(Interaction::Browser);
    page.enter("replay mcts");
    page.enter("all; export tree.svg");
    assert!(page.read("tree.svg").contains("playouts"));

    page.enter("replay alphabeta-tree");
    page.enter("all; export sheet.svg blank");
    assert!(!page.read("sheet.svg").contains("sure of"));

    for (opening, leaving) in [("replay", "all; stop"), ("load", "")] {
        page.enter(&format!("{opening} alphabeta-tree"));
        page.enter(leaving);
        page.enter("note Fill it in.");
        page.enter("export sheet.svg blank");
        let sheet = page.read("sheet.svg");
        assert!(sheet.contains("Fill it in."), "{sheet}");
        assert!(!sheet.contains("sure of") && !sheet.contains("small tree"));
    }
}

#[test]
fn a_quiz_takes_another_try_and_plays_no_move() {
    for interaction in FOR_PEOPLE {
        let mut repl = TestFrontEnd::new(interaction);
        repl.enter("new tree A[B=3, C[D=2, E=4]]; quiz alphabeta");
        for line in ["1", "C", "move 2", "go", "trace", "help", "what?", "H Z"] {
            repl.enter(line);
            assert_eq!(*repl.standing(), Standing::Open, "{line}");
        }
        assert!(!shown(&repl.enter("1 2")).contains("inf"));
        assert_eq!(*repl.standing(), Standing::Wrong("1 2".into()));
        assert_shows(&repl.enter("3 inf"), "Right");
        repl.enter("2");
        assert_shows(&repl.enter("another"), "alpha and beta");
        assert_shows(&repl.enter("skip"), "The answer is");
        repl.enter("q");
        assert_eq!(repl.moves(), Json::of(&[""; 0]));
    }
}

#[test]
fn a_quiz_is_about_the_board_on_show() {
    let mut page = TestFrontEnd::new(Interaction::Browser);
    page.enter("quiz here");
    assert!(page.session.shown().is_blank());
    let asked = page.json("quiz minimax random").unwrap();
    assert_eq!(page.json("show board").unwrap()["board"], asked["board"]);
    let answer = page.json("skip").unwrap()["answer"][0].clone();
    assert_eq!(page.json("show tree").unwrap()["value"], answer);

    page.enter("new classic; quiz uct");
    page.enter("move b2");
    assert_ne!(*page.standing(), Standing::Open);
    assert!(page.session.bench().is_blank());
}

#[test]
fn a_recording_outlives_an_older_file_of_its_name() {
    let kept_in = ["week9-2.json", "week9.json"];
    for (interaction, file) in FOR_PEOPLE.into_iter().zip(kept_in) {
        let mut repl = TestFrontEnd::new(interaction);
        repl.enter("set computer none; record week9; b2");
        let recorded = repl.session.recorded().unwrap().write();
        repl.write("week9.json", THREE_MOVES);
        assert_shows(&repl.enter("record stop"), file);
        assert_eq!(repl.read(file), recorded);
    }
}

#[test]
fn a_person_gets_a_games_own_search_where_theirs_would_never_end() {
    let cases = [
        ("depth full", "othello", "4"),
        ("search perfect", "chess", "4"),
        ("depth 15", "connect4", "4"),
        ("depth 6", "othello", "6"),
        ("depth full", "classic", "full"),
    ];
    for (setting, game, depth) in cases {
        let mut page = TestFrontEnd::new(Interaction::Browser);
        page.enter(&format!("record r; {setting}; new {game}; record stop"));
        let player = page.session.bench().player();
        assert_eq!(player.depth.to_string(), depth, "{setting} in {game}");
        assert_eq!(player.algorithm.to_string(), "alphabeta");
        page.enter("load r");
        assert_eq!(page.session.bench().player(), player);
    }
    let mut pipe = TestFrontEnd::new(Interaction::Unattended);
    assert_shows(&pipe.enter("depth full; new othello"), "set: depth full");
}
