"""What pages are told of a game. It comes from the view, so no hidden card is in it."""

from typing import Any

from baraja_solitaire import Game, Move, can_finish
from baraja_solitaire.shelf import summary

from .match import Match
from .wording import in_each_language


def table_message(match: Match) -> dict[str, Any]:
    snapshot, tags = match.game.snapshot(), match.game.tags
    view, ended = snapshot.view, snapshot.view.status != "playing"
    return {
        "type": "table",
        "deal": match.deal,
        "game": match.number,
        "restarted_at": match.restarted_at,
        "snapshot": snapshot.to_dict(),
        "moves": [_spelt(move) for move in view.legal_moves()],
        "status": view.status,
        "score": view.score,
        "can_finish": can_finish(view),
        "seed": shown_seed(match.game),
        "difficulty": tags.get("difficulty"),
        "result": result_of(match.game) if ended else None,
    }


def hint_message(game: Game) -> dict[str, Any]:
    message = {"type": "hint", "revision": game.revision, "move": None}
    if advice := game.advise():
        words = in_each_language(advice.message)
        return {**message, "move": _spelt(advice.move), "goal": advice.goal, "text": words}
    return message


def shown_seed(game: Game) -> str | None:
    """A lost game can be played on after an undo, so the seed shows only after a win or Share."""
    return game.start.seed if game.state.is_won or "secret" not in game.tags else None


def result_of(game: Game) -> dict[str, Any]:
    it, par = summary(game), int(game.tags.get("par", 0))
    help_used = {"hints": it.hints, "undos": it.undos}
    return {"moves": it.moves, "par": par or None, "seconds": round(it.seconds), **help_used}


def _spelt(move: Move) -> dict[str, Any]:
    return {"source": move.source, "target": move.target, "count": move.count}
