from bodoge.kit import Option, Record, Rules, Setting, message, only

STEP, REST, ROLL, HUSH, TRIP, FLY = (
    Option(name, name) for name in ("step", "rest", "roll", "hush", "trip", "fly")
)


class State(Record):
    goal: int
    places: list[int]
    mottos: list[str]
    medals: int
    keeps_medals: bool
    turn: int = 0
    hushed: bool = False


class Medals(Record):
    count: int


class Race(Rules):
    """A step keeps the turn and can be undone. Tripping is a bug in the rules."""

    state = State
    campaign = Medals
    settings = (
        Setting("goal", 3),
        Setting("medals", False),
        *(Setting(f"motto{seat}", "onward", seat=seat) for seat in range(4)),
    )

    def start(self, setup):
        options, seats = setup.options, range(setup.players)
        medals = setup.campaign.count if setup.campaign else 0
        mottos = [options[f"motto{seat}"] for seat in seats]
        keeps = options["medals"] or setup.campaign is not None
        return State(options["goal"], [0 for _ in seats], mottos, medals, keeps)

    async def scene(self, table):
        state = table.state
        seat = state.turn % table.players
        offer = [STEP, REST, ROLL, HUSH, TRIP]
        move = await table.ask(seat, "go", offer, lambda: {FLY: message("no_wings", "RA-1")})
        state.hushed = move is HUSH
        state.places[seat] += table.chance.roll([1, 2]) if move is ROLL else move in (STEP, TRIP)
        if move is TRIP:
            raise ZeroDivisionError("a bug")
        table.log("went", "RA-1", seat=seat)
        table.tell(only(seat), "thought", "RA-1", motto=state.mottos[seat])
        if state.places[seat] >= state.goal:
            table.end([seat], "goal")
        state.turn += move in (REST, ROLL)

    def view(self, table, seat):
        state = table.state
        motto = None if seat is None else state.mottos[seat]
        return {"places": list(state.places), "motto": motto, "medals": state.medals}

    def redeal(self, table, seat):
        table.state.mottos = [m if s == seat else "" for s, m in enumerate(table.state.mottos)]

    def concede(self, table, seat):
        table.end([other for other in range(table.players) if other != seat], "conceded")

    def recap(self, table):
        return message("lead", place=max(table.state.places))

    def carry(self, table):
        return Medals(table.state.medals + 1) if table.state.keeps_medals else None

    def may_talk(self, table, seat):
        return not table.state.hushed


RULES = Race()
