interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      express train leaves the rails at full speed and rolls over twice. Nobody calls
      for help, and five seconds later a boy has it running again. How?\nChoices:
      0 = It is part of the train set in his bedroom.; 1 = The train only wobbled
      and stayed on the track.; 2 = The rescue crew happened to be standing by.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1 = The train only wobbled and stayed on the track.\n\nExplanation:
        The puzzle describes an express train leaving the rails at full speed and
        rolling over twice. The key detail here is that nobody calls for help, and
        five seconds later, a boy has it running again. This suggests that the train
        was able to recover on its own without external assistance. The fact that
        the train only wobbled and stayed on the track implies that it did not derail
        completely but rather experienced a minor, recoverable issue. The boy''s intervention,
        five seconds later, could be to ensure the train was stable and safe to continue
        moving, but the train itself did not require external rescue."}}],"created":1798209066,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":139,"prompt_tokens":176,"total_tokens":315,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-afav9i5mR5KgD9abEwoCBme7w5Rr7tIt","timings":{"cache_n":84,"prompt_n":92,"prompt_ms":4950.328,"prompt_per_token_ms":53.807913043478266,"prompt_per_second":18.584627119657526,"predicted_n":139,"predicted_ms":20375.242,"predicted_per_token_ms":147.64668115942027,"predicted_per_second":6.772925690894862}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e848724950d98f746d12b90806037cb981b3dc1183e8729be178e779dcaf4dae
  repeat: 0
version: 1
