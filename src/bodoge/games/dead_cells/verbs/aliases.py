"""What the box, its Japanese guide and its players call things."""

from bodoge.games.dead_cells.vocabulary import VOCABULARY

VOCABULARY.aliases.add(
    {
        # Fighters
        "character": "Beheaded, prisoner, hero, 斬首者, プリズナー",
        "characters": "prisoners, heroes, players",
        "all characters": "everyone, every Beheaded, all Beheaded, each character, 全員",
        "all enemies": "every enemy, each enemy, すべての敵",
        "all other enemies": "every other enemy, each other enemy",
        "first player": "FP, start player, 先手プレイヤー",
        "self": "yourself, itself",
        "it": "the attacker, that enemy",
        # Numbers
        "damage": "dmg",
        "health": "HP, hit points, life, hearts, ♥, ❤",
        "the most": "the highest",
        "the least": "the lowest, the fewest",
        "that much": "as much, that many",
        "copies": "qty, quantity, count, 数量",
        # Statuses
        "poison": "poisoned",
        "bleeding": "bleed",
        "burning": "on fire, fire, burn, 燃焼",
        "freeze": "frozen, 氷結",
        "mark": "marked, マーク",
        "immune": "immunity, immunities, 耐性",
        "golden": "gold-plated",
        "golden block": "gold block, 黄金のブロック",
        # Items
        "tooth": "gold tooth, 金の歯",
        "teeth": "gold teeth, coins",
        "cell": "細胞",
        "potion": "flask",
        "potions": "flasks",
        "equipment": "gear",
        "survival": "green, 緑, 生存",
        "tactics": "purple, tactic, 紫, 戦術",
        "brutality": "red, 赤, 残虐",
        # Times
        "fight": "battle",
        "on death": "death bonus, when it dies, when killed",
        "on combat end": "at the end of combat, at the end of the fight, after each fight",
        "on run start": "at the start of a run, start of run, start of game, ゲーム開始時",
        "on market": "interbiome, in the interbiome, インターバイオーム",
        "always": "always active, passive, 常時発動",
        # Cells, columns and tables
        "l": "left, behind, 左",
        "r3": "far right, 右端",
        "mutation": "permanent mutation, 変異, 突然変異",
        "instruction": "instructions, 指示",
        "feat": "偉業",
        "combat": "戦闘カード",
        "well": "井戸",
        "secret": "secrets, 秘密",
        "encounter": "遭遇",
        "elite": "★, エリート",
        "treasure": "chest, cursed treasure, 宝物, 財宝, 宝箱",
        "door": "扉",
        "merchant": "shop, 商人",
        "teleporter": "teleport, teleportation, 転送装置",
        "form": "instance, phase, 状態, 形態",
        "action": "アクション",
        "minion": "手下",
        "hazard": "障害物",
        "symbols": "symbol, check symbol, check symbols",
        "place": "placement",
    }
)
VOCABULARY.aliases.add_clauses(
    {
        r"when(?:ever)? you kill (?:an enemy|a monster)": "on kill",
        r"when(?:ever)? you are (attacked|damaged)": r"on \1",
        r"gain (\d+) (shields?)": r"give \1 \2 to self",
        r"heal (\d+)(?: health| damage)?": r"heal \1 on self",
        r"([0-4]|i|ii|iii|iv)": r"round \1",
        r"(?:deal )?(\w+) damage (?:in|at) (.+)": r"deal \1 to \2",
        r"(\w+) damage to (.+)": r"deal \1 damage to \2",
        r"heal (\w+) damage from (?:any one|any|one) character": r"heal \1 on a character",
        r"heal (\w+) damage from (.+)": r"heal \1 on \2",
        r"destroys? self": "self-destruct",
        r"(.+) drops? to (\w+) health": r"drop \1 to \2 health",
        r"the group (gain|lose)s (.+)": r"\1 \2",
        r"(freeze|poison|mark) (.+)": r"inflict \1 on \2",
    }
)
