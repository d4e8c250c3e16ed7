"""The examples in the manual."""

import re

from .vectors import ROOT

BLOCK = r"(?ms)^```(\w*)\n(.*?)^```$"


def blocks_of(page, wanted):
    """The text of each block of that kind."""
    blocks = re.findall(BLOCK, (ROOT / page).read_text(encoding="utf-8"))
    return [text for kind, text in blocks if kind == wanted]
