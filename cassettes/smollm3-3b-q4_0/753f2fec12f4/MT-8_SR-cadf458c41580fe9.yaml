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
        0 fails, because she is not a weightlifter. Choice 1 fails, because she lifts
        the church single-handed. A crane would not be needed if she lifts it herself.
        Choice 2 fits, because she is laying out the buildings of a model village.
        The answer is 2"}}],"created":1798210279,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":1366,"total_tokens":1428,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-8edhoXvXVMOeBE2XvSjGo6SiX6kFq1zW","timings":{"cache_n":1267,"prompt_n":99,"prompt_ms":26356.592,"prompt_per_token_ms":266.22820202020205,"prompt_per_second":3.7561760640374144,"predicted_n":62,"predicted_ms":11061.723,"predicted_per_token_ms":181.33972131147542,"predicted_per_second":5.51451161812676}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cadf458c41580fe91beba5328830f1ea2593eb6d81bdc3eea90d72b6e8a5f61e
  repeat: 0
version: 1
