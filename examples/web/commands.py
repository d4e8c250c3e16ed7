"""The messages that a page may send, and what each does at its table."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from baraja_solitaire import can_finish

from .deals import links_to, new_game
from .gestures import meant_move
from .match import Change, Match
from .messages import hint_message
from .seats import Page, Seat
from .table import Table
from .wording import RefusedError, refusal

MAX_NAME = 24

_AT: dict[str, type] = {"deal": int, "revision": int}
FIELDS: dict[str, dict[str, type]] = {
    "join": {"token": str, "name": str},
    "name": {"name": str},
    "leave": {},
    "ping": {},
    "play": {"move": str, **_AT},
    "gesture": {"source": str, "card": str, "count": int, "target": str, **_AT},
    "undo": _AT,
    "redo": _AT,
    "restart": _AT,
    "rewind": _AT,
    "bring-back": _AT,
    "hint": {},
    "finish": {},
    "share": {},
    "new": {"variant": str, "winnable": bool},
    "deal": {"choice": str},
}
"""Any message may also have a number as its `id`. That says that the page does not wait for one
answer before it sends the next, and it gets a "done" with that `id`."""

_PLAIN_CHANGES: dict[str, Callable[[Match], Change]] = {
    "undo": Match.undo,
    "redo": Match.redo,
    "restart": Match.restart,
    "rewind": Match.rewind,
    "bring-back": Match.bring_back,
}


async def obey(table: Table, page: Page, message: dict[str, Any]) -> None:
    if (number := table.number_of(page)) is None:
        return  # Another window has taken the seat over.
    match kind := message["type"]:
        case "join" | "name":
            await table.put(number, replace(table.seats[number], name=checked_name(message)))
        case "leave":
            await table.put(number, Seat(None, ""))
            page.tell(refusal(RefusedError("left")))
        case "hint":
            page.tell(await asyncio.to_thread(hint_message, table.match.game))
        case "share":
            if "secret" in table.match.game.tags:
                await table.change(number, Match.share)
            page.tell({"type": "links", **await asyncio.to_thread(links_to, table.match.game)})
        case "finish":
            await table.change(number, _finish)
        case "new" | "deal":
            await table.change(number, lambda match: match.replace(new_game(_choice(message))))
        case "play":
            _check_not_late(table, number, message)
            await table.change(number, lambda match: match.play(message["move"]))
        case "gesture":
            await table.change(number, lambda _: _gesture(table, number, message))
        case _:
            _check_not_late(table, number, message)
            await table.change(number, _PLAIN_CHANGES[kind])


def checked_name(message: dict[str, Any]) -> str:
    name = " ".join(message["name"].split())
    if len(name) > MAX_NAME:
        raise RefusedError("long-name", limit=MAX_NAME)
    return name.encode(errors="replace").decode()  # JSON can spell half a character.


def _finish(match: Match) -> Change:
    if not can_finish(match.game.view):
        raise RefusedError("too-early")
    return match.finish()


def _choice(message: dict[str, Any]) -> dict[str, str]:
    if message["type"] == "new":
        return {"variant": message["variant"], "winnable": str(message["winnable"]).lower()}
    return dict(parse_qsl(message["choice"], keep_blank_values=True))


def _gesture(table: Table, number: int, message: dict[str, Any]) -> Change:
    """It names its card, so it holds whatever else has been played since."""
    parts = [message[name] for name in ("source", "card", "count", "target")]
    if message["deal"] == table.match.deal and (move := meant_move(table.match.game.view, *parts)):
        return table.match.play(move)
    raise _too_late(table, number, message)


def _check_not_late(table: Table, number: int, message: dict[str, Any]) -> None:
    deal, revision = message["deal"], message["revision"]
    is_latest = revision == table.match.game.revision
    follows_its_own = "id" in message and not table.overtaken(number, deal, revision)
    if deal != table.match.deal or not (is_latest or follows_its_own):
        raise _too_late(table, number, message)


def _too_late(table: Table, number: int, message: dict[str, Any]) -> RefusedError:
    by_partner = table.overtaken(number, message["deal"], message["revision"])
    return RefusedError("late" if by_partner else "changed")
