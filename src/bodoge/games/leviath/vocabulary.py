"""The vocabulary of effects, with its lists of words. The package `verbs` fills it."""

from bodoge.kit import Vocabulary

VOCABULARY = Vocabulary()

# The side that a verb belongs to is its fact "side". One with none is done by whoever has the card.
BEAST, FLEET = "the kaiju", "the humans"
VOCABULARY.words("bearer", {BEAST: (BEAST, "怪獣"), FLEET: (FLEET, "人間側")})

VOCABULARY.spans(
    {
        "turn": ("turn", "手番"),
        "next human turn": ("coming human turn", "次の人間側の手番"),
        "next kaiju turn": ("coming kaiju turn", "次の怪獣の手番"),
        "round": ("round", "ラウンド"),
        "next round": ("coming round", "次のラウンド"),
        "day": ("day", "日"),
        "game": ("game", "ゲーム"),
    }
)

VOCABULARY.words(
    "action",
    {
        "silence": ("Silence", "沈黙"),
        "predation": ("Predation", "捕食攻撃"),
        "move": ("Move", "移動"),
        "tsunami": ("Tsunami", "津波攻撃"),
        "evolution": ("Evolution", "進化能力"),
    },
)

VOCABULARY.words(
    "deed",
    {
        "move ships": ("move ships", "船の移動"),
        "play cards": ("play cards", "カードの使用"),
        "ask questions": ("ask questions", "探知"),
        "lay mines": ("lay mines", "機雷の設置と移動"),
        "build levees": ("build levees", "堤防の建設"),
        "launch ships": ("launch ships", "出航"),
    },
)

VOCABULARY.words(
    "stat",
    {
        "ship range": ("the ships' range", "船の移動マス数"),
        "move range": ("Move's range", "「移動」のマス数"),
        "predation range": ("Predation's range", "「捕食攻撃」の届く距離"),
        "flight range": ("the range of flight", "逃走のマス数"),
        "silence gain": ("Silence's gain", "「沈黙」で得るエネルギー"),
        "predation gain": ("Predation's gain", "「捕食攻撃」で得るエネルギー"),
        "move cost": ("Move's cost", "「移動」のコスト"),
        "tsunami cost": ("Tsunami's cost", "「津波攻撃」のコスト"),
        "evolution cost": ("Evolution's cost", "「進化能力」のコスト"),
        "energy limit": ("the energy limit", "エネルギーの上限"),
    },
)

VOCABULARY.words(
    "way",
    {
        "north": ("north", "北"),
        "south": ("south", "南"),
        "east": ("east", "東"),
        "west": ("west", "西"),
    },
)
