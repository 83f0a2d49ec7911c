interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      weekday for twenty years, half the city has listened to Maud over breakfast.
      She wears no disguise and has not changed her looks, but none of those people
      knows her by sight. Why?\nChoices: 0 = She reads the breakfast news on television.;
      1 = She goes about in a wig and dark glasses.; 2 = She presents the morning
      show on the radio.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: Maud presents the morning show on the radio, so
        people hear her voice over breakfast without seeing her."}}],"created":1798213440,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":901,"total_tokens":931,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-jjzNDU7fZfKIY9YwycUGLGk0a5JUn6nF","timings":{"cache_n":805,"prompt_n":96,"prompt_ms":5595.914,"prompt_per_token_ms":58.29077083333333,"prompt_per_second":17.155374439278376,"predicted_n":30,"predicted_ms":4134.24,"predicted_per_token_ms":142.56,"predicted_per_second":7.014590347923682}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 23a1636a06f0512f463a6a7cbb2fbead39ba606f3e43c4025e135eeb1c7d2569
  repeat: 0
version: 1
