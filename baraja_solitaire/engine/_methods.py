"""The engine's methods. They use the public names alone, and their part of the catalogues."""

from collections.abc import Callable, Collection
from reprlib import repr as quoted
from typing import Any, NamedTuple

import attrs

from baraja_solitaire import (
    BarajaError,
    Deal,
    Game,
    GameState,
    IllegalMoveError,
    InvalidDataError,
    Language,
    Move,
    ParseError,
    Rules,
    SearchLimitError,
    Snapshot,
    StaleRevisionError,
    advise,
    can_finish,
    chances,
    grade,
    last_winnable,
    review,
    solve,
    svg,
    tap,
    why_lost,
    winnable_seed,
)
from baraja_solitaire.layout import Layout

from .._languages import CATALOGUES
from ._rpc import INVALID_PARAMS, NO_METHOD, Json, RpcError

_REFUSED = 1  # The code of every error of the game's own. Its `kind` says more.
_KINDS: dict[type, str] = {
    ParseError: "parse",
    IllegalMoveError: "illegal-move",
    InvalidDataError: "invalid-data",
    StaleRevisionError: "stale-revision",
    SearchLimitError: "search-limit",
}
_EXACT = 2**53  # A whole number below this may be written as 1.0.


class _Method(NamedTuple):
    run: Callable[..., object]
    required: str = ""
    optional: str = ""


class Methods:
    def __init__(self) -> None:
        self._held: Game | None = None
        self._language = Language.ENGLISH  # That of the request in hand.
        of_a_move, limits = "player revision autoplay", "max_positions timeout"
        of_a_deal = f"seed rules difficulty winnable players {limits}"
        # Each also takes `language`.
        self.by_name = {
            "new": _Method(self._new, "", f"{of_a_deal} code save max_moves"),
            "table": _Method(lambda: self._table(self._game.snapshot())),
            "play": _Method(self._play, "move", of_a_move),
            "tap": _Method(self._tap, "pile", f"count {of_a_move}"),
            "undo": _Method(self._change(Game.undo), "", "revision"),
            "undo_to": _Method(self._change(Game.undo_to), "moves", "revision"),
            "redo": _Method(self._change(Game.redo), "", "revision"),
            "restart": _Method(self._change(Game.restart), "", "revision"),
            "finish": _Method(self._change(Game.finish), "", "player revision"),
            "layout": _Method(self._layout, "width height", "mirrored"),
            "picture": _Method(self._picture, "", "card pile"),
            "advise": _Method(self._advise, "", "samples timeout"),
            "chances": _Method(self._chances, "", "samples timeout"),
            "review": _Method(self._review, "", "samples timeout"),
            # The rest see the hidden cards, and the last two give them away.
            "why_lost": _Method(self._why_lost, "", f"samples {limits}"),
            "solve": _Method(self._solve, "", f"from_start shorten {limits}"),
            "grade": _Method(self._grade, "", f"from_start {limits}"),
            "last_winnable": _Method(lambda **it: last_winnable(self._game, **it), "", limits),
            "code": _Method(lambda: self._game.to_code()),
            "save": _Method(lambda: self._game.to_json()),
        }

    def call(self, name: str, params: Json) -> object:
        if (method := self.by_name.get(name)) is None:
            known = ", ".join(self.by_name)
            raise RpcError(NO_METHOD, f"there is no method {quoted(name)}: choose from {known}")
        required = method.required.split()
        try:
            given = _cleaned(name, params, [*required, *method.optional.split(), "language"])
            if missing := [it for it in required if it not in given]:
                raise TypeError(f"{name} needs the param {missing[0]!r}")
            _check_limits(given)
            self._language = _language(given.pop("language", "en"))
            return method.run(**given)
        except TypeError as error:
            raise RpcError(INVALID_PARAMS, str(error)) from None
        except BarajaError as error:
            data = {"kind": _KINDS.get(type(error), "refused")}
            if isinstance(error, IllegalMoveError):
                data["reason"] = error.refusal.reason
            raise RpcError(_REFUSED, error.message(self._language), data) from None

    @property
    def _game(self) -> Game:
        if self._held is None:
            raise RpcError(_REFUSED, self._words("no_game"), {"kind": "no-game"})
        return self._held

    def _words(self, name: str) -> str:
        return CATALOGUES[self._language]["engine"][name]

    def _table(self, snapshot: Snapshot, message: str | None = None) -> Json:
        view = snapshot.view
        return {
            **snapshot.to_dict(),
            "legal_moves": [str(move) for move in view.legal_moves()],
            "status": view.status,
            "score": view.score,
            "can_finish": can_finish(view),
            "move_count": self._game.move_count,
            "players": self._game.players,
            "message": message,
        }

    def _new(self, **params: Any) -> Json:
        if "code" in params:
            _only(params, "code", ("code", "max_moves"))
            self._held = Game.from_code(params.pop("code"), **params)
        elif "save" in params:
            _only(params, "save", ("save", "max_moves"))
            self._held = Game.from_json(params.pop("save"), **params)
        else:
            self._held = _dealt(**params)
        return self._table(self._held.snapshot(), self._words("new"))

    def _change(self, change: Callable[..., Snapshot]) -> Callable[..., Json]:
        return lambda **it: self._table(change(self._game, **it), self._words(change.__name__))

    def _play(self, move: str, **params: Any) -> Json:
        if not isinstance(move, str):
            raise TypeError(f"move must be text, not {type(move).__name__}")
        return self._make(lambda: self._game.view.parse_move(move), params)

    def _tap(self, pile: str, count: int = 1, **params: Any) -> Json:
        def meant() -> Move:
            if move := tap(self._game.view, pile, count):
                return move
            raise RpcError(_REFUSED, self._words("no_move"), {"kind": "no-move"})

        return self._make(meant, params)

    def _make(self, meant: Callable[[], Move], params: Json) -> Json:
        game, before = self._game, self._game.view
        # A move for an older table is not even read. A dummy lets `play` refuse the revision.
        is_stale = params.get("revision", game.revision) != game.revision
        move = Move.DRAW if is_stale else meant()
        return self._table(game.play(move, **params), before.describe(move, self._language))

    def _layout(self, **params: Any) -> Json:
        layout = Layout(self._game.view, **params)
        spots = [
            attrs.asdict(spot, recurse=False) | {"card": spot.card and str(spot.card)}
            for spot in layout.spots
        ]
        return {"card_width": layout.card_width, "card_height": layout.card_height, "spots": spots}

    def _picture(self, **params: Any) -> str:
        if "card" in params:
            _only(params, "card", ("card",))
            return svg.card(params["card"], self._language)
        return svg.place(params["pile"], self._language) if params else svg.back(self._language)

    def _advise(self, **params: Any) -> Json | None:
        if (advice := advise(self._game.view, **params)) is None:
            return None
        words = {"goal": advice.goal, "message": advice.message(self._language)}
        return {"move": str(advice.move), **attrs.asdict(advice.move), **words}

    def _chances(self, **params: Any) -> Json:
        return {str(move): chance for move, chance in chances(self._game.view, **params).items()}

    def _review(self, **params: Any) -> list[Json]:
        mistakes = review(self._game, **params)
        return [{**it.to_dict(), "message": it.message(self._language)} for it in mistakes]

    def _why_lost(self, **params: Any) -> Json | None:
        cause = why_lost(self._game, **params)
        return None if cause is None else {"cause": cause, "message": cause.message(self._language)}

    def _solve(self, from_start: bool = False, **params: Any) -> Json:
        found = solve(self._state(from_start), **params)
        moves = [str(move) for move in found.moves]
        return {"verdict": found.verdict, "moves": moves, "positions": found.positions}

    def _grade(self, from_start: bool = False, **params: Any) -> str:
        return grade(self._state(from_start), **params)

    def _state(self, from_start: bool) -> GameState:
        return self._game.start if _flag("from_start", from_start) else self._game.state


def _dealt(
    seed: Any = None,
    rules: Any = None,
    players: Any = (),
    difficulty: Any = None,
    winnable: Any = False,
    **limits: Any,
) -> Game:
    _only(limits, "a deal", ("max_positions", "timeout"))
    if not isinstance(rules, dict | None):
        raise TypeError(f"rules must be an object, not {type(rules).__name__}")
    chosen = Rules(**_cleaned("rules", rules or {}, Rules().to_dict()))
    seed = Deal.random().seed if seed is None else seed
    if _flag("winnable", winnable) and difficulty == "unwinnable":
        raise TypeError("a deal cannot be both winnable and unwinnable")
    if winnable or difficulty is not None:
        seed = winnable_seed(seed, chosen, difficulty=difficulty, **limits)
    return Game.from_seed(seed, chosen, players=players)


def _cleaned(owner: str, fields: Json, known: Collection[str]) -> Json:
    """The fields as Python would give them: without those that are null, and with 1 for 1.0."""
    if unknown := [name for name in fields if name not in known]:
        raise TypeError(f"{owner} takes no {quoted(unknown[0])}: it takes {', '.join(known)}")
    return {
        name: int(it) if isinstance(it, float) and it.is_integer() and abs(it) < _EXACT else it
        for name, it in fields.items()
        if it is not None
    }


def _check_limits(params: Json) -> None:
    """A limit of the wrong type is refused even if this request needs no search."""
    for name in ("samples", "max_positions", "timeout"):
        if (kind := type(params.get(name, 0))) not in (int, float):
            raise TypeError(f"{name} must be a number, not {kind.__name__}")


def _only(params: Json, choice: str, allowed: Collection[str]) -> None:
    if others := [name for name in params if name not in allowed]:
        raise TypeError(f"{others[0]} cannot go with {choice}")


def _flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be true or false, not {type(value).__name__}")
    return value


def _language(value: Any) -> Language:
    try:
        return Language(value)
    except ValueError:
        known = ", ".join(Language)
        raise TypeError(f"language must be one of {known}, not {quoted(value)}") from None
