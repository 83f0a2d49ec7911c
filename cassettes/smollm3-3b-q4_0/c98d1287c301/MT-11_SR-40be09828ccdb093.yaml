interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ilse
      needs six minutes to turn one plank into three pieces. If every cut is alike
      and goes through one piece of wood, how much time does she need to turn another
      such plank into six?\nChoices: 0 = Nine minutes.; 1 = Twelve minutes.; 2 = Eighteen
      minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nIlse
        turns one plank into three pieces in six minutes, which means she makes two
        cuts. To turn another plank into six pieces, she needs to make three cuts.
        Since each cut takes the same amount of time, three cuts will take three times
        as long as two cuts. Therefore, she needs 6 * 3 = 18 minutes. The answer is
        2"}}],"created":1798211665,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":76,"prompt_tokens":1025,"total_tokens":1101,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-HGtJUxPN3Lo5t4UIYDu8sMtP8537K1eh","timings":{"cache_n":946,"prompt_n":79,"prompt_ms":5129.693,"prompt_per_token_ms":64.93282278481013,"prompt_per_second":15.400531766715865,"predicted_n":76,"predicted_ms":12439.303,"predicted_per_token_ms":165.85737333333333,"predicted_per_second":6.029276720729449}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 40be09828ccdb093f26573bd370213c46afe41e82e6938df42f0aafa7a19ba2f
  repeat: 0
version: 1
