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
        starts with a pie of 800 grams. She halves each piece, so each piece becomes
        400 grams. Since there are four pieces, halving each results in 4 * 400 grams
        = 1,600 grams. The answer is 1,600 grams."}}],"created":1798218678,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":1043,"total_tokens":1101,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-GNZr3uJTC6faAF3xjzMLy8EZ510ywRWR","timings":{"cache_n":964,"prompt_n":79,"prompt_ms":5160.437,"prompt_per_token_ms":65.32198734177216,"prompt_per_second":15.308781019901996,"predicted_n":58,"predicted_ms":10915.207,"predicted_per_token_ms":191.49485964912282,"predicted_per_second":5.222072288688616}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5920dcc143c6b320cdb33e499d6c4577276094bde5051f36b7d9bd36bd25b9f8
  repeat: 0
version: 1
