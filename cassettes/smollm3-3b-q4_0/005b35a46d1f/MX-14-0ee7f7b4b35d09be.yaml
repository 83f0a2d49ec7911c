interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: At
      work, wide awake, Celia dies of old age on Monday, gets married on Wednesday
      and leaves school on Friday. On Saturday she has a quiet day at home. How?\nChoices:
      0 = She acts in a film that is shot out of order.; 1 = Doctors revived her just
      in time for the wedding.; 2 = She dreams it all while she is asleep at her desk.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because Celia dies on Monday and cannot act in a film that is shot
        out of order. Choice 1 fails, because doctors cannot revive someone who has
        died. Choice 2 fits, because Celia dreams it all while she is asleep at her
        desk, making the events seem like a dream. Choice 3 fails, because the correct
        answer is not none of the above. The answer is 2"}}],"created":1798276260,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":87,"prompt_tokens":807,"total_tokens":894,"prompt_tokens_details":{"cached_tokens":161}},"id":"chatcmpl-ba9LVzcIbUl7rKbJ2tJ5TO3prt5QttMF","timings":{"cache_n":161,"prompt_n":646,"prompt_ms":23418.804,"prompt_per_token_ms":36.252018575851395,"prompt_per_second":27.584670848263645,"predicted_n":87,"predicted_ms":78534.857,"predicted_per_token_ms":913.1960116279071,"predicted_per_second":1.0950551549358523}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0ee7f7b4b35d09be1a6fab677ee6577637af95d713bcedfc1bda725129e63178
  repeat: 0
version: 1
