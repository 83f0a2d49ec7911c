interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      weekday for twenty years, half the city has listened to Maud over breakfast.
      She wears no disguise and has not changed her looks, but none of those people
      knows her by sight. Why?\nChoices: 0 = She reads the breakfast news on television.;
      1 = She goes about in a wig and dark glasses.; 2 = She presents the morning
      show on the radio.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: The reason why none of those people knows her
        by sight is because she presents the morning show on the radio. Since she
        is on the radio, people hear her voice but do not see her, so they do not
        recognize her by sight."}}],"created":1798215473,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":884,"total_tokens":941,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-gTDgZY6VYJyn142px0MU7B6DQwDDOfcr","timings":{"cache_n":788,"prompt_n":96,"prompt_ms":5881.541,"prompt_per_token_ms":61.266052083333335,"prompt_per_second":16.322252960576147,"predicted_n":57,"predicted_ms":9655.722,"predicted_per_token_ms":172.42360714285715,"predicted_per_second":5.799669874505501}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0d7af712386110f37a5b45986412fbe7e9d31097d70b5a7028057f681db863ff
  repeat: 0
version: 1
