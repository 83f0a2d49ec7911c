# Put your own questions here, or name a spreadsheet as cases in pyproject.toml.
# A label is the place of the right choice, counted from 0.
format: 1
cases:
  - id: refund
    question: A customer writes "I was charged twice this month." Which team should answer?
    choices: [Billing, Shipping, Technical support]
    label: 0

  - id: parcel
    question: A customer writes "My order says delivered, but it is not here." Which team should
      answer?
    choices: [Billing, Shipping, Technical support]
    label: 1

  - id: crash
    question: A customer writes "The app closes whenever I open an invoice." Which team should
      answer?
    choices: [Billing, Shipping, Technical support]
    label: 2
