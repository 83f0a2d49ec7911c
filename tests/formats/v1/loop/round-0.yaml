format: 1
description: No examples.
system: You solve lateral-thinking puzzles. Pick the one choice that agrees with everything the question
  says.
instruction: Solve the puzzle below. End your response with "The answer is" and the number of your choice.
first_label: '0'
