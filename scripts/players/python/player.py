import sys

from grid import Board, State, parse
from tic_tac_toe import Action, actions, name


def chooseMove(board: Board, side: str) -> Action:
    """Return the action that `side`, "X" or "O", should play. The game is never over.

    A search needs actions, result, terminal and utility, which are above. X wants the
    highest utility, and O the lowest. To debug, use print(..., file=sys.stderr).
    """
    state = State(board, side)
    # This takes the first legal move. Put your search in its place.
    return actions(state)[0]


def main() -> None:
    """Answer each line, such as START, with the name of a move."""
    for line in sys.stdin:
        board, side = parse(line.strip())
        print(name(chooseMove(board, side)), flush=True)


if __name__ == "__main__":
    main()
