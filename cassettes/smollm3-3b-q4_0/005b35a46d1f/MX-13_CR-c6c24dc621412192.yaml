interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A string
      quartet plays a piece in twelve minutes. How long do sixteen musicians take
      to play the same piece together, at the same tempo?\nChoices: 0 = Forty-eight
      minutes.; 1 = Three minutes.; 2 = Six minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the time taken by sixteen musicians playing together would
        be less than the time taken by four musicians, not more. Choice 1 fails, because
        the time taken by sixteen musicians would not be three minutes, as the tempo
        remains the same. Choice 2 fits, because the time taken by sixteen musicians
        playing together would be six minutes, as the number of musicians increases,
        the time decreases proportionally. Choice 3 fails, because the correct answer
        is not none of the above. The answer is 2"}}],"created":1798276400,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":107,"prompt_tokens":775,"total_tokens":882,"prompt_tokens_details":{"cached_tokens":707}},"id":"chatcmpl-ycTEnrb3ybdrbolvMTbFFfDioB8bVs3E","timings":{"cache_n":707,"prompt_n":68,"prompt_ms":3234.571,"prompt_per_token_ms":47.567220588235294,"prompt_per_second":21.02288062311818,"predicted_n":107,"predicted_ms":43445.811,"predicted_per_token_ms":409.866141509434,"predicted_per_second":2.439820953048845}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c6c24dc62141219245ead4f10b602ede49545d3c0b9f7e0210295a20ad1e9e39
  repeat: 0
version: 1
