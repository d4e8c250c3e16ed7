"""Numbers as every language shows them."""


def percent(share: float) -> int:
    """A share as a whole percentage. Only exactly 0 gives 0, and only exactly 1 gives 100."""
    rounded = round(100 * share)
    return rounded if share in (0, 1) else min(max(rounded, 1), 99)


def duration(seconds: float) -> str:
    """A time in hours, minutes and seconds, such as "1:02:03"."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
