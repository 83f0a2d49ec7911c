instruction: Pick the best choice.
first_label: A
keep_lines: true
examples:
  - question: |-
      What is printed?

      if True:
          print("a")
    choices: [a, nothing]
    label: 0
