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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        friends can communicate through the vibrations of the glass. They can tap
        on the glass with their fingers or use a vibrating device to convey messages.
        The answer is 0"}}],"created":1798217439,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":1049,"total_tokens":1084,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-OomFlTc8ulD7Yor726aKCfnSH9mIMvYB","timings":{"cache_n":964,"prompt_n":85,"prompt_ms":4780.679,"prompt_per_token_ms":56.24328235294118,"prompt_per_second":17.779901139566157,"predicted_n":35,"predicted_ms":5125.193,"predicted_per_token_ms":150.7409705882353,"predicted_per_second":6.6338965186286645}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 88a1fd552e4ec61125dc1dac738495d3e7e53eee12b8ac3bc1e4cfd295558fe9
  repeat: 0
version: 1
