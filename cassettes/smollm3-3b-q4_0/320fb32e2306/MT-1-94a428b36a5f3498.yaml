interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Pim
      has lost four teeth since the spring. He has had no accident, no fight and no
      decay, and his dentist says that all is just as it should be. Why?\nChoices:
      0 = He eats far too many sweets.; 1 = He is six, and they were his milk teeth.;
      2 = He plays ice hockey without a mouthguard.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because losing teeth from eating sweets is a common occurrence. Choice
        2 fails, because the problem does not mention hockey or mouthguards. The dentist
        says all is as it should be, implying that the teeth are normal. Children
        lose teeth as they grow, and the dentist would expect this. Choice 1 fits,
        which rules out choice 3. The answer is 1"}}],"created":1798241566,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":1380,"total_tokens":1461,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-cg7NT53Wtfql87ACryzV5e9V81udhpH1","timings":{"cache_n":1287,"prompt_n":93,"prompt_ms":105952.076,"prompt_per_token_ms":1139.269634408602,"prompt_per_second":0.8777553353461427,"predicted_n":81,"predicted_ms":136501.421,"predicted_per_token_ms":1706.2677625000001,"predicted_per_second":0.5860744848949228}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 94a428b36a5f34988e1f18493e2df5dcd6b0b572b38e8bb8157ce03d1f6205eb
  repeat: 0
version: 1
