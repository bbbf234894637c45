"""Answers that a player may leave to the table, and those that are worth a second question."""

from bodoge.games.dead_cells.position.fighters import enemies
from bodoge.games.dead_cells.position.kits import kit
from bodoge.games.dead_cells.screen.outcomes import outcomes
from bodoge.games.dead_cells.screen.preview import rebuilt
from bodoge.games.dead_cells.scripts import script_of
from bodoge.games.dead_cells.verbs.worth import characters_hit
from bodoge.kit import BY_HAND, HAND, PASS, Board, Option, Order


def _shields_can_wait(b: Board) -> bool:
    """Whether a hit may yet come that the group cannot hand to whom it likes."""
    fight = b.view["fight"]
    return bool(fight["boss"]) or any(
        "targets" in verb.holes and characters_hit(verb["targets"]) > 1
        for enemy in fight["enemies"].values()
        for line in b.content.scripts[enemy["id"]].lines[fight["round"] :]
        for step in line
        for verb in step.verbs()
    )


def _is_by_hand(b: Board) -> bool:
    """Whoever makes a change by hand has someone in mind."""
    card = b.decision.values["card"] if b.decision else HAND
    return card == HAND or card in b.pack.by_hand


def _harmless(b: Board) -> str | None:
    if not b.view["fight"] or not b.options("hero") or _is_by_hand(b):
        return None
    if b.prompt == "assign" and _shields_can_wait(b):
        return None
    return next((o for o, each in outcomes(b).items() if each.key in ("stopped", "immune")), None)


def _healthiest(b: Board) -> str | None:
    results = outcomes(b)
    best = max(results, key=lambda option: results[option].after, default=None)
    return None if best is None or results[best].is_fatal or _is_by_hand(b) else best


def _free_of_charge(b: Board) -> Option | None:
    """A lone skill or extra that can neither hurt, be wasted, nor end a boss's turn early."""
    option, *others = (each for each in b.options() if each != PASS)
    if others or b.view["fight"]["boss"]:
        return None
    table = rebuilt(b.content, b.view, b.players)
    if any(script_of(kit(table, enemy)).spiteful for enemy in enemies(table.state)):
        return None
    own = [hero for hero in table.state.heroes if hero.seat == b.seat]
    powers = [power for hero in own for power in kit(table, hero).powers if power.option == option]
    return option if all(power.is_free for power in powers) else None


def _only(b: Board) -> Option | None:
    """The manual controls count only while the group has a card that may need them."""
    campaign = b.view["campaign"]
    worn = [each for hero in b.view["heroes"] for each in hero["equipment"]]
    held = [*campaign["mutations"], *(each["id"] for each in (*campaign["feats"], *worn))]
    is_wanted = not b.pack.by_hand.isdisjoint(held)
    options = [option for option in b.options() if option != BY_HAND or is_wanted]
    return options[0] if len(options) == 1 else None


ORDERS = (
    Order("harmless", ("assign", "afflict"), _harmless, standing=True),
    Order("healthiest", ("assign",), _healthiest, standing=False),
    Order("free", ("skill", "extra"), _free_of_charge, standing=True),
    Order("only", ("announce", "check", "move", "shop"), _only, standing=True, tells=True),
)


def losses(b: Board) -> dict[str, str]:
    assert b.decision is not None
    if b.prompt == "spend" and b.options("open"):
        return {PASS.id: b.plain("loss.cells", n=b.decision.values["n"])}
    if b.prompt == "purge":
        return {option.id: b.plain("loss.purge", card=option.arg) for option in b.options()}
    if b.prompt == "healer" and b.options("hero"):
        leads = b.row(b.view["biome"]["path"][-1]).leads
        return {PASS.id: b.plain("loss.healer", boss=leads)} if leads in b.content.bosses else {}
    if b.prompt not in ("assign", "afflict") or any(hero["dead"] for hero in b.view["heroes"]):
        return {}
    results = outcomes(b)
    fatal = [each for each in b.options("hero") if each.id in results and results[each.id].is_fatal]
    avoidable = len(fatal) < len(b.options())
    return {option.id: b.plain("loss.death", who=option.arg) for option in fatal if avoidable}
