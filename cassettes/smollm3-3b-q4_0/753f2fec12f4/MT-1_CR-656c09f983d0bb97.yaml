interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Over
      a few days Sasha''s whole skin comes off, from nose to tail, in one piece. Sasha
      is neither hurt nor ill, and the vet is pleased. Why?\nChoices: 0 = Sasha is
      a puppy with a skin infection.; 1 = Sasha has a very bad case of sunburn.; 2
      = Sasha is a snake that has outgrown its skin.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the skin infection would cause pain and the vet would not
        be pleased. Choice 1 fails, because sunburn would cause pain and the skin
        would not come off in one piece. A snake sheds its skin to grow, and the skin
        comes off in one piece. Choice 2 fits, which rules out choice 3. The answer
        is 2"}}],"created":1798209859,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":1361,"total_tokens":1438,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-jHC7LCawVZuBLjD2uKBy7wIhAdcOM1Ac","timings":{"cache_n":1267,"prompt_n":94,"prompt_ms":6581.825,"prompt_per_token_ms":70.01941489361703,"prompt_per_second":14.281753161167307,"predicted_n":77,"predicted_ms":13538.35,"predicted_per_token_ms":178.13618421052632,"predicted_per_second":5.613682612726071}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 656c09f983d0bb978ff170bd07e4ebe8c5f46fb4ba23be6b1866ebc106a24d41
  repeat: 0
version: 1
