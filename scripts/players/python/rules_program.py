import json
import subprocess
from functools import lru_cache
from typing import Any, List, NamedTuple, Tuple

START = "OOO/.../XXX:X X"
COMMAND = ["java", "Rules.java"]
RULES = subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

# A position as the rules write it, and then the moves that are made from there.
Board = Tuple[str, ...]
Action = str


class State(NamedTuple):
    board: Board
    side: str


def parse(line: str) -> State:
    position, side = line.rsplit(" ", 1)
    return State((position,), side)


@lru_cache(maxsize=100_000)
def ask(board: Board, topic: str = "position") -> Any:
    """What the rules say of a position. The topic "looks" gives its "notation", for an evaluation."""
    assert RULES.stdin and RULES.stdout
    question = {"ask": topic, "from": board[0], "line": board[1:]}
    print(json.dumps(question, separators=(",", ":"), ensure_ascii=False), file=RULES.stdin, flush=True)
    line = next(line for line in RULES.stdout if '{"' in line)
    answer = json.loads(line[line.index('{"') :])
    if "error" in answer:
        raise ValueError(answer["error"])
    return answer


def actions(state: State) -> List[Action]:
    return list(ask(state.board)["moves"])


def result(state: State, action: Action) -> State:
    board = (*state.board, action)
    return State(board, ask(board)["turn"])


def terminal(state: State) -> bool:
    return "value" in ask(state.board)


def utility(state: State) -> Any:
    """What a finished game is worth to X."""
    return ask(state.board)["value"]


def name(action: Action) -> str:
    return action
