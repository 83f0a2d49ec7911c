description: The app's prompt, read from the app's own files.
messages:
  - {role: system, file: ../app/system.txt}
  - file: ../app/examples.json
  - role: user
    content: "<ticket>{{ text }}</ticket>"
answer_field: team
settings:
  model: smollm2-1.7b-q8_0
  param: {temperature: 0, max_tokens: 24}
