interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Helmi
      leaves her shop at noon by the town clock, walks over a bridge for twenty minutes,
      and reaches a cafe at twenty past eleven that same morning by the clock there.
      Both clocks are right. How?\nChoices: 0 = The clock at the cafe is running an
      hour slow.; 1 = The bridge crosses into another time zone.; 2 = She took a short
      cut and saved an hour.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Helmi leaves her shop at noon by the town clock,
        walks over a bridge for twenty minutes, and reaches a cafe at twenty past
        eleven that same morning by the clock there. Both clocks are right. The reason
        is that Helmi took a short cut and saved an hour. By taking a shorter path,
        she arrived at the cafe 11 minutes earlier than the town clock indicated,
        but since she walked for 20 minutes, the total time saved was 1 hour."}}],"created":1798215508,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":104,"prompt_tokens":889,"total_tokens":993,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-nwYVeSdSufbjwMzu9yLoO3qs74fHVSsL","timings":{"cache_n":788,"prompt_n":101,"prompt_ms":7998.831,"prompt_per_token_ms":79.19634653465347,"prompt_per_second":12.626845097739908,"predicted_n":104,"predicted_ms":26913.879,"predicted_per_token_ms":261.29979611650487,"predicted_per_second":3.8270217384866743}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a00640902cab36bec2f970dba0584cfe06c5f41dd9e4c939bdca02a1a8217116
  repeat: 0
version: 1
