"""Carrying out a card's effect."""

from typing import Any

from bodoge.games.leviath.state import Ocean
from bodoge.kit import Context, Option


class Use(Context):
    """One use of a card."""

    table: Ocean

    async def decide(self, prompt: str, options: list[Option], **values: Any) -> Option:
        """LV-68: always asked, since the kaiju's cell may be what leaves one option."""
        return await self.table.ask(self.seat, prompt, options, card=self.card, **values)
