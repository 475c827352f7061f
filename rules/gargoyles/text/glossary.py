"""What the words and signs on this game's screens mean."""

from rules.gargoyles.model.terms import MOONS_TO_DAY
from rules.gargoyles.text.scenarios import HOURS

TERMS = {
    "action": "What a hero spends on their turn. A move, a glide or an attack costs one, and a "
    "card costs what it says. Unused ones are lost.",
    "ally": "An enemy won over. He attacks the villains when their cards activate him, until Day.",
    "activate": "An enemy that activates moves toward its target, usually the nearest hero, and "
    "attacks if it gets in range. It stops as soon as it is next to any hero.",
    "blast": "Damage without dice, from a card or a special skill, to all who are near or to every "
    "hero. It is not an attack, so no reaction card can answer it.",
    "block": "A reaction card takes that much off an attack's damage.",
    "climb": "A move that goes up, onto a roof or a higher one. It costs a hero an extra action, "
    "or an extra step if the table chose that. Going down is free.",
    "damage": "Each point takes 1 life. In the picture, a burst shows what a figure has just lost.",
    "danger": "Red corners mark where the next villain card could reach you. If most squares are "
    "unsafe, green ticks mark the safe ones; if all are, the map has a red border.",
    "Day": f"It comes in place of a villain card once there are {MOONS_TO_DAY} moons. Both sides "
    "use their Day powers: most heal, but villains may also attack. Discards are shuffled back in.",
    "daybreak": "The coming of Day, when both sides recover. Play goes on at the next dusk.",
    "dice": "An attack rolls them. Each shows a hit (1 damage), a special or a blank.",
    "Eyrie": "Xanatos's yellow tower, which some goals and villain cards name.",
    "glide": "A longer move for one action, from a roof and never upward.",
    "hand": "The cards that you can play. After your turn you draw back up to 3, and skills can "
    "give you more. Teammates see it only if you choose to show it.",
    "hit": "A die face that deals 1 damage.",
    "hostile": "Coldstone hunts the heroes until a special in an attack on him wins him over. He "
    "then hunts the villains, until Day turns him back, but stays put while next to a hero. He "
    "can never be hurt.",
    "life": "The number in a figure's heart. At 0 it is defeated, and if it is a hero, all the "
    "heroes lose. A grey heart cannot be hurt yet. Nobody heals past their starting life.",
    "minion": "Any enemy but Xanatos and Demona. Only minions can be stunned.",
    "moon": f"Some villain cards add one. With {MOONS_TO_DAY}, Day comes after the next hero.",
    **{
        hour: f"The night has {moons} of its {MOONS_TO_DAY} moons, which some villain cards add. "
        "After the last comes daybreak, when both sides recover."
        for moons, hour in enumerate(HOURS[:MOONS_TO_DAY])
    },
    "police": "The red building, where the heroes start. Some goals name it.",
    "push": "The attacker's player moves the target, up to that many squares.",
    "range": "How many squares away a target may be, diagonals included. Nothing blocks an attack.",
    "reaction": "A free card from your hand, played in an attack and then discarded. Your "
    "standing orders say when the bot plays it for you.",
    "roof": "A square on a building. ▲2 is its height, and the yellow dots are just windows. Going "
    "up is a climb; a glide starts here.",
    "safe": "No villain card that may come next can reach that square, even beside a villain. "
    "Height is no shelter, and damage to every hero still gets you.",
    "slide": "For one action, a hero on or next to a disk moves it one square. Nobody holds a "
    "disk: it lies on the ground, even where a figure stands.",
    "skill token": "It pays for its hero's own skill, in any hero's turn, and costs no action. "
    "Each hero's skill is different: My hand shows yours, and how you gain tokens.",
    "special": "A die face that deals no damage, but fires one special skill of the attacker or "
    "the card. Each skill fires once an attack.",
    "spell": "Demona's spells are counted, and each after the first adds more harm to her attack. "
    "The count starts again after the fourth.",
    "stun": "A stunned enemy, marked Z, does nothing the next time that a card activates it. "
    "Xanatos and Demona cannot be stunned.",
    "token": "A hero's token is a skill token. An enemy's entry says what tokens on it do.",
    "villain card": "One is played after each hero's actions. It says which enemies act, and may "
    "heal them. Details lists those that may come next.",
}
