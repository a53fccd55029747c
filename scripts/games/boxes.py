"""Dots and boxes, on two by two boxes. Draw a line between two dots. Whoever closes a box scores it, and moves again.
The game is worth the first side's boxes less the other's.

Type a line as its row and column, such as 0,1."""

from typing import FrozenSet, List, NamedTuple, Tuple

Place = Tuple[int, int]
SIZE = 5
PLACES = [(row, column) for row in range(SIZE) for column in range(SIZE)]
LINES = [(row, column) for row, column in PLACES if (row + column) % 2 == 1]
BOXES = [(row, column) for row, column in PLACES if row % 2 == column % 2 == 1]


class State(NamedTuple):
    lines: FrozenSet[Place]
    # Each box's owner, or "." while it is open.
    owners: str
    turn: str


def is_closed(box: Place, lines: FrozenSet[Place]) -> bool:
    row, column = box
    return lines >= {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


class Boxes:
    initial = State(frozenset(), "." * len(BOXES), "X")

    def to_move(self, state: State) -> str:
        return state.turn

    def actions(self, state: State) -> List[Place]:
        return [line for line in LINES if line not in state.lines]

    def result(self, state: State, line: Place) -> State:
        lines = state.lines | {line}
        pairs = zip(BOXES, state.owners)
        owners = "".join(state.turn if owner == "." and is_closed(box, lines) else owner for box, owner in pairs)
        other = "O" if state.turn == "X" else "X"
        return State(lines, owners, other if owners == state.owners else state.turn)

    def is_terminal(self, state: State) -> bool:
        return "." not in state.owners

    def utility(self, state: State, side: str) -> int:
        return 2 * state.owners.count(side) - len(BOXES)

    def evaluate(self, state: State) -> int:
        return state.owners.count("X") - state.owners.count("O")

    def display(self, state: State) -> List[List[str]]:
        cells = [["+" if row % 2 == column % 2 == 0 else "." for column in range(SIZE)] for row in range(SIZE)]
        for row, column in state.lines:
            cells[row][column] = "|" if row % 2 else "="
        for (row, column), owner in zip(BOXES, state.owners):
            cells[row][column] = owner
        return cells


game = Boxes()
