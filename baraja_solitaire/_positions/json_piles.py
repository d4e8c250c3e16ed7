"""The parts that the JSON of a state and of a view have in common."""

from collections.abc import Mapping
from typing import Any

from .._types import as_instance
from .._values.card_text import as_cards, codes
from .._values.cards import SUITS, Card
from .._values.checks import as_list, exactly
from .._values.deal import COLUMN_COUNT
from .._values.json_fields import header, read_fields, read_rules, reading, write_rules
from .position import Position

SHARED_FIELDS = ("rules", "redeals_used", "waste", "foundations", "columns")


def write_shared(kind: str, position: Position) -> dict[str, Any]:
    return {
        **header(kind),
        "rules": write_rules(position.rules),
        "redeals_used": position.redeals_used,
        "waste": codes(position.waste),
        "foundations": [codes(pile) for pile in position.foundations],
    }


def read_shared(data: Mapping[str, Any]) -> dict[str, Any]:
    """The shared fields but for the columns, as arguments of `GameState.from_piles`."""
    rules = read_rules(data["rules"])
    foundations = exactly(len(SUITS), "foundations", data["foundations"])
    return {
        "rules": rules,
        "redeals_used": data["redeals_used"],
        "waste": read_cards("waste", data["waste"]),
        "foundations": [read_cards("foundations", pile) for pile in foundations],
    }


def read_columns(data: Mapping[str, Any], hidden: str) -> list[tuple[Any, tuple[Card, ...]]]:
    """For each column, the unread field that tells of its face-down cards, and its run."""
    columns = []
    for number, item in enumerate(exactly(COLUMN_COUNT, "columns", data["columns"]), 1):
        with reading(f"column {number}"):
            column = read_fields(item, (hidden, "face_up"))
            columns.append((column[hidden], read_cards("face_up", column["face_up"])))
    return columns


def read_cards(name: str, pile: Any) -> tuple[Card, ...]:
    with reading(name):
        items = as_list("a pile", pile, 48)
        return as_cards(name, [as_instance("a card", item, str) for item in items])
