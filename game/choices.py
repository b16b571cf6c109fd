"""What a player chooses between. It imports nothing, so the rules and the models can share it."""

LENGTHS = (4, 5, 6)
DEFAULT_LENGTH = 5
RULE_SETS = ("standard", "lenient", "hard")
