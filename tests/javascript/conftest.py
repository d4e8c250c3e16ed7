"""These tests fetch packages from npm, so they run only when named: `pytest tests/javascript`."""

from tests.examples.conftest import browser, visit

__all__ = ["browser", "visit"]
