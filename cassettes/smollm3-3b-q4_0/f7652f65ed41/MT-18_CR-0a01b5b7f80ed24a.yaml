interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      each concert, Amara tunes her trumpet with great care. Which of its strings
      should she tighten first?\nChoices: 0 = The thickest one, because it sets the
      pitch.; 1 = The middle one, to keep the tension even.; 2 = The thinnest one,
      because it slips the most.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the thickest string sets the pitch, but tightening it first
        might not be the best approach. Choice 1 fits, because tightening the middle
        string helps maintain even tension across all strings. Choice 2 fails, because
        the thinnest string is less likely to slip. The answer is 1"}}],"created":1798275542,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1327,"total_tokens":1393,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-BUf73wW6DMvq4pM9K1s8vetQAzRY8qXj","timings":{"cache_n":1243,"prompt_n":84,"prompt_ms":4217.665,"prompt_per_token_ms":50.210297619047616,"prompt_per_second":19.91623327125317,"predicted_n":66,"predicted_ms":31913.987,"predicted_per_token_ms":490.9844153846154,"predicted_per_second":2.036724524579144}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0a01b5b7f80ed24a67619137d5afe843384f597ca94303e4a57ad93688e3f9f6
  repeat: 0
version: 1
