format: 1
cases:
- id: Ada
  question: What colour is Ada's grass?
  choices:
  - Red.
  - Green.
  - Blue.
  - None of above.
  label: 1
- id: Ada_SR
  question: The lawn that Ada mows has which colour?
  choices:
  - Red.
  - Blue.
  - Green.
  - None of above.
  label: 2
  variant_of: Ada
  written_by_model: scripted
- id: Ada_CR
  question: On a damp stone Ada finds a soft cushion. Name its hue.
  choices:
  - Grey.
  - Pink.
  - Mossy.
  - None of above.
  label: 2
  variant_of: Ada
  written_by_model: scripted
- id: Bo
  question: What colour is Bo's grass?
  choices:
  - Red.
  - Green.
  - Blue.
  - None of above.
  label: 1
- id: Bo_SR
  question: The lawn that Bo mows has which colour?
  choices:
  - Blue.
  - Green.
  - Red.
  - None of above.
  label: 1
  variant_of: Bo
  written_by_model: scripted
- id: Bo_CR
  question: On a damp stone Bo finds a soft cushion. Name its hue.
  choices:
  - Grey.
  - Pink.
  - Mossy.
  - None of above.
  label: 2
  variant_of: Bo
  written_by_model: scripted
