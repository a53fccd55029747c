"""A classic player in another style: negamax on strings, with a cache and shuffled moves.

The argument names its bug, or is "none".
"""

import random
import sys
from functools import lru_cache
from typing import Optional

BUG: str = sys.argv[1]
LINES: list[str] = "012 345 678 036 147 258 048 246".split()
if BUG == "forgotten-line":
    LINES.remove("246")


def winner(board: str) -> Optional[str]:
    for line in LINES:
        marks = {board[int(cell)] for cell in line}
        if marks in ({"X"}, {"O"}):
            return marks.pop()
    return None


def moves(board: str, side: str) -> list[tuple[int, str]]:
    return [(cell, board[:cell] + side + board[cell + 1 :]) for cell in range(9) if board[cell] == "."]


def flip(side: str) -> str:
    return "O" if side == "X" else "X"


@lru_cache(maxsize=None)
def negamax(board: str, side: str, depth: int) -> float:
    if BUG == "full-first" and "." not in board:
        return 0
    won = winner(board)
    if won:
        view = "X" if BUG == "no-colour" else side
        return (1 + board.count(".")) * (1 if won == view else -1)
    if depth == 0 or "." not in board:
        return 0
    return max(-negamax(after, flip(side), depth - 1) for _, after in moves(board, side))


def choose(board: str, side: str) -> Optional[int]:
    options = moves(board, side)
    random.shuffle(options)
    sign = 1 if BUG == "no-minus" else -1
    depth = 2 if BUG == "three-plies" else 9
    scores = {cell: sign * negamax(after, flip(side), depth) for cell, after in options}
    if BUG == "none-when-lost" and max(scores.values()) < 0:
        return None
    return max(scores, key=lambda cell: scores[cell])


random.seed(1)
for text in sys.stdin:
    rows, to_move = text.split()
    choice = choose(rows.replace("/", ""), to_move)
    print(choice if choice is None else choice + 1, flush=BUG != "no-flush")
