"""A coming roll with its targets and tokens settled: its exact odds, and the answers to give."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from bodoge.games.warhammer_quest.rules.heroes import MOST_TOKENS
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import Board, Step

Json = dict[str, Any]

MOST_LISTED = 3
_REMOTE = 0.1  # Below this chance of reaching a goal, the amount to expect says more.
_DECLINING = ("pass", "no")


def enemies_of(view: Json) -> dict[int, Json]:
    engaged = [enemy for hero in view["heroes"] for enemy in hero["engaged"]]
    return {enemy["slot"]: enemy for enemy in engaged + view["shadows"]}


def option_of(enemy: Json) -> str:
    return f"enemy:{enemy['slot']}>{enemy['card']}" if enemy["card"] else f"hidden:{enemy['slot']}"


@dataclass(frozen=True)
class Prospect:
    board: Board
    odds: Json
    """One of the view's `odds` or `ways`."""
    aimed: tuple[int, ...] = ()
    """An attack's targets, by slot."""
    friend: str = ""
    spent: int = 0
    as_chance: bool = False
    """Whether to give even a remote chance, to stand beside another answer's."""

    @property
    def kind(self) -> str:
        return str(self.board.row(self.odds["action"]).kind)

    @property
    def needs(self) -> list[int]:
        """The successes that would defeat each target, or finish the location."""
        goals = {goal["slot"]: goal["needs"] for goal in self.odds["goals"]}
        return [goals[slot] for slot in self.aimed or (None,) if slot in goals]

    @property
    def is_free(self) -> bool:
        return all(answer["option"] != "yes" for answer in self.odds.get("answers", ()))

    def chance(self, successes: int) -> float:
        to_roll = successes - self.odds["bonus"] - self.spent
        return float(self.board.content.dice.at_least(self.odds["white"], to_roll))

    def most(self) -> int:
        """The successes beyond which there is nothing to gain."""
        view = self.board.view
        if self.kind == "rest":
            return int(self.odds.get("healable", view["heroes"][view["active"]]["wounds"]))
        if self.kind == "aid":
            others = [h for h in _friends(view) if self.friend in ("", h["card"])]
            rooms = [sum(MOST_TOKENS - a["tokens"] for a in h["actions"]) for h in others]
            return max(rooms, default=0)
        return sum(self.needs)

    def amount(self) -> float:
        """The wounds, progress, healing or tokens to expect; of an attack, on its first target."""
        ignored, most = 0, self.most()
        if self.kind == "attack" and self.needs:
            ignored, most = enemies_of(self.board.view)[self.aimed[0]]["resilience"], self.needs[0]
        return sum(self.chance(n) for n in range(ignored + 1, most + 1))

    def is_in_reach(self) -> bool:
        least = min(self.needs, default=0)
        return least > 0 and (self.as_chance or self.with_tokens().chance(least) >= _REMOTE)

    def share(self) -> float:
        """How near it comes to all that it could do, from 0 to 1."""
        if self.is_in_reach():
            return self.chance(sum(self.needs))
        return self.amount() / max(1, self.most())

    def with_tokens(self) -> "Prospect":
        """Spending every token that can make a difference."""
        useful = max(0, min(self.odds["tokens"], self.most() - self.odds["bonus"]))
        return replace(self, spent=useful)

    def kills(self) -> list[str]:
        """The chances to defeat one target and all of them, if there are several."""
        t, needs = self.board.plain, self.needs
        if len(needs) < 2 or not self.is_in_reach():
            return []
        goals = (("odds.one", min(needs)), ("odds.all", sum(needs)))
        return [t(key, chance=self.chance(n)) for key, n in goals]

    def gain(self, brief: bool = False) -> str:
        t, kind, needs = self.board.plain, self.kind, self.needs
        if kind == "attack" and not needs:
            return t("odds.unknown" if self.odds["rolls"] else "odds.no_target")
        if self.is_in_reach():
            if not brief and (kills := self.kills()):
                return t("odds.several", one=kills[0], all=kills[1])
            return t(f"odds.chance.{kind}", chance=self.chance(min(needs)))
        if kind != "attack" and self.most() <= 0:
            return t(f"odds.needless.{kind}")
        return t(f"odds.amount.{kind}", n=f"{self.amount():.1f}")

    def risk(self) -> str:
        if not self.odds["threats"] or not self.odds["rolls"]:
            return self.board.plain("odds.safe")
        return self.board.plain("odds.risk", n=f"{self.odds['wounds']:.1f}")

    def note(self) -> str:
        return self.board.plain("odds.both", gain=self.gain(), risk=self.risk())

    # As one press on a lifted card

    def answers(self) -> list[str]:
        """From choosing the card to the roll, or to the first question that is left open."""
        way, view = self.odds, self.board.view
        answers = [f"action:{way['action']}", *(answer["option"] for answer in way["answers"])]
        if way["open"] or not way["rolls"]:
            return answers
        if self.kind == "attack":
            answers += self._aiming()
        if len(_friends(view)) > 1 and self.friend:
            answers.append(f"hero:{self.friend}")
        return answers + [f"spend:{self.spent}"] * bool(way["tokens"])

    @property
    def blind(self) -> list[str]:
        """The face-down enemies that an attack has reach to spare for, as options."""
        backs = [option for option in self.odds["within"] if option.startswith("hidden:")]
        return backs[: self.odds["reach"] - len(self.aimed)] if self.kind == "attack" else []

    def _aiming(self) -> Iterator[str]:
        """The targets that the rules will ask for, since they take some unasked (WQ-50)."""
        enemies, among = enemies_of(self.board.view), list(self.odds["within"])
        wanted = [*(option_of(enemies[slot]) for slot in self.aimed), *self.blind]
        for taken in range(len(wanted)):
            is_seen = [not option.startswith("hidden:") for option in among]
            takes_all = len(among) <= self.odds["reach"] - taken and is_seen[0]
            is_unasked = takes_all or (not taken and (len(among) == 1 or not any(is_seen)))
            target = among[0] if is_unasked else wanted[0]
            among.remove(target)
            wanted.remove(target)
            if not is_unasked:
                yield target

    def label(self) -> str:
        t, enemies = self.board.plain, enemies_of(self.board.view)
        cards = [enemies[slot]["card"] for slot in self.aimed]
        if len(cards) > 2:
            return t("way.attack_many", card=cards[0], n=len(cards) - 1)
        if cards:
            engages = [a["option"] for a in self.odds["answers"] if a["prompt"] == "engage"]
            is_new = option_of(enemies[self.aimed[0]]) in engages
            return t("way.engage" if is_new and len(cards) == 1 else "way.attack", cards=cards)
        return t("way.aid", hero=self.friend) if self.friend else t(f"kind.{self.kind}")

    def terms(self) -> list[str]:
        """What it takes or does besides, which its label does not say."""
        board, terms = self.board, []
        for answer in self.odds["answers"]:
            kind, _, arg = answer["option"].partition(":")
            if kind == "yes":
                step = board.pack.schema.vocabulary.step(answer["step"])
                words = board.pack.wording(board.lang).step
                costs = [self._cost(cost) for cost in getattr(step, "costs", ())]
                own = "card" not in answer
                terms += (
                    (costs or [words(step)])
                    if own
                    else [board.plain("way.with", card=answer["card"])]
                )
            elif kind == "enemy" and (answer["prompt"] != "engage" or len(self.aimed) != 1):
                terms.append(board.plain(f"way.on.{answer['prompt']}", card=arg.partition(">")[2]))
        if self.blind:
            terms.append(board.plain("way.blind", n=len(self.blind)))
        return terms + [board.plain("way.tokens", n=self.spent)] * bool(self.spent)

    def _cost(self, cost: Step) -> str:
        t, cards = self.board.plain, self.odds["exhausts"]
        if cards and cost.mentions(Tag.TIRES):
            return t("way.cost", cost=t("way.on.exhaust", card=cards))
        return t("way.cost", cost=self.board.pack.wording(self.board.lang).step(cost))

    def loss(self) -> str:
        """What to ask first, if it exhausts the card that readies the others."""
        lost = [card for card in self.odds["exhausts"] if self.board.row(card).prepare]
        return self.board.plain("loss.prepare", card=lost[0]) if lost else ""

    def merit(self) -> float:
        """Only for listing the likeliest choices first."""
        merit, enemies, total = self.amount(), enemies_of(self.board.view), 0
        for needs, slot in sorted(zip(self.needs, self.aimed, strict=False)):
            total += needs
            merit += (1 + enemies[slot]["attack"]) * self.chance(total)
            merit += self.board.row(enemies[slot]["card"]).rank == "nemesis"
        costs = sum(answer["option"] == "yes" for answer in self.odds["answers"])
        return float(merit - self.odds["wounds"] - costs)


def _friends(view: Json) -> list[Json]:
    heroes = enumerate(view["heroes"])
    return [hero for number, hero in heroes if number != view["active"] and not hero["defeated"]]


def prospects_of(board: Board, card: str) -> list[Prospect]:
    """The likeliest ways to take an action, the best that costs nothing first."""
    ways = [way for way in board.view["ways"] if way["action"] == card]
    found: dict[tuple[str, ...], Prospect] = {}
    for way in ways:
        if all(answer["option"].partition(":")[0] != "branch" for answer in way["answers"]):
            for each in _variants(board, way):
                found.setdefault((each.label(), each.note(), *each.terms()), each)
    ranked = sorted(found.values(), key=Prospect.merit, reverse=True)
    free = [each for each in ranked if each.is_free]
    ranked = [each for each in ranked if each.odds["rolls"]] or free or ranked
    first = [each for each in free if each in ranked][:1]
    return (first + [each for each in ranked if each not in first])[:MOST_LISTED]


def _variants(board: Board, way: Json) -> Iterator[Prospect]:
    plain = Prospect(board, way)
    if plain.kind == "attack" and way["rolls"]:
        for aimed in _aims(way):
            yield replace(plain, aimed=aimed).with_tokens()
    elif plain.kind == "aid" and len(friends := _friends(board.view)) > 1:
        for hero in friends:
            yield replace(plain, friend=hero["card"]).with_tokens()
    else:
        friend = "".join(h["card"] for h in _friends(board.view)) if plain.kind == "aid" else ""
        for spent in range(plain.with_tokens().spent, -1, -1):
            yield replace(plain, friend=friend, spent=spent)


def _aims(way: Json) -> Iterator[tuple[int, ...]]:
    """Each face-up enemy in reach, with the weakest others as further targets."""
    slots = [goal["slot"] for goal in sorted(way["goals"], key=lambda goal: goal["needs"])]
    engaged = [a["option"] for a in way["answers"] if a["prompt"] == "engage"]
    new = [slot for slot in slots if any(o.startswith(f"enemy:{slot}>") for o in engaged)]
    seen = set()
    for first in new or slots:
        aimed = (first, *(slot for slot in slots if slot != first))[: way["reach"]]
        if frozenset(aimed) not in seen:
            seen.add(frozenset(aimed))
            yield aimed


def by_answer(board: Board) -> dict[str, Prospect]:
    """The roll that each answer to the open question leads to, declining whatever comes later."""
    view, decision = board.view, board.decision
    if decision is None or not view["action"]:
        return {}
    now = next((odds for odds in view["odds"] if odds["engaging"] is None), None)
    chosen = tuple(view["targets"])
    if now and decision.prompt == "spend":
        aided = (v["other"] for key, _, _, v in reversed(board.sight.events) if key == "aided")
        friend = next(aided, "") if board.row(view["action"]).kind == "aid" else ""
        spending = range(now["tokens"] + 1)
        return {f"spend:{n}": Prospect(board, now, chosen, friend, n) for n in spending}
    if now and decision.prompt == "target":
        enemies = enemies_of(view)
        return {
            option_of(enemies[goal["slot"]]): Prospect(board, now, (goal["slot"],)).with_tokens()
            for goal in now["goals"]
            if goal["slot"] not in chosen
        }
    found: dict[str, Prospect] = {}
    asked = (decision.values.get("card"), decision.prompt, decision.values.get("step"))
    for way in view["ways"]:
        first, *later = way["answers"] or [{"prompt": "", "step": ""}]
        declines = all(a["option"] in _DECLINING or a["prompt"] == "exhaust_action" for a in later)
        if (way["action"], first["prompt"], first["step"]) == asked and declines:
            aimed = next(_aims(way), ()) if board.row(way["action"]).kind == "attack" else ()
            aimed = aimed[:1] if first["prompt"] == "engage" else aimed
            found[first["option"]] = Prospect(board, way, aimed).with_tokens()
    as_chance = any(prospect.is_in_reach() for prospect in found.values())
    return {option: replace(prospect, as_chance=as_chance) for option, prospect in found.items()}
