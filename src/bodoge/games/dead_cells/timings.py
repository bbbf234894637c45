"""When a card with a text and no effect comes up, as far as its text says."""

import re
from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

from bodoge.kit import ROMAN

_NUMERAL = r"(iv|i{1,3}|[0-4])(?![a-z0-9])"
_ROUND = re.compile(rf"(?:rounds?|ラウンド)\s*{_NUMERAL}|(?<![a-z0-9]){_NUMERAL}\s*:")
_DEATH = re.compile(r"\b(?:dies|death|killed)\b|撃破ボーナス|死亡|倒され")
_SKILL = re.compile(r"^\W*(?:skill\b|スキル)")
_INSTEAD = re.compile(r"\binstead\b|代わりに")
_EVERY_LINE = ["round 1", "round 2", "round 3"]


def _text(values: Mapping[str, Any]) -> str:
    return normalize("NFKC", " ".join(values["text"])).lower()


def _rounds(text: str, first: int, last: int) -> list[str]:
    named = {ROMAN.get(a or b) or int(a or b) for a, b in _ROUND.findall(text)}
    return [f"round {n}" for n in sorted(named) if first <= n <= last]


def _by_hand(triggers: list[str]) -> str:
    return " | ".join(f"{trigger}: by hand" for trigger in triggers)


def combat_card(values: Mapping[str, Any]) -> str:
    return _by_hand(_rounds(_text(values), 1, 3) or _EVERY_LINE)


def foe(values: Mapping[str, Any]) -> str:
    text = _text(values)
    death = ["on death"] if _DEATH.search(text) else []
    return _by_hand((_rounds(text, 0, 4) or _EVERY_LINE) + death)


def equipment(values: Mapping[str, Any]) -> str:
    text = _text(values)
    if _SKILL.search(text):
        return _by_hand(["skill"])
    rounds = _rounds(text, 0, 3)
    if _INSTEAD.search(text):
        rounds = [f"instead in {each}" for each in rounds if each != "round 0"]
    return _by_hand(rounds or ["always"])


def upgrade(values: Mapping[str, Any]) -> str:
    match values.get("kind"):
        case "combat":
            return combat_card(values)
        case "equipment":
            return equipment(values)
        case "feat":
            return _by_hand(["after 1 achievement"])
        case "mutation":
            return _by_hand(
                ["skill"] if _SKILL.search(_text(values)) else ["on run start", "always"]
            )
    return "by hand"
