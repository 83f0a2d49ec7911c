interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A sign
      painter writes a word on the front of a van with every letter flipped and in
      reverse order. The customer, who wants other drivers to read it easily, is delighted.
      Why?\nChoices: 0 = The customer wants to keep the word a secret.; 1 = The customer
      is pleased to get a discount for the mistake.; 2 = Drivers ahead will see it
      in their mirrors.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        customer wants the word to be readable by others, so the painter flipped and
        reversed the letters to make it legible. The answer is 0."}}],"created":1798211762,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":1044,"total_tokens":1076,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-U6006xVidQEmeu7zphBnXHqgmDxSOzu2","timings":{"cache_n":946,"prompt_n":98,"prompt_ms":5685.679,"prompt_per_token_ms":58.017132653061225,"prompt_per_second":17.236287873444844,"predicted_n":32,"predicted_ms":5336.058,"predicted_per_token_ms":172.13090322580646,"predicted_per_second":5.8095320553112435}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2893e82f65b6a94c271d660b15da93ff93f18ad570487687d3d99080174bdc40
  repeat: 0
version: 1
