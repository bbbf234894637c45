"""LackeyCCG's carddata.txt: one table of every card, with columns that each plugin picks."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import get_args

from bodoge.games.buffy import GAME
from bodoge.games.buffy.cards import CARD_TYPES, EpisodeCard, Timing
from bodoge.games.buffy.content import SIDE_OF
from bodoge.games.buffy.decks.names import image_id, lone_name, slug, taken_apart
from bodoge.games.buffy.spelling import TALENT_WORDS, TALENTS, respell_timing
from bodoge.games.buffy.verbs import VOCABULARY
from bodoge.kit import Pack, nearest
from bodoge.kit.tools import (
    CardList,
    Cells,
    Findings,
    Rows,
    Sheet,
    fold,
    headers_of,
    quoted,
    read_id,
)

# Each field's columns in the pack. A type of card takes the first of them that it has.
_COLUMNS = {
    "Name": ("name",),
    "Set": ("set",),
    "Id": ("id",),
    "NameJa": ("name_ja",),
    "Person": ("person",),
    "Attribute": ("attribute",),
    "Side": ("side",),
    "Level": ("level", "part"),
    "BK": ("butt_kicking",),
    "SM": ("smarts",),
    "WE": ("weirdness",),
    "CH": ("charm",),
    "Destiny": ("destiny",),
    "Requirement": ("needs",),
    "Traits": ("traits", "types"),
    "Timing": ("timing", "duration"),
    "Unique": ("unique",),
    "Only": ("only",),
    "FirstPatrol": ("first_patrol",),
    "Text": ("text",),
    "TextJa": ("text_ja",),
    "Effects": ("effect",),
    "Where": ("where",),
    "Holder": ("holder",),
}
_TALENT_FIELDS = ("BK", "SM", "WE", "CH")
_TALENT_FIELDS_OF = dict(zip(TALENTS, _TALENT_FIELDS, strict=True))
_NUMBER = r"[+-]?[0-9]{1,2}"
_IN_ORDER = re.compile("(?: ?[/|,] ?| )".join([rf"({_NUMBER}|-*)"] * 4))
_BLANK = ("-", "--", "—", "n/a")
_LISTS = ("needs", "traits", "types", "where")
_MARK = re.compile(
    r"([\s,:、(（\[‐-―-]{1,4}(?:(?:level|lvl|lv|l)\.? ?\d+|essence)"
    r"|[\s(（]{0,4}(?:レベル ?\d+|エッセンス))[)）\]]?$",
    re.IGNORECASE,
)


class CardData(CardList):
    required = ("Name", "Type")
    fields: Mapping[str, tuple[str, ...]] = {
        "Name": ("card name", "title", "名前"),
        "Set": ("expansion", "セット"),
        "ImageFile": ("image",),
        "Id": (),
        "NameJa": ("japanese name",),
        "Type": ("card type", "種類"),
        "Person": ("character", "人物"),
        "Attribute": ("subtype", "属性"),
        "Side": ("alignment", "善悪"),
        "Level": ("lv", "part", "レベル"),
        "BK": ("butt-kicking", "格闘"),
        "SM": ("smarts", "知性"),
        "WE": ("weirdness", "魔術"),
        "CH": ("charm", "魅力"),
        "Talents": ("talent", "stats", "BK/SM/WE/CH", "才能"),
        "Destiny": ("dp", "destiny points", "運命"),
        "Requirement": ("requirements", "needs", "使用条件"),
        "Traits": ("keywords", "特性"),
        "Timing": ("step", "タイミング"),
        "Unique": ("ユニーク",),
        "Only": ("専用",),
        "FirstPatrol": ("入門用",),
        "Text": ("card text", "game text", "rules", "テキスト"),
        "TextJa": ("japanese text",),
        "Effects": ("効果",),
        "Where": ("配置先",),
        "Holder": ("付け先",),
    }

    def sheets(
        self, rows: Rows, mapped: Mapping[str, str], starter: Pack, findings: Findings
    ) -> dict[str, Sheet]:
        file = rows[0][0].file
        sheets = {
            f"{card_type}s": Sheet(file, [], _headings(card_type, mapped))
            for card_type in CARD_TYPES
        }
        taken = Counter(list(starter.rows))
        shared = _shared_images(rows)
        for place, fields in rows:
            if card_type := _type_of(fields.get("Type", "")):
                talents = _talents(card_type, fields.get("Talents", ""))
                if talents is None:
                    here = place._replace(column=mapped["Talents"])
                    findings.report(here, "list.talents", value=quoted(fields["Talents"]))
                cells = _cells(card_type, (talents or {}) | fields)
                cells.setdefault("id", _new_id(fields, taken, shared))
                sheets[f"{card_type}s"].rows.append((place, cells))
            else:
                written, types = fields.get("Type", ""), list(CARD_TYPES)
                values = {"value": quoted(written), "nearest": nearest(written, types, 0.5)}
                key = "cell.choice" if written else "cell.empty"
                findings.report(place._replace(column=mapped["Type"]), key, all=types, **values)
        characters = sheets["characters"].rows
        if characters and not mapped.keys() & {*_TALENT_FIELDS, "Talents"}:
            findings.notice(characters[0][0], "list.no_talents", n=len(characters))
        _pair_episodes([cells for _, cells in sheets["episodes"].rows], starter)
        return sheets

    def rows(self, pack: Pack) -> Iterator[Cells]:
        for card_type in CARD_TYPES:
            for cells in pack.source.tables[f"{card_type}s"]:
                fields = {field: cells.get(column, "") for field, column in _columns(card_type)}
                fields["Name"] = lone_name(
                    pack.content.cards[cells["id"]], "en"
                )  # Lackey goes by name.
                yield fields | {"ImageFile": cells["id"], "Type": card_type.title()}


CARD_LIST = CardData()


def _columns(card_type: str) -> Iterator[tuple[str, str]]:
    headers = headers_of(CARD_TYPES[card_type])
    for field, columns in _COLUMNS.items():
        yield from [(field, column) for column in columns if column in headers][:1]


def _headings(card_type: str, mapped: Mapping[str, str]) -> dict[str, str]:
    if "Talents" in mapped:
        mapped = {**dict.fromkeys(_TALENT_FIELDS, mapped["Talents"]), **mapped}
    return {column: mapped[field] for field, column in _columns(card_type) if field in mapped}


def _words(text: str) -> list[str]:
    """The types, attributes and sides that a text names, in our words."""
    kinds = _kinds()
    japanese = sorted((name for name in kinds if not name.isascii()), key=len, reverse=True)
    words = re.findall("|".join(["[a-z]+", *japanese]), read_id(text))
    forms = (form for w in words for form in (w, w.removesuffix("s"), w.removesuffix("es")))
    return list(dict.fromkeys(kinds[form] for form in (fold(text), *forms) if form in kinds))


@cache
def _kinds() -> dict[str, str]:
    groups = {"type": [*CARD_TYPES], "attribute": [*SIDE_OF], "side": ["good", "evil"]}
    return {
        spelling: word
        for group, words in groups.items()
        for word in words
        for spelling in (
            *VOCABULARY.folded(word),
            *map(fold, GAME.messages.texts[f"{group}.{word}"]),
        )
    }


def _type_of(written: str) -> str:
    """``Evil Challenge`` is a challenge, ``Minion`` a character, ``Challenge Action`` an action."""
    types = ["character" if word in SIDE_OF else word for word in _words(written)]
    if "action" in types:
        return "action"
    return min((t for t in types if t in CARD_TYPES), key="character".__eq__, default="")


def _cells(card_type: str, fields: Cells) -> Cells:
    """What the fields say, over what the name and the type give away."""
    name = fields.get("Name") or fields.get("NameJa", "")
    if card_type in ("character", "essence") and "Name" in fields:
        fields = fields | {"Name": _MARK.sub("", name) or name}
    parts = taken_apart(f"{name} {fields.get('Type', '')}")
    hints = _words(f"{fields.get('Type', '')} {fields.get('Attribute', '')}")
    cells = {
        "person": slug(_MARK.sub("", name)),
        "attribute": next((word for word in hints if word in SIDE_OF), ""),
        "side": next((word for word in hints if word in ("good", "evil")), ""),
        "level": str(parts.level or ""),
        "part": str(parts.part or ""),
        "timing": _timing_in(fields.get("Type", "")),
    }
    for field, column in _columns(card_type):
        if (text := fields.get(field)) and text.lower() not in _BLANK:
            cells[column] = re.sub(r"\s*[;/]\s*", ", ", text) if column in _LISTS else text
    if card_type == "event" and _is_prologue(cells.get("duration", "")):
        del cells["duration"]  # That is when every event is played, not how long this one lasts.
    headers = headers_of(CARD_TYPES[card_type])
    return {column: text for column, text in cells.items() if text and column in headers}


def _timing_in(card_type: str) -> str:
    """Of a ``Fight/Battle Action``. A list that does not say leaves it to the players."""
    names = "|".join(GAME.messages.texts["type.action"])
    timing = respell_timing(re.sub(rf"(?i)\W*(?:{names})s?\W*", ",", card_type))
    return timing if set(timing.split(", ")) <= set(get_args(Timing)) else "any"


def _is_prologue(written: str) -> bool:
    return fold(written).startswith(tuple(VOCABULARY.folded("prologue")))


def _talents(card_type: str, written: str) -> Cells | None:
    """``3/1/1/2`` or ``BK 3, Smarts 1`` as a field each. None if it is neither."""
    text = " ".join(read_id(written).split())
    if text in ("", *_BLANK) or "butt_kicking" not in headers_of(CARD_TYPES[card_type]):
        return {}
    if in_order := _IN_ORDER.fullmatch(text):
        numbers = dict(zip(_TALENT_FIELDS, in_order.groups(), strict=True))
    else:
        words = [
            _TALENT_FIELDS_OF.get(TALENT_WORDS.get(fold(w), ""))
            for w in re.split(_NUMBER, text)
            if fold(w)
        ]
        values = re.findall(_NUMBER, text)
        if not words or None in words or not len(words) == len(set(words)) == len(values):
            return None
        numbers = dict(zip(filter(None, words), values, strict=True))
    # A character may have 0 of a talent. On any other card, 0 only keeps a talent's place.
    blanks = ("", "0") if card_type != "character" else ("",)
    return {field: n for field, n in numbers.items() if n.strip("+-") not in blanks}


def _shared_images(rows: Rows) -> set[str]:
    """Each set has its own folder of pictures, so several may have one called 001."""
    pairs = {(image_id(row.get("ImageFile", "")), slug(row.get("Set", ""))) for _, row in rows}
    return {image for image, sets in Counter(image for image, _ in pairs).items() if sets > 1}


def _new_id(fields: Cells, taken: Counter[str], shared: set[str]) -> str:
    """After the image where there is one, by which pictures and .dek files then find the card."""
    image = fields.get("ImageFile", "")
    in_set = fields.get("Set", "") if image_id(image) in shared else ""
    row_id = stem = image_id(image, in_set) or slug(fields.get("Name", "")) or "card"
    while row_id in taken:
        taken[stem] += 1
        row_id = f"{stem}-{taken[stem]}"
    taken[row_id] = 1
    return row_id


def _pair_episodes(episodes: list[Cells], starter: Pack) -> None:
    """BV-18: a Part 1 leads to the Part 2 of the same name."""

    def title(cells: Cells) -> str:
        return taken_apart(cells.get("name") or cells.get("name_ja", "")).base

    seconds = {title(cells): cells["id"] for cells in episodes if cells.get("part") == "2"}
    for cells in episodes:
        known = isinstance(starter.rows.get(cells["id"]), EpisodeCard)
        if cells.get("part") == "1" and title(cells) in seconds and not known:
            cells["sequel"] = seconds[title(cells)]
