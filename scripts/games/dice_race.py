"""A race to square 9. On your turn, walk three squares, or roll a die and go as far as it shows.
The first to reach or pass square 9 wins.

Type walk or roll."""

from typing import List, NamedTuple, Tuple, Union

GOAL = 9
WIN = 100


class State(NamedTuple):
    squares: Tuple[int, int]
    turn: int
    is_rolling: bool


def initial_state() -> State:
    return State((0, 0), 0, False)


def player(state: State) -> str:
    return "XO"[state.turn]


def chances(state: State) -> List[Tuple[int, float]]:
    return [(face, 1 / 6) for face in range(1, 7)] if state.is_rolling else []


def actions(state: State) -> List[str]:
    return ["walk", "roll"]


def result(state: State, action: Union[str, int]) -> State:
    if action == "roll":
        return state._replace(is_rolling=True)
    steps = 3 if action == "walk" else int(action)
    square = min(GOAL, state.squares[state.turn] + steps)
    squares = (square, state.squares[1]) if state.turn == 0 else (state.squares[0], square)
    return State(squares, 1 - state.turn, False)


def terminal(state: State) -> bool:
    return GOAL in state.squares


def utility(state: State) -> int:
    return WIN if state.squares[0] == GOAL else -WIN


def evaluate(state: State) -> int:
    return state.squares[0] - state.squares[1]


def display(state: State) -> List[List[str]]:
    return [[side if square == at else "." for square in range(GOAL + 1)] for side, at in zip("XO", state.squares)]
