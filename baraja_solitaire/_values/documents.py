"""What the JSON formats share: a name, a version, and errors that say where the damage is."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .checks import bounded, instance, shown
from .errors import BarajaError, InvalidDataError

VERSION = 1


def header(kind: str) -> dict[str, Any]:
    return {"format": f"baraja-solitaire/{kind}", "version": VERSION}


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Report any fault in stored data, a wrong type too, as damage at this place."""
    try:
        yield
    except (BarajaError, TypeError) as error:
        raise InvalidDataError(f"{place}: {error}") from None


def fields(data: object, names: Collection[str]) -> Mapping[str, Any]:
    """A JSON object with just these fields. An unknown one is refused, not dropped."""
    found = _json_object(data)
    if missing := [name for name in names if name not in found]:
        raise InvalidDataError(f"the field {missing[0]!r} is missing")
    if unknown := [name for name in found if name not in names]:
        raise InvalidDataError(f"the field {shown(unknown[0])} is unknown")
    return found


def document(data: object, kind: str, names: Collection[str]) -> Mapping[str, Any]:
    """The fields of a document of this kind, in a version that this release reads."""
    found, wanted = _json_object(data), header(kind)
    if "format" in found and instance("format", found["format"], str) != wanted["format"]:
        raise InvalidDataError(f"the format is {shown(found['format'])}, not {wanted['format']!r}")
    if (version := bounded("version", found.get("version", VERSION), 1)) > VERSION:
        raise InvalidDataError(
            f"format version {version} is newer than this release reads ({VERSION}): "
            "upgrade baraja_solitaire"
        )
    return fields(found, (*wanted, *names))


def _json_object(data: object) -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise InvalidDataError(f"expected an object with fields, not {type(data).__name__}")
    return data
