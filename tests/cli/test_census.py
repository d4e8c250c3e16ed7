import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial

import psutil
import pytest
from distributed import Client

from baraja_solitaire import BarajaError, InvalidDataError, Rules
from baraja_solitaire.census import Census, census
from tests.support.vectors import rows

RULES = Rules(build="same-suit")
DEALS = [r for r in rows("verdicts.csv") if (r["deck"], r["build"]) == ("40", "same-suit")]
SEEDS = [row["seed"] for row in DEALS]
WON = sum(row["verdict"] == "winnable" for row in DEALS)

Processes = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))


@pytest.mark.parametrize(
    "kind", [ThreadPoolExecutor, pytest.param(Processes, marks=pytest.mark.process)]
)
def test_the_counts_do_not_depend_on_the_executor(kind):
    with kind(2) as pool:
        found = census(iter(SEEDS), RULES, executor=pool)
    assert found == census(SEEDS, RULES) == Census(WON, len(SEEDS) - WON, 0)


def test_a_dask_cluster_gives_the_same_counts_even_if_a_worker_dies(cluster):
    def seeds():
        yield from SEEDS * 5
        psutil.Process(cluster.workers[0].pid).kill()
        yield from SEEDS * 5

    with Client(cluster, set_as_default=False) as client:
        found = census(seeds(), RULES, executor=client.get_executor(), max_pending=4)
    assert found == Census(10 * WON, 10 * (len(SEEDS) - WON), 0)


def test_each_hears_of_every_deal_once():
    heard = []
    with ThreadPoolExecutor(2) as pool:
        census(SEEDS, RULES, executor=pool, each=lambda *deal: heard.append(deal))
    assert sorted(heard) == sorted((row["seed"], row["verdict"]) for row in DEALS)


def test_to_stop_one_census_leaves_its_twin_on_the_same_client_alone(cluster):
    def stop(_):
        raise InterruptedError

    with Client(cluster, set_as_default=False) as client, ThreadPoolExecutor() as pool:
        twin = pool.submit(census, range(1500), executor=client.get_executor())
        with pytest.raises(InterruptedError):
            census(range(1500), executor=client.get_executor(), progress=stop)
        assert twin.result(120).total == 1500


@pytest.mark.process
def test_a_worker_with_another_release_is_an_error(monkeypatch):
    monkeypatch.setattr("baraja_solitaire.census.__version__", "0.9")
    with Processes(1) as pool, pytest.raises(BarajaError, match=r"install 0\.9 there"):
        census(range(5), executor=pool)


@pytest.mark.process
def test_a_dead_process_is_an_error_and_not_a_short_count():
    others = set(multiprocessing.active_children())

    def kill_the_workers(_):
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()

    with Processes(2) as pool, pytest.raises(BrokenProcessPool):
        census(range(5000), executor=pool, max_pending=4, progress=kill_the_workers)


def test_seeds_are_taken_lazily():
    seeds = iter(range(2000))
    done = []
    ahead = []

    def note(count):
        done.append(count)
        ahead.append(2000 - seeds.__length_hint__() - sum(done))

    with ThreadPoolExecutor(2) as pool:
        found = census(seeds, executor=pool, max_positions=1, max_pending=3, progress=note)
    assert found == Census(0, 2000 - found.unknown, found.unknown)
    assert sum(done) == 2000
    assert max(ahead) == 100


@pytest.mark.parametrize(
    ("counts", "interval"),
    [
        ((50, 50, 0), (0.40383, 0.59617)),
        ((10, 0, 0), (0.72247, 1)),
        ((0, 10, 0), (0, 0.27753)),
        ((50, 0, 50), (0.40383, 1)),
        ((0, 50, 50), (0, 0.59617)),
        ((0, 0, 0), (0, 1)),
    ],
)
def test_the_wilson_interval_counts_undecided_deals_both_ways(counts, interval):
    assert Census(*counts).interval == pytest.approx(interval, abs=1e-5)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"seeds": 100}, TypeError),
        ({"seeds": "100"}, TypeError),
        ({"seeds": [1.5]}, TypeError),
        ({"seeds": [], "executor": 2}, TypeError),
        ({"seeds": [], "each": 2}, TypeError),
        ({"seeds": [], "max_pending": 0}, InvalidDataError),
    ],
)
def test_bad_arguments_are_named(arguments, error):
    with pytest.raises(error, match="must be"):
        census(**arguments)
