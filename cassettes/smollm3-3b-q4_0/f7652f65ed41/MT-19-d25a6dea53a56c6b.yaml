interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Cut
      into four slices, a whole pie weighs 800 grams. Jonna cuts every slice in half
      and loses not a crumb. What does the whole pie weigh now?\nChoices: 0 = 100
      grams.; 1 = 1,600 grams.; 2 = 400 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the pie is still whole. Choice 1 fails, because cutting the
        pie into smaller pieces does not change the total weight. Choice 2 fails,
        because the pie is still one whole pie, not four separate pieces. The pie''s
        weight remains the same, so none of the choices correctly describe the new
        weight. The answer is 3"}}],"created":1798275561,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":1321,"total_tokens":1396,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-dTcX1Ep7Hq2ws9XKdJlyxP9ssCmaXsqF","timings":{"cache_n":1243,"prompt_n":78,"prompt_ms":3808.95,"prompt_per_token_ms":48.832692307692305,"prompt_per_second":20.47808451147954,"predicted_n":75,"predicted_ms":41526.365,"predicted_per_token_ms":561.1670945945946,"predicted_per_second":1.7820004231046953}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d25a6dea53a56c6be97366bb10be212693e0ed3d5107b660b6ec47aaad7fb90c
  repeat: 0
version: 1
