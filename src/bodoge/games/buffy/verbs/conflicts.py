"""Verbs that change the conflict under way, or start one."""

from bodoge.games.buffy.options import CARD, STACK, STACKED
from bodoge.games.buffy.position import sides
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import challenges, characters, conflicts, piles
from bodoge.games.buffy.spelling import STEP_TIMINGS
from bodoge.games.buffy.state import Character, Conflict, Stacked
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import fits
from bodoge.games.buffy.verbs.selectors import anyone, participant, selected
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase

verb = VOCABULARY.verbs("The conflict", "対決")

RULE = "BV-126"

# When a verb can happen at all, for the checks of a pack and the manual controls.
_OPEN = {"during": ("choose", "battle", "resolve")}
_FIGHT, _CHALLENGE = {**_OPEN, "within": "fight"}, {**_OPEN, "within": "challenge"}
_STARTING = {"during": (*STEP_TIMINGS, "discard"), "asks": "start_fight"}


def _undecided(play: Play) -> Conflict | None:
    conflict = play.table.state.conflict
    return None if conflict is None or conflict.result else conflict


def _unlocked(play: Play) -> Conflict | None:
    conflict = _undecided(play)
    return None if conflict is None or conflict.challenge or conflict.locked else conflict


@verb(
    "decide by {talent:talent}",
    "let {talent} decide this fight",
    "この戦闘を{talent}で判定する",
    can=lambda play, talent: _unlocked(play) is not None,
    tags=[Tag.DECIDES],
    facts=_FIGHT,
    worth=1.2,
)
def decide(play: Play, talent: str) -> None:
    if conflict := _unlocked(play):
        conflict.talent = talent
        play.table.log("decides", "BV-106", talent=talent)


@verb(
    "lock the resolving talent",
    "lock the resolving talent",
    "判定才能を固定する",
    can=lambda play: _unlocked(play) is not None,
    facts=_FIGHT,
)
def lock(play: Play) -> None:
    if conflict := _unlocked(play):
        conflict.locked = True
        play.table.log("locked", "BV-130", talent=conflict.talent)


def _has_goal(play: Play, talent: str, *_: int) -> bool:
    conflict = _undecided(play)
    return conflict is not None and talent in conflict.goals


@verb(
    "change the {talent:talent} goal by {n:signed count}",
    "change the {talent} goal by {n:+}",
    "{talent}の目標値を{n:+}する",
    can=_has_goal,
    tags=[Tag.GOALS],
    facts=_CHALLENGE,
)
def change_goal(play: Play, talent: str, n: int) -> None:
    if _has_goal(play, talent):
        goals = sides.current(play.table.state).goals
        goals[talent] += n
        play.table.log("goal", RULE, talent=talent, n=goals[talent])


def _has_goals(play: Play, n: int) -> bool:
    conflict = _undecided(play)
    return conflict is not None and bool(conflict.goals)


@verb(
    "change each goal by {n:signed count}",
    "change each goal by {n:+}",
    "各目標値を{n:+}する",
    can=_has_goals,
    tags=[Tag.GOALS],
    facts=_CHALLENGE,
)
def change_goals(play: Play, n: int) -> None:
    if conflict := _undecided(play):
        for talent in conflict.goals:
            change_goal(play, talent, n)


@verb(
    "set the {talent:talent} goal to {n:count}",
    "give this challenge a {talent} goal of {n}",
    "{talent}の目標値を{n}にする",
    can=lambda play, talent, n: _is_facing(play),
    facts=_CHALLENGE,
)
def set_goal(play: Play, talent: str, n: int) -> None:
    """Whether or not it had one."""
    if _is_facing(play):
        sides.current(play.table.state).goals[talent] = n
        play.table.log("goal", RULE, talent=talent, n=n)


def _is_facing(play: Play) -> bool:
    conflict = _undecided(play)
    return conflict is not None and bool(conflict.challenge)


@verb(
    "ignore the {talent:talent} goal",
    "ignore the {talent} goal",
    "{talent}の目標値を無視する",
    can=_has_goal,
    tags=[Tag.GOALS],
    facts=_CHALLENGE,
)
def ignore_goal(play: Play, talent: str) -> None:
    if _has_goal(play, talent):
        del sides.current(play.table.state).goals[talent]
        play.table.log("goal_ignored", RULE, talent=talent)


@verb(
    "change the reward by {n:signed count}",
    "make this conflict worth {n:+} DP",
    "この対決の運命ポイントを{n:+}する",
    can=lambda play, n: _undecided(play) is not None,
    tags=[Tag.STAKES],
    facts=_OPEN,
)
def change_reward(play: Play, n: int) -> None:
    if conflict := _undecided(play):
        conflict.reward = max(0, conflict.reward + n)
        play.table.log("reward", RULE, n=conflict.reward)


def _may_attack(play: Play, character: Character, tired_too: bool = False) -> bool:
    """One conflict runs at a time, so in another's Discard stage the fight waits for its end."""
    state, conflict = play.table.state, play.table.state.conflict
    is_free = conflict is None or (conflict.result and not conflict.then)
    is_time = is_free and state.turn > 0 and state.step != "draw"
    return bool(is_time and conflicts.targets(play.table, character, tired_too))


@verb(
    "start a fight with {who:who}",
    "start a fight with {who} attacking",
    "{who}で戦闘を始める",
    can=lambda play, who: anyone(play, who, lambda each: _may_attack(play, each)),
    tags=[Tag.ATTACKS],
    facts=_STARTING,
    worth=0.7,
)
async def start_fight(play: Play, who: Phrase, tired_too: bool = False) -> None:
    able = await selected(play, who, "start_fight", lambda c: _may_attack(play, c, tired_too))
    if able and (conflict := play.table.state.conflict):
        conflict.then = able[0].serial
        play.table.log("fights_next", RULE, seat=able[0].seat, who=able[0].card)
    elif able:
        await conflicts.start_fight(play.table, able[0])


@verb(
    "start a fight with {who:who} even if fatigued",
    "start a fight with {who} attacking, even if fatigued",
    "疲労していても{who}で戦闘を始める",
    can=lambda play, who: anyone(play, who, lambda each: _may_attack(play, each, True)),
    tags=[Tag.ATTACKS],
    facts=_STARTING,
    worth=0.9,
)
async def start_fight_tired(play: Play, who: Phrase) -> None:
    await start_fight(play, who, tired_too=True)


def _faceable(play: Play) -> list[str]:
    table, state = play.table, play.table.state
    if state.conflict or not state.turn or state.step == "draw":
        return []
    return [c.card for c in state.challenges.values() if challenges.facers(table, play.seat, c)]


@verb(
    "face one challenge",
    "face one challenge, even one already faced this turn",
    "チャレンジ1枚に挑戦する（このターンに挑戦済みでもよい）",
    can=lambda play: bool(_faceable(play)),
    facts={"during": STEP_TIMINGS},
    worth=0.3,
)
async def face(play: Play) -> None:
    if among := _faceable(play):
        card = await play.table.pick(play.seat, "bury", CARD, among, card=play.card)
        await conflicts.face(play.table, play.seat, card)


def _may_join(play: Play, character: Character, tired_too: bool = False) -> bool:
    conflict = _undecided(play)
    return (
        conflict is not None
        and bool(conflict.challenge)
        and character.seat == conflict.attacker
        and character.serial not in conflict.attackers
        and challenges.may_face(play.table, character, conflict.challenge, tired_too)
    )


@verb(
    "bring {who:who} into the challenge",
    "bring {who} into the challenge",
    "{who}を挑戦に加える",
    can=lambda play, who: anyone(play, who, lambda each: _may_join(play, each)),
    facts=_CHALLENGE,
    worth=1.0,
    by_hand=False,
)
async def join(play: Play, who: Phrase, tired_too: bool = False) -> None:
    for character in await selected(play, who, "join", lambda c: _may_join(play, c, tired_too)):
        conflict = sides.current(play.table.state)
        characters.move(play.table, character, conflict.space, RULE)
        conflict.attackers.append(character.serial)
        play.table.log("joined", RULE, seat=character.seat, who=character.card)


@verb(
    "bring {who:who} into the challenge even if fatigued",
    "bring {who} into the challenge, even if fatigued",
    "疲労していても{who}を挑戦に加える",
    can=lambda play, who: anyone(play, who, lambda each: _may_join(play, each, True)),
    facts=_CHALLENGE,
    worth=1.1,
)
async def join_tired(play: Play, who: Phrase) -> None:
    await join(play, who, tired_too=True)


def _may_step_in(play: Play, character: Character) -> bool:
    conflict = _undecided(play)
    if conflict is None or conflict.challenge or participant(play, character):
        return False
    return bool(sides.participants(play.table.state, character.seat))


@verb(
    "have {who:who} fight instead",
    "have {who} take the place of its side's fighter",
    "{who}が代わりに戦う",
    can=lambda play, who: anyone(play, who, lambda each: _may_step_in(play, each)),
    facts=_FIGHT,
    worth=0.8,
)
async def step_in(play: Play, who: Phrase) -> None:
    for character in (await selected(play, who, "choose", lambda c: _may_step_in(play, c)))[:1]:
        conflict = sides.current(play.table.state)
        characters.move(play.table, character, conflict.space, RULE)
        if character.seat == conflict.attacker:
            conflict.attackers, conflict.starter = [character.serial], character.serial
        else:
            conflict.defenders = [character.serial]
        play.table.log("doubled", RULE, seat=character.seat, who=character.card)


def _may_leave(play: Play, character: Character) -> bool:
    return _undecided(play) is not None and participant(play, character)


@verb(
    "take {who:who} out of the conflict",
    "take {who} out of the conflict",
    "{who}を対決から外す",
    can=lambda play, who: anyone(play, who, lambda each: _may_leave(play, each)),
    tags=[Tag.WITHDRAWS],
    facts=_OPEN,
    worth=-1.0,
)
async def withdraw(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "withdraw", lambda each: _may_leave(play, each)):
        characters.withdraw(play.table, character)


@verb(
    "call off the conflict",
    "end the conflict with no result",
    "この対決を結果なしで終える",
    can=lambda play: _undecided(play) is not None,
    tags=[Tag.WITHDRAWS],
    facts=_OPEN,
)
def call_off(play: Play) -> None:
    if _undecided(play):
        play.table.log("called_off", RULE, seat=play.seat)
        conflicts.finish(play.table)


def _may_stack(play: Play) -> bool:
    conflict = _undecided(play)
    is_in_it = conflict is not None and play.seat in (conflict.attacker, conflict.defender)
    return is_in_it and bool(play.table.state.players[play.seat].deck)


@verb(
    "stack the top card of your deck",
    "stack the top card of your deck, or discard it if you cannot",
    "デッキの一番上のカードをスタックする（できなければ捨てる）",
    can=_may_stack,
    facts=_OPEN,
    worth=0.9,
)
async def stack_top(play: Play) -> None:
    if not _may_stack(play):
        return
    table, seat = play.table, play.seat
    player, conflict = table.state.players[seat], sides.current(table.state)
    player.hand.append(top := table.draw(player.deck))
    boosts = table.content.cards[top.face].boosts
    if among := [
        STACK[top.face, t] for t in boosts if t in conflict.goals or not conflict.challenge
    ]:
        answer = await table.choose(seat, "top_stack", among, card=top.face)
        conflicts.stack(table, seat, *answer.args)
    else:
        piles.discard(table, seat, top.face, RULE)


def _stacked(play: Play, cards: Phrase) -> list[Stacked]:
    conflict = _undecided(play)
    stacks = conflict.stacks if conflict else ()
    return [each for each in stacks if fits(play, cards, each.card, each.seat)]


def _unstack(play: Play, stacked: Stacked) -> None:
    sides.current(play.table.state).stacks.remove(stacked)
    play.table.state.players[stacked.seat].discard.append(stacked.card)
    play.table.log("unstacked", RULE, seat=stacked.seat, who=stacked.card, talent=stacked.talent)


@verb(
    "discard one {cards:cards} from the stacks",
    "discard one {cards} from the talent stacks",
    "才能スタックの{cards}を1枚捨て札にする",
    can=lambda play, cards: bool(_stacked(play, cards)),
    tags=[Tag.UNSTACKS],
    facts=_OPEN,
    worth=-1.2,
)
async def unstack(play: Play, cards: Phrase) -> None:
    await _unstack_one(play, _stacked(play, cards))


def _topmost(play: Play, cards: Phrase) -> list[Stacked]:
    conflict = _undecided(play)
    tops = {(each.seat, each.talent): each for each in conflict.stacks} if conflict else {}
    return [each for each in tops.values() if fits(play, cards, each.card, each.seat)]


@verb(
    "discard one {cards:cards} from the top of a stack",
    "discard one {cards} from the top of a talent stack",
    "才能スタックの一番上にある{cards}を1枚捨て札にする",
    can=lambda play, cards: bool(_topmost(play, cards)),
    tags=[Tag.UNSTACKS],
    facts=_OPEN,
    worth=-1.0,
    by_hand=False,
)
async def unstack_top(play: Play, cards: Phrase) -> None:
    await _unstack_one(play, _topmost(play, cards))


async def _unstack_one(play: Play, among: list[Stacked]) -> None:
    table = play.table
    if stacks := list(dict.fromkeys(STACKED[each.seat, each.talent] for each in among)):
        stack = await table.choose(play.seat, "unstack", stacks, card=play.card)
        there = {each.card: each for each in among if (each.seat, each.talent) == stack.args}
        _unstack(play, there[await table.pick(play.seat, "spoil", CARD, there, card=play.card)])


@verb(
    "discard each {cards:cards} from the stacks",
    "discard each {cards} from the talent stacks",
    "才能スタックの{cards}をすべて捨て札にする",
    can=lambda play, cards: bool(_stacked(play, cards)),
    tags=[Tag.UNSTACKS],
    facts=_OPEN,
    worth=-2.0,
    by_hand=False,
)
def unstack_all(play: Play, cards: Phrase) -> None:
    for stacked in _stacked(play, cards):
        _unstack(play, stacked)
