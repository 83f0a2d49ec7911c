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
        answer is 0\n\nExplanation: The statement says that hardly anybody in the
        city is awake at four in the morning, yet every resident that Thea has ever
        chatted to at that hour was awake. This implies that the residents who Thea
        has chatted to are not part of the \"hardly anybody\" group. The only way
        this can be true is if Thea is not a resident of the city. Therefore, the
        statement is true because only those who are awake can chat to her, and she
        is not a resident of the city."}}],"created":1798213388,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":113,"prompt_tokens":892,"total_tokens":1005,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-TZVLvmZzWDjnPAh61BGcuHAfGyxb0TrV","timings":{"cache_n":805,"prompt_n":87,"prompt_ms":5357.985,"prompt_per_token_ms":61.58603448275862,"prompt_per_second":16.237447473257205,"predicted_n":113,"predicted_ms":18739.167,"predicted_per_token_ms":167.31399107142857,"predicted_per_second":5.976786481490879}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2b7be412e480c70cf5cbd7113e51e2d18b32b4f463de4613c3cddba5d99168dc
  repeat: 0
version: 1
