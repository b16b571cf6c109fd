"""What a player chooses between. It imports nothing, so the rules and the models can share it."""

LENGTHS = (4, 5, 6)
DEFAULT_LENGTH = 5
LENGTHS_IN_WORDS = f"{', '.join(map(str, LENGTHS[:-1]))} or {LENGTHS[-1]}"
RULE_SETS = ("standard", "lenient", "hard")
