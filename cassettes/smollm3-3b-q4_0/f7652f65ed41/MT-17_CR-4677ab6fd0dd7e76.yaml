interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Nils
      and Petra swim lengths at exactly the same speed, and neither stops. When Nils
      has done two lengths, Petra has done six. How many has Petra done when Nils
      has done ten?\nChoices: 0 = Twenty.; 1 = Thirty.; 2 = Sixteen.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because Petra''s number of lengths is not a multiple of Nils''s number
        of lengths. Choice 1 fails, because the ratio of lengths is 3:1, not 5:2.
        Choice 2 fails, because the ratio is 3:1, not 5:2. Petra swims three times
        as fast as Nils, so when Nils swims ten lengths, Petra swims 3 * 10 = 30 lengths.
        The answer is 1"}}],"created":1798275522,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":101,"prompt_tokens":1320,"total_tokens":1421,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-5ooKAOH2DGw5j9Bv0cDnqS0mGIqf4hb6","timings":{"cache_n":1243,"prompt_n":77,"prompt_ms":4829.695,"prompt_per_token_ms":62.72331168831168,"prompt_per_second":15.943035740352135,"predicted_n":101,"predicted_ms":54045.743,"predicted_per_token_ms":540.45743,"predicted_per_second":1.8502844895665511}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4677ab6fd0dd7e76788b17b5549ee8ee3bb65c21e69625292c4d2370a33287db
  repeat: 0
version: 1
