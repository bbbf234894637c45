from bodoge.kit import Order, Screen


class RaceScreen(Screen):
    orders = (
        Order("idle", ["go"], lambda board: "rest", standing=False),
        Order("dash", ["go"], lambda board: "step" if max(board.view["places"]) < 4 else None),
    )


SCREEN = RaceScreen()
