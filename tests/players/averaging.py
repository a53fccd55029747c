"""The averaging homework for the 4x4 scoring game. The argument is its depth."""

import sys

Board = list[list[str]]
CELLS: list[tuple[int, int]] = [(row, col) for row in range(4) for col in range(4)]
WINDOWS: list[list[tuple[int, int]]] = [
    [(row + down * step, col + across * step) for step in range(3)]
    for row, col in CELLS
    for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if (row + 2 * down, col + 2 * across) in CELLS
]


def points(board: Board, side: str) -> int:
    score, threats = 0, set()
    for window in WINDOWS:
        rest = [(row, col) for row, col in window if board[row][col] != side]
        if not rest:
            score += 3
        elif len(rest) == 1 and board[rest[0][0]][rest[0][1]] == ".":
            threats.add(rest[0])
    return score + len(threats)


def total(board: Board, cell: tuple[int, int], turn: str, me: str, depth: int) -> int:
    """The strength summed over all the sequences that begin with `cell`. Every move has as many."""
    board[cell[0]][cell[1]] = turn
    free = [(row, col) for row, col in CELLS if board[row][col] == "."]
    if depth == 1 or not free:
        result = points(board, me) - points(board, "XO".replace(me, ""))
    else:
        result = sum(total(board, reply, "XO".replace(turn, ""), me, depth - 1) for reply in free)
    board[cell[0]][cell[1]] = "."
    return result


for line in sys.stdin:
    rows, side = line.split()
    grid = [list(row) for row in rows.split("/")]
    empty = [(row, col) for row, col in reversed(CELLS) if grid[row][col] == "."]
    best = max(empty, key=lambda cell: total(grid, cell, side, side, int(sys.argv[1])))
    print(best[0], best[1], flush=True)
