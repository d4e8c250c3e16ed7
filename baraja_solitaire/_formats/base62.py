"""A series of choices, each among so many options, packed into letters and digits.

Choices go into a number as its digits do, each in its own base, so one among three options costs
log 3. One long number would be slow, so a new block is started whenever the last is full.
"""

from collections.abc import Sequence
from typing import TypeVar

from .._values.checks import MAX_TEXT
from .._values.errors import InvalidDataError

T = TypeVar("T")

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BLOCK_LENGTH = 32
_BLOCK_CAPACITY = len(ALPHABET) ** _BLOCK_LENGTH
_TEXT_SIZES = range(4 * MAX_TEXT + 1)
_BYTES = range(256)


def in_letters(number: int, length: int) -> str:
    """The lowest digits of a number in base 62, lowest first."""
    letters = []
    for _ in range(length):
        number, digit = divmod(number, len(ALPHABET))
        letters.append(ALPHABET[digit])
    return "".join(letters)


class Writer:
    def __init__(self) -> None:
        self._blocks = [0]
        self._scale = 1

    def choice(self, chosen: T, options: Sequence[T]) -> None:
        if self._scale * len(options) > _BLOCK_CAPACITY:
            self._blocks.append(0)
            self._scale = 1
        self._blocks[-1] += self._scale * options.index(chosen)
        self._scale *= len(options)

    def text(self, text: str) -> None:
        self.choice(len(text.encode()), _TEXT_SIZES)
        for byte in text.encode():
            self.choice(byte, _BYTES)

    def letters(self) -> str:
        return "".join(in_letters(block, _BLOCK_LENGTH) for block in self._blocks).rstrip("0")


class Reader:
    def __init__(self, letters: str) -> None:
        self._letters = letters
        self._position = 0
        self._block = 0
        self._next_block()

    def choice(self, options: Sequence[T]) -> T:
        if not options:
            raise InvalidDataError("it goes on after the game has ended")
        if self._scale * len(options) > _BLOCK_CAPACITY:
            self._next_block()
        self._scale *= len(options)
        self._block, index = divmod(self._block, len(options))
        return options[index]

    def text(self) -> str:
        size = self.choice(_TEXT_SIZES)
        encoded = bytes([self.choice(_BYTES) for _ in range(size)])
        try:
            return encoded.decode()
        except UnicodeDecodeError:
            raise InvalidDataError("a text in it is not UTF-8") from None

    def close(self) -> None:
        if self._block or self._position < len(self._letters):
            raise InvalidDataError("it holds more than one game needs")

    def _next_block(self) -> None:
        if self._block:
            self.close()
        for letter in reversed(self._letters[self._position : self._position + _BLOCK_LENGTH]):
            self._block = self._block * len(ALPHABET) + ALPHABET.index(letter)
        self._position += _BLOCK_LENGTH
        self._scale = 1
