description: The same prompt without its five examples, to show what a change looks like.
messages:
  - {role: system, file: ../app/system.txt}
  - examples
  - role: user
    content: "<ticket>{{ text }}</ticket>"
answer_field: team
settings:
  model: smollm2-1.7b-q8_0
  param: {temperature: 0, max_tokens: 24}
