"""The game's vocabulary, which `verbs` fills, and what its cards and players call our words."""

from bodoge.kit import Vocabulary

VOCABULARY = Vocabulary()

_BUTT_KICKING = "BK, Butt Kicking, Buttkicking, 格闘"

VOCABULARY.aliases.add(
    {
        # Talents and points
        "butt-kicking": _BUTT_KICKING,
        "butt_kicking": _BUTT_KICKING,
        "smarts": "SM, Smart, 知性",
        "weirdness": "WE, Weird, 魔術",
        "charm": "CH, 魅力",
        "destiny": "DP, Destiny Point, Destiny Points, 運命ポイント, 運命条件",
        # Cards
        "essence": "essences, エッセンス",
        "character": "characters, char, キャラクター, キャラ",
        "action": "actions, action card, action cards",
        "skill": "skills, skill card",
        "item": "items, item card",
        "event": "events, event card",
        "episode": "episodes, ep",
        "challenge": "challenges",
        "location": "locations",
        "hero": "heroes",
        "companion": "companions",
        "villain": "villains",
        "minion": "minions",
        "vampire": "vampires, vamp, 吸血鬼, ヴァンパイア, バンパイア",
        "either": "good/evil, どちらでも, 善悪どちらでも",
        # Places
        "the park": "Sunnydale Park, サニーデールパーク, サニーデール パーク",
        "this space": "this location",
        "deck": "Resource Deck, リソースデッキ, 山札",
        "discard pile": "捨て札置き場, 捨札",
        # Steps and stages
        "movement": "Move Step",
        "refresh": "回復",
        "resolve": "Resolution",
        "instant": "Prologue, Prologue Step, プロローグ, 即時",
        # Effects
        "each": "every",
        "friendly": "allied",
        "opposing": "enemy",
        "holder": "attached character, 持ち主",
        "your main": "your main character",
        "stunt double": "stunt-double",
        "stunt doubles": "stunt-doubles",
        "most": "highest",
        "least": "lowest, fewest",
        "x": "that many",
        "jinx": "厄病",
        # Columns
        "needs": "requirement, requirements, talent requirement",
        "traits": "trait",
        "level": "lv, lvl",
        "first_patrol": "入門用",
    }
)
VOCABULARY.aliases.add_clauses(
    {
        r"when(?:ever)? one of your (.+)": r"when one friendly \1",
        r"whenever (.+)": r"when \1",
        r"your (\w+) gets? ([+-]\d.*)": r"give each friendly \1 \2",
        r"all (.+) gets? ([+-]\d.*)": r"give each \1 \2",
        r"search your (deck|discard pile) for an? (.+)": r"take one \2 from your \1",
        r"it becomes (day|night)": r"make it \1",
        r"look at (your opponent|the opponent)'s hand": r"reveal the hand of \1",
        r"gain (\w+) (?:additional|extra) destiny": r"gain \1 destiny",
        r"(.+) gains the trait (.+)": r"make \1 a \2",
        r"lower (the \S+|each) goal by (\d+)": r"change \1 goal by -\2",
        r"raise (the \S+|each) goal by (\d+)": r"change \1 goal by +\2",
    }
)
