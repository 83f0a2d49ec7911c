instruction: Route the ticket.
messages:
  - {role: system, file: ../app/system.txt}
  - examples
  - {role: user, content: "{{ text }}"}
