interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Two
      friends stand on opposite sides of a soundproof window. With no device and nothing
      written down, they gossip for an hour and miss nothing. How?\nChoices: 0 = Both
      of them are fluent in sign language.; 1 = They hold up notes to the glass.;
      2 = They shout as loudly as they can.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the window is soundproof. Choice 1 fails, because the glass
        is too hard to hold notes. Choice 2 fails, because soundproof windows block
        sound. The only way they can communicate is through a method that doesn''t
        involve sound or writing. The answer is 3"}}],"created":1798274335,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1372,"total_tokens":1435,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-49wXQfqxOT9vhlH2jaTLdAzwSguhXeOm","timings":{"cache_n":1287,"prompt_n":85,"prompt_ms":4075.072,"prompt_per_token_ms":47.94202352941176,"prompt_per_second":20.858527162219467,"predicted_n":63,"predicted_ms":29033.784,"predicted_per_token_ms":468.2868387096774,"predicted_per_second":2.135443316654832}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 289919dc1962c67356a2e866341c0d7dab9b8ca3adfab4904586a926bec12b1d
  repeat: 0
version: 1
