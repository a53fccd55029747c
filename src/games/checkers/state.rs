//! Checkers as one of plywise's games.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;

use super::moves::Routes;
use super::position::{Checkers, QUIET_PLIES_TO_DRAW, WIN};
use super::route::Route;
use super::squares::{ALL_SQUARES, each, number, place};
use super::terms::CheckersTerm;
use super::{fen, naming};
use crate::base::Value;
use crate::base::syntax::{Parsed, keyword, refuse, taken};
use crate::base::words::listed;
use crate::game::{
    BoardError, Described, Diagram, DiscColour, Estimates, GameInfo, GameRules, Goal, Move,
    MoveError, MoveText, NewGame, Notation, Numbering, Offer, Piece, Square, Surface, TermInfo,
    Terms, by, index,
};
use crate::search::{Algorithm, CaptureRule, Depth, Side};

/// The count of quiet plies is shown beside the board from here on.
const QUIET_PLIES_SHOWN: u8 = 20;

const RULES: [&str; 5] = [
    "Checkers, or English draughts, is played on the 32 dark squares of 8 rows by 8 \
     columns. X is Black, starts on 1 to 12 and begins; O is White, on 21 to 32.",
    "A man moves one square diagonally forward. On the far row it is crowned, which ends \
     the move. A king, shown as XX or OO, moves backward too.",
    "A piece captures by jumping over an enemy piece to the empty square behind it, and \
     jumps on while it can. You must capture when you can, but may choose which way.",
    "A side with no move has lost. 80 plies with no capture and no man moved are a draw, \
     and so is the same position for the third time.",
    "Type a move as 11-15, and a capture as 22x15x6, or 22x6 if it has only one route.",
];

const SUMMARY: &str = "Checkers on 8 rows by 8 columns. X is Black and O is White. Move by the \
    squares' numbers, as in 11-15. You must capture when you can, and a side with no move has lost.";

impl Described for Checkers {
    const EXAMPLES: &[(&str, &str)] = &[(
        "checkers",
        "English draughts. Jump the other side's pieces until it has no move.",
    )];

    const OFFERS: &[Offer] = &[Offer {
        title: "Checkers",
        aim: "Jump the other side's pieces.",
        pattern: "checkers",
        blanks: &[],
    }];

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let (rest, ()) = alt((keyword("checkers"), keyword("draughts"))).parse(input)?;
        let (after_size, size) = opt((index, by, index)).parse(rest)?;
        if size.is_some_and(|(rows, _, columns)| (rows, columns) != (8, 8)) {
            return refuse(taken(rest, after_size), "Checkers is played on 8x8.");
        }
        Ok((after_size, NewGame::Exact(Self::opening(Side::X))))
    }

    fn info(&self) -> GameInfo {
        GameInfo {
            name: "checkers".into(),
            summary: SUMMARY.into(),
            rules: RULES.map(String::from).into(),
            goal: Goal::Win(WIN),
            colours: Some([DiscColour::Black, DiscColour::White]),
            usual_search: (Algorithm::AlphaBeta, Depth::Plies(6)),
            terms: TermInfo::list(CheckersTerm::ALL, |_| 512),
            basic: "2*men + 3*kings".into(),
            improved: "20*(men + captures) + 30*kings + 3*guards + centre".into(),
            captures: Some(CaptureRule::Compulsory),
            estimates: Estimates {
                depth: 8,
                // Half a man.
                margin: Some(10),
            },
            ..GameInfo::default()
        }
    }
}

impl GameRules for Checkers {
    fn start(&self, first: Side) -> Self {
        Self::opening(first)
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Move> {
        let routes = if self.is_too_quiet() {
            Routes::default()
        } else {
            self.routes()
        };
        routes.map(Move::from)
    }

    #[inline]
    fn after(&self, choice: Move) -> Self {
        self.play(choice.into())
    }

    #[inline]
    fn outcome(&self) -> Option<Value> {
        if self.is_lost() {
            Some(self.turn.view(-WIN).into())
        } else if self.is_too_quiet() {
            Some(0.into())
        } else {
            None
        }
    }

    /// Each capture and each move of a man starts the count of quiet plies again.
    fn plies_left(&self) -> u32 {
        if self.outcome().is_some() {
            return 0;
        }
        let mut restarts = self.piece_count() - 2;
        for side in Side::BOTH {
            restarts += 7 * self.men(side).count_ones() - CheckersTerm::Advance.count(self, side);
        }
        (restarts + 1) * u32::from(QUIET_PLIES_TO_DRAW) - u32::from(self.quiet_plies)
    }

    fn is_capture(&self, choice: Move) -> bool {
        let route = Route::from(choice);
        route.jumps() > 0
    }

    fn repetition_key(&self) -> Option<Self> {
        Some(Self {
            quiet_plies: 0,
            ..*self
        })
    }

    fn played_on(&self) -> Option<Self> {
        let is_drawn = self.is_too_quiet() && !self.is_lost();
        self.repetition_key().filter(|_| is_drawn)
    }
}

impl Notation for Checkers {
    fn name(&self, choice: Move) -> String {
        naming::name(choice.into())
    }

    fn notation(&self) -> String {
        fen::write_fen(self)
    }

    fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        fen::read_position(text, first)
    }

    fn diagram(&self) -> Option<Diagram> {
        let index = |square: u64| {
            let (row, column) = place(square);
            row * 8 + column
        };
        let mut diagram = Diagram {
            row_labels: (1..32)
                .step_by(4)
                .map(|first| format!("{first}-{}", first + 3))
                .collect(),
            column_labels: vec![String::new(); 8],
            squares: vec![Square::Unused; 64],
            is_numbered: true,
            surface: Surface::Chequered,
            ..Diagram::default()
        };
        for square in each(ALL_SQUARES) {
            diagram.squares[index(square)] = self.piece(square).into();
        }
        for route in self.moves().map(Route::from) {
            diagram.add_move(route, route.squares().into_iter().map(index));
        }
        Some(diagram)
    }

    fn read_move(&self, text: &MoveText, _: Numbering) -> Result<Move, MoveError> {
        self.route_named(text).map(Move::from)
    }

    fn is_move_word(&self, word: &str) -> bool {
        naming::written_squares(word).is_some() || naming::is_algebraic(word)
    }

    fn readings(&self, text: &MoveText) -> Vec<Move> {
        let routes = self.routes_named(text).into_iter();
        routes.map(Move::from).collect()
    }

    fn reminder(&self) -> Option<String> {
        if self.is_lost() {
            return None;
        }
        let count = format!(
            "{} of {QUIET_PLIES_TO_DRAW} plies with no capture and no man moved",
            self.quiet_plies
        );
        match self.duty_to_capture() {
            Some(duty) if !self.is_too_quiet() => Some(duty),
            _ => (self.quiet_plies >= QUIET_PLIES_SHOWN).then_some(count),
        }
    }

    fn effect(&self, choice: Move) -> Option<String> {
        let route = Route::from(choice);
        let (_, captures) = route.end_and_captures();
        let taken = format!("captures {}", listed(each(captures).map(number), "and"));
        match (captures != 0, self.crowns(route)) {
            (true, true) => Some(format!("{taken}, and is crowned")),
            (true, false) => Some(taken),
            (false, true) => Some("is crowned".into()),
            (false, false) => None,
        }
    }

    fn seed_parts(&self) -> Vec<u64> {
        vec![
            self.mover,
            self.opponent,
            self.kings,
            self.quiet_plies.into(),
        ]
    }
}

impl Terms for Checkers {
    #[inline(always)]
    fn count(&self, term: usize, side: Side) -> i32 {
        let (_, term, _) = CheckersTerm::ALL[term];
        term.count(self, side) as i32
    }

    fn places(&self, term: usize, side: Side) -> Vec<String> {
        let (_, term, _) = CheckersTerm::ALL[term];
        if term == CheckersTerm::Mobility {
            return self.with_turn(side).routes().map(naming::name).collect();
        }
        let squares = each(term.squares(self, side));
        squares.map(|square| number(square).to_string()).collect()
    }
}

impl Checkers {
    fn piece(&self, square: u64) -> Option<Piece> {
        let side = self.owner(square)?;
        let colour = match side {
            Side::X => DiscColour::Black,
            Side::O => DiscColour::White,
        };
        if self.kings & square == 0 {
            Some(Piece::disc(side, colour))
        } else {
            Some(Piece::king(side, colour))
        }
    }
}

impl From<Route> for Move {
    fn from(Route(number): Route) -> Self {
        Self(number)
    }
}

impl From<Move> for Route {
    fn from(Move(number): Move) -> Self {
        Self(number)
    }
}
