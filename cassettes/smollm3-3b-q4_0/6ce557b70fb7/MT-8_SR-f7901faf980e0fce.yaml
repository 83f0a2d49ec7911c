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
        it single-handed. Choice 2 fits, because she is laying out the buildings of
        a model village. The answer is 2"}}],"created":1798219543,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":49,"prompt_tokens":1393,"total_tokens":1442,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-zn52I8wGw826vGHjnsLUAHApD4Yudipl","timings":{"cache_n":1294,"prompt_n":99,"prompt_ms":6296.583,"prompt_per_token_ms":63.60184848484848,"prompt_per_second":15.722813468829047,"predicted_n":49,"predicted_ms":8237.834,"predicted_per_token_ms":171.62154166666667,"predicted_per_second":5.826774368116667}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f7901faf980e0fcec18daa4f27cbaf7a32186930b4ecc0bd6dcd5d7bb147b1bc
  repeat: 0
version: 1
