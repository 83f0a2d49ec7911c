format: 1
system: Be brief.
instruction: Choose one.
first_label: A
examples:
- question: Which of these is hot?
  choices:
  - Fire.
  - Ice.
  label: 0
  reasoning: Ice is cold.
