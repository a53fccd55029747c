"""A starter player. Write chooseMove, and then run:

    plywise examine --game classic -- python3 player.py
"""

import sys


def chooseMove(board: list[list[str]], side: str) -> tuple[int, int]:
    """Return the row and the column, counted from 0, where `side` should play.

    board[row][column] is "X", "O" or "." for an empty cell, and side is "X" or "O".
    The game is never over. To debug, use print(..., file=sys.stderr).
    """
    # This takes the first empty cell. Put your search in its place.
    for row, cells in enumerate(board):
        for column, cell in enumerate(cells):
            if cell == ".":
                return row, column
    raise ValueError("the board is full")


def main() -> None:
    """Answer each line such as "XO./.X./... O" with a cell such as "c3"."""
    for line in sys.stdin:
        rows, side = line.split()
        row, column = chooseMove([list(cells) for cells in rows.split("/")], side)
        print(f"{chr(ord('a') + column)}{row + 1}", flush=True)


if __name__ == "__main__":
    main()
