"""The figures of a batch in words, in either language."""

from collections import Counter
from typing import Any

from bodoge.engine.game import find_game
from bodoge.language import Language
from bodoge.packs import Pack
from bodoge.packs.writing.reference import table_title
from bodoge.simulation.comparing import Comparison, Difference


class Labels:
    """Plain text, which a page must still escape."""

    def __init__(self, pack: Pack, lang: Language = "en") -> None:
        self.lang = lang
        self._pack = pack
        self._game = find_game(pack.game)
        self._messages = self._game.messages
        self._namesakes = Counter(pack.name_of(row)(lang) for row in pack.rows)

    def __call__(self, key: str, /, **values: Any) -> str:
        return self._messages.say(self.lang, f"balance.{key}", values)

    def name(self, name: str, kind: str = "") -> str:
        """A card, role, place, milestone or ending: as the game words it, or else as it is."""
        text = self._messages.texts.get(f"{kind}.{name}")
        if text and "{" not in text.en:
            return text(self.lang)
        return self._pack.name_of(name)(self.lang)

    def card(self, row_id: str) -> str:
        """With its id where several have its name, as the levels of a character do."""
        name = self.name(row_id)
        return f"{name} ({row_id})" if self._namesakes[name] > 1 else name

    def table(self, table: str) -> str:
        return table_title(self._game, table, self.lang)

    def seat(self, seat: int) -> str:
        label = self("seat", seat=seat)
        own = self._messages.texts.get(f"seat.{seat}")
        return f"{label} ({own(self.lang)})" if own else label

    def measure(self, difference: Difference) -> str:
        kind, key = difference.kind, difference.key
        if kind == "seat":
            return self("measure.seat", name=self.seat(int(key)))
        return self(f"measure.{kind}", name=self.name(key, "reason" if kind == "ending" else kind))

    def amount(self, difference: Difference, value: float) -> str:
        return f"{value:.1%}" if difference.is_share else f"{value:.1f}"

    def change(self, difference: Difference, value: float) -> str:
        return self("points", n=100 * value) if difference.is_share else f"{value:+.1f}"

    def verdict(self, comparison: Comparison) -> str:
        clear = [difference for difference in comparison.differences if difference.clear]
        if not clear:
            return self("verdict.noise", games=comparison.games)
        first = clear[0]
        if first.kind == "party":
            key = "verdict.easier" if first.change > 0 else "verdict.harder"
        else:
            key = "verdict.differs"
        before, after = self.amount(first, first.before), self.amount(first, first.after)
        return self(key, measure=self.measure(first), before=before, after=after)
