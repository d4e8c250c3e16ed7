import json

import pytest

from baraja_solitaire import Deal, Language, Move, ParseError, fresh_deck, parse_cards
from tests.support.positions import position

DECK = fresh_deck(48)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(
    "printed",
    [
        json.dumps,
        lambda names: json.dumps(names, indent=2, ensure_ascii=False),
        repr,
        lambda names: ", ".join("'" + name.replace("'", "\\'") + "'" for name in names),
        lambda names: repr(tuple(names)),
        lambda names: ", ".join(f"“{name}”" for name in names),
    ],
)
def test_a_list_pasted_from_json_or_python_reads_as_its_cards(printed, language):
    assert parse_cards(printed([card.label(language).title() for card in DECK])) == DECK


@pytest.mark.parametrize("text", [repr(DECK), repr(list(map(str, DECK))).replace(",", "")])
def test_cards_and_codes_are_read_as_python_prints_them(text):
    assert Deal.from_cards(text).cards == DECK


def test_a_wrong_item_of_a_pasted_list_is_quoted():
    with pytest.raises(ParseError, match=r"^'7 de Orros' is not a card"):
        parse_cards('["1 de Espadas", "7 de Orros"]')


@pytest.mark.parametrize("text", ["battre", "Battre les cartes", "mezclar", "mezcla el descarte"])
def test_the_everyday_verbs_for_a_shuffle_mean_the_redeal(text):
    assert position("5O", waste="3C", rest="buried").parse_move(text) == Move.REDEAL
