interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Jonna
      has a pie in four pieces, 800 grams in all. She halves each piece, and nothing
      is dropped or eaten. How heavy is all of the pie afterwards?\nChoices: 0 = 100
      grams.; 1 = 400 grams.; 2 = 1,600 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nJonna
        starts with a pie that weighs 800 grams. She divides it into four pieces,
        so each piece weighs 800 / 4 = 200 grams. She then halves each piece, so each
        piece now weighs 200 / 2 = 100 grams. Since there are four pieces, the total
        weight of the pie after halving each piece is 4 * 100 = 400 grams. The answer
        is 1 = 400 grams."}}],"created":1798209666,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":93,"prompt_tokens":163,"total_tokens":256,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-7DKKJqCQTPverZInm7m06wEqOSXgKzj6","timings":{"cache_n":84,"prompt_n":79,"prompt_ms":4146.173,"prompt_per_token_ms":52.48320253164557,"prompt_per_second":19.05371531771588,"predicted_n":93,"predicted_ms":13828.487,"predicted_per_token_ms":150.30964130434782,"predicted_per_second":6.652933180614771}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5de00764641563b13c1b15575dc466a520887d6b5db15708d391a8f573219888
  repeat: 0
version: 1
