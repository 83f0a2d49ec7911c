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
        answer is 0 = She runs on a treadmill."}}],"created":1798209712,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":178,"total_tokens":191,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-z9Yy2mhRkg5IvM4T5AL7KJoYiE9Ixiwp","timings":{"cache_n":85,"prompt_n":93,"prompt_ms":4901.631,"prompt_per_token_ms":52.70570967741936,"prompt_per_second":18.973276446146187,"predicted_n":13,"predicted_ms":1625.503,"predicted_per_token_ms":135.45858333333334,"predicted_per_second":7.382330269461207}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6db9ec757be7d9e92815f4541307b5afe8acde3ef57de80e2619128e71ee336d
  repeat: 0
version: 1
