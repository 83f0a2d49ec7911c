interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Just
      after breakfast on Tuesday, Kiri telephones her uncle. He picks up at once and
      correctly says that it is Monday evening. How?\nChoices: 0 = He has forgotten
      to turn the page of his calendar.; 1 = She is hearing a message that he recorded
      the night before.; 2 = He lives on the far side of the world.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: Kiri telephones her uncle just after breakfast
        on Tuesday. If the uncle correctly identifies the time as Monday evening,
        it implies that he is on the opposite side of the world, where the time is
        different. For example, if Kiri is in New York, the uncle could be in London,
        where the time is the same as New York. However, if the uncle is in a location
        where the time is different, such as the opposite side of the world, the time
        would be Monday evening in New York but Tuesday morning in the uncle''s location.
        But since the uncle correctly says it''s Monday evening, the only way this
        is possible is if the uncle is on the far side of the world, where the time
        is different, and the time difference is such that Tuesday morning in the
        uncle''s location corresponds to Monday evening in Kiri''s location."}}],"created":1798213531,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":181,"prompt_tokens":896,"total_tokens":1077,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-2pI1OiAgyzQsulLK8oXlk02BnB8e3zeh","timings":{"cache_n":805,"prompt_n":91,"prompt_ms":5677.689,"prompt_per_token_ms":62.39218681318682,"prompt_per_second":16.027647868701507,"predicted_n":181,"predicted_ms":32736.572,"predicted_per_token_ms":181.86984444444445,"predicted_per_second":5.498437649488773}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c3b566e232315a275834fdee47d5e6e3cccf4e23e6b51e5abe22afa9d9c7ed57
  repeat: 0
version: 1
