messages:
- content: 'Question: {{ question }}'
  role: user
