"""Answers plywise's questions from a Python file of rules: python3 adapter.py FILE

It is an ordinary client of the protocol in docs/rules.md, and runs on Python 3.8.
"""

from __future__ import annotations

import sys

# The current folder may hold a file with the name of a standard module.
del sys.path[0]

import contextlib
import enum
import gc
import hashlib
import io
import json
import marshal
import math
import numbers
import os
import re
import types
from collections import defaultdict, deque
from functools import cached_property, lru_cache
from typing import Any, Callable, Dict, Tuple

Json = Dict[str, Any]
# The notation that a line begins at, or None for the start, and then the names of its moves.
Way = Tuple[Any, ...]

MAX_MEMORY = 1 << 30
# The positions that are kept, by the size of their contents. Any other is played out again.
MAX_KEPT_BYTES = 2 << 20
ATOMS = (str, int, float, bool, bytes, type(None))
EMPTY_CELLS = {"", ".", "-", "_", "\u00b7", "None"}
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# The bytes with which marshal begins a dict, a set and a frozenset.
DICT, SET, FROZENSET = b"{<>"
# With no blanks, so that a position is one word.
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Fault(Exception):
    """Something wrong with the rules, in whole sentences."""


# States


def fields_of(value: Any) -> dict[str, Any]:
    """Its attributes, less those that only save working something out again."""
    own = getattr(value, "__dict__", {}).items()
    fields = {name: item for name, item in own if type(getattr(type(value), name, None)) is not cached_property}
    for kind in type(value).__mro__:
        slots = getattr(kind, "__slots__", ())
        for name in [slots] if isinstance(slots, str) else slots:
            if not name.startswith("__") and hasattr(value, name):
                fields[name] = getattr(value, name)
    return fields


def items_of(value: dict[Any, Any]) -> Any:
    """Merely reading a defaultdict adds to it."""
    if isinstance(value, defaultdict) and value.default_factory:
        default = fingerprint(value.default_factory())
        return [(key, item) for key, item in value.items() if fingerprint(item) != default]
    return value.items()


def fingerprint(value: Any) -> bytes:
    """Equal for equal contents, in whatever order a dict or a set was filled."""
    kind = type(value)
    if kind in ATOMS:
        return marshal.dumps(value, 2)
    if kind is list or kind is tuple:
        # Nearly every board takes this way, which is many times faster.
        try:
            data = marshal.dumps(value, 2)
            if DICT not in data and SET not in data and FROZENSET not in data:
                return data
        except ValueError:
            pass
    if isinstance(value, (list, tuple, deque)):
        parts = list(map(fingerprint, value))
    elif isinstance(value, dict):
        parts = sorted(map(fingerprint, items_of(value)))
    elif isinstance(value, (set, frozenset)):
        parts = sorted(map(fingerprint, value))
    elif hasattr(value, "tolist"):
        return fingerprint(value.tolist())
    elif isinstance(value, (enum.Enum, numbers.Number, range, bytearray, *ATOMS)):
        return fingerprint(repr(value))
    elif isinstance(value, (type, types.FunctionType, types.BuiltinFunctionType, types.ModuleType)):
        return fingerprint(value.__name__)
    elif hasattr(value, "__dict__") or hasattr(value, "__slots__"):
        parts = [kind.__name__.encode(), fingerprint(fields_of(value))]
        return marshal.dumps(parts, 2)
    else:
        return fingerprint(value.__reduce_ex__(2)[1:3])
    if hasattr(value, "__dict__"):
        parts.append(fingerprint(fields_of(value)))
    return marshal.dumps(parts, 2)


def in_order(items: Any) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=name_of)


def plain(value: Any) -> Any:
    """The value in JSON's own types."""
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, (str, int, float)) or value is None:
        return value
    if isinstance(value, dict):
        items = {name_of(key): plain(value[key]) for key in in_order(dict(items_of(value)))}
        return {**plain(vars(value)), "items": items} if getattr(value, "__dict__", None) else items
    if isinstance(value, (set, frozenset)):
        return [plain(item) for item in in_order(value)]
    if isinstance(value, (list, tuple, deque, bytes, bytearray)):
        return [plain(item) for item in value]
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if isinstance(value, numbers.Number) or callable(value):
        return getattr(value, "__name__", str(value))
    return plain(fields_of(value))


@lru_cache
def sample_states(module: types.ModuleType) -> list[Any]:
    """The first state is not enough: where it has None, a later one may have a piece."""
    game = find_game(module)
    chances = getattr(game, "chances", None) or getattr(module, "chances", None)
    states = [game.initial_state() if game is module else game.initial]
    for choice in (0, -1):
        state = states[0]
        # The end of the game raises an error, at the latest when there is no action to choose.
        with contextlib.suppress(Exception, SystemExit):
            for _ in range(12):
                outcomes = chances(state) if callable(chances) else None
                actions = dict(outcomes or ()) or game.actions(state)
                state = game.result(state, sorted(actions, key=name_of)[choice])
                states.append(state)
    return states


def shaped_like(models: list[Any], data: Any) -> Any:
    """A value from its JSON, with the types that the models have in the same places."""
    if isinstance(data, str):
        for model in models:
            if isinstance(model, enum.Enum) and data in type(model).__members__:
                return type(model)[data]
            if isinstance(model, str):
                break
    if not isinstance(data, (list, dict)):
        return data
    models = [model for model in models if not isinstance(model, (enum.Enum, int, float, str, type(None)))]
    return shaped_list(models, data) if isinstance(data, list) else shaped_object(models, data)


def shaped_list(models: list[Any], data: list[Any]) -> Any:
    if models and hasattr(models[0], "tolist"):
        return sys.modules["numpy"].array(data, dtype=models[0].dtype)
    models = [model for model in models if isinstance(model, (list, tuple, set, frozenset, deque))]
    as_long = [list(model) for model in models if len(model) == len(data)]
    anywhere = list({id(item): item for model in models for item in model}.values())
    items = [shaped_like([model[place] for model in as_long] + anywhere, item) for place, item in enumerate(data)]
    kind: Any = type(models[0]) if models else tuple
    return kind(*items) if hasattr(kind, "_fields") else kind(items)


def shaped_object(models: list[Any], data: dict[str, Any]) -> Any:
    fitting = (model for model in models if isinstance(model, dict) or fields_of(model).keys() >= data.keys())
    first = next(fitting, models[0] if models else {})
    kind: Any = type(first)
    shaped = kind.__new__(kind)
    if isinstance(first, defaultdict):
        shaped.default_factory = first.default_factory
    if isinstance(first, dict):
        items, data = (data.pop("items"), data) if getattr(first, "__dict__", None) else (data, {})
        dicts = [model for model in models if isinstance(model, dict)]
        keys = {name_of(key): key for key in dict.fromkeys(key for model in dicts for key in model)}
        anywhere = list({id(item): item for model in dicts for item in model.values()}.values())
        for name in items:
            key = keys[name] if name in keys else key_named(name)
            shaped[key] = shaped_like([model.get(key) for model in dicts] + anywhere, items[name])
    for name, item in data.items():
        object.__setattr__(shaped, name, shaped_like([getattr(model, name, None) for model in models], item))
    return shaped


def key_named(name: str) -> Any:
    parts = [int(part) if re.fullmatch(r"-?\d+", part) else part for part in name.split(",")]
    return tuple(parts) if len(parts) > 1 else parts[0]


def name_of(action: Any) -> str:
    if type(action) is int:
        return repr(action)
    if type(action) is str:
        return " ".join(action.split())
    if isinstance(action, tuple):
        return ",".join(map(name_of, action))
    if not has_own_text(action):
        return name_of(tuple(fields_of(action).values()))
    return " ".join(str(action).split())


def has_own_text(value: Any) -> bool:
    """Without one, its text is its address, which changes."""
    return any("__str__" in vars(kind) or "__repr__" in vars(kind) for kind in type(value).__mro__[:-1])


def rows_of(shown: Any, sides: list[str]) -> list[list[str]] | None:
    """The cells, if it is rows of them. An empty cell is an empty text."""
    if hasattr(shown, "tolist"):
        shown = shown.tolist()
    if not isinstance(shown, (list, tuple)) or hasattr(shown, "_fields") or not shown:
        return None
    if not all(isinstance(row, (list, tuple, str)) and len(row) == len(shown[0]) > 0 for row in shown):
        return None
    if isinstance(shown[0], str) and len(shown[0]) == 1:
        return None
    if any(isinstance(cell, (list, tuple, dict, set)) for row in shown for cell in row):
        return None
    rows = [[label_of(cell) for cell in row] for row in shown]
    # A 0 is a count, unless the only other cells are the two sides'.
    is_zero_empty = "0" not in sides and all(cell in ("0", *sides) for row in rows for cell in row)
    empty = EMPTY_CELLS | {"0"} if is_zero_empty else EMPTY_CELLS
    return [["" if cell in empty else cell for cell in row] for row in rows]


def label_of(cell: Any) -> str:
    return name_of(cell.value if isinstance(cell, enum.Enum) else cell)


def grid_in(text: str) -> list[Any]:
    """The rows of a text that looks like a board: short cells in two or more lines."""
    lines = text.splitlines()
    rows: list[Any] = [line.split() for line in lines]
    if all(len(row) == 1 for row in rows):
        rows = [line.strip() for line in lines]
    is_cell = re.compile(r"-?\d{1,3}|[^\s|+:=]").fullmatch
    return rows if len(rows) > 1 and all(is_cell(cell) for row in rows for cell in row) else []


# Numbers


def number(value: Any, function: str) -> Any:
    """As the protocol writes it."""
    if type(value) is int:
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Rational):
        return f"{value.numerator}/{value.denominator}"
    if isinstance(value, str) or not hasattr(value, "__float__") or math.isnan(value):
        raise Fault(f"`{function}` gave {value!r}, which is no number.")
    if math.isinf(value):
        raise Fault(f"`{function}` gave {value!r}, which is no number that a mean can use. Give a large one.")
    return float(value) if abs(value) > 1e-100 else 0


def probability(value: Any) -> Any:
    """The simple fraction that a float such as 1 / 6 stands for."""
    from fractions import Fraction

    written = number(value, "chances")
    if isinstance(written, float):
        simple = Fraction(written).limit_denominator(1_000_000)
        if math.isclose(simple, written, rel_tol=1e-14):
            return str(simple)
    return written


# The three forms of a file


class Rules:
    """A file's functions, under the names that CS50 gives them."""

    first: Any
    second: Any

    def __init__(self, module: types.ModuleType) -> None:
        game = find_game(module)

        def optional(name: str) -> Any:
            found = getattr(game, name, None) or getattr(module, name, None)
            return found if callable(found) else None

        def required(*names: str) -> Any:
            for name in names:
                if hasattr(game, name):
                    return getattr(game, name)
            raise Fault(f"It has no `{names[0]}`. `plywise starter rules` prints a file with all that is needed.")

        self.text = module.__doc__ or type(game).__doc__ if game is not module else module.__doc__
        self.sides: list[str] = []
        self.contents: Callable[[Any], bytes] = fingerprint
        self.evaluate, self.terms, self.chances = map(optional, ("evaluate", "terms", "chances"))
        self.display, self.notation, self.parse = map(optional, ("display", "notation", "parse"))
        if game is module:
            self.initial_state, self.player = required("initial_state"), required("player")
            self.actions, self.result = required("actions"), required("result")
            self.terminal, self.utility = required("terminal"), required("utility")
        elif hasattr(game, "new_initial_state"):
            self.take_open_spiel(game)
        else:
            initial, utility = required("initial"), required("utility")
            self.initial_state, self.player = lambda: initial, required("to_move")
            self.actions, self.result = required("actions"), required("result")
            self.terminal = required("terminal_test", "is_terminal")
            self.utility = lambda state: utility(state, self.first)
            # A class that copies aima's Game may override only the one that its own edition has.
            for kind in type(game).__mro__:
                if "is_terminal" in vars(kind) and "terminal_test" not in vars(kind):
                    self.terminal = game.is_terminal
                if "is_terminal" in vars(kind) or "terminal_test" in vars(kind):
                    break
        self.first, self.second = self.find_sides()
        self.sides = self.sides or [label_of(self.first), label_of(self.second)]

    def take_open_spiel(self, game: Any) -> None:
        kind = game.get_type()
        for is_wrong, reason in [
            (game.num_players() != 2, f"it is for {game.num_players()} players, and not for two"),
            (kind.dynamics != kind.Dynamics.SEQUENTIAL, "its players move at once, and do not take turns"),
            (kind.information != kind.Information.PERFECT_INFORMATION, "it hides information from a player"),
            (kind.utility != kind.Utility.ZERO_SUM, "its payoffs do not sum to zero"),
            (kind.chance_mode == kind.ChanceMode.SAMPLED_STOCHASTIC, "it does not list its chance outcomes"),
        ]:
            if is_wrong:
                raise Fault(f"OpenSpiel's {kind.short_name} cannot be searched here: {reason}.")

        def contents(state: Any) -> bytes:
            # Its text need not say whose turn it is, nor how near the game is to its longest.
            facts = state.current_player(), state.move_number(), state.legal_actions(), state.returns()
            return repr((str(state), facts)).encode()

        def parse(text: str) -> Any:
            state = game.new_initial_state()
            for action in json.loads(text):
                if action not in state.legal_actions():
                    raise Fault(f"{action} is no legal action there.")
                state.apply_action(action)
            return state

        self.text = sys.modules["rules"].__doc__ or f"OpenSpiel's {kind.long_name}."
        self.contents = contents
        self.sides = ["x", "o"]
        self.initial_state = game.new_initial_state
        self.player = lambda state: state.current_player() if state.current_player() >= 0 else None
        self.actions = lambda state: state.legal_actions()
        self.result = lambda state, action: state.child(action)
        self.terminal = lambda state: state.is_terminal()
        self.utility = lambda state: state.returns()[self.first]
        self.display = self.display or str
        if not self.notation:
            self.notation, self.parse = lambda state: to_json(state.history()), parse
        if kind.chance_mode != kind.ChanceMode.DETERMINISTIC:
            self.chances = lambda state: state.chance_outcomes() if state.is_chance_node() else []

    def find_sides(self) -> tuple[Any, Any]:
        """What `player` calls the side that chooses first, and the other, as a few short games show."""
        sides: list[Any] = []
        for choice in (0, -1, 1):
            state = self.initial_state()
            # A fault on the way is told when that position is asked about.
            with contextlib.suppress(Exception, SystemExit):
                for _ in range(50):
                    if len(sides) == 2 or self.terminal(state):
                        break
                    actions, chances = self.moves(state)
                    if not chances and self.player(state) not in sides:
                        sides.append(self.player(state))
                    if len(sides) < 2:
                        state = self.checked_result(state, actions[choice])
        first, second = [*sides, None, None][:2]
        return first, second

    def checked_result(self, state: Any, action: Any) -> Any:
        before = self.contents(state)
        after = self.result(state, action)
        if self.contents(state) != before:
            raise Spoilt
        return after

    def moves(self, state: Any) -> tuple[list[Any], list[Any]]:
        """The actions in order, and their probabilities if chance makes the move."""
        given = self.chances and self.chances(state)
        pairs = given and list(given.items() if isinstance(given, dict) else given)
        if pairs:
            if not all(isinstance(pair, (tuple, list)) and len(pair) == 2 for pair in pairs):
                raise Fault("`chances` must give (action, probability) pairs.")
            return [action for action, _ in pairs], [chance for _, chance in pairs]
        actions = self.actions(state)
        if isinstance(actions, (set, frozenset)):
            return in_order(actions), []
        return ([] if actions is None else list(actions)), []


class Spoilt(BaseException):
    """`result` has changed its argument, so no state that is kept can be trusted."""


def find_game(module: types.ModuleType) -> Any:
    game = getattr(module, "game", None)
    if game is not None and not isinstance(game, types.ModuleType):
        return game() if isinstance(game, type) else game
    if hasattr(module, "initial_state"):
        return module
    own = [kind for kind in vars(module).values() if isinstance(kind, type) and kind.__module__ == module.__name__]
    games = [kind for kind in own if hasattr(kind, "actions") and hasattr(kind, "result")]
    games = [kind for kind in games if not any(other is not kind and issubclass(other, kind) for other in games)]
    if len(games) > 1:
        names = ", ".join(kind.__name__ for kind in games)
        raise Fault(f"It has several games: {names}. Choose one with a line such as `game = {games[0].__name__}()`.")
    return games[0]() if games else module


def load(path: str) -> types.ModuleType:
    module = sys.modules["rules"] = types.ModuleType("rules")
    module.__file__ = path
    sys.argv = [path]
    # Its folder comes last, so that a student's `random.py` beside it is never run as part of the rules.
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))
    return module


# The protocol


class Position:
    __slots__ = "state", "contents", "actions", "answer"

    def __init__(self, state: Any, contents: bytes, actions: list[Any], answer: Json) -> None:
        self.state, self.contents, self.actions, self.answer = state, contents, actions, answer


class Server:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.term_names = list(self.terms(rules.initial_state(), rules.first)) if rules.terms else []
        self.kept: dict[Way, Position] = {}
        self.kept_bytes = 0

    def answer(self, question: Json) -> Json:
        rules = self.rules
        if question["ask"] == "game":
            text = "\n".join(line.strip() for line in (rules.text or "").splitlines())
            return {
                "rules": re.sub(r"(?<!\n)\n(?!\n)", " ", text.strip()),
                "sides": rules.sides,
                "terms": list(map(str, self.term_names)),
                "has_chance": bool(rules.chances),
                "has_estimates": bool(rules.evaluate),
            }
        way = (question.get("from"), *question["line"])
        wants_terms = question.get("terms", False)
        if question["ask"] == "looks":
            return self.looks(self.find(way).state)
        if question["ask"] == "position":
            # It is worked out afresh, so that an answer which changes shows.
            self.kept.pop(way, None)
            return self.described(self.find(way), wants_terms)
        parent = self.find(way)
        positions = []
        for name in question["moves"]:
            try:
                positions.append(self.described(self.play(parent, (*way, name)), wants_terms))
            except (Exception, SystemExit) as error:
                positions.append({"error": explained(error)})
        self.check_unchanged(parent)
        return {"positions": positions}

    def find(self, way: Way) -> Position:
        known = len(way)
        while known > 0 and way[:known] not in self.kept:
            known -= 1
        position = self.kept[way[:known]] if known else self.keep(way[:1], self.first_state(way[0]))
        for length in range(max(known, 1), len(way)):
            parent, position = position, self.play(position, way[: length + 1])
            self.check_unchanged(parent)
        return position

    def first_state(self, notation: str | None) -> Any:
        rules = self.rules
        if notation is None:
            return rules.initial_state()
        if rules.parse:
            return rules.parse(notation)
        if rules.notation:
            raise Fault("It has `notation` but no `parse`, so it cannot read a position.")
        try:
            return shaped_like(sample_states(sys.modules["rules"]), json.loads(notation))
        except (ValueError, TypeError, KeyError):
            raise Fault(f"Write a state in JSON, as in {to_json(plain(rules.initial_state()))}") from None

    def play(self, parent: Position, way: Way) -> Position:
        names = parent.answer.get("moves", [])
        if way[-1] not in names:
            raise Fault(f"Its answers change: `{way[-1]}` was an action before, and now is none.")
        state = self.rules.result(parent.state, parent.actions[names.index(way[-1])])
        if state is None:
            self.check_unchanged(parent)
            raise Fault("`result` gave None. It must return the new state.")
        return self.keep(way, state)

    def check_unchanged(self, parent: Position) -> None:
        if self.rules.contents(parent.state) != parent.contents:
            raise Spoilt

    def keep(self, way: Way, state: Any) -> Position:
        rules = self.rules
        answer: Json = {"turn": "X"}
        actions: list[Any] = []
        if rules.terminal(state):
            answer["value"] = number(rules.utility(state), "utility")
            # Some rules name no player once the game is over.
            with contextlib.suppress(Exception):
                answer["turn"] = "X" if rules.player(state) == rules.first else "O"
        else:
            actions, chances = rules.moves(state)
            answer["moves"] = list(map(name_of, actions))
            answer["turn"] = self.turn(rules.player(state), bool(chances))
            if chances:
                answer["chances"] = list(map(probability, chances))
            if rules.evaluate:
                answer["estimate"] = number(rules.evaluate(state), "evaluate")
        contents = rules.contents(state)
        answer["key"] = hashlib.blake2b(contents, digest_size=10).hexdigest()
        self.kept_bytes += 200 + len(contents) + 8 * len(way) + 30 * len(actions)
        if self.kept_bytes > MAX_KEPT_BYTES:
            self.kept.clear()
            self.kept_bytes = 0
        position = self.kept[way] = Position(state, contents, actions, answer)
        return position

    def turn(self, player: Any, is_chance: bool) -> str:
        rules = self.rules
        if player == rules.first:
            return "X"
        if rules.second is None and not is_chance:
            rules.second = player
        if player == rules.second or is_chance:
            return "O" if player == rules.second else "X"
        raise Fault(f"It is the turn of {player!r}, a third player besides {rules.first!r} and {rules.second!r}.")

    def described(self, position: Position, wants_terms: bool) -> Json:
        if not wants_terms or not self.rules.terms:
            return position.answer
        counts = [self.terms(position.state, side) for side in (self.rules.first, self.rules.second)]
        for name in set().union(*counts).difference(self.term_names):
            raise Fault(f"`terms` gave {name!r}, which it did not give at the start.")
        return {**position.answer, "terms": [[side.get(name, 0) for name in self.term_names] for side in counts]}

    def terms(self, state: Any, side: Any) -> dict[Any, int]:
        counts = self.rules.terms(state, side)
        if not isinstance(counts, dict):
            raise Fault(f"`terms` gave {counts!r}, which is no dict.")
        for name, count in counts.items():
            if not isinstance(count, numbers.Real) or count % 1 != 0 or abs(float(count)) >= 1e9:
                raise Fault(f"The term {name!r} is {count!r}, which is no whole number of up to 9 digits.")
        return {name: int(count) for name, count in counts.items()}

    def looks(self, state: Any) -> Json:
        rules = self.rules
        looks: Json = {"notation": str(rules.notation(state)) if rules.notation else to_json(plain(state))}
        shown = state
        if rules.display:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                shown = rules.display(state)
            if shown is None:
                shown = printed.getvalue()
        rows = rows_of(shown, rules.sides)
        if rows is None and has_own_text(shown):
            is_lines = rules.display and isinstance(shown, list) and all(isinstance(line, str) for line in shown)
            text = COLOUR_CODE.sub("", "\n".join(shown) if is_lines else str(shown)).strip("\n")
            rows = rows_of(grid_in(text), rules.sides)
            if rows is None:
                looks["text"] = text
        return {**looks, "rows": rows} if rows else looks


def explained(error: BaseException) -> str:
    if isinstance(error, Spoilt):
        return "`result` changes the state that it is given. It must change a copy, as copy.deepcopy makes."
    if isinstance(error, Fault):
        return str(error)
    import traceback

    trace = traceback.TracebackException.from_exception(error)
    own = [frame for frame in trace.stack if frame.filename != explained.__code__.co_filename]
    if isinstance(error, RecursionError) and not own:
        return "A state contains itself, so it cannot be compared with others."
    trace.stack[:] = own
    return "".join(trace.format()).rstrip()[-4000:]


def main(path: str) -> None:
    # The rules get an empty input, and an output that goes nowhere.
    questions, answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdout = open(os.devnull, "w", encoding="utf-8", errors="replace")
    sys.dont_write_bytecode = True
    # The states that are kept would be looked through again and again.
    gc.set_threshold(50_000)
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))

    server = None
    for line in questions:
        try:
            server = server or Server(Rules(load(path)))
            answer = server.answer(json.loads(line.decode()))
        except (Exception, SystemExit, Spoilt) as error:
            answer = {"error": explained(error)}
            if isinstance(error, Spoilt):
                server = None
        answers.write(to_json(answer).encode() + b"\n")
        answers.flush()


main(sys.argv[1])
