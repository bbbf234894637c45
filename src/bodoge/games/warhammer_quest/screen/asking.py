"""The prompt: its second line, its main button, and what each answer would bring or lose."""

from markupsafe import Markup

from bodoge.games.warhammer_quest.screen.causes import before_wounds, hurt_by
from bodoge.games.warhammer_quest.screen.orders import best_split, lacking
from bodoge.games.warhammer_quest.screen.prospects import Json, by_answer, enemies_of, option_of
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import Board, Button

_MOST_NOTED = 2  # With more answers in a row, there is no room for notes.


def asked_hero(board: Board) -> Json:
    card = board.decision.values.get("hero") if board.decision else None
    return next((hero for hero in board.view["heroes"] if hero["card"] == card), {})


def gear_text(board: Board, card: str) -> str:
    row = board.row(card)
    health = board.plain("screen.more_health", n=row.health) if row.health else ""
    return f"{health} {board.text(card)}".strip()


def detail(board: Board) -> str:
    """Where it depends on the position."""
    view, hero = board.view, asked_hero(board)
    if board.prompt == "muster" and view["campaign"]["results"]:
        return board.t("screen.veterans_keep")
    if board.prompt in ("equip", "market") and len(hero["gear"]) >= hero["gear_limit"]:
        return board.t("screen.full")
    if board.options("replace"):
        return board.t("refusal.slot_full")
    if board.prompt == "may" and view["incoming"]:
        return Markup.escape(_incoming(board))
    if card := _prepare_at_stake(board):
        return board.t("screen.costs_prepare", card=card)
    return ""


def _incoming(board: Board) -> str:
    now, n = len(board.sight.events), board.view["incoming"]
    before, claws = before_wounds(board, now)
    if before == "clawed" and len(claws.get("enemies", ())) > 1:  # Too many names for a button.
        return board.plain("screen.incoming_claws", n=n, enemies=len(claws["enemies"]))
    cause = hurt_by(board, now)
    return board.plain("screen.incoming_from" if cause else "screen.incoming", n=n, cause=cause)


def _prepare_at_stake(board: Board) -> str:
    """The card that readies the others, if saying yes could only exhaust that one."""
    if board.decision is None or board.prompt != "may":
        return ""
    if not board.pack.schema.vocabulary.step(board.decision.values["step"]).mentions(Tag.TIRES):
        return ""
    ready = [action["card"] for action in asked_hero(board)["actions"] if action["ready"]]
    spare = [card for card in ready if card != board.view["action"]]
    return spare[0] if len(spare) == 1 and board.row(spare[0]).prepare else ""


def buttons(board: Board) -> list[Button]:
    if not board.is_live:
        return []
    if board.prompt == "spend":
        return [board.commit(board.plain("screen.roll"), 1, 1)]
    if board.prompt == "token":
        return [board.order("tokens")]
    if board.prompt == "activate":
        return [board.order("any_order")]
    if board.prompt == "assign" and not board.offered("finish"):
        split, lacks, enemies = best_split(board), lacking(board), enemies_of(board.view)
        plan = [option_of(enemies[slot]) for slot, n in split.items() for _ in range(n)]
        kills = sum(split.get(slot, 0) >= n for slot, n in lacks.items())
        label = board.plain("screen.split")
        return [Button(label, board.plan(label, *plan), board.plain("screen.kills", n=kills))]
    return []


def _conditions_text(board: Board, step: str) -> str:
    """What the conditions that a step names do."""
    verbs = board.pack.schema.vocabulary.step(step).verbs()
    named = dict.fromkeys(verb["status"] for verb in verbs if "status" in verb.holes)
    return " ".join(board.plain(f"glossary.{condition}.text") for condition in named)


def notes(board: Board) -> dict[str, str]:
    t, view = board.plain, board.view
    found = {option: prospect.note() for option, prospect in by_answer(board).items()}
    if board.prompt == "equip" and len(board.options()) <= _MOST_NOTED:
        for option in board.options("replace"):
            found[option.id] = t("screen.loses", text=gear_text(board, option.arg))
    if board.prompt == "may" and view["incoming"]:  # On a phone the question hides its detail.
        found["no"] = _incoming(board)
    if board.decision is not None and board.prompt == "either":
        for option in board.options():
            if text := _conditions_text(board, board.decision.values["branches"][option.arg]):
                found[option.id] = text
    if board.prompt == "taker":
        others = [hero for hero in view["heroes"] if hero is not asked_hero(board)]
        for option in board.options("card"):
            owners = [h["card"] for h in others if any(g["card"] == option.arg for g in h["gear"])]
            if len(owners) == 1:  # Of two copies, the rules pick one that fits.
                found[option.id] = t("screen.swap_with", hero=owners[0])
    if board.prompt == "travel":
        ranks = [enemy["card"] and board.row(enemy["card"]).rank for enemy in view["shadows"]]
        left = len(ranks) - ranks.count("nemesis")
        found["travel"] = t("screen.shakes_off", n=left) if left else t("screen.moves_on")
        found["stay"] = t("screen.stays")
    if board.prompt == "exhaust_action":
        for option in board.options():
            if board.row(option.arg).prepare:
                found[option.id] = t("screen.prepare_warning")
    return found


def losses(board: Board) -> dict[str, str]:
    """A die or a hidden card may follow any of these, and then Undo cannot reach them."""
    t, hero, found = board.plain, asked_hero(board), {}
    assert board.decision is not None
    if board.prompt == "equip":
        card = board.decision.values["card"]
        if board.offered("equip") or board.row(card).hero:
            found["discard"] = t("loss.gear", card=card)
        for option in board.options("replace"):
            if board.row(option.arg).hero:
                found[option.id] = t("loss.gear", card=option.arg)
    if card := _prepare_at_stake(board):
        found["yes"] = t("loss.prepare", card=card)
    if board.prompt == "exhaust_action":
        for option in board.options():
            if board.row(option.arg).prepare:
                found[option.id] = t("loss.prepare", card=option.arg)
    if board.prompt == "may":
        step = board.pack.schema.vocabulary.step(board.decision.values["step"])
        own = [verb for verb in step.verbs() if verb.has(Tag.HARMS) and "who" not in verb.holes]
        if own and sum(verb["n"] for verb in own) >= hero["health"] - hero["wounds"]:
            found["yes"] = t("loss.life", hero=hero["card"])
    return found
