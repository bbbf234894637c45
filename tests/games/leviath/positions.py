"""Leviath positions arranged by name."""

import bodoge
from bodoge.engine import new_cards, only
from bodoge.games.leviath.chart import cells
from bodoge.games.leviath.state import KAIJU, PORT, SHIPS, Leg
from bodoge.kit.testing import arrange, pack_with


def started(players=2, lair=27, seed=1, **how):
    """A new game, at the first human's turn."""
    match = bodoge.new_match("leviath", players, seed=seed, **how)
    match.play(f"go:{lair}")
    return match


def position(
    phase,
    kaiju=27,
    *,
    players=2,
    ships=(4, 10, 14),
    mines=(),
    hand=None,
    evolutions=(),
    deck=None,
    awakenings=(),
    dice=(),
    pack=None,
    **fields,
):
    """The first round at that phase, with the kaiju possible anywhere. Decks list the top first."""
    match = started(players, pack=pack)
    content = match.table.content
    with arrange(match, dice) as state:
        state.phase, state.steps_left = phase, 0
        state.route = [Leg(0, "hide", kaiju)]
        state.ships = [*ships, *[PORT] * (SHIPS - len(ships))]
        state.mines = cells(mines)
        state.possible = content.chart.free(state.mines)
        if hand is not None:
            state.hands[1] = new_cards(hand, "day1", only(1))
        for face in evolutions:
            stage = content.evolutions[face].stage
            state.hands[KAIJU] += new_cards([face], f"stage{stage}", only(KAIJU))
        if deck is not None:
            backs = ["stage2" if face in content.evolutions else "day2" for face in deck]
            state.deck = [new_cards([f], back)[0] for f, back in zip(deck, backs, strict=True)]
            state.deck.reverse()
        state.awakenings += new_cards(awakenings[::-1], "awakening")
        for name, value in fields.items():
            setattr(state, name, value)
        state.ruled_out = [[] for _ in state.built]
    return match


def playing(card, kaiju=27, **how):
    """The first human has just played that card."""
    match = position("card", kaiju, **{"hand": [card], **how})
    match.play(f"play:{card}")
    return match


def evolving(card, kaiju=27, energy=5, **how):
    """The kaiju has just used that evolution card."""
    match = position("kaiju", kaiju, evolutions=[card], energy=energy, **how)
    match.play(f"evolve:{card}")
    return match


def awakened(card, kaiju=27, **how):
    """A draw has just turned up that awakening card."""
    deck = ["kaiju-awakening", "ping", "patrol", "patrol"]
    return position("draw", kaiju, awakenings=[card], **{"deck": deck, **how})


def with_action(effect):
    return pack_with("leviath", actions=[{"id": "own", "name": "Own", "day4": 1, "effect": effect}])


def with_evolution(effect):
    row = {"id": "own", "name": "Own", "stage": 2, "cost": 0, "effect": effect}
    return pack_with("leviath", evolutions=[row])


def action(effect, kaiju=27, **how):
    """The first human has just played an owner's card with that effect."""
    return playing("own", kaiju, pack=with_action(effect), **how)


def evolution(effect, kaiju=27, **how):
    return evolving("own", kaiju, pack=with_evolution(effect), **how)


def awakening(effect, kaiju=27, **how):
    row = {"id": "own", "name": "Own", "copies": 1, "effect": effect}
    return awakened("own", kaiju, pack=pack_with("leviath", awakenings=[row]), **how)


def idle(match):
    """The human whose turn begins does nothing with it."""
    for _ in range(3):
        if match.decision.seat != KAIJU:
            options = [option.id for option in match.decision.options]
            match.play("done" if "done" in options else min(options))
    return match


def args(match, kind):
    """The first argument of each option of that kind."""
    return [option.arg for option in match.decision.options if option.kind == kind]


def public(match, key):
    return match.view(None)[key]


def ending(match):
    return match.outcome and (match.outcome.winners, match.outcome.reason)
