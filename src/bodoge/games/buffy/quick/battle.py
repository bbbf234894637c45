"""The watches of a conflict: stay just ahead, and spend nothing on a lost cause."""

from msgspec import Struct

from bodoge.games.buffy.position import sides, standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.quick import deeds, worth
from bodoge.games.buffy.quick.deeds import Deed
from bodoge.games.buffy.state import Conflict, Game
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.worth import boost, number
from bodoge.kit import PASS, Decision, Option, Phrase

_USES = ("play", "use")
_STACK = worth.POINT / 2  # The most that a card is worth for being kept.


class Push(Struct, gc=False):
    size: int
    price: float
    option: Option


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
            deed, play = deeds.of_option(table, seat, option)
            if Tag.STAKES in deed.tagged and not conflict.challenge:
                gain = _lead(conflict, seat, sides.totals(table)[conflict.talent]) - 1
            else:
                gain = deed.worth - max(0.5, deeds.price(deed, play))
        if gain > most:
            best, most = option, gain
    return best


def _lead(conflict: Conflict, seat: int, totals: tuple[int, int]) -> int:
    attack, defence = totals
    return attack - defence if seat == conflict.attacker else defence - attack


def battle(table: Game, decision: Decision) -> Option:
    conflict = sides.current(table.state)
    for option in decision.options:
        if option.kind in _USES and _is_windfall(*deeds.of_option(table, decision.seat, option)):
            return option
    if conflict.challenge:
        return _challenge(table, decision, conflict)
    return _fight(table, decision, conflict) if conflict.attackers and conflict.defenders else PASS


def _is_windfall(deed: Deed, play: Play) -> bool:
    """Whether it is worth more than a stack, however the conflict goes."""
    if deed.tagged:
        return False
    gain = sum(map(worth.appraise, deeds.foreseen(deed.body, play)))
    return gain - deeds.price(deed, play) > _STACK


def _fight(table: Game, decision: Decision, conflict: Conflict) -> Option:
    lead = _lead(conflict, decision.seat, sides.totals(table)[conflict.talent])
    if lead > 0:
        return PASS
    pushes = _pushes(table, decision, conflict, conflict.talent)
    utmost = lead + sum([push.size for push in pushes])
    for option in decision.options:
        if option.kind in _USES:
            verb = deeds.of_option(table, decision.seat, option)[0].tagged.get(Tag.DECIDES)
            if verb and reach(table, decision.seat, verb["talent"], option.arg) > utmost:
                return option
    if utmost < 0 or not pushes:
        return PASS
    return _cheapest(pushes, 1 - lead)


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
    slack = {t: sum([push.size for push in pushes[t]]) - needs[t] for t in needs}
    # The attacker must meet every goal, so starts with the hardest; the defender needs only one.
    talent = (min if attacking else max)(slack, key=slack.__getitem__)
    return _cheapest(pushes[talent], needs[talent]) if slack[talent] >= 0 else PASS


def _pushes(table: Game, decision: Decision, conflict: Conflict, talent: str) -> list[Push]:
    """The most that each card at hand can do for the seat on that talent, and how."""
    cards, used = table.content.cards, []
    best: dict[str, Push] = {}
    for option in decision.options:
        if option.kind == "stack" and option.args[1] == talent:
            size, price = cards[option.args[0]].boosts[talent], 0.0
        elif option.kind in _USES:
            deed, play = deeds.of_option(table, decision.seat, option)
            size, price = _swing(deed, play, conflict, talent), deeds.price(deed, play)
        else:
            continue
        if size <= 0 or price >= deeds.RUINOUS:
            continue
        card = option.args[0]
        if option.kind == "use":
            used.append(Push(size, 2 * price, option))
        elif card not in best or size > best[card].size:
            best[card] = Push(size, 2 * price + worth.card_worth(cards[card]), option)
    hand = table.state.players[decision.seat].hand
    return used + [best[held.face] for held in hand if held.face in best]


def _swing(deed: Deed, play: Play, conflict: Conflict, talent: str) -> int:
    """How far it moves that talent's totals its player's way."""
    seat, swing = play.seat, 0
    for verb in deeds.foreseen(deed.body, play):
        if verb.has(Tag.BOOSTS):
            swing += boost(verb).get(talent, 0) * _favoured(verb, play, conflict)
        elif verb.has(Tag.UNSTACKS):
            against = (e.boost for e in conflict.stacks if e.seat != seat and e.talent == talent)
            swing += max(against, default=0)
        else:
            change = deeds.goal_change(verb, talent, conflict.goals.get(talent, 0))
            swing += -change if seat == conflict.attacker else change
    return swing


def _favoured(verb: Phrase, play: Play, conflict: Conflict) -> int:
    """How many more of its player's participants than of the other's a bonus would go to."""
    who = verb["who"]
    if who.has(Tag.IT):
        return 1 if number(verb["bonus"]) > 0 else -1  # Its player chooses.
    among = sides.party(play.table.state, conflict.attackers + conflict.defenders)
    return sum(1 if each.seat == play.seat else -1 for each in among if who(play, each))


def _cheapest(pushes: list[Push], need: int) -> Option:
    return min(pushes, key=lambda push: push.price / min(push.size, need)).option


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
            if Tag.WITHDRAWS in deeds.of_option(table, decision.seat, option)[0].tagged:
                return option
    return PASS


def top_stack(table: Game, decision: Decision) -> Option:
    """On the talent that counts and stands worst."""
    conflict, totals = sides.current(table.state), sides.totals(table)
    leads = {talent: _lead(conflict, decision.seat, sums) for talent, sums in totals.items()}
    return min(decision.options, key=lambda option: leads.get(option.args[1], 999))
