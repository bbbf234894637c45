"""The quick bot between battles: the lab, encounters, training, loot and recovery."""

from collections import Counter
from collections.abc import Callable

from bodoge.games.too_many_bones import units
from bodoge.games.too_many_bones.cards import STATS
from bodoge.games.too_many_bones.options import CHALLENGE, DONE, REST, SCOUT, TRAVEL
from bodoge.games.too_many_bones.quick import outlook, worth
from bodoge.games.too_many_bones.rules import loot
from bodoge.games.too_many_bones.rules.setup import MODES
from bodoge.games.too_many_bones.splice import DIE_SLOTS, LENGTHS, NEIGHBOURS, queue_recipe
from bodoge.games.too_many_bones.state import Game, Gearloc, Item
from bodoge.games.too_many_bones.tags import Tag
from bodoge.games.too_many_bones.vocabulary import VOCABULARY
from bodoge.kit import NO, PASS, YES, Decision, Effect, Option

# How much the tyrant gains from each lab die.
HARM = {"skill": 5, "tyrant-die": 4, "attack": 3.5, "defence": 3, "hp": 2.5, "extra": 2}
HARM |= {"form": 1.5, "target": 1.2, "initiative": 1}


def lab_die(table: Game, decision: Decision) -> Option:
    """The worst die is picked first, while the emptiest slot is free."""
    return max(decision.options, key=lambda option: HARM[option.arg])


def lab_slot(table: Game, decision: Decision) -> Option:
    """The slot beside the fewest and smallest baddies, judging by today's baddie points."""
    queue = [*queue_recipe(table.state.day * table.players)[:4], 0, 0, 0, 0]

    def beside(option: Option) -> float:
        slots = NEIGHBOURS[DIE_SLOTS.index(option.arg)]
        return sum(queue[slot] for slot in slots)

    return min(decision.options, key=beside)


def path(table: Game, decision: Decision) -> Option:
    """A party that is fit tries at once, since a loss may leave time for another try."""
    fit = outlook.fitness(table) > 0.75
    return CHALLENGE if fit or decision.values["n"] == 0 else TRAVEL


def _value(table: Game, effect: Effect) -> float:
    """Its worth, with that of the persistent effects that it leaves."""
    kept = [phrase["card"] for phrase in effect.phrases() if phrase.has(Tag.KEEPS)]
    lasting = sum(worth.of_effect(table.content.persistents[card].effect).total for card in kept)
    return worth.of_effect(effect).total + lasting


def choice(table: Game, decision: Decision) -> Option:
    state, content = table.state, table.content
    spare_days = state.last_day - state.day - (LENGTHS[state.last_day].progress - state.progress)
    risk = (1 - outlook.chance_in_battle(table)) * (14 if spare_days > 0 else 30)

    def value(option: Option) -> float:
        row = content.choices[option.arg]
        return _value(table, row.effect) + _value(table, row.reward) - row.battle * (risk + 2)

    return max(decision.options, key=value)


def train(table: Game, decision: Decision) -> Option:
    """The next step of the gearloc's build; beyond it, whatever seems best."""
    gearloc = table.state.party[decision.seat]
    offered = {option.arg: option for option in decision.options}
    wanted: Counter[str] = Counter(hp=MODES[table.state.mode][0])
    for step in table.content.heroes[gearloc.id].build:
        wanted[step] += 1
        if step in offered and gearloc.trained.get(step, 0) < wanted[step]:
            return offered[step]

    def value(option: Option) -> float:
        if option.arg not in STATS:
            return worth.of_die(table.content.skills[option.arg]).total
        return 2.5 - 0.3 * gearloc.trained[option.arg]

    return max(decision.options, key=value)


def _healing(table: Game, gearloc: Gearloc, decision: Decision, least: float) -> Option | None:
    """Loot to use outside battle: any that heals without much waste, or gives a consumable."""
    wounds = units.stat(table, gearloc, "hp") - gearloc.hp
    for option in decision.options:
        if option.kind == "use" and option.arg in table.content.loot:
            value = worth.of_effect(table.content.loot[option.arg].effect)
            if value.other > 2 or 0 < least * value.mending <= wounds:
                return option
    return None


def prepare(table: Game, decision: Decision) -> Option:
    return _healing(table, table.state.party[decision.seat], decision, 0.9) or DONE


def recover(table: Game, decision: Decision) -> Option:
    options = decision.options
    if REST in options:
        return REST
    locks = [option for option in options if option.kind == "pick-lock"]
    if locks:
        party = table.state.party
        return min(locks, key=lambda o: sum(party[o.args[0]].loot[o.args[1]].locks))
    return SCOUT if SCOUT in options else DONE


def _item_value(table: Game, item: Item) -> float:
    if item.locks:
        return 5.0 - len(item.locks)
    return worth.of_loot(table.content.loot[item.card.face], item.used) / loot.weight(table, item)


def least_loot(table: Game, decision: Decision) -> Option:
    gearloc = table.state.party[decision.seat]
    items = loot.handles(gearloc)
    worst = min(items, key=lambda option: _item_value(table, items[option]))
    return _healing(table, gearloc, decision, 0.6) or worst


def keep(table: Game, decision: Decision) -> Option:
    rows = table.content.loot
    return max(decision.options, key=lambda o: 0 if o is PASS else worth.of_loot(rows[o.arg]))


def lightest_pack(table: Game, decision: Decision) -> Option:
    return min(decision.options, key=lambda o: loot.load(table, table.state.party[o.arg]))


def scouted(table: Game, decision: Decision) -> Option:
    """A chip that is strong for its points goes to the bottom."""
    chip = table.content.chips[decision.values["card"]]
    usual = {1: 3.8, 5: 18.0}.get(chip.points, 52.0)
    return NO if worth.danger(chip) * (chip.hp + chip.defence) > usual else YES


def lock(table: Game, decision: Decision) -> Option:
    """Opens with the fewest dice; failing that, turns the biggest die to the lock's kind."""
    attempt = table.state.attempt
    assert attempt is not None
    ranks = ("open", "convert", "save", "reroll", "retry", "use", "done")
    letter = decision.values["kind"][0]

    def rank(option: Option) -> tuple[int, int]:
        detail = 0
        if option.kind in ("convert", "save"):
            detail = -int(attempt.dice[option.arg - 1][0])
        elif option.kind == "reroll":
            detail = attempt.dice[option.arg - 1].endswith(letter)
        return ranks.index(option.kind), detail

    return min(decision.options, key=rank)


def _for_tyrant(best: Callable[..., Option]) -> Callable[[Game, Decision], Option]:
    """Answers the splice with the `min` or `max` of what the tyrant could hold."""

    def answer(table: Game, decision: Decision) -> Option:
        def value(option: Option) -> float:
            if option.kind == "chip":
                return sum(map(worth.of_skill, table.content.chips[option.arg].skills))
            return sum(abs(worth.of_effect(f).total) for f in table.content.types[option.arg].faces)

        return best(decision.options, key=value)

    return answer


def may(table: Game, decision: Decision) -> Option:
    is_good = worth.of_effect(VOCABULARY.step(decision.values["step"])).total >= 0
    return decision.options[0 if is_good else -1]


def either(table: Game, decision: Decision) -> Option:
    steps = [VOCABULARY.step(branch) for branch in decision.values["branches"]]
    return max(decision.options, key=lambda option: worth.of_effect(steps[option.arg]).total)


ANSWERS: dict[str, Callable[[Game, Decision], Option]] = {
    "lab-die": lab_die,
    "lab-slot": lab_slot,
    "path": path,
    "choice": choice,
    "train": train,
    "prepare": prepare,
    "recover": recover,
    "excess": least_loot,
    "discard": least_loot,
    "search": least_loot,
    "keep": keep,
    "share": lightest_pack,
    "share-trove": lightest_pack,
    "scout": lambda table, decision: decision.options[min(1, len(decision.options) - 1)],
    "scouted": scouted,
    "lock": lock,
    "gain-die": _for_tyrant(min),
    "gain-skill": _for_tyrant(min),
    "drop-die": _for_tyrant(max),
    "drop-skill": _for_tyrant(max),
    "lose-die": _for_tyrant(max),
    "lose-skill": _for_tyrant(max),
    "may": may,
    "either": either,
}
