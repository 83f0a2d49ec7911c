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
        of it. Choice 1 fails, because playing ice hockey without a mouthguard does
        not explain the absence of decay. If nothing is wrong, it must be normal.
        Milk teeth are the first set of teeth, and they typically fall out around
        age six. Choice 2 fits, which rules out choice 3. The answer is 2"}}],"created":1798218886,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":88,"prompt_tokens":1386,"total_tokens":1474,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-Cgfg8QvY3hSehbGeXda5BNEjgz5fyuBG","timings":{"cache_n":1294,"prompt_n":92,"prompt_ms":9130.221,"prompt_per_token_ms":99.24153260869565,"prompt_per_second":10.076426408517385,"predicted_n":88,"predicted_ms":22689.295,"predicted_per_token_ms":260.7964942528735,"predicted_per_second":3.8344073714057667}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 696f00ed84f209bd3446022578651597d5d9758274730fd2ecba004aee108562
  repeat: 0
version: 1
