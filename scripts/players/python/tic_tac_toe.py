from typing import List

from grid import OTHER, Cell, State, cells_with, with_marks
from lines import IN_A_ROW, lines_filled

# Whether play goes on until the board is full, with IN_A_ROW points for each line.
IS_SCORING = False

Action = Cell


def actions(state: State) -> List[Action]:
    return cells_with(state.board, ".")


def result(state: State, action: Action) -> State:
    return with_marks(state, [action])


def terminal(state: State) -> bool:
    is_won = not IS_SCORING and lines_filled(state.board, OTHER[state.side]) > 0
    return is_won or not actions(state)


def utility(state: State) -> int:
    """What a finished game is worth to X."""
    lead = lines_filled(state.board, "X") - lines_filled(state.board, "O")
    if IS_SCORING or lead == 0:
        return IN_A_ROW * lead
    return 100 if lead > 0 else -100


def name(action: Action) -> str:
    row, column = action
    return f"{chr(ord('a') + column)}{row + 1}"
