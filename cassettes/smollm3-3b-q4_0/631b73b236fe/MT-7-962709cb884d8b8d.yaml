interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      a two-week trek, each walker picks one pack to carry the whole way. Lazy Wim
      asks for the heaviest, and nobody ever helps him. By the second week he has
      the easiest load. Why?\nChoices: 0 = The others take turns carrying it for him.;
      1 = His pack holds the group''s iron cooking pots.; 2 = His pack holds the food
      that the group eats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Lazy Wim asks for the heaviest pack, expecting
        it to be the hardest to carry. However, by the second week, he has the easiest
        load. This is because the heaviest pack would be the most difficult to carry,
        so the others would likely avoid carrying it. Therefore, the easiest load
        would be the one that is not the heaviest, which is the pack that the others
        have chosen."}}],"created":1798213701,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":91,"prompt_tokens":907,"total_tokens":998,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-72gK7C7xN5OiZv3cJFrwQV6yX0R6QqLA","timings":{"cache_n":805,"prompt_n":102,"prompt_ms":7126.626,"prompt_per_token_ms":69.86888235294118,"prompt_per_second":14.312523205230637,"predicted_n":91,"predicted_ms":16763.147,"predicted_per_token_ms":186.2571888888889,"predicted_per_second":5.36892028686499}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 962709cb884d8b8d4f28be4d84c936cc72616922ebd72f949a4a40127b1ac869
  repeat: 0
version: 1
