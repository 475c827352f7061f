"""What the game's words and signs mean."""

from rules.amulet.model import shapes, terms
from rules.amulet.text.symbols import CELLS, COVERED, SQUARES

_WORDS = {
    "Power": "The score: the most wins a competitive game. It comes from trophies and gem "
    "sets, and the final count adds leftovers. A purple star in pictures.",
    "leftover": "At the final count, each ready weapon, spell, potion and loose gem adds 1 Power, "
    f"as do every {terms.COINS_PER_POINT} coins. Some abilities add more.",
    "health": "A heart in pictures. Wounds take it, and at 0 you are knocked out.",
    "coin": "Buys spells, potions and the toll. Win coins by leaving them showing on a card.",
    "XP": "Experience, from monsters and quests. You put it on abilities, to learn them.",
    "ability": "A lasting power of your character, learned with XP. Each opens the next ones.",
    "top tier": f"The last abilities of your tree. Every {terms.MARKS_PER_POINT} XP left lying on "
    "them score 1 Power.",
    "Amulet": "Your pendant, with slots for gems. My hand shows it.",
    "gem set": "A number on your Amulet, which you score once every slot joined to it holds a "
    "gem. One gem counts for every set that it touches. The rulebook calls it a section.",
    "slot": "A place on your Amulet for one gem of its colour.",
    "gem": "It fills a slot of its colour on your Amulet. Leave a card's gem showing, and each "
    "gem icon that you lay wins one, even with no kill. In pictures each colour has its own cut.",
    "loose gem": "A gem that is not on your Amulet. It is a leftover, and the Fair swaps it.",
    "monster": "It waits face down at the Lair or the Estate, showing its weak spots, gem and "
    "Power. If nobody fights it, it attacks at Night.",
    "level": "A level I monster has 2 weak spots and gives 1 XP. Level II has 3, and gives 2 XP.",
    "legend": "A mighty monster in the Dungeon. You choose your weapons before you see its card.",
    "trophy": "A monster that you have slain, even if it knocked you out. It scores its Power.",
    "fight": "You lay tokens on the monster's card, to cover all its weak spots and its wounds.",
    "token": "A shape that you lay on a card: a weapon, an ally, a spell or a seal. "
    "It may turn and hang over the edge, but not flip or overlap another.",
    "weapon": "A token of your own. Once laid it is damaged, until you repair it.",
    "ready": "A ready weapon can be used. A damaged one has to be repaired first.",
    "damaged": "Laid in a fight, or broken by a monster. A damaged weapon cannot be used.",
    "repair": "Makes a damaged weapon ready. The Fair repairs most.",
    "ally": "A free token that joins your fight at the Lair or the Estate.",
    "spell": "A token from the Magic Shop, used once.",
    "potion": "From the Monastery, used once. Each says when it can be drunk.",
    "seal": "A token of one square that some abilities give at a price, to cover a weak spot.",
    "fit": "One of the ways in which a token can lie over the square that you picked.",
    "weak spot": "A 🎯 on a card. Cover them all to slay the monster or complete the quest.",
    "wound": "A drop on a monster's card. Each that you leave showing costs 1 health.",
    "shield": "A square that no token may cover.",
    "victory": "A kill with no knockout: trophy, coins and gems. Knocked out, you would still "
    "keep the trophy.",
    "eradication": "You slay the monster but are knocked out: you take only the trophy and its XP.",
    "retreat": "A weak spot is left open: no trophy, but your tokens' icons still pay, gems too. "
    "The monster leaves the game.",
    "defeat": "A weak spot is left open, and you are knocked out.",
    "knockout": f"At 0 health you lose half your coins and {terms.KNOCKOUT_COST} Power, and wake "
    "in the Tavern at full health. A kill still counts.",
    "quest": "A shared card at the Castle. Players lay a weapon at a time, whose icons pay at "
    "once. When its weak spots are covered, all who helped gain the coins left showing, and a "
    "location is upgraded.",
    "upgrade": "A completed quest improves a location for good. Its sign turns gold, with a star.",
    "toll": f"Crossing the river costs {terms.TOLL} coin or {terms.TOLL} health.",
    "bank": "One side of the river: west is on the left of the map, and east on the right.",
    "curse": "Harm that lasts while its monster sits in the Village. On the map it has a ! sign.",
    "banish": "Whoever visits the Village drives out all its monsters, ends their curses and takes "
    "one of their gems.",
    "Dawn": "The start of a round. New monsters arrive, and the next player becomes the first.",
    "Night": "It follows everyone's Morning and Evening turns. Monsters that nobody fought attack.",
    "Omen": "A team's goal. A asks for gem sets, B for legends, and C limits knockouts. "
    "Lift all three to win.",
    "Oath": "A goal of your own in a team game. You hold two, and have to fulfil one.",
}
_SIGNS = {
    SQUARES[shapes.WEAK][0]: _WORDS["weak spot"],
    SQUARES[shapes.ONE_WOUND][0]: _WORDS["wound"],
    SQUARES[shapes.TWO_WOUNDS][0]: "Two wounds on one square.",
    SQUARES[shapes.COIN][0]: "A coin, which you win if it is left showing.",
    SQUARES[shapes.GEM][0]: "The card's gem. If it shows, each gem icon that you lay wins one.",
    SQUARES[shapes.SHIELD][0]: _WORDS["shield"],
    SQUARES[shapes.BLANK][0]: "A blank square, which does nothing.",
    COVERED: "A square that a token covers.",
    CELLS[shapes.PLAIN]: "One square of a token. ■■■/·■· is a shape, row by row.",
    CELLS[shapes.GUARD]: "A token's square that may not lie on a weak spot.",
    CELLS[shapes.EDGE]: "A token's square that has to touch the card's border.",
}
TERMS = _WORDS | _SIGNS
