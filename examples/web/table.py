"""One game and its two seats. All is stored before anyone is told of it.

Nothing here awaits, so each call takes effect whole, and in the order of its arrival.
"""

import json
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from baraja_solitaire import Game
from baraja_solitaire.shelf import summary

from .match import Match
from .refusals import RefusedError
from .seats import Page, Seat, seat_for
from .store import Store, StoredGame


class Table:
    """The seats of those who were here when the server stopped are held from `held_since`."""

    def __init__(self, store: Store, stored: StoredGame, game: Game, held_since: float) -> None:
        self.link = stored.link
        self.deal = stored.deal
        self.is_secret = stored.is_secret
        self.match = Match(game)
        self.seats = [
            Seat(**fields | {"left_at": fields.get("left_at") or held_since})
            for fields in json.loads(stored.seats)
        ]
        self._store = store
        self._stored_save = game.to_json()
        self._day = summary(game).day

    @property
    def pages(self) -> list[Page]:
        """Of those who are here."""
        return [seat.page for seat in self.seats if seat.page]

    def seat_of(self, page: Page) -> int:
        return next(number for number, seat in enumerate(self.seats) if seat.page is page)

    def sit(self, page: Page, *, again: bool = False) -> Seat | None:
        """Seat a page, and give the seat as it was. One that only reconnects, `again`, yields."""
        number = seat_for(page, self.seats)
        before = self.seats[number] if number < len(self.seats) else None
        other_page = before.page if before and before.page is not page else None
        if other_page and again and other_page.tab != page.tab:
            raise RefusedError("replaced")
        seats = [
            *self.seats[:number],
            Seat(page.player, page.name, page),
            *self.seats[number + 1 :],
        ]
        self._save(seats)
        self.seats = seats
        self.run_the_clock()
        if other_page:
            other_page.notify("replaced", {})
        return before

    def unseat(self, pages: list[Page], *, is_free: bool, moved_to: str | None = None) -> None:
        """These pages have gone. Each one's seat is held for it, unless it `is_free`."""
        numbers = [self.seat_of(page) for page in pages]
        for number, page in zip(numbers, pages, strict=True):
            self.seats[number] = Seat(page.player, page.name, None, time.time(), is_free, moved_to)
        self.run_the_clock()
        self.save_if_possible()
        self.announce(numbers[0], "left" if is_free else None)

    def rename(self, page: Page) -> None:
        number = self.seat_of(page)
        if self.seats[number].name != page.name:
            self.seats[number] = replace(self.seats[number], name=page.name)
            self.save_if_possible()
            self.announce(number, None)

    def change(self, page: Page, method: str, params: dict[str, Any]) -> Any:
        """One of the engine's changes. A restart keeps a copy of the game as it stood."""
        game = self.match.game
        seat = self.seat_of(page)
        moves_before = game.move_count
        copy = game.to_json() if method == "restart" and game.can_undo else None
        table = self.match.change(seat, method, params)
        mover = page.player if game.move_count > moves_before else None
        save = game.to_json()
        seats = [seat.to_dict() for seat in self.seats]
        try:
            if copy:
                self._store.restart(self.link, seats, save, copy, page.player)
            else:
                self._store.update(self.link, seats, save, mover)
        except RefusedError:
            self.match = Match(Game.from_json(self._stored_save))
            raise
        self._stored_save = save
        for partner in self.pages:
            if partner is not page:  # The mover gets the table as an answer.
                seen = self._as_seen_by(partner, table, params.get("language", "en"))
                partner.notify("changed", self._news(partner, seat, "played") | {"table": seen})
        return table

    def run_the_clock(self) -> Any:
        """It stands still while nobody is looking."""
        is_watched = any(not page.is_hidden for page in self.pages)
        return self.match.engine.call("clock", {"paused": not is_watched})

    def save_if_possible(self) -> None:
        """For the seats, the time and the hints, which the next change will store too."""
        with suppress(RefusedError):
            self._save(self.seats)

    def announce(self, by: int | None, what: str | None, but_for: Page | None = None) -> None:
        """Tell each page how things stand, and `what` a seat did. No card has moved."""
        for page in self.pages:
            if page is not but_for:
                page.notify("changed", self._news(page, by, what))

    def tell(self, page: Page, by: int, what: str | None, since: int | None = None) -> None:
        """As `announce`, for one page, and with the cards laid out for its window."""
        page.notify("changed", self._news(page, by, what) | {"table": self._table_for(page, since)})

    def _table_for(self, page: Page, since: int | None) -> Any:
        params = {"since": since, "language": page.language, "layout": page.window}
        return self.match.engine.call("table", params)

    def _as_seen_by(self, page: Page, table: dict[str, Any], language: str) -> Any:
        """The mover's table for the partner. In one language, only the layout is made again."""
        if language != page.language or page.window is None:
            return self._table_for(page, table["revision"] - 1)
        layout = self.match.engine.call("layout", {**page.window, "language": language})
        return table | {"layout": layout}

    def _news(self, page: Page, by: int | None, what: str | None) -> dict[str, Any]:
        game = self.match.game
        return {
            "id": self.link,
            "seed": None if self.is_secret else game.start.seed,
            "difficulty": game.tags.get("difficulty"),
            "day": self._day and self._day.isoformat(),
            "seats": [
                {"name": seat.name, "online": bool(seat.page), "free": seat.is_free}
                for seat in self.seats
            ],
            "you": self.seat_of(page),
            "by": by,
            "name": "" if by is None else self.seats[by].name,
            "what": what,
            "table": None,
        }

    def _save(self, seats: list[Seat]) -> None:
        save = self.match.game.to_json()
        self._store.update(self.link, [seat.to_dict() for seat in seats], save)
        self._stored_save = save
