"""What the studies of decks found, in either language. Plain text, which a page must escape."""

from typing import Any

from bodoge.engine.game import find_game
from bodoge.language import Language
from bodoge.packs import stored_pack
from bodoge.simulation.decks.games import EARLY, Change, Meeting
from bodoge.simulation.decks.ranking import Ranking
from bodoge.simulation.decks.swaps import CardRecord, DeckTest, Tried
from bodoge.simulation.decks.versions import Versions
from bodoge.simulation.stats import Rate


class Words:
    def __init__(self, job: Meeting, lang: Language) -> None:
        self._job, self.lang = job, lang
        self._pack = stored_pack(job.pack)
        self._messages = find_game(self._pack.game).messages

    def __call__(self, key: str, /, **values: Any) -> str:
        spent = self._messages.texts["sparring.spent"]
        return self._messages.say(self.lang, f"sparring.{key}", {"spent": spent, **values})

    def card(self, card: str) -> str:
        return str(self._job.sparring.card_name(self._pack, card, self.lang))

    def rate(self, rate: Rate) -> str:
        low, high = rate.interval
        return self("rate", share=rate.share, low=100 * low, high=high, n=rate.trials)

    def change(self, change: Change) -> str:
        low, high = round(100 * change.low), round(100 * change.high)
        return self("change", before=change.before, after=change.after, low=low, high=high)

    def swap(self, tried: Tried) -> str:
        return self("swap", n=tried.copies, out=self.card(tried.out), new=self.card(tried.new))

    def effect(self, tried: Tried) -> str:
        wins, standing = tried.wins, tried.standing
        gain, low, high = standing.after - standing.before, standing.low, standing.high
        points = {"gain": 100 * gain, "low": 100 * low, "high": 100 * high}
        return self("effect", before=wins.before, after=wins.after, n=wins.games, **points)

    def when_drawn(self, record: CardRecord) -> str:
        said = self("when_drawn", rate=self.rate(record.drawn))
        if not record.early.trials:
            return said
        return self("when_early", said=said, first=EARLY, rate=self.rate(record.early))

    def uses(self, record: CardRecord) -> str:
        return self("uses", drawn=record.drawn.trials, played=record.played, n=record.spent)

    def which_deck(self, study: Ranking) -> str:
        best, close = study.places(self._job)[0], study.rivals_of_the_best(self._job)
        if not best.wins.trials:
            return self("answer.nothing")
        about = {"name": best.deck.name, "share": best.wins.share, "n": best.wins.trials}
        others = [self("quoted", name=deck.name) for deck in close]
        return self("answer.close" if close else "answer.best", others=others, **about)

    def which_version(self, study: Versions) -> str:
        change, (old, new) = study.change(self._job), self._job.decks
        if not change.games:
            return self("answer.nothing")
        about = {"old": old.name, "new": new.name, "n": change.games}
        return self(f"answer.{change.verdict}", change=self.change(change), **about)

    def which_card(self, study: DeckTest) -> str:
        tried, idlest = study.tried(self._job), study.idlest(self._job)
        if tried and (best := tried[0]).verdict == "better":
            names = {"out": self.card(best.out), "new": self.card(best.new)}
            wins = {"before": best.wins.before, "after": best.wins.after}
            return self("answer.swap", n=best.copies, games=best.wins.games, **wins, **names)
        if not idlest:
            return self("answer.too_few" if study.wins else "answer.nothing")
        card, record = idlest[0]
        key = "least" if record.played else "only_spent" if record.spent else "idle"
        games = {"n": record.drawn.trials, "m": record.played, "k": record.spent}
        said = self(f"answer.{key}", card=self.card(card), **games)
        return self("answer.unproven", said=said) if tried else said

    def overall(self, study: DeckTest) -> str:
        return self("overall", name=self._job.decks[0].name, rate=self.rate(study.overall()))
