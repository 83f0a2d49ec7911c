interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Dario
      has played the lead in nine hit films, and millions of people can quote his
      lines. He has never worn a mask or make-up, yet no audience has ever seen his
      face. Why?\nChoices: 0 = He records the voices of characters in cartoons.; 1
      = His films were never released.; 2 = He always acts behind a rubber monster''s
      head.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because he has played lead roles in films that were released. Choice
        1 fails, because the films were released. Choice 2 fails, because the audience
        would see the rubber monster''s head. The only remaining choice is 3, which
        fits because the audience never saw his face, but he did act in films. The
        answer is 3"}}],"created":1798275007,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":1338,"total_tokens":1413,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-7GMzwxTVk9syWTiFvrB2ZvirwCEplCF9","timings":{"cache_n":1243,"prompt_n":95,"prompt_ms":4285.897,"prompt_per_token_ms":45.114705263157894,"prompt_per_second":22.16572166806622,"predicted_n":75,"predicted_ms":40540.945,"predicted_per_token_ms":547.8506081081081,"predicted_per_second":1.8253151227727917}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 58f9d89be93a3e643a676bc9f97e0f3a519a4cdfe986e45abc1e0b411f2dc34a
  repeat: 0
version: 1
