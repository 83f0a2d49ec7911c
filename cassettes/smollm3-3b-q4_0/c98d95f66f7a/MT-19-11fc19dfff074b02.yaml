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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        pie is cut into eight slices, but no matter how many times you cut something,
        the total weight remains the same. The answer is 1,600 grams."}}],"created":1798218661,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":1042,"total_tokens":1077,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-dJmpjkFRwYVoy8ys7CIZypkDTlJamGU9","timings":{"cache_n":964,"prompt_n":78,"prompt_ms":5427.912,"prompt_per_token_ms":69.5886153846154,"prompt_per_second":14.37016664971724,"predicted_n":35,"predicted_ms":5009.436,"predicted_per_token_ms":147.33635294117647,"predicted_per_second":6.787191212743311}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 11fc19dfff074b02072350c45036d94dab2c0d8698e599fcc6791756270b4a18
  repeat: 0
version: 1
