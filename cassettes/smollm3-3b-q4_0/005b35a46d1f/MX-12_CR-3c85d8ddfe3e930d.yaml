interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Marit''s
      raft covers five miles of river in an hour. A leaf, attached to nothing, floats
      beside it at the start and is still right beside it at the end. Why?\nChoices:
      0 = The same current is carrying both along.; 1 = She paddles much faster than
      the water flows.; 2 = The leaf is tied to the raft.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because the same current is carrying both the raft and the leaf along
        the river, keeping them side by side. The leaf is not attached to the raft,
        but the current''s force is the same on both, so they remain together. The
        answer is 0"}}],"created":1798276353,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":800,"total_tokens":858,"prompt_tokens_details":{"cached_tokens":707}},"id":"chatcmpl-AKJxa3iVEexIAnCP9XL0EBoReQeRFxN8","timings":{"cache_n":707,"prompt_n":93,"prompt_ms":4024.334,"prompt_per_token_ms":43.272408602150534,"prompt_per_second":23.109413880657023,"predicted_n":58,"predicted_ms":25224.137,"predicted_per_token_ms":442.5287192982456,"predicted_per_second":2.259740343148311}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3c85d8ddfe3e930d7cef88eb1dc49d00048c20a66f0ff780e36ca1776edfa94f
  repeat: 0
version: 1
