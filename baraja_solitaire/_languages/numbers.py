"""Numbers as every language shows them."""


def percent(share: float) -> int:
    """Only none is 0, and only all is 100."""
    return round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99)


def duration(seconds: float) -> str:
    """As in 1:02:03."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
