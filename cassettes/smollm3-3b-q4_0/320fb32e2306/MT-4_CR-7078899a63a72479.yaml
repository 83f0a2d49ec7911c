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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she is heard over breakfast, not seen. Choice 1 fails, because
        she does not wear a wig or glasses. Choice 2 fits, because she presents the
        morning show on the radio, which people listen to while eating breakfast.
        This rules out choice 3. The answer is 2"}}],"created":1798241679,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1383,"total_tokens":1449,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-Zm8nj0yStNNiu6exRshSIFL8rGQMwgmp","timings":{"cache_n":1287,"prompt_n":96,"prompt_ms":17932.809,"prompt_per_token_ms":186.80009375,"prompt_per_second":5.353316371127356,"predicted_n":66,"predicted_ms":122047.749,"predicted_per_token_ms":1877.657676923077,"predicted_per_second":0.5325784419014562}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7078899a63a724792700daeedc823c822b35eb3fb7d6e590ee6452f8f8d9ee24
  repeat: 0
version: 1
