"""The talents that characters would bring to the conflicts that a seat could start or step into."""

from typing import Any, NoReturn

from msgspec.structs import replace

from bodoge.games.buffy.position import standing
from bodoge.games.buffy.state import Character, Conflict, Game
from bodoge.kit import Table


def of(table: Game, seat: int) -> dict[str, Any]:
    """For a view: the seat's bonuses and its rivals' that apply only once the conflict is on."""
    state, conflict, found = table.state, table.state.conflict, []
    team = state.team(seat)
    if conflict is None and state.step == "conflict":
        for own in team:
            for rival in state.characters.values():
                if rival.space == own.space and rival.seat != seat:
                    found.append(_forecast(table, fight_of(own, rival), own, rival))
        for challenge in state.challenges.values():
            group = [each for each in team if each.space == challenge.space and not each.fatigued]
            rival_seat = state.after(seat) if challenge.seat == seat else challenge.seat
            serials = [each.serial for each in group]
            facing = Conflict(seat, rival_seat, challenge.space, serials, [], 0, 0, challenge.card)
            found += [_forecast(table, facing, own, None) for own in group]
    elif conflict and (conflict.stage, conflict.defender) == ("choose", seat):
        for own in team if conflict.defenders and not conflict.doubled else ():
            if own.space == conflict.space and own.serial not in conflict.defenders:
                is_tired = own.fatigued or not standing.is_tireless(table, own, "stunt double")
                doubled = replace(conflict, defenders=[own.serial], doubled=True)
                rival = state.characters[conflict.attackers[0]] if conflict.attackers else own
                found.append(_forecast(table, doubled, replace(own, fatigued=is_tired), rival))
    return {"forecasts": found} if found else {}


def supposing(table: Game, **changes: Any) -> Game:
    """The table with these fields of its state changed, to be read and not played on."""
    state = replace(table.state, **changes)
    return Table(state, table.content, table.players, table.chance, table.shuffles)


class _UnknowableError(Exception):
    pass


class _AnyFight:
    """Stands for a conflict of which nothing can be told."""

    def __getattr__(self, name: str) -> NoReturn:
        raise _UnknowableError


def in_any_fight(table: Game, character: Character) -> dict[str, int] | None:
    """Its talents, or None if some effect would have to know more about the fight."""
    try:
        return standing.talents(supposing(table, conflict=_AnyFight()), character)
    except _UnknowableError:
        return None


def fight_of(attacker: Character, target: Character) -> Conflict:
    sides = [attacker.serial], [target.serial]
    return Conflict(attacker.seat, target.seat, target.space, *sides, 0, 0)


def _forecast(
    table: Game, conflict: Conflict, own: Character, rival: Character | None
) -> dict[str, Any]:
    ahead = supposing(table, conflict=conflict)
    return {
        "person": own.person,
        "against": [rival.seat, rival.person] if rival else conflict.challenge,
        "talents": standing.talents(ahead, own),
        "theirs": rival and standing.talents(ahead, rival),
    }
