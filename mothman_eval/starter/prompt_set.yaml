format: 1
description: The prompt that the gate guards.
system: You answer multiple-choice questions.
instruction: Answer the question below. End your response with "The answer is" and the $kind of
  your choice.
# What the model sees the first choice called: 0, 1 or A. Where choices are numbers, A is clearest.
first_label: $first_label
# examples:
#   - question: Which of these is hot?
#     choices: [Fire, Ice]
#     label: 0  # always counted from 0
#     reasoning: Ice is cold.
