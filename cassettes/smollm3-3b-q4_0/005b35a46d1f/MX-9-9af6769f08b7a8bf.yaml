interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A painter
      makes a lifelike portrait of a girl of eight. It hangs untouched for thirty
      years. How old does the girl in the portrait look now?\nChoices: 0 = Thirty-eight.;
      1 = Thirty.; 2 = Twenty-two.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the girl in the portrait is eight years old, and she hasn''t
        aged in thirty years. Choice 1 fails, because the girl is still eight years
        old. Choice 2 fails, because the girl is still eight years old. Choice 3 fits,
        because the girl in the portrait still looks eight years old, as she hasn''t
        aged in thirty years. The answer is 3"}}],"created":1798276323,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":85,"prompt_tokens":776,"total_tokens":861,"prompt_tokens_details":{"cached_tokens":707}},"id":"chatcmpl-GBJJ2AaKoDYiTqSCRs6pNDbNm0MPR0NW","timings":{"cache_n":707,"prompt_n":69,"prompt_ms":3079.142,"prompt_per_token_ms":44.62524637681159,"prompt_per_second":22.408839865131263,"predicted_n":85,"predicted_ms":59816.444,"predicted_per_token_ms":712.1005238095238,"predicted_per_second":1.404296116298722}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9af6769f08b7a8bf7ed346cb48aac67eeed8aa09b2780449c70784f4302c0bb0
  repeat: 0
version: 1
