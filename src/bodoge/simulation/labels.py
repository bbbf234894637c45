"""The figures of a batch in words, in either language."""

from collections import Counter
from typing import Any

from bodoge.engine.game import find_game
from bodoge.language import Language
from bodoge.packs import Pack
from bodoge.packs.writing.reference import table_title
from bodoge.simulation.batch import Batch
from bodoge.simulation.comparing import Comparison, Difference
from bodoge.simulation.each_card import EachCard, Finding
from bodoge.simulation.tally import Tally

MOST_DEEDS = 3


class Labels:
    """Plain text, which a page must still escape."""

    def __init__(self, pack: Pack, lang: Language = "en", other: Pack | None = None) -> None:
        """`other` names the rows that `pack` lacks."""
        self.lang = lang
        self._pack, self._other = pack, other or pack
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
        return (self._pack if name in self._pack.rows else self._other).name_of(name)(self.lang)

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
        if first.kind in ("added", "removed"):
            key = f"verdict.{first.kind}"
        elif first.kind == "party":
            key = "verdict.easier" if first.change > 0 else "verdict.harder"
        else:
            key = "verdict.differs"
        before, after = self.amount(first, first.before), self.amount(first, first.after)
        about = {"measure": self.measure(first), "name": self.name(first.key, "role")}
        return self(key, before=before, after=after, **about)

    def points(self, finding: Finding) -> str:
        low, high = (f"{100 * bound:+.1f}" for bound in (finding.low, finding.high))
        return f"{self('points', n=100 * finding.effect)} ({self('range', low=low, high=high)})"

    def wins(self, finding: Finding) -> str:
        return f"{finding.wins_without:.0%} → {finding.wins_with:.0%}"

    def remark(self, finding: Finding) -> str:
        """Why a large effect does not stand out, if it does not."""
        return self("cards.like", name=self.card(finding.like)) if finding.like else ""

    def which_card(self, study: EachCard, batch: Batch) -> str:
        """The answer of a study of each card, finished or not."""
        findings = study.findings(batch)
        out = [each for each in findings if each.clear]
        if findings and not out and (unsettled := study.unsettled):
            return self("cards.unsettled", n=len(unsettled), m=len(study.rows))
        if not out:
            return self("cards.none" if findings else "cards.nothing", n=len(findings))
        first, others = out[0], [self.card(each.id) for each in out[1:]]
        key = "cards.strong" if first.effect > 0 else "cards.weak"
        said = self(key, name=self.card(first.id), n=abs(100 * first.effect), wins=self.wins(first))
        return f"{said} {self('cards.also', names=others)}" if others else said

    def overall(self, tally: Tally) -> str:
        """The answer of a plain batch: who wins how often, and where parties die."""
        if not tally.matches:
            return self("answer.nothing")
        if not tally.cooperative:
            sides = [(self.name(role, "role"), rate) for role, rate in tally.roles.items()]
            seats = [(self.seat(seat), rate) for seat, rate in tally.seats.items()]
            name, rate = max(sides or seats, key=lambda side: side[1].interval)
            return self("answer.best", name=name, share=rate.share, games=rate.trials)
        said = self("answer.party", share=tally.seats[0].share, games=tally.matches)
        if deaths := self.deaths(tally):
            where = max(deaths, key=deaths.__getitem__)
            said += " " + self(
                "answer.deaths", where=where, share=deaths[where] / sum(deaths.values())
            )
        return said

    def deaths(self, tally: Tally) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for place, spots in tally.deaths.items():
            for spot, n in spots.items():
                names = (self.name(each, "place") for each in dict.fromkeys((place, spot)) if each)
                counts[" · ".join(names)] += n
        return dict(counts.most_common())

    def death_times(self, tally: Tally) -> dict[str, int]:
        return {self("time", n=time): n for time, n in sorted(tally.death_times.items()) if time}

    def deeds(self, tally: Tally, card: str) -> str:
        """What it did for each use, the most frequent first."""
        did = Counter(tally.did.get(card, {})).most_common(MOST_DEEDS)
        return " · ".join(f"{self(f'did.{key}')} {n / tally.uses[card]:.1f}" for key, n in did)
