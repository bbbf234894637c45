"""What can go wrong, each with a message that names the cause."""

from bodoge.engine.events import Message


class IllegalMove(ValueError):
    """The move is not on offer. `reason` is the rule's own explanation, where it has one."""

    def __init__(self, text: str, reason: Message | None = None) -> None:
        super().__init__(text)
        self.reason = reason


class SetupError(ValueError):
    """A match cannot start with this game, player count, option, pack or campaign."""


class SaveError(ValueError):
    """The bytes are not a save or campaign that this release can open."""


class RulesError(RuntimeError):
    """The rules or the cards led nowhere: a question with no answer, or play that never stops."""
