"""Plain `pytest` runs the quick tests. `CONTRIBUTING.md` says how to run the others."""

import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

from baraja_solitaire._languages import registry
from tests.support.browser import browser, visit

__all__ = ["browser", "visit"]

# A test that uses one of these fixtures gets its mark. Of several, the first here counts.
GROUP_OF_FIXTURE = {
    "browser": "browser",
    "cluster": "cluster",
    "site": "process",
    "terminal": "process",
}

# The same examples on every run, unless HYPOTHESIS_PROFILE=long asks for many new ones.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", settings.get_profile("seeded"), derandomize=False, max_examples=3000
)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=30)

# A background job starts with Ctrl-C ignored, and the programs that it tests would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--sweep", action="store_true", help="run only the sweeps and property tests, at full size"
    )


def pytest_configure(config):
    usual = "seeded" if config.getoption("sweep") else "quick"
    settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", usual))


@pytest.fixture(scope="session")
def sweep(pytestconfig):
    """`sweep(quick, full)` is `quick` in an ordinary run, and `full` under `--sweep`."""
    return lambda quick, full: full if pytestconfig.getoption("sweep") else quick


@pytest.hookimpl(tryfirst=True)  # The marks must be there before `-m` reads them.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if fixture := next(filter(item.fixturenames.__contains__, GROUP_OF_FIXTURE), None):
            item.add_marker(GROUP_OF_FIXTURE[fixture])

    if config.getoption("sweep"):
        keep(filter(is_a_sweep, items), config, items)
    elif not config.getoption("markexpr") and config.args_source != config.ArgsSource.ARGS:
        keep(filter(is_quick, items), config, items)
    gc.freeze()  # Or the collector walks through Dask and NumPy many times in each search.


def is_a_sweep(item):
    return "sweep" in item.fixturenames or is_hypothesis_test(getattr(item, "obj", None))


def is_quick(item):
    return not any(map(item.get_closest_marker, GROUP_OF_FIXTURE.values()))


def keep(chosen, config, items):
    chosen = dict.fromkeys(chosen)
    config.hook.pytest_deselected(items=[item for item in items if item not in chosen])
    items[:] = chosen


def pytest_sessionfinish(session):
    """CI has all that the tests need, so there a skip is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("NO_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def _only_our_languages(monkeypatch):
    """A language that one test adds is gone in the next."""
    monkeypatch.setattr(registry, "_translations", dict(registry._translations))
