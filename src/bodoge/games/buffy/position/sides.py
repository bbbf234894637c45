"""The two sides of the conflict under way: who takes part, their totals and who leads."""

from bodoge.games.buffy.position import standing
from bodoge.games.buffy.state import Character, Conflict, Game, State


def current(state: State) -> Conflict:
    assert state.conflict is not None
    return state.conflict


def party(state: State, serials: list[int]) -> list[Character]:
    return [state.characters[serial] for serial in serials if serial in state.characters]


def participants(state: State, seat: int) -> list[Character]:
    conflict = state.conflict
    if conflict is None or seat not in (conflict.attacker, conflict.defender):
        return []
    return party(state, conflict.attackers if seat == conflict.attacker else conflict.defenders)


def totals(table: Game) -> dict[str, tuple[int, int]]:
    """BV-106, BV-114: both sides' numbers for the resolving talent, or for each goal."""
    state = table.state
    conflict = current(state)
    defence = dict(conflict.goals) if conflict.challenge else {conflict.talent: 0}
    attack = dict.fromkeys(defence, 0)
    for sums, serials in ((attack, conflict.attackers), (defence, conflict.defenders)):
        for serial in serials:
            if character := state.characters.get(serial):
                values = standing.talents(table, character, sums)
                for talent in sums:
                    sums[talent] += values[talent]
    for stacked in conflict.stacks:
        if stacked.talent in attack:
            (attack if stacked.seat == conflict.attacker else defence)[stacked.talent] += (
                stacked.boost
            )
    return {talent: (attack[talent], defence[talent]) for talent in attack}


def lacking(table: Game, card: str, group: list[Character]) -> list[str]:
    """BV-117: the traits and persons that a challenge needs and the group does not have."""
    return [
        need
        for need in table.content.cards[card].needs_traits
        if not any(need == each.person or need in standing.traits(table, each) for each in group)
    ]


def outlook(table: Game) -> str:
    """The result as things stand: "attacker", "defender", "tie" or "nobody"."""
    state = table.state
    conflict = current(state)
    if conflict.challenge:
        group = party(state, conflict.attackers)
        whole = group and not lacking(table, conflict.challenge, group)
        met = whole and all(attack >= defence for attack, defence in totals(table).values())
        return "attacker" if met else "defender"
    if not conflict.attackers:
        return "defender" if conflict.defenders else "nobody"
    if not conflict.defenders:
        return "attacker"
    attack, defence = totals(table)[conflict.talent]
    if attack == defence:
        first, second = (
            standing.is_let(table, state.characters[side[0]], "win ties")
            for side in (conflict.attackers, conflict.defenders)
        )
        return "tie" if first == second else "attacker" if first else "defender"
    return "attacker" if attack > defence else "defender"
