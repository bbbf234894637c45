"""Requirements, traits and timings as cards print them."""

import re
from collections.abc import Container, Iterator

from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import fold

TALENTS = ("butt-kicking", "smarts", "weirdness", "charm")
STEP_TIMINGS = ("prologue", "refresh", "movement", "resource", "conflict", "end")
STAGE_TIMINGS = ("choose", "battle", "resolve", "discard")
TIMINGS = (*STEP_TIMINGS, *STAGE_TIMINGS)

TALENT_WORDS = {word: talent for talent in TALENTS for word in VOCABULARY.aliases.folded(talent)}

_AT_LEAST = re.compile(r"(.*?)[\s:≥>=-]*([0-9]{1,2})\s*(?:\+|以上| or more)?\.?")
_NUMBER_FIRST = re.compile(r"([0-9]{1,2})\s*\+?\s*(\D+)")
_STOPS = re.compile(r"\s*[.。;/]\s*")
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
_BETWEEN_TIMINGS = re.compile(r"[,、/／・:;\n]|\s(?:or|-)\s|(?i:(?<=ght|nge)\s)")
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
    groups = re.split("[,、;\n]", text) if re.search("[/／]", text) else [text]
    return ", ".join(dict.fromkeys(timing for group in groups for timing in _timings(group)))


def _timings(text: str) -> Iterator[str]:
    """A kind of conflict governs the stages after it, and alone it means them all."""
    known = {word: timing for timing in TIMINGS for word in VOCABULARY.folded(timing)} | _JAPANESE
    known |= {_UNIT.sub("", word): timing for word, timing in known.items()}
    kinds: list[str] = []
    has_stage = False
    for item in filter(str.strip, _BETWEEN_TIMINGS.split(text)):
        word = _UNIT.sub("", fold(item))
        timing = known.get(word, item)
        if word in _CONFLICTS:
            kinds, has_stage = [*([] if has_stage else kinds), _CONFLICTS[word]], False
        elif kinds and (timing in STAGE_TIMINGS or word in _ANY):
            has_stage = True
            yield from _staged(kinds, STAGE_TIMINGS if word in _ANY else (timing,))
        else:
            yield from TIMINGS if word in _ANY else (timing,)
    if kinds and not has_stage:
        yield from _staged(kinds, STAGE_TIMINGS)


def _staged(kinds: list[str], stages: tuple[str, ...]) -> list[str]:
    return [stage if len({*kinds}) > 1 else f"{kinds[0]}/{stage}" for stage in stages]
