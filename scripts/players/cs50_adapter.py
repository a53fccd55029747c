"""Runs a tictactoe.py of CS50's AI course, just as it was handed in.

    plywise starter cs50 > adapter.py
    plywise examine --game classic -- python3 adapter.py tictactoe.py

The file needs minimax(board). The board is a list of rows of "X", "O" and None,
and the result is (row, column), counted from 0.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, Callable, List, Optional, TextIO

Board = List[List[Optional[str]]]
Minimax = Callable[[Board], object]


def take_input_and_output() -> tuple[TextIO, TextIO]:
    """Keep both for plywise. The student's code reads nothing, and prints to standard error."""
    questions: TextIO = os.fdopen(os.dup(0), "r")
    answers: TextIO = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = open(2, "w", errors="replace", closefd=False)
    return questions, answers


def load_minimax(file: Path) -> Minimax:
    """Run the student's file as a module, with its folder in reach for its imports."""
    sys.path.insert(0, str(file.resolve().parent))
    sys.dont_write_bytecode = True
    module: ModuleType = ModuleType("tictactoe")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    try:
        exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    except (EOFError, SystemExit):
        pass  # It went on to start a game of its own. Its functions are defined by then.
    if not hasattr(module, "minimax"):
        sys.exit(f"The adapter needs a function minimax(board), and {file} has none.")
    minimax: Minimax = module.minimax
    return minimax


def plain(value: Any) -> Any:
    """An array or a number of numpy's, in Python's own types."""
    return value.tolist() if hasattr(value, "tolist") else value


def cell_name(move: object) -> str:
    """(2, 0) is "a3". Anything that is no cell is passed on as it is, for the report to show."""
    pair = plain(move)
    parts = [plain(part) for part in pair] if isinstance(pair, (Sequence, Iterator)) else []
    if len(parts) == 2 and all(part in range(3) for part in parts):
        row, column = parts
        return f"{'abc'[int(column)]}{int(row) + 1}"
    return f"returned({move!r})".replace(" ", "").replace("\n", "")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("Name the student's file: python3 adapter.py tictactoe.py")
    questions, answers = take_input_and_output()
    minimax: Minimax = load_minimax(Path(sys.argv.pop()))
    for line in questions:
        rows: list[str] = line.split()[0].split("/")
        if len(rows) != 3:
            sys.exit("This adapter plays 3x3: add --game classic.")
        board: Board = [[None if mark == "." else mark for mark in row] for row in rows]
        print(cell_name(minimax(board)), file=answers, flush=True)


if __name__ == "__main__":
    main()
