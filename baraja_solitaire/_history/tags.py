"""A game's tags: text that a front end keeps in the save."""

import threading
from collections.abc import Iterator, MutableMapping
from typing import Any

from .._types import as_instance
from .._values.checks import storable_text
from .._values.errors import InvalidDataError

MAX_TAGS = 100


class Tags(MutableMapping[str, str]):
    """Each change replaces the whole dictionary, so a reader needs no lock."""

    def __init__(self, tags: Any = ()) -> None:
        self._tags: dict[str, str] = {}
        self._lock = threading.Lock()
        if tags:
            self.update(tags)

    def update(self, other: Any = (), /, **more: str) -> None:
        """Set all of the tags or, if one is refused, none."""
        new = {
            _checked("a tag's name", name): _checked("a tag's text", text)
            for name, text in dict(other, **more).items()
        }
        with self._lock:
            tags = self._tags | new
            if len(tags) > MAX_TAGS:
                raise InvalidDataError(f"a game has at most {MAX_TAGS} tags: delete one first")
            self._tags = tags

    def copy(self) -> dict[str, str]:
        return dict(self._tags)

    def __setitem__(self, name: str, text: str) -> None:
        self.update([(name, text)])

    def __delitem__(self, name: str) -> None:
        with self._lock:
            tags = self.copy()
            del tags[name]
            self._tags = tags

    def __getitem__(self, name: str) -> str:
        return self._tags[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._tags)

    def __len__(self) -> int:
        return len(self._tags)

    def __repr__(self) -> str:
        return repr(self._tags)


def _checked(name: str, text: object) -> str:
    return storable_text(name, as_instance(name, text, str))
