"""Telling pieces of one name apart in words."""

from typing import Self


class Marked(str):
    """A card's id, whose name is said with a mark after it: a lane, a space or a count."""

    mark: str

    def __new__(cls, card: str, mark: str) -> Self:
        marked = super().__new__(cls, card)
        marked.mark = mark
        return marked

    def __repr__(self) -> str:
        """Sentences are remembered, and deeds merged, by their values' reprs."""
        return f"Marked({str(self)!r}, {self.mark!r})"


def with_mark(card: str, name: str) -> str:
    return f"{name}\N{NO-BREAK SPACE}{card.mark}" if isinstance(card, Marked) else name
