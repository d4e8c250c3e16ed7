import pytest

from baraja_solitaire import Column, parse_cards
from tests.support.positions import replay
from tests.support.vectors import rows, start_of


@pytest.mark.parametrize("row", rows("perft.jsonl"))
def test_the_move_tree_has_the_size_of_the_vectors(row):
    level = [start_of(row)]
    counts = []
    for depth in range(len(row["counts"])):
        if depth:
            level = [state.play(move) for state in level for move in state.legal_moves()]
        counts.append(sum(len(state.legal_moves()) for state in level))
    assert counts == row["counts"]


@pytest.mark.parametrize("row", rows("games.jsonl"))
def test_a_game_of_the_vectors_replays(row):
    *before, last = states = replay(start_of(row), row["moves"])
    end = row["end"]
    assert [str(len(state.legal_moves())) for state in states] == row["legal_counts"].split()
    assert {state.status for state in before} == {"playing"}
    assert last.status == end["status"]
    assert last.redeals_used == end["redeals_used"]
    assert list(map(str, last.legal_moves())) == end["legal"].split()
    assert last.stock == parse_cards(end["stock"])
    assert last.waste == parse_cards(end["waste"])
    assert list(map(len, last.foundations)) == end["foundations"]
    assert last.columns == tuple(Column(*pair) for pair in end["columns"])
