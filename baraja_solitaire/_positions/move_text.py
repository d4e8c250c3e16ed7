"""The move that typed text means in a position."""

from typing import NamedTuple

from .._languages import Translation, simplified
from .._rules.board import Board
from .._rules.generator import legal_moves
from .._rules.legality import is_legal, refusal
from .._values.cards import Card, CardField
from .._values.checks import typed_text
from .._values.errors import ErrorCode, ParseError, quoted, translation_of
from .._values.moves import COLUMNS, FOUNDATIONS, Move, Pile, read_notation
from .._values.phrases import Words, languages_to_try, words_of
from .._values.refusal import IllegalMoveError, Reason
from .describing import describe
from .move_words import Mention, TypedMove, read_shorthand, read_words

# Of several illegal readings, explain the nearest, such as the card of the right rank.
_UNLIKELINESS = {Reason.WRONG_RANK: 1, Reason.EMPTY_PILE: 2, Reason.SAME_PILE: 3}


class _End(NamedTuple):
    """Where a move starts or ends: the piles that it may be, and the card that was named there."""

    piles: tuple[Pile, ...]
    card: Card | None = None
    depth: int | None = None  # The top card's is 1.


def parse_move(board: Board, text: str, language: str) -> Move:
    translation = translation_of(language)
    plain = typed_text(text)
    exact = read_notation(plain)
    if exact and is_legal(board, exact):
        return exact
    if typed := read_shorthand(plain):
        return _Reader(board, text).move(typed)
    words = words_of(plain)
    for tried in languages_to_try(plain, translation):
        described = _move_described_as(board, words, tried) if tried else None
        if described:
            return described
        if typed := read_words(words, tried):
            return _Reader(board, text).move(typed)
    raise ParseError(ErrorCode.NOT_A_MOVE, text=quoted(text))


def _move_described_as(board: Board, words: Words, language: Translation) -> Move | None:
    """The legal move that `describe` gives these very words, whatever the language's grammar."""
    moves = [
        move
        for move in legal_moves(board)
        if words_of(simplified(describe(board, move, language.words))) == words
    ]
    return moves[0] if len(moves) == 1 else None


class _Reader:
    def __init__(self, board: Board, text: str) -> None:
        self._board = board
        self._text = text

    def move(self, typed: TypedMove) -> Move:
        of_source, of_target = self._split(typed.mentions)
        source = self._end(of_source)
        if source.depth and typed.cards not in (None, source.depth):
            raise self._error(ErrorCode.WRONG_COUNT, source.card, count=source.depth)
        count = source.depth or typed.cards
        if not of_target:
            return self._only_move(source, count)

        target = self._end(of_target)
        if target.depth and target.depth > 1 and target.piles != source.piles:
            raise self._error(ErrorCode.NOT_ON_TOP, target.card)
        readings = [move for pile in source.piles for move in self._moves(pile, target, count)]
        legal = [move for move in readings if is_legal(self._board, move)]
        if legal:
            return self._one_of(legal)
        refusals = [(move, refusal(self._board, move)) for move in readings]
        refused = [IllegalMoveError(move, why) for move, why in refusals if why]
        raise min(refused, key=lambda error: _UNLIKELINESS.get(error.refusal.reason, 0))

    def _split(self, mentions: list[Mention]) -> tuple[list[Mention], list[Mention]]:
        """The mentions of the source, and the rest. "7B from 3 to 5" and "3 7B 5" name it twice."""
        first, *rest = mentions
        if rest and (isinstance(first.what, Card) != isinstance(rest[0].what, Card)):
            one = self._end([first])
            other = self._end(rest[:1])
            same_pile = bool({*one.piles} & {*other.piles})
            if rest[0].after_from or (same_pile and len(rest) > 1):
                return mentions[:2], mentions[2:]
        if len(rest) == 1 and rest[0].after_from and not first.after_from:
            return rest, [first]  # "To 5 from 3".
        return [first], rest

    def _end(self, mentions: list[Mention]) -> _End:
        """What a card, a pile, or one of each, stands for."""
        cards = [mention.what for mention in mentions if isinstance(mention.what, Card)]
        piles = [mention.what for mention in mentions if not isinstance(mention.what, Card)]
        if len(cards) > 1 or len(piles) > 1:
            raise self._error(ErrorCode.NOT_A_MOVE)
        if not cards:
            return _End(piles[0])
        card = cards[0]
        for pile in Pile:
            showing = self._board.face_up(pile)
            if card in showing:
                if piles and pile not in piles[0]:
                    raise self._error(ErrorCode.NOT_THERE, card)
                depth = len(showing) - showing.index(card)
                return _End((pile,), card, depth)
        raise self._error(ErrorCode.NOT_FACE_UP, card)

    def _moves(self, source: Pile, target: _End, count: int | None) -> list[Move]:
        """Every move, legal or not, from one pile to the target."""
        cards = self._board.face_up(source)
        piles = target.piles
        if piles == FOUNDATIONS:
            moved = cards[-(count or 1) :]
            piles = (Pile.foundation(moved[0].suit),) if moved else piles[:1]
        any_part = count is None and source.is_column and piles[0] in COLUMNS and cards
        counts = range(1, len(cards) + 1) if any_part else [count or 1]
        return [Move(source, pile, size) for size in counts for pile in piles]

    def _only_move(self, source: _End, count: int | None) -> Move:
        """A card or a pile alone means its one legal move. A redeal counts as the stock's."""
        moves = [
            move
            for move in legal_moves(self._board)
            if (Pile.STOCK if move == Move.REDEAL else move.source) in source.piles
            and count in (None, move.count)
        ]
        if moves:
            return self._one_of(moves)
        showing = [card for pile in source.piles for card in self._board.face_up(pile)]
        only_card = showing[0] if len(showing) == 1 else None
        card = source.card or only_card
        if card:
            raise self._error(ErrorCode.CARD_HAS_NO_MOVE, card)
        raise self._error(ErrorCode.PILE_HAS_NO_MOVE)

    def _one_of(self, moves: list[Move]) -> Move:
        if len(moves) > 1:
            raise self._error(ErrorCode.SEVERAL_MOVES, moves=", ".join(map(str, moves)))
        return moves[0]

    def _error(self, code: ErrorCode, card: Card | None = None, **fields: object) -> ParseError:
        return ParseError(code, text=quoted(self._text), card=card and CardField(card), **fields)
