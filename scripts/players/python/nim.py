from typing import List, NamedTuple, Tuple

START = "3 4 5 X"
MAX_TAKE = 60
# Whether taking the last stone loses.
IS_MISERE = False

# The stones in each heap.
Board = List[int]
# A heap, counted from 0, and how many stones to take from it.
Action = Tuple[int, int]


class State(NamedTuple):
    board: Board
    side: str


def parse(line: str) -> State:
    *heaps, side = line.split()
    return State([int(stones) for stones in heaps], side)


def actions(state: State) -> List[Action]:
    moves = []
    for heap, stones in enumerate(state.board):
        for taken in range(1, min(stones, MAX_TAKE) + 1):
            moves.append((heap, taken))
    return moves


def result(state: State, action: Action) -> State:
    heap, taken = action
    board = list(state.board)
    board[heap] -= taken
    return State(board, "O" if state.side == "X" else "X")


def terminal(state: State) -> bool:
    return sum(state.board) == 0


def utility(state: State) -> int:
    """What a finished game is worth to X."""
    x_took_the_last = state.side == "O"
    return -1000 if x_took_the_last == IS_MISERE else 1000


def name(action: Action) -> str:
    heap, taken = action
    return f"{chr(ord('a') + heap)}{taken}"
