interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      morning Oona covers ten kilometres at a run. One poster stays in front of her
      throughout, she makes no turns, and her finish is also her start. How can that
      be?\nChoices: 0 = She runs on a treadmill.; 1 = She runs five kilometres out
      and five kilometres back.; 2 = She runs laps of the block where the poster hangs.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The puzzle describes Oona covering ten kilometers
        every morning, making no turns, and having her finish be her start. The only
        way this can happen is if she is running on a treadmill, as the treadmill
        provides a continuous path for her to run, allowing her to cover the distance
        without turning or changing direction."}}],"created":1798216740,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":882,"total_tokens":953,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-c4p3WqpRLXdaFnBOinlMriTSwPLHRK5r","timings":{"cache_n":788,"prompt_n":94,"prompt_ms":5951.753,"prompt_per_token_ms":63.31652127659574,"prompt_per_second":15.793666168606123,"predicted_n":71,"predicted_ms":13074.944,"predicted_per_token_ms":186.78491428571428,"predicted_per_second":5.353751419508948}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7dcaa43a8f6c25a61231cd42d6a4c56fabc24346511b05f75e745edc21e12767
  repeat: 0
version: 1
