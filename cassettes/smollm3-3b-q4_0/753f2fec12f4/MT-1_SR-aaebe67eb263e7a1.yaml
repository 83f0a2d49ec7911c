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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because eating too many sweets would lead to decay, not the absence
        of it. Choice 1 fails, because playing ice hockey without a mouthguard would
        not cause teeth to fall out. A dentist would expect milk teeth to fall out
        naturally as children grow. Choice 2 fits, which rules out choice 3. The answer
        is 2"}}],"created":1798209839,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":74,"prompt_tokens":1359,"total_tokens":1433,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-sjiwn3Ii3lvgV5atNEKOxdTBrC4ovSxD","timings":{"cache_n":1267,"prompt_n":92,"prompt_ms":6235.731,"prompt_per_token_ms":67.7796847826087,"prompt_per_second":14.753683249004808,"predicted_n":74,"predicted_ms":13967.448,"predicted_per_token_ms":191.33490410958905,"predicted_per_second":5.226437929104873}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: aaebe67eb263e7a19742eba1acdb31b90a7943d43b5ea31003bf8dca81b36cd0
  repeat: 0
version: 1
