interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Celia''s
      working week has her death on Monday, her wedding on Wednesday and her last
      day of school on Friday, and she is awake for all three. She then spends a restful
      Saturday at home. What is going on?\nChoices: 0 = She dreams it all while she
      is asleep at her desk.; 1 = She acts in a film that is shot out of order.; 2
      = Doctors revived her just in time for the wedding.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because Celia is awake for all three events, which could mean she
        is dreaming them while awake at her desk. The other choices fail because they
        introduce unrelated scenarios that don''t logically explain why she is awake
        for all three events. The answer is 0"}}],"created":1798276266,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":817,"total_tokens":874,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-bbQc4TGd7XhSltEwkUmoanZrQf2ZOuUc","timings":{"cache_n":85,"prompt_n":732,"prompt_ms":28334.27,"prompt_per_token_ms":38.70801912568306,"prompt_per_second":25.834440061452085,"predicted_n":57,"predicted_ms":19628.485,"predicted_per_token_ms":350.5086607142857,"predicted_per_second":2.852996550676224}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 43d82bd3f8238bd4e99a9965ab5cf3c0f52dd307eb0ba0cb89adcb05548363ca
  repeat: 0
version: 1
