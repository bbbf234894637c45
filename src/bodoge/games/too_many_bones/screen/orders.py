"""Answers that a player can leave to the table, and the dice that are picked for them at first."""

from typing import NamedTuple

from bodoge.games.too_many_bones.quick import worth
from bodoge.games.too_many_bones.quick.travelling import HARM
from bodoge.games.too_many_bones.screen.forecast import loneliest
from bodoge.games.too_many_bones.screen.stage import Stage, View
from bodoge.games.too_many_bones.splice import DIE_SLOTS, NEIGHBOURS, queue_recipe
from bodoge.games.too_many_bones.state import ATTACK, BASIC_DICE, DEFENCE
from bodoge.games.too_many_bones.units import SLOTS
from bodoge.kit import BY_HAND, Board, Option, Order

WORTH_A_DEX = 0.3
WORTH_KEEPING = 1.4  # A skill die that is better than this is not spent as bones.


class Ready(NamedTuple):
    """A die that could be rolled this turn."""

    die: str
    option: str
    in_tray: bool = False
    suggested: bool = False


def ready_dice(stage: Stage) -> list[Ready]:
    """TMB-94: Atk, Def and skill dice, with the best that the Dex left will buy."""
    board, turn = stage.board, stage.turn
    me, tray, dex = stage.view["party"][turn["seat"]], turn["tray"], turn["dex_left"]
    held = sum(die["die"] == DEFENCE for die in me["active"])
    most = {ATTACK: me[ATTACK], DEFENCE: me[DEFENCE] - held}
    most |= {die: 1 for die in me["skills"] if die not in me["spent"]}
    dice = []
    for die, count in most.items():
        option, picked = f"{'die' if die in BASIC_DICE else 'skill'}:{die}", tray.count(die)
        more = min(count - picked, max(dex, not picked))
        dice += [Ready(die, option, in_tray=True)] * picked + [Ready(die, option)] * more
    if not board.is_live:
        return dice
    has_target = bool(board.options("baddie")) or turn["target"] in stage.units
    room, counters = SLOTS - len(me["active"]), me["counters"]
    values = [_value(stage, me, each.die, has_target) for each in dice]
    for place in sorted(range(len(dice)), key=lambda place: -values[place]):
        die, option, in_tray, _ = dice[place]
        cost = 0 if die in BASIC_DICE else worth.of_die(stage.content.skills[die]).counters
        fits = cost <= counters and (die != DEFENCE or room > 0)
        is_wanted = dex and fits and values[place] > WORTH_A_DEX and board.offered(option)
        if in_tray or is_wanted:
            dice[place] = Ready(die, option, in_tray, not in_tray)
            dex, room, counters = dex - (not in_tray), room - (die == DEFENCE), counters - cost
    return dice


def _value(stage: Stage, me: View, die: str, has_target: bool) -> float:
    if die in BASIC_DICE:
        return 1.15 if die == ATTACK else 0.9
    skill = stage.content.skills[die]
    value = worth.of_die(skill)
    if skill.kind == "consumable" or (value.aimed > value.other and not has_target):
        return 0.0
    mending = min(value.mending, 0.9 * (me["max_hp"] - me["hp"]))
    return float(value.aimed * has_target + mending + value.other)


def is_worth_using(board: Board, die: View) -> bool:
    """Not a face that does more harm than good, nor bones that would exhaust a good die."""
    if die["die"] in BASIC_DICE:
        return True
    face, skill = board.content.faces[die["die"]][die["face"] - 1], board.row(die["die"])
    if face.bones:
        return worth.of_die(skill).total < WORTH_KEEPING
    return worth.of_effect(face.effect).total >= 0


def next_die(board: Board) -> Option | str | None:
    """Basic dice first, so that no skill die is spent on a target that falls anyway."""
    if board.offered("all"):
        return "all"
    rolled = board.view["battle"]["turn"]["rolled"]
    usable = [
        each for each in board.options("rolled") if is_worth_using(board, rolled[each.arg - 1])
    ]
    return min(usable, key=lambda each: rolled[each.arg - 1]["die"] not in BASIC_DICE, default=None)


def _end_when_idle(board: Board) -> str | None:
    """Clearing a slot is worth a thought only while a rolled die may be waiting for one."""
    idle = {"end"} if board.view["battle"]["turn"]["rolled"] else {"end", "active", "locked"}
    kinds = (option.kind for option in board.options() if option != BY_HAND)
    return "end" if idle.issuperset(kinds) else None


def _route(board: Board) -> str:
    return f"cell:{loneliest(Stage(board), [option.arg for option in board.options()])}"


def _block(board: Board) -> Option:
    """Locked dice last, and before them skill dice, which may do more than block."""
    me = Stage(board).gearloc

    def dearness(option: Option) -> tuple[bool, bool, int]:
        die = me[option.kind][option.arg - 1]
        return option.kind == "locked", die["die"] != DEFENCE, die["points"]

    return min(board.options(), key=dearness)


def _victim(board: Board) -> Option:
    """They have the same HP, so it goes for whoever can block the most."""

    def guard(option: Option) -> int:
        me = board.view["party"][option.arg]
        return int(me["buff_hp"] + sum(die["points"] for die in me["active"] + me["locked"]))

    return max(board.options(), key=guard)


def expected_in_lab(board: Board) -> list[int]:
    """The points of the baddie that each lab slot is likely to get today, or 0."""
    return [*queue_recipe(board.view["day"] * board.players), 0, 0, 0, 0][: len(DIE_SLOTS)]


def worst_lab_die(board: Board) -> str:
    rolled: list[str] = board.view["lab"]["rolled"]
    return max(rolled, key=HARM.__getitem__)


def _draft(board: Board) -> Option | str:
    """The worst die goes beside the fewest and smallest baddies."""
    if board.prompt == "lab-die":
        return f"lab-die:{worst_lab_die(board)}"
    points = expected_in_lab(board)
    return min(
        board.options(),
        key=lambda slot: sum(points[each] for each in NEIGHBOURS[DIE_SLOTS.index(slot.arg)]),
    )


ORDERS = (
    Order("use-all", ("resolve",), next_die),
    Order("draft", ("lab-die", "lab-slot"), _draft),
    Order("end-turn", ("act", "resolve"), _end_when_idle, standing=True),
    Order("route", ("route",), _route, standing=True),
    Order("victim", ("victim",), _victim, standing=True),
    Order("block", ("block",), _block, standing=True),
    Order("go-first", ("tie",), lambda board: board.options("gearloc")[0], standing=True),
    Order("keep-locked", ("keep-locked",), lambda board: "done", standing=True),
    Order("always-draft", ("lab-die", "lab-slot"), _draft, standing=False),
)
