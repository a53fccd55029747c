import importlib.util
import json
import sys
from pathlib import Path
from typing import Any, List

from adapter import find_game, name_of, sample_states, shaped_like

RULES_FILE = "game.py"


def chooseMove(state: Any, side: str) -> Any:
    """Return the action to play. The game is never over, and it is never chance's turn.

    `state` is one of the rules' own, and `game` has their functions, such as game.result.
    `side` is "X" for the side that moved first, and otherwise "O".
    """
    # This takes the first legal move. Put your search in its place.
    return actions(state)[0]


def actions(state: Any) -> List[Any]:
    return list(state.legal_actions() if is_open_spiel() else game.actions(state))


# The rest loads the rules, reads positions and names moves. You need not read it.


def is_open_spiel() -> bool:
    return hasattr(game, "new_initial_state")


def load_rules() -> Any:
    """The file may be beside this one. plywise also puts it on Python's path."""
    for folder in sys.path:
        path = Path(folder, RULES_FILE)
        spec = importlib.util.spec_from_file_location("rules", path)
        if path.is_file() and spec and spec.loader:
            module = sys.modules["rules"] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
            return module
    sys.exit(f"Put {RULES_FILE} beside this file.")


def parse(text: str) -> Any:
    for owner in game, rules:
        if hasattr(owner, "parse"):
            return owner.parse(text)
    if hasattr(game, "notation") or hasattr(rules, "notation"):
        sys.exit(f"{RULES_FILE} has `notation` but no `parse`, so no player can read its positions.")
    if not is_open_spiel():
        return shaped_like(sample_states(rules), json.loads(text))
    state = game.new_initial_state()
    for action in json.loads(text):
        state.apply_action(action)
    return state


def main() -> None:
    """Answer each line, which has a position and the side to move, with the name of a move."""
    answers = open(1, "w", encoding="utf-8")
    for line in open(0, encoding="utf-8"):
        position, side = line.strip().rsplit(" ", 1)
        print(name_of(chooseMove(parse(position), side)), file=answers, flush=True)


# Standard output is kept for the moves, so all that is printed goes to standard error.
sys.stdout = sys.stderr
rules = load_rules()
game = find_game(rules)
if __name__ == "__main__":
    main()
