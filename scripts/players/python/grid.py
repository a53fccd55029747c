from typing import List, NamedTuple, Tuple

START = ".../.../... X"
OTHER = {"X": "O", "O": "X"}

# board[row][column] is "X", "O" or "." for an empty cell. Both count from 0, at the top left.
Board = List[List[str]]
Cell = Tuple[int, int]


class State(NamedTuple):
    board: Board
    side: str


def parse(line: str) -> State:
    rows, side = line.split()
    return State([list(row) for row in rows.split("/")], side)


def cells_with(board: Board, mark: str) -> List[Cell]:
    cells = []
    for row in range(len(board)):
        for column in range(len(board[row])):
            if board[row][column] == mark:
                cells.append((row, column))
    return cells


def with_marks(state: State, cells: List[Cell]) -> State:
    """A new state, in which the side to move has taken these cells and ended its turn."""
    board = [list(row) for row in state.board]
    for row, column in cells:
        board[row][column] = state.side
    return State(board, OTHER[state.side])
