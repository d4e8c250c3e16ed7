"""What the JSON formats share: a name, a version, and errors that say where the damage is."""

from collections.abc import Collection, Mapping
from typing import Any

from .._types import as_instance, int_if_whole, wrong_type
from .checks import in_range
from .errors import BarajaError, InvalidDataError, quoted
from .options import DEFAULT, Rules

_FIRST_OPTIONS = ("deck", "build", "draw", "max_redeals", "redeal", "empty_column", "take_back")
"""The options that version 1 always stores. A later option is stored only if it is not at its
default, so old files open, and a game that does not use it is written as before."""


def header(kind: str, version: int = 1) -> dict[str, Any]:
    return {"format": f"baraja-solitaire/{kind}", "version": version}


class reading:
    """A `with` that reports any fault in stored data, a wrong type too, as damage at this place."""

    def __init__(self, place: object) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: object, _traceback: object) -> None:
        if isinstance(error, (BarajaError, TypeError)):
            raise InvalidDataError(f"{self._place}: {error}") from None


def read_fields(
    data: object, names: Collection[str], optional: Collection[str] = ()
) -> dict[str, Any]:
    """A JSON object with just these fields. An unknown one is refused, not dropped."""
    return _check_field_names(_json_object(data), names, optional)


def _check_field_names(
    found: dict[str, Any], names: Collection[str], optional: Collection[str]
) -> dict[str, Any]:
    if found.keys() == set(names):
        return found
    missing = [name for name in names if name not in found]
    if missing:
        raise InvalidDataError(f"the field {missing[0]!r} is missing")
    unknown = [name for name in found if name not in names and name not in optional]
    if unknown:
        raise InvalidDataError(f"the field {quoted(unknown[0])} is unknown")
    return found


def read_document(
    data: object, kind: str, *versions: Collection[str], optional: Collection[str] = ()
) -> dict[str, Any]:
    """The fields of a document of this kind, given the names that each of its versions has."""
    found = _json_object(data)
    wanted = header(kind)
    if "format" in found and as_instance("format", found["format"], str) != wanted["format"]:
        raise InvalidDataError(f"the format is {quoted(found['format'])}, not {wanted['format']!r}")
    version = in_range("version", found.get("version", 1), 1)
    check_version(version, len(versions))
    return _check_field_names(found, (*wanted, *versions[version - 1]), optional)


def check_version(version: int, newest: int) -> None:
    if version > newest:
        raise InvalidDataError(
            f"format version {version} is newer than this release reads ({newest}): "
            "upgrade baraja_solitaire"
        )


def write_rules(rules: Rules) -> dict[str, Any]:
    return {
        name: value
        for name, value in rules.to_dict().items()
        if name in _FIRST_OPTIONS or value != getattr(DEFAULT, name)
    }


def read_rules(data: object) -> Rules:
    with reading("rules"):
        return Rules(**read_fields(data, _FIRST_OPTIONS, optional=DEFAULT.to_dict()))


def as_rules(rules: Rules | Mapping[str, Any] | None, deck: int = DEFAULT.deck) -> Rules:
    """Rules from a `Rules` or a dictionary of options. An option of `None` takes its default."""
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, Mapping | None):
        raise wrong_type("rules", rules, "a Rules or a dictionary")
    with reading("rules"):
        options = read_fields(rules or {}, (), optional=DEFAULT.to_dict())
        given = {name: value for name, value in options.items() if value is not None}
        return Rules(**{"deck": deck, **given})


def _json_object(data: object) -> dict[str, Any]:
    if not isinstance(data, (dict, Mapping)):
        raise InvalidDataError(f"expected an object with fields, not {type(data).__name__}")
    return {name: int_if_whole(value) for name, value in data.items()}
