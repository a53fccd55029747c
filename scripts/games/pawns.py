"""Hexapawn. A pawn steps forward to an empty square, or captures one step diagonally.
A side wins when it reaches the far row, or leaves the other side no move.

Type a move as its two squares, such as a1a2."""

# Edit this into your own game. `plywise verify game.py` checks it, and `new game.py` plays it.

from typing import Dict, List, NamedTuple, Tuple

ROWS, COLUMNS = 3, 3
WIN = 100


class State(NamedTuple):
    rows: Tuple[str, ...]
    turn: str


def initial_state() -> State:
    empty_rows = ("." * COLUMNS,) * (ROWS - 2)
    return State(("O" * COLUMNS, *empty_rows, "X" * COLUMNS), "X")


def player(state: State) -> str:
    return state.turn


def actions(state: State) -> List[str]:
    forward, enemy = (-1, "O") if state.turn == "X" else (1, "X")
    moves = []
    for row in range(ROWS):
        for column in range(COLUMNS):
            if state.rows[row][column] != state.turn or not 0 <= row + forward < ROWS:
                continue
            for target, needed in (column - 1, enemy), (column, "."), (column + 1, enemy):
                if 0 <= target < COLUMNS and state.rows[row + forward][target] == needed:
                    moves.append(square(row, column) + square(row + forward, target))
    return moves


def result(state: State, action: str) -> State:
    """A new state. The old one must stay as it is."""
    cells = [list(row) for row in state.rows]
    for name, piece in (action[:2], "."), (action[2:], state.turn):
        cells[ROWS - int(name[1])][ord(name[0]) - ord("a")] = piece
    return State(tuple("".join(row) for row in cells), "O" if state.turn == "X" else "X")


def terminal(state: State) -> bool:
    return "X" in state.rows[0] or "O" in state.rows[-1] or not actions(state)


def utility(state: State) -> int:
    """What a finished game is worth to the side that moved first."""
    return WIN if state.turn == "O" else -WIN


def square(row: int, column: int) -> str:
    return chr(ord("a") + column) + str(ROWS - row)


# The rest may be left out.


def terms(state: State, side: str) -> Dict[str, int]:
    """What a formula can count, as in `set strength 2*pawns`."""
    return {"pawns": sum(row.count(side) for row in state.rows)}


def display(state: State) -> Tuple[str, ...]:
    return state.rows
