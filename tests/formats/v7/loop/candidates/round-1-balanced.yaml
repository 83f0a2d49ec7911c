instruction: Route the ticket.
messages:
  - {role: system, file: "../../app/system.txt"}
  - examples
  - {role: user, content: "{{ text }}"}
examples:
- id: T13
  text: Help with parcel number 13
  reply: shipping
- id: T41
  text: Help with password number 41
  reply: account
- id: T36
  text: Help with invoice number 36
  reply: billing
