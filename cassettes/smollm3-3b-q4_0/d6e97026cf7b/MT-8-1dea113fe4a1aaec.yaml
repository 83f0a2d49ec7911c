interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Greta
      thinks that the church is too close to the station, so she picks it up with
      one hand and puts it down beside the school. She is no stronger than you are.
      How?\nChoices: 0 = She has trained for years as a weightlifter.; 1 = She is
      laying out the buildings of a model village.; 2 = She hires a crew with a crane
      to do the lifting.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3. Greta thinks the church is too close to the station, so she picks
        it up with one hand and puts it down beside the school. None of the above
        choices make sense in the context of the puzzle. The puzzle describes Greta
        physically moving the church, which is impossible without a crane or other
        heavy lifting equipment. The other options do not involve Greta physically
        picking up the church."}}],"created":1798209024,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":85,"prompt_tokens":186,"total_tokens":271,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-A8FHjBUdQwDjxdMlbAymX6Gk1FwHtNNt","timings":{"cache_n":84,"prompt_n":102,"prompt_ms":4922.522,"prompt_per_token_ms":48.260019607843134,"prompt_per_second":20.72108565487366,"predicted_n":85,"predicted_ms":11109.064,"predicted_per_token_ms":132.2507619047619,"predicted_per_second":7.561393111066783}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1dea113fe4a1aaecbdc03df898ebb1ba7bc1cbeb6ee4467476bf58daf5a38507
  repeat: 0
version: 1
