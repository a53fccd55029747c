"""Connect Four on 6x7, as a teacher might write it."""

from typing import List, Tuple

ROWS, COLUMNS = 6, 7
# The rows from the top, whose turn it is, and who has won.
State = Tuple[List[List[str]], str, str]


def initial_state() -> State:
    return [["."] * COLUMNS for _ in range(ROWS)], "X", ""


def player(state: State) -> str:
    return state[1]


def actions(state: State) -> List[int]:
    return [column for column in range(COLUMNS) if state[0][0][column] == "."]


def result(state: State, column: int) -> State:
    rows, side = [row[:] for row in state[0]], state[1]
    row = max(row for row in range(ROWS) if rows[row][column] == ".")
    rows[row][column] = side
    steps = (0, 1), (1, 0), (1, 1), (1, -1)
    wins = any(run(rows, row, column, *step) + run(rows, row, column, -step[0], -step[1]) > 4 for step in steps)
    return rows, "O" if side == "X" else "X", side if wins else ""


def run(rows: List[List[str]], row: int, column: int, down: int, across: int) -> int:
    side, length = rows[row][column], 0
    while 0 <= row < ROWS and 0 <= column < COLUMNS and rows[row][column] == side:
        row, column, length = row + down, column + across, length + 1
    return length


def terminal(state: State) -> bool:
    return bool(state[2]) or "." not in state[0][0]


def utility(state: State) -> int:
    return {"X": 1000, "O": -1000, "": 0}[state[2]]


def evaluate(state: State) -> int:
    """Discs count for more towards the middle."""
    signs = {"X": 1, "O": -1, ".": 0}
    return sum(signs[cell] * (4 - abs(column - 3)) for row in state[0] for column, cell in enumerate(row))
