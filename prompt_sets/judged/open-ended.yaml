format: 1
description: No examples and no choices. A judge compares the reply with the right choice.
system: You solve lateral-thinking puzzles. Give the one answer that agrees with everything the
  question says.
instruction: Solve the puzzle below, in two sentences at most.
settings:
  scorer: judge
