"""What cards are worth to the quick bot, from the worth that their verbs declare."""

from functools import lru_cache

from bodoge.kit import Ability, Effect, Step


@lru_cache(maxsize=8192)
def step_worth(step: Step) -> float:
    return step.worth()


def ability_worth(ability: Ability) -> float:
    often: float = ability.trigger.fact("often", 1.0) if ability.trigger else 1.0
    return often * step_worth(ability.body)


@lru_cache(maxsize=8192)
def worth(effect: Effect) -> float:
    return sum(map(ability_worth, effect.abilities))
