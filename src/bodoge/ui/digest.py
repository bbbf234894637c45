"""A recap too long for its sentences: what each actor did, in the fewest words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple

from markupsafe import Markup

from bodoge.ui.cues import ORDINARY, Cue
from bodoge.ui.marks import Marked
from bodoge.ui.speaker import Speaker

_MERGED = {"n", "cards", "tally"}


class Gist(NamedTuple):
    """An event in a digest. ``Gist()`` leaves it out: the board shows it, or another tells it."""

    by: str = ""
    """Who or what did it, as markup."""
    key: str = ""
    """Of its message, ``gist.KEY``. For several `cards`, ``gist.many_KEY`` if there is one."""
    values: Mapping[str, Any] = MappingProxyType({})
    """Gists that differ only in `n`, `cards` and `tally` are merged, by adding each of those.

    A `tally` is a Counter of names, said as "Wolf 2, Rat 1".
    """


@dataclass(slots=True)
class _Part:
    key: str
    values: dict[str, Any]
    weight: int
    tone: str

    def add(self, values: Mapping[str, Any], weight: int) -> None:
        self.weight = max(self.weight, weight)
        for name in _MERGED & values.keys():
            self.values[name] = self.values[name] + values[name]

    def say(self, t: Speaker) -> str:
        values = dict(self.values)
        is_many = len(values.get("cards", ())) > 1 and t.knows(f"gist.many_{self.key}")
        if "cards" in values:
            values["cards"] = _counted(values["cards"])
        if "tally" in values:
            values["tally"] = [
                f"{name}\N{NO-BREAK SPACE}{n}" for name, n in values["tally"].items()
            ]
        return t.say(f"gist.{'many_' * is_many}{self.key}", values)


def _counted(cards: list[str]) -> list[str]:
    """Each once, with how many there are. Those that are told apart stay so."""
    counts = Counter(map(repr, cards))
    return [
        card if counts[key] == 1 or isinstance(card, Marked) else Marked(card, f"×{counts[key]}")
        for key, card in {repr(card): card for card in cards}.items()
    ]


def digest(t: Speaker, told: Iterable[tuple[Gist | str, Cue]]) -> Iterator[str]:
    """A list item for each actor, where they first acted. Those given whole keep their places."""
    items: list[str | tuple[str, dict[str, _Part]]] = []
    actors: dict[str, dict[str, _Part]] = {}
    for gist, cue in told:
        if cue.divides:
            actors = {}
        if isinstance(gist, str):
            items.append(gist)
            continue
        by, key, values = gist
        if not key:
            continue
        if by not in actors:
            items.append((by, actors.setdefault(by, {})))
        alike = repr([key, *(value for name, value in values.items() if name not in _MERGED)])
        weight = max(cue.weight, ORDINARY)
        if part := actors[by].get(alike):
            part.add(values, weight)
        else:
            actors[by][alike] = _Part(key, dict(values), weight, cue.tone)
    for item in items:
        yield item if isinstance(item, str) else _actor(t, item[0], list(item[1].values()))


def _actor(t: Speaker, by: str, parts: list[_Part]) -> str:
    # Where even this does not fit, every actor's chief deed outlasts the others' lesser ones.
    max(parts, key=lambda part: part.weight).weight += 1
    span = Markup('<span class="deed is-{}" data-weight="{}">{}</span> ')
    deeds = Markup().join(span.format(p.tone or "news", p.weight, p.say(t)) for p in parts)
    name = Markup('<b class="by">{}</b>\N{NO-BREAK SPACE}').format(by) if by else ""
    return f'<li class="gist"><span>{name!s}{deeds!s}</span></li>'
