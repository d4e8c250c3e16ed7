"""Each function here is the method of its name, whose params are those of its signature.

`engine.d.ts` describes them.
"""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from typing import Any, TypeVar

import baraja_solitaire as library
from baraja_solitaire import Game, GameState, Move, Pile, Rules, Snapshot, View, shelf, svg
from baraja_solitaire.layout import Layout

from .._languages import CATALOGUES
from ._games import Held, Request
from ._params import Method, checked, cleaned
from ._rpc import Json

F = TypeVar("F", bound=Callable[..., object])

METHODS: dict[str, Method] = {}


def method(*passed_to: Callable[..., object]) -> Callable[[F], F]:
    """Offer a function. Its `**options` are the keywords of the functions that are named here."""

    def offer(function: F) -> F:
        METHODS[function.__name__] = Method.of(function, *passed_to)
        return function

    return offer


# All from here to `PLAYER_METHODS` are offered to players, so they must show no hidden card.


@method(Game.snapshot)
def table(it: Request, **options: Any) -> Json:
    return _table(it, it.game.snapshot(**options))


@method(Game.play)
def play(it: Request, move: str, **options: Any) -> Json:
    text = checked("move", move, str)
    return _move(it, lambda view: view.parse_move(text), options)


@method(library.meant, Game.play)
def drop(it: Request, source: Any, **options: Any) -> Json:
    gesture: Json = {
        name: options.pop(name) for name in ("card", "target", "count") if name in options
    }
    return _move(it, lambda view: library.meant(view, source, **gesture), options)


def _plain_change(change: Callable[..., Snapshot], it: Request, **options: Any) -> Json:
    return _changed(it, change(it.game, **options))


for _change in (Game.undo, Game.redo, Game.restart, Game.finish):
    METHODS[_change.__name__] = Method.of(partial(_plain_change, _change), _change)


@method(Game.undo_to)
def undo_to(it: Request, moves: int, **options: Any) -> Json:
    return _changed(it, it.game.undo_to(moves, **options))


@method(Layout)
def layout(it: Request, width: float, height: float, **options: Any) -> Json:
    now = it.game.snapshot()
    found = Layout(now.view, width, height, **options).to_dict(it.language)
    return found | {"revision": now.revision}


@method()
def picture(it: Request, card: str | None = None, pile: Any = None) -> str:
    if card is None:
        return svg.back(it.language) if pile is None else svg.place(pile, it.language)
    if pile is not None:
        raise TypeError("pile cannot go with card")
    return svg.card(card, it.language)


@method(svg.table)
def table_picture(it: Request, highlight: str | None = None, **options: Any) -> str:
    return svg.table(it.game.view, highlight, it.language, **options)


@method()
def table_text(it: Request) -> str:
    return str(it.game.view)


@method()
def words(it: Request) -> Json:
    return {
        "cards": {str(card): card.label(it.language) for card in library.fresh_deck(48)},
        "piles": {pile.value: pile.label(it.language) for pile in Pile},
        "prompts": dict(CATALOGUES[it.language]["table"]),
        "rules": {name: list(values) for name, values in Rules.choices().items()},
    }


@method()
def history(it: Request) -> list[Json]:
    return [
        {
            "move": str(record.move),
            "player": record.player,
            "automatic": record.automatic,
            "message": before.describe(record.move, it.language),
        }
        for record, before in zip(it.game.history, it.game.states, strict=False)
    ]


@method()
def clock(it: Request, paused: bool | None = None) -> Json:
    held = it.held
    if paused is None:
        seconds = held.seconds()
    else:
        seconds = held.clock.pause() if checked("paused", paused, bool) else held.clock.tick()
    return {"seconds": round(seconds, 3), "running": held.clock.is_running}


@method()
def summary(it: Request) -> Json:
    it.held.seconds()
    return shelf.summary(it.game).to_dict(it.language)


@method()
def stats(
    it: Request, summaries: list[Json], rules: Json | None = None, today: str | None = None
) -> Json:
    games = map(shelf.Summary.from_dict, checked("summaries", summaries, list))
    wanted = None if rules is None else Rules(**_options(rules))
    day = None if today is None else _parsed("today", today, date)
    return shelf.stats(games, rules=wanted, today=day).to_dict(it.language)


@method(Game.advise)
def advise(it: Request, **options: Any) -> Json | None:
    advice = it.game.advise(**options)
    return advice.to_dict(it.language) if advice else None


@method(Game.chances)
def odds(it: Request, **options: Any) -> list[Json]:
    view = it.game.view
    return [
        {**move.to_dict(), "chance": chance, "message": view.describe(move, it.language)}
        for move, chance in it.game.chances(**options).items()
    ]


@method(library.review)
def review(it: Request, **options: Any) -> list[Json]:
    return [mistake.to_dict(it.language) for mistake in library.review(it.game, **options)]


PLAYER_METHODS = frozenset(METHODS)
"""The methods that show no hidden card, and cannot replace a game or read its tags."""

# The rest are for a host.


@method(library.new_game)
def new(
    it: Request, last_played: str | None = None, just_started: bool = False, **wish: Any
) -> Json:
    it.check_room()
    if "day" in wish:
        wish["day"] = _parsed("day", wish["day"], date)
    if "rules" in wish:
        wish["rules"] = _options(wish["rules"])
    game = library.new_game(**wish)
    if last_played is not None:
        shelf.stamp(game, _parsed("last_played", last_played, datetime))
    it.games[it.game_id] = Held(game, just_started=just_started)
    return table(it) | {"message": it.words("new")}


@method()
def close(it: Request) -> None:
    it.games.pop(it.game_id, None)


@method()
def tags(it: Request, set: Json | None = None) -> Json:
    changes = checked("set", {} if set is None else set, dict)
    it.game.tags.update({name: text for name, text in changes.items() if text is not None})
    for name in [name for name, text in changes.items() if text is None]:
        it.game.tags.pop(name, None)
    return dict(it.game.tags)


@method(library.why_lost)
def why_lost(it: Request, **options: Any) -> Json | None:
    if not it.game.state.is_lost:
        library.why_lost(it.game, **options)  # It checks the params.
        return None
    sampling = {name: options[name] for name in ("samples", "timeout") if name in options}
    found = library.review(it.game, **sampling)
    cause = library.why_lost(it.game, found, **options)
    return cause.to_dict(it.language) | {"review": found.to_dict(it.language)} if cause else None


@method(library.solve)
def solve(it: Request, from_start: bool = False, **options: Any) -> Json:
    return library.solve(_state(it, from_start), **options).to_dict(it.language)


@method(library.grade)
def grade(it: Request, from_start: bool = False, **options: Any) -> str:
    return library.grade(_state(it, from_start), **options).value


@method(library.par)
def par(it: Request, **options: Any) -> int | None:
    return library.par(it.game.start, **options)


@method(library.last_winnable)
def last_winnable(it: Request, **options: Any) -> int | None:
    return library.last_winnable(it.game, **options)


@method()
def open_picture(it: Request, highlight: str | None = None, from_start: bool = False) -> str:
    return svg.open_table(_state(it, from_start), highlight, it.language)


@method()
def seed(it: Request) -> str | None:
    start = it.game.start
    return start.seed if start == GameState.from_seed(start.seed, start.rules) else None


@method()
def code(it: Request, from_start: bool = False) -> str:
    return (Game(it.game.start) if checked("from_start", from_start, bool) else it.game).to_code()


@method()
def save(it: Request) -> str:
    return it.game.to_json()


def _table(it: Request, snapshot: Snapshot) -> Json:
    view = snapshot.view
    return {
        **snapshot.to_dict(),
        "legal_moves": [str(move) for move in view.legal_moves()],
        "status": view.status.value,
        "score": view.score,
        "can_finish": library.can_finish(view),
        "move_count": it.game.move_count,
        "players": list(it.game.players),
        "message": snapshot.message(it.language),
    }


def _changed(it: Request, snapshot: Snapshot) -> Json:
    it.held.clock.tick()
    return _table(it, snapshot)


def _move(it: Request, read: Callable[[View], Move], options: Json) -> Json:
    """The move is read in the game as it stands, and is made only if that has not changed since."""
    now = it.game.snapshot()
    options.setdefault("revision", now.revision)
    # A move for an older table is not even read. A dummy lets `play` refuse the revision.
    move = read(now.view) if options["revision"] == now.revision else Move.DRAW
    return _changed(it, it.game.play(move, **options))


def _state(it: Request, from_start: bool) -> GameState:
    return it.game.start if checked("from_start", from_start, bool) else it.game.state


def _options(rules: object) -> Json:
    return cleaned("rules", rules, Rules().to_dict())


def _parsed(name: str, text: object, kind: type[date]) -> Any:
    try:
        return kind.fromisoformat(checked(name, text, str))
    except ValueError:
        message = f"{name} must be in ISO 8601, as in 2027-01-05: {text!r:.60}"
        raise library.InvalidDataError(message) from None
