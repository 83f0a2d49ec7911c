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
        eleven that same morning by the clock there. Both clocks are right. This means
        that the town clock is running an hour fast, and the cafe clock is running
        an hour slow. Therefore, the town clock is an hour ahead of the cafe clock,
        and the cafe clock is an hour behind the town clock. When Helmi leaves her
        shop at noon by the town clock, it is actually 11:00 AM at the cafe clock.
        After walking for twenty minutes, she arrives at the cafe at 11:20 AM by the
        cafe clock, which is 12:00 PM by the town clock."}}],"created":1798213471,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":158,"prompt_tokens":906,"total_tokens":1064,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-o7pHYPuQGimEnqM6s9KUchtq4unZPBSL","timings":{"cache_n":805,"prompt_n":101,"prompt_ms":6320.11,"prompt_per_token_ms":62.57534653465346,"prompt_per_second":15.98073451253222,"predicted_n":158,"predicted_ms":25190.736,"predicted_per_token_ms":160.45054777070064,"predicted_per_second":6.232449897454366}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5645977587a7ef4b2f90eb49204a7fda4a846c2dc7cd5738ad85296393d49253
  repeat: 0
version: 1
