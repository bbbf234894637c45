"""What a match shows, as plain data, and how that is compared from one release to the next.

Views and log values may gain keys, so only the keys that the earlier release had are compared.
"""

import json
from hashlib import blake2b

SPECTATOR = "spectator"


def standing(match):
    """Where play stands."""
    decision, outcome = match.decision, match.outcome
    return {
        "game": match.game.id,
        "players": match.players,
        "steps": match.steps,
        "seat": decision and decision.seat,
        "prompt": decision and decision.prompt,
        "options": decision and [option.id for option in decision.options],
        "outcome": outcome and {"winners": list(outcome.winners), "reason": outcome.reason},
        "can_undo": match.can_undo,
    }


def sights(match):
    """Each seat's view and log."""
    seats = {SPECTATOR: None} | {str(seat): seat for seat in range(match.players)}
    return plain({name: {"view": match.view(s), "log": match.log(s)} for name, s in seats.items()})


def plain(data):
    return json.loads(json.dumps(data))


def assert_holds(now, then, where):
    """`now` is `then`, but for keys that it has gained."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            assert key in now, f"{where} has lost {key!r}"
            assert_holds(now[key], value, f"{where}/{key}")
    elif isinstance(then, list) and isinstance(now, list):
        for index, (one, other) in enumerate(zip(now, then, strict=False)):
            assert_holds(one, other, f"{where}/{index}")
        assert len(now) == len(then), f"{where} has {len(now)} items, and had {len(then)}"
    else:
        assert now == then, f"{where} is {now!r}, and was {then!r}"


def outline(views):
    """Every key that occurs in the views, as a tree. The items of a list share one branch."""
    tree = {}
    for view in plain(views):
        _trace(view, tree)
    return tree


def digest(view, keys):
    """A short name for a position, made only from the keys in an `outline`."""
    text = json.dumps(_within(plain(view), keys), sort_keys=True)
    return blake2b(text.encode(), digest_size=4).hexdigest()


def _trace(data, tree):
    if isinstance(data, dict):
        for key, value in data.items():
            _trace(value, tree.setdefault(key, {}))
    elif isinstance(data, list):
        for item in data:
            _trace(item, tree)


def _within(data, tree):
    if isinstance(data, dict):
        return {key: _within(value, tree[key]) for key, value in data.items() if key in tree}
    if isinstance(data, list):
        return [_within(item, tree) for item in data]
    return data
