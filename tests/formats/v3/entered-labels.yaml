format: 2
labels:
- id: q-503c043a4938
  reply_hash: tec27e868ee74e3ec
  label: billing
