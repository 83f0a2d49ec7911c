interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Teo
      is crossing the countryside far above the ground at thirty kilometres an hour,
      with no cabin around him. He dangles a ribbon, and it does not even flutter.
      How come?\nChoices: 0 = The windows of his aeroplane are shut.; 1 = His balloon
      moves along with the wind.; 2 = He is flying a hang glider straight into the
      wind.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Teo is flying a balloon that moves along with the wind, so the
        ribbon does not flutter."}}],"created":1798275937,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":181,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-gYGFhDmZ18HFOodgI8c4JwBREge5RSKY","timings":{"cache_n":84,"prompt_n":97,"prompt_ms":2894.841,"prompt_per_token_ms":29.843721649484536,"prompt_per_second":33.507885234456744,"predicted_n":27,"predicted_ms":7291.615,"predicted_per_token_ms":280.4467307692308,"predicted_per_second":3.565739551525965}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c8794be159435c5eaff0c4b61a2907540f3a479ce7d0711e94b9068cd16976f0
  repeat: 0
version: 1
