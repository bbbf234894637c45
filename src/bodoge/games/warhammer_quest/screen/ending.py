"""The end sheet, reckoned from the log."""

from collections import Counter, defaultdict

from bodoge.games.warhammer_quest.screen.causes import cause_of, hurt_by
from bodoge.games.warhammer_quest.screen.scene import hue_of
from bodoge.kit import Board, Ending, Figure, Moment, Player

_FIGURES = {"dealt": "axe", "slain": "skull", "explored": "torch", "healed": "chalice"}


class _Tally:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.figures: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.left = {hero["card"]: hero["health"] for hero in board.view["heroes"]}
        self.curve = [self._health()]  # At the start, and at the end of each round.
        self.candidates: dict[str, tuple[float, Moment]] = {}  # The weightiest of each sort.
        self.taken = 0
        for number, (key, _, _, values) in enumerate(board.sight.events):
            if key == "round":
                self.curve.append(self._health())
                self.taken = 0
            else:
                self._count(number, key, values)
                self.curve[-1] = self._health()

    def _health(self) -> int:
        return sum(max(0, left) for left in self.left.values())

    def _count(self, number: int, key: str, values: dict[str, str | int]) -> None:
        t, n = self.board.plain, int(values.get("n", 0))
        card, hero = str(values.get("card", "")), str(values.get("hero", ""))
        if key in ("wounded", "wounded_by") and hero in self.left:
            self.left[hero] -= n
            self.taken += n
            self._note("wounds", self.taken, number, t("end.wounds", n=self.taken), False)
        elif key == "hero_defeated":
            cause = self._last_blow(number, hero)
            title = t("end.felled" if cause else "end.fall", hero=hero, cause=cause)
            self._note("fall", 50, number, title, False)
        elif key == "enemy_wounded":
            by = self._doer(number, values)
            self.figures[by]["dealt"] += n
            if by:
                self._note("blow", n, number, t("end.blow", hero=by, card=card, n=n), True)
        elif key == "enemy_defeated":
            by = self._doer(number, values)
            self.figures[by]["slain"] += 1
            if self.board.row(card).rank == "nemesis":
                title = t("end.slain_by" if by else "end.slain", hero=by, card=card)
                self._note(f"nemesis {number}", 40, number, title, True)
        elif key == "progress":
            self.figures[self._doer(number, values)]["explored"] += n
        elif key == "explored":
            self._note("explored", 1 + number / 1000, number, t("end.explored", card=card), True)
        elif key == "healed" and hero in self.left:
            self.figures[self._doer(number, values) or hero]["healed"] += n
            if self.left[hero] <= 3:
                title = t("end.saved", hero=hero, n=self.left[hero])
                self._note("saved", 20 - self.left[hero], number, title, True)
            self.left[hero] += n

    def _last_blow(self, number: int, hero: str) -> str:
        for each in self.board.walk(number, -1):
            if each["key"] in ("wounded", "wounded_by") and each["values"].get("hero") == hero:
                return hurt_by(self.board, each["number"], each["values"].get("cause", ""))
        return ""

    def _doer(self, number: int, values: dict[str, str | int]) -> str:
        cause, by = cause_of(self.board, number)
        is_own = cause in ("acted", "drew", "used", "depleted")
        return str(values.get("by") or (by.get("hero", "") if is_own else ""))

    def _note(self, sort: str, weight: float, number: int, title: str, good: bool) -> None:
        if weight > self.candidates.get(sort, (0,))[0]:
            round_ = len(self.curve) - 1
            when = self.board.plain("log.round", round=max(1, round_))
            self.candidates[sort] = (weight, Moment(number, title, when, good, round_))

    def moments(self) -> list[Moment]:
        ranked = sorted(self.candidates.values(), key=lambda each: each[0], reverse=True)
        return sorted(moment for _, moment in ranked[:3])


def ending_of(board: Board) -> Ending:
    t, view, tally = board.plain, board.view, _Tally(board)
    quest = board.row(view["quest"])
    players = [
        Player(
            hero["seat"],
            [*(tally.figures[hero["card"]][name] for name in _FIGURES), _life(hero)],
            board.name(hero["card"]),
            board.figure(hero["card"]),
            hue_of(board.content, hero["card"]),
        )
        for hero in view["heroes"]
    ]
    pooled = [values["card"] for key, _, _, values in board.sight.events if key == "pooled"]
    is_won = bool(board.outcome and board.outcome.winners)
    figures = [Figure(icon, t(f"end.figure.{name}")) for name, icon in _FIGURES.items()]
    return Ending(
        cause=_cause(board),
        about=t("end.about", quest=quest.id, n=view["round"]),
        figures=[*figures, Figure("heart", t("screen.life"), honour=False)],
        players=players,
        moments=tally.moments(),
        curve=tally.curve if view["round"] else (),
        curve_label=t("end.curve"),
        gained=pooled if is_won else (),
        next=_next(board, pooled, is_won),
    )


def _life(hero: dict[str, int]) -> str:
    return f"{max(0, hero['health'] - hero['wounds'])}/{hero['health']}"


def _cause(board: Board) -> str:
    t, view = board.plain, board.view
    quest, reason = board.row(view["quest"]), board.outcome.reason if board.outcome else ""
    spare = len(quest.track) - view["peril"]
    if reason == "won":
        return t("end.won" if spare else "end.won_late", goal=quest.goal, n=spare)
    if reason == "failed":
        return t("end.failed" if spare else "end.too_late", goal=quest.goal)
    falls = [values["hero"] for key, _, _, values in board.sight.events if key == "hero_defeated"]
    if reason == "defeated" and falls:
        return t("end.defeated", hero=falls[-1], place=view["location"])
    return t("end.conceded")


def _next(board: Board, pooled: list[str], is_won: bool) -> str:
    number, results = board.row(board.view["quest"]).number, board.view["campaign"]["results"]
    if not number:
        return ""
    if later := board.content.campaign[number:]:
        cards = list(filter(board.content.is_fortune, pooled)) if is_won else pooled
        key = "screen.fortune" if is_won else "screen.penalty"
        more = board.plain(key, cards=cards) if cards else ""
        return f"{board.plain('screen.next_quest', quest=later[0].id)} {more}".strip()
    return board.plain("screen.campaign_over", n=sum(results), of=len(results))
