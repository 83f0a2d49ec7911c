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
        answer is 2. Pim is six years old, and his milk teeth are naturally falling
        out as they grow."}}],"created":1798211141,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":1038,"total_tokens":1064,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-CPNFeifcA6o67BbAOb9JFSa5tkNkZmSA","timings":{"cache_n":946,"prompt_n":92,"prompt_ms":5145.422,"prompt_per_token_ms":55.92849999999999,"prompt_per_second":17.87997174964464,"predicted_n":26,"predicted_ms":3523.839,"predicted_per_token_ms":140.95356,"predicted_per_second":7.0945352497659515}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b480059e8fe8bcc5e65ac66d64fe8ae514479c1c108873938dc18e27488b7fec
  repeat: 0
version: 1
