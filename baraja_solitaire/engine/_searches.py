"""The methods that may take long. `engine.d.ts` describes them."""

from functools import partial
from typing import Any

import baraja_solitaire as library

from ._declaring import Kind, Method, declare
from ._games import Request
from ._rpc import Json

METHODS: dict[str, Method] = {}
search = partial(declare, METHODS, Kind.SEARCH)

_SAMPLING = "samples timeout"
_LIMITS = "max_positions timeout"


@search(for_players=True, takes=_SAMPLING, is_help=True)
def advise(request: Request, **options: Any) -> Json | None:
    advice = request.game.advise(**options)
    return advice.to_dict(request.language) if advice else None


@search(for_players=True, takes=_SAMPLING, is_help=True)
def odds(request: Request, **options: Any) -> list[Json]:
    view = request.game.view
    return [
        {**move.to_dict(), "chance": chance, "message": view.describe(move, request.language)}
        for move, chance in request.game.chances(**options).items()
    ]


@search(for_players=True, takes=_SAMPLING)
def review(request: Request, **options: Any) -> list[Json]:
    found = library.review(request.game, **options)
    return [mistake.to_dict(request.language) for mistake in found]


@search(for_players=False, takes=f"samples {_LIMITS}")
def why_lost(request: Request, timeout: Any = None, **options: Any) -> Json | None:
    game = request.game
    sampling = {"samples": options["samples"]} if "samples" in options else {}
    with library.time_limit(timeout):
        found = library.review(game, **sampling) if game.state.is_lost else None
        cause = library.why_lost(game, () if found is None else found, **options)
    if cause is None or found is None:
        return None
    return cause.to_dict(request.language) | {"review": found.to_dict(request.language)}


@search(for_players=False, takes=f"from_start shorten {_LIMITS}")
def solve(request: Request, from_start: object = False, **options: Any) -> Json:
    return library.solve(request.state(from_start), **options).to_dict(request.language)


@search(for_players=False, takes=f"from_start {_LIMITS}")
def grade(request: Request, from_start: object = False, **options: Any) -> str:
    return library.grade(request.state(from_start), **options).value


@search(for_players=False, takes=_LIMITS)
def par(request: Request, **options: Any) -> int | None:
    return library.par(request.game.start, **options)


@search(for_players=False, takes=_LIMITS)
def last_winnable(request: Request, **options: Any) -> int | None:
    return library.last_winnable(request.game, **options)
