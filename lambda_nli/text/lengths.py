"""An order of pairs in which neighbours need little padding, for training and for serving."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def order_by_both(lengths: NDArray[Any], band_ratio: float) -> NDArray[np.intp]:
    """`lengths` is (pairs, 2). Sorts on the second, within bands of the first."""
    bands = np.floor(np.log(lengths[:, 0]) / np.log(band_ratio))
    # Every other band runs backward, so a batch that spans two has second lengths alike too.
    return np.lexsort((np.where(bands % 2, -1, 1) * lengths[:, 1], bands))
