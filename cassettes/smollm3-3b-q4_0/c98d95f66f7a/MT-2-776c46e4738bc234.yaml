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
        answer is 0. Ravi could have left his desk, climbed three flights of stairs,
        and then walked out onto the pavement if the building was three floors underground."}}],"created":1798216860,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":1057,"total_tokens":1093,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-S3s57tOOMKB9nReo3w9Gzrl9bxQNgEV5","timings":{"cache_n":964,"prompt_n":93,"prompt_ms":6171.491,"prompt_per_token_ms":66.36011827956989,"prompt_per_second":15.06929200739335,"predicted_n":36,"predicted_ms":5843.089,"predicted_per_token_ms":166.9454,"predicted_per_second":5.989982353511987}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 776c46e4738bc23432dc611f44777ed7e580dc4c3145c034633f6c336b0871e9
  repeat: 0
version: 1
