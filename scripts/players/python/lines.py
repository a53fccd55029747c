from functools import lru_cache
from typing import List

from grid import Board, Cell, cells_with

IN_A_ROW = 3


@lru_cache
def all_lines(rows: int, columns: int) -> List[List[Cell]]:
    """Each run of IN_A_ROW cells: across, down, and along both diagonals."""
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    lines = []
    for row, column in cells:
        for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
            line = [(row + step * down, column + step * across) for step in range(IN_A_ROW)]
            if line[-1] in cells:
                lines.append(line)
    return lines


def lines_filled(board: Board, side: str) -> int:
    marks = set(cells_with(board, side))
    lines = all_lines(len(board), len(board[0]))
    return len([line for line in lines if marks.issuperset(line)])
