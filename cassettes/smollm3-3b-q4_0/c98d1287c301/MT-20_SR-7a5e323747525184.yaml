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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nOona
        covers ten kilometres every morning, making no turns and finishing where she
        started. This can only be possible if she is running in a circular path, such
        as on a treadmill. The answer is 0"}}],"created":1798212158,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":1040,"total_tokens":1083,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-PRrlxa72UQvxw4f6klRyjsxSKeaIE4tH","timings":{"cache_n":946,"prompt_n":94,"prompt_ms":5946.454,"prompt_per_token_ms":63.26014893617021,"prompt_per_second":15.80774020954337,"predicted_n":43,"predicted_ms":7690.578,"predicted_per_token_ms":183.109,"predicted_per_second":5.461228011730717}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7a5e3237475251849cb037feb80b34dbb4f9f0612055f8f6c964657348f85b09
  repeat: 0
version: 1
