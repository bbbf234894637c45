"""What will happen on the mat if nothing changes: the baddies' next moves, and a roll's damage."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import atan2, degrees, dist
from typing import NamedTuple

from bodoge.games.too_many_bones.kits import is_counted
from bodoge.games.too_many_bones.mat import ADJACENT, distances, stops
from bodoge.games.too_many_bones.screen.stage import Stage, View
from bodoge.games.too_many_bones.state import ATTACK, BASIC_DICE
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import Pay, Phrase, Step, steps_of

Point = tuple[float, float]


class Intent(NamedTuple):
    """`deed` is shoots, stays, steps, walks (without arriving), waits or stunned."""

    baddie: View
    deed: str
    stop: int
    targets: Sequence[View] = ()
    is_tied: bool = False  # The party will choose among `targets`.


class Arrow(NamedTuple):
    """In a drawing of the mat 400 units square."""

    deed: str
    path: str
    head: str
    stop: Point | None


class Health(NamedTuple):
    hp: int
    buff: int


def intents(stage: Stage) -> list[Intent]:
    """TMB-106 to TMB-108, in turn order: each baddie finds those before it moved."""
    battle = stage.battle
    meter = battle["meter"]
    now = meter.index(battle["acting"]) if battle["acting"] in meter else 0
    cells = {unit["key"]: cell for cell, unit in stage.at.items()}
    foreseen = []
    for key in meter[now:] + meter[:now]:
        if "lane" in stage.units[key]:
            others = [cell for other, cell in cells.items() if other != key]
            taken = sum(1 << cell for cell in {*others, *battle["closed"]})
            foreseen.append(_intent(stage, stage.units[key], taken))
            cells[key] = foreseen[-1].stop
    return foreseen


def _intent(stage: Stage, baddie: View, taken: int) -> Intent:
    cell, melee = baddie["cell"], baddie["form"] == "melee"
    if "stun" in baddie["effects"]:
        return Intent(baddie, "stunned", cell)
    party = [me for me in stage.view["party"] if me["cell"] and not _is_barred(stage, baddie, me)]
    wanted = 2 if baddie["target"].startswith("two") else 1

    def in_range(start: int) -> list[View]:
        beside = ADJACENT[start]
        return _taunting(
            baddie,
            [
                me
                for me in party
                if me["cell"] in beside or not (melee or "shrouded" in stage.traits(me))
            ],
        )

    if targets := _foremost(baddie, in_range(cell), wanted):
        return Intent(baddie, "stays" if melee else "shoots", cell, targets, len(targets) > wanted)
    chip = stage.content.chips.get(baddie["id"])
    diagonal = chip is not None and chip.diagonal
    steps = (
        distances(cell, taken, diagonal) if melee and "cannot move" not in _ruled(baddie) else {}
    )
    away = {
        me["key"]: min(sides)
        for me in party
        if (sides := [steps[side] for side in ADJACENT[me["cell"]] if side in steps])
    }
    sought = _taunting(baddie, [stage.units[key] for key in away])
    away = {me["key"]: away[me["key"]] for me in sought}
    if not away:
        return Intent(baddie, "waits", cell)
    least = min(away.values())
    targets = _foremost(baddie, [me for me in party if away.get(me["key"]) == least], 1)
    quarry, is_tied = targets[0], len(targets) > 1
    stop = loneliest(stage, stops(cell, quarry["cell"], least, taken, diagonal))
    if quarry["cell"] not in ADJACENT[stop]:
        return Intent(baddie, "walks", stop, targets, is_tied)
    if wanted > 1 and not is_tied:
        targets += _foremost(baddie, [me for me in in_range(stop) if me is not quarry], 1)
    return Intent(baddie, "steps", stop, targets, is_tied or len(targets) > wanted)


def _ruled(unit: View) -> Mapping[str, int]:
    """Its traits, if it is under a card's rule."""
    return unit["rules"]["traits"] if "rules" in unit else {}


def _taunting(baddie: View, among: list[View]) -> list[View]:
    traits = _ruled(baddie)
    return [me for me in among if "taunt" in _ruled(me) or f"goaded {me['key']}" in traits] or among


def _foremost(baddie: View, among: list[View], wanted: int) -> list[View]:
    """The weakest or strongest, with any who tie for the last place."""
    sign = 1 if baddie["target"].endswith("weakest") else -1
    ranked = sorted(among, key=lambda me: sign * me["hp"])
    return [me for me in ranked if sign * me["hp"] <= sign * ranked[:wanted][-1]["hp"]]


def _is_barred(stage: Stage, baddie: View, gearloc: View) -> bool:
    """TMB-126."""
    if "cannot be targeted" in _ruled(gearloc):
        return True
    if "terrify" in baddie["effects"]:
        for key, told in stage.lately("battle"):
            if key == "afflicted" and (told.get("at"), told["effect"]) == (
                baddie["key"],
                "terrify",
            ):
                return told["by"] == gearloc["key"] or "untargetable" in gearloc["effects"]
    return "untargetable" in gearloc["effects"]


def loneliest(stage: Stage, cells: Sequence[int]) -> int:
    """Of a baddie's equal routes, the one that ends beside the fewest gearlocs."""
    party = [me["cell"] for me in stage.view["party"]]
    return min(sorted(cells), key=lambda cell: sum(side in party for side in ADJACENT[cell]))


def arrows(foreseen: Sequence[Intent]) -> Iterator[Arrow]:
    for intent in foreseen:
        start, stop = _centre(intent.baddie["cell"]), _centre(intent.stop)
        if intent.deed == "walks":
            yield _arrow(intent.deed, [start, stop], 0)
            continue
        for target in intent.targets:
            turns = [stop] if stop != start else []
            yield _arrow(intent.deed, [start, *turns, _centre(target["cell"])], 34)


def _centre(cell: int) -> Point:
    return 100 * (cell // 10) - 50, 100 * (cell % 10) - 55


def _arrow(deed: str, points: list[Point], short: int) -> Arrow:
    def along(start: Point, end: Point, far: float) -> Point:
        share = far / dist(start, end)
        return round(start[0] + share * (end[0] - start[0])), round(
            start[1] + share * (end[1] - start[1])
        )

    (x0, y0), (x1, y1) = points[-2:]
    tip = along(points[-1], points[-2], short)
    line = [along(points[0], points[1], 32), *points[1:-1], along(tip, points[-2], 12)]
    head = f"translate({tip[0]} {tip[1]}) rotate({degrees(atan2(y1 - y0, x1 - x0)):.0f})"
    path = "M" + "L".join(f"{x} {y}" for x, y in line)
    return Arrow(deed, path, head, points[1] if len(points) > 2 else None)


def hp_after(stage: Stage, baddie: View, damage: int, true: int = 0) -> Health:
    """TMB-125: Thick Skin, Def, buff HP, then Hardy, counting what it has taken this turn."""
    traits, me = stage.traits(baddie), stage.view["party"][stage.turn["seat"]]
    if not {"proof", f"proof {me['key']}"}.isdisjoint(traits):
        return Health(baddie["hp"], baddie["buff_hp"])
    taken = [
        (key, told)
        for key, told in stage.lately("turn")
        if key.endswith("damage") and told.get("at") == baddie["key"]
    ]
    skin = traits.get("thick skin", 0) - sum(told["n"] for key, told in taken if key == "damage")
    guard = max(0, skin) + sum(die["points"] for die in baddie["active"])
    unblocked = max(0, damage - guard)
    buffed = min(unblocked, baddie["buff_hp"])
    lost = unblocked - buffed + true
    if "hardy" in traits:
        lost = min(lost, not any(told["lost"] for _, told in taken))
    return Health(max(0, baddie["hp"] - lost), baddie["buff_hp"] - buffed)


def hp_after_roll(stage: Stage) -> Health | None:
    """The target's HP once the rolled dice are used, if they deal it any plain damage."""
    turn = stage.turn
    if not turn or turn["target"] not in stage.units:
        return None
    target = stage.units[turn["target"]]
    attack = sum(die["face"] for die in turn["rolled"] if die["die"] == ATTACK)
    dealt = _struck(stage, target, attack)
    for verb, is_foreseen in _harms(stage):
        dealt[verb.fact("true", False)] += verb["n"] if is_foreseen else 0
    return hp_after(stage, target, dealt[False], dealt[True]) if dealt.total() else None


def may_do_more(stage: Stage) -> bool:
    """Whether a rolled skill die has damage that `hp_after_roll` cannot count."""
    return not all(is_foreseen for _, is_foreseen in _harms(stage))


def _harms(stage: Stage) -> Iterator[tuple[Phrase, bool]]:
    """The damage on the skill dice that can be paid for, and whether the target is sure of it."""
    turn = stage.turn
    me, target = stage.view["party"][turn["seat"]], stage.units[turn["target"]]
    is_near = target["cell"] in ADJACENT[me["cell"]]
    counters = me["counters"]
    for die in (die for die in turn["rolled"] if die["die"] not in BASIC_DICE):
        effect = stage.content.faces[die["die"]][die["face"] - 1].effect
        cost = sum(verb["n"] for verb in effect.phrases() if verb.has(Tag.SPENDS))
        if cost > counters:
            continue
        counters -= cost
        certain = [verb for each in effect.on("") for verb in _certain(each.body)]
        for verb in (verb for each in effect.on("") for verb in each.body.verbs()):
            if verb.has(Tag.HARMS):
                who = verb["who"]
                is_swept = who.has(Tag.ALL_FOES) or (is_near and who.has(Tag.NEAR_FOES))
                reaches = is_swept or verb.mentions(Tag.AIMS)
                yield verb, reaches and verb in certain and not is_counted(verb)


def _struck(stage: Stage, baddie: View, total: int) -> Counter[bool]:
    """Atk dice's damage under the rules in force, by whether it is true damage."""
    mine, theirs = _ruled(stage.view["party"][stage.turn["seat"]]), _ruled(baddie)
    more, before = mine.get("damage", 0) + theirs.get("exposed", 0), stage.turn.get("hits", 0)
    then, now = (n and max(0, n + more) for n in (before, before + total))
    return Counter({"piercing" in mine: 0 if "dodges" in theirs else now - then})


def _certain(body: Step) -> Iterator[Phrase]:
    for step in steps_of(body):
        if isinstance(step, Pay):
            yield from _certain(step.body)
        elif isinstance(step, Phrase):
            yield step


def chance_to_defeat(stage: Stage, baddie: View, dice: int) -> float:
    """With so many Atk dice, and nothing else."""
    faces = stage.content.dice[ATTACK]
    totals = Counter({0: 1})
    for _ in range(dice):
        before, totals = totals, Counter()
        for total, ways in before.items():
            for face in faces:
                totals[total + face] += ways
    blows = [(_struck(stage, baddie, total), ways) for total, ways in totals.items()]
    enough = sum(ways for n, ways in blows if not hp_after(stage, baddie, n[False], n[True]).hp)
    return enough / totals.total()
