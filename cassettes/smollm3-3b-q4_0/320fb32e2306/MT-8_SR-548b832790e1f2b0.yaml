interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Deciding
      that the church stands too near the station, Greta lifts it single-handed and
      sets it next to the school. Her strength is quite ordinary. What is going on?\nChoices:
      0 = She has trained for years as a weightlifter.; 1 = She hires a crew with
      a crane to do the lifting.; 2 = She is laying out the buildings of a model village.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the church is not made of materials that a weightlifter could
        easily move. Choice 1 fails, because the church is not heavy enough to require
        a crane. Choice 2 fits, because the church and school are being set up as
        part of a model village. The answer is 2"}}],"created":1798274159,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1386,"total_tokens":1452,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-k5zEX1CJQ9TnsKgJhsqgFEKSCwBeS65N","timings":{"cache_n":1287,"prompt_n":99,"prompt_ms":5981.414,"prompt_per_token_ms":60.41832323232323,"prompt_per_second":16.55127031835616,"predicted_n":66,"predicted_ms":33749.569,"predicted_per_token_ms":519.2241384615385,"predicted_per_second":1.9259505210273942}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 548b832790e1f2b0a43c3bc94f8a118b5c55313b7c15e8ac686588a125aca589
  repeat: 0
version: 1
