interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ravi
      leaves his desk, climbs three full flights of stairs without going down a single
      step, and walks straight out onto the pavement. The building stands on flat
      ground. How?\nChoices: 0 = His office is three floors underground.; 1 = The
      building is set into the side of a steep hill.; 2 = He comes back down by the
      fire escape.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The question states that Ravi climbs three full
        flights of stairs without going down a single step. The only way to climb
        stairs without going down is if the stairs are going upwards. Therefore, the
        building must be set into the side of a steep hill, so that the stairs are
        going upwards. This makes the answer 1, but the question''s wording suggests
        that the answer is 0, which is a bit confusing. However, based on the given
        choices, the correct answer is 0."}}],"created":1798213292,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":109,"prompt_tokens":898,"total_tokens":1007,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-ZfCUwlXgbxgqTrhzHjaGIX46zqQglggo","timings":{"cache_n":805,"prompt_n":93,"prompt_ms":6527.575,"prompt_per_token_ms":70.18897849462365,"prompt_per_second":14.247251084820933,"predicted_n":109,"predicted_ms":21576.683,"predicted_per_token_ms":199.78410185185186,"predicted_per_second":5.005403286501451}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c3dd3bb897a950de3ea890de2e538be9de69701e3a79c10a87fc11fea6eb496b
  repeat: 0
version: 1
