interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Old
      Vilma has lived in three countries, one after another. She has never spent a
      night away from the stone farmhouse where she was born, and it has never moved.
      How?\nChoices: 0 = The national borders were redrawn around her farm.; 1 = Her
      family emigrated twice when she was young.; 2 = The farmhouse was taken apart
      and rebuilt abroad.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0 = The national borders were redrawn around her farm.\n\nExplanation:
        Vilma has never spent a night away from her stone farmhouse, and it has never
        moved. This implies that the farmhouse remains in the same location, which
        means the national borders around her farm have not changed. Therefore, the
        national borders were redrawn around her farm, which aligns with the given
        information."}}],"created":1798276742,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":179,"total_tokens":260,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-isEAL15gf24pHxwSekRNaurhL4l241Ew","timings":{"cache_n":84,"prompt_n":95,"prompt_ms":2451.509,"prompt_per_token_ms":25.805357894736844,"prompt_per_second":38.75164235578984,"predicted_n":81,"predicted_ms":40686.433,"predicted_per_token_ms":508.58041249999997,"predicted_per_second":1.966257400839243}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cc2f53d5cabe845a78c759e5eb885077b23b265f90df2bed41e988d9708bdb58
  repeat: 0
version: 1
