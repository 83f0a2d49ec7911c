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
        0 fails, because she is not on television. Choice 1 fails, because she does
        not wear a wig or glasses. Choice 2 fits, because she presents the morning
        show on the radio, so people hear her voice but do not see her. This rules
        out choice 3. The answer is 2"}}],"created":1798210028,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1363,"total_tokens":1429,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-mnvhp9BDRNlgVtGyL7Pi1yH0I2jP2eHH","timings":{"cache_n":1267,"prompt_n":96,"prompt_ms":6117.376,"prompt_per_token_ms":63.72266666666667,"prompt_per_second":15.693003013056577,"predicted_n":66,"predicted_ms":12310.494,"predicted_per_token_ms":189.39221538461538,"predicted_per_second":5.280048063059046}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: febae195a9c60ed576e94635b6564347947c350d3ed673761fcc92807343d17a
  repeat: 0
version: 1
