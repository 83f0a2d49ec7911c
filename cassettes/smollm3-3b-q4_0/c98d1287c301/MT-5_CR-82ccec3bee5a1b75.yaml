interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Just
      after breakfast on Tuesday, Kiri telephones her uncle. He picks up at once and
      correctly says that it is Monday evening. How?\nChoices: 0 = He has forgotten
      to turn the page of his calendar.; 1 = She is hearing a message that he recorded
      the night before.; 2 = He lives on the far side of the world.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. Kiri telephones her uncle on Tuesday, but he correctly identifies
        it as Monday evening. This is only possible if he lives on the far side of
        the world, where the time zone is two hours behind. Therefore, when Kiri calls
        him on Tuesday, he is still on Monday evening."}}],"created":1798211352,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1037,"total_tokens":1103,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-Z5OnCAGN5OwdLRR2jH7LFTlAN3w3dfv3","timings":{"cache_n":946,"prompt_n":91,"prompt_ms":5937.672,"prompt_per_token_ms":65.24914285714286,"prompt_per_second":15.325871823165713,"predicted_n":66,"predicted_ms":11785.699,"predicted_per_token_ms":181.31844615384617,"predicted_per_second":5.515158668145182}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 82ccec3bee5a1b75addad05ba85638e6432f71b5baab63290e8da07b27df9b2a
  repeat: 0
version: 1
