import os
import signal

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, unless HYPOTHESIS_PROFILE=long asks for many new ones.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", settings.get_profile("seeded"), derandomize=False, max_examples=3000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))

# A run in the background inherits a deaf ear to Ctrl-C, and would hand it to the programs it tests.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--sweep", action="store_true", help="run only the tests that sweep, at their full size"
    )


@pytest.fixture(scope="session")
def sweep(pytestconfig):
    """`sweep(quick, full)` is `quick` in an ordinary run, and `full` under `--sweep`."""
    return lambda quick, full: full if pytestconfig.getoption("sweep") else quick


def pytest_collection_modifyitems(config, items):
    if config.getoption("sweep"):
        config.hook.pytest_deselected(items=[it for it in items if "sweep" not in it.fixturenames])
        items[:] = [it for it in items if "sweep" in it.fixturenames]


def pytest_sessionfinish(session):
    """CI has all that the tests need, so there a skip is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("NO_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
