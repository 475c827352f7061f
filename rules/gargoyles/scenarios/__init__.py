"""Each scenario's special rules, by the name that its overview gives them."""

from rules.gargoyles.play.scenarios.battle import Battle
from rules.gargoyles.play.scenarios.information import Information
from rules.gargoyles.play.scenarios.temptation import Temptation
from rules.gargoyles.scenarios.base import Scenario
from rules.gargoyles.scenarios.reawakening import Reawakening

SCENARIOS: dict[str, Scenario] = {
    "reawakening": Reawakening(),
    "temptation": Temptation(),
    "information": Information(),
    "battle": Battle(),
}
