"""The messages that a page may send, and what each does at its table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from baraja_solitaire import BarajaError, Move, can_finish, meant

from .deals import links_to, new_game, read_wish
from .hindsight import moves_to_keep, par_of, review_of
from .lobby import Lobby
from .match import Change, Match
from .messages import hint_message
from .seats import Page
from .table import Table
from .wording import RefusedError, refusal

MAX_NAME = 24
_PAR_SECONDS = 4  # For so long the end of a game waits for its par. Else the review brings it.

T = TypeVar("T")

_AT: dict[str, type] = {"deal": int, "revision": int}
FIELDS: dict[str, dict[str, type]] = {
    "join": {"token": str, "name": str},
    "name": {"name": str},
    "leave": {},
    "ping": {},
    "gesture": {"source": str, "card": str, "count": int, "target": str, **_AT},
    "undo": _AT,
    "undo-to": {"moves": int, **_AT},
    "redo": _AT,
    "restart": _AT,
    "open": {"game": int},
    "hint": {},
    "finish": {},
    "share": {},
    # These may need a search, which "cancel" ends.
    "deal": {"choice": str},
    "review": {},
    "rewind": _AT,
    "cancel": {},
}
OPTIONAL: dict[str, type] = {
    # It is answered with "done". Its message may name an old revision, if only this seat has moved.
    "id": int,
    # For a "join": see `Table.join`.
    "tab": str,
    "again": bool,
    # The `deal` keeps a "share" or a "finish" from landing in another game.
    **_AT,
}


@dataclass
class Command:
    """One message from a page that has a seat."""

    lobby: Lobby
    table: Table
    page: Page
    message: dict[str, Any]

    async def obey(self) -> None:
        """It holds the table's lock, except while `_search` waits."""
        async with self.table.lock:
            if self.table.number_of(self.page) is not None:  # Or another window has the seat.
                await self._in_turn()

    @property
    def _seat(self) -> int:
        if (number := self.table.number_of(self.page)) is None:
            raise RefusedError("replaced")
        return number

    async def _in_turn(self) -> None:
        table, page, message = self.table, self.page, self.message
        match message["type"]:
            case "join" | "name":
                seat = replace(table.seats[self._seat], name=checked_name(message))
                await table.put(self._seat, seat)
            case "leave":
                await table.leave(self._seat)
                page.tell(refusal(RefusedError("left")))
            case "hint":
                page.tell(await asyncio.to_thread(hint_message, table.match.game))
            case "share" | "finish" if message.get("deal", table.match.deal) != table.match.deal:
                raise RefusedError("changed")
            case "share":
                if "secret" in table.match.game.tags:
                    await self._change(Match.share)
                page.tell({"type": "links", **await asyncio.to_thread(links_to, table.match.game)})
            case "finish":
                await self._change(self._finish)
            case "gesture":
                await self._change(self._gesture)
            case "open" if message["game"] != table.match.number:
                await self._change(self._open)
            case "undo":
                await self._change_if_not_late(Match.undo)
            case "undo-to":
                await self._change_if_not_late(lambda match: match.undo_to(message["moves"]))
            case "redo":
                await self._change_if_not_late(Match.redo)
            case "restart":
                await self._change_if_not_late(Match.restart)
            case "deal":
                await self._deal()
            case "review":
                await self._review()
            case "rewind":
                await self._rewind()
            case "cancel":
                page.cancel_search()

    async def _search(self, work: Callable[..., T], *arguments: object) -> T:
        """The table is let go meanwhile, so it may have changed when this returns."""
        self.page.cancel_search()
        self.page.search = search = asyncio.create_task(self.lobby.searches.run(work, *arguments))
        self.table.lock.release()
        try:
            await asyncio.wait([search])
        finally:
            await self.table.lock.acquire()
        if self.page.search is not search:
            raise RefusedError("cancelled")
        return search.result()

    async def _deal(self) -> None:
        self.page.cancel_search()  # Or an earlier wish would still come true after this one.
        self.table.match.check_room()
        wish = read_wish(dict(parse_qsl(self.message["choice"], keep_blank_values=True)))
        game = await (
            self._search(new_game, wish) if wish.needs_a_search else self.lobby.deal(wish)
        )
        await self._change(lambda match: match.add(game))

    async def _review(self) -> None:
        game, at = self.table.match.game, self._now()
        if game.state.status == "playing":  # Its par would tell whether the deal can be won.
            raise RefusedError("not-ended")
        found = await self._search(review_of, await asyncio.to_thread(game.to_json))
        if at == self._now() and "par" not in game.tags:
            await self.table.note_par(found["par"] or 0)
        self.page.tell({"type": "review", **at, **found})

    async def _rewind(self) -> None:
        self._check_not_late()
        save, at = await asyncio.to_thread(self.table.match.game.to_json), self._now()
        moves = await self._search(moves_to_keep, save)
        if at != self._now():
            raise self._too_late()
        await self._change(lambda match: match.undo_to(moves))

    async def _change(self, make: Callable[[Match], Change]) -> None:
        change = await self.table.change(self._seat, make)
        game, searches = self.table.match.game, self.lobby.searches
        if "par" not in game.tags and game.state.status != "playing" and searches.has_a_free_worker:
            with suppress(RefusedError, TimeoutError):
                par = await asyncio.wait_for(searches.run(par_of, game.start), _PAR_SECONDS)
                await self.table.note_par(par)
        self.table.announce(change)

    async def _change_if_not_late(self, make: Callable[[Match], Change]) -> None:
        self._check_not_late()
        await self._change(make)

    def _open(self, match: Match) -> Change:
        number = self.message["game"]
        return match.open(number, self.table.game_numbered(number))

    def _finish(self, match: Match) -> Change:
        if can_finish(match.game.view):
            return match.finish()
        by_partner = self.table.latest and self.table.latest["seat"] != self._seat
        raise RefusedError("late" if by_partner and match.game.state.is_won else "too-early")

    def _gesture(self, match: Match) -> Change:
        """It names its card, so it stays valid after other moves, unless the partner restarted."""
        message = self.message
        was_restarted = message["revision"] < match.restarted_at and self._is_overtaken()
        if message["deal"] != match.deal or was_restarted:
            raise self._too_late()
        source, card, count, target = (message[it] for it in ("source", "card", "count", "target"))
        try:
            move = meant(
                match.game.view,
                source,
                card=card or None,
                target=target or None,
                count=count or None,
            )
        except BarajaError:
            if not self._is_overtaken():
                raise
            move = None
        # A bare tap on the stock does not say whether it was empty when the player saw it.
        if move is None or (move == Move.REDEAL and not target and self._is_overtaken()):
            raise self._too_late()
        return match.play(move)

    def _now(self) -> dict[str, int]:
        return {"deal": self.table.match.deal, "revision": self.table.match.game.revision}

    def _is_overtaken(self) -> bool:
        return self.table.overtaken(self._seat, self.message["deal"], self.message["revision"])

    def _check_not_late(self) -> None:
        now, message = self._now(), self.message
        is_latest = message["revision"] == now["revision"]
        follows_its_own = "id" in message and not self._is_overtaken()
        if message["deal"] != now["deal"] or not (is_latest or follows_its_own):
            raise self._too_late()

    def _too_late(self) -> RefusedError:
        """It is "late" if the partner's change came first, and "changed" if the page's own did."""
        return RefusedError("late" if self._is_overtaken() else "changed")


def checked_name(message: dict[str, Any]) -> str:
    name = " ".join(message["name"].split())
    if len(name) > MAX_NAME:
        raise RefusedError("long-name", limit=MAX_NAME)
    return name.encode(errors="replace").decode()  # JSON can spell half a character.
