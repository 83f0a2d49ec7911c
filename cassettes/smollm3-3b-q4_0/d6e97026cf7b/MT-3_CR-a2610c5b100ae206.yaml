interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Hardly
      anybody in the city is awake at four in the morning. Yet every resident that
      Thea has ever chatted to at that hour was awake. Why?\nChoices: 0 = Only those
      who are awake can chat to her.; 1 = Most of the city works at night.; 2 = Her
      watch is several hours wrong.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. Her watch is several hours wrong. \n\nExplanation: The question
        states that hardly anybody in the city is awake at four in the morning, yet
        every resident that Thea has ever chatted to at that hour was awake. This
        implies that Thea''s watch is incorrect, causing her to believe that people
        are awake when they are actually asleep. If her watch were correct, she would
        not have chatted to anyone awake at four in the morning, as the city hardly
        has anyone awake then."}}],"created":1798208854,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":105,"prompt_tokens":171,"total_tokens":276,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Lyj8pXzad6KRAoKtQqWGDv6yj4MCwZnY","timings":{"cache_n":84,"prompt_n":87,"prompt_ms":4354.282,"prompt_per_token_ms":50.0492183908046,"prompt_per_second":19.980332004220212,"predicted_n":105,"predicted_ms":12287.597,"predicted_per_token_ms":118.14997115384615,"predicted_per_second":8.463819247978266}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a2610c5b100ae206654fce185ffdbbc66417a256d802d8b13f9e70c871931f46
  repeat: 0
version: 1
