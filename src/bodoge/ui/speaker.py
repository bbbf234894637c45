"""Sentences about one match: its prompts, options, refusals and log, in one language."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

from markupsafe import Markup, escape

from bodoge.effects.drafts import DraftWording
from bodoge.effects.manual import FILL
from bodoge.engine import Decision, GameInfo, Message, Option
from bodoge.language import Language, Wording
from bodoge.packs import Pack
from bodoge.ui.marks import with_mark
from bodoge.ui.memo import memo_of

_GAP = "…"


class Subject(Protocol):
    """A match, or anything else that has a game and its cards."""

    game: GameInfo
    pack: Pack


@lru_cache(maxsize=8192)
def _escaped(text: str) -> str:
    return str(escape(text))


class Speaker:
    """Speaks plain text, or with `html` safe markup in which card names stand out."""

    def __init__(
        self, match: Subject, lang: Language, names: Sequence[str] = (), html: bool = False
    ) -> None:
        self.lang = lang
        self._pack = match.pack
        self._messages = match.game.messages
        self._cooperative = match.game.cooperative
        self._names = tuple(names)
        self._said = memo_of(match.pack.digest, lang, html)
        self._html = html
        self._escape: Callable[[str], str] = _escaped if html else str

    def __call__(self, key: str, /, **values: Any) -> str:
        return self.say(key, values)

    def knows(self, key: str) -> bool:
        return key in self._messages

    def say(self, key: str, values: Mapping[str, Any], gap: str | None = None) -> str:
        asked = (key, repr(values), self._names, gap) if values or gap else key
        return self._said.get(asked) or self._said.keep(asked, self._say(key, values, gap))

    def _say(self, key: str, values: Mapping[str, Any], gap: str | None) -> str:
        # Made here rather than kept: bound methods on self would be a cycle for the collector.
        wordings: dict[str, Wording] = {
            "seat": self._seat,
            "card": self._card,
            "effect": self._effect,
        }
        text = self._messages.say(self.lang, key, values, wordings, self._escape, gap)
        return Markup(text) if self._html else text

    def name(self, seat: int, character: str = "") -> str:
        """Who sits there, as plain text; failing a name, the `character` or the seat's own."""
        if seat < len(self._names) and self._names[seat]:
            return self._names[seat]
        key = f"seat.{seat}" if self.knows(f"seat.{seat}") else "seat.any"
        return character or self._messages.say(self.lang, key, {"number": seat + 1})

    def prompt(self, decision: Decision) -> str:
        return self.say(f"prompt.{decision.prompt}", decision.values)

    def detail(self, decision: Decision) -> str:
        """The prompt's second line, where it has one."""
        key = f"detail.{decision.prompt}"
        return self.say(key, decision.values) if self.knows(key) else ""

    def label(self, decision: Decision, option: Option) -> str:
        values = decision.values | {str(index): arg for index, arg in enumerate(option.args)}
        if option.kind == "branch" and "branches" in values:
            values["branch"] = values["branches"][option.arg]
        if option.kind == FILL.kind:
            values["0"] = self._fill(values["draft"], option.arg)
        special = f"option.{decision.prompt}.{option.kind}"
        return self.say(special if self.knows(special) else f"option.{option.kind}", values)

    def line(self, entry: Mapping[str, Any], form: str = "log") -> str:
        """One entry of `Match.log`, in another `form` if it has a message of that."""
        key = entry["key"]
        if key == "conceded" and self._cooperative:  # It names only the last seat to agree.
            form = "party"
        return self._stored(form if self.knows(f"{form}.{key}") else "log", key, entry["values"])

    def refusal(self, why: Message) -> str:
        return self.say(f"refusal.{why.key}", why.values)

    def recap(self, recap: Message) -> str:
        return self._stored("recap", recap.key, recap.values)

    def _stored(self, kind: str, key: str, values: Mapping[str, Any]) -> str:
        """What an earlier release stored still shows, though its message has changed or gone."""
        known = self.knows(f"{kind}.{key}")
        return self.say(f"{kind}.{key}", values, _GAP) if known else self._escape(key)

    def _seat(self, seat: int) -> str:
        return self._escape(self.name(seat))

    def _card(self, row_id: str) -> str:
        name = self._escape(with_mark(row_id, self._pack.name_of(str(row_id))(self.lang)))
        return f"<b>{name}</b>" if self._html else name

    def _fill(self, draft: str, words: str) -> str:
        """What would go in the first blank of a change by hand."""
        sort = self._pack.schema.vocabulary.controls.next_blank(draft)
        return self._wording().fill(sort, words)

    def _effect(self, source: str) -> str:
        step = self._pack.schema.vocabulary.step(source, draft=True)
        return self._escape(self._wording().step(step))

    def _wording(self) -> DraftWording:
        return DraftWording(self._pack.schema.vocabulary, self._pack.name_of, self.lang)


class Explainer(Speaker):
    """Speaks markup in which a card's name shows its text on hover or touch."""

    def __init__(self, match: Subject, lang: Language, names: Sequence[str] = ()) -> None:
        super().__init__(match, lang, names, html=True)
        self._said = memo_of(match.pack.digest, lang, "explained")

    def _card(self, row_id: str) -> str:
        text = self._pack.text_of(row_id, self.lang) if row_id in self._pack.rows else ""
        if not text:
            return super()._card(row_id)
        name = self._escape(with_mark(row_id, self._pack.name_of(str(row_id))(self.lang)))
        return f'<b data-tip="{self._escape(text)}">{name}</b>'
