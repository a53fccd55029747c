from typing import Dict, Iterator, List, NamedTuple, Optional, Tuple

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

# A file and a rank, counted from 0: a1 is (0, 0), and h1 is (7, 0).
Cell = Tuple[int, int]
# From, to, and the letter that a pawn is promoted to, or "".
Action = Tuple[Cell, Cell, str]

STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
LEAPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
STEPS = {"R": STRAIGHT, "B": DIAGONAL, "N": LEAPS, "Q": STRAIGHT + DIAGONAL, "K": STRAIGHT + DIAGONAL}
FORWARD = {"X": 1, "O": -1}
OTHER = {"X": "O", "O": "X"}
CORNERS = {"K": (7, 0), "Q": (0, 0), "k": (7, 7), "q": (0, 7)}


class Board(NamedTuple):
    # FEN's letters, with capitals for X, who is White. An empty cell is left out.
    pieces: Dict[Cell, str]
    # The cells of the rooks that may still castle.
    castling: List[Cell]
    en_passant: Optional[Cell]
    quiet_plies: int


class State(NamedTuple):
    board: Board
    side: str


def parse(line: str) -> State:
    ranks, colour, rights, passed, quiet_plies, _ = line.split()
    pieces = {}
    for rank, letters in enumerate(reversed(ranks.split("/"))):
        cells = "".join("." * int(letter) if letter.isdigit() else letter for letter in letters)
        pieces.update({(file, rank): piece for file, piece in enumerate(cells) if piece != "."})
    castling = [CORNERS[right] for right in rights.strip("-")]
    en_passant = None if passed == "-" else (ord(passed[0]) - ord("a"), int(passed[1]) - 1)
    return State(Board(pieces, castling, en_passant, int(quiet_plies)), "X" if colour == "w" else "O")


def owner(board: Board, cell: Cell) -> Optional[str]:
    if cell not in board.pieces:
        return None
    return "X" if board.pieces[cell].isupper() else "O"


def attacks(board: Board, cell: Cell, kind: str, side: str) -> Iterator[Cell]:
    """The cells that a piece of this kind, such as "N", would attack from `cell`."""
    for across, up in [(-1, FORWARD[side]), (1, FORWARD[side])] if kind == "P" else STEPS[kind]:
        file, rank = cell[0] + across, cell[1] + up
        while 0 <= file < 8 and 0 <= rank < 8:
            yield file, rank
            if kind in "PNK" or (file, rank) in board.pieces:
                break
            file, rank = file + across, rank + up


def is_unsafe(board: Board, cell: Cell, side: str) -> bool:
    """Whether a piece of the other side attacks the cell."""
    for kind in "PNBRQK":
        enemy = kind.lower() if side == "X" else kind
        if any(board.pieces.get(seen) == enemy for seen in attacks(board, cell, kind, side)):
            return True
    return False


def is_in_check(board: Board, side: str) -> bool:
    king = "K" if side == "X" else "k"
    return any(piece == king and is_unsafe(board, cell, side) for cell, piece in board.pieces.items())


def targets(state: State, cell: Cell) -> Iterator[Cell]:
    """Where the piece on `cell` can go, if check is left aside."""
    board, side = state
    file, rank = cell
    kind = board.pieces[cell].upper()
    for target in attacks(board, cell, kind, side):
        may_enter = kind != "P" or target == board.en_passant
        if owner(board, target) == OTHER[side] or (target not in board.pieces and may_enter):
            yield target
    if kind == "P":
        is_unmoved = rank == (1 if side == "X" else 6)
        for distance in [1, 2] if is_unmoved else [1]:
            target = (file, rank + distance * FORWARD[side])
            if target in board.pieces:
                break
            yield target
    if kind == "K":
        for corner, between, across in (0, [1, 2, 3], -1), (7, [5, 6], 1):
            if (corner, rank) in board.castling and owner(board, (corner, rank)) == side:
                is_clear = all((other, rank) not in board.pieces for other in between)
                passed = [cell, (file + across, rank)]
                if is_clear and not any(is_unsafe(board, each, side) for each in passed):
                    yield file + 2 * across, rank


def legal_moves(state: State) -> Iterator[Action]:
    for cell, piece in sorted(state.board.pieces.items()):
        if owner(state.board, cell) == state.side:
            for target in targets(state, cell):
                is_promoted = piece in "Pp" and target[1] in (0, 7)
                for promotion in "qrbn" if is_promoted else [""]:
                    action = (cell, target, promotion)
                    if not is_in_check(result(state, action).board, state.side):
                        yield action


def actions(state: State) -> List[Action]:
    return list(legal_moves(state))


def result(state: State, action: Action) -> State:
    board, side = state
    start, end, promotion = action
    pieces = dict(board.pieces)
    piece = pieces.pop(start)
    pieces[end] = (promotion.upper() if side == "X" else promotion) or piece
    castling = [corner for corner in board.castling if corner not in (start, end)]
    en_passant = None
    if piece in "Pp" and end == board.en_passant:
        del pieces[end[0], start[1]]
    if piece in "Pp" and abs(end[1] - start[1]) == 2:
        en_passant = (start[0], start[1] + FORWARD[side])
    if piece in "Kk":
        castling = [corner for corner in castling if corner[1] != start[1]]
        if abs(end[0] - start[0]) == 2:
            rook = pieces.pop((7 if end[0] == 6 else 0, start[1]))
            pieces[(start[0] + end[0]) // 2, start[1]] = rook
    is_quiet = piece not in "Pp" and end not in board.pieces
    quiet_plies = board.quiet_plies + 1 if is_quiet else 0
    return State(Board(pieces, castling, en_passant, quiet_plies), OTHER[side])


def has_too_little_material(board: Board) -> bool:
    men = {cell: piece.upper() for cell, piece in board.pieces.items() if piece not in "Kk"}
    colours = {(file + rank) % 2 for file, rank in men}
    return list(men.values()) == ["N"] or (set(men.values()) <= {"B"} and len(colours) <= 1)


def terminal(state: State) -> bool:
    """A position does not show a draw by repetition. plywise counts those."""
    is_drawn = state.board.quiet_plies >= 100 or has_too_little_material(state.board)
    return is_drawn or not any(legal_moves(state))


def utility(state: State) -> int:
    """What a finished game is worth to X."""
    if any(legal_moves(state)) or not is_in_check(state.board, state.side):
        return 0
    return 1000 if state.side == "O" else -1000


def name(action: Action) -> str:
    start, end, promotion = action
    return "".join(f"{chr(ord('a') + file)}{rank + 1}" for file, rank in (start, end)) + promotion
