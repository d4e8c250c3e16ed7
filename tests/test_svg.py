import re
from math import atan2, degrees
from xml.etree import ElementTree

import pytest
from hypothesis import given

from baraja_solitaire import (
    Deal,
    Game,
    GameState,
    InvalidDataError,
    Language,
    Pile,
    Suit,
    fresh_deck,
    svg,
)
from baraja_solitaire.layout import Layout
from baraja_solitaire.svg._art import lettering
from tests.support.positions import any_states, follow_hints, position

TITLE = "{http://www.w3.org/2000/svg}title"


def test_each_card_has_its_own_drawing_with_its_code_number_and_title():
    drawings = set()
    numbers = set()
    for card in fresh_deck(48):
        for language in Language:
            root = ElementTree.fromstring(svg.card(card, language))
            assert root.get("data-code") == str(card)
            assert root.findtext(TITLE) == card.label(language)
        number, again = [path.get("d") for path in root.findall("{*}path[@transform]")]
        numbers.add((card.rank, number, again))
        drawings.add(
            tuple(element.get("d") for element in root.iter() if not element.get("transform"))
        )
    assert len(numbers) == len({number for _, number, again in numbers if number == again}) == 12
    assert len(drawings) == 48  # Without the numbers, and without colour.


def test_la_pinta_breaks_the_frame_once_more_for_each_suit():
    frames = [re.search(r'd="M5 5(h[^v]*)v', svg.card(f"1 {suit}"))[1] for suit in Suit]
    assert [frame.count("m") for frame in frames] == [0, 1, 2, 3]


def test_the_back_names_no_card():
    root = ElementTree.fromstring(svg.back("es"))
    assert root.findtext(TITLE) == "carta boca abajo"
    assert root.get("data-code") is None


@given(any_states())
def test_a_table_shows_the_cards_that_the_player_sees(state):
    view = state.view()
    picture = svg.table(view, language="fr")
    drawn = ElementTree.fromstring(picture).findall(".//*[@data-code]")
    showing = {Pile.column(number): 12 for number in range(1, 8)} | {"W": view.rules.draw}
    assert [
        (element.get("data-pile"), element.get("data-code"), element.findtext(TITLE))
        for element in drawn
    ] == [
        (pile, str(card), card.label("fr"))
        for pile in Pile
        for card in view.cards(pile)[-showing.get(pile, 1) :]
    ]
    assert not re.search("id=|<style|<script|<text|href|url", picture)  # So they draw anywhere.
    assert len(picture.encode()) < 60_000


def test_the_fullest_table_is_under_60_kb():
    runs = [" ".join(f"{rank}{suit}" for rank in range(12, 2, -1)) for suit in "OCEB"]
    state = position(
        *runs, "2O", "2C", "2E", waste="2B 1O 1C 1E", deck=48, draw=3, build="any-suit"
    )
    assert len(svg.table(state.view(), "1-2x10", "es").encode()) < 60_000


@pytest.mark.parametrize("move", ["D", "R", "6-FC", "1-1", "W-3", "2-3x9"])
def test_any_move_can_be_highlighted(move):
    root = ElementTree.fromstring(svg.table(GameState.from_seed(42).view(), move))
    assert [mark.get("data-move") for mark in root.findall("*[@data-move]")] == [move]


def test_a_highlight_frames_the_whole_run_and_points_at_its_target():
    view = position("7B 6C 5O", "", "10O").view()
    spots = {str(spot.card): spot for spot in Layout(view, 820, 10_000).spots}
    first = spots["7B"]
    last = spots["5O"]
    target = spots["10O"]
    mark = ElementTree.fromstring(svg.table(view, "1-3x3")).find("*[@data-move]")
    frames = [
        [int(rect.get(name)) for name in ("x", "y", "height")]
        for rect in mark.findall(".//{*}rect")
    ]
    assert frames == [
        pytest.approx([first.x - 3, first.y - 3, last.y - first.y + 161], abs=1),
        pytest.approx([target.x - 3, target.y - 3, 161], abs=1),
    ]
    angle = re.search(r"rotate\((.*)\)", mark.find("{*}path").get("transform"))[1]
    assert int(angle) == round(degrees(atan2(target.y - first.y, target.x - first.x)))


def paths(element):
    return [path.get("d") for path in element.findall(".//{*}path")]


def drawn(state, where):
    """The paths of the first thing on the table that has this attribute."""
    return paths(ElementTree.fromstring(svg.table(state.view())).find(f"*[@{where}]"))


def test_an_empty_stock_has_a_sign_only_while_a_redeal_is_allowed():
    allowed, used_up = (
        drawn(position("5B", waste="1O", rest="buried", max_redeals=most), "data-pile='S'")
        for most in (1, 0)
    )
    assert len(allowed) == len(used_up) + 1


def test_the_stock_and_the_waste_are_labelled_with_their_sizes():
    state = position("5B", stock="1O 2O 3O", waste="1C 2C", rest="buried")
    for label in ("S (3)", "W (2)"):
        shape = re.search(' d="(.*?)"', lettering(label, "", ""))[1]
        assert drawn(state, f"data-pile='{label[0]}'") == [shape]


def test_the_top_card_of_a_column_is_drawn_whole():
    whole = paths(ElementTree.fromstring(svg.card("6C")))
    assert drawn(position("7B 6C"), "data-code='6C'") == whole


@pytest.mark.parametrize("suit", Suit)
def test_a_number_card_has_as_many_pips_as_its_number(suit):
    pips = [paths(ElementTree.fromstring(svg.card(f"{n} {suit}")))[-1] for n in range(1, 10)]
    assert [path.count("M") for path in pips] == list(range(1, 10))


def test_notebooks_draw_cards_states_views_and_games():
    state = GameState.from_seed(42)
    card = fresh_deck()[0]
    assert {shown._repr_svg_() for shown in (state, state.view(), Game(state))} == {
        svg.table(state.view())
    }
    assert card._repr_svg_() == svg.card(card)


def test_a_table_is_drawn_from_a_view_in_a_known_language():
    with pytest.raises(TypeError, match="view must be a View, not GameState"):
        svg.table(GameState.from_seed(1))
    with pytest.raises(InvalidDataError, match="language"):
        svg.back("xx")


@pytest.mark.parametrize("pile", Pile)
def test_a_place_is_what_a_table_draws_for_an_empty_pile(pile):
    view = position("5O", waste="3C", rest="buried").view()
    drawing = svg.place(pile, "es").partition("</title>")[2].removesuffix("</svg>")
    assert f"<title>{pile.label('es')}</title>" in svg.place(pile, "es")
    assert drawing in svg.table(view)
    assert ("<path" in drawing) == (pile.is_foundation or pile is Pile.STOCK)


@pytest.mark.parametrize("height", [300, 760, 2000])
def test_the_frames_of_a_replay_have_one_height_and_every_card_is_inside(height):
    for state in follow_hints(GameState.from_seed(42))[::9]:
        picture = svg.table(state.view(), height=height)
        scale = re.search(r'stroke="none"/><g transform="scale\(([\d.]+)\)">', picture)
        lowest = max(map(int, re.findall(r'translate\(\d+ (\d+)\)" data-pile', picture)))
        assert f'width="820" height="{height}"' in picture.partition(">")[0]
        assert (lowest + 155) * (float(scale[1]) if scale else 1) <= height
        assert bool(scale) == (height == 300)


def test_only_an_open_table_shows_every_card():
    state = GameState.from_seed(42).play("D").play("D")
    shown = set(re.findall(r'data-code="(\w+)"', svg.open_table(state, "D")))
    assert shown == set(map(str, Deal.from_seed(42).cards))
    with pytest.raises(TypeError, match="view"):
        svg.table(state)


@pytest.mark.parametrize(
    ("cloth", "fills", "inks"),
    [
        ("#1f5f45", ["#1f5f45"], ["#cfe5d6"]),
        ("#FFF", ["#fff"], ["#000000"]),
        ("#707070", ["#707070"], ["#ffffff"]),
        (" Navy", ["navy"], ["#ffffff", "#000000"]),
        (None, [], ["#ffffff", "#000000"]),
    ],
)
def test_the_cloth_has_the_caller_s_colour_and_labels_that_stand_out(cloth, fills, inks):
    state = GameState.from_seed(42)
    for drawing in (svg.table(state.view(), cloth=cloth), svg.open_table(state, cloth=cloth)):
        assert re.findall(r'rx="12" fill="(.*?)"', drawing) == fills
        label = re.search("<title>column 1</title>(.*?)<g", drawing)[1]
        assert re.findall(r'stroke="(.*?)"', label) == inks


@pytest.mark.parametrize("cloth", ["", "gren", "#12345", '"/><script>', "url(x)"])
def test_a_cloth_that_is_no_colour_is_refused(cloth):
    with pytest.raises(InvalidDataError, match="cloth must be a colour"):
        svg.table(GameState.from_seed(42).view(), cloth=cloth)
