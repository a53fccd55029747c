from typing import List

from grid import OTHER, State, with_marks
from lines import lines_filled

# A column, counted from 0.
Action = int


def actions(state: State) -> List[Action]:
    return [column for column, mark in enumerate(state.board[0]) if mark == "."]


def result(state: State, action: Action) -> State:
    lowest = max(row for row in range(len(state.board)) if state.board[row][action] == ".")
    return with_marks(state, [(lowest, action)])


def terminal(state: State) -> bool:
    return lines_filled(state.board, OTHER[state.side]) > 0 or not actions(state)


def utility(state: State) -> int:
    """What a finished game is worth to X."""
    if lines_filled(state.board, OTHER[state.side]) == 0:
        return 0
    return 1000 if state.side == "O" else -1000


def name(action: Action) -> str:
    return str(action + 1)
