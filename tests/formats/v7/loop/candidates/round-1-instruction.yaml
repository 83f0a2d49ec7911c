instruction: Route each ticket with great care.
messages:
  - {role: system, file: "../../app/system.txt"}
  - examples
  - {role: user, content: "{{ text }}"}
