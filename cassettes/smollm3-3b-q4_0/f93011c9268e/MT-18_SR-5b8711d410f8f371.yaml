interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Each
      day Kasper commutes by unicycle, with his weight slightly to the rear. Of its
      tyres, which one will need replacing sooner than the other?\nChoices: 0 = The
      back one, because it carries more weight.; 1 = The two will wear out together.;
      2 = The front one, because it does the steering.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Since Kasper''s weight is slightly to the rear,
        the rear wheel carries more of his weight. However, the front wheel is responsible
        for steering, which means it undergoes more stress from the steering mechanism.
        Therefore, the front wheel will wear out sooner than the rear wheel."}}],"created":1798216646,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":876,"total_tokens":941,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-6MUXkvtJYsy9y9SBCXHnZBJQz7l4ViWO","timings":{"cache_n":788,"prompt_n":88,"prompt_ms":6808.818,"prompt_per_token_ms":77.37293181818183,"prompt_per_second":12.924416543370672,"predicted_n":65,"predicted_ms":10230.277,"predicted_per_token_ms":159.848078125,"predicted_per_second":6.255940088425758}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5b8711d410f8f371ac036c77d52bd944f101d867a9639063df78b40a97abc821
  repeat: 0
version: 1
