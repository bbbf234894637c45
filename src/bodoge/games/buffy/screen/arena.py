"""A fight or a challenge as it is drawn: while a group gathers, as it stands, and as it fell."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bodoge.games.buffy import town
from bodoge.games.buffy.rules.victory import DESTINY_TO_WIN, PARK_TO_WIN
from bodoge.games.buffy.screen.seats import Who, named
from bodoge.kit import Board

RESULTS = frozenset({"fight_won", "fight_tied", "fight_left", "fight_void", "defeated", "failed"})
_MOST_NAMED = 2  # Beside one fighter.


class Bonuses(NamedTuple):
    """The cards that change a fighter's deciding talent, each with its number."""

    summed: Sequence[tuple[str, int]]
    named: Sequence[tuple[str, int]]
    room: int
    """For names, with those of stacked cards."""


class Clash(NamedTuple):
    """The fields but `stage` are those that the event of its result carries."""

    attacker: int
    defender: int
    attackers: Sequence[str]
    defenders: Sequence[str]
    challenge: str
    owner: int | None
    totals: Mapping[str, Sequence[int]]
    stacks: Sequence[Mapping[str, Any]]
    lacking: Sequence[str]
    reward: int
    result: str
    stage: str = "discard"
    bonuses: Sequence[Mapping[str, Any]] = ()

    @property
    def is_over(self) -> bool:
        return self.stage == "discard"

    @property
    def winner(self) -> int | None:
        return {"attacker": self.attacker, "defender": self.defender}.get(self.result)

    @property
    def loser(self) -> str:
        """Of a fight that was won."""
        return (self.defenders if self.result == "attacker" else self.attackers)[0]

    def bonuses_of(self, seat: int, fighter: Who | None) -> Bonuses:
        (talent,) = self.totals
        stacked = sum((each["seat"], each["talent"]) == (seat, talent) for each in self.stacks)
        if fighter:
            changes = [
                (part["card"], part["talents"][talent])
                for part in fighter["breakdown"]
                if part["cause"] == "bonus" and part["talents"].get(talent)
            ]
        else:  # It is over, and its result has kept them.
            changes = [(e["card"], e["boost"]) for e in self.bonuses if e["seat"] == seat]
        by_card: Counter[str] = Counter()
        for card, n in changes:
            by_card[card] += n
        changes = list(by_card.items())
        # A sum of the earlier ones takes the room of one name.
        room = _MOST_NAMED - bool(changes and len(changes) + stacked > _MOST_NAMED)
        earlier = max(0, len(changes) + stacked - room)
        return Bonuses(changes[:earlier], changes[earlier:], room)

    def gaps(self, seat: int | None) -> dict[str, int]:
        """How much more the seat needs to have each talent go its way. Below 0, it is spare."""
        if seat == self.attacker:
            lead = 0 if self.challenge else 1
            return {talent: theirs - own + lead for talent, (own, theirs) in self.totals.items()}
        return {talent: theirs - own + 1 for talent, (theirs, own) in self.totals.items()}

    def shortfalls(self, seat: int | None) -> dict[str, int]:
        return {talent: gap for talent, gap in self.gaps(seat).items() if gap > 0}

    def help_of(self, seat: int | None, talent: str, boost: int) -> tuple[int, ...]:
        """Orders stacks. An attacker needs every talent, and a defender only one."""
        gap = self.gaps(seat)[talent]
        return (min(boost, gap), gap, boost) if seat == self.attacker else (boost - gap,)


def clash_of(board: Board) -> Clash | None:
    if board.prompt == "group":
        return gathered(board)
    conflict = board.view["conflict"]
    if conflict is None:
        return None
    if conflict["stage"] == "discard":
        # The fallen have left the view, and the winner's talents may have changed.
        told = next(event[3] for event in reversed(board.sight.events) if event[0] in RESULTS)
        if "conflict" in told:
            return Clash(**told["conflict"])
    attackers, defenders = (
        [named(board, conflict[side], person)["card"] for person in conflict[f"{side}s"]]
        for side in ("attacker", "defender")
    )
    challenge = conflict["challenge"] or ""
    return Clash(
        conflict["attacker"],
        conflict["defender"],
        attackers,
        defenders,
        challenge,
        _owner(board, challenge),
        *(conflict[name] for name in ("totals", "stacks", "lacking", "reward", "result", "stage")),
    )


def gathered(board: Board, *more: Who) -> Clash:
    """The attempt of the group that is being chosen, if these joined it."""
    assert board.decision is not None
    asked = board.decision.values
    group = [named(board, board.seat, person) for person in asked["group"]]
    return attempt(board, asked["card"], [*group, *more])


def forecast(board: Board, who: Who, against: object) -> Mapping[str, Any] | None:
    """Its talents as they would be in a conflict with that challenge, or that seat and person."""
    foreseen = board.view.get("forecasts", ())
    return next(
        (e for e in foreseen if (e["person"], e["against"]) == (who["person"], against)), None
    )


def attempt(board: Board, challenge: str, group: Sequence[Who]) -> Clash:
    """How the viewer's group would stand against a challenge, before any card is drawn."""
    facts, seat, owner = board.content.cards[challenge], board.seat, _owner(board, challenge)
    assert seat is not None and owner is not None
    facing = [forecast(board, who, challenge) or who for who in group]
    totals = {
        talent: (sum(who["talents"][talent] for who in facing), goal)
        for talent, goal in facts.talents.items()
    }
    brought = {word for who in group for word in (who["person"], *who["traits"])}
    lacking = [need for need in facts.needs_traits if need not in brought]
    is_met = group and not lacking and all(own >= goal for own, goal in totals.values())
    cards, result = [who["card"] for who in group], "attacker" if is_met else "defender"
    return Clash(
        seat,
        owner,
        cards,
        (),
        challenge,
        owner,
        totals,
        (),
        lacking,
        facts.destiny,
        result,
        "group",
    )


def _owner(board: Board, challenge: str) -> int | None:
    placed = (each for there in board.view["spaces"].values() for each in there["challenges"])
    return next((each["seat"] for each in placed if each["card"] == challenge), None)


def park_winner(board: Board, clash: Clash) -> int | None:
    """The seat that a fight, as it stands, leaves alone in the Park for the turn that wins."""
    if clash.challenge or clash.is_over or board.view["conflict"]["space"] != town.PARK:
        return None
    there = Counter(who["seat"] for who in board.view["characters"] if who["space"] == town.PARK)
    if clash.attackers and clash.defenders:
        there -= Counter({clash.attacker, clash.defender} - {clash.winner})
    is_close = (board.view["players"][seat]["park"] == PARK_TO_WIN - 1 for seat in there)
    return next(iter(there)) if len(there) == 1 and all(is_close) else None


def verdict_of(board: Board, clash: Clash) -> str:
    """The result and what it is worth, as it stands or as it fell."""
    if (holder := park_winner(board, clash)) is not None:
        return board.plain("screen.stands.wins_park", seat=holder)
    kind = "challenge" if clash.challenge else "fight"
    seat = clash.attacker if clash.challenge else clash.winner
    if clash.is_over or clash.stage == "group" or seat is None:
        tense = "fell" if clash.is_over else "gathers" if clash.stage == "group" else "stands"
        return board.plain(f"screen.{tense}.{kind}_{clash.result}", seat=seat, n=clash.reward)
    points = board.view["players"][seat]["destiny"]
    if clash.winner == seat:
        after = points + clash.reward
        key = "wins_game" if after >= DESTINY_TO_WIN else f"{kind}_won"
    else:
        after, key = points - 1, "failed" if points else "failed_free"
    return board.plain(f"screen.stands.{key}", seat=seat, before=points, after=after)


def tone_of(board: Board, clash: Clash) -> str:
    if board.seat not in (clash.attacker, clash.defender):
        return ""
    is_ahead = clash.result == ("attacker" if board.seat == clash.attacker else "defender")
    return "ahead" if is_ahead else "behind"
