"""The helpers of `bodoge.kit.testing`, under their former address."""

from bodoge.kit.testing import *  # noqa: F403
from bodoge.kit.testing.comparing import assert_same_future, seen_by  # noqa: F401
