"""What the box and its players call things."""

from bodoge.games.warhammer_quest.words import VOCABULARY

VOCABULARY.aliases.add(
    {
        # Values
        "attack": "Atk, Att, attack value",
        "health": "HP, hit points",
        "resilience": "Res, Resilient",
        "exploration": "exploration value",
        "bar": "effect bar",
        # Kinds of card
        "armour": "armor, 防具, 鎧",
        "weapon": "武器",
        "accessory": "trinket, 装飾品, アクセサリー",
        "fortune": "legendary fortune, 幸運",
        "event": "イベント",
        "item": "items, アイテム",
        "gear": "gear card, gear cards, equipment",
        "basic": "基本",
        "advanced": "upgraded, 上級",
        "standard": "regular",
        "plain": "blank, empty, なし",
        "blue": "青",
        "green": "緑",
        "red": "赤",
        # Conditions
        "fevered": "sickened",
        "inspired": "empowered",
        # Dice
        "dice": "die, hero dice, hero die",
        "black dice": "enemy dice, enemy die",
        "success": "successes, axe, axes, 成功ポイント, 成功",
        "shield": "shields, defense, defence",
        "spark": "critical, criticals, crit, crits, critical success, クリティカルヒット",
        "claw": "claws",
        "demon": "nemesis icon",
        # Things
        "wound": "wounds, damage, dmg, 負傷トークン, 負傷, ダメージ",
        "token": "tokens, success token, success tokens",
        "progress": "progress token, progress tokens",
        "enemy": "enemies, monster, monsters",
        "the shadows": "the shadow zone",
        "leader": "party leader",
        "action": "actions, action card, action cards",
        # Verbs
        "take": "takes, suffer, suffers",
        "heal": "heals, recover, recovers",
        "add": "gain",
        "exhaust": "tap",
        "ready": "untap, refresh",
        "attacked": "targeted",
        "extra": "additional",
        "most": "highest",
        "least": "fewest, lowest",
        "there is any": "there is a, there is an",
        "there is any other": "there is another",
        "there is no": "there are no",
        "at round end": "at the end of the round, at the end of each round, at end of round",
        "in the hero phase": "at the start of the round, at the start of each round",
        "before activation": "before your activation, at the start of your activation",
        "after activation": "after your activation, at the end of your activation",
    }
)
VOCABULARY.aliases.add_clauses(
    {
        r"when(?:ever)? you (attack|explore|rest|aid)": r"on \1",
        r"after you (attack|explore|rest|aid)": r"after \1",
        r"(each .+|the leader) becomes? (\w+)": r"make \1 \2",
        r"ranged attack with (\w+) dice": r"ranged attack \1",
        r"(?:put|place) (\w+) progress(?: on the location)?": r"add \1 progress",
        r"advance (?:the )?peril(?: marker)?(?: by)? (\w+) spaces?": r"advance peril by \1",
        r"when(?:ever)? the party travels(?: from here)?": "on travel",
        r"(each .+|the leader) heal (\d+)(?: wound)?": r"heal \1 by \2",
        r"reroll (?:one|1) (white|black) dice": r"reroll a \1 die",
        r"spawn (\w+) enemy face[ -]down(?: in the shadows)?": r"spawn \1 in the shadows",
        r"when (?:it|this|this enemy) is (defeated|revealed)": r"when \1",
        r"(each .+|the leader) takes? (\d+) wounds?": r"deal \2 to \1",
    }
)
