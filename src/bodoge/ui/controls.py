"""The attributes by which the page's scripts know a control."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup
from msgspec import json


class Button(NamedTuple):
    """One of the prompt's own. `attributes` are from `Board.act`, `plan`, `order` or `commit`."""

    label: str
    attributes: Markup
    note: str = ""


class Lift(NamedTuple):
    """The sheet that shows a piece large, with its options. With `over`, it lies on the board."""

    inside: Markup
    over: bool = False


@lru_cache(maxsize=4096)
def control(kind: str, value: str, label: str, shortcut: str = "", loss: str = "") -> Markup:
    attributes = Markup(' data-{}="{}" role="button" tabindex="0" aria-label="{}"')
    attributes = attributes.format(kind, value, label)
    if shortcut:
        attributes += Markup(' aria-keyshortcuts="{}"').format(shortcut)
    if loss:
        attributes += Markup(' data-loss="{}"').format(loss)
    return attributes


@lru_cache(maxsize=4096)
def lifting(key: str, label: str | None = None) -> Markup:
    """With a `label`, which may be empty, the piece is a button that does nothing else."""
    attributes = Markup(' data-lift="{}"').format(key)
    if label is not None:
        attributes += Markup(' role="button" tabindex="0"')
    return attributes + Markup(' aria-label="{}"').format(label) if label else attributes


@lru_cache(maxsize=1024)
def refused(reason: str, rule: str) -> Markup:
    return Markup(' tabindex="0" data-why="{}" data-rule="{}"').format(reason, rule)


def listed(options: Sequence[object]) -> str:
    return json.encode([str(option) for option in options]).decode()
