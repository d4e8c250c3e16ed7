"""What programs rely on. A line of `public_names.txt` that goes or changes is a break."""

import inspect
import re
from enum import Enum
from pathlib import Path
from typing import get_type_hints

import baraja_solitaire
from baraja_solitaire import census, engine, gym, layout, shelf, strategies, svg
from baraja_solitaire._cli.arguments import parser
from baraja_solitaire.engine._methods import METHODS

MODULES = (baraja_solitaire, census, engine, gym, layout, shelf, strategies, svg)
# A user gets these from the library, so their constructors are no promise.
RESULTS = {
    "Advice",
    "Census",
    "Change",
    "Mistake",
    "Review",
    "Snapshot",
    "Solution",
    "Stats",
    "Summary",
    "Win",
}
POSITIONS = {"GameState", "Position", "View"}


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature(
        [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    )


def members(name, kind):
    if issubclass(kind, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
    elif issubclass(kind, Exception):
        yield f"{name} is a {', '.join(base.__name__ for base in kind.__bases__)}"
    elif kind.__name__ not in RESULTS | POSITIONS:
        yield f"{name}{signature(kind)}"
    ours = [base for base in kind.__mro__ if base.__module__.startswith("baraja_solitaire")]
    members = {member for base in ours for member in vars(base) if not member.startswith("_")}
    for member in sorted(members):
        value = getattr(kind, member)
        if callable(value):
            yield f"{name}.{member}{signature(value)}"
        elif not isinstance(value, Enum):
            yield f"{name}.{member}"


def public_names():
    for module in MODULES:
        for name in module.__all__:
            value = getattr(module, name)
            name = f"{module.__name__}.{name}".removeprefix("baraja_solitaire.")
            if inspect.isclass(value):
                yield from members(name, value)
            else:
                yield f"{name}{signature(value) if inspect.isfunction(value) else ''}"
    for command, its_parser in parser()._subparsers._group_actions[0].choices.items():
        for flag in re.findall(r"--[\w-]+", its_parser.format_usage()):
            yield f"baraja-solitaire {command} {flag}"
    for name, method in METHODS.items():
        yield f"engine method {name}({' '.join(method.required)}; {' '.join(method.params)})"


def test_the_public_names_and_signatures_are_the_pinned_ones():
    pinned = Path(__file__).with_name("public_names.txt").read_text(encoding="utf-8")
    assert list(public_names()) == pinned.splitlines()


def test_the_type_hints_of_every_public_callable_can_be_read():
    values = [getattr(module, name) for module in MODULES for name in module.__all__]
    for kind in filter(inspect.isclass, list(values)):
        ours = [base for base in kind.__mro__ if base.__module__.startswith("baraja_solitaire")]
        values += [getattr(kind, name) for base in ours for name in vars(base)]
    functions = [value.fget if isinstance(value, property) else value for value in values]
    readable = [
        function
        for function in functions
        if inspect.isclass(function) or inspect.isfunction(function) or inspect.ismethod(function)
    ]
    readable.remove(gym.SolitaireEnv)  # Its base class has a hint that Gymnasium does not import.
    assert sum("return" in get_type_hints(function) for function in readable) > 200
