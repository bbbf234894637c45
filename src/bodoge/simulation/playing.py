"""Playing the games of a batch. Each depends on the batch and its own number alone."""

from contextlib import suppress
from traceback import extract_tb
from typing import Any

from bodoge.bots.custom import player
from bodoge.engine import Match, RulesError
from bodoge.engine.chance import Face
from bodoge.engine.events import Event
from bodoge.matches import new_match
from bodoge.packs import stored_pack
from bodoge.simulation.batch import MOST_RUNS, Batch, Played, Run, begun_at
from bodoge.simulation.sparring import sparring_of

MOST_DECISIONS = 50_000


class _Deeds:
    """Counts the events that the game words as ``balance.did.<key>``, by the card behind them."""

    def __init__(self, match: Match, did: dict[str, dict[str, int]]) -> None:
        self._table, self._words, self._did = match.table, match.game.messages, did

    def told(self, event: Event) -> None:
        key, _, _, values = event
        if f"balance.did.{key}" in self._words and (card := self._table.resolving):
            counts, n = self._did.setdefault(card, {}), values.get("n")
            counts[key] = counts.get(key, 0) + (n if isinstance(n, int) else 1)

    def rolled(self, die: str, seat: int | None, face: Face) -> None:
        pass


def play_game(batch: Batch, number: int) -> Played:
    rival_runs = [] if batch.rival is None else _play_runs(batch, True, number)
    return Played(number, _play_runs(batch, False, number), rival_runs)


def _play_runs(batch: Batch, is_rival: bool, number: int) -> list[Run]:
    runs = []
    carried = None
    for index in range(MOST_RUNS if batch.campaign else batch.first_run):
        run, carried = _play_run(batch, is_rival, number, index, carried)
        runs.append(run)
        if carried is None:
            break
    if len(runs) < batch.first_run:
        run.error = run.error or f"The campaign ended with run {len(runs)}."
        return [run]
    return runs[batch.first_run - 1 :]


def _play_run(
    batch: Batch, is_rival: bool, number: int, index: int, carried: bytes | None
) -> tuple[Run, bytes | None]:
    """One match, and the campaign to go on with, if any."""
    run = Run(batch.seed_for(number, index), batch.players_in(number))
    match = None
    try:
        pack = stored_pack(batch.rival if is_rival and batch.rival else batch.pack)
        if batch.at and not index:
            staged = begun_at(pack, batch.at, run.seed)
            assert staged is not None
            match = staged.match
        else:
            given: dict[str, Any] = {"options": batch.options_in(number, is_rival), "pack": pack}
            match = new_match(batch.game, run.players, seed=run.seed, campaign=carried, **given)
        run.players = match.players
        bots = [
            player(batch.bot_at(seat), batch.seed_for(number, index, seat), batch.simulations)
            for seat in range(run.players)
        ]
        match.table.observer = _Deeds(match, run.did)
        recording = _recording_of(match) if batch.records else None
        while match.decision is not None:
            if match.steps >= MOST_DECISIONS:
                raise RulesError(f"the game is still running after {MOST_DECISIONS} decisions")
            move = bots[match.decision.seat].choose(match)
            if recording:
                recording.add(match.decision.seat, move)
            match.play(move)
        if recording and match.steps:
            run.save, run.arrays = match.save(), recording.data()
        assert match.outcome is not None
        report = match.game.rules.report(match.table)
        run.winners, run.reason = match.outcome.winners, match.outcome.reason
        run.roles, run.place, run.milestone = report.roles, report.place, report.milestone
        if sparring := sparring_of(match.game):
            run.roles = sparring.roles(match.pack, batch.options_in(number, is_rival), run.roles)
            run.decks = tuple(role.partition("+")[0] for role in run.roles)
        run.spot, run.time = report.spot, report.time
        run.decisions, run.cards = match.steps, _cards_used(match)
        goes_on = (batch.campaign or index + 1 < batch.first_run) and not report.campaign_over
        return run, match.campaign if goes_on else None
    except Exception as error:  # One broken card or bot must not cost the whole batch.
        run.error = _describe(error)
        if match is not None:
            run.decisions = match.steps
            with suppress(Exception):
                run.save = match.save()
        return run, None
    finally:
        if match is not None:
            match.table.observer = None


def _recording_of(match: Match) -> Any:
    from bodoge.simulation.recording import Recording  # It needs NumPy.

    return Recording(match)


def _cards_used(match: Match) -> dict[str, list[int]]:
    used: dict[str, list[int]] = {}
    for _, _, _, values in match.events():
        card = values.get("card")
        if isinstance(card, str) and card in match.pack.rows:
            seat = values.get("seat")
            used.setdefault(card, []).append(seat if isinstance(seat, int) else -1)
    return used


def _describe(error: Exception) -> str:
    where = extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} (in {where.name}, line {where.lineno})"
