"""Verbs that change the conflict under way, or start one."""

from bodoge.games.buffy.position import sides
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import challenges, characters, conflicts
from bodoge.games.buffy.state import Character, Conflict
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.selectors import anyone, participant, selected
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase

verb = VOCABULARY.verb

RULE = "BV-126"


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
)
def lock(play: Play) -> None:
    if conflict := _unlocked(play):
        conflict.locked = True
        play.table.log("locked", "BV-130", talent=conflict.talent)


def _has_goal(play: Play, talent: str, *_: int) -> bool:
    conflict = _undecided(play)
    return conflict is not None and talent in conflict.goals


@verb(
    "change the {talent:talent} goal by {n:signed}",
    "change the {talent} goal by {n:+}",
    "{talent}の目標値を{n:+}する",
    can=_has_goal,
    tags=[Tag.GOALS],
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
    "change each goal by {n:signed}",
    "change each goal by {n:+}",
    "各目標値を{n:+}する",
    can=_has_goals,
    tags=[Tag.GOALS],
)
def change_goals(play: Play, n: int) -> None:
    if conflict := _undecided(play):
        for talent in conflict.goals:
            change_goal(play, talent, n)


@verb(
    "ignore the {talent:talent} goal",
    "ignore the {talent} goal",
    "{talent}の目標値を無視する",
    can=_has_goal,
    tags=[Tag.GOALS],
)
def ignore_goal(play: Play, talent: str) -> None:
    if _has_goal(play, talent):
        del sides.current(play.table.state).goals[talent]
        play.table.log("goal_ignored", RULE, talent=talent)


@verb(
    "change the reward by {n:signed}",
    "make this conflict worth {n:+} DP",
    "この対決の運命ポイントを{n:+}する",
    can=lambda play, n: _undecided(play) is not None,
    tags=[Tag.STAKES],
)
def change_reward(play: Play, n: int) -> None:
    if conflict := _undecided(play):
        conflict.reward = max(0, conflict.reward + n)
        play.table.log("reward", RULE, n=conflict.reward)


def _may_attack(play: Play, character: Character) -> bool:
    state = play.table.state
    free = state.conflict is None and state.turn > 0 and state.step != "draw"
    return free and bool(conflicts.targets(play.table, character))


@verb(
    "start a fight with {who:who}",
    "start a fight with {who} attacking",
    "{who}で戦闘を始める",
    can=lambda play, who: anyone(play, who, lambda each: _may_attack(play, each)),
    tags=[Tag.ATTACKS],
    facts={"asks": "start_fight"},
    worth=0.7,
)
async def start_fight(play: Play, who: Phrase) -> None:
    if able := await selected(play, who, "start_fight", lambda each: _may_attack(play, each)):
        await conflicts.start_fight(play.table, able[0])


def _may_join(play: Play, character: Character) -> bool:
    conflict = _undecided(play)
    return (
        conflict is not None
        and bool(conflict.challenge)
        and character.seat == conflict.attacker
        and character.serial not in conflict.attackers
        and challenges.may_face(play.table, character, conflict.challenge)
    )


@verb(
    "bring {who:who} into the challenge",
    "bring {who} into the challenge",
    "{who}を挑戦に加える",
    can=lambda play, who: anyone(play, who, lambda each: _may_join(play, each)),
    worth=1.0,
)
async def join(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "join", lambda each: _may_join(play, each)):
        conflict = sides.current(play.table.state)
        characters.move(play.table, character, conflict.space, RULE)
        conflict.attackers.append(character.serial)
        play.table.log("joined", RULE, seat=character.seat, who=character.card)


def _may_leave(play: Play, character: Character) -> bool:
    return _undecided(play) is not None and participant(play, character)


@verb(
    "take {who:who} out of the conflict",
    "take {who} out of the conflict",
    "{who}を対決から外す",
    can=lambda play, who: anyone(play, who, lambda each: _may_leave(play, each)),
    tags=[Tag.WITHDRAWS],
    worth=-1.0,
)
async def withdraw(play: Play, who: Phrase) -> None:
    for character in await selected(play, who, "withdraw", lambda each: _may_leave(play, each)):
        characters.withdraw(play.table, character)
