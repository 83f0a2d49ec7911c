format: 1
description: The prompt that the gate guards.
system: You answer multiple-choice questions.
instruction: Answer the question below. End your response with "The answer is" and the letter of
  your choice.
# What the model sees the first choice called: 0, 1 or A.
first_label: A
keep_lines: true  # the examples keep their line breaks
# examples:
#   - question: Which of these is hot?
#     choices: [Fire, Ice]
#     label: 0  # always counted from 0
#     reasoning: Ice is cold.
