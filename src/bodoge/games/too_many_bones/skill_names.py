"""The names of baddies' skills that are no keyword, such as ``deal(number(1),target())``.

Views and encodings show them, so they must never change. They are made from the words of packs.
"""

import re

from bodoge.kit import Ability, Grant, Phrase, Step

# A term is spelt as the words of its pattern, but for these. A new term needs no entry.
_IRREGULAR = {
    **{"party of _ or more": "party_of", "_ counter(s) or more": "has_counters"},
    **{"_ has _ hp or less": "hp_at_most", "_ has _": "has_effect", "_ is _": "is_of_type"},
    **{"self": "itself", "the target area": "beside_target"},
    **{"the weakest gearloc": "weakest_gearloc", "the strongest gearloc": "strongest_gearloc"},
    **{"the weakest baddie": "weakest_baddie", "the strongest baddie": "strongest_baddie"},
    **{"every _": "every_of_type", "units in lane _": "in_lane", "units in row _": "in_row"},
    **{"_ baddie point(s)": "more_points", "_ baddie point(s) per gearloc": "more_points_each"},
    **{"add _ _ baddie(s)": "add_baddies", "add a _ _": "add_of_type", "add the _": "add_named"},
    **{"add _ _": "add_special", "include _ _": "include_special", "_ are surprised": "surprise"},
    **{"win after round _": "win_after", "lose after round _": "lose_after"},
    **{"add _ to the lock": "help_with_lock", "_ training": "train", "train _ in _": "train_stat"},
    **{"_ _ each": "loot_each", "_ _ to share": "loot_to_share"},
    **{"_ discard(s) a loot": "discard_loot", "reshuffle this": "reshuffle"},
    **{"tyrant _ _": "tyrant_stat", "tyrant _ on _": "tyrant_peg"},
    **{"gain _ counter(s)": "gain_counters", "spend _ counter(s)": "spend_counters"},
    **{"lose all counters": "lose_counters", "turn one _ to _": "turn_die"},
    **{"exhaust _ _ of _": "exhaust", "gain a consumable": "gain_any_consumable"},
    **{"gain the _ die": "gain_consumable", "deal _ to _": "deal", "deal _ true to _": "deal_true"},
    **{"heal _ by _": "heal", "give _ _ buff hp": "buff", "revive a gearloc with _ hp": "revive"},
    **{"give _ _ _": "afflict_by", "give _ _": "afflict", "remove _ from _": "remove_effect"},
    **{"guard _ by _": "guard", "strip _ from _": "strip", "give _ _ _ this _": "boost"},
    **{"shift _ by _": "shift", "swap with _": "swap", "_ _": "numbered_keyword", "_": "keyword"},
    **{"test _": "d6_test", "pick locks _ _ _": "lock_test"},
}
_NUMBER_IN_FULL = ("deal", "deal_true", "heal", "buff", "afflict_by")


def skill_name(ability: Ability) -> str:
    trigger = ability.trigger
    watched = f"{spelt(trigger['who'])}:" if trigger and "who" in trigger.holes else ""
    return f"{ability.when}:{watched}{spelt(ability.body)}"


def spelling(pattern: str) -> str:
    form = re.sub(r"{.*?}", "_", pattern)
    return _IRREGULAR.get(form) or "_".join(form.replace("_", " ").split())


def spelt(step: Step) -> str:
    if isinstance(step, Grant):
        return f"Grant({step.until and step.until['span']},{step.once},{skill_name(step.ability)})"
    if not isinstance(step, Phrase):
        return f"{type(step).__name__}({','.join(map(spelt, step.parts()))})"
    head = spelling(step.term.pattern) if step.constant is None else "number"
    number = "number({})" if head in _NUMBER_IN_FULL else "{}"
    parts = [
        spelt(arg) if isinstance(arg, Step) else number.format(arg) if isinstance(arg, int) else arg
        for arg in step.written
    ]
    return f"{head}({','.join(parts)})"
