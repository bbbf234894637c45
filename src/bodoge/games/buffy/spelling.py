"""Requirements, traits and timings as cards print them."""

import re
from collections.abc import Container

from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import fold

TALENTS = ("butt-kicking", "smarts", "weirdness", "charm")
STEP_TIMINGS = ("prologue", "refresh", "movement", "resource", "conflict", "end")
STAGE_TIMINGS = ("choose", "battle", "resolve", "discard")
TIMINGS = (*STEP_TIMINGS, *STAGE_TIMINGS)

TALENT_WORDS = {word: talent for talent in TALENTS for word in VOCABULARY.aliases.folded(talent)}

_AT_LEAST = re.compile(r"(.*?)[\s:≥>=-]*([0-9]{1,2})\s*(?:\+|以上| or more)?\.?")
_NUMBER_FIRST = re.compile(r"([0-9]{1,2})\s*\+?\s*(\D+)")
_STOPS = re.compile(r"\s*(?:[.。;/]|・(?=$))\s*")
_JOINTS = re.compile(r"\s*(?:[;/&]|\band\b|\.\s)\s*|(?<=[^\d\s])\s+(?=[0-9]{1,2}\s*[^\d\s+]{2})")
_CONFLICTS = {"fight": "fight", "戦闘": "fight", "challenge": "challenge", "挑戦": "challenge"}
_CONFLICTS |= {"チャレンジ": "challenge"}
_ANY = (
    "any",
    "anytime",
    "all",
    "reaction",
    "react",
    "response",
    "いつでも",
    "任意",
    "リアクション",
)
_JAPANESE = {"解決": "resolve", "全快": "refresh", "判定": "resolve"}
_UNIT = re.compile("(?:steps?|stages?|phases?|ステップ|ステージ|フェイズ)$")


def slug(written: str) -> str:
    return "-".join(written.lower().split())


def read_needs(written: str) -> list[tuple[str, int | None]]:
    """Each requirement in one item of a cell: a talent and its least value, or a trait and None."""
    parts = [_need(part) for part in _JOINTS.split(written) if part]
    if any(word in TALENTS for word, _ in parts) and all(
        least is None or word in TALENTS for word, least in parts
    ):
        return parts
    return [_need(written)]


def _need(written: str) -> tuple[str, int | None]:
    if (first := _NUMBER_FIRST.fullmatch(written)) and fold(first[2]) in TALENT_WORDS:
        return TALENT_WORDS[fold(first[2])], int(first[1])
    last = _AT_LEAST.fullmatch(written)
    if last and fold(last[1]) in TALENT_WORDS:
        return TALENT_WORDS[fold(last[1])], int(last[2])
    if last and re.search(r"[0-9]\+?$", written):
        return slug(last[1]), int(last[2])
    return written, None


def read_traits(written: str, listed: Container[str] = ()) -> list[str]:
    """``Vampire. Demon.`` is two traits, and so is ``Vampire Demon`` if both are `listed`."""
    if fold(written) in listed:
        return [written]
    found: list[str] = []
    for part in filter(None, _STOPS.split(written)):
        words = re.split(r"[\s・]+", part)
        is_run_together = fold(part) not in listed and all(fold(word) in listed for word in words)
        found += words if is_run_together else [part]
    return found


def respell_timing(text: str) -> str:
    """``Fight/Battle``, ``Challenge``, ``Resource Step``, ``Any``. Other words are left."""
    known = {word: timing for timing in TIMINGS for word in VOCABULARY.folded(timing)} | _JAPANESE
    known |= {_UNIT.sub("", word): timing for word, timing in known.items()}
    found: list[str] = []
    kinds: list[str] = []  # Of conflict, waiting for their stage.
    for item in filter(
        str.strip, re.split(r"[,、/／・:;\n]|\s(?:or|-)\s|(?i:(?<=ght|nge)\s)", text)
    ):
        word = _UNIT.sub("", fold(item))
        timing = known.get(word, item)
        if word in _CONFLICTS:
            kinds.append(_CONFLICTS[word])
            continue
        if len(kinds) == 1 and (timing in STAGE_TIMINGS or word in _ANY):
            stages = STAGE_TIMINGS if word in _ANY else [timing]
            found += [f"{kinds[0]}/{stage}" for stage in stages]
        elif kinds and timing in STAGE_TIMINGS:
            found.append(timing)
        else:
            found += [*_every_stage(kinds), *(TIMINGS if word in _ANY else [timing])]
        kinds = []
    return ", ".join(dict.fromkeys([*found, *_every_stage(kinds)]))


def _every_stage(kinds: list[str]) -> list[str]:
    return [f"{kind}/{stage}" for kind in kinds for stage in STAGE_TIMINGS]
