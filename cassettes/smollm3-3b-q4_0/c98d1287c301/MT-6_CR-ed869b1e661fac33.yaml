interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Yusuf
      kept his back to the finish from the first second of the race to the last, and
      so did everyone that he beat. None of them found this odd. Why?\nChoices: 0
      = Yusuf looked over his shoulder because he was being chased.; 1 = They had
      all set off in the wrong direction by mistake.; 2 = It was a race between rowing
      boats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        reason no one found it odd is because they were all racing in a circle. The
        answer is 1"}}],"created":1798211398,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1044,"total_tokens":1067,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-R4EOmnItJiHSjwELs2XOxW2W3A5MEtOK","timings":{"cache_n":946,"prompt_n":98,"prompt_ms":5882.826,"prompt_per_token_ms":60.028836734693876,"prompt_per_second":16.658660310537826,"predicted_n":23,"predicted_ms":4122.101,"predicted_per_token_ms":187.36822727272727,"predicted_per_second":5.337084171397062}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ed869b1e661fac338189de1114249fb64113aa737ed04e781aa52d5ef265964a
  repeat: 0
version: 1
