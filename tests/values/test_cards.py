import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import (
    Card,
    InvalidDataError,
    Language,
    ParseError,
    Rank,
    Suit,
    fresh_deck,
    parse_cards,
    shuffled,
)

CODES = ", ".join(f"'{language}'" for language in Language)


def codes(cards):
    return " ".join(map(str, cards))


def test_a_fresh_deck_is_suit_after_suit_in_rank_order():
    assert codes(fresh_deck()[:11]) == "1O 2O 3O 4O 5O 6O 7O 10O 11O 12O 1C"
    assert codes(fresh_deck(48)[7::12]) == "8O 8C 8E 8B"
    assert tuple(sorted(shuffled(fresh_deck(48), 0))) == fresh_deck(48)
    assert len(set(fresh_deck())) == 40
    assert len(set(fresh_deck(48))) == 48


def test_cards_do_not_sort_among_other_things():
    with pytest.raises(TypeError):
        sorted([Card(1, "oros"), "2O"])


@pytest.mark.parametrize(
    ("thing", "labels"),
    [
        (Card(12, "oros"), ["king of coins", "rey de oros", "roi de deniers"]),
        (Card(11, "espadas"), ["knight of swords", "caballo de espadas", "cavalier d'épées"]),
        (Card(7, "bastos"), ["7 of clubs", "7 de bastos", "7 de bâtons"]),
        (Suit.COPAS, ["cups", "copas", "coupes"]),
        (Rank.SOTA, ["jack", "sota", "valet"]),
    ],
)
def test_labels_come_in_english_spanish_and_french(thing, labels):
    assert [thing.label(language) for language in ("en", "es", "fr")] == labels


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("12O", ["12O", "12 o", "O12", " o 12 ", "RO", "rey de oros", "REY  DE\tOROS", "r o"]),
        ("1E", ["01E", "AE", "AsE", "as d'épées", "ace of swords", "uno de espadas"]),
        ("1O", ["AsO", "as de oro", "AsDeOros", "AceOfCoins"]),
        ("10C", ["SC", "sota de copas", "valet de coupes"]),
        ("11C", ["CC", "caballo de copa"]),
        ("7B", ["7 de basto", "siete de bastos", "sept de bâtons", "sept de ba\u0302ton"]),
        ("11E", ["cavalier d'épées", "cavalier d’épées", "CAVALIER D'EPEE", "knight of swords"]),
        ("12C", ["roi de coupe", "king of cups"]),
        ("10B", ["jack of clubs", "la sota de bastos", "bastos_sota"]),
        ("1O", ["01-oros", "oros_1", "oros1", "as-de-oros", "ace_of_coins", "l'as de deniers"]),
        ("12E", ["12_espadas", "espada_12", "roi-d-epees"]),
        ("11O", ["caballero de oros"]),
    ],
)
def test_a_card_is_read_as_people_type_it(code, spellings):
    assert {str(Card.parse(text)) for text in spellings} == {code}


def test_every_code_and_label_is_read_back():
    for card in fresh_deck(48):
        assert {Card.parse(text) for text in (str(card), *map(card.label, Language))} == {card}


@pytest.mark.parametrize("text", ["", "13O", "0O", "1 2O", "O1 2", "7", "7X", "KO", "OR", "1O 2O"])
def test_text_that_is_no_card_is_quoted_with_what_would_be_right(text):
    with pytest.raises(ParseError, match=f"{text!r} is not a card: write"):
        Card.parse(text)


def test_a_card_of_over_1000_characters_is_refused_in_few_words():
    assert str(Card.parse("1O".ljust(1000))) == "1O"
    with pytest.raises(ParseError, match=r"^.{,70} is too long: the limit is 1,000"):
        Card.parse("1O".ljust(1001))


@pytest.mark.parametrize(
    "text",
    [
        "1O 2O 12C",
        "1O,2O;12C",
        "1O\t2O\t12C",
        "\ufeff1O\r\n\r\n2O\r\n12C\r\n",
        "as de oros, 2 o, rey de copas",
        '"1O","2O","12C",',
        "1O 2O, roi de coupe",
    ],
)
def test_a_list_of_cards_is_split_as_people_write_it(text):
    assert codes(parse_cards(text)) == "1O 2O 12C"


@pytest.mark.parametrize(
    ("text", "item"), [("1O 2X 3O", "2X"), ("1X 2O 3O", "1X"), ("1O, rey de or", "rey de or")]
)
def test_a_bad_list_names_the_item(text, item):
    with pytest.raises(ParseError, match=f"^'{item}' is not a card"):
        parse_cards(text)


@given(st.text() | st.text("0127 ,;\nocebarsd'’", max_size=12))
def test_any_text_gives_cards_or_a_parse_error(text):
    for parse in (lambda text: [Card.parse(text)], parse_cards):
        try:
            cards = parse(text)
        except ParseError:
            continue
        assert set(cards) <= set(fresh_deck(48))


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Card(13, "oros"), InvalidDataError, "rank must be 1 to 12, not 13"),
        (lambda: Card(1, "hearts"), InvalidDataError, "suit must be one of 'oros'"),
        (lambda: Card(True, "oros"), TypeError, "rank must be an integer, not bool"),
        (lambda: Card(1, 0), TypeError, "suit must be a Suit"),
        (lambda: Card.parse(b"1O"), TypeError, "not bytes"),
        (lambda: Card(1, "oros").label("xx"), InvalidDataError, f"of {CODES}, not 'xx'"),
        (lambda: fresh_deck(52), InvalidDataError, "deck must be 40 or 48, not 52"),
        (lambda: fresh_deck(10**5000), InvalidDataError, "not a huge number"),
    ],
)
def test_bad_arguments_are_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_card_is_equal_to_its_code_and_to_no_other():
    deck = fresh_deck(48)
    numbered = {card: number for number, card in enumerate(deck)}
    for number, code in enumerate(map(str, deck)):
        assert numbered[code] == number
        assert deck.index(code) == number
        assert deck.count(code) == 1
