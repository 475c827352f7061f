"""Each scenario's special rules, by the name that its overview gives them."""

from rules.gargoyles.scenarios.base import Scenario
from rules.gargoyles.scenarios.battle import Battle
from rules.gargoyles.scenarios.information import Information
from rules.gargoyles.scenarios.reawakening import Reawakening
from rules.gargoyles.scenarios.temptation import Temptation

SCENARIOS: dict[str, Scenario] = {
    "reawakening": Reawakening(),
    "temptation": Temptation(),
    "information": Information(),
    "battle": Battle(),
}
