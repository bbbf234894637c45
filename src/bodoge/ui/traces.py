"""Counters, conditions and lasting effects, in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from bodoge.effects.granting import written
from bodoge.packs import Keyword
from bodoge.ui.faces import Faces


class Trace(NamedTuple):
    key: str  # Of its bearer.
    card: str  # The bearer's card that it lies on, if not on the bearer.
    who: str
    brief: str
    text: str


def traces_in(faces: Faces, view: Mapping[str, Any]) -> Iterator[Trace]:
    say, traces = faces.plain, view.get("traces", {})
    for tally in traces.get("tallies", ()):
        key, on = tally["bearer"]["key"], tally["card"] or tally["bearer"]["row"]
        text = say("trace.counters", name=tally["name"], n=tally["n"]).strip()
        yield Trace(key, tally["card"], faces.name(on), f"{tally['name']} ×{tally['n']}", text)
    for granted in traces.get("granted", ()):
        card, bearer = granted["card"], granted["bearer"]
        if not granted["source"] or isinstance(faces.pack.rows.get(card), Keyword):
            text = say("trace.condition", card=card, text=faces.text(card))
        else:
            step = written(granted["source"], granted["until"], granted["once"])
            text = say("trace.granted", card=card, step=step)
        who = faces.name(bearer["row"]) if bearer["row"] else say.name(granted["seat"])
        yield Trace(bearer["key"], "", who, faces.name(card), text)
