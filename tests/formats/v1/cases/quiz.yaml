format: 1
description: One group, with a tag and text that is not ASCII.
cases:
- id: Q1
  question: Which of these is wet?
  choices: [Sand., Rain., None of above.]
  label: 1
  topic: weather
- id: Q1_SR
  question: Which one would soak a coat?
  choices: [Rain., Sand., None of above.]
  label: 0
  topic: weather
- id: Q1_CR
  question: Which of these does a café serve hot?
  choices: [Ice., Sorbet., None of above.]
  label: 2
  topic: food
