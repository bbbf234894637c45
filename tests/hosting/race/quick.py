from tests.hosting.race.rules import REST


def choose(table, decision, random):
    return REST


def evaluate(table, seat):
    return min(1, table.state.places[seat] / table.state.goal)
