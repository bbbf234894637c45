"""What brought an event about: the card or skill that its line in the recap is headed with."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from bodoge.games.too_many_bones.kits import STRIKES
from bodoge.games.too_many_bones.screen.looks import Looks
from bodoge.games.too_many_bones.screen.stage import View
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import ORDINARY, QUIET, Board, Cue

WALKS = ("approaches", "approaches_by_priority")
# Events that part one unit's turn from the next.
_TURNS = {"day", "turn", "round", "battle", "battle_won", "battle_lost", "stays", "shoots", *WALKS}
_TURNS |= {"no_route", "no_target", "stunned", "suffers", "held"}
# Each says that its `card` is about to do something.
HERALDS = ("skill", "plan", "uses", "innate", "triggered", "tyrant_die", "bones_skill")
# These are quiet when a player chose them, and told when a card did.
_IF_CAUSED = {"moves", "stores", "counters", "turns_die"}


def in_turn(board: Board, number: int, step: int) -> Iterator[tuple[str, View]]:
    """The events after an entry, or before it, within the same unit's turn."""
    return ((each["key"], each["values"]) for each in board.walk(number, step, _TURNS))


def opening(board: Board, number: int) -> tuple[str, View]:
    """The event that began the turn of an entry."""
    key, _, _, values = board.sight.events[number - 1 - sum(1 for _ in in_turn(board, number, -1))]
    return key, values


def with_cause(board: Board, entry: Mapping[str, Any], told: Cue) -> Cue:
    """A blow has its causes already, and an effect is its own."""
    key, values = entry["key"], entry["values"]
    cause = values.get("cause")
    if cause in (None, "", "signal") or key.endswith("damage") or _is_cost(key, values):
        return told
    if key in _IF_CAUSED and not _is_outdated(board, entry):
        told = told._replace(weight=ORDINARY)
    if cause == values.get("effect") and not _is_by_bones(board, entry["number"], cause):
        return told
    line, doer = told.says or board.t.line(entry, "brief"), values.get("unit", "")
    if key.startswith("afflicted") and told.says:
        doer = opening(board, entry["number"])[1]["unit"]
    return told._replace(says=headed(board, entry["number"], line, [cause], doer))


def _is_by_bones(board: Board, number: int, cause: str) -> bool:
    earlier = in_turn(board, number, -1)
    return any(key == "bones_skill" and told.get("card") == cause for key, told in earlier)


def _is_outdated(board: Board, entry: Mapping[str, Any]) -> bool:
    """Whether the same cause moves the same counters again before a gearloc's next turn."""
    later = board.walk(entry["number"], 1, ("turn",))
    unit, cause = entry["values"]["unit"], entry["values"]["cause"]
    return entry["key"] == "counters" and any(
        (each["values"]["unit"], each["values"].get("cause")) == (unit, cause)
        for each in later
        if each["key"] == "counters"
    )


def herald_cue(board: Board, entry: Mapping[str, Any], usual: Cue) -> Cue:
    """It gives way to the lines of what it did. If there are none, it quotes the card."""
    key, told = entry["key"], entry["values"]
    deed = deed_of(board, key, told)
    usual = usual._replace(adds=deed if key in ("tyrant_die", "bones_skill") else "")
    if key == "uses" and told["card"] in board.content.heroes:
        usual = usual._replace(says=board.t("told.innate", card=told["card"]))
    terms = board.content.choices_of[board.content.tyrant_card]  # The challenge listed these.
    is_repeated = key == "triggered" and (key, told) in in_turn(board, entry["number"], 1)
    if is_repeated or told.get("card") in terms or is_felt(board, entry["number"], told):
        return usual._replace(weight=QUIET)
    if _is_in_vain(board, entry["number"]):
        deed = board.t("told.in_vain")
    if not deed:
        return usual
    user = told.get("unit") or (board.view["party"][told["seat"]]["id"] if "seat" in told else "")
    whose = {"bones_skill": "bones", "tyrant_die": "die"}.get(key, "card_of" if user else "card")
    name = board.t(f"cause.{whose}", card=user if whose == "bones" else told["card"], user=user)
    return usual._replace(says=_under(board, name, deed))


def _is_cost(key: str, told: View) -> bool:
    return key == "spends_bones" or (key == "counters" and told.get("change", 0) <= 0)


def is_felt(board: Board, number: int, herald: View) -> bool:
    """Whether a later line tells what this card did."""
    card = herald.get("card")
    for key, told in in_turn(board, number, 1):
        if key in HERALDS and told.get("card") == card:
            break
        if told.get("card" if key == "granted" else "cause") == card and not _is_cost(key, told):
            return card is not None
    return False


def _is_in_vain(board: Board, number: int) -> bool:
    """Of a baddie's die or bones that nothing has come of: whether it was a harm, and is over."""
    key, _, _, told = board.sight.events[number]
    if number + 1 == len(board.sight.events):
        return False
    if key == "tyrant_die":
        verbs = board.row(told["card"]).faces[told["face"] - 1].phrases()
        return all(verb.has(Tag.HOSTILE) for verb in verbs if verb.term.sort == "verb")
    return key == "bones_skill" and told.get("card") in STRIKES


def headed(board: Board, number: int, line: str, causes: Iterable[str], doer: str) -> str:
    """The line under its causes, unless all that they would say is that `doer` attacked."""
    causes = list(dict.fromkeys(causes))
    names = [name for cause in causes if (name := _name_of(board, number, cause, doer))]
    if not names or not any(causes):
        return line
    return _under(board, board.t("cause.plus").join(names), line)


def _under(board: Board, heading: str, line: str) -> str:
    return heading + board.t("cause.colon") + line


def _name_of(board: Board, number: int, cause: str, doer: str) -> str:
    """With whose it is, if that is not the `doer` whom the line names. An attack's cause is ""."""
    t, content = board.t, board.content
    if not cause:
        return t("stat.attack")
    earlier = in_turn(board, number, -1)
    heralds = (each for each in earlier if each[0] in HERALDS and each[1].get("card") == cause)
    key, herald = next(heralds, ("", {}))
    if key == "bones_skill":
        return (
            t("cause.bones", card=herald["unit"])
            if herald["unit"] != doer
            else t("cause.rolled_bones")
        )
    if cause in content.heroes:
        return t("cause.innate" if cause == doer else "cause.innate_of", card=cause)
    if cause in content.types:
        return t("cause.die", card=cause)
    if cause == doer:
        return t("cause.skill")
    if cause not in board.pack.rows:
        keyword = f"glossary.{cause.replace(' ', '-')}.name"
        return t(keyword) if t.knows(keyword) else ""
    user = board.view["party"][herald["seat"]]["id"] if "seat" in herald else doer
    return t("cause.card" if user == doer else "cause.card_of", card=cause, user=user)


def deed_of(board: Board, key: str, told: View) -> str:
    """What a face, a skill or a card does, which its event only names."""
    looks = Looks(board)
    if key == "bones_skill" and "skill" in told:
        name, value, _ = told["skill"]
        return looks.skills([{"name": name, "value": value, "bones": 0}])
    if "face" in told:
        die = told.get("skill") or told["card"]
        return looks.face_words(die, board.row(die).faces[told["face"] - 1])
    card = told.get("card", "")
    if card not in board.pack.rows or card in (*board.content.heroes, board.content.tyrant_card):
        return ""
    effect = getattr(board.row(card), "effect", None)
    if effect and "when" in told and card not in board.pack.by_hand:
        return looks.part(effect, told["when"])
    return board.text(card)
