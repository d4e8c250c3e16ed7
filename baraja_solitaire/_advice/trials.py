"""Comparing choices on the same guesses.

The look-ahead asks the solver whether a guess is won, and a playout plays it as the hints would.
The comparing is the same for both.
"""

from collections.abc import Iterator

from .._outlines.outline import Steps


class Trial:
    """Numbered guesses, on which choices are tried. A *choice* is the steps to take first."""

    def guesses(self) -> Iterator[int]:
        raise NotImplementedError

    def wins(self, guess: int, choice: Steps) -> bool:
        raise NotImplementedError

    def is_spent(self) -> bool:
        """Whether the trial has a budget, and has used it up."""
        return False


def clearly_better(
    trial: Trial, usual: Steps, rivals: list[Steps], lead: int, patience: int | None = None
) -> Steps | None:
    """The best rival, if it wins at least `lead` more guesses than the usual choice.

    The usual choice seldom loses, so to try each rival on each guess is a waste. First
    count each rival's *rescues*: the guesses that it wins and the usual choice loses. Only a rival
    with enough of those is then tried on the other guesses, to see how many it loses.

    If there is no rescue in the first `patience` guesses, the rest are not tried. If the trial's
    budget ends, the best rival so far is taken on trust.
    """
    won: list[int] = []
    rescues = dict.fromkeys(rivals, 0)
    for guess in trial.guesses():
        if guess == patience and not any(rescues.values()):
            return None
        if trial.wins(guess, usual):
            won.append(guess)
            continue
        for rival in rivals:
            if not trial.is_spent() and trial.wins(guess, rival):
                rescues[rival] += 1

    best: Steps | None = None
    for rival in sorted(rivals, key=lambda choice: -rescues[choice]):
        rival_lead = rescues[rival]
        for guess in won:
            if rival_lead < lead:
                break
            if trial.is_spent():
                return rival if best is None else best
            if not trial.wins(guess, rival):
                rival_lead -= 1
        if rival_lead >= lead:
            best = rival
            lead = rival_lead + 1  # A later rival must beat this one.
    return best
