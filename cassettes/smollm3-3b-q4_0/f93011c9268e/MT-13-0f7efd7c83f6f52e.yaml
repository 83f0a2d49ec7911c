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
        answer is 0\n\nExplanation: The friends are on opposite sides of a soundproof
        window, so shouting would not work. Neither would holding up notes, as the
        window is soundproof. The only way they can communicate without any device
        or written notes is if they are fluent in sign language."}}],"created":1798216275,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":61,"prompt_tokens":873,"total_tokens":934,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-Y3f24YGKjUFTLpyfGI6uQoopFYJBbdlh","timings":{"cache_n":788,"prompt_n":85,"prompt_ms":5544.387,"prompt_per_token_ms":65.22808235294117,"prompt_per_second":15.330820161002471,"predicted_n":61,"predicted_ms":10030.867,"predicted_per_token_ms":167.18111666666667,"predicted_per_second":5.9815367903891055}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0f7efd7c83f6f52e5285c88ed5f759e515c7da577f4a91a5c6e060f0879b200e
  repeat: 0
version: 1
