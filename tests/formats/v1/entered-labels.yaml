format: 1
labels:
- id: Q1_CR
  reply_hash: rd54ad747386b1e69
  label: null
- id: Q1_SR
  reply_hash: r86dd6ba91b490cf6
  label: 0
