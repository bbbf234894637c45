"""How each event is told: an action or an enemy's turn comes down to who did what to whom."""

from contextlib import suppress
from itertools import takewhile
from typing import Any

from bodoge.games.warhammer_quest.screen.causes import (
    Entry,
    acts_in_a_later_round,
    after_roll,
    before_wounds,
    cause_of,
    event_at,
    hurt_by,
    is_armour,
    is_by_ability,
    is_dying_deed,
    striker,
    why_so_many,
)
from bodoge.kit import BIG, NOTABLE, ORDINARY, QUIET, Board, Cue, Either, May

_CUES = {
    key: cue
    for keys, cue in {
        "joined": Cue(ORDINARY, "users", sound="card"),
        "leader": Cue(QUIET, "crown"),
        "acted": Cue(QUIET, "play", sound="card"),
        "idle no_target": Cue(ORDINARY, "hourglass"),
        "targeted": Cue(QUIET, "marked"),
        "aided spent": Cue(QUIET, "chalice"),
        "rolled": Cue(ORDINARY, "die", result=True),
        "rerolled": Cue(QUIET, "die"),
        "sparked": Cue(QUIET, "spark", sound="magic"),
        "clawed activated": Cue(QUIET, "claw"),
        "demon": Cue(QUIET, "demon", sound="alarm"),
        "bled": Cue(QUIET, "bleeding"),
        "wounded wounded_by": Cue(NOTABLE, "claw", tone="bad", sound="hit"),
        "prevented resisted": Cue(ORDINARY, "shield", sound="block"),
        "healed": Cue(ORDINARY, "heart", tone="good", sound="heal"),
        "hero_defeated": Cue(BIG, "skull", tone="bad", sound="death"),
        "condition": Cue(NOTABLE, "bleeding", tone="bad", sound="magic"),
        "condition_ended": Cue(ORDINARY, "heart", tone="good"),
        "tokens": Cue(ORDINARY, "chalice", tone="good", sound="gain"),
        "token_lost action_exhausted": Cue(ORDINARY, "cross", tone="bad"),
        "prepared action_readied": Cue(QUIET, "prepare"),
        "enemy_wounded": Cue(NOTABLE, "axe", tone="good", sound="hit"),
        "enemy_defeated": Cue(NOTABLE, "skull", tone="good", sound="death"),
        "enemy_healed enemy_readied changed": Cue(ORDINARY, "fangs"),
        "enemy_exhausted": Cue(ORDINARY, "hourglass", tone="good"),
        "spawned spawned_in_shadows": Cue(ORDINARY, "fangs", tone="bad", sound="card"),
        "engaged": Cue(ORDINARY, "fangs", sound="step"),
        "lurking retreated": Cue(ORDINARY, "moon", sound="step"),
        "revealed inspected": Cue(QUIET, "eye"),
        "fled": Cue(BIG, "moon", sound="alarm"),
        "enraged": Cue(BIG, "burning", tone="bad", sound="alarm"),
        "stalked twist": Cue(NOTABLE, "rune", target="quest"),
        "new_enemies": Cue(NOTABLE, "fangs", tone="bad"),
        "progress": Cue(NOTABLE, "torch", target="location", tone="good", sound="step"),
        "progress_lost": Cue(NOTABLE, "torch", target="location", tone="bad", sound="loss"),
        "explored": Cue(BIG, "torch", tone="good", sound="yes"),
        "arrived": Cue(BIG, "door", target="location", sound="step", divides=True),
        "stayed": Cue(NOTABLE, "door"),
        "location travelled": Cue(QUIET, "door"),
        "peril": Cue(QUIET, "hourglass", target="quest"),
        "peril_struck": Cue(NOTABLE, "hourglass", target="quest", tone="bad", sound="alarm"),
        "counter": Cue(NOTABLE, "flag", target="quest", tone="good", sound="yes"),
        "drew": Cue(ORDINARY, "cards", sound="card"),
        "used depleted": Cue(ORDINARY, "potion", sound="card"),
        "reshuffled card_discarded gear_discarded": Cue(QUIET, "cards"),
        "claimed market": Cue(QUIET, "loot"),
        "fortune": Cue(BIG, "destiny", tone="good", sound="magic"),
        "equipped traded": Cue(NOTABLE, "loot", tone="good", sound="gain"),
        "trained smith": Cue(NOTABLE, "hammer", tone="good", sound="gain"),
        "tested cancelled": Cue(NOTABLE, "die", sound="dice"),
        "extra_action restored": Cue(NOTABLE, "prepare", tone="good", sound="gain"),
        "action_lost held_back": Cue(NOTABLE, "hourglass"),
        "buried": Cue(ORDINARY, "cards", sound="card"),
        "granted afflicted relieved tallied": Cue(ORDINARY, "weird", sound="magic"),
        "by_hand unenforced": Cue(NOTABLE, "scroll"),
        "pooled": Cue(ORDINARY, "cards"),
        "won": Cue(BIG, "crown", tone="good"),
        "lost": Cue(BIG, "skull", tone="bad"),
    }.items()
    for key in keys.split()
}
_SIGNS = {"wounded": "−", "wounded_by": "−", "enemy_wounded": "−", "progress_lost": "−"}
_SIGNS |= {"healed": "+", "progress": "+"}  # Over a hero, a number means health.
CONDITION_ICONS = {"inspired": "sun", "bleeding": "bleeding", "fevered": "poison"}
_OUTDATED_BY = {
    "progress": ("explored", "arrived"),
    "progress_lost": ("explored", "arrived"),
    "explored": ("progress_lost", "arrived"),
    "arrived": ("acted",),  # The board names the place, but not what has been done there.
}
SPAWNS = {"spawned", "spawned_in_shadows", "lurking"}
_OF_A_BLOW = ("enemy_wounded", "enemy_defeated", "revealed")


def _enemy_key(values: Entry) -> str:
    return f"enemy-{values.get('slot')}-{values['card']}"


def is_nemesis(board: Board, card: str) -> bool:
    return card in board.content.enemies and board.row(card).rank == "nemesis"


def cue_of(board: Board, entry: Entry) -> Cue:
    key, values, number = entry["key"], entry["values"], entry["number"]
    cue = _CUES.get(key, Cue())
    if key == "acted":
        cue = cue._replace(divides=acts_in_a_later_round(board, entry))
    if key == "acted" and is_forced(board, values) and not _is_rolled(board, number):
        return cue._replace(weight=NOTABLE, says=board.t("told.forced", **values))
    if key == "location" and is_anothers_choice(board, values):
        return cue._replace(weight=ORDINARY, says=board.t("told.chooses", **values))
    if cue.weight == QUIET and key != "clawed":
        return cue
    if "hero" in values:
        cue = cue._replace(target=f"hero-{values['hero']}")
    if key in _SIGNS:
        cue = cue._replace(number=f"{_SIGNS[key]}{values.get('n', '')}")
    is_spent = key == "condition_ended" and values["condition"] == "inspired"
    if is_spent or (key != "prevented" and is_armour(board, number)):
        return cue._replace(weight=QUIET)
    if key in ("drew", "equipped"):
        return cue._replace(source="location", card=values["card"])
    if key.startswith("spawned") and is_nemesis(board, values["card"]):
        return cue._replace(weight=BIG, sound="alarm")
    with suppress(LookupError):  # An entry stored without a value that the fuller telling needs.
        cue = _in_context(board, cue, key, values, number)
    if is_dying_deed(board, entry):
        said = cue.says or board.t.line(entry, "brief")
        cue = cue._replace(says=board.t("told.dying") + said)
    return cue._replace(weight=ORDINARY) if _gives_way(board, entry) else cue


def is_forced(board: Board, acted: Entry) -> bool:
    """Whether it was the viewer's last ready action, which a standing order takes unasked."""
    return acted.get("ready") == 1 and acted["seat"] == board.seat


def _own_heroes(board: Board) -> list[str]:
    return [hero["card"] for hero in board.view["heroes"] if hero["seat"] == board.seat]


def is_anothers_choice(board: Board, location: Entry) -> bool:
    """Whether the location's text puts a choice to a leader who is not the viewer's."""
    texts = board.content.location_texts[location["card"]]
    is_choice = any(isinstance(text.body, Either | May) for text in texts)
    return is_choice and "hero" in location and location["hero"] not in _own_heroes(board)


def _is_rolled(board: Board, number: int) -> bool:
    return any(entry["key"] == "rolled" for entry in after_roll(board, number))


def _gives_way(board: Board, entry: Entry) -> bool:
    """Lesser news, which would crowd the rest out of a recap of three lines."""
    key, values = entry["key"], entry["values"]
    if key in ("wounded", "wounded_by"):
        own = _own_heroes(board)
        return values["n"] == 1 and bool(own) and values["hero"] not in own
    return key in _OUTDATED_BY and any(
        event[0] in _OUTDATED_BY[key] for event in board.sight.events[entry["number"] + 1 :]
    )


def _slaying(board: Board, cue: Cue, values: Entry, number: int) -> Cue:
    """All that one blow slays share the line of the last."""

    def is_of_it(entry: Entry) -> bool:
        return entry["key"] in _OF_A_BLOW and striker(board, entry["number"]) in ("", values["by"])

    def slain(step: int) -> list[str]:
        blow = takewhile(is_of_it, board.walk(number, step))
        cards = (each["values"]["card"] for each in blow if each["key"] == "enemy_defeated")
        return [card for card in cards if not is_nemesis(board, card)]

    if is_nemesis(board, values["card"]):
        return cue._replace(weight=BIG)
    if slain(1):
        return cue._replace(weight=QUIET)
    cards = [*reversed(slain(-1)), values["card"]]
    return cue._replace(says=board.t("told.enemy_defeated", by=values["by"], card=cards))


def _in_context(board: Board, cue: Cue, key: str, values: Entry, number: int) -> Cue:
    def says(form: str, **more: Any) -> str:
        return board.t(f"told.{form}", **values, **more)

    if key in ("enemy_wounded", "enemy_defeated"):
        values = {**values, "by": striker(board, number) or values["by"]}
        cue = cue._replace(target=_enemy_key(values), says=says(key))
        if key == "enemy_defeated":
            return _slaying(board, cue, values, number)
        is_fatal = event_at(board, number + 1)[0] == "enemy_defeated"
        source = f"hero-{values['by']}" * (values["by"] in board.content.heroes)
        return cue._replace(source=source, weight=QUIET if is_fatal else NOTABLE)
    if key == "enraged":
        return cue._replace(target=_enemy_key(values))
    if key == "clawed" and values["shields"] >= values["damage"]:
        return Cue(ORDINARY, "shield", tone="good", sound="block", says=says("blocked"))
    if key == "wounded":
        before, claws = before_wounds(board, number)
        if before == "clawed":
            form = "many_clawed" if len(claws["enemies"]) > 1 else "clawed"
            told = says(form, cards=claws["enemies"], why=why_so_many(board, number))
            return cue._replace(source="tray", says=told)
        return cue._replace(icon="bleeding", says=says("bled")) if before == "bled" else cue
    is_ours = key == "prevented" and values["card"] not in board.content.enemies
    if is_ours and (attacker := hurt_by(board, number)):
        return cue._replace(weight=NOTABLE, tone="good", says=says(key, cause=attacker))
    quest = board.row(board.view["quest"])
    if key == "peril_struck":
        return cue._replace(says=says(key, effect=board.words(quest.peril(values["space"] - 1))))
    if key == "counter" and quest.counter:
        return cue._replace(says=board.t("screen.counted", what=quest.counter, n=values["n"]))
    cause, by = cause_of(board, number)
    if key == "wounded_by":
        if why := why_so_many(board, number):
            cue = cue._replace(says=says(key, why=why))
        if cause == "activated" and by["card"] == values["cause"]:
            return cue._replace(source=_enemy_key(by))
        if cause in ("demon", "peril_struck") and values["cause"] == quest.id:
            source, icon = ("tray", "demon") if cause == "demon" else ("quest", "hourglass")
            return cue._replace(source=source, icon=icon, says=says(f"wounded_by_{cause}"))
    if key == "engaged" and cause == "location":
        return cue._replace(says=says(key, place=by["card"]))
    if key == "engaged" and cause == "acted" and by["hero"] == values["hero"]:
        return cue._replace(says=says("drawn_in"))
    if key == "retreated" and cause == "acted":
        return cue._replace(says=says(key, hero=by["hero"]))
    if key == "engaged" and cause == "activated" and values.items() <= by.items():
        return cue._replace(says=says("activator"))
    if key == "no_target" and cause == "acted":
        return cue._replace(says=says(key, card=by["card"]))
    text = values.get("cause", "")  # The card whose text did it.
    if key in SPAWNS and (bringer := by["card"] if cause == "drew" else text) not in ("", quest.id):
        line = board.t(f"brief.{key}", **values)
        return cue._replace(says=board.t("told.brought", card=bringer) + line)
    if key == "condition":
        cue = cue._replace(icon=CONDITION_ICONS[values["condition"]])
        if values["condition"] == "inspired":
            cue = cue._replace(weight=ORDINARY, tone="good")
        if cause == "demon" and (text in ("", quest.id) or is_nemesis(board, text)):
            return cue._replace(says=says("condition_by_demon"))
        if cause in ("activated", "drew", "location", "travelled", "arrived"):
            text = text or by.get("card", "")
        return cue._replace(says=says(key, card=text)) if text else cue
    if key == "progress" and text:
        is_own = text in board.content.heroes
        return cue._replace(says=says("by_ability", hero=text) if is_own else says(key, card=text))
    if key in ("progress", "progress_lost") and "card" in by:
        if key == "progress" and is_by_ability(board, number):
            return cue._replace(says=says("by_ability", hero=by["hero"]))
        if cause == "acted" and key == "progress":
            return cue._replace(source=f"hero-{by['hero']}", says=says("explores", hero=by["hero"]))
        return cue._replace(says=says(key, card=by["card"]))
    if key in ("healed", "tokens") and cause == "acted" and by["hero"] != values["hero"]:
        source = f"hero-{by['hero']}"
        giver = by["hero"] if text in ("", by["card"]) else text
        return cue._replace(weight=NOTABLE, source=source, says=says(key, by=giver))
    if key == "healed" and cause == "acted":
        cue = cue._replace(weight=NOTABLE)
    if key in ("healed", "tokens") and text == values["hero"]:
        return cue._replace(says=says(f"own.{key}"))
    if key in ("healed", "tokens", "token_lost", "enemy_exhausted") and text:
        return cue._replace(says=says(key, by=text))
    if key == "rolled" and cause == "acted" and is_forced(board, by):
        return cue._replace(weight=NOTABLE, target="", says=says("forced", card=by["card"]))
    if key == "rolled" and cause == "acted":
        return cue._replace(target="", says=says(key, card=by["card"]))
    return cue
