messages:
  - {role: system, file: ../system.txt}
  - examples
  - {role: user, content: "[{{ channel }}] {{ text }}"}
examples:
  - {text: My card was refused., channel: chat, expected: billing}
answer_field: team
settings:
  param:
    temperature: 0
    response_format:
      type: json_schema
      json_schema: {name: reply, schema: {type: object, properties: {why: {}, team: {}}}}
