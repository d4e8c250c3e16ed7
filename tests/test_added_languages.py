"""A program's own languages."""

import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given

from baraja_solitaire import (
    BarajaError,
    Card,
    Game,
    GameState,
    InvalidDataError,
    ParseError,
    Pile,
    add_language,
    advise,
    fresh_deck,
    review,
    svg,
    translation_template,
)
from baraja_solitaire.engine import PLAYER_METHODS
from baraja_solitaire.layout import Layout
from baraja_solitaire.shelf import stats, summary
from tests.support.commands import run
from tests.support.engine import Client
from tests.support.positions import any_states
from tests.support.vectors import ROOT

CATALAN_FILE = ROOT / "examples" / "ca.json"
CATALAN = json.loads(CATALAN_FILE.read_bytes())
VIEW = GameState.from_seed(42).view()
GREEK_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωϝχυζ")


def in_greek_letters(entry):
    """A whole language that shares no word with ours."""
    if isinstance(entry, dict):
        return {key: in_greek_letters(part) for key, part in entry.items()}
    if isinstance(entry, list):
        return list(map(in_greek_letters, entry))
    parts = re.split(r"(\{\w+\})", entry)
    return "".join(part if "{" in part else part.lower().translate(GREEK_LETTERS) for part in parts)


def test_a_whole_language_leaves_no_english_in_what_a_player_reads():
    add_language("el", in_greek_letters(translation_template()))
    game = Game.from_code("1MFtOX648Ilg82UVjcf0eUbiGxXMlM2eVNJdw")
    found = review(game, samples=25)
    with pytest.raises(BarajaError) as caught:
        game.redo()
    subjects = [found, found[0], advise(VIEW), VIEW.why_not("1-2"), caught.value, game.undo()]
    texts = [subject.message("el") for subject in (*subjects, summary(game), stats([game]))]
    texts += [pile["label"] for pile in Layout(VIEW, 9, 9).to_dict("el")["piles"]]
    texts += re.findall("<title>(.*?)<", svg.table(VIEW, language="el"))
    assert [text for text in texts if re.search("[a-z]", text)] == []


@given(any_states())
def test_a_language_reads_back_the_moves_that_it_writes_whatever_its_order_of_words(state):
    words = in_greek_letters(translation_template())
    del words["typed"]
    words["names"]["card"] = "{of_suit}-{rank}"
    words["moves"] |= {"move": "{target} {cards}ρεν {source} μετα", "from_column": "{number}. απο"}
    add_language("el", words)
    for move in state.legal_moves():
        assert state.parse_move(state.describe(move, "el")) == move


def test_what_a_language_leaves_out_or_blank_is_english():
    add_language("ca", {"names": {"stock": "pila", "waste": " ", "suits": [None, "copes", "", ""]}})
    assert Client(seed=1).call("words", language="ca-ES")["piles"].items() >= {
        ("S", "pila"),
        ("W", "waste"),
    }
    assert [card.suit.label("ca") for card in fresh_deck()[:20:10]] == ["coins", "copes"]


def test_a_regional_language_takes_what_it_leaves_out_from_its_parent():
    add_language("es-MX", {"names": {"stock": "baraja"}})
    assert Card(1, "oros").label("es_MX") == "as de oros"
    assert Pile.STOCK.label("es-MX") == "baraja"
    assert Pile.STOCK.label("es") == "mazo"


@pytest.mark.parametrize(
    ("text", "move"), [("6. Spalte zum Ziel", "6-FC"), ("Karte ziehen", "D"), ("STOSS", "D")]
)
def test_a_language_may_put_a_column_s_number_first_and_a_verb_last(text, move):
    typed = {"column": "Spalte", "foundation": "Ziel", "filler": "zum", "stock": "Stoß"}
    add_language("de", {"typed": typed | {"draw": "ziehen", "cards": "Karte"}})
    assert VIEW.parse_move(text) == move


def test_to_add_a_language_again_replaces_it_everywhere():
    for stock in ("pila", "munt"):
        add_language("ca", {"names": {"stock": stock}})
        assert Layout(VIEW, 9, 9).to_dict("ca")["piles"][0]["label"].startswith(stock)
        assert VIEW.parse_move(stock) == "D"


def test_the_template_is_the_caller_s_own_copy():
    translation_template()["names"]["suits"][0] = "money"
    assert Card(1, "oros").suit.label() == translation_template()["names"]["suits"][0] == "coins"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"nmaes": {}}, "'nmaes' is no entry: choose from names, "),
        ({"names": {"stok": "x"}}, "'names.stok' is no entry"),
        ({"names": "x"}, "names must be an object, not str"),
        ({"names": {"suits": ["a", "b"]}}, "names.suits must be a list of 4 texts, not 2"),
        ({"names": {"suits": "abcd"}}, "names.suits must be a list of 4 texts, not str"),
        ({"names": {"ranks": list(range(12))}}, r"names.ranks\[0\] must be text"),
        ({"names": {"column": "{numero}"}}, "names.column has '{numero}', but its fields are {n"),
        ({"names": {"column": "{number.__class__}"}}, "names.column has '{number.__class__}'"),
        ({"names": {"column": "{number:>99999}"}}, "names.column has '{number:>99999}'"),
        ({"names": {"column": "{number!r}"}}, "names.column has '{number!r}'"),
        ({"names": {"column": "{}"}}, "names.column has '{}'"),
        ({"names": {"column": "{number"}}, "names.column has '{'"),
        ({"names": {"stock": "{card}"}}, "names.stock has '{card}', but it has no fields"),
        ({"names": {"stock": "\x1b[2J"}}, r"names.stock has the control character '\\x1b'"),
        ({"names": {"stock": "a\nb"}}, "names.stock has the control character"),
        ({"names": {"stock": "\ud800"}}, "names.stock has the control character"),
        ({"names": {"stock": "x" * 5001}}, "names.stock is too long"),
    ],
)
def test_a_bad_entry_is_named_and_changes_nothing(words, message):
    add_language("ca", CATALAN)
    with pytest.raises(InvalidDataError, match=f"^language 'ca': {message}"):
        add_language("ca", words)
    assert Card(12, "copas").label("ca") == "rei de copes"


@pytest.mark.parametrize(("tag", "message"), [("ES", "comes with"), ("Catalan!", "must be a tag")])
def test_a_language_needs_a_tag_of_its_own(tag, message):
    with pytest.raises(InvalidDataError, match=message):
        add_language(tag, CATALAN)


def test_a_language_s_words_stay_text_in_a_picture():
    markup = "</title><script>&"
    names = {"card": markup, "stock": markup, "face_down_card": markup, "table": markup}
    add_language("x-markup", {"names": names})
    for picture in (svg.table(VIEW, language="x-markup"), svg.card("1O", "x-markup")):
        titles = ElementTree.fromstring(picture).iterfind(".//{*}title")
        assert markup in [title.text for title in titles]
        assert "<script" not in picture


def test_adding_a_language_changes_how_no_text_reads_in_another():
    names = {"suits": ["copas", "oros", "", ""], "stock": "home"}
    add_language("x-rival", {"names": names, "typed": {"draw": "6, undo, hint, zieh"}})
    assert Card.parse("as de copas") == "1C"
    assert VIEW.parse_move("6") == VIEW.parse_move("6 home") == "6-FC"
    for command in ("undo", "hint"):
        with pytest.raises(ParseError):
            VIEW.parse_move(command)
    assert VIEW.parse_move("zieh") == "D"
    assert VIEW.parse_move("home", "x-rival") == "D"


def test_a_host_adds_a_language_over_the_protocol_and_a_player_cannot():
    client = Client(seed=42)
    client.call("add_language", language="ca", words=CATALAN)
    table = client.call("play", move="l'as de copes a la seva base", language="ca")
    assert table["message"].startswith("mou l'as de copes")
    error = client.send("add_language", language="ca", words={"names": 1})["error"]
    assert "names must be an object" in error["message"]
    assert "add_language" not in PLAYER_METHODS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_terminal_speaks_the_language_of_a_file(tmp_path, monkeypatch, encoding):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    file = tmp_path / "ca.json"
    file.write_text(CATALAN_FILE.read_text("utf-8"), encoding)
    assert "no pot anar" in run("play", "42", "--language", str(file), typed="7 4").stdout
    file.write_text("{")
    assert "ca.json: Expecting" in run("play", "42", "--language", str(file)).stderr
