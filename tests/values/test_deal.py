import os
import random
import subprocess
import sys
from collections import Counter
from hashlib import sha512
from itertools import count

import numpy
import pytest

from baraja_solitaire import Deal, InvalidDataError, fresh_deck, parse_cards, shuffled
from tests.support.vectors import rows


@pytest.mark.parametrize("row", rows("deals.jsonl"))
def test_a_seed_gives_the_deal_of_the_vectors(row):
    assert Deal.from_seed(row["seed"], row["deck"]).cards == parse_cards(row["cards"])


@pytest.mark.parametrize("length", range(49))
def test_the_shuffle_is_the_documented_one_for_every_length(length):
    items = list(range(length))
    n = int.from_bytes(sha512("baraja-solitaire/1/3/año".encode()).digest())
    for i in reversed(range(1, length)):
        n, j = divmod(n, i + 1)
        items[i], items[j] = items[j], items[i]
    assert shuffled(range(length), "año", round=3) == tuple(items)


def test_columns_take_one_to_seven_cards_and_the_stock_the_rest():
    deal = Deal.from_cards(fresh_deck())
    assert [len(column) for column in deal.columns] == [1, 2, 3, 4, 5, 6, 7]
    assert sum(deal.columns, ()) + deal.stock == fresh_deck()


@pytest.mark.parametrize(
    ("one", "other"),
    [(42, "42"), (-5, "-5"), (2**70, str(2**70)), (numpy.int8(7), 7), ("é", "e\u0301")],
)
def test_these_are_one_seed(one, other):
    assert Deal.from_seed(one) == Deal.from_seed(other)


@pytest.mark.parametrize(("one", "other"), [(-5, 5), ("a", "A"), ("a", "a "), ("042", 42)])
def test_these_are_two_seeds(one, other):
    assert Deal.from_seed(one).cards != Deal.from_seed(other).cards


@pytest.mark.parametrize("seed", [True, 1.0, b"1", None, numpy.True_, [1]])
def test_a_seed_is_text_or_an_integer(seed):
    with pytest.raises(TypeError, match="the seed must be text or an integer"):
        Deal.from_seed(seed)


@pytest.mark.parametrize("seed", ["x" * 1001, 10**1000, -(10**999), 10**9000], ids=count())
def test_a_seed_has_at_most_1000_characters(seed):
    assert len(Deal.from_seed(10**999).seed) == 1000
    with pytest.raises(InvalidDataError, match="1,000 characters"):
        Deal.from_seed(seed)


def test_half_a_character_is_no_seed():
    with pytest.raises(InvalidDataError, match="lone surrogate"):
        Deal.from_seed("\ud800")


@pytest.mark.process
@pytest.mark.parametrize("hash_seed", ["0", "1", "random"])
def test_a_seed_gives_one_deal_in_every_process(hash_seed):
    program = (
        "import random; random.seed(1); random.shuffle = random.Random = None\n"
        "from baraja_solitaire import Deal; print(*Deal.from_seed('año').cards)"
    )
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert parse_cards(printed) == Deal.from_seed("año").cards


def test_dealing_leaves_the_global_generator_alone():
    before = random.getstate()
    Deal.from_seed(1)
    Deal.random()
    assert random.getstate() == before


def test_cards_land_evenly_over_the_places():
    deals = 8000
    landed = Counter(pair for seed in range(deals) for pair in enumerate(shuffled(range(40), seed)))
    chi_square = sum((times - deals / 40) ** 2 / (deals / 40) for times in landed.values())
    assert len(landed) == 40 * 40
    assert abs(chi_square - 40 * 39) < 4 * 57  # Its mean, and four standard deviations.


def test_a_random_deal_has_a_new_seed_of_128_bits():
    deal = Deal.random(48)
    assert len(bytes.fromhex(deal.seed)) == 16
    assert deal == Deal.from_seed(deal.seed, 48) != Deal.random(48)


def test_a_deck_from_a_real_table_is_its_own_seed():
    codes = [str(card) for card in Deal.from_seed(1, 48).cards]
    assert Deal.from_cards(codes).seed == " ".join(codes)
    assert Deal.from_cards("\n".join(codes), seed=1) == Deal.from_seed(1, 48)


def test_a_wrong_deck_is_refused_with_the_missing_and_the_doubled():
    with pytest.raises(InvalidDataError, match="missing: 1O 2O; doubled: 3O; not in this deck: 8B"):
        Deal.from_cards(["3O", "8B", *fresh_deck()[2:]])


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: shuffled(count(), 1), InvalidDataError, "the most is 48"),
        (lambda: shuffled({1, 2}, 1), TypeError, "a sequence, not set"),
        (lambda: shuffled([1], 1, round=-1), InvalidDataError, "round must be 0 or more"),
        (lambda: Deal.from_cards([1]), TypeError, "a Card or its code"),
    ],
)
def test_bad_arguments_are_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
