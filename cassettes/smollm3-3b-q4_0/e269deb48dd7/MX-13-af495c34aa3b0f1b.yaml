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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nTo
        solve this problem, let''s break it down step by step.\n\n1. One wet towel
        takes two hours to dry on a long, sunny washing line.\n2. Hanne pegs out six
        such towels at once, well apart, in the same weather.\n\nSince the towels
        are pegged out well apart, the drying time for each towel is independent of
        the others. Therefore, the drying time for each towel remains the same, which
        is two hours.\n\nSo, the total time until all six towels are dry is still
        two hours.\n\nThe correct answer is 1 = Six hours. is incorrect, but the correct
        choice is not listed. The correct choice is not among the given options. Therefore,
        the answer is 3 = None of above."}}],"created":1798276549,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":152,"prompt_tokens":200,"total_tokens":352,"prompt_tokens_details":{"cached_tokens":120}},"id":"chatcmpl-bIh0KVspFm9ELNvw2JbaA82C5p8yGc8U","timings":{"cache_n":120,"prompt_n":80,"prompt_ms":2258.248,"prompt_per_token_ms":28.2281,"prompt_per_second":35.42569283798768,"predicted_n":152,"predicted_ms":46087.42,"predicted_per_token_ms":305.21470198675496,"predicted_per_second":3.276382145062579}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: af495c34aa3b0f1bdc70492f7e33f66cf4151bdb723cde2cb5d5d22861ed3426
  repeat: 0
version: 1
