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
        0 fails, because she is heard over breakfast, not watched. Choice 1 fails,
        because she does not wear a disguise. Choice 2 fits, because she presents
        the morning show on the radio, which people listen to over breakfast. This
        rules out choice 3. The answer is 2"}}],"created":1798219285,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1390,"total_tokens":1453,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-n9zeoxTfDVqqdmUIeFmnqaA4h4qKmt2o","timings":{"cache_n":1294,"prompt_n":96,"prompt_ms":8601.467,"prompt_per_token_ms":89.59861458333334,"prompt_per_second":11.160886858020845,"predicted_n":63,"predicted_ms":17344.216,"predicted_per_token_ms":279.7454193548387,"predicted_per_second":3.57467872863207}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8e67f51e80c8b7dc43f948c4e2f92c850cb22a90c4298a831558ea0b9a831f0d
  repeat: 0
version: 1
