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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        church and the school are both stationary objects. If Greta lifts the church
        and sets it next to the school, it implies that the school was already in
        the same position as the church, but the church was moved. However, the problem
        states that the church was moved next to the school, which is impossible if
        both are stationary. The only way this can happen is if the church and the
        school are part of a model village, where the buildings are not real and can
        be moved easily. The answer is 2"}}],"created":1798217192,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":106,"prompt_tokens":1063,"total_tokens":1169,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-ON5Cj3EipFE0r7MLUdSXTvCMmpI0ijw2","timings":{"cache_n":964,"prompt_n":99,"prompt_ms":6482.288,"prompt_per_token_ms":65.47765656565656,"prompt_per_second":15.272385305929019,"predicted_n":106,"predicted_ms":18226.932,"predicted_per_token_ms":173.58982857142857,"predicted_per_second":5.760706190158607}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 036f5ea4c15fbe9e3018f38e7ea01de8891d25a1c5b3cad68d4a257b8b403946
  repeat: 0
version: 1
