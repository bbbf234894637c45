"""What the box and its players call things: in effects, cells, headings and the lab companion."""

from bodoge.games.too_many_bones.verbs.words import V

V.aliases.add(
    {
        # Stats and marks.
        "hp": "health, life, hit points, 体力, ヒットポイント, ライフ",
        "dex": "dexterity, 敏捷, 敏捷性, 器用さ",
        "attack": "atk, att",
        "defence": "def, defense",
        "initiative": "ini, init, イニシアティブ, 先制",
        "points": "pt, pts, ポイント",
        "1-point": "1pt, 1 pt, 1-pt, 1pts, 1 point",
        "5-point": "5pt, 5 pt, 5-pt, 5pts, 5 point",
        "20-point": "20pt, 20 pt, 20-pt, 20pts, 20 point",
        "form": "attack form, attack type",
        "melee": "近接, 近距離, 近接攻撃",
        "ranged": "range, 遠距離, 遠隔, 遠距離攻撃",
        "melee-ranged": "melee/ranged, hybrid, 近接/遠距離",
        "weakest": "最弱",
        "strongest": "最強",
        "two-weakest": "2 weakest, weakest 2, weakest x2, 最弱2人, 最弱2",
        "two-strongest": "2 strongest, strongest 2, strongest x2, 最強2人, 最強2",
        "extra": "extra baddies, extras",
        "diagonal": "diagonal movement, diag",
        # Skills and effects.
        "thick skin": "thickskin, thick-skin",
        "lashback": "lash back, lash-back",
        "recover": "regenerate, regen",
        "bones": "bone",
        # Pieces.
        "baddie": "baddy",
        "foe": "enemy, opposing unit",
        "foes": "enemies, opposing units",
        "self": "yourself, itself, this baddie, this unit, this gearloc",
        "queue": "bq, battle queue, バトルキュー",
        "training": "training point, training points, tp",
        "progress": "progress point, progress points",
        "trove loot": "trove",
        # Turns of phrase.
        "damage": "dmg",
        "has": "have, gets, get",
        "is": "are",
        "cannot": "can't, can not, may not",
        "beside": "adjacent to, next to",
        "falls": "is ko'd, is knocked out",
        "most": "highest",
        "least": "lowest, fewest",
        # Tables, kinds and sets.
        "plans": "backup plans, backup plan skills",
        "skills": "skill dice",
        "types": "baddie types, tyrant dice",
        "persistents": "persistent effects",
        "innate_plus": "innate +1",
        "copies": "qty, quantity",
        "known": "習得済み",
        "starred": "star, 星付き",
        "follows": "前提あり",
        "consumable": "消耗品",
        "general": "一般",
        "solo": "ソロ",
        "special": "特殊",
        "tyrant": "タイラント",
        "challenge": "tyrant card, タイラントカード",
        "base": "core, 基本",
        "undertow": "アンダートウ",
        "forty-days": "40 days, 40 days in daelore",
        "age-of-tyranny": "aot",
        "splice-and-dice": "splice & dice, s&d, スプライス&ダイス, スパイス&ダイス",
        "scales": "dragon",
    }
)
V.aliases.add_clauses(
    {
        r"heal (\d+)(?: hp)?": r"heal self by \1",
        r"heal (.+) (?:by|for) (\d+)(?: hp)?": r"heal \1 by \2",
        r"stun (.+)": r"give \1 stun",
        r"gain (\d+) (training|progress)": r"+\1 \2",
        r"gain (\d+) buff hp": r"give self \1 buff hp",
    }
)
