"""Fights and the facing of challenges, stage by stage (BV-93 to BV-118)."""

from typing import Any

from bodoge.games.buffy import town
from bodoge.games.buffy.options import DONE, SEAT, WHO
from bodoge.games.buffy.position import memo, standing
from bodoge.games.buffy.position.sides import current, lacking, outlook, party, totals
from bodoge.games.buffy.rules import challenges, characters, piles
from bodoge.games.buffy.rules.powers import expire, fire, fire_challenge
from bodoge.games.buffy.rules.victory import gain_destiny, lose_destiny
from bodoge.games.buffy.state import Character, Conflict, Game, Stacked

DRAW = 5
DEFENDER_DRAW = 3  # In a challenge.


# Starting


def targets(table: Game, attacker: Character, tired_too: bool = False) -> list[Character]:
    """BV-93, BV-101: a refreshed character attacks an opposing one in its space."""
    is_tired = attacker.fatigued and not tired_too
    if is_tired and not standing.may_when_tired(table, attacker, "start fights"):
        return []
    if standing.forbidding(table, "forbid start fights", attacker):
        return []
    reaches = "let" in table.state.sources and standing.is_let(table, attacker, "attack next door")
    near = town.neighbours(table.players)[attacker.space] if reaches else ()
    return [
        each
        for each in table.state.characters.values()
        if (each.space == attacker.space or each.space in near)
        and each.seat != attacker.seat
        and not standing.forbidding(table, "forbid be attacked", each)
        and not standing.is_shielded(table, each, attacker)
    ]


async def start_fight(table: Game, attacker: Character) -> None:
    seat, among = attacker.seat, targets(table, attacker, tired_too=True)
    target = await characters.pick_character(table, seat, "target", among, card=attacker.card)
    memo.drop(table)
    table.log("attacked", "BV-101", seat=seat, who=attacker.card, target=target.card)
    _begin(table, [attacker], target.seat, [target.serial]).space = target.space
    table.state.players[target.seat].until = ""
    fire(table, "attacks", attacker)
    fire(table, "attacked", target)


async def face(table: Game, seat: int, card: str) -> None:
    """BV-112, BV-113, BV-133: the challenge's owner defends, or an opponent if it is your own."""
    state = table.state
    challenge, facts = state.challenges[card], table.content.cards[card]
    group = await _gather(table, seat, card, challenges.facers(table, seat, challenge))
    defender = challenge.seat
    if defender == seat:
        defender = await table.pick(seat, "defender", SEAT, state.opponents(seat), card=card)
    challenge.faced_by.append(seat)
    table.log("faced", "BV-112", seat=seat, about=card, group=[each.card for each in group])
    conflict = _begin(table, group, defender, [])
    conflict.challenge, conflict.goals, conflict.reward = card, dict(facts.talents), facts.destiny
    if state.players[defender].until != "turn":
        state.players[defender].until = ""
    fire_challenge(table, "faced", card, group[0])
    fire(table, "faces", *group)


async def _gather(table: Game, seat: int, card: str, able: list[Character]) -> list[Character]:
    group: list[Character] = []
    while able:
        options = [WHO[seat, each.person] for each in able] + ([DONE] if group else [])
        people = [each.person for each in group]
        answer = await table.choose(seat, "group", options, card=card, group=people)
        if answer is DONE:
            break
        group.append(able.pop(options.index(answer)))
    return group


def _begin(table: Game, group: list[Character], defender: int, defenders: list[int]) -> Conflict:
    """BV-94: the step is suspended, and the attacker has the first watch."""
    state, first = table.state, group[0]
    serials = [each.serial for each in group]
    state.conflict = Conflict(
        first.seat, defender, first.space, serials, defenders, first.serial, state.watch
    )
    _open_stage(table, "choose")
    fire(table, "conflict_starts")
    return state.conflict


# Acts


def doubles(table: Game, seat: int) -> list[Character]:
    """BV-102 to BV-104: once, another refreshed character of the defender's in that space."""
    conflict = current(table.state)
    if seat != conflict.defender or conflict.doubled or not conflict.defenders:
        return []
    return [
        each
        for each in table.state.team(seat)
        if each.space == conflict.space
        and (not each.fatigued or standing.may_when_tired(table, each, "stunt double"))
        and each.serial not in conflict.defenders
        and not standing.forbidding(table, "forbid stunt double", each)
    ]


def double(table: Game, character: Character) -> None:
    conflict = current(table.state)
    conflict.defenders, conflict.doubled = [character.serial], True
    table.log("doubled", "BV-103", seat=character.seat, who=character.card)
    if not standing.is_tireless(table, character, "stunt double"):
        characters.fatigue(table, character, "BV-103")
    fire(table, "doubles", character)


def stack(table: Game, seat: int, card: str, talent: str) -> None:
    """BV-95, BV-96, BV-98: its text and requirements are ignored."""
    boost = table.content.cards[card].boosts[talent]
    piles.reveal_from(table, table.state.players[seat].hand, card)
    current(table.state).stacks.append(Stacked(card, seat, talent, boost))
    table.log("stacked", "BV-96", seat=seat, card=card, talent=talent, n=boost)
    fire(table, "stacks", seat, card=card, n=boost)


# Stages


def _open_stage(table: Game, stage: str) -> None:
    state = table.state
    conflict = current(state)
    conflict.stage, state.watch, state.passes = stage, conflict.attacker, 0
    fire(table, f"start {stage}")


async def next_stage(table: Game) -> None:
    """Both have passed."""
    conflict = current(table.state)
    fire(table, f"end {conflict.stage}")
    match conflict.stage:
        case "choose":
            _draw(table, conflict)
            _open_stage(table, "battle")
        case "battle":
            _open_stage(table, "resolve")
        case "resolve":
            conflict.result, conflict.totals = outlook(table), totals(table)
            memo.drop(table)
            _open_stage(table, "discard")
            if conflict.challenge:
                _resolve_challenge(table, conflict)
            else:
                await _resolve_fight(table, conflict)
        case _:
            memo.drop(table)
            finish(table)
            attacker = table.state.characters.get(conflict.then)
            if attacker and targets(table, attacker, tired_too=True):
                await start_fight(table, attacker)


def hasten(table: Game) -> None:
    """BV-109, BV-118: with nobody left on one side, go straight to Resolve."""
    conflict = current(table.state)
    whole = conflict.attackers and (conflict.challenge or conflict.defenders)
    if not whole and conflict.stage in ("choose", "battle"):
        _open_stage(table, "resolve")


def _draw(table: Game, conflict: Conflict) -> None:
    """BV-105, BV-113. BV-134: nobody else draws."""
    rule, second = ("BV-113", DEFENDER_DRAW) if conflict.challenge else ("BV-105", DRAW)
    for seat, usual in ((conflict.attacker, DRAW), (conflict.defender, second)):
        piles.draw(table, seat, standing.allowance(table, "grant conflict draw", seat, usual), rule)
        if table.state.players[seat].until == "change":
            table.state.players[seat].until = ""


def finish(table: Game) -> None:
    """BV-94, BV-99: the stacks are discarded, and the step resumes with the next player."""
    state = table.state
    conflict = current(state)
    for stacked in conflict.stacks:
        state.players[stacked.seat].discard.append(stacked.card)
    for player in state.players:
        if player.until == "change":
            player.until = ""
    expire(table, "conflict")
    state.conflict, state.watch, state.passes = None, conflict.resume, 0


# Resolving


def _as_compared(table: Game, conflict: Conflict) -> dict[str, Any]:
    """What the event of a result keeps of its conflict, so that it can be shown again."""
    state, card = table.state, conflict.challenge
    group = party(state, conflict.attackers)
    return {
        "attacker": conflict.attacker,
        "defender": conflict.defender,
        "attackers": [each.card for each in group],
        "defenders": [each.card for each in party(state, conflict.defenders)],
        "challenge": card,
        "owner": state.challenges[card].seat if card in state.challenges else None,
        "totals": {talent: list(sums) for talent, sums in conflict.totals.items()},
        "stacks": [
            {"seat": each.seat, "card": each.card, "talent": each.talent, "boost": each.boost}
            for each in conflict.stacks
        ],
        "lacking": lacking(table, card, group) if card else [],
        "reward": conflict.reward,
        "result": conflict.result,
        "bonuses": [] if card else _bonuses(table, conflict),
    }


def _bonuses(table: Game, conflict: Conflict) -> list[dict[str, Any]]:
    return [
        {"seat": fighter.seat, "card": card, "boost": numbers[conflict.talent]}
        for fighter in party(table.state, conflict.attackers + conflict.defenders)
        for cause, card, numbers in standing.breakdown(table, fighter)
        if cause == "bonus" and numbers.get(conflict.talent)
    ]


async def _resolve_fight(table: Game, conflict: Conflict) -> None:
    """BV-106 to BV-110. BV-128: the loser is gone before anything that its defeat sets off."""
    state = table.state
    attackers, defenders = party(state, conflict.attackers), party(state, conflict.defenders)
    attack, defence = conflict.totals[conflict.talent]
    told = _as_compared(table, conflict)
    if conflict.result == "nobody":
        table.log("fight_void", "BV-110", conflict=told)
    elif conflict.result == "tie":
        table.log("fight_tied", "BV-107", n=attack, conflict=told)
        await characters.kill(table, attackers + defenders, "BV-107")
    else:
        won = conflict.result == "attacker"
        (winner,), losers = (attackers, defenders) if won else (defenders, attackers)
        if losers:
            high, low = max(attack, defence), min(attack, defence)
            table.log(
                "fight_won",
                "BV-106",
                seat=winner.seat,
                who=winner.card,
                high=high,
                low=low,
                conflict=told,
            )
        else:
            table.log("fight_left", "BV-109", seat=winner.seat, who=winner.card, conflict=told)
        fire(table, "wins", winner)
        fire(table, "loses", *losers)
        await characters.kill(table, losers, "BV-53")
        gain_destiny(table, [winner.seat], conflict.reward, "BV-106")
    starter = state.characters.get(conflict.starter)
    if starter and not standing.is_tireless(table, starter, "start fights"):
        characters.fatigue(table, starter, "BV-108")


def _resolve_challenge(table: Game, conflict: Conflict) -> None:
    """BV-115, BV-116: either way the group fatigues, and nobody dies."""
    seat, card = conflict.attacker, conflict.challenge
    group = party(table.state, conflict.attackers)
    told = _as_compared(table, conflict)
    if conflict.result == "attacker":
        table.log("defeated", "BV-115", seat=seat, about=card, conflict=told)
        fire_challenge(table, "defeated", card, group[0])
        fire(table, "defeats", *group)
        if card in table.state.challenges:
            challenges.bury(table, card)
        gain_destiny(table, [seat], conflict.reward, "BV-115")
    else:
        table.log("failed", "BV-116", seat=seat, about=card, conflict=told)
        if group:
            fire_challenge(table, "failed", card, group[0])
        fire(table, "fails", *group)
        lose_destiny(table, seat, 1, "BV-116")
    for character in group:
        if not standing.is_tireless(table, character, "face challenges"):
            characters.fatigue(table, character, "BV-116")
