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
        answer is 2. Kiri telephones her uncle on Tuesday, but he correctly identifies
        it as Monday evening. This is possible if he lives on the far side of the
        world, where the time zone is different. For example, if he lives in a country
        that is 12 hours behind the time zone of the person making the call, then
        Tuesday in the caller''s time zone would be Monday evening in the uncle''s
        time zone."}}],"created":1798217059,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":90,"prompt_tokens":1055,"total_tokens":1145,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-3AcTEOInia2Rw217kkRLiDxA3xBSwDEV","timings":{"cache_n":964,"prompt_n":91,"prompt_ms":5885.551,"prompt_per_token_ms":64.67638461538462,"prompt_per_second":15.461593995192633,"predicted_n":90,"predicted_ms":15380.856,"predicted_per_token_ms":172.81860674157303,"predicted_per_second":5.786413968117249}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 812aac290ffc532c4ea6a45c55bc2eafb4abebea5980847d4d55037abb00eb1a
  repeat: 0
version: 1
