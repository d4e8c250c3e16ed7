"""The answer that every change gives: the table, with its layout if that is asked for."""

from typing import Any

from baraja_solitaire import Game, Snapshot, View, can_finish
from baraja_solitaire.layout import Layout

from ._params import check_fields
from ._rpc import Json

_NEEDED_FOR_A_LAYOUT = ("width", "height")
_LAYOUT_PARAMS = (*_NEEDED_FOR_A_LAYOUT, "mirrored", "card_ratio")


def table_of(game: Game, snapshot: Snapshot, language: str, layout: object = None) -> Json:
    view = snapshot.view
    table = {
        **snapshot.to_dict(),
        "legal_moves": [str(move) for move in view.legal_moves()],
        "status": view.status.value,
        "score": view.score,
        "can_finish": can_finish(view),
        "move_count": game.move_count,
        "players": list(game.players),
        "message": snapshot.message(language),
    }
    if layout is not None:
        table["layout"] = layout_of(snapshot, language, layout)
    return table


def layout_of(snapshot: Snapshot, language: str, window: object) -> Json:
    return laid_out(snapshot.view, window).to_dict(language) | {"revision": snapshot.revision}


def laid_out(view: View, window: object) -> Layout:
    options: dict[str, Any] = check_fields("layout", window, _LAYOUT_PARAMS, _NEEDED_FOR_A_LAYOUT)
    return Layout(view, **options)
