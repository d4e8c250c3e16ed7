import pytest
from hypothesis import given
from hypothesis import strategies as st

from baraja_solitaire import COLUMNS, GameState, InvalidDataError, Move, Pile, tap
from baraja_solitaire.layout import Layout, Spot
from tests.support.positions import any_states, follow_hints, position

START = GameState.from_seed(42).view()
LONGEST = position("12O 11C 10O 9C 8O 7C 6O 5C 4O 3C 2O 1C", rest="buried", deck=48)
WINDOWS = st.sampled_from([(360, 740), (740, 360), (2560, 600), (1, 1), (0.02, 9000)])


@given(any_states() | st.just(LONGEST), WINDOWS, st.sampled_from([1.2, 1.4, 1.55, 1.8]))
def test_every_card_is_inside_the_window_and_its_corner_shows(state, window, ratio):
    view = state.view()
    layout = Layout(view, *window, card_ratio=ratio)
    width = layout.card_width
    height = layout.card_height
    assert height == pytest.approx(ratio * width)
    top_row_ends = max(spot.y for spot in layout.spots if not spot.pile.is_column) + height
    assert top_row_ends < min(spot.y for spot in layout.spots if spot.pile.is_column)
    for spot in layout.spots:
        assert 0 <= spot.x <= window[0] - width
        assert 0 <= spot.y <= window[1] - height
        corner = (0.52 * width, 0.29 * width) if spot.card else (width / 2, width / 100)
        assert layout.at(spot.x + corner[0], spot.y + corner[1]) == spot
        assert layout.pile_at(spot.x + corner[0], spot.y + corner[1]) == spot.pile
        assert spot.card is None or view.cards(spot.pile)[-spot.count] == spot.card
    for pile, column in zip(COLUMNS, view.columns, strict=True):
        cards = [spot.card for spot in layout.spots if spot.pile is pile and spot.count]
        assert cards == [None] * column.face_down_count + list(column.face_up)


@pytest.mark.parametrize("ratio", [1.2, 1.55, 1.8])
def test_cards_keep_their_size_through_a_game(ratio):
    states = follow_hints(GameState.from_seed(42))
    layouts = [Layout(state.view(), 740, 360, card_ratio=ratio) for state in states]
    assert len({layout.card_width for layout in layouts}) == 1


def test_the_top_of_the_waste_is_fanned_and_an_empty_pile_has_a_place():
    view = position("5B", waste="1O 2O 3O 4O", draw=3, rest="buried").view()
    layout = Layout(view, 820, 2000)
    stock, *fan = [spot for spot in layout.spots if spot.pile in (Pile.STOCK, Pile.WASTE)]
    assert [(spot.count, str(spot.card)) for spot in fan] == [(3, "2O"), (2, "3O"), (1, "4O")]
    assert fan[0].x < fan[1].x < fan[2].x
    assert stock == Spot("S", 0, None, stock.x, stock.y)
    assert tap(view, stock.pile, stock.count) == Move.REDEAL


def test_the_foundations_lie_in_suit_order_over_the_last_four_columns():
    lefts = {spot.pile: spot.x for spot in Layout(START, 820, 800).spots}
    assert [lefts[pile] for pile in COLUMNS] == sorted(lefts[pile] for pile in COLUMNS)
    top_row = [lefts[Pile(name)] for name in ("S", "W", "FO", "FC", "FE", "FB")]
    assert top_row == [lefts[Pile(name)] for name in "124567"]


def test_the_last_card_of_the_stock_shows_as_a_back():
    view = position("5B", stock="1O", rest="buried").view()
    spots = Layout(view, 820, 800).spots
    assert [(spot.count, spot.card) for spot in spots if spot.pile is Pile.STOCK] == [(1, None)]


def test_the_table_is_in_the_middle_of_a_wide_window():
    layout = Layout(START, 2560, 600)
    lefts = [spot.x for spot in layout.spots]
    assert min(lefts) == pytest.approx(2560 - max(lefts) - layout.card_width)


def test_a_column_closes_up_only_when_it_lacks_room():
    def step(height):
        layout = Layout(LONGEST.view(), 820, height)
        *_, under, top = (spot for spot in layout.spots if spot.pile == "1")
        return top.y - under.y

    assert step(950) < step(2000) == step(9000) == pytest.approx(38)


def test_a_column_takes_its_whole_strip_and_nothing_lands_outside():
    layout = Layout(START, 820, 800)
    assert layout.at(125, 790) is None
    assert layout.pile_at(124, 790) == "1"
    assert layout.pile_at(126, 790) == "2"
    for point in [(300, 100), (-1, 400), (400, 801), (float("nan"), 400), (10**400, 400)]:
        assert layout.at(*point) is None
        assert layout.pile_at(*point) is None


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Layout(START, 0, 1), InvalidDataError, "width must be above 0"),
        (lambda: Layout(START, 1, float("inf")), InvalidDataError, "height"),
        (lambda: Layout(START, 1, float("nan")), InvalidDataError, "height"),
        (lambda: Layout(START, 1, 1, card_ratio=250 / 350), InvalidDataError, "1.2 to 1.8"),
        (lambda: Layout(START, "1", 1), TypeError, "width must be a number"),
        (lambda: Layout(LONGEST, 1, 1), TypeError, r"call \.view\(\)"),
        (lambda: Layout(START, 1, 1).at(None, 1), TypeError, "x must be a number"),
    ],
)
def test_bad_arguments_are_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


@given(any_states(), WINDOWS)
def test_a_mirrored_layout_swaps_the_ends_of_the_top_row_and_moves_no_column(state, window):
    plain = Layout(state.view(), *window, mirrored=False)
    mirrored = Layout(state.view(), *window, mirrored=True)
    width = mirrored.card_width
    assert [spot for spot in mirrored.spots if spot.pile.is_column] == [
        spot for spot in plain.spots if spot.pile.is_column
    ]
    top_row = sorted(
        (spot for spot in mirrored.spots if not spot.pile.is_column), key=lambda spot: spot.x
    )
    assert list(dict.fromkeys(spot.pile for spot in top_row)) == ["FO", "FC", "FE", "FB", "W", "S"]
    assert top_row[-2].x + width < top_row[-1].x <= window[0] - width
    for spot in top_row:
        assert mirrored.at(spot.x + width / 2, spot.y + width / 4) == spot
        assert mirrored.pile_at(spot.x + width, 0) == spot.pile or spot.count > 1


@pytest.mark.parametrize(
    ("pile", "count", "beneath"),
    [
        ("W", 1, (2, "3O")),
        ("W", 2, (3, "2O")),
        ("FC", 1, (2, "2C")),
        ("FE", 1, (0, None)),
        ("FB", 0, (0, None)),
        ("1", 1, (2, None)),
        ("2", 1, (2, "7E")),
        ("2", 2, (0, None)),
        ("S", 1, (2, None)),
    ],
)
def test_beneath_lifted_cards_lies_the_next_card_or_a_back_or_the_pile_s_place(
    pile, count, beneath
):
    state = position("1B | 5B", "7E 6O", waste="2O 3O 4O", foundations="3C 1E", draw=2)
    layout = Layout(state.view(), 820, 800)
    (spot,) = [spot for spot in layout.spots if spot.pile == pile and spot.count == count]
    found = layout.beneath(spot)
    count_beneath, card_beneath = beneath
    assert found.count == count_beneath
    assert found.card == card_beneath
    assert found in layout.spots or (found.x, found.y) == (spot.x, spot.y)
