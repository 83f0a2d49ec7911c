- choices:
  - Red.
  - Green.
  - Blue.
  - None of above.
  id: Ada
  label: 1
  question: What colour is Ada's grass?
- choices:
  - Red.
  - Green.
  - Blue.
  - None of above.
  id: Bo
  label: 1
  question: What colour is Bo's grass?
