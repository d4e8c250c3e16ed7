"""The methods that are quick, and move no card. `engine.d.ts` describes them."""

from datetime import date
from functools import partial
from typing import Any

import baraja_solitaire as library
from baraja_solitaire import Game, GameState, Pile, Rules, shelf, svg

from ._declaring import Kind, Method, declare
from ._games import Request
from ._params import checked, parsed, rule_options
from ._rpc import Json
from ._tables import layout_of, table_of

METHODS: dict[str, Method] = {}
look = partial(declare, METHODS, Kind.LOOK)


@look(for_players=True, takes="since layout")
def table(request: Request, since: Any = None, layout: object = None) -> Json:
    return table_of(request.game, request.game.snapshot(since=since), request.language, layout)


@look(for_players=True, needs="width height", takes="mirrored card_ratio")
def layout(request: Request, **window: Any) -> Json:
    return layout_of(request.game.snapshot(), request.language, window)


@look(for_players=True, takes="card pile")
def picture(request: Request, card: Any = None, pile: Any = None) -> str:
    if card is None:
        return svg.back(request.language) if pile is None else svg.place(pile, request.language)
    if pile is not None:
        raise TypeError("pile cannot go with card")
    return svg.card(card, request.language)


@look(for_players=True)
def pictures(request: Request) -> dict[str, str]:
    return {
        **{str(card): svg.card(card, request.language) for card in library.fresh_deck(48)},
        "back": svg.back(request.language),
        **{pile.value: svg.place(pile, request.language) for pile in Pile},
    }


@look(for_players=True, takes="highlight height cloth")
def table_picture(request: Request, **options: Any) -> str:
    return svg.table(request.game.view, language=request.language, **options)


@look(for_players=True)
def table_text(request: Request) -> str:
    return str(request.game.view)


@look(for_players=True)
def words(request: Request) -> Json:
    return {
        "cards": {str(card): card.label(request.language) for card in library.fresh_deck(48)},
        "piles": {pile.value: pile.label(request.language) for pile in Pile},
        "prompts": dict(request.translation.words["table"]),
        "rules": {name: list(values) for name, values in Rules.choices().items()},
    }


@look(for_players=True)
def methods(request: Request) -> Json:
    return {
        name: {
            "kind": method.kind.value,
            "for_players": method.for_players,
            "is_help": method.is_help,
            "required": list(method.required),
            "params": list(method.params),
        }
        for name, method in request.offered.items()
    }


@look(for_players=True)
def history(request: Request) -> list[Json]:
    return [
        {
            "move": str(record.move),
            "player": record.player,
            "automatic": record.automatic,
            "message": before.describe(record.move, request.language),
        }
        for record, before in zip(request.game.history, request.game.states, strict=False)
    ]


@look(for_players=True, takes="paused")
def clock(request: Request, paused: object = None) -> Json:
    held = request.held
    if paused is None:
        seconds = held.seconds()
    else:
        seconds = held.clock.pause() if checked("paused", paused, bool) else held.clock.tick()
    return {"seconds": round(seconds, 3), "running": held.clock.is_running}


@look(for_players=True)
def summary(request: Request) -> Json:
    request.held.seconds()  # This brings the time up to date.
    fields = shelf.summary(request.game).to_dict(request.language)
    if "save" not in request.offered:
        # A guess at the hidden cards could be checked against the fingerprint of the real deal.
        stand_in = Game(request.game.start.view().sample(0))
        fields["deal"] = shelf.summary(stand_in).deal
    return fields


@look(for_players=True, needs="summaries", takes="rules today")
def stats(request: Request, summaries: object, rules: object = None, today: object = None) -> Json:
    found = shelf.stats(
        map(shelf.Summary.from_dict, checked("summaries", summaries, list)),
        rules=None if rules is None else Rules(**rule_options(rules)),
        today=None if today is None else parsed("today", today, date),
    )
    return found.to_dict(request.language)


@look(for_players=False, takes="highlight from_start cloth")
def open_picture(request: Request, from_start: object = False, **options: Any) -> str:
    return svg.open_table(request.state(from_start), language=request.language, **options)


@look(for_players=False)
def seed(request: Request) -> str | None:
    start = request.game.start
    return start.seed if start == GameState.from_seed(start.seed, start.rules) else None


@look(for_players=False, takes="from_start")
def code(request: Request, from_start: object = False) -> str:
    game = request.game
    return (Game(game.start) if checked("from_start", from_start, bool) else game).to_code()


@look(for_players=False)
def save(request: Request) -> str:
    return request.game.to_json()


@look(for_players=False)
def translation_template(request: Request) -> Json:
    return library.translation_template()
