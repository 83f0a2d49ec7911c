interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      one afternoon Anouk sees her own father first as a grey old man, then as a student
      and last as a baby. She is awake and well. How?\nChoices: 0 = He has dyed his
      hair and shaved off his beard.; 1 = She dozes off and has a vivid dream.; 2
      = She leafs through the family album from the back.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because dyeing hair and shaving a beard would not change the father''s
        age. Choice 1 fits, because Anouk dozes off and has a vivid dream, which explains
        seeing her father at different ages. Choice 2 fails, because leafing through
        a family album would not allow her to see her father at different ages. Choice
        3 fails, because the correct answer is not none of the above. The answer is
        1"}}],"created":1798276275,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":94,"prompt_tokens":804,"total_tokens":898,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-zQIxDcWzlM5XeuNmVT4HIw1r8je6JQPN","timings":{"cache_n":85,"prompt_n":719,"prompt_ms":23983.623,"prompt_per_token_ms":33.35691655076495,"prompt_per_second":29.978790110234808,"predicted_n":94,"predicted_ms":63625.947,"predicted_per_token_ms":684.1499677419355,"predicted_per_second":1.4616678318359648}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b95df0a61fdb9cb480d6fbb7f30ac5587ea78042c3cad35dfac493d86841b301
  repeat: 0
version: 1
