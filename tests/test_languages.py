"""Each language has what the others have."""

import re
from string import Formatter

import pytest

from baraja_solitaire import Card, ErrorCode, Goal, InvalidDataError, Language, Reason
from baraja_solitaire._languages import CATALOGUES, ENGLISH, command_named, simplified
from tests.support.vectors import ROOT

IN_ENGLISH = ("invalid-data", "search-limit", "other")


def shape(entry):
    if isinstance(entry, dict):
        return {name: shape(part) for name, part in entry.items()}
    if isinstance(entry, tuple):
        return list(map(shape, entry))
    return {field for _, field, _, _ in Formatter().parse(entry) if field}


@pytest.mark.parametrize("language", Language)
def test_a_language_has_every_entry_with_the_same_fields(language):
    assert shape(CATALOGUES[language]) == shape(ENGLISH)


def test_every_reason_has_a_sentence():
    assert {reason.name.lower() for reason in Reason} <= ENGLISH["refusals"].keys()


@pytest.mark.parametrize("language", Language)
def test_the_terminal_s_help_names_every_command_and_no_word_means_two(language):
    words = CATALOGUES[language]
    in_help = simplified(words["terminal"]["help"]).replace(",", " ").split()
    for command, spellings in words["commands"].items():
        assert {command_named(word.strip()) for word in spellings.split(",")} == {command}
        assert command in map(command_named, in_help)


@pytest.mark.parametrize(
    ("tag", "label"),
    [("es-ES", "as de oros"), ("ES", "as de oros"), ("fr_FR.UTF-8", "as de deniers")],
)
def test_a_language_tag_names_its_language(tag, label):
    assert Card(1, "oros").label(tag) == label


@pytest.mark.parametrize("tag", ["est", "xx-ES", ""])
def test_another_language_is_refused(tag):
    with pytest.raises(InvalidDataError, match="language must be one of"):
        Card(1, "oros").label(tag)


def test_every_entry_that_the_code_names_is_in_the_catalogue():
    source = "".join(
        path.read_text(encoding="utf-8") for path in ROOT.glob("baraja_solitaire/**/*.py")
    )
    named = re.findall(r'\["(errors|moves|purposes)"\]\["(\w+)"\]', source)
    named += [("errors", code.name.lower()) for code in ErrorCode if code not in IN_ENGLISH]
    said = set(re.findall(r'say\("(\w+)"', source)) - set(ENGLISH["record"])
    named += [("terminal", name) for name in said]
    named += [("purposes", goal.name.lower()) for goal in Goal]
    assert len(named) > 40
    assert [(part, name) for part, name in named if name not in ENGLISH[part]] == []
