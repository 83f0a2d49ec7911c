"""A test for a drop that may be read after every group, with no rise in false alarms.

It bets on each next group being worse than before. Where nothing has changed, such bets multiply
their stake by 1/level with a chance of at most `level`, however long they go on (Ville's
inequality). Since the best share to bet is not known, the stake is split among several.
"""

# The significant gate on a whole run adds up to 2.5%, and together they stay under 5%.
LEVEL = 0.02
_BETS = (0.1, 0.2, 0.35, 0.5, 0.7, 0.9)


class DropTest:
    def __init__(self, largest_group: int, tolerance: float = 0) -> None:
        """`tolerance` is the drop in a question's mean score, from 0 to 1, that is allowed."""
        self._scale, self._tolerance = largest_group * (1 + tolerance), tolerance
        self._stakes = [1 / len(_BETS)] * len(_BETS)
        self.is_worse = False

    def add(self, change: float, size: int) -> None:
        """Count a group, by the sum of its changes in score and the number of its questions."""
        if not self.is_worse:
            drop = (-change - self._tolerance * size) / self._scale
            self._stakes = [
                s * (1 + bet * drop) for s, bet in zip(self._stakes, _BETS, strict=True)
            ]
            self.is_worse = sum(self._stakes) >= 1 / LEVEL
