"""The textbook's searches on a rules file: plain.py FILE minimax|alphabeta DEPTH. It prints the value and the nodes."""

import math
import runpy
import sys
from typing import Any

rules = runpy.run_path(sys.argv[1])
player, actions, result, terminal = (rules[name] for name in ("player", "actions", "result", "terminal"))
start = rules["initial_state"]()
first = player(start)
prunes = sys.argv[2] == "alphabeta"
nodes = 0


def search(state: Any, depth: int, alpha: float, beta: float) -> float:
    global nodes
    nodes += 1
    if terminal(state):
        return float(rules["utility"](state))
    if depth == 0:
        return float(rules["evaluate"](state))
    is_max = player(state) == first
    best = -math.inf if is_max else math.inf
    for action in actions(state):
        value = search(result(state, action), depth - 1, alpha, beta)
        if is_max:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if prunes and alpha >= beta:
            break
    return best


print(search(start, int(sys.argv[3]), -math.inf, math.inf), nodes)
