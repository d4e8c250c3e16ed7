"""What pages are told of a game. It comes from the view, so no hidden card is in it."""

from typing import Any

from baraja_solitaire import Game, Move, advise, can_finish

from .match import Match
from .wording import in_each_language


def table_message(match: Match) -> dict[str, Any]:
    snapshot, tags = match.game.snapshot(), match.game.tags
    view, ended = snapshot.view, snapshot.view.status != "playing"
    return {
        "type": "table",
        "deal": match.deal,
        "snapshot": snapshot.to_dict(),
        "moves": [_spelt(move) for move in view.legal_moves()],
        "status": view.status,
        "score": view.score,
        "can_finish": can_finish(view),
        "can_bring_back": match.previous is not None,
        "seed": match.game.start.seed if ended or "secret" not in tags else None,
        "difficulty": tags.get("difficulty"),
        "result": _result(match) if ended else None,
    }


def hint_message(game: Game) -> dict[str, Any]:
    message = {"type": "hint", "revision": game.revision, "move": None}
    if advice := advise(game.view):
        words = in_each_language(advice.message)
        return {**message, "move": _spelt(advice.move), "goal": advice.goal, "text": words}
    return message


def _result(match: Match) -> dict[str, Any]:
    game, seconds = match.game, round(match.clock.tick())
    par = int(game.tags.get("par", 0))
    return {"moves": len(game.history), "par": par or None, "seconds": seconds}


def _spelt(move: Move) -> dict[str, Any]:
    return {"source": move.source, "target": move.target, "count": move.count}
