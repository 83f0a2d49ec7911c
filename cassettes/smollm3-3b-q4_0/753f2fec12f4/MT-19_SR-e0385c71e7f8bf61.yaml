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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because halving each piece would not reduce the total weight. Choice
        1 fails, because halving each piece would not reduce the total weight to 100
        grams. Choice 2 fails, because halving each piece would not increase the total
        weight to 1,600 grams. The pie is cut into four pieces, each 200 grams. When
        each piece is halved, each piece becomes 100 grams. Since there are four pieces,
        the total weight remains 400 grams. The answer is 1"}}],"created":1798211010,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":108,"prompt_tokens":1346,"total_tokens":1454,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-KmbBVSaccHw6a71xqdteh2SKhgLZAqeb","timings":{"cache_n":1267,"prompt_n":79,"prompt_ms":5563.793,"prompt_per_token_ms":70.42775949367088,"prompt_per_second":14.198946653838487,"predicted_n":108,"predicted_ms":22088.329,"predicted_per_token_ms":206.43298130841123,"predicted_per_second":4.844187172329785}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e0385c71e7f8bf61c2aa18d603653052440f328889fc04aff5c6cae71ced8479
  repeat: 0
version: 1
