from typing import List, Optional

from grid import OTHER, Cell, State, cells_with, with_marks

# None is a pass. A search meets passes, but chooseMove is never asked for one.
Action = Optional[Cell]
DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def flips(state: State, cell: Cell) -> List[Cell]:
    """The discs that a move on an empty cell would turn over."""
    rows, columns = len(state.board), len(state.board[0])
    flipped: List[Cell] = []
    for down, across in DIRECTIONS:
        passed: List[Cell] = []
        row, column = cell[0] + down, cell[1] + across
        while 0 <= row < rows and 0 <= column < columns and state.board[row][column] != ".":
            if state.board[row][column] == state.side:
                flipped += passed
                break
            passed.append((row, column))
            row, column = row + down, column + across
    return flipped


def actions(state: State) -> List[Action]:
    moves: List[Action] = [cell for cell in cells_with(state.board, ".") if flips(state, cell)]
    return moves or [None]


def result(state: State, action: Action) -> State:
    if action is None:
        return State(state.board, OTHER[state.side])
    return with_marks(state, [action] + flips(state, action))


def terminal(state: State) -> bool:
    return actions(state) == [None] and actions(result(state, None)) == [None]


def utility(state: State) -> int:
    """What a finished game is worth to X: its lead in discs. The empty cells go to the winner."""
    lead = len(cells_with(state.board, "X")) - len(cells_with(state.board, "O"))
    empty = len(cells_with(state.board, "."))
    if lead == 0:
        return 0
    return lead + empty if lead > 0 else lead - empty


def name(action: Action) -> str:
    if action is None:
        return "pass"
    row, column = action
    return f"{chr(ord('a') + column)}{row + 1}"
