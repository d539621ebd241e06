"""A search for wide-open grids, where depth-first attempts keep losing the corners they have won.

This is cyclic best-first search (Kao, Sewell and Jacobson, 2009). It takes the slots along a fixed
`route`, with a queue of partial fills at each of its `stages`. In each of its `turns` it sweeps
down the route again and again, and extends the best of each queue, as `beliefs` rate them.

It checks only the slots that an entry crosses, by their `tries`, which makes an entry many times
cheaper to try than in an attempt. It proves nothing.
"""

from crossword.fill.best_first.beliefs import Beliefs
from crossword.fill.best_first.turns import BestFirstSearch

__all__ = ["Beliefs", "BestFirstSearch"]
