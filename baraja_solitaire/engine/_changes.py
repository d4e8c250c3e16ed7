"""The methods that change a game, or what the engine holds. `engine.d.ts` describes them."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from typing import Any

import baraja_solitaire as library
from baraja_solitaire import Move, Snapshot, View, shelf

from ._declaring import Kind, Method, declare
from ._games import Held, Request
from ._params import checked, parsed, rule_options
from ._rpc import Json
from ._tables import laid_out, table_of

METHODS: dict[str, Method] = {}
change = partial(declare, METHODS, Kind.CHANGE)

_CHANGE_PARAMS = "revision layout"
_MOVE_PARAMS = f"player autoplay {_CHANGE_PARAMS}"
_DEAL_PARAMS = "seed rules difficulty winnable day secret cards players max_positions timeout"
_STORED_GAME_PARAMS = "code save max_moves last_played just_started"


@change(for_players=True, needs="move", takes=_MOVE_PARAMS)
def play(request: Request, move: object, **options: Any) -> Json:
    text = checked("move", move, str)
    return _move(request, lambda view: view.parse_move(text, request.language), options)


@change(for_players=True, needs="source", takes=f"card target count {_MOVE_PARAMS}")
def drop(request: Request, source: Any, **options: Any) -> Json:
    gesture = {name: options.pop(name) for name in ("card", "target", "count") if name in options}

    def meant(view: View) -> Move:
        move = library.meant(view, source, **gesture)
        if request.hinted_taps or "target" in gesture or move in (Move.DRAW, Move.REDEAL):
            return move
        return next(plain for plain in view.moves_from(source, move.count) if plain != Move.REDEAL)

    return _move(request, meant, options)


@change(for_players=True, takes=_CHANGE_PARAMS)
def undo(request: Request, **options: Any) -> Json:
    return _apply_change(request, request.game.undo, options)


@change(for_players=True, needs="moves", takes=_CHANGE_PARAMS)
def undo_to(request: Request, **options: Any) -> Json:
    return _apply_change(request, request.game.undo_to, options)


@change(for_players=True, takes=_CHANGE_PARAMS)
def redo(request: Request, **options: Any) -> Json:
    return _apply_change(request, request.game.redo, options)


@change(for_players=True, takes=_CHANGE_PARAMS)
def restart(request: Request, **options: Any) -> Json:
    return _apply_change(request, request.game.restart, options)


@change(for_players=True, takes=f"player {_CHANGE_PARAMS}")
def finish(request: Request, **options: Any) -> Json:
    return _apply_change(request, request.game.finish, options)


@change(for_players=False, takes=f"{_DEAL_PARAMS} {_STORED_GAME_PARAMS} layout")
def new(
    request: Request,
    last_played: object = None,
    just_started: bool = False,
    layout: object = None,
    **options: Any,
) -> Json:
    request.check_room()
    if "day" in options:
        options["day"] = parsed("day", options["day"], date)
    if "rules" in options:
        options["rules"] = rule_options(options["rules"])
    game = library.new_game(**options)
    if last_played is not None:
        shelf.stamp(game, parsed("last_played", last_played, datetime))
    held = Held(game, just_started=just_started)
    table = table_of(game, game.snapshot(), request.language, layout)
    request.games[request.game_id] = held
    return table | {"message": request.words("new")}


@change(for_players=False)
def close(request: Request) -> None:
    request.games.pop(request.game_id, None)


@change(for_players=False, takes="set")
def tags(request: Request, set: object = None) -> Json:
    changes = checked("set", {} if set is None else set, dict)
    tags = request.game.tags
    tags.update({name: text for name, text in changes.items() if text is not None})
    for name in [name for name, text in changes.items() if text is None]:
        tags.pop(name, None)
    return dict(tags)


@change(for_players=False, needs="language words")
def add_language(request: Request, language: str, words: Any) -> None:
    library.add_language(language, words)


def _move(request: Request, read: Callable[[View], Move], options: Json) -> Json:
    """The move is read in the game as it stands, and is made only if that has not changed since."""
    now = request.game.snapshot()
    options.setdefault("revision", now.revision)
    # A move for an older table is not even read. A dummy lets `play` refuse the revision.
    move = read(now.view) if options["revision"] == now.revision else Move.DRAW
    return _apply_change(request, partial(request.game.play, move), options)


def _apply_change(request: Request, make: Callable[..., Snapshot], options: Json) -> Json:
    layout = options.pop("layout", None)
    if layout is not None:
        laid_out(request.game.view, layout)  # Refuse a wrong layout before any card moves.
    snapshot = make(**options)
    request.held.clock.tick()
    return table_of(request.game, snapshot, request.language, layout)
