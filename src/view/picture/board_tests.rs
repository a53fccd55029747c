//! A piece is data: counts, figurines and anyone's labels are drawn with no code of their own.

use super::dot::label::BoardLook;
use super::figure::board::BoardArt;
use super::figure::palette::INK;
use super::svg::board::board_svg;
use super::{dot, tex};
use crate::game::{Diagram, DiscColour, Move, Piece, PieceShape, Surface};
use crate::search::Side;
use crate::view::text::grid;
use crate::view::{Charset, Look, Text};

fn ascii(text: &Text) -> String {
    let look = Look {
        coloured: false,
        charset: Charset::Ascii,
    };
    look.render(text)
}

/// As text in ASCII, SVG, DOT and TeX.
fn drawings(diagram: &Diagram) -> [String; 4] {
    let art = BoardArt::new(diagram.clone());
    let look = BoardLook {
        frame: INK,
        square: 18,
        is_faded: false,
    };
    [
        ascii(&grid::pieces(diagram)),
        board_svg(diagram),
        dot::label::labelled_board(&art, look),
        tex::labelled_board(&art),
    ]
}

fn board_of(shape: PieceShape, label: &'static str, words: &'static str) -> Diagram {
    let piece = Piece {
        owner: Some(Side::X),
        shape,
        label: label.into(),
        words: words.into(),
    };
    Diagram::lettered(2, [Some(piece), None].into_iter())
}

#[test]
fn the_values_of_pits_hide_no_count() {
    let mut diagram = Diagram::of_pits(&[1, 0, 128], &[3, 4, 5]);
    diagram.last = Some(diagram.square_of_pit(Side::X, 1));
    for pit in 0..2 {
        diagram.add_move(Move(pit as _), [diagram.square_of_pit(Side::O, pit)]);
    }
    let value = |choice: Move| Some(format!("-{}", choice.0 + 7));
    let text = grid::with_values(&diagram, Some(Move(0)), value).unwrap();
    let expected = [
        "          -8   -7*",
        "           2    1",
        "    --------------------",
        "  O   5    4    3",
        "  X        1   (0)  128",
        "    --------------------",
        "           1    2",
    ];
    assert_eq!(Vec::from_iter(ascii(&text).lines()), expected);

    let [_, svg, dot, tex] = drawings(&diagram);
    for words in [
        "s store: 128 seeds",
        "s pit 1: 1 seed\"",
        "s pit 2: 4 seeds",
    ] {
        assert!(svg.contains(words), "{words} in {svg}");
    }
    assert_eq!(dot.matches("rowspan=\"2\"").count(), 2);
    assert!(dot.contains(">128<") && tex.contains("{128}"));
}

#[test]
fn a_figurine_is_known_where_no_font_has_it() {
    let knight = PieceShape::Figurine(DiscColour::White, '♞');
    let mut diagram = board_of(knight, "N", "a white knight");
    diagram.surface = Surface::Chequered;
    let [text, svg, dot, tex] = drawings(&diagram);
    assert_eq!(text, "     a  b\n  1  N  .\n");
    assert!(svg.contains('♞') && svg.contains("a1: a white knight"));
    assert!(dot.contains('♘'));
    assert!(tex.contains("{chess N}") && tex.is_ascii());
}

#[test]
fn a_label_stays_text() {
    let label = "<b>\"&%\u{1b}";
    let drawings = drawings(&board_of(PieceShape::Writing, label, label));
    assert!(drawings.iter().all(|drawing| !drawing.contains('\u{1b}')));
    let [text, svg, dot, tex] = drawings;
    assert!(text.contains(r#"<b>"&%\u{1b}"#));
    assert!(svg.contains(">&lt;b&gt;") && svg.contains("a1: &lt;b&gt;&quot;&amp;%"));
    assert!(dot.contains("&lt;b&gt;&quot;&amp;%"));
    assert!(tex.contains(r"<b>\textquotedbl{}\&\%"));
}

#[test]
fn a_board_to_click_names_its_squares_and_marks_those_that_start_a_move() {
    for (name, squares, playable, label) in [
        ("classic", 9, 9, "b2: empty"),
        ("connect4", 42, 7, "column 4, row 1: empty"),
        ("othello", 64, 4, "d4: O"),
        ("checkers", 32, 4, "11: X"),
    ] {
        let svg = super::board_svg(
            &crate::games::read_game(name)
                .unwrap()
                .state()
                .diagram()
                .unwrap(),
        );
        assert_eq!(svg.matches("data-square=").count(), squares, "{name}");
        assert_eq!(svg.matches("square playable").count(), playable, "{name}");
        assert!(svg.contains(&format!("aria-label=\"{label}\"")), "{name}");
    }
    assert!(super::viewer_style().contains(".playable"));
}
