interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Four
      of Pim''s teeth have come out since spring, with no decay, fight or accident
      to blame. According to the dentist, nothing could be more normal. How come?\nChoices:
      0 = He eats far too many sweets.; 1 = He plays ice hockey without a mouthguard.;
      2 = He is six, and they were his milk teeth.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2"}}],"created":1798215264,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":880,"total_tokens":886,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-PGcrv0diR4o29l83zi3H0RDhpYwdWWhn","timings":{"cache_n":788,"prompt_n":92,"prompt_ms":5252.297,"prompt_per_token_ms":57.09018478260869,"prompt_per_second":17.516145792974008,"predicted_n":6,"predicted_ms":703.137,"predicted_per_token_ms":140.6274,"predicted_per_second":7.110989750219375}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f9b8520be685b8dc73b46865f5f3fea1f3499c05b55e3ba570cadf6db412bb53
  repeat: 0
version: 1
