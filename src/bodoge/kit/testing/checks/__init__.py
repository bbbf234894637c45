"""The checks that every game inherits, one module for each subject."""

from bodoge.kit.testing.checks.copies import CopyChecks
from bodoge.kit.testing.checks.encoding import EncodingChecks
from bodoge.kit.testing.checks.owners import OwnerChecks
from bodoge.kit.testing.checks.pages import PageChecks
from bodoge.kit.testing.checks.play import PlayChecks
from bodoge.kit.testing.checks.secrets import SecretChecks
from bodoge.kit.testing.checks.stored import StoredChecks
from bodoge.kit.testing.checks.words import WordChecks


class GameChecks(
    OwnerChecks,
    EncodingChecks,
    PageChecks,
    WordChecks,
    StoredChecks,
    SecretChecks,
    CopyChecks,
    PlayChecks,
):
    """pytest runs a subclass's checks on its `game`, at every player count::

        class TestDuel(GameChecks):
            game = "duel"

    It may also set `folder`, and override `check` and `census`. A check of an optional part is
    reported as skipped where the game lacks that part.
    """
