"""How events are told. A card or an action and all that comes of it make one line, a *deed*."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from bodoge.games.leviath.cards import HIGHEST_CELL
from bodoge.games.leviath.rules.lasting import USUAL
from bodoge.games.leviath.screen.gists import swim_of
from bodoge.games.leviath.state import FIRST_ENERGY, FLOODS, KAIJU
from bodoge.kit import BIG, NOTABLE, ORDINARY, QUIET, Board, Cue

# Tones are the humans'. In `source`, `target` and `card`, {name} is a value of the event.
CUES = {
    "hidden": Cue(ORDINARY, "hidden", sound="magic"),
    "went": Cue(QUIET, "hidden", sound="step"),
    "sailed": Cue(ORDINARY, "ship", sound="step"),
    "played": Cue(ORDINARY, "cards", "hand", "map", "{card}", sound="card"),
    "discarded": Cue(ORDINARY, "cards", "hand", "discards", "{discard}", sound="card"),
    "drew": Cue(ORDINARY, "cards", "deck", "hand", "{drawn}", sound="card"),
    "revealed": Cue(QUIET, "spark", "discards", "beast", "{card}", sound="alarm"),
    "evolving": Cue(NOTABLE, "evolve", "discards", "beast", tone="bad", sound="magic"),
    "gained": Cue(NOTABLE, "evolve", tone="bad"),
    "awakened": Cue(BIG, "spark", "beast", "map", "{card}", tone="bad", sound="magic"),
    "in_zone": Cue(NOTABLE, "sonar", target="clue-{number}", tone="good", sound="yes"),
    "not_in_zone": Cue(NOTABLE, "sonar", target="clue-{number}", sound="no"),
    "pinged": Cue(NOTABLE, "marked", "cell-{cell}", "clue-{number}", tone="good", sound="yes"),
    "lifted": Cue(ORDINARY, "mine"),
    "here": Cue(BIG, "mine", "hand", "mine-{cell}", number="!", tone="good", sound="hit"),
    "not_here": Cue(NOTABLE, "mine", "hand", "mine-{cell}", sound="no"),
    "fled": Cue(ORDINARY, "arrow", sound="step"),
    "built": Cue(NOTABLE, "levee", "hand", "land-{land}", tone="good", sound="block"),
    "built_unseen": Cue(
        NOTABLE, "levee", "hand", "levees", number="+1", tone="good", sound="block"
    ),
    "launched": Cue(NOTABLE, "anchor", "port", "cell-{cell}", tone="good", sound="gain"),
    "silence": Cue(NOTABLE, "hidden", target="beast", sound="gain"),
    "predation": Cue(BIG, "fangs", target="beast", tone="bad"),
    "move": Cue(NOTABLE, "arrow", target="beast", sound="magic"),
    "tsunami": Cue(BIG, "wave", target="beast", sound="alarm"),
    "evolved": Cue(BIG, "evolve", target="beast", tone="bad", sound="magic"),
    "charged": Cue(ORDINARY, "bolt", target="beast", sound="gain"),
    "eaten": Cue(BIG, "fangs", "beast", "cell-{cell}", tone="bad", sound="death"),
    "blocked": Cue(BIG, "levee", "beast", "land-{land}", tone="good", sound="block"),
    "flooded": Cue(BIG, "wave", "beast", "land-{land}", tone="bad", sound="loss"),
    "crushed": Cue(ORDINARY, "claw", "beast", "mine-{cell}", sound="hit"),
    "pushed": Cue(ORDINARY, "mine", "mine-{start}", "mine-{end}", sound="step"),
    "eroded": Cue(ORDINARY, "levee", "land-{land}", "levees", sound="loss"),
    "eroded_unseen": Cue(ORDINARY, "levee", target="levees", number="−1", sound="loss"),
    "triggered": Cue(NOTABLE, "spark", sound="magic"),
    "granted": Cue(NOTABLE, "hourglass", sound="magic"),
    "by_hand": Cue(NOTABLE, "gear"),
    "in_area": Cue(NOTABLE, "sonar", target="clue-{number}", tone="good", sound="yes"),
    "not_in_area": Cue(NOTABLE, "sonar", target="clue-{number}", sound="no"),
    "measured": Cue(NOTABLE, "marked", target="clue-{number}", tone="good", sound="yes"),
    "tracked": Cue(NOTABLE, "sonar", target="cell-{cell}", tone="good", sound="yes"),
    "swam": Cue(NOTABLE, "arrow", target="beast", sound="magic"),
    "docked": Cue(BIG, "anchor", "cell-{cell}", "port", tone="bad", sound="death"),
    "drained": Cue(BIG, "city", target="land-{land}", tone="good", sound="heal"),
    "scrapped": Cue(NOTABLE, "levee", target="land-{land}", tone="bad", sound="loss"),
    "hand_shown": Cue(NOTABLE, "eye", sound="card"),
    "peeked": Cue(NOTABLE, "eye", sound="card"),
    "captured": Cue(BIG, "mine", target="kaiju", tone="good"),
    "drowned": Cue(BIG, "wave", tone="bad"),
    "wiped_out": Cue(BIG, "fangs", tone="bad"),
    "out_of_time": Cue(BIG, "hourglass", tone="bad"),
}
_TURNS = ("silence", "predation", "move", "tsunami", "evolved")
_FOR_THE_KAIJU: dict[str, Any] = {"good": "bad", "bad": "good", "": ""}


def cue_of(board: Board, entry: Mapping[str, Any]) -> Cue:
    key, number, values = entry["key"], entry["number"], entry["values"]
    cue = CUES.get(key, Cue())
    if cue.target:
        facts = {**values, "number": number}
        source, target, card = (
            each.format_map(facts) for each in (cue.source, cue.target, cue.card)
        )
        cue = cue._replace(source=source, target=target, card=card)
    if "energy" in values and (change := values["energy"] - _energy_before(board, number)):
        cue = cue._replace(number=f"{change:+}".replace("-", "−"))
    if key == "evolving" and board.seat == KAIJU:
        cue = cue._replace(weight=QUIET)  # It is told which card instead.
    elif _is_part(board, key) or board.t.knows(f"deed.{key}"):
        cue = _in_deed(board, number, cue)
    if key == "silence" and any(each[0] in _TURNS for each in board.sight.events[number + 1 :]):
        cue = cue._replace(weight=ORDINARY)  # It changed little, and is no longer the latest.
    return cue._replace(tone=_FOR_THE_KAIJU[cue.tone]) if board.seat == KAIJU else cue


def _in_deed(board: Board, number: int, cue: Cue) -> Cue:
    """The line goes with the deed's last entry, since its first may precede the viewer's move."""
    deed = deed_at(board, number)
    if number != deed[-1]:
        return cue._replace(weight=QUIET)
    keys = [board.sight.events[each][0] for each in deed]
    top = max((CUES[key] for key in reversed(keys) if key in CUES), key=lambda each: each.weight)
    return cue._replace(weight=top.weight, icon=top.icon, tone=top.tone, says=told(board, deed))


def _is_part(board: Board, key: str) -> bool:
    return board.t.knows(f"part.{key}")


def deed_at(board: Board, number: int) -> list[int]:
    """The numbers of the entries that make one line with this one."""
    events = board.sight.events

    def follows(at: int) -> bool:
        return events[at][0] == "went" or _is_part(board, events[at][0])

    first = last = number
    while first and follows(first):
        first -= 1
    while last + 1 < len(events) and follows(last + 1):
        last += 1
    return [at for at in range(first, last + 1) if events[at][0] != "went"]


def told(board: Board, deed: list[int]) -> str:
    t, events = board.t, board.sight.events
    key, _, _, values = events[deed[0]]
    parts: list[str] = []
    if key in ("awakened", "evolved") and (steps := swim_of(board, values["card"])):
        parts.append(t("swum.anywhere") if steps >= HIGHEST_CELL else t("swum.steps", n=steps))
    if key in ("silence", "move"):
        parts.append(_part(board, deed[0], "charged"))
    voyage: list[int] = []
    for number in deed if _is_part(board, key) else deed[1:]:
        part, _, _, facts = events[number]
        if part != "sailed":
            parts.append(_part(board, number, part))
            continue
        if voyage and voyage[-1] == facts["start"]:
            parts.pop()
        else:
            voyage = [facts["start"]]
        voyage.append(facts["end"])
        parts.append(t("part.sailed", cells="→".join(map(str, voyage))))

    if key == "predation":
        parts.append(_part(board, deed[0], "charged"))
    if key in ("awakened", "evolved") and not parts and _did_nothing(board, deed):
        parts.append(t("screen.no_effect"))

    said = Markup(t("screen.comma")).join(parts)
    is_own = values.get("seat") == board.seat and t.knows(f"own.{key}")
    lead = f"{'own' if is_own else 'deed'}.{key}"
    if not t.knows(lead):  # An arranged position may begin in the middle of a deed.
        return said
    return t.say(lead, {"range": USUAL["move range"], **values}) + (
        t("screen.colon") + said if parts else ""
    )


def _did_nothing(board: Board, deed: list[int]) -> bool:
    """Whether play has gone on to the next draw or turn with no more said."""
    following = board.sight.events[deed[-1] + 1 : deed[-1] + 2]
    return any(key in ("turn", "drew", "revealed", "evolving", *_TURNS) for key, *_ in following)


def _part(board: Board, number: int, key: str) -> str:
    events = board.sight.events
    values = dict(events[number][3])
    if key == "charged":
        values["before"] = _energy_before(board, number)
    elif key == "flooded":
        keys = [each[0] for each in events[number + 1 :]]
        n = len(board.view["floods"]) - keys.count("flooded") + keys.count("drained")
        values |= {"n": n, "most": FLOODS}
    return board.t.say(f"part.{key}", values)


def _energy_before(board: Board, number: int) -> int:
    events = board.sight.events
    earlier = (events[at][3] for at in reversed(range(number)))
    return next((values["energy"] for values in earlier if "energy" in values), FIRST_ENERGY)
