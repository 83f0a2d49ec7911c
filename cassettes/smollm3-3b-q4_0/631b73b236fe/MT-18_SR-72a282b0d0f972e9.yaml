interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Each
      day Kasper commutes by unicycle, with his weight slightly to the rear. Of its
      tyres, which one will need replacing sooner than the other?\nChoices: 0 = The
      back one, because it carries more weight.; 1 = The two will wear out together.;
      2 = The front one, because it does the steering.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Since Kasper''s weight is slightly to the rear,
        the unicycle''s rear wheel carries more of the rider''s weight. However, the
        unicycle''s front wheel is responsible for steering, which means it will experience
        more friction and wear from the steering mechanism. Therefore, the front wheel
        will wear out sooner than the rear wheel."}}],"created":1798214955,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":893,"total_tokens":968,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-YI3MQtwtCnroZKhKy94zvd9JJIHxbwZb","timings":{"cache_n":805,"prompt_n":88,"prompt_ms":5900.492,"prompt_per_token_ms":67.05104545454546,"prompt_per_second":14.914010560475296,"predicted_n":75,"predicted_ms":13330.937,"predicted_per_token_ms":180.1477972972973,"predicted_per_second":5.550997653053194}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 72a282b0d0f972e9f8fe74abbbc8a5e5ad4086eff1976dfdd4a0210c2a15c7b7
  repeat: 0
version: 1
