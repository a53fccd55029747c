from typing import Dict, List, NamedTuple, Tuple

START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12 X"

# A row and a column, counted from 0. X is Black, and starts in rows 0 to 2.
Cell = Tuple[int, int]
# The pieces: "x" and "o" are men, and "X" and "O" kings. An empty cell is left out.
Board = Dict[Cell, str]
# The cell that a piece leaves, and then each that it lands on.
Action = List[Cell]

# The dark cells, which are numbered from 1 in this order.
CELLS = [(row, column) for row in range(8) for column in range(8) if (row + column) % 2 == 1]
FORWARD = {"x": [1], "o": [-1], "X": [-1, 1], "O": [-1, 1]}
FAR_ROW = {"X": 7, "O": 0}
OTHER = {"X": "O", "O": "X"}


class State(NamedTuple):
    board: Board
    side: str


def parse(line: str) -> State:
    position, side = line.split()
    _, white, black = position.split(":")
    board = {}
    for owner, squares in ("O", white[1:]), ("X", black[1:]):
        for square in squares.split(","):
            cell = CELLS[int(square.lstrip("K")) - 1]
            board[cell] = owner if square.startswith("K") else owner.lower()
    return State(board, side)


def is_free(board: Board, cell: Cell) -> bool:
    return 0 <= cell[0] < 8 and 0 <= cell[1] < 8 and cell not in board


def jumps(board: Board, piece: str, start: Cell) -> List[Action]:
    """Each whole run of jumps by a piece that has been lifted from the board."""
    row, column = start
    runs = []
    for down in FORWARD[piece]:
        for across in -1, 1:
            over, landing = (row + down, column + across), (row + 2 * down, column + 2 * across)
            if board.get(over, "").upper() == OTHER[piece.upper()] and is_free(board, landing):
                for rest in jumps(without(board, over), piece, landing) or [[landing]]:
                    runs.append([start] + rest)
    return runs


def without(board: Board, cell: Cell) -> Board:
    rest = dict(board)
    del rest[cell]
    return rest


def actions(state: State) -> List[Action]:
    captures: List[Action] = []
    steps: List[Action] = []
    for (row, column), piece in sorted(state.board.items()):
        if piece.upper() == state.side:
            captures += jumps(without(state.board, (row, column)), piece, (row, column))
            ahead = [(row + down, column + across) for down in FORWARD[piece] for across in (-1, 1)]
            steps += [[(row, column), cell] for cell in ahead if is_free(state.board, cell)]
    return captures or steps


def is_capture(action: Action) -> bool:
    return abs(action[1][0] - action[0][0]) == 2


def result(state: State, action: Action) -> State:
    board = dict(state.board)
    piece = board.pop(action[0])
    if is_capture(action):
        for start, landing in zip(action, action[1:]):
            del board[(start[0] + landing[0]) // 2, (start[1] + landing[1]) // 2]
    end = action[-1]
    board[end] = piece.upper() if end[0] == FAR_ROW[state.side] else piece
    return State(board, OTHER[state.side])


def terminal(state: State) -> bool:
    """A position does not show the draws by length and by repetition. plywise counts those."""
    return not actions(state)


def utility(state: State) -> int:
    """What a finished game is worth to X."""
    return 1000 if state.side == "O" else -1000


def name(action: Action) -> str:
    numbers = [str(CELLS.index(cell) + 1) for cell in action]
    return ("x" if is_capture(action) else "-").join(numbers)
