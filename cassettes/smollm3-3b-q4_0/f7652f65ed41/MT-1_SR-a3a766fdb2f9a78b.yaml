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
        0 fails, because eating too many sweets would cause decay. Choice 1 fails,
        because playing ice hockey without a mouthguard would cause decay. The dentist
        said nothing was out of the ordinary, so decay is not the cause. Choice 2
        fits, which rules out choice 3. The answer is 2"}}],"created":1798274933,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1335,"total_tokens":1401,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-bDNQF7QmL9iLIZSJqa38i9HllW6tg9Jn","timings":{"cache_n":0,"prompt_n":1335,"prompt_ms":83458.49,"prompt_per_token_ms":62.51572284644195,"prompt_per_second":15.995975963619758,"predicted_n":66,"predicted_ms":30489.208,"predicted_per_token_ms":469.06473846153847,"predicted_per_second":2.1319018847586992}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a3a766fdb2f9a78b6217db55cd0965fca09fbc2100beaed0917375e5d61ae111
  repeat: 0
version: 1
