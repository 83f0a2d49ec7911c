interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Of
      sixty players in the tournament, Imre finishes with the very lowest score. He
      is handed the champion''s trophy, and nobody objects. Why?\nChoices: 0 = It
      is a consolation prize for coming last.; 1 = The judges misread the scoreboard,
      to general outrage.; 2 = They are playing golf, where fewer strokes are better.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. They are playing golf, where fewer strokes are better."}}],"created":1798275669,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":174,"total_tokens":192,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Weg2TYzEMzFivOmZ8MPNN8shiFp2G2PD","timings":{"cache_n":84,"prompt_n":90,"prompt_ms":3080.341,"prompt_per_token_ms":34.22601111111111,"prompt_per_second":29.217544421218303,"predicted_n":18,"predicted_ms":4661.729,"predicted_per_token_ms":274.2193529411765,"predicted_per_second":3.6467156284717532}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c9eddc9615ee9073cbb25a167f6f27a05c62893d107ab9cabf91036f1d8574ef
  repeat: 0
version: 1
