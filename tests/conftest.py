import os
import signal

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

# The same examples on every run, unless HYPOTHESIS_PROFILE=long asks for many new ones.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", settings.get_profile("seeded"), derandomize=False, max_examples=3000
)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=30)

# A run in the background inherits a deaf ear to Ctrl-C, and would hand it to the programs it tests.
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


def pytest_collection_modifyitems(config, items):
    def sweeps(item):
        return "sweep" in item.fixturenames or is_hypothesis_test(getattr(item, "obj", None))

    if config.getoption("sweep"):
        config.hook.pytest_deselected(items=[it for it in items if not sweeps(it)])
        items[:] = filter(sweeps, items)


def pytest_sessionfinish(session):
    """CI has all that the tests need, so there a skip is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("NO_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
