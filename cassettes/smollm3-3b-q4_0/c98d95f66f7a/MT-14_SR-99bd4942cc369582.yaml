interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A customer
      wants the word on the nose of a van to be easy for other motorists to read.
      The painter does it back to front, each letter reversed, and the customer could
      not be happier. Why?\nChoices: 0 = Drivers ahead will see it in their mirrors.;
      1 = The customer wants to keep the word a secret.; 2 = The customer is pleased
      to get a discount for the mistake.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        customer wanted the word to be easy to read, but the painter reversed each
        letter, making it harder to read. However, if the painter painted the word
        back to front, the customer would see the word correctly in the mirror. The
        answer is 0"}}],"created":1798218467,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":53,"prompt_tokens":1066,"total_tokens":1119,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-fJYCaHrpWf9WfjF7OENS3BaPthdYlfe3","timings":{"cache_n":0,"prompt_n":1066,"prompt_ms":57277.095,"prompt_per_token_ms":53.730858348968106,"prompt_per_second":18.611279081105632,"predicted_n":53,"predicted_ms":9553.523,"predicted_per_token_ms":183.72159615384615,"predicted_per_second":5.443018245729874}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 99bd4942cc36958217437b8ad95b8a88a825a536822f1c5aea861a119bb4571b
  repeat: 0
version: 1
