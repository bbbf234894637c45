"""The spaces of the town (BV-20 to BV-22, BV-132)."""

from functools import cache

PARK = "park"

HOMES = tuple(tuple(f"{letter}{number}" for number in range(1, 5)) for letter in "ABCD")
HOME_OF = {space: seat for seat, spaces in enumerate(HOMES) for space in spaces}


@cache
def ring(players: int) -> tuple[str, ...]:
    return tuple(space for home in HOMES[:players] for space in home)


@cache
def spaces(players: int) -> tuple[str, ...]:
    return (PARK, *ring(players))


@cache
def neighbours(players: int) -> dict[str, tuple[str, ...]]:
    """The Park touches every space; a ring space touches the Park and the two beside it."""
    round_ = ring(players)
    touching = {
        space: (PARK, round_[at - 1], round_[(at + 1) % len(round_)])
        for at, space in enumerate(round_)
    }
    return {PARK: round_, **touching}
