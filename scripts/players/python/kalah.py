from typing import List, NamedTuple

START = "4 4 4 4 4 4 0/4 4 4 4 4 4 0 X"

# The seeds in each hole, in the order of sowing: X's pits and store, and then O's.
Board = List[int]
# One of the mover's own pits, counted from 0.
Action = int


class State(NamedTuple):
    board: Board
    side: str


def parse(line: str) -> State:
    *holes, side = line.replace("/", " ").split()
    return State([int(seeds) for seeds in holes], side)


PITS = len(parse(START).board) // 2 - 1
FIRST_PIT = {"X": 0, "O": PITS + 1}
STORE = {"X": PITS, "O": 2 * PITS + 1}
OTHER = {"X": "O", "O": "X"}


def pits(board: Board, side: str) -> List[int]:
    return board[FIRST_PIT[side] : STORE[side]]


def actions(state: State) -> List[Action]:
    return [pit for pit, seeds in enumerate(pits(state.board, state.side)) if seeds > 0]


def result(state: State, action: Action) -> State:
    """The same side may be to move again, so a search must look at the new state's side."""
    board, side = list(state.board), state.side
    hole = FIRST_PIT[side] + action
    in_hand, board[hole] = board[hole], 0
    while in_hand > 0:
        hole = (hole + 1) % len(board)
        if hole != STORE[OTHER[side]]:
            board[hole] += 1
            in_hand -= 1
    if hole == STORE[side]:
        return State(board, side)
    opposite = 2 * PITS - hole
    if FIRST_PIT[side] <= hole < STORE[side] and board[hole] == 1 and board[opposite] > 0:
        board[STORE[side]] += 1 + board[opposite]
        board[hole] = board[opposite] = 0
    return State(board, OTHER[side])


def terminal(state: State) -> bool:
    return not any(pits(state.board, "X")) or not any(pits(state.board, "O"))


def utility(state: State) -> int:
    """What a finished game is worth to X: its lead, with the seeds left in each side's pits."""
    return sum(state.board[: FIRST_PIT["O"]]) - sum(state.board[FIRST_PIT["O"] :])


def name(action: Action) -> str:
    return str(action + 1)
