instruction: Route the ticket.
messages:
  - {role: system, file: "../../app/system.txt"}
  - examples
  - {role: user, content: "{{ text }}"}
examples:
- id: T16
  text: Help with parcel number 16
  reply: shipping
- id: T11
  text: Help with password number 11
  reply: account
- id: T24
  text: Help with invoice number 24
  reply: billing
