interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: One
      wet towel takes two hours to dry on a long, sunny washing line. Hanne pegs out
      six such towels at once, well apart, in the same weather. How long until all
      are dry?\nChoices: 0 = Twenty minutes.; 1 = Six hours.; 2 = Twelve hours.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3 = None of above.\n\nExplanation: If one wet towel takes two hours
        to dry, then six towels pegged out at once will take the same amount of time
        to dry, assuming they are all exposed to the same sunny conditions and the
        drying process doesn''t depend on the number of towels. The drying time remains
        two hours, so none of the provided options (20 minutes, 6 hours, or 12 hours)
        are correct."}}],"created":1798275967,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":93,"prompt_tokens":164,"total_tokens":257,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-qcOI07gm3Hnk74flNSNTs1k7nemLiTRT","timings":{"cache_n":84,"prompt_n":80,"prompt_ms":2847.826,"prompt_per_token_ms":35.597825,"prompt_per_second":28.091603911194014,"predicted_n":93,"predicted_ms":26881.292,"predicted_per_token_ms":292.1879565217391,"predicted_per_second":3.422454545711567}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a0f954f31f629e3d477e3eb4f9789071a025efe26cd8c7f48a9f370cad1a8ce7
  repeat: 0
version: 1
