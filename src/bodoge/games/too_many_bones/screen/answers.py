"""The prompt: its second line, its buttons, what each answer will do, and what it would lose."""

from bodoge.games.too_many_bones.screen import forecast
from bodoge.games.too_many_bones.screen.looks import Looks
from bodoge.games.too_many_bones.screen.orders import is_worth_using, next_die, worst_lab_die
from bodoge.games.too_many_bones.screen.stage import Stage, View
from bodoge.games.too_many_bones.state import ATTACK, BASIC_DICE
from bodoge.kit import Board, Button, Option


def detail(board: Board) -> str:
    """Or "", for the prompt's usual one."""
    assert board.decision is not None
    stage, t, values = Stage(board), board.t, board.decision.values
    match board.prompt:
        case "lab-die" if board.is_live:
            return t("screen.tap_a_slot", symbol=worst_lab_die(board))
        case "lab-slot":
            return t(f"grows.{values['symbol']}")
        case "train" if board.sight.events[-1][0] == "training_fails":
            return t("screen.try_elsewhere")
        case "whom" if (
            values["card"] in board.content.plans or values["card"] in board.content.loot
        ) and values["card"] not in board.pack.by_hand:
            return board.text(values["card"])
        case "act" if board.options("cell") and not board.options("baddie"):
            return t("screen.step_to_strike" if stage.striking_cells else "screen.nobody_in_reach")
        case "act" if not board.options("cell"):
            return t("screen.tap_dice") if board.options("die") + board.options("skill") else ""
        case "resolve":
            return _after_the_roll(stage)
        case "recover" if board.options("pick-lock"):
            return t("screen.and_a_lock")
        case "excess":
            return t("screen.load", n=stage.load(stage.gearloc), most=stage.capacity)
        case "lock" if board.options(stage.view["lockpicking"]["intuition"] or ""):
            return t(f"screen.how_to.{stage.view['lockpicking']['intuition']}")
    return ""


def _after_the_roll(stage: Stage) -> str:
    board, left = stage.board, forecast.hp_after_roll(stage)
    if left is not None:
        target = stage.units[stage.turn["target"]]
        key = "defeats" if not left.hp else "wounds" if left.hp < target["hp"] else "glances"
        if key == "glances" and left.buff < target["buff_hp"]:
            key = "wears"
        if left.hp and forecast.may_do_more(stage):
            key = "wounds_or_more"
        return board.t(f"screen.{key}", card=target["id"], n=left.hp, buff=left.buff)
    if next_die(board):
        return ""
    if board.options("plan") or board.offered("upgrade"):
        return board.t("screen.may_plan")
    if any(option.arg in board.content.heroes for option in board.options("use")):
        return board.t("screen.may_use_innate")
    return board.t("screen.may_use") if board.options("use") else ""


def buttons(board: Board) -> list[Button]:
    stage, say = Stage(board), board.plain
    dice = board.options("die") + board.options("skill")
    if board.prompt == "act" and board.is_live and dice:
        least = int(not stage.turn["tray"])
        return [board.commit(say("option.roll"), least, stage.turn["dex_left"], "roll")]
    if board.prompt == "resolve" and board.is_live and next_die(board):
        return [board.order("use-all", "a")]
    if board.prompt in ("lab-die", "lab-slot") and board.is_live:
        return [board.order("draft")]
    if board.offered("all"):
        return [board.button("all", say("order.use-all"), "a")]
    if opens := board.options("open"):
        faces = stage.view["lockpicking"]["dice"]
        spent = [" + ".join(faces[int(die) - 1][0] for die in each.arg) for each in opens]
        labels = [say("screen.open_with", dice=dice) for dice in spent]
        return list(map(board.button, opens, labels))
    for option, key in (("roll", "r"), ("end", "e"), ("rest", ""), ("done", "d"), ("retry", "")):
        if board.offered(option):
            return [board.button(option, shortcut=key)]
    return []


def label(board: Board, option: Option) -> str:
    """The name of a unit or a die, whose option has only its lane, seat or place."""
    view, say = board.view, board.plain
    match option.kind:
        case "gearloc":
            return board.name(view["party"][option.arg]["id"])
        case "baddie":
            baddies = view["battle"]["baddies"]
            card = next(each["id"] for each in baddies if each["lane"] == option.arg)
            has_twin = [board.name(each["id"]) for each in baddies].count(board.name(card)) > 1
            name = say("label.twin", card=card, n=option.arg) if has_twin else board.name(card)
            return say("label.target", name=name) if board.prompt in ("act", "target") else name
        case "rolled":
            name = _die_name(board, view["battle"]["turn"]["rolled"][option.arg - 1])
            return say("label.use", name=name) if board.prompt == "resolve" else name
        case "use" if option.arg in board.content.heroes:
            return say("label.innate")
        case "active" | "locked" if board.decision:
            name = _die_name(board, view["party"][board.decision.seat][option.kind][option.arg - 1])
            return name if board.prompt in ("block", "strip") else say("label.clear", name=name)
    return ""


def _die_name(board: Board, die: View) -> str:
    if die["die"] not in BASIC_DICE:
        return board.name(die["die"])
    if not die["face"]:
        return board.plain("face.0")
    return board.plain("label.die", die=die["die"], n=die["points"] or die["face"])


def notes(board: Board) -> dict[str, str]:
    stage, t = Stage(board), board.t
    me, said = stage.gearloc, {}
    for option in board.options():
        match option.kind:
            case "baddie" if board.prompt in ("act", "target"):
                said[option.id] = _odds_against(stage, stage.units[f"b{option.arg}"])
            case "plan" | "use" if (
                option.arg in board.content.plans or option.arg in board.content.loot
            ):
                said[option.id] = board.text(option.arg)
            case "use" if option.arg in board.content.heroes:
                said[option.id] = _use_of_innate(board, me)
            case "train":
                said[option.id] = t("screen.odds", n=stage.odds(me, option.arg))
            case "rest":
                said[option.id] = t("screen.hp_to", hp=me["hp"], n=me["max_hp"])
            case "rolled" if board.prompt == "resolve":
                die = stage.turn["rolled"][option.arg - 1]
                if die["die"] not in BASIC_DICE:
                    said[option.id] = _cost_of_using(board, die)
    return said


def _cost_of_using(board: Board, die: View) -> str:
    face = board.content.faces[die["die"]][die["face"] - 1]
    if face.bones:
        return board.t("screen.or_keep")
    if any(verb.fact("stays_ready") for verb in face.effect.phrases()):
        return ""
    return board.t("screen.exhausts")


def _use_of_innate(board: Board, me: View) -> str:
    """The part of it that is used by choice."""
    hero = board.content.heroes[me["id"]]
    innate = hero.innate_plus if me["upgraded"] and hero.innate_plus else hero.innate
    return Looks(board).part(innate, "use")


def _odds_against(stage: Stage, baddie: View) -> str:
    turn = stage.turn
    dice = turn["tray"].count(ATTACK)
    if stage.board.prompt == "act":
        dice = min(stage.gearloc[ATTACK], dice + turn["dex_left"])
    chance = round(100 * forecast.chance_to_defeat(stage, baddie, dice))
    return stage.board.t("screen.kill_odds", n=dice, chance=chance) if dice else ""


def losses(board: Board) -> dict[str, str]:
    stage, say = Stage(board), board.plain
    me, lost = stage.gearloc, {}
    if board.prompt == "resolve":
        rolled = stage.turn["rolled"]
        if n := sum(
            is_worth_using(board, rolled[each.arg - 1]) for each in board.options("rolled")
        ):
            lost["end"] = say("loss.dice", n=n)
    elif board.prompt == "act" and board.offered(f"die:{ATTACK}"):
        lost["end"] = say("loss.turn")
    elif board.prompt == "recover":
        if board.offered("rest"):
            unrested = say("loss.rest" if me["hp"] else "loss.down", hp=me["hp"], n=me["max_hp"])
            is_low = 2 * me["hp"] <= me["max_hp"]
            lost = dict.fromkeys(("done", "search", "scout") if is_low else ("done",), unrested)
        elif board.options("pick-lock"):
            lost["done"] = say("loss.lock")
    elif board.prompt == "keep":
        lost["pass"] = say("loss.finds")
    elif board.prompt == "path" and board.view["day"] == board.view["last_day"]:
        lost["travel"] = say("loss.last_day")
    return lost
