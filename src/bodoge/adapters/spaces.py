"""What an observation is, to Gymnasium and PettingZoo."""

import numpy as np
from gymnasium import spaces

from bodoge.encoding.codec import Codec

LARGEST = 2**24  # Up to here a float32 holds every whole number.


def space_of(codec: Codec) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-LARGEST, LARGEST, (codec.shape.size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(codec.actions),), np.int8),
    )
