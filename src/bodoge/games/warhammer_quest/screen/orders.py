"""The answers that a player can leave to the table, and those that one press gives together."""

from itertools import combinations

from bodoge.games.warhammer_quest.screen.prospects import Json, by_answer, enemies_of, option_of
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import Board, Option, Order

_ENEMY_PROMPTS = ("target", "wound", "exhaust", "send", "weaken", "strengthen", "activate")


def lacking(board: Board) -> dict[int, int]:
    """The successes that each target still needs, by slot."""
    enemies = enemies_of(board.view)
    return {
        target["slot"]: max(0, target["needs"] - target["assigned"])
        for target in board.view["roll"]["targets"]
        if target["slot"] in enemies
    }


def best_split(board: Board) -> dict[int, int]:
    """Successes by slot: the kills that remove most attack, and the rest where they wound most."""
    assert board.decision is not None
    left, enemies, lacks = board.decision.values["n"], enemies_of(board.view), lacking(board)
    groups = [group for size in range(len(lacks) + 1) for group in combinations(lacks, size)]
    slain = max(
        (group for group in groups if sum(lacks[slot] for slot in group) <= left),
        key=lambda group: sum(1 + enemies[slot]["attack"] for slot in group),
    )
    split = {slot: lacks[slot] for slot in slain}
    others = [slot for slot in lacks if slot not in slain] or list(lacks)
    last = min(others, key=lambda slot: (enemies[slot]["resilience"], lacks[slot]))
    split[last] = split.get(last, 0) + left - sum(split.values())
    return split


def _forced_success(board: Board) -> str | None:
    if board.offered("finish"):
        return "finish"
    standing = [slot for slot, lacks in lacking(board).items() if lacks]
    return option_of(enemies_of(board.view)[standing[0]]) if len(standing) == 1 else None


def _are_twins(board: Board) -> bool:
    """Whether every option is an enemy, and all are alike and in the same zone."""
    view = board.view
    for zone in (view["shadows"], *(hero["engaged"] for hero in view["heroes"])):
        offered = [enemy | {"slot": 0} for enemy in zone if board.offered(option_of(enemy))]
        if len(offered) == len(board.options()):
            return all(enemy == offered[0] for enemy in offered)
    return False


def _is_idle_reroll(board: Board) -> bool:
    assert board.decision is not None
    verbs = list(board.pack.schema.vocabulary.step(board.decision.values["step"]).verbs())
    if len(verbs) != 1 or not verbs[0].has(Tag.REROLLS) or verbs[0]["colour"] != "black":
        return False
    return not any(board.row(f).claw or board.row(f).demon for f in board.view["roll"]["black"])


def _obvious(board: Board) -> Option | str | None:
    options = board.options()
    if len(options) == 1 or (board.prompt in _ENEMY_PROMPTS and _are_twins(board)):
        return options[0]
    if board.prompt == "assign":
        return _forced_success(board)
    if board.prompt == "reroll":
        return options[0] if len({option.args[1:] for option in options}) == 1 else None
    return "no" if board.prompt == "may" and _is_idle_reroll(board) else None


def _hunts(board: Board, enemy: Json) -> bool:
    bar = board.content.bar_of(enemy["card"], enemy["enraged"])
    verbs = (verb for step in bar for verb in step.verbs())
    return any(verb.fact("keyword") == "prey" for verb in verbs)


def _in_turn(board: Board) -> Option | None:
    """A hero's own enemies all act in the end, so their order tells only if one picks its prey."""
    if board.prompt == "activate":
        own = board.view["heroes"][board.view["active"]]["engaged"]
        offered = [enemy for enemy in own if board.offered(option_of(enemy))]
        if not offered or any(_hunts(board, enemy) for enemy in offered):
            return None
    return board.options()[0]


def _spend(board: Board) -> str | None:
    prospect = by_answer(board).get("spend:0")
    return f"spend:{prospect.with_tokens().spent}" if prospect else None


def _place_token(board: Board) -> Option:
    """On a ready card before an exhausted one, and then from the left: Attack first."""
    ready = {a["card"] for hero in board.view["heroes"] for a in hero["actions"] if a["ready"]}
    return min(board.options(), key=lambda option: option.arg not in ready)


ORDERS = (
    Order("obvious", ("action", "assign", "may", "reroll", *_ENEMY_PROMPTS), _obvious, True),
    Order("in_turn", ("activate", "nemesis"), _in_turn, True),
    Order("equip", ("equip",), lambda board: "equip", True),
    Order("spend", ("spend",), _spend, False),
    Order("tokens", ("token",), _place_token, False),
    Order("travel", ("travel",), lambda board: "travel", False),
    Order("no_trade", ("trade",), lambda board: "pass", False),
    Order("any_order", ("activate",), lambda board: board.options()[0]),
)
