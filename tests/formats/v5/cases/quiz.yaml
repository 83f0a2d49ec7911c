cases:
- choices:
  - Red.
  - Green.
  - Blue.
  - None of above.
  id: Q1
  label: 1
  question: Q1?
- choices:
  - Red.
  - Green.
  - Blue.
  - None of above.
  id: Q2
  label: 1
  question: Q2?
- choices:
  - Red.
  - Green.
  - Blue.
  - None of above.
  id: Q3
  label: 1
  question: Q3?
format: 1
