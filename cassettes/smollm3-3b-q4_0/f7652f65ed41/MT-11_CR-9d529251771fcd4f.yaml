interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lamp
      posts stand at equal gaps along a straight road. Walking steadily, Bram takes
      four minutes from the first post to the third. How long does he take from the
      first post to the sixth?\nChoices: 0 = Eight minutes.; 1 = Six minutes.; 2 =
      Twelve minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the time between posts is not constant. Choice 1 fails, because
        the time between the first and third post is four minutes, so the time between
        the first and fifth post would be eight minutes, and the time between the
        first and sixth post would be twelve minutes. Choice 2 fits, which rules out
        choice 3. The answer is 2"}}],"created":1798275265,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":78,"prompt_tokens":1320,"total_tokens":1398,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-Ui37x4eMiNtaIKRja9LvLxRL3RabECr6","timings":{"cache_n":1243,"prompt_n":77,"prompt_ms":3351.743,"prompt_per_token_ms":43.52912987012987,"prompt_per_second":22.973121745909516,"predicted_n":78,"predicted_ms":41582.395,"predicted_per_token_ms":540.0311038961039,"predicted_per_second":1.851745191685087}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9d529251771fcd4fc4f86dd58862ff80673e8f19b5bd352eb7cc5627b05e114d
  repeat: 0
version: 1
