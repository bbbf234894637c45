"""The watches of a conflict: stay just ahead, and spend nothing on a lost cause."""

from bodoge.games.buffy.content import Facts
from bodoge.games.buffy.position import sides, standing
from bodoge.games.buffy.quick import worth
from bodoge.games.buffy.state import Conflict, Game
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.worth import boost, number
from bodoge.kit import PASS, Decision, Option

_USES = ("play", "use")


def choose_stage(table: Game, decision: Decision) -> Option:
    """Sends in a stunt double who fights better, or who is cheaper to lose."""
    state, seat = table.state, decision.seat
    conflict = sides.current(state)
    best, most = PASS, 0.0
    for option in decision.options:
        gain = 0.0
        if option.kind == "double":
            target, double = state.characters[conflict.defenders[0]], state.named(seat, option.arg)
            better = (
                standing.talents(table, double)[conflict.talent]
                - standing.talents(table, target)[conflict.talent]
            )
            gain = better - 1.2 + 1.5 * (target.main - double.main)
        elif option.kind in _USES:
            card = table.content.facts(option.arg)
            if Tag.STAKES in worth.tagged(card) and not conflict.challenge:
                gain = _lead(conflict, seat, sides.totals(table)[conflict.talent]) - 1
            else:
                gain = worth.effect_worth(card) - 0.5
        if gain > most:
            best, most = option, gain
    return best


def _lead(conflict: Conflict, seat: int, totals: tuple[int, int]) -> int:
    attack, defence = totals
    return attack - defence if seat == conflict.attacker else defence - attack


def battle(table: Game, decision: Decision) -> Option:
    conflict = sides.current(table.state)
    if conflict.challenge:
        return _challenge(table, decision, conflict)
    return _fight(table, decision, conflict) if conflict.attackers and conflict.defenders else PASS


def _fight(table: Game, decision: Decision, conflict: Conflict) -> Option:
    lead = _lead(conflict, decision.seat, sides.totals(table)[conflict.talent])
    if lead > 0:
        return PASS
    pushes = _pushes(table, decision, conflict, conflict.talent)
    utmost = lead + sum(push for push, _ in pushes)
    for option in decision.options:
        if option.kind in _USES:
            verb = worth.tagged(table.content.facts(option.arg)).get(Tag.DECIDES)
            if verb and reach(table, decision.seat, verb["talent"], option.arg) > utmost:
                return option
    if utmost < 0 or not pushes:
        return PASS
    return _cheapest(table, pushes, 1 - lead)


def reach(table: Game, seat: int, talent: str, spent: str = "") -> int:
    """The lead that the seat could build if that talent decided the fight."""
    conflict, cards = sides.current(table.state), table.content.cards
    lead = sum(cards[each.face].boosts.get(talent, 0) for each in table.state.players[seat].hand)
    for character in sides.party(table.state, conflict.attackers + conflict.defenders):
        value = standing.talents(table, character)[talent]
        lead += value if character.seat == seat else -value
    for stacked in conflict.stacks:
        if stacked.talent == talent:
            lead += stacked.boost if stacked.seat == seat else -stacked.boost
    return lead - (table.content.facts(spent).boosts.get(talent, 0) if spent else 0)


def _challenge(table: Game, decision: Decision, conflict: Conflict) -> Option:
    group = sides.party(table.state, conflict.attackers)
    spare = {talent: attack - goal for talent, (attack, goal) in sides.totals(table).items()}
    if not spare or not group or sides.lacking(table, conflict.challenge, group):
        return PASS
    attacking = decision.seat == conflict.attacker
    if attacking == (min(spare.values()) >= 0):
        return PASS
    needs = (
        {t: -n for t, n in spare.items() if n < 0}
        if attacking
        else {t: n + 1 for t, n in spare.items()}
    )
    pushes = {talent: _pushes(table, decision, conflict, talent) for talent in needs}
    slack = {t: sum(push for push, _ in pushes[t]) - needs[t] for t in needs}
    # The attacker must meet every goal, so starts with the hardest; the defender needs only one.
    talent = (min if attacking else max)(slack, key=slack.__getitem__)
    return _cheapest(table, pushes[talent], needs[talent]) if slack[talent] >= 0 else PASS


def _pushes(
    table: Game, decision: Decision, conflict: Conflict, talent: str
) -> list[tuple[int, Option]]:
    """The most that each card at hand can do for the seat on that talent, and how."""
    cards = table.content.cards
    best: dict[str, tuple[int, Option]] = {}
    for option in decision.options:
        if option.kind == "stack" and option.args[1] == talent:
            push = cards[option.arg].boosts[talent]
        elif option.kind in _USES:
            push = _swing(table.content.facts(option.arg), conflict, decision.seat, talent)
        else:
            continue
        if push > best.get(option.arg, (0,))[0]:
            best[option.arg] = (push, option)
    hand = table.state.players[decision.seat].hand
    used = [push for push in best.values() if push[1].kind == "use"]
    return used + [best[card.face] for card in hand if card.face in best]


def _swing(card: Facts, conflict: Conflict, seat: int, talent: str) -> int:
    """How far a card's text moves that talent's totals the seat's way."""
    swing, towards = 0, -1 if seat == conflict.attacker else 1
    for verb in worth.verbs_of(card):
        if verb.has(Tag.BOOSTS):
            many = len(conflict.attackers) if verb["who"].has(Tag.ALL) else 1
            swing += boost(verb).get(talent, 0) * (-many if worth.hostile(verb) else many)
        elif verb.has(Tag.GOALS) and verb.holes.get("talent", talent) == talent:
            change = number(verb) if "n" in verb.holes else -conflict.goals.get(talent, 0)
            swing += towards * change
        elif verb.has(Tag.UNSTACKS):
            against = (e.boost for e in conflict.stacks if e.seat != seat and e.talent == talent)
            swing += max(against, default=0)
    return swing


def _cheapest(table: Game, pushes: list[tuple[int, Option]], need: int) -> Option:
    def cost(push: tuple[int, Option]) -> float:
        size, option = push
        spent = 0.0 if option.kind == "use" else worth.card_worth(table.content.cards[option.arg])
        return spent / min(size, need)

    return min(pushes, key=cost)[1]


def resolve_stage(table: Game, decision: Decision) -> Option:
    """A last push if it turns the fight; failing that, a way out for a doomed fighter."""
    conflict = sides.current(table.state)
    uses = [option for option in decision.options if option.kind in _USES]
    if not uses:
        return PASS
    option = battle(table, decision)
    if option is not PASS or conflict.challenge:
        return option
    if _lead(conflict, decision.seat, sides.totals(table)[conflict.talent]) < 0:
        for option in uses:
            if Tag.WITHDRAWS in worth.tagged(table.content.facts(option.arg)):
                return option
    return PASS


def top_stack(table: Game, decision: Decision) -> Option:
    """On the talent that counts and stands worst."""
    conflict, totals = sides.current(table.state), sides.totals(table)
    leads = {talent: _lead(conflict, decision.seat, sums) for talent, sums in totals.items()}
    return min(decision.options, key=lambda option: leads.get(option.args[1], 999))
