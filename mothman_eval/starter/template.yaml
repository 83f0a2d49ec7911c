format: 1
description: The prompt that the gate guards.
${instruction}# These messages are sent exactly as written. Put your app's own in their place.
messages:
  # To read one from the app's file: {role: system, file: ../app/prompt.txt}
  - role: system
    content: $system
  - examples  # the place for any examples, such as those that mothman optimize finds
  - role: user
    content: $user
# answer_field: answer  # where a JSON reply or a tool call holds the answer
