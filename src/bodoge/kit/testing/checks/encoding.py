"""The numbers for PettingZoo and OpenSpiel leave nothing out, and let no secret in."""

from collections.abc import Iterator
from itertools import islice

from bodoge.effects.manual import BY_HAND_SETTING
from bodoge.encoding.codec import Codec
from bodoge.engine import GameInfo, Match
from bodoge.kit.testing.checks.base import Checks
from bodoge.kit.testing.comparing import assert_same, scrambled
from bodoge.kit.testing.playing import offered, positions, question
from bodoge.matches import new_match


class EncodingChecks(Checks):
    def test_every_option_has_a_number_and_every_fact_a_cell(self) -> None:
        self._need("encoding")
        codec = Codec(self.game)
        shape, numbered = codec.shape, set(codec.actions)
        unnumbered: set[str] = set()
        misfits: set[str] = set()
        for seed, (players, options, bot) in enumerate(_setups(self._info)):
            match = new_match(self.game, players, seed=seed, options=options)
            for _ in islice(positions(match, bot, seed), 1500):
                decision = question(match)
                unnumbered |= set(offered(match)) - numbered
                misfits.update(shape.shapes["asked"].misfits(decision.values, "asked"))
                if match.steps % 20 == 0:
                    misfits.update(shape.misfits(codec.known(match, decision.seat), ""))
            misfits.update(shape.misfits(codec.known(match, 0), ""))
        assert not unnumbered, f"The encoding has no action for {sorted(unnumbered)}"
        assert not misfits, f"The encoding leaves out {sorted(misfits)}"

    def test_numbers_mean_the_same_at_every_player_count(self) -> None:
        self._need("encoding")
        fewest, most = (Codec(self.game, self._info.players[end]) for end in (0, -1))
        assert fewest.fingerprint == most.fingerprint, "The numbers depend on the player count"
        assert len(set(most.features)) == most.shape.size, "Two cells have one name"

    def test_an_observation_does_not_change_with_secrets(self) -> None:
        self._need("encoding")
        codec = Codec(self.game, self._info.players[-1])
        write = codec.shape.writer(0)

        def observed(match: Match, seat: int) -> dict[str, float]:
            row = [0.0] * codec.shape.size
            write(codec.known(match, seat), row)
            return {cell: value for cell, value in zip(codec.features, row, strict=True) if value}

        match, rows = codec.start(4), []
        for _ in islice(positions(match), 300):
            if match.steps % 15 == 0:
                deciding = question(match).seat
                other = (deciding + 1) % match.players
                for seat, twin in ((deciding, match.sample(1)), (other, scrambled(match, other))):
                    rows.append(observed(match, seat))
                    assert_same(rows[-1], observed(twin, seat), f"Seat {seat} observes a secret")
        if match.steps > 15:
            assert any(row != rows[0] for row in rows[::2]), "The observation never changes"


def _setups(game: GameInfo) -> Iterator[tuple[int, dict[str, object], str]]:
    """Every player count, and every choice of every option, with both bots."""
    for players in game.players:
        yield players, {}, "random"
    yield game.players[0], {}, "quick"
    yield game.players[-1], {}, "quick"
    for setting in game.rules.settings:
        for choice in setting.choices or ([True, False] if type(setting.default) is bool else []):
            if choice != setting.default and setting is not BY_HAND_SETTING:
                yield game.players[-1], {setting.name: choice}, "random"
