format: 1
description: The app's own function, which the gate guards.
# It gets the columns that its parameters name, and returns the answer.
call: $call
# answer_field: answer  # where what it returns holds the answer
